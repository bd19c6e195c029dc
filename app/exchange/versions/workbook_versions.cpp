#include "app/exchange/versions/workbook_versions.h"

#include "app/exchange/files/sheet_changes.h"
#include "app/exchange/files/sheet_files.h"
#include "app/exchange/files/table_choice.h"
#include "db/base/files.h"
#include "db/formats/csv/csv_format.h"
#include "db/formats/registry.h"
#include "db/formats/sheet_path.h"
#include "db/formats/table_file.h"
#include "db/merge/merge.h"
#include "db/split/table_files.h"

#include <QFileInfo>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

namespace hs::app {
namespace {

/// As `like` is read, or with none as the built-in table that it clearly is, unless `taken` has that already.
db::Table tableOfSheetFile(const std::string& path, const std::string& stem, const std::string& bytes,
                           const db::Table* like, const db::ProjectState& taken) {
    const db::TableReader reader = db::openTable(path, bytes);
    const db::ReadOptions options = like != nullptr ? db::readOptionsOf(*like) : db::ReadOptions();
    const TableSchema* schema = like != nullptr ? like->schema() : schemaOfFile(reader, stem, options);
    if (schema != nullptr && (!reader.hasKeysOf(*schema, options) || taken.table(schema->id).isInUse())) {
        schema = nullptr;
    }
    std::vector<Problem> ignored;
    return reader.read(schema != nullptr                              ? schema->name
                       : like != nullptr && like->schema() == nullptr ? like->name()
                                                                      : plainTableName(taken, stem),
                       schema, options, ignored);
}

/// A workbook whose formula cells read as their formulas. Results then cause no conflict, and no formula is lost.
struct MergeSide {
    std::string bytes;
    /// The CSV file of each sheet, by its name.
    std::map<std::string, std::string> sheets{};
    std::set<std::string> formulas{};
};

MergeSide mergeSideOf(const std::string& name, const std::string& bytes) {
    MergeSide side{bytes};
    if (bytes.empty()) {
        return side;
    }
    const auto& format = db::formatFor<db::WorkbookFormat>(name, bytes);
    db::SheetFormulas formulas = format.formulas(name, bytes);
    for (db::Sheet& sheet : format.read(name, bytes)) {
        for (const auto& [place, formula] : formulas[sheet.name]) {
            sheet.cells[place].text = *side.formulas.insert('=' + formula).first;
        }
        side.sheets[sheet.name] = bytesOfSheet(db::gridOfSheet(std::move(sheet.cells)));
    }
    return side;
}

class WorkbookMerger {
public:
    WorkbookMerger(const std::string& name, MergeSide base, MergeSide ours, MergeSide theirs,
                   const db::Choices& choices)
        : name_(name), base_(std::move(base)), ours_(std::move(ours)), theirs_(std::move(theirs)), resolver_{choices} {}

    std::string run(MergeOutcome& outcome) {
        for (const auto& [sheet, bytes] : ours_.sheets) {
            if (const std::string* other = entryOf(theirs_.sheets, sheet); other != nullptr && *other != bytes) {
                mergeSheet(sheet);
            }
        }
        Attempt intoOurs = writtenInto(ours_, theirs_);
        Attempt intoTheirs = intoOurs.obstacle.empty() ? Attempt() : writtenInto(theirs_, ours_);
        const db::Side host = intoOurs.obstacle.empty() ? db::Side::Ours
                              : intoTheirs.obstacle.empty()
                                  ? db::Side::Theirs
                                  : resolver_.settle({.table = name_,
                                                      .what = FileText::noop("formulas or sheets"),
                                                      .ours = intoTheirs.obstacle,
                                                      .theirs = intoOurs.obstacle});
        append(outcome.conflicts, resolver_.open);
        outcome.warnings.push_back(db::warningIn(
            name_, "formats-not-merged",
            host == db::Side::Ours
                ? FileText::tr("Only cells are merged. Formats, comments and charts are as our version has them.")
                : FileText::tr("Only cells are merged. Formats, comments and charts are as their version has them.")));
        return std::move(host == db::Side::Ours ? intoOurs.bytes : intoTheirs.bytes);
    }

private:
    struct Attempt {
        std::string bytes{};
        /// The first of the other side's changes that it lacks.
        std::string obstacle{};
    };

    void mergeSheet(const std::string& sheet) {
        const db::ProjectState none;
        const std::string path = db::SheetPath{name_, sheet}.text();
        const std::string stem = tableOfSheet(sheet, name_.substr(0, name_.rfind('.')), ours_.sheets.size() == 1, none);
        const db::Table ours = tableOfSheetFile(path, stem, ours_.sheets.at(sheet), nullptr, none);
        const db::Table theirs = tableOfSheetFile(path, stem, theirs_.sheets.at(sheet), &ours, none);
        std::optional<db::Table> base;
        if (const std::string* bytes = entryOf(base_.sheets, sheet)) {
            base = tableOfSheetFile(path, stem, *bytes, &ours, none);
        }
        if (theirs.schema() != ours.schema() || (base && base->schema() != ours.schema())) {
            throw db::Error(path,
                            FileText::tr("A key column has another name in one of the versions. Name it alike first."));
        }
        merged_.emplace(sheet, db::mergeTables(base ? &*base : nullptr, ours, theirs, resolver_));
    }

    Attempt writtenInto(const MergeSide& host, const MergeSide& other) const {
        Attempt attempt{host.bytes};
        const auto note = [&](const std::string& sheet, const std::string& change) {
            attempt.obstacle = attempt.obstacle.empty() ? sheet + ": " + change : attempt.obstacle;
        };
        for (const auto& [sheet, bytes] : other.sheets) {
            const std::string* old = entryOf(base_.sheets, sheet);
            if (!host.sheets.contains(sheet) && (old == nullptr || *old != bytes)) {
                note(sheet, old == nullptr ? FileText::tr("added") : FileText::tr("changed"));
            }
        }
        for (const auto& [sheet, bytes] : host.sheets) {
            const std::string* old = entryOf(base_.sheets, sheet);
            if (!other.sheets.contains(sheet) && old != nullptr) {
                note(sheet, FileText::tr("deleted"));
            }
            try {
                if (const std::string lacking = merged_.contains(sheet) ? write(sheet, bytes, attempt.bytes) : "";
                    !lacking.empty()) {
                    note(sheet, lacking);
                }
            } catch (const db::Error& error) {
                note(sheet, error.what());
            }
        }
        return attempt;
    }

    /// Gives the first change that could not be written, if any.
    std::string write(const std::string& sheet, const std::string& now, std::string& workbook) const {
        SheetChanges changes(sheet, now, merged_.at(sheet));
        std::string lacking;
        for (db::EditedRow& row : changes.edits.rows) {
            std::erase_if(row.cells, [&](const auto& cell) {
                const bool isFormula = ours_.formulas.contains(cell.second) || theirs_.formulas.contains(cell.second);
                lacking = lacking.empty() && isFormula ? cell.second : lacking;
                return isFormula;
            });
        }
        db::EditedWorkbook edited =
            db::formatFor<db::WorkbookFormat>(name_, workbook).write(name_, workbook, changes.edits);
        workbook = std::move(edited.bytes);
        return lacking.empty() && !edited.heldBack.empty() ? edited.heldBack.front().message : lacking;
    }

    const std::string& name_;
    MergeSide base_;
    MergeSide ours_;
    MergeSide theirs_;
    db::ConflictResolver resolver_;
    /// By their sheets' names.
    std::map<std::string, db::Table> merged_;
};

} // namespace

db::ProjectState tablesInWorkbook(const std::string& name, const std::string& bytes, const db::ProjectState& known) {
    db::ProjectState state;
    for (const SheetFile& file : sheetFilesOf(name, bytes, known)) {
        const std::string path = db::SheetPath{name, file.sheet}.text();
        const db::Table* like = known.findTable(file.stem);
        for (const db::Table* table : known.tableOrder()) {
            const auto isThis = [&](const std::string& own) { return ('/' + own).ends_with('/' + path); };
            like = std::ranges::any_of(db::sheetsReadAs(known, *table), isThis) ? table : like;
        }
        state.put(
            tableOfSheetFile(path, file.stem, file.bytes, like != nullptr && like->isInUse() ? like : nullptr, state));
    }
    return state;
}

std::string mergeWorkbooks(const std::string& name, const WorkbookVersions& versions, const db::Choices& choices,
                           MergeOutcome& outcome) {
    const auto& [base, ours, theirs] = versions;
    if (const std::optional<db::Side> side = db::changedSide(base, ours, theirs)) {
        return side == db::Side::Ours ? ours : theirs;
    }
    std::string bytes =
        WorkbookMerger(name, mergeSideOf(name, base), mergeSideOf(name, ours), mergeSideOf(name, theirs), choices)
            .run(outcome);
    for (const db::Sheet& sheet : db::formatFor<db::WorkbookFormat>(name, bytes).read(name, bytes)) {
        for (const Problem& fault : sheet.faults) {
            if (!fault.isError()) {
                outcome.warnings.push_back(
                    db::warningIn(db::SheetPath{name, sheet.name}.text(), fault.code, fault.message));
            }
        }
    }
    return bytes;
}

db::Files mergeFolderWorkbooks(const MergeJob& job, db::MergedProject& merged, std::vector<Problem>& warnings) {
    db::Files workbooks;
    std::set<std::string> disputed;
    for (const auto& entry : db::withTablePerFile(merged.state).tables()) {
        const std::optional<db::SheetPath> sheet = db::SheetPath::of(entry.second.layout().fileName);
        if (!sheet || workbooks.contains(sheet->workbook)) {
            continue;
        }
        const auto bytesIn = [&](const QString& folder) {
            const QFileInfo file(folder + '/' + QString::fromStdString(sheet->workbook));
            return file.isFile() ? db::readFile(file.filePath()) : "";
        };
        const WorkbookVersions versions{bytesIn(job.base), bytesIn(job.ours), bytesIn(job.theirs)};
        const std::string name = sheet->workbook.substr(sheet->workbook.rfind('/') + 1);
        MergeOutcome own;
        workbooks[sheet->workbook] = versions.ours.empty() || versions.theirs.empty()
                                         ? versions.ours + versions.theirs
                                         : mergeWorkbooks(name, versions, job.choices, own);
        append(warnings, own.warnings);
        if (!own.conflicts.empty()) {
            disputed.insert(sheet->workbook);
        }
        for (const db::Conflict& conflict : own.conflicts) {
            if (conflict.table == name || conflict.ours.starts_with('=') || conflict.theirs.starts_with('=')) {
                merged.conflicts.push_back(conflict);
                merged.conflicts.back().row.reset(); // That id is of another reading of the sheet.
            }
        }
    }
    std::erase_if(merged.conflicts, [&](const db::Conflict& conflict) {
        const db::Table* table = entryOf(merged.state.tables(), conflict.table);
        const db::TableColumn* column = table != nullptr ? table->header().column(conflict.column) : nullptr;
        const std::string file = column != nullptr ? db::fileHolding(table->layout().fileName) : "";
        return workbooks.contains(file) && !disputed.contains(file) && column->field && conflict.what.empty() &&
               table->header().moreFiles.empty() && conflict.row;
    });
    return workbooks;
}

} // namespace hs::app
