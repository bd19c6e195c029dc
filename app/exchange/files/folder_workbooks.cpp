#include "app/exchange/files/folder_workbooks.h"

#include "app/exchange/files/folder_files.h"
#include "app/exchange/files/sheet_changes.h"
#include "app/exchange/files/sheet_files.h"
#include "db/base/files.h"
#include "db/base/names.h"
#include "db/formats/registry.h"
#include "db/formats/sheet_path.h"
#include "db/split/table_files.h"

#include <QDir>

#include <algorithm>
#include <cstddef>
#include <memory>
#include <utility>

namespace hs::app {
namespace {

/// Under this key the project keeps a workbook as it was before its edits, with the hash of what they made of it.
std::string uneditedKeyOf(const std::string& workbook) {
    return "#unedited " + db::flattenedPath(workbook);
}

bool readsTheSame(const std::string& name, const std::string& a, const std::string& b) {
    const auto& format = db::formatFor<db::WorkbookFormat>(name, a);
    return std::ranges::equal(format.read(name, a), format.read(name, b), [](const db::Sheet& x, const db::Sheet& y) {
        return std::ranges::equal(x.cells, y.cells, [](const auto& one, const auto& other) {
            return one.first == other.first && one.second.text == other.second.text;
        });
    });
}

/// Those that a manifest or a table has as its file.
std::set<std::string> namedSheets(const db::Files& files, const db::ProjectState& known) {
    std::set<std::string> paths;
    for (const auto& entry : files) {
        try {
            const std::optional<std::string> table = db::manifestsTable(entry.first);
            paths.insert(table ? db::dataPathOf(*table, files) : "");
        } catch (const db::Error&) {
            continue; // Reading the table reports the manifest.
        }
    }
    for (const auto& entry : db::withTablePerFile(known).tables()) {
        paths.insert(entry.second.layout().fileName);
    }
    for (const auto& entry : known.base) {
        paths.insert(entry.first);
    }
    std::erase_if(paths, [](const std::string& path) { return !db::isSheetPath(path); });
    return paths;
}

/// As an import would take them: none that stands beside CSV files. And none that an export has made.
std::set<std::string> gamesWorkbooks(const QString& folder, const db::Files& files, const FoundFiles& found,
                                     const db::ProjectState& known) {
    std::set<std::string> paths(found.tables.begin(), found.tables.end());
    if (std::ranges::none_of(files, [](const auto& entry) {
            return entry.first.find('/') == std::string::npos && db::hasSuffixOf<db::TableFormat>(entry.first);
        })) {
        for (const QString& name : QDir(folder).entryList(db::namePatterns<db::WorkbookFormat>(), QDir::Files)) {
            paths.insert(name.toStdString());
        }
    }
    const auto isExported = [&](const std::string& name) {
        return std::ranges::any_of(
            known.seen, [&](const auto& seen) { return !seen.second.bytes && seen.first.ends_with('/' + name); });
    };
    std::erase_if(paths, [&](const std::string& path) {
        const std::string name = path.substr(path.rfind('/') + 1);
        const std::string stem = path.substr(0, path.rfind('.'));
        return !db::hasSuffixOf<db::WorkbookFormat>(path) || name.starts_with("~$") || files.contains(stem + ".csv") ||
               files.contains(stem + ".tsv") || isExported(name);
    });
    return paths;
}

} // namespace

FolderWorkbooks::FolderWorkbooks(QString folder, const db::ProjectState& known)
    : folder_(std::move(folder)), known_(&known) {}

FolderWorkbooks::Workbook& FolderWorkbooks::open(const std::string& workbook) {
    if (!workbooks_.contains(workbook)) {
        refuseIfOutside(folder_, workbook);
        const std::string bytes = db::readFile(QDir(folder_).filePath(QString::fromStdString(workbook)));
        const db::SeenFile* kept = entryOf(known_->seen, uneditedKeyOf(workbook));
        workbooks_[workbook] = {bytes, kept != nullptr && kept->bytes && kept->hash == db::hashOf(bytes) ? *kept->bytes
                                                                                                         : bytes};
    }
    return workbooks_.at(workbook);
}

const std::string& FolderWorkbooks::bytes(const std::string& workbook) {
    return open(workbook).bytes;
}

void FolderWorkbooks::addSheets(db::Files& files, const FoundFiles& found) {
    faults_.clear();
    const std::set<std::string> named = namedSheets(files, *known_);
    std::set<std::string> workbooks = gamesWorkbooks(folder_, files, found, *known_);
    for (const std::string& path : named) {
        workbooks.insert(db::fileHolding(path));
    }
    for (const std::string& workbook : workbooks) {
        try {
            if (QDir(folder_).exists(QString::fromStdString(workbook))) {
                addSheetsOf(workbook, named, files);
            }
        } catch (const db::Error& error) {
            faults_.push_back(db::errorIn(workbook, "refused", error.what()));
        }
    }
}

void FolderWorkbooks::addSheetsOf(const std::string& workbook, const std::set<std::string>& named, db::Files& files) {
    for (SheetFile& file : sheetFilesOf(workbook, bytes(workbook), *known_)) {
        const std::string path = db::SheetPath{workbook, file.sheet}.text();
        // A sheet that has been exported beside its workbook is linked as that file.
        const bool isExported = files.contains(workbook.substr(0, workbook.rfind('/') + 1) + file.stem + ".csv");
        if (!named.contains(path) && (file.isHidden || isExported || !db::isSheetPath(path))) {
            continue;
        }
        std::set<std::string> told;
        for (Problem& fault : file.faults) {
            // #N/A comes in as any bad value does. The other errors leave no value that could be trusted.
            fault.severity = fault.code == "error-cell" ? Severity::Warning : fault.severity;
            fault.file = path;
            if (told.insert(fault.code).second) {
                faults_.push_back(fault);
            }
        }
        if (countErrors(file.faults) == 0) {
            files[path] = std::move(file.bytes);
        }
    }
}

const Problem* FolderWorkbooks::faultOf(const std::string& path) const {
    return findIf(faults_, [&](const Problem& fault) {
        return fault.isError() && (fault.file == path || fault.file == db::fileHolding(path));
    });
}

std::optional<std::string> FolderWorkbooks::sheet(const std::string& path) {
    const db::SheetPath parts = db::SheetPath::of(path).value();
    if (!QDir(folder_).exists(QString::fromStdString(parts.workbook))) {
        return std::nullopt;
    }
    std::vector<SheetFile> files = sheetFilesOf(parts.workbook, bytes(parts.workbook), *known_);
    SheetFile* file = findIf(files, [&](const SheetFile& each) { return each.sheet == parts.sheet; });
    return file != nullptr ? std::optional(std::move(file->bytes)) : std::nullopt;
}

WrittenSheet FolderWorkbooks::write(const std::string& path, const std::string& before, const db::Table& table) {
    const db::SheetPath parts = db::SheetPath::of(path).value();
    Workbook& workbook = open(parts.workbook);
    const SheetChanges changes(parts.sheet, before, table);
    db::EditedWorkbook edited = db::formatFor<db::WorkbookFormat>(parts.workbook, workbook.bytes)
                                    .write(parts.workbook, workbook.bytes, changes.edits);
    if (edited.bytes != workbook.bytes) {
        workbook.bytes =
            readsTheSame(parts.workbook, edited.bytes, workbook.unedited) ? workbook.unedited : edited.bytes;
    }
    for (Problem& problem : edited.heldBack) {
        problem.file = path;
    }
    return {changes.bytesWith(edited.rows), std::move(edited.heldBack)};
}

db::ChangeSet FolderWorkbooks::changesOnSaving(const std::string& workbook) const {
    constexpr std::size_t mostBytes = std::size_t{16} << 20U;
    const Workbook& saved = workbooks_.at(workbook);
    db::SwapSeen change{uneditedKeyOf(workbook), std::nullopt};
    if (saved.bytes != saved.unedited && saved.unedited.size() <= mostBytes) {
        change.value = db::SeenFile{std::make_shared<const std::string>(saved.unedited), db::hashOf(saved.bytes)};
    }
    return {{}, {change}};
}

db::Files readFilesAndSheets(const QString& folder, const FoundFiles& found, const db::ProjectState& known) {
    db::Files files = readFolderFiles(folder, found);
    FolderWorkbooks workbooks(folder, known);
    workbooks.addSheets(files, found);
    for (const std::string& path : namedSheets(files, known)) {
        if (const Problem* fault = workbooks.faultOf(path)) {
            throw db::Error(fault->file, fault->message);
        }
    }
    return files;
}

db::ChangeSet sheetTiesFor(const db::ProjectState& state, const QString& folder) {
    FolderWorkbooks workbooks(folder, state);
    db::ChangeSet changes;
    for (const auto& [name, whole] : state.tables()) {
        db::TableHeader header = whole.header();
        std::map<std::string, std::string> renamed;
        for (const db::Table& file : whole.isInUse() ? db::splitByFile(whole) : std::vector<db::Table>()) {
            const std::string& own = file.layout().fileName;
            const std::vector<std::string> sheets = db::sheetsReadAs(state, file);
            const std::string* there =
                findIf(sheets, [&](const std::string& path) { return workbooks.sheet(path).has_value(); });
            if (there != nullptr && !QDir(folder).exists(QString::fromStdString(own))) {
                renamed[own] = *there;
            } else if (db::isSheetPath(own)) {
                renamed[own] = csvNameOfSheet(file);
            }
        }
        const auto rename = [&](std::string& path) { path = renamed.contains(path) ? renamed.at(path) : path; };
        rename(header.layout.fileName);
        for (db::TableHeader& further : header.moreFiles) {
            rename(further.layout.fileName);
        }
        if (header != whole.header()) {
            const db::Table table = whole.withoutViewedRows().withEachRow([&](db::Row& row) { rename(row.file); });
            changes.changes.emplace_back(db::SwapTable{name, table.rebuilt(std::move(header), table.rows())});
        }
    }
    return changes;
}

} // namespace hs::app
