// show, game-reads and check.

#include "app/cli/edit_session.h"
#include "app/cli/invocation.h"
#include "app/cli/lab_session.h"
#include "app/exchange/files/preview_references.h"
#include "app/exchange/link/current_state.h"
#include "app/lab/targets.h"
#include "core/balance/dodge.h"
#include "db/edit/assignment.h"
#include "db/edit/edits.h"
#include "db/formats/table_file.h"
#include "db/formula/calculator.h"
#include "db/project.h"

#include <algorithm>
#include <ostream>

namespace hs::cli {

ExitStatus runShow(const Invocation& call) {
    const app::CurrentState current = app::loadCurrent(call.projectPath());
    const db::Table& table = db::requireTable(current.state, call.operands().front().toStdString());
    call.report(current.warnings());
    std::vector<std::size_t> columns = table.columnOrder();
    std::erase_if(columns, [&](std::size_t column) { return !table.isPresent(column); });

    std::vector<std::vector<std::string>> grid(1);
    for (const std::size_t column : columns) {
        grid.front().push_back(table.columns()[column].name);
    }
    const bool showsEntries = call.has("formulas");
    for (std::size_t r = 0; !call.has("json") && r < table.rowCount(); ++r) {
        const db::Row& row = table.rows()[r];
        std::ranges::transform(columns, std::back_inserter(grid.emplace_back()), [&](std::size_t c) {
            const std::string& note = row.extra(table.columns()[c].name).note;
            return !showsEntries ? row.cells[c]
                                 : (table.formulaAt(row, c).empty() ? row.cells[c] : "=" + table.formulaAt(row, c)) +
                                       (note.empty() ? "" : " (" + note + ")");
        });
    }
    Json json = call.has("json") ? app::tableJson(table, false) : Json();
    for (std::size_t r = 0; showsEntries && r < json.size(); ++r) {
        for (const std::size_t c : columns) {
            const std::string& name = table.columns()[c].name;
            for (const auto& [suffix, text] : {std::pair("#formula", table.formulaAt(table.rows()[r], c)),
                                               {"#note", table.rows()[r].extra(name).note}}) {
                if (!text.empty()) {
                    json[r][name + suffix] = text;
                }
            }
        }
    }
    call.print(json, formatGrid(grid));
    return ExitStatus::Done;
}

ExitStatus runGameReads(const Invocation& call) {
    db::Project project(call.projectPath());
    catchUp(call, project);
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
    if (call.has("named")) {
        const db::ChangeSet changes = app::exportNamedTables(after);
        all.append(changes);
        const db::ProjectState wider = db::withChanges(after, changes);
        for (const db::Table* table : after.tableOrder()) {
            if (after.isPreviewOnly(*table) && !wider.isPreviewOnly(wider.tables().at(table->name()))) {
                json[table->name()] = true;
                plain += table->name() + " is exported.\n";
            }
        }
        plain += plain.empty() ? "No exported row names a row that is preview only.\n" : "";
    } else if (call.operands().isEmpty()) {
        throw UsageError("Name a table or a column, or give --named.");
    }
    project.apply(std::move(all));
    project.flush();
    syncIfLinked(call, project);
    call.print(json, plain);
    return ExitStatus::Done;
}

ExitStatus runCheck(const Invocation& call) {
    const app::CurrentState current = app::loadCurrent(call.projectPath());
    const db::ProjectState& state = current.state;
    auto [data, problems] = app::Analyzer().review(state);
    const std::vector<Problem> noEscapes = dodgeProblems(*data, checkDodges(data, dodgeCases(*data)));
    problems.insert(problems.end(), noEscapes.begin(), noEscapes.end());
    const lab::TargetScope scope{.playsBots = call.has("strict") || call.has("targets")};
    const lab::TargetCheck targets =
        withLab(call, [&](lab::Lab& session) { return lab::checkTargets(session, state, scope); });
    problems.insert(problems.end(), targets.problems.begin(), targets.problems.end());
    db::locateProblems(state, problems);
    problems.insert(problems.begin(), current.stale.begin(), current.stale.end());
    const std::size_t errors = countErrors(problems);
    call.report(problems);
    Json json = problemsJson(problems);
    json["targets"] = targets.json;
    json["unplayedTargets"] = targets.unplayed;
    std::string text = targets.json.empty()  ? ""
                       : call.has("targets") ? findingsText(targets.findings) + "\n"
                                             : targets.findings.headline + "\n";
    if (targets.unplayed > 0) {
        text += "Not measured: " + CliText::tr("%n target(s)", nullptr, targets.unplayed) +
                " that bots must play. Add --targets.\n";
    }
    call.print(json, text + CliText::tr("%n error(s)", nullptr, errors) + ", " +
                         CliText::tr("%n warning(s)", nullptr, problems.size() - errors) + "\n");
    return errors > 0 || (call.has("strict") && !problems.empty()) ? ExitStatus::Refused : ExitStatus::Done;
}

} // namespace hs::cli
