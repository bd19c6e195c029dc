#include "app/exchange/files/folder_project.h"

#include "app/exchange/files/folder_files.h"
#include "app/exchange/files/found_tables.h"
#include "app/exchange/files/read_options.h"
#include "app/exchange/files/sheet_files.h"
#include "app/exchange/files/table_choice.h"
#include "db/base/files.h"
#include "db/base/names.h"
#include "db/formats/registry.h"
#include "db/formats/sheet_path.h"
#include "db/formats/table_file.h"
#include "db/model/namesakes.h"
#include "db/split/table_files.h"

#include <QFileInfo>

#include <algorithm>
#include <iterator>
#include <optional>
#include <set>
#include <utility>

namespace hs::app {
namespace {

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
            keepUnlikeColumns(reader, *schema, options);
            std::vector<Problem> ignored;
            const db::Table read = reader.read(schema->name, schema, options, ignored);
            std::ranges::copy_if(read.columns(), std::back_inserter(filled), [](const db::TableColumn& column) {
                return !column.fill.empty() || (column.field && (column.mapped || db::isYoungColumn(column.builtIn)));
            });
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
            if (table && files.contains(db::dataPathOf(*table, files))) {
                db::declareNamesakes(*table, files, entryOf(known.tables(), *table));
            }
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
    db::keepFilesApart(state);
    return db::withFilesJoined(std::move(state), {});
}

} // namespace hs::app
