// show, set, game-reads and check.

#include "app/cli/invocation.h"

#include "core/data/text.h"
#include "db/model/assignment.h"
#include "db/model/edits.h"
#include "db/project.h"

#include <ostream>

namespace hs::cli {
namespace {

/// A built-in column's cell is typed, null when it is empty, and its text when it is unreadable.
Json cellJson(const db::Table& table, const db::Row& row, std::size_t column) {
    const Column* builtIn = table.columns()[column].builtIn;
    if (builtIn == nullptr) {
        return row.cells[column];
    }
    const Value value = parseCell(*builtIn, row.cells[column], table.decimalMark()).value;
    if (const auto number = toNumber(value)) {
        return builtIn->type == CellType::Flag ? Json(*number != 0) : numberJson(*number);
    }
    if (std::holds_alternative<std::string>(value)) {
        return toText(value);
    }
    return trimmed(row.cells[column]).empty() ? Json() : Json(row.cells[column]);
}

struct ChangedCell {
    std::string address;
    std::string before;
    std::string after;
    bool previewOnly = false;
};

std::vector<ChangedCell> changedCells(const db::ProjectState& before, const db::ProjectState& after) {
    std::vector<ChangedCell> cells;
    for (const auto& [name, table] : after.tables) {
        const db::Table& old = before.tables.at(name);
        std::map<std::string, int> seen;
        for (std::size_t r = 0; table.revision() != old.revision() && r < table.rowCount(); ++r) {
            const db::Row& row = table.rows()[r];
            const std::optional<std::size_t> oldRow = old.findRow(row.id);
            const int repeat = ++seen[table.keyOf(row)];
            for (std::size_t c = oldRow ? 0 : table.keyCount(); c < row.cells.size(); ++c) {
                if (const std::string_view oldText = oldRow ? old.cell(*oldRow, c) : ""; oldText != row.cells[c]) {
                    const db::Assignment cell{name,
                                              table.keyOf(row) + (repeat > 1 ? "#" + std::to_string(repeat) : ""),
                                              table.columns()[c].name,
                                              {},
                                              {}};
                    cells.push_back(
                        {cell.address(), std::string(oldText), row.cells[c], after.isPreviewOnly(table, c)});
                }
            }
        }
    }
    return cells;
}

} // namespace

ExitStatus runShow(const Invocation& call) {
    const db::ProjectState state = db::ProjectFile(call.projectPath()).load();
    const db::Table& table = db::requireTable(state, call.operands().front().toStdString());
    std::vector<std::size_t> columns = table.columnOrder();
    std::erase_if(columns, [&](std::size_t column) { return !table.isPresent(column); });

    Json json = Json::array();
    std::vector<std::vector<std::string>> grid(1);
    for (const std::size_t column : columns) {
        grid.front().push_back(table.columns()[column].name);
    }
    for (const db::Row& row : table.rows()) {
        if (call.has("json")) {
            json.push_back(Json::object());
            for (const std::size_t column : columns) {
                json.back()[table.columns()[column].name] = cellJson(table, row, column);
            }
        } else {
            std::transform(columns.begin(), columns.end(), std::back_inserter(grid.emplace_back()),
                           [&](std::size_t c) { return row.cells[c]; });
        }
    }
    call.print(json, formatGrid(grid));
    return ExitStatus::Done;
}

ExitStatus runSet(const Invocation& call) {
    db::Project project(call.projectPath());
    db::ProjectState after = project.state();
    std::vector<Problem> problems;
    db::ChangeSet changes = applyAssignments(after, call.operands(), problems);
    const bool allFound = problems.empty();
    app::Analyzer analyzer;
    const std::vector<Problem> known = analyzer.analyze(project.state()).problems;
    const std::vector<Problem> caused = app::newProblems(known, analyzer.analyze(after).problems);
    problems.insert(problems.end(), caused.begin(), caused.end());
    call.report(problems);

    const bool accepted = allFound && (countErrors(problems) == 0 || call.has("force"));
    Json json = {{"changed", Json::array()}};
    std::string plain;
    if (accepted) {
        for (const ChangedCell& cell : changedCells(project.state(), after)) {
            json["changed"].push_back(
                {{"cell", cell.address}, {"from", cell.before}, {"to", cell.after}, {"previewOnly", cell.previewOnly}});
            plain += cell.address + ": " + inQuotes(cell.before) + " -> " + inQuotes(cell.after) +
                     (cell.previewOnly ? " (preview only: not exported)\n" : "\n");
        }
        project.apply(std::move(changes));
        project.flush();
    } else {
        call.err << "Nothing was changed." << (allFound ? " Use --force to keep a bad value, flagged.\n" : "\n");
    }
    json.update(problemsJson(problems));
    call.print(json, accepted && plain.empty() ? "The cells already had these values.\n" : plain);
    return accepted ? ExitStatus::Done : ExitStatus::Refused;
}

ExitStatus runGameReads(const Invocation& call) {
    db::Project project(call.projectPath());
    db::ProjectState after = project.state();
    db::ChangeSet all{"Choose what the game reads"};
    const bool reads = !call.has("off");
    Json json = Json::object();
    std::string plain;
    for (const QString& operand : call.operands()) {
        const db::Table& table = db::requireTable(after, operand.section('.', 0, 0).toStdString());
        const auto column = operand.contains('.')
                                ? std::optional(db::requireColumn(table, operand.section('.', 1).toStdString()))
                                : std::nullopt;
        db::ChangeSet changes = db::setGameReads(table, column, reads);
        all.append(changes);
        changes.swapWith(after);
        const bool exported = !(column ? after.isPreviewOnly(table, *column) : after.isPreviewOnly(table));
        json[operand.toStdString()] = exported;
        plain += operand.toStdString() + (exported ? " is exported.\n" : " is preview only.\n");
    }
    project.apply(std::move(all));
    project.flush();
    call.print(json, plain);
    return ExitStatus::Done;
}

ExitStatus runCheck(const Invocation& call) {
    const std::vector<Problem> problems = app::Analyzer().analyze(db::ProjectFile(call.projectPath()).load()).problems;
    const std::size_t errors = countErrors(problems);
    call.report(problems);
    call.print(problemsJson(problems),
               counted(errors, "error") + ", " + counted(problems.size() - errors, "warning") + "\n");
    return errors > 0 || (call.has("strict") && !problems.empty()) ? ExitStatus::Refused : ExitStatus::Done;
}

} // namespace hs::cli
