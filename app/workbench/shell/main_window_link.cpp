// The window's side of the linked folder and of files that change outside.

#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/common/theme.h"
#include "app/workbench/import/import_dialog.h"
#include "app/workbench/link/link_pane.h"
#include "app/workbench/panes/design_page.h"
#include "app/workbench/shell/main_window.h"

#include <QDockWidget>
#include <QStatusBar>
#include <QToolButton>

namespace hs::ui {

void MainWindow::askAndLink() {
    if (const QString folder = askFolder(this, tr("Link the folder of your game's CSV files"),
                                         link_.folder().value_or(flows_.exportFolder()));
        !folder.isEmpty()) {
        flows_.link(folder);
    }
}

void MainWindow::showLinkPane() {
    setWorkspace(Workspace::Design);
    linkDock_->show();
    linkDock_->raise();
}

void MainWindow::connectLink() {
    linkButton_ = new QToolButton;
    linkButton_->setObjectName("linkStatus");
    linkButton_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    linkButton_->setStyleSheet("padding: 0 6px");
    linkButton_->hide();
    statusBar()->addPermanentWidget(linkButton_);
    connect(linkButton_, &QToolButton::clicked, this, [this] { link_.folder() ? showLinkPane() : askAndLink(); });
    connect(&link_, &FolderLink::changed, this, &MainWindow::followLink);
    connect(&link_, &FolderLink::pulled, this, [this](const QStringList& files) {
        constexpr int showForMs = 8000;
        statusBar()->showMessage(tr("Merged in the changes to %1").arg(files.mid(0, 5).join(", ")), showForMs);
    });
    connect(&link_, &FolderLink::reloaded, this, [this](const QString& error) {
        if (error.isEmpty()) {
            showSaved(true);
            banner_->showMessage(
                Banner::Tone::Done,
                tr("Another program changed the project's file, so it was read again. Undo brings back what you had."));
        } else {
            warnOfUnsaved(tr("The project's file has changed and cannot be read. What you see is kept: Save now writes "
                             "it anew if the file is damaged or gone. %1")
                              .arg(error));
        }
    });
}

namespace {

QString unreadableAssetText() {
    return MainWindow::tr("A file was saved again and cannot be read, so its last version stays.");
}

} // namespace

void MainWindow::connectMaps() {
    connect(&document_, &Document::mapRequested, this, [this](const std::string& name) {
        setWorkspace(Workspace::Design);
        design_->setSubject({Subject::Kind::Map, {}, name});
    });
    connect(&document_, &Document::mapImportRequested, this,
            [this] { askAndImport(tr("Tiled maps (*.tmx *.tmj *.json)")); });
    connect(&assets_, &AssetWatch::reloaded, this, [this](const QString& file) {
        if (banner_->text().startsWith(unreadableAssetText())) {
            banner_->hide();
        }
        constexpr int showForMs = 8000;
        statusBar()->showMessage(tr("Reloaded %1").arg(QFileInfo(file).fileName()), showForMs);
    });
    connect(&assets_, &AssetWatch::failed, this, [this](const QString& message) {
        banner_->showMessage(Banner::Tone::Error, unreadableAssetText() + ' ' + message);
    });
    connect(&assets_, &AssetWatch::foundChanged, this, [this](const QStringList& files) {
        const auto reloadAll = [this, files] {
            for (const QString& file : files) {
                assets_.reload(file);
            }
        };
        banner_->showMessage(
            Banner::Tone::Warning,
            tr("These files differ from the project's copies. Reload them if they are the newer ones."),
            {{tr("Reload"), reloadAll}}, files);
    });
}

/// Each new trouble is announced once, and its message goes when it does.
void MainWindow::followLink() {
    const auto [status, needsAttention] = linkStatus(link_);
    linkButton_->setVisible(document_.project() != nullptr);
    linkButton_->setText(QString(status).replace("&", "&&"));
    linkButton_->setIcon(needsAttention ? themedIcon("warning", &Theme::warning)
                                        : themedIcon("link", link_.folder() ? &Theme::good : &Theme::dimText));
    command("unlink")->setEnabled(link_.folder().has_value());

    const std::vector<app::LinkNotice> notices = link_.notices();
    const QString message = !link_.conflicts().empty() ? tr("%1, at %2. Both sides stay as they are until you choose.")
                                                             .arg(status, toQt(link_.conflicts().front().address()))
                            : notices.empty()
                                ? QString()
                                : withoutOptionHints(notices.front().place() + ": " + notices.front().message);
    if (message == linkMessage_) {
        return;
    }
    if (!message.isEmpty()) {
        banner_->showMessage(Banner::Tone::Warning, message, {{tr("Show"), [this] { showLinkPane(); }}});
    } else if (banner_->text() == linkMessage_) {
        banner_->hide();
    }
    linkMessage_ = message;
}

} // namespace hs::ui
