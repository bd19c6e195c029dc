#pragma once

#include "app/player/profile_keeper.h"
#include "app/player/run_keeper.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;

namespace hs::preview {
class PreviewWidget;
}

namespace hs::ui {

/// The game of a playtest build.
class PlaytestWindow : public QWidget {
    Q_OBJECT

public:
    /// Throws db::Error.
    explicit PlaytestWindow(const QString& projectPath);
    ~PlaytestWindow() override;

    preview::PlayController& play() { return play_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { placeOverlays(); }

private:
    void makePrompt();
    void handleRequest(preview::Lobby::Request request);
    /// A line of text over the game. It is a widget, since Korean needs the input method that the game switches off.
    void ask(const QString& question, const QString& text, std::function<void(const QString&)> take);
    void closePrompt();
    void tell(const QString& text, bool isTrouble);
    void placeOverlays();

    preview::PlayController play_;
    ProfileKeeper profile_{play_};
    /// Beside the project, or among the user's documents where that cannot be written.
    QString results_;
    std::unique_ptr<preview::Lobby> lobby_;
    std::unique_ptr<RunKeeper> keeper_;
    preview::PreviewWidget* game_ = nullptr;
    QWidget* veil_ = nullptr;
    QWidget* prompt_ = nullptr;
    QLabel* question_ = nullptr;
    QLineEdit* answer_ = nullptr;
    std::function<void(const QString&)> take_;
    QLabel* notice_ = nullptr;
    QTimer noticeTimer_;
};

} // namespace hs::ui
