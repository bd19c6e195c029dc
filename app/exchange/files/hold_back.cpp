#include "app/exchange/files/hold_back.h"

#include "app/analysis/analyzer.h"
#include "app/analysis/view_problems.h"
#include "core/base/translation.h"
#include "db/formats/csv/spreadsheet_text.h"
#include "db/match/row_match.h"
#include "db/split/table_files.h"

#include <algorithm>
#include <utility>

namespace hs::app {
namespace {

/// Why the text may do harm in the game's file, for FileText::tr. Null for ordinary text.
const char* reasonToConfirm(const db::Table& table, const std::string& name, const std::string& text) {
    if (db::isExecutableText(text)) {
        return FileText::noop("A spreadsheet that opens the file would run %1 as a formula. Reword it, or have it "
                              "written as typed (--as-typed).");
    }
    // Only text with one of these can be a formula over t, wave and level, or a mix.
    const bool mayBeOurs = table.schema() != nullptr && text.find_first_of("tTwWlL|") != std::string::npos;
    const Column* column = mayBeOurs ? table.columns()[table.columnNamed(name).value()].builtIn : nullptr;
    if (isVarying(column, text)) {
        return FileText::noop("%1 varies during play, and the game's loader expects a number here. Write a number, or "
                              "if the game works such formulas out, have it written as typed (--as-typed).");
    }
    return column != nullptr && column->mayMix && text.find('|') != std::string::npos
               ? FileText::noop("%1 is a mix, and the game's loader expects one monster here. Give each monster a row, "
                                "or if the game reads mixes, have it written as typed (--as-typed).")
               : nullptr;
}

bool holdsOnlyNumbers(const db::Table& table, std::size_t column) {
    const auto isEmpty = [&](const db::Row& row) { return trimmed(row.cells[column]).empty(); };
    return !std::ranges::all_of(table.rows(), isEmpty) && std::ranges::all_of(table.rows(), [&](const db::Row& row) {
        return isEmpty(row) || numberIn(nullptr, row.cells[column], table.decimalMark());
    });
}

/// For an error of errorsAtOrigins. A view that is itself wrong must not keep every edit from the game, so this is only
/// a row in which that very cell has changed, or with no row named, those that have text in a column of numbers.
std::vector<RowId> rowsToBlame(const Problem& problem, const db::Table& ours, const db::Table& before,
                               const db::RowMatches& matches) {
    std::vector<RowId> rows;
    if (const std::optional<std::size_t> row = problem.row ? ours.findRow(*problem.row) : std::nullopt) {
        const std::optional<std::size_t> old = matches.olderOf[*row];
        const std::optional<std::size_t> was = before.columnNamed(problem.column);
        const std::optional<std::size_t> now = ours.columnNamed(problem.column);
        if (!old || !now || (was ? before.cell(*old, *was) : "") != ours.cell(*row, *now)) {
            rows.push_back(*problem.row);
        }
    }
    for (std::size_t c = 0; !problem.row && c < ours.columns().size(); ++c) {
        const std::optional<std::size_t> was = before.columnNamed(ours.columns()[c].name);
        if (!was || !holdsOnlyNumbers(before, *was)) {
            continue;
        }
        for (const db::Row& row : ours.rows()) {
            if (!trimmed(row.cells[c]).empty() && !numberIn(nullptr, row.cells[c], ours.decimalMark())) {
                rows.push_back(row.id);
            }
        }
    }
    return rows;
}

} // namespace

std::vector<Problem> faultsIn(const db::ProjectState& state) {
    std::vector<Problem> faults = Analyzer().analyze(state).problems;
    append(faults, errorsAtOrigins(state, faults));
    return faults;
}

std::optional<db::Table> withoutFaultyEdits(const db::Table& ours, const db::Table& whole, const db::Table* base,
                                            const std::vector<Problem>& problems, std::vector<LinkNotice>& notices) {
    std::map<RowId, const Problem*> faults;
    std::map<std::string, const Problem*> repeats;
    std::vector<const Problem*> inViews;
    for (const Problem& problem : problems) {
        if (problem.code == breaksViewCode && problem.table == whole.name()) {
            inViews.push_back(&problem);
            continue;
        }
        if (!problem.isError() || problem.table != whole.name() || !problem.row ||
            !ours.columns()[ours.findColumn(problem.column).value_or(0)].field) {
            continue;
        }
        if (ours.findRow(*problem.row)) {
            faults.emplace(*problem.row, &problem);
        }
        // The later of two rows gets this error, whichever was edited.
        if (problem.code == "repeated-key") {
            repeats.emplace(whole.keyOf(whole.row(*problem.row)), &problem);
        }
    }
    for (std::size_t r = 0; !repeats.empty() && r < ours.rowCount(); ++r) {
        if (const Problem* const* problem = entryOf(repeats, ours.keyOf(ours.rows()[r]))) {
            faults.emplace(ours.rowId(r), *problem);
        }
    }
    if (faults.empty() && inViews.empty()) {
        return ours;
    }
    const db::Table before = base != nullptr ? *base : db::Table(ours.name(), ours.schema(), ours.header());
    const db::RowMatches matches = db::matchRows(before, ours);
    for (const Problem* problem : base != nullptr ? inViews : std::vector<const Problem*>()) {
        for (const RowId row : rowsToBlame(*problem, ours, before, matches)) {
            faults.emplace(row, problem);
        }
    }
    const bool lostRows = contains(matches.newerOf, std::nullopt);
    const std::vector<std::string> addresses = ours.rowAddresses();
    bool isClear = true;
    std::vector<db::Row> rows;
    for (std::size_t r = 0; r < ours.rowCount(); ++r) {
        db::Row row = ours.rows()[r];
        const std::optional<std::size_t> old = matches.olderOf[r];
        bool isEdited = !old;
        for (std::size_t c = 0; old && faults.contains(row.id) && c < row.cells.size(); ++c) {
            const std::string& name = ours.columns()[c].name;
            const std::optional<std::size_t> column = before.columnNamed(name);
            const std::string text(column ? before.cell(*old, *column) : "");
            if (const db::CellExtra& was = before.rows()[*old].extra(name);
                ours.columns()[c].field && (row.cells[c] != text || row.extra(name).formula != was.formula)) {
                row.cells[c] = text;
                row.setExtra(name, {was.formula, was.fixed, row.extra(name).note});
                isEdited = true;
            }
        }
        if (const auto fault = faults.find(row.id); fault != faults.end() && isEdited) {
            notices.push_back(
                {LinkNotice::Kind::HeldBack, row.file.empty() ? ours.layout().fileName : row.file,
                 fault->second->column.empty()
                     ? FileText::tr("The edit to row %1 is held back. %2").arg(addresses[r], fault->second->message)
                     : FileText::tr("The edit to row %1 is held back. %2: %3")
                           .arg(addresses[r], fault->second->column, fault->second->message),
                 whole.name(), row.id, 0,
                 fault->second->code == "formula-text" ? LinkNotice::Remedy::AsTyped : LinkNotice::Remedy::None});
            isClear = isClear && (old ? !matches.doubtful[*old] : !lostRows);
            if (!old) {
                continue;
            }
        }
        rows.push_back(std::move(row));
    }
    return isClear ? std::optional(ours.rebuilt(ours.header(), std::move(rows))) : std::nullopt;
}

void checkExecutableText(const db::Table& ours, const std::function<TableVersions()>& versions,
                         std::vector<Problem>& problems) {
    std::optional<std::set<std::string>> known;
    const auto note = [&](RowId, const std::string&, const std::string& text) { known->insert(text); };
    ours.forEachExportedCell([&](RowId row, const std::string& column, const std::string& text) {
        const char* reason = reasonToConfirm(ours, column, text);
        if (reason == nullptr) {
            return;
        }
        if (!known) {
            known.emplace();
            for (const std::optional<db::Table>& version : versions()) {
                if (version) {
                    version->forEachExportedCell(note);
                }
            }
        }
        if (!known->contains(text)) {
            problems.push_back({Severity::Error, "formula-text", FileText::tr(reason).arg(inQuotes(text)),
                                db::wholeTableName(ours.name()), row, column});
        }
    });
}

std::set<std::string> keysAndReferencesOf(const db::Table& table) {
    std::set<std::string> names;
    for (std::size_t c = 0; table.schema() != nullptr && c < table.schema()->columns.size(); ++c) {
        const Column& column = table.schema()->columns[c];
        for (std::size_t r = 0;
             (column.isKey || !column.references.empty()) && table.columns()[c].field && r < table.rowCount(); ++r) {
            names.insert(column.name + " " + table.keyPart(table.rows()[r], c));
        }
    }
    return names;
}

} // namespace hs::app
