#include "app/workbench/shell/workspaces.h"

#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/shell/launch.h"

#include <QDockWidget>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QToolBar>

#include <algorithm>
#include <utility>

namespace hs::ui {

namespace {

QString layoutKey(Workspace workspace) {
    return workspace == Workspace::Play      ? "layout/play"
           : workspace == Workspace::Balance ? "layout/balance"
           : workspace == Workspace::Views   ? "layout/views"
                                             : "layout/design";
}

} // namespace

Workspaces::Workspaces(QMainWindow& window)
    : window_(window), toolBar_(window.addToolBar(tr("Main"))), pages_(new QStackedWidget) {
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setDockOptions(window.dockOptions() | QMainWindow::GroupedDragging);
    toolBar_->setObjectName("main");
    pages_->setMinimumHeight(240); // A long banner squeezes the page, rather than pushing the window off the screen.
}

Workspaces::~Workspaces() {
    for (const auto& [id, dock] : docks_) {
        delete dock;
    }
    delete window_.centralWidget();
}

QWidget* Workspaces::setPages(QWidget* start, QWidget* design, QWidget* balance, QWidget* views, QWidget* game) {
    for (QWidget* page : {start, design, balance, makePanel(makeColumn({})), views}) {
        pages_->addWidget(page);
    }
    preview_ = game_ = game;
    if (game == nullptr) {
        QLabel* words = makeHint(noOpenGlText());
        words->setAlignment(Qt::AlignCenter);
        words->setMargin(16);
        preview_ = words;
    }
    return pages_;
}

QDockWidget* Workspaces::addDock(Dock id, const char* name, const QString& title, QWidget* pane) {
    auto* dock = new QDockWidget(title, &window_);
    dock->setObjectName(name);
    dock->setWidget(pane);
    // A tab names a tabbed dock, so a title bar would only take room from the charts.
    const auto fitTitleBar = [this, dock, none = new QWidget(dock)] {
        QWidget* wanted = !dock->isFloating() && !window_.tabifiedDockWidgets(dock).isEmpty() ? none : nullptr;
        none->hide();
        if (dock->titleBarWidget() != wanted) {
            dock->setTitleBarWidget(wanted);
        }
    };
    connect(dock, &QDockWidget::visibilityChanged, dock, fitTitleBar, Qt::QueuedConnection);
    connect(dock, &QDockWidget::topLevelChanged, dock, fitTitleBar, Qt::QueuedConnection);
    return docks_[id] = dock;
}

QList<QAction*> Workspaces::dockToggles() const {
    QList<QAction*> toggles;
    for (const auto& [id, dock] : docks_) {
        toggles += dock->toggleViewAction();
    }
    return toggles;
}

void Workspaces::arrangeByDefault() {
    for (const auto& [id, dock] : docks_) {
        const bool isBelow = id == Dock::Problems || id == Dock::History || id == Dock::Link;
        const bool joinsBalance = id == Dock::Problems && window_.height() > 800;
        dock->setFloating(false);
        window_.addDockWidget(id == Dock::Navigator ? Qt::LeftDockWidgetArea
                              : isBelow             ? Qt::BottomDockWidgetArea
                                                    : Qt::RightDockWidgetArea,
                              dock);
        dock->setVisible(id == Dock::Tools
                             ? current_ == Workspace::Play
                             : current_ == Workspace::Design || (current_ == Workspace::Balance && joinsBalance));
    }
    window_.tabifyDockWidget(docks_[Dock::Problems], docks_[Dock::History]);
    window_.tabifyDockWidget(docks_[Dock::History], docks_[Dock::Link]);
    docks_[Dock::Problems]->raise();
    toolBar_->setVisible(current_ != Workspace::Start);
    sizeDocksByDefault();
}

void Workspaces::sizeDocksByDefault() {
    const int below = std::max(112, window_.height() / 7);
    if (current_ == Workspace::Design) {
        const int side = window_.width() * 30 / 100;
        window_.resizeDocks({docks_[Dock::Navigator], docks_[Dock::Preview]},
                            {docks_[Dock::Navigator]->widget()->minimumWidth(), side}, Qt::Horizontal);
        window_.resizeDocks({docks_[Dock::Preview], docks_[Dock::Inspector], docks_[Dock::Problems]},
                            {side * 3 / 4, window_.height() - side * 3 / 4 - 100, below}, Qt::Vertical);
    } else {
        window_.resizeDocks({docks_[Dock::Tools]}, {240}, Qt::Horizontal);
        window_.resizeDocks({docks_[Dock::Problems]}, {below}, Qt::Vertical);
    }
}

void Workspaces::setTablesOnly(bool isOnly) {
    if (isOnly == isTablesOnly()) {
        return;
    }
    if (!isOnly) {
        emit tablesOnlyChanged(false);
        window_.restoreState(std::exchange(putAway_, {}));
        return;
    }
    show(Workspace::Design);
    saveLayout();
    putAway_ = window_.saveState();
    emit tablesOnlyChanged(true);
    for (const auto& [id, dock] : docks_) {
        dock->hide();
    }
    toolBar_->hide();
}

void Workspaces::saveLayout() const {
    if (current_ != Workspace::Start && !isTablesOnly()) {
        QSettings().setValue(layoutKey(current_), window_.saveState());
        QSettings().setValue(layoutKey(current_) + "Width", window_.width());
    }
}

void Workspaces::restoreLayout() {
    arrangeByDefault();
    window_.restoreState(QSettings().value(layoutKey(current_)).toByteArray());
    // A window that has just been maximized has yet to get its size.
    const int width = window_.isMaximized() ? window_.screen()->availableSize().width() : window_.width();
    // Docks that were sized for a much wider window keep their places, but would squeeze the editor.
    if (width < QSettings().value(layoutKey(current_) + "Width").toInt() * 9 / 10) {
        sizeDocksByDefault();
    }
}

void Workspaces::show(Workspace workspace) {
    if (workspace == current_) {
        return;
    }
    saveLayout();
    setTablesOnly(false);
    current_ = workspace;
    emit changed(workspace);
    pages_->setCurrentIndex(static_cast<int>(workspace));
    // A hidden page's least width would be added to that of the docks, and push the window off the screen.
    for (int i = 0; i < pages_->count(); ++i) {
        const bool isShown = i == pages_->currentIndex();
        pages_->widget(i)->setSizePolicy(isShown ? QSizePolicy::Preferred : QSizePolicy::Ignored,
                                         QSizePolicy::Preferred);
    }
    (workspace == Workspace::Play ? pages_->currentWidget() : docks_[Dock::Preview]->widget())
        ->layout()
        ->addWidget(preview_);
    docks_[Dock::Preview]->toggleViewAction()->setEnabled(workspace == Workspace::Design);
    restoreLayout();
    if (workspace == Workspace::Play) {
        focusGame();
    } else if (!showsGame(workspace)) {
        pages_->currentWidget()->setFocus();
    }
}

void Workspaces::showDock(Dock id) {
    setTablesOnly(false);
    show(Workspace::Design);
    docks_[id]->show();
    docks_[id]->raise();
}

void Workspaces::focusGame() {
    if (!showsGame(current_)) {
        show(Workspace::Play);
    }
    if (game_ != nullptr) {
        if (current_ == Workspace::Design) {
            showDock(Dock::Preview);
        }
        game_->activateWindow();
        game_->setFocus();
    }
}

} // namespace hs::ui
