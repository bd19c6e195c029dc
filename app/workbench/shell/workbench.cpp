#include "app/workbench/shell/workbench.h"

#include "app/workbench/lab/balance_workspace.h"

#include <QApplication>

namespace hs::ui {

void Workbench::showWindow() {
    window_ = std::make_unique<MainWindow>();
    connect(&window_->commands(), &Commands::languageWanted, this, &Workbench::switchTo, Qt::QueuedConnection);
    // Qt 6.4 on X11 loses a state that was set before the window was first shown.
    const Qt::WindowStates state = window_->windowState();
    window_->setWindowState(Qt::WindowNoState);
    window_->show();
    window_->setWindowState(state);
}

void Workbench::switchTo(Language language) {
    const Document& document = window_->document();
    const QString path = document.project() != nullptr ? document.project()->path() : QString();
    const StageOrCampaign played = document.selection().played().value_or(StageId{});
    const Workspace workspace = window_->workspaces().current();
    const QString page = window_->balance().page();
    QApplication::setQuitOnLastWindowClosed(false);
    if (window_->close()) { // It stays open while edits are not saved.
        window_.reset();
        chooseLanguage(language);
        showWindow();
        if (!path.isEmpty()) {
            window_->flows().openProject(path);
        }
        if (window_->document().project() != nullptr) {
            window_->document().selection().setPlayed(played);
            window_->workspaces().show(workspace);
            window_->balance().showPage(page);
        }
    }
    QApplication::setQuitOnLastWindowClosed(true);
}

} // namespace hs::ui
