#pragma once

#include "app/workbench/common/qt_fwd.h"
#include "preview/play/play_controller.h"

#include <QScrollArea>

namespace hs::ui {

/// The tester's controls beside the large preview.
class PlayTools : public QScrollArea {
    Q_OBJECT

public:
    /// `transport` is the window's own actions for the run, which get a button each.
    PlayTools(preview::PlayController& play, const QList<QAction*>& transport);

signals:
    /// A tool was used, after which the keyboard belongs to the game again.
    void used();
    void profileResetRequested();

private:
    void addRunTools(QFormLayout& form);
    void addProfileTools(QFormLayout& form);
    void listData(const GameDataPtr& data);
    void addViewTools(QFormLayout& form);
    void refresh();

    preview::PlayController& play_;
    GameDataPtr listedData_;
    QComboBox* player_;
    QComboBox* speed_;
    QComboBox* cards_;
    QSpinBox* seed_;
    QSpinBox* startWave_;
    QSpinBox* bossPhase_;
    QSpinBox* act_;
    QTimeEdit* startAt_;
    QCheckBox* typicalBuild_;
    QLabel* lateStart_;
    QCheckBox* invulnerable_;
    QLabel* status_;
    QLabel* profile_;
};

} // namespace hs::ui
