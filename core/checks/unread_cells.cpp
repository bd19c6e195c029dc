#include "core/checks/unread_cells.h"

#include "core/base/translation.h"

#include <cstddef>
#include <map>
#include <utility>
#include <variant>

namespace hs {
namespace {

constexpr std::size_t mostListed = 3;

} // namespace

bool saysSomething(const RowCells& cells, const Column& column, const Value& value) {
    const bool isNothing = toNumber(value) == 0 && !column.isPercent();
    return !isNothing && toText(value) != toText(parseCell(column, cells.defaultOf(column), DecimalMark::Point).value);
}

void noteUnreadCells(const TableSchema& schema, const RowCells& cells, RowId row, const std::vector<Value>& values,
                     std::vector<UnreadCell>& found) {
    for (std::size_t c = 0; c < values.size(); ++c) {
        const Column& column = schema.columns[c];
        const ReadCondition* cause =
            std::holds_alternative<std::monostate>(values[c]) ? nullptr : cells.whyUnread(column);
        if (cause != nullptr && saysSomething(cells, column, values[c])) {
            found.push_back({&schema, row, &column, column.type == CellType::Flag ? "true" : toText(values[c]), cause,
                             toText(cells.valueOf(schema[cause->column]))});
        }
    }
}

Problem toWarning(const UnreadCell& cell) {
    const Column& other = (*cell.table)[cell.cause->column];
    const bool isFlag = other.type == CellType::Flag;
    std::vector<std::string> choices = isFlag ? std::vector<std::string>{"true"} : other.choices;
    std::erase_if(choices,
                  [&](const std::string& choice) { return !isFlag && !contains(cell.cause->choices, choice); });
    const std::string message =
        choices.empty()
            ? CheckText::tr("%1 is ignored, because this row has no %2. Empty the cell, or fill in %2.")
                  .arg(inQuotes(cell.text), other.name)
            : CheckText::tr("%1 is ignored, because this row's %2 is %3. Empty the cell, or set %2 to: %4.")
                  .arg(inQuotes(cell.text), other.name, isFlag ? "false" : cell.causeText, joined(choices, " / "));
    return {Severity::Warning, unreadCode, message, cell.table->name, cell.row, cell.column->name};
}

void groupUnreadCells(std::vector<Problem>& problems) {
    std::map<std::pair<std::string, std::string>, std::size_t> counts;
    for (const Problem& problem : problems) {
        if (problem.code == unreadCode) {
            ++counts[{problem.table, problem.column}];
        }
    }
    std::erase_if(counts, [](const auto& column) { return column.second <= mostListed; });
    std::vector<Problem> kept;
    for (Problem& problem : problems) {
        std::size_t* count =
            problem.code == unreadCode ? entryOf(counts, std::pair(problem.table, problem.column)) : nullptr;
        if (count != nullptr && *count == 0) {
            continue;
        }
        if (count != nullptr) {
            problem.message += " " + CheckText::tr("The column is also ignored in %n other row(s). If only your game "
                                                   "reads it, import it as your own (--map %1=).",
                                                   nullptr, std::exchange(*count, 0) - 1)
                                         .arg(problem.column);
        }
        kept.push_back(std::move(problem));
    }
    problems = std::move(kept);
}

} // namespace hs
