#include "app/exchange/files/folder_files.h"

#include "app/exchange/files/read_options.h"
#include "app/exchange/files/table_choice.h"
#include "db/base/files.h"
#include "db/formats/registry.h"
#include "db/formats/table_file.h"
#include "db/split/table_files.h"

#include <QDirIterator>

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

namespace hs::app {
namespace {

QStringList pathsIn(const QString& folder) {
    const QDir root(QFileInfo(folder).absoluteFilePath());
    QStringList paths =
        root.entryList(db::namePatterns<db::TableFormat>(db::SharedSuffixes::With), QDir::Files, QDir::Name);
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

/// Whether another file that fills the table has most of its keys, as a backup copy would.
bool sharesRows(const db::Table& table, const db::Files& files) {
    return std::ranges::any_of(files, [&](const auto& entry) {
        const std::optional<std::string> other = db::manifestsTable(entry.first);
        return other && db::wholeTableName(*other) == table.name() &&
               db::sharesMostKeys(db::readFolderTable(*other, files).table, table);
    });
}

/// The manifest for a file that no table of the project came from.
void addDetectedManifest(db::Files& files, const std::string& path, const db::ProjectState& known) {
    const std::string stem = path.substr(0, path.rfind('.'));
    const TableSchema* schema = builtInSchemas().find(stem);
    std::vector<db::TableColumn> filled;
    std::string name;
    try {
        const db::TableReader reader = db::openTable(path, files.at(path));
        schema = schemaOfFile(reader, stem, {});
        if (schema != nullptr) {
            db::ReadOptions options;
            fillMissingLimits(options, *schema, nullptr);
            std::vector<Problem> ignored;
            const db::Table read = reader.read(schema->name, schema, options, ignored);
            std::ranges::copy_if(read.columns(), std::back_inserter(filled),
                                 [](const db::TableColumn& column) { return !column.fill.empty(); });
            const bool isFurther = files.contains(db::manifestPath(schema->name)) && !sharesRows(read, files);
            name = isFurther ? db::furtherFileName(*schema, path) : "";
        }
    } catch (const db::Error&) {
        filled.clear(); // Reading it will say what is wrong.
    }
    if (name.empty()) {
        name = schema != nullptr && !files.contains(db::manifestPath(schema->name)) ? schema->name
                                                                                    : plainTableName(known, stem);
    }
    while (files.contains(db::manifestPath(name))) {
        name += "_";
    }
    files[db::manifestPath(name)] =
        db::writeManifest(db::Table(name, nullptr, {filled, {.fileName = path, .sourceHash = "unread"}}), false, false);
}

} // namespace

std::optional<QString> folderInProperty(const db::ProjectState& state, const char* name, const QString& projectPath) {
    const std::string* folder = entryOf(state.properties, name);
    const QDir home = QFileInfo(projectPath).absoluteDir();
    return folder != nullptr ? std::optional(QDir::cleanPath(home.absoluteFilePath(QString::fromStdString(*folder))))
                             : std::nullopt;
}

bool hasSideFolder(const QString& folder) {
    return QFileInfo::exists(QDir(folder).filePath(QString::fromStdString(db::sideProjectFile)));
}

db::Files readFolderFiles(const QString& folder) {
    if (!QFileInfo(folder).isDir()) {
        throw db::Error(folder.toStdString(), FileText::tr("There is no such folder. Check the path and the drive."));
    }
    db::Files files;
    for (const QString& path : pathsIn(folder)) {
        files[path.toStdString()] = db::readFile(QDir(folder).filePath(path));
    }
    return files;
}

QString folderStamp(const QString& folder) {
    QString stamp = isGitAtWork(folder) ? "git" : QFileInfo(folder).isDir() ? "" : "gone";
    for (const QString& path : pathsIn(folder)) {
        const QString file = QDir(folder).filePath(path);
        stamp += path + ' ' + db::stampOf(file) +
                 (isOpenInSpreadsheet(file) || !QFileInfo(file).isWritable() ? " locked\n" : "\n");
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
    if (bytes != nullptr) {
        QDir().mkpath(QFileInfo(file).absolutePath());
        db::writeFile(file, *bytes);
    } else if (QFileInfo::exists(file) && !QFile::remove(file)) {
        throw db::Error(path, FileText::tr("The file cannot be removed. Close any program that locks it."));
    }
}

void addMissingManifests(db::Files& files, const db::ProjectState& known) {
    // A table's further file may be removed or renamed. Its side files stay, for when it comes back.
    std::erase_if(files, [&](const auto& entry) {
        const std::string table = db::manifestsTable(entry.first).value_or("");
        return db::wholeTableName(table) != table && !files.contains(table.substr(table.find('+') + 1));
    });
    std::set<std::string> named;
    for (const auto& entry : files) {
        const std::optional<std::string> table = db::manifestsTable(entry.first);
        try {
            named.insert(table ? db::dataPathOf(*table, files) : "");
        } catch (const db::Error&) {
            // Reading the table reports the manifest. Meanwhile its file must not pass for a new one.
            named.insert(known.tables().contains(*table) ? known.tables().at(*table).layout().fileName
                                                         : *table + ".csv");
        }
    }
    for (const auto& [name, table] : known.tables()) {
        const std::string& path = table.layout().fileName;
        if (table.layout().isImported() && files.contains(path) && !files.contains(db::manifestPath(name)) &&
            named.insert(path).second) {
            files[db::manifestPath(name)] = db::writeManifest(table, false, false);
        }
    }
    std::vector<std::string> loose;
    for (const auto& [path, bytes] : files) {
        if (!named.contains(path) && !path.starts_with(db::sideFolder) && db::hasSuffixOf<db::TableFormat>(path) &&
            db::findFormat<db::WorkbookFormat>(path, bytes) == nullptr) {
            loose.push_back(path);
        }
    }
    // Files that are named after a table go first, and then short names before long ones, so that a backup copy with
    // the same header cannot take it.
    const auto rank = [](const std::string& path) {
        return builtInSchemas().find(path.substr(0, path.rfind('.'))) != nullptr ? 0 : path.size();
    };
    std::ranges::stable_sort(loose, {}, rank);
    for (const std::string& path : loose) {
        addDetectedManifest(files, path, known);
    }
}

db::ProjectState projectInFiles(db::Files files, const db::ProjectState& known) {
    db::ProjectState state;
    if (!files.contains(db::sideProjectFile) || db::readSideProject(files[db::sideProjectFile])) {
        state.properties[db::property::gameFolder] = ".";
    }
    addMissingManifests(files, db::withTablePerFile(known));
    for (const auto& [path, bytes] : files) {
        if (const auto table = db::manifestsTable(path)) {
            db::FolderTable read = db::readFolderTable(*table, files);
            db::refuseFaults(read.faults);
            state.put(std::move(read.table));
        } else if (const auto asset = db::assetAtSidePath(path)) {
            state.assets[*asset] = {std::make_shared<const std::string>(bytes), ""};
        }
    }
    return db::withFilesJoined(std::move(state), {});
}

} // namespace hs::app
