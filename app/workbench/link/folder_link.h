#pragma once

#include "app/exchange/link/link.h"
#include "app/workbench/document/document.h"

#include <QTimer>

#include <future>
#include <memory>

namespace hs::ui {

/// Follows what other programs do to the open project's file and to its linked folder, and writes edits to that folder.
/// It polls the files several times a second: file-system notices miss network drives and files that are replaced.
/// A file is read only after it has stayed the same between two polls, and on another thread.
class FolderLink : public QObject {
    Q_OBJECT

public:
    /// While `isTyping` says so, nothing from outside is put into the project.
    FolderLink(Document& document, std::function<bool()> isTyping);
    ~FolderLink() override;

    std::optional<QString> folder() const;
    /// Throws db::Error.
    void link(const QString& folder);
    void unlink();
    void choose(const std::vector<db::Conflict>& conflicts, db::Side side);
    /// Writes the text that was held back because a spreadsheet would run it as a formula.
    void writeAsTyped();

    const std::vector<db::Conflict>& conflicts() const { return conflicts_; }
    /// What is not in step now, then the remarks on the last changes that came in.
    std::vector<app::LinkNotice> notices() const;

signals:
    void changed();
    /// Files of the folder were merged in.
    void pulled(const QStringList& files);
    /// The project's file was changed by another program. `error` is empty if it was read again.
    void reloaded(const QString& error);

private:
    void clearFindings();
    void poll();
    void finishLook(int tookMs);
    void pollProject();
    void start(bool pushes);
    void finishJob();
    /// Waits for the job, and pushes the last edits. Call before the project is closed.
    void finishAll();

    Document& document_;
    std::function<bool()> isTyping_;
    QTimer timer_;
    std::future<app::SyncResult> job_;
    /// The folder's stamp is taken on another thread too: a game may have thousands of files.
    std::future<QString> look_;
    /// A copy of the project for that thread, until the project changes.
    std::shared_ptr<const db::ProjectState> watched_;
    bool jobPushes_ = false;
    bool isDue_ = false;
    /// Set by writeAsTyped(), until the next push or edit.
    bool asTyped_ = false;
    /// The polls until a locked file is tried again. Some locks leave no trace on the disk.
    int retryIn_ = 0;
    QString folderStamp_;
    QString projectStamp_;
    QString refusedStamp_;
    db::Choices choices_;
    std::vector<db::Conflict> conflicts_;
    std::vector<app::LinkNotice> pullNotices_;
    std::vector<app::LinkNotice> notices_;
    std::vector<app::LinkNotice> remarks_;
};

} // namespace hs::ui
