#pragma once

#include "app/player/profile_keeper.h"
#include "app/workbench/maps/asset_watch.h"
#include "app/workbench/shell/commands.h"
#include "app/workbench/shell/lab_flows.h"
#include "app/workbench/shell/preview_link.h"
#include "app/workbench/shell/project_flows.h"

namespace hs::ui {

class LinkStatus;
class PromptBar;
class SaveStatus;
class ViewsWorkspace;

/// The workbench's window. It makes the parts, and introduces them to each other.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Document& document() { return document_; }
    preview::PlayController& play() { return play_; }
    ProjectFlows& flows() { return flows_; }
    LabFlows& labFlows() { return lab_; }
    Workspaces& workspaces() { return workspaces_; }
    Commands& commands() { return commands_; }
    BalanceWorkspace& balance() { return *balance_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPanes();
    void followDocument();
    /// Puts what the document, the link and the watched files report into the banner and the status bar.
    void showMessages(const LinkStatus* linkStatus);
    /// Commits a cell that is still being typed in, so that a command acts on what the designer sees.
    void finishTyping();
    bool isTyping() const;

    Document document_;
    preview::PlayController play_;
    ProfileKeeper profile_{play_};
    FolderLink link_{document_, [this] { return isTyping(); }};
    AssetWatch assets_{document_, [this] { return isTyping(); }};
    Banner* banner_ = new Banner;
    ProjectFlows flows_{document_, link_, *banner_};
    DesignPage* design_;
    BalanceWorkspace* balance_;
    ViewsWorkspace* views_;
    PromptBar* prompt_;
    ReplayBar* replays_;
    Navigator* navigator_;
    ActionRegistry actions_{*this, Qt::WindowShortcut, [this] { finishTyping(); }};
    Workspaces workspaces_{*this};
    const Shell shell_{*this, document_, play_, actions_, workspaces_, *banner_, flows_, *design_, *balance_};
    LabFlows lab_{shell_, *replays_};
    Commands commands_{shell_, *navigator_};
    PreviewLink preview_{shell_};
    SaveStatus* saveStatus_;
};

} // namespace hs::ui
