#include "app/exchange/files/folder_files.h"

#include "app/exchange/files/found_tables.h"
#include "app/exchange/files/read_options.h"
#include "app/exchange/files/sheet_files.h"
#include "app/exchange/files/table_choice.h"
#include "core/base/limits.h"
#include "db/base/files.h"
#include "db/base/names.h"
#include "db/formats/registry.h"
#include "db/formats/sheet_path.h"
#include "db/formats/table_file.h"
#include "db/split/table_files.h"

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

/// Whether another file that fills the table has most of its keys, as a backup copy would.
bool sharesRows(const db::Table& table, const db::Files& files) {
    return std::ranges::any_of(files, [&](const auto& entry) {
        const std::optional<std::string> other = db::manifestsTable(entry.first);
        return other && db::wholeTableName(*other) == table.name() &&
               db::sharesMostKeys(db::readFolderTable(*other, files).table, table);
    });
}

std::string stemOf(const std::string& path) {
    return QFileInfo(QString::fromStdString(path)).completeBaseName().toStdString();
}

/// The name that says which table one of the files, or a sheet among them, is.
std::string stemOf(const std::string& path, const db::Files& files) {
    const std::optional<db::SheetPath> parts = db::SheetPath::of(path);
    if (!parts) {
        return stemOf(path);
    }
    const auto sheets =
        std::ranges::count_if(files, [&](const auto& each) { return db::fileHolding(each.first) == parts->workbook; });
    return tableOfSheet(parts->sheet, db::composed(stemOf(parts->workbook)), sheets == 1, {});
}

bool isNested(const std::string& path) {
    return path.find('/') != std::string::npos && !path.starts_with(db::sideFolder);
}

/// As an import of the folder would take them.
std::vector<TablePick> picksOf(const std::vector<std::string>& paths, const db::Files& files, db::ProjectState known) {
    for (const auto& entry : files) {
        const std::optional<std::string> name = db::manifestsTable(entry.first);
        if (name && !known.tables().contains(*name)) {
            known.put(db::Table(*name, nullptr, {}));
        }
    }
    const auto found = [&](const std::string& path) {
        std::vector<std::string> above = foldersAbove(path);
        if (db::isSheetPath(path)) {
            above.push_back(stemOf(db::fileHolding(path)));
        }
        return FoundTable{stemOf(path, files), std::move(above),
                          [&files, path] { return db::openTable(path, files.at(path)); }};
    };
    return pickTables(transformed(paths, found), known);
}

bool isReadable(const std::string& path, const db::Files& files) {
    try {
        std::vector<Problem> faults;
        db::openTable(path, files.at(path)).read(stemOf(path), nullptr, {}, faults);
        return true;
    } catch (const db::Error&) {
        return false;
    }
}

/// The manifest for a file that no table of the project came from.
/// `pick` is null in a folder that is not searched.
void addDetectedManifest(db::Files& files, const std::string& path, const db::ProjectState& known,
                         const TablePick* pick) {
    const std::string stem = pick != nullptr ? pick->name : stemOf(path, files);
    const TableSchema* schema = builtInSchemas().find(stem);
    std::vector<db::TableColumn> filled;
    std::string name;
    try {
        const db::TableReader reader = db::openTable(path, files.at(path));
        schema = pick != nullptr ? pick->schema : schemaOfFile(reader, stem, {});
        if (schema != nullptr) {
            db::ReadOptions options;
            fillNeutralValues(options, *schema, nullptr);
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

void addMissingManifests(db::Files& files, const db::ProjectState& known) {
    // A table's further file may be removed or renamed. Its side files stay, for when it comes back.
    std::set<std::string> there;
    for (const auto& entry : files) {
        there.insert(db::flattenedPath(entry.first));
    }
    std::erase_if(files, [&](const auto& entry) {
        const std::string table = db::manifestsTable(entry.first).value_or("");
        return db::wholeTableName(table) != table && !there.contains(table.substr(table.find('+') + 1));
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
        std::vector<std::string> paths{table.layout().fileName};
        append(paths, db::sheetsReadAs(known, table));
        const std::string* path = findIf(paths, [&](const std::string& each) { return files.contains(each); });
        if (table.layout().isImported() && path != nullptr && !files.contains(db::manifestPath(name)) &&
            named.insert(*path).second) {
            db::Table there = table;
            there.editLayout().fileName = *path;
            files[db::manifestPath(name)] = db::writeManifest(there, false, false);
        }
    }
    std::vector<std::string> loose;
    for (const auto& [path, bytes] : files) {
        if (!named.contains(path) && !path.starts_with(db::sideFolder) &&
            (db::hasSuffixOf<db::TableFormat>(path) || db::isSheetPath(path)) &&
            db::findFormat<db::WorkbookFormat>(path, bytes) == nullptr &&
            ((!isNested(path) && !db::isSheetPath(path)) || isReadable(path, files))) {
            loose.push_back(path);
        }
    }
    // Files that are named after a table go first, and then short names before long ones, so that a backup copy with
    // the same header cannot take it.
    const auto rank = [&](const std::string& path) {
        return builtInSchemas().find(stemOf(path, files)) != nullptr ? 0 : path.size();
    };
    std::ranges::stable_sort(loose, {}, rank);
    const bool wasSearched = std::ranges::any_of(files, [](const auto& entry) { return isNested(entry.first); });
    const std::vector<TablePick> picks =
        wasSearched && !loose.empty() ? picksOf(loose, files, known) : std::vector<TablePick>();
    for (std::size_t i = 0; i < loose.size(); ++i) {
        addDetectedManifest(files, loose[i], known, wasSearched ? &picks[i] : nullptr);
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
            if (!isNested(read.table.layout().fileName)) { // An odd file of a searched game stops nothing.
                db::refuseFaults(read.faults);
            }
            state.put(std::move(read.table));
        } else if (const auto asset = db::assetAtSidePath(path)) {
            state.assets[*asset] = {std::make_shared<const std::string>(bytes), ""};
        }
    }
    return db::withFilesJoined(std::move(state), {});
}

} // namespace hs::app
