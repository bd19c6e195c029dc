// set, formula, constant, note, rename, remove, scale, add-waves and insert.

#include "app/analysis/analyzer.h"
#include "app/analysis/asset_files.h"
#include "app/cli/edit_session.h"
#include "app/editing/spawn_edits.h"
#include "app/editing/wave_edits.h"
#include "app/present/describe.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "db/edit/assignment.h"
#include "db/edit/edits.h"
#include "db/edit/references.h"
#include "db/edit/structure_edits.h"

namespace hs::cli {
namespace {

/// The address in `operand`, as an assignment with no value.
db::Assignment cellOperand(const QString& operand) {
    const std::optional<db::Assignment> cell = db::parseAssignment(operand.toStdString() + "=");
    if (!cell || cell->op != db::Assignment::Op::Set || !cell->value.empty()) {
        throw UsageError(inQuotes(operand.toStdString()) + " is not Table[key].Column, such as 'Monster[Bat].Hp'.");
    }
    return *cell;
}

/// Calls `edit` for each cell that the address matches, and adds the change set that it gives.
template <class Edit>
void editEachCell(EditSession& session, const QString& operand, const Edit& edit) {
    const db::Assignment cell = cellOperand(operand);
    const db::Table& table = db::requireTable(session.state(), cell.table);
    const std::size_t column = db::requireColumn(table, cell.column);
    db::ChangeSet all;
    for (const db::Row* row : db::selectRows(table, cell)) {
        all.append(edit(table, *row, column));
    }
    session.add(std::move(all));
}

double numberOption(const Invocation& call, const char* option, const Column& column, double byDefault) {
    const QString text = call.parser.value(QLatin1String(option));
    const ParsedCell cell =
        parseCell(column, (text.endsWith('%') ? text.chopped(1) : text).toStdString(), DecimalMark::Point);
    if (!cell.error.empty()) {
        throw UsageError("--" + std::string(option) + ": " + cell.error);
    }
    return toNumber(cell.value).value_or(byDefault);
}

} // namespace

ExitStatus runSet(const Invocation& call) {
    EditSession session(call);
    session.assign(call.operands());
    return session.finish();
}

ExitStatus runFormula(const Invocation& call) {
    EditSession session(call);
    const QString place = call.operands().front();
    const std::string formula =
        call.operands().back().mid(call.operands().back().startsWith('=') ? 1 : 0).trimmed().toStdString();
    if (place.contains('[')) {
        editEachCell(session, place, [&](const db::Table& table, const db::Row& row, std::size_t column) {
            if (!db::takesFormulas(table.columns()[column])) {
                throw db::Error(place.toStdString(),
                                "A formula gives a number, and this column holds none. Choose another.");
            }
            return db::setCells(
                table, {{row.id, column, formula.empty() ? row.cells[column] : "=" + formula, !formula.empty()}});
        });
    } else {
        const db::Table& table = db::requireTable(session.state(), place.section('.', 0, 0).toStdString());
        session.add(
            db::setColumnFormula(table, db::requireColumn(table, place.section('.', 1).toStdString()), formula));
    }
    return session.finish();
}

ExitStatus runConstant(const Invocation& call) {
    EditSession session(call);
    for (const QString& operand : call.operands()) {
        if (operand.indexOf('=') < 1) {
            throw UsageError(inQuotes(operand.toStdString()) + " is not NAME=VALUE, such as Growth=1.2.");
        }
        const std::string name = operand.section('=', 0, 0).trimmed().toStdString();
        const std::string value = operand.section('=', 1).toStdString();
        const db::Table& constants = session.state().table(TableId::Constant);
        const db::Row* row = db::findTarget(session.state(), {nameOf(TableId::Constant), name});
        session.add(row != nullptr ? db::setCells(constants, {{row->id, 1, value}})
                                   : db::insertRows(constants, std::nullopt,
                                                    {{{&ConstantRow::id, name}, {&ConstantRow::value, value}}}));
    }
    return session.finish();
}

ExitStatus runNote(const Invocation& call) {
    EditSession session(call);
    editEachCell(session, call.operands().front(), [&](const db::Table& table, const db::Row& row, std::size_t column) {
        return db::setNote(table, row.id, column, call.operands().back().toStdString());
    });
    return session.finish();
}

ExitStatus runRename(const Invocation& call) {
    const QString row = call.operands().front();
    if (row.indexOf('[') < 1 || !row.endsWith(']')) {
        throw UsageError(inQuotes(row.toStdString()) + " is not Table[key], such as 'Monster[Bat]'.");
    }
    EditSession session(call);
    const db::Table& table = db::requireTable(session.state(), row.section('[', 0, 0).toStdString());
    db::Row keyCells;
    for (const auto& [name, text] : table.keyCells(row.section('[', 1).chopped(1).toStdString(), table.keyCount())) {
        keyCells.cells.push_back(text);
    }
    const std::string key = table.keyOf(keyCells);
    session.add(db::renameKey(session.state(), {table.name(), key}, call.operands().back().toStdString()));
    return session.finish();
}

ExitStatus runRemove(const Invocation& call) {
    EditSession session(call);
    for (const QString& name : call.operands()) {
        session.add(app::removeAsset(session.state(), name.toStdString()));
    }
    return session.finish();
}

ExitStatus runScale(const Invocation& call) {
    const StageId stage = stageOption(call);
    if (!call.has("by")) {
        throw UsageError("--by PERCENT is missing.");
    }
    const Column time{.type = CellType::Duration, .min = 0, .max = limits::stageSec};
    const TimeRange range{numberOption(call, "from", time, 0), numberOption(call, "to", time, limits::stageSec)};
    const double percent = numberOption(call, "by", {.type = CellType::Number}, 0);
    EditSession session(call);
    const GameDataPtr data = app::Analyzer().analyze(session.state()).data;
    if (const auto reason = app::whyUnplayable(*data, stage)) {
        throw db::Error(call.projectPath().toStdString(), *reason);
    }
    session.add(app::scaleTimeRange(session.state(), *data, stage, range, percent));
    return session.finish();
}

ExitStatus runAddWaves(const Invocation& call) {
    const StageId stage = stageOption(call);
    const Column& kinds = schemaOf(TableId::Wave)[&WaveRow::kind];
    const ParsedCell kind = parseCell(kinds, call.text("kind"), DecimalMark::Point);
    if (!kind.error.empty()) {
        throw UsageError("--kind: " + kind.error);
    }
    const auto chosen = std::find(kinds.choices.begin(), kinds.choices.end(), toText(kind.value));
    EditSession session(call);
    session.add(app::addWaves(
        session.state(), stage,
        call.has("to") ? std::optional(static_cast<int>(call.integer("to", 1, limits::waveNumber))) : std::nullopt,
        chosen != kinds.choices.end() ? std::optional(static_cast<WaveKind>(chosen - kinds.choices.begin()))
                                      : std::nullopt));
    return session.finish();
}

ExitStatus runInsert(const Invocation& call) {
    const StageId stage = stageOption(call);
    if (!call.has("wave") || call.has("template") == call.has("squad") ||
        call.has(call.has("squad") ? "monster" : "at")) {
        throw UsageError("Give --wave N, and either --template NAME [--monster ID] or --squad NAME [--at TIME].");
    }
    const auto wave = static_cast<int>(call.integer("wave", 1, limits::waveNumber));
    const double sec = numberOption(call, "at", {.type = CellType::Duration, .min = 0, .max = limits::stageSec}, 0);
    EditSession session(call);
    session.add(call.has("template")
                    ? app::insertTemplate(session.state(), stage, wave, call.text("template"), call.text("monster"))
                    : app::insertSquad(session.state(), stage, wave, call.text("squad"),
                                       call.has("at") ? std::optional(sec) : std::nullopt));
    return session.finish();
}

} // namespace hs::cli
