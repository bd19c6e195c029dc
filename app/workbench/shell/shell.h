#pragma once

#include "app/workbench/common/action_registry.h"
#include "app/workbench/document/document.h"
#include "app/workbench/shell/banner.h"
#include "app/workbench/shell/workspaces.h"

namespace hs::preview {
class PlayController;
}

namespace hs::ui {

class BalanceWorkspace;
class DesignPage;
class ProjectFlows;

/// The parts of the main window that its commands and flows work on. MainWindow owns them.
struct Shell {
    QMainWindow& window;
    Document& document;
    preview::PlayController& play;
    ActionRegistry& actions;
    Workspaces& workspaces;
    Banner& banner;
    ProjectFlows& flows;
    DesignPage& design;
    BalanceWorkspace& balance;

    /// Registers an action that is disabled until a project is open.
    QAction* addProjectAction(const ActionInfo& info, const std::function<void()>& work) const {
        QAction* action = actions.add(info, work);
        action->setEnabled(false);
        QObject::connect(&document, &Document::opened, action, [action] { action->setEnabled(true); });
        return action;
    }
};

} // namespace hs::ui
