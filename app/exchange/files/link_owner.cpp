#include "app/exchange/files/link_owner.h"

#include "app/exchange/files/folder_files.h"
#include "db/base/files.h"
#include "db/store/project_file.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>

namespace hs::app {

namespace {

/// When the file was made. Renaming keeps that and copying does not. Empty where the file system does not say.
QString birthOf(const QString& path) {
    const QDateTime birth = QFileInfo(path).birthTime();
    return birth.isValid() ? QString::number(birth.toMSecsSinceEpoch()) : QString();
}

/// A link that 0.1.0 made names no owner, so it is that of the oldest project beside this one that has it too.
std::optional<QString> olderProjectLinkedTo(const QString& folder, const QString& projectPath) {
    const QFileInfo self(projectPath);
    for (const QFileInfo& other : self.dir().entryInfoList({"*.horde"}, QDir::Files)) {
        try {
            if (other.birthTime() < self.birthTime() &&
                folderInProperty(db::ProjectFile(other.filePath()).load(), db::property::linkedFolder,
                                 other.filePath()) == folder) {
                return other.filePath();
            }
        } catch (const db::Error&) {
            continue;
        }
    }
    return std::nullopt;
}

} // namespace

/// The project's path from the folder, and on a second line its birth.
db::SwapProperty ownerProperty(const QString& folder, const QString& projectPath) {
    return {db::property::linkedProject,
            (QDir(folder).relativeFilePath(QFileInfo(projectPath).absoluteFilePath()) + '\n' + birthOf(projectPath))
                .toStdString()};
}

std::optional<QString> originalOf(const db::ProjectState& state, const QString& projectPath) {
    const std::optional<QString> folder = folderInProperty(state, db::property::linkedFolder, projectPath);
    const std::string* owner = entryOf(state.properties, db::property::linkedProject);
    if (!folder || !QFileInfo(*folder).isDir()) { // The project may only be away from its folder.
        return std::nullopt;
    }
    if (owner == nullptr) {
        return olderProjectLinkedTo(*folder, projectPath);
    }
    const QString facts = QString::fromStdString(*owner);
    const QFileInfo original(QDir::cleanPath(QDir(*folder).filePath(facts.section('\n', 0, 0))));
    const bool isRenamed =
        !original.exists() && !birthOf(projectPath).isEmpty() && facts.section('\n', 1) == birthOf(projectPath);
    return isRenamed || (original.exists() && original == QFileInfo(projectPath)) ? std::nullopt
                                                                                  : std::optional(original.filePath());
}

std::optional<QString> linkedFolderOf(const db::ProjectState& state, const QString& projectPath) {
    return originalOf(state, projectPath) ? std::nullopt
                                          : folderInProperty(state, db::property::linkedFolder, projectPath);
}

} // namespace hs::app
