#include "app/exchange/files/folder_files.h"

#include "app/exchange/files/sheet_files.h"
#include "core/base/limits.h"
#include "db/base/files.h"
#include "db/base/names.h"
#include "db/formats/registry.h"
#include "db/formats/sheet_path.h"

#include <QDirIterator>

#include <algorithm>
#include <iterator>
#include <optional>
#include <set>
#include <utility>

namespace hs::app {
namespace {

/// `more` are patterns of further files that lie directly in it.
QStringList pathsIn(const QString& folder, const QStringList& more = {}) {
    const QDir root(QFileInfo(folder).absoluteFilePath());
    QStringList paths =
        root.entryList(db::namePatterns<db::TableFormat>(db::SharedSuffixes::With) + more, QDir::Files, QDir::Name);
    paths.removeIf([](const QString& name) { return name.startsWith("~$"); });
    // Not through links: someone else's side folder must not pull this machine's files into a project.
    for (QDirIterator side(root.filePath(QString::fromStdString(db::sideFolder)), QDir::Files | QDir::NoSymLinks,
                           QDirIterator::Subdirectories);
         side.hasNext();) {
        paths += root.relativeFilePath(side.next());
    }
    paths.sort();
    return paths;
}

} // namespace

bool isNested(const std::string& path) {
    return path.find('/') != std::string::npos && !path.starts_with(db::sideFolder);
}

std::optional<QString> folderInProperty(const db::ProjectState& state, const char* name, const QString& projectPath) {
    const std::string* folder = entryOf(state.properties, name);
    const QDir home = QFileInfo(projectPath).absoluteDir();
    return folder != nullptr ? std::optional(QDir::cleanPath(home.absoluteFilePath(QString::fromStdString(*folder))))
                             : std::nullopt;
}

bool hasSideFolder(const QString& folder) {
    return QFileInfo::exists(QDir(folder).filePath(QString::fromStdString(db::sideProjectFile)));
}

FoundFiles searchedFilesOf(const db::ProjectState& state) {
    FoundFiles files{{}, transformed(state.sources, [](const auto& entry) { return entry.first; })};
    for (const auto& entry : state.tables()) {
        const db::Table& table = entry.second;
        std::vector<std::string> paths =
            transformed(table.header().moreFiles, [](const db::TableHeader& file) { return file.layout.fileName; });
        paths.push_back(table.layout().fromSources || db::isViewTable(table) ? "" : table.layout().fileName);
        std::ranges::copy_if(transformed(paths, db::fileHolding), std::back_inserter(files.tables), isNested);
    }
    return files;
}

std::optional<bool> sideSaysSearched(const QString& folder) {
    return hasSideFolder(folder) ? std::optional(db::isSearchedFolder(db::readFile(
                                       QDir(folder).filePath(QString::fromStdString(db::sideProjectFile)))))
                                 : std::nullopt;
}

bool isSearchedFor(const QString& folder, const db::ProjectState& known) {
    const FoundFiles own = searchedFilesOf(known);
    const auto isThere = [&](const std::string& path) {
        return isNested(path) && QDir(folder).exists(QString::fromStdString(path));
    };
    const std::optional<bool> said = sideSaysSearched(folder);
    return std::ranges::any_of(own.tables, isThere) || std::ranges::any_of(own.sources, isThere) ||
           (said ? *said : isSearched(folder));
}

FoundFiles withKnownFiles(FoundFiles found, const QString& folder, const FoundFiles& known) {
    for (const auto list : {&FoundFiles::tables, &FoundFiles::sources}) {
        std::set<std::string> listed((found.*list).begin(), (found.*list).end());
        for (const std::string& path : known.*list) {
            if (listed.insert(path).second && QFileInfo(QDir(folder).filePath(QString::fromStdString(path))).isFile() &&
                !leadsOutOf(folder, path)) {
                (found.*list).push_back(path);
            }
        }
    }
    return found;
}

FoundFiles searchFor(const QString& folder, const db::ProjectState& known) {
    return withKnownFiles(isSearchedFor(folder, known) ? searchGame(folder) : FoundFiles(), folder,
                          searchedFilesOf(known));
}

db::Files readFolderFiles(const QString& folder, const FoundFiles& found) {
    if (!QFileInfo(folder).isDir()) {
        throw db::Error(folder.toStdString(), FileText::tr("There is no such folder. Check the path and the drive."));
    }
    db::Files files;
    for (const QString& path : pathsIn(folder)) {
        files[path.toStdString()] = db::readFile(QDir(folder).filePath(path));
    }
    FoundFiles named;
    for (const auto& entry : files) {
        try {
            const std::optional<std::string> table = db::manifestsTable(entry.first);
            if (const std::string path = table ? db::dataPathOf(*table, files) : ""; isNested(path)) {
                named.tables.push_back(path);
            }
        } catch (const db::Error&) {
            continue; // Reading the table reports the manifest.
        }
    }
    for (const std::string& path : withKnownFiles({found.tables}, folder, named).tables) {
        // A dump that is too large to be a table must not stop the link.
        if (const QFileInfo file(QDir(folder).filePath(QString::fromStdString(path)));
            isNested(path) && db::hasSuffixOf<db::TableFormat>(path, db::SharedSuffixes::With) &&
            std::cmp_less_equal(file.size(), limits::fileBytes)) {
            files[path] = db::readFile(file.filePath());
        }
    }
    return files;
}

QString folderStamp(const QString& folder, const db::ProjectState& state) {
    QString stamp = isGitAtWork(folder) ? "git" : QFileInfo(folder).isDir() ? "" : "gone";
    const QDir root(folder);
    const FoundFiles own = searchedFilesOf(state);
    QStringList tables = pathsIn(folder, db::namePatterns<db::WorkbookFormat>());
    std::ranges::transform(own.tables, std::back_inserter(tables), QString::fromStdString);
    for (const QString& path : tables) {
        const QString file = root.filePath(path);
        stamp += path + ' ' + db::stampOf(file) +
                 (isOpenInSpreadsheet(file) || !QFileInfo(file).isWritable() ? " locked\n" : "\n");
    }
    // A folder's time shows the files that come and go in it, and a .meta file hardly does anything else.
    std::set<std::string> watched;
    for (const std::vector<std::string>* paths : {&own.tables, &own.sources}) {
        for (const std::string& path : *paths) {
            if (db::suffixOf(path) != "meta") {
                watched.insert({"./", path});
                for (std::size_t end = path.find('/'); end != std::string::npos; end = path.find('/', end + 1)) {
                    watched.insert(path.substr(0, end));
                }
            }
        }
    }
    for (const std::string& path : watched) {
        stamp += db::stampOf(root.filePath(QString::fromStdString(path))) + '\n';
    }
    return stamp;
}

bool isOpenInSpreadsheet(const QString& path) {
    const QFileInfo info(path);
    return info.dir().exists("~$" + info.fileName()) || info.dir().exists(".~lock." + info.fileName() + "#");
}

bool isGitAtWork(const QString& folder) {
    QDir above(folder);
    while (!above.exists(".git") && above.cdUp()) {
    }
    QString git = above.filePath(".git");
    // In a worktree or a submodule, .git is a file that names the real folder.
    if (QFile link(git); QFileInfo(git).isFile() && link.open(QIODevice::ReadOnly)) {
        git = above.filePath(QString::fromUtf8(link.readLine()).section(':', 1).trimmed());
    }
    return QFileInfo::exists(git + "/index.lock");
}

void putFolderFile(const QString& folder, const std::string& path, const std::string* bytes) {
    const QString file = QDir(folder).filePath(QString::fromStdString(path));
    for (QString part = file; path.starts_with(db::sideFolder) && part.size() > QDir(folder).path().size();
         part = QFileInfo(part).path()) {
        if (QFileInfo(part).isSymLink()) {
            throw db::Error(
                path,
                FileText::tr("The side folder has a link here, and nothing is written through one. Remove the link."));
        }
    }
    if (isNested(path)) {
        refuseIfOutside(folder, path);
    }
    if (bytes != nullptr) {
        QDir().mkpath(QFileInfo(file).absolutePath());
        db::writeFile(file, *bytes);
    } else if (QFileInfo::exists(file) && !QFile::remove(file)) {
        throw db::Error(path, FileText::tr("The file cannot be removed. Close any program that locks it."));
    }
}

} // namespace hs::app
