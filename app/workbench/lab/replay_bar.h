#pragma once

#include "app/workbench/common/qt_fwd.h"
#include "app/workbench/document/document.h"
#include "app/workbench/lab/replay_start.h"
#include "preview/play/play_controller.h"

#include <QFrame>

namespace hs::ui {

/// Opens and saves replays, and while one is watched shows what it is, with a slider and the way to take over.
class ReplayBar : public QFrame {
    Q_OBJECT

public:
    ReplayBar(Document& document, preview::PlayController& play);

    void watch(const std::shared_ptr<const lab::Replay>& replay, Moment from, ReplayStart start);
    /// Throws db::Error.
    void open(const QString& path);
    /// Saves the run in the preview, up to its current tick. Throws db::Error.
    void save(const QString& path) const;
    /// While the game is not shown, a replay is paused and the bar is hidden.
    void setGameIsShown(bool isShown);

signals:
    /// The game should have the keyboard.
    void gameWanted();

private:
    void keepTables();
    void refresh();
    void followTick();

    Document& document_;
    preview::PlayController& play_;
    std::shared_ptr<const lab::Replay> replay_;
    /// The tables of each version of the data that the run in the preview has played.
    std::map<GameDataPtr, lab::Json> games_;
    QLabel* caption_;
    QLabel* warnings_;
    QLabel* notes_;
    QLabel* clock_;
    QSlider* slider_;
    QPushButton* takeOver_;
    bool gameIsShown_ = true;
};

} // namespace hs::ui
