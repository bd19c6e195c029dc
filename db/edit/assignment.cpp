#include "db/edit/assignment.h"

#include "core/model/rows/settings.h"
#include "db/base/files.h"
#include "db/edit/bulk_edits.h"
#include "db/model/namesakes.h"

#include <algorithm>
#include <iterator>

namespace hs::db {
namespace {

std::vector<const Row*> rowsWithKey(const Table& table, std::string_view key, bool& hasWildcard) {
    // The parts go into a row of their own, to get the same canonical spelling as the table's keys.
    const std::vector<std::string> parts =
        table.keyCount() > 1 ? splitList(key, ",") : std::vector{std::string(trimmed(key))};
    hasWildcard = contains(parts, "*");
    const bool wantsAll = parts == std::vector<std::string>{"*"};
    Row wanted{.cells = std::vector<std::string>(table.columns().size(), "*")};
    for (std::size_t i = 0; i < std::min(parts.size(), table.keyCount()); ++i) {
        wanted.cells[table.keyColumns()[i]] = parts[i];
    }
    std::vector<const Row*> found;
    for (const Row& row : table.rows()) {
        const bool matches = (wantsAll || parts.size() == table.keyCount()) &&
                             std::ranges::all_of(table.keyColumns(), [&](std::size_t c) {
                                 return wanted.cells[c] == "*" || table.keyPart(wanted, c) == table.keyPart(row, c);
                             });
        if (matches) {
            found.push_back(&row);
        }
    }
    return found;
}

/// `declared` is the column by which the cell is read.
std::string newText(const Assignment& assignment, const Column* declared, std::string_view old,
                    const std::string& formula, DecimalMark mark) {
    if (assignment.op == Assignment::Op::Set) {
        return assignment.value;
    }
    const bool adds = assignment.op == Assignment::Op::Add;
    const auto operand = operandIn(declared, assignment.value, adds);
    if (!operand) {
        throw Error(assignment.address(),
                    EditText::tr("%1 is not a number, or is too large. Write one such as 5 or 1.2.")
                        .arg(inQuotes(assignment.value)));
    }
    const auto entry = adjusted({adds ? '+' : '*', *operand}, declared, old, formula, mark);
    if (!entry) {
        throw Error(assignment.address(),
                    EditText::tr("The cell holds %1, which is not a number to calculate with. Give it a value with =.")
                        .arg(inQuotes(old)));
    }
    return *entry;
}

} // namespace

std::vector<const Row*> selectRows(const Table& table, const Assignment& assignment) {
    const std::string& key = assignment.key;
    bool hasWildcard = false;
    std::vector<const Row*> rows = rowsWithKey(table, key, hasWildcard);
    if (rows.size() > 1 && !hasWildcard) {
        throw Error(assignment.address(),
                    EditText::tr("%1 have this key. Write [%2#1] to [%2#%3] for one of them, or [%2#*] for all.")
                        .arg(EditText::tr("%n row(s)", nullptr, rows.size()), key, rows.size()));
    }
    if (const std::size_t hash = key.rfind('#'); rows.empty() && hash != std::string::npos) {
        const std::string_view which = trimmed(std::string_view(key).substr(hash + 1));
        std::map<std::string, int> seen;
        const std::vector<const Row*> all = rowsWithKey(table, key.substr(0, hash), hasWildcard);
        std::ranges::copy_if(all, std::back_inserter(rows), [&](const Row* row) {
            return std::to_string(++seen[table.keyOf(*row)]) == which || which == "*";
        });
        if (rows.empty() && !all.empty()) {
            throw Error(assignment.address(),
                        EditText::tr("There are %1 with this key. After #, write a number from 1 to that, or *.")
                            .arg(EditText::tr("%n row(s)", nullptr, all.size())));
        }
    }
    if (rows.empty()) {
        const auto keyNames = transformed(table.keyColumns(), [&](std::size_t c) { return table.columns()[c].name; });
        const auto keys = transformed(table.rows(), [&](const Row& row) { return table.keyOf(row); });
        throw Error(
            assignment.address(),
            EditText::tr("No row has this key. The key of %1 is [%2].").arg(table.name(), joined(keyNames, ",")) +
                suggestion(key, keys) +
                (table.name() == TableId::Monster
                     ? " " + EditText::tr("A monster that plays as a stand-in needs a row first: add it under My game, "
                                          "or import a Monster.csv.")
                     : ""));
    }
    return rows;
}

std::optional<Assignment> parseAssignment(std::string_view text) {
    const std::size_t open = text.find('[');
    const std::size_t close = text.find("].", open);
    const std::size_t equals = text.find('=', close);
    if (open == 0 || equals == std::string_view::npos) {
        return std::nullopt;
    }
    Assignment assignment{std::string(trimmed(text.substr(0, open))),
                          std::string(text.substr(open + 1, close - open - 1)),
                          {},
                          Assignment::Op::Set,
                          std::string(text.substr(equals + 1))};
    std::string_view column = text.substr(close + 2, equals - close - 2);
    if (column.ends_with('*') || column.ends_with('+')) {
        assignment.op = column.ends_with('*') ? Assignment::Op::Multiply : Assignment::Op::Add;
        column.remove_suffix(1);
    } else if (column.ends_with('-') || column.ends_with('/')) {
        return std::nullopt; // Names match without punctuation, so -= would otherwise be read as =.
    }
    assignment.column = trimmed(column);
    return assignment.column.empty() ? std::nullopt : std::optional(assignment);
}

const Table& requireTable(const ProjectState& state, const std::string& name) {
    if (const Table* table = state.findTable(name)) {
        // A script goes on reaching the designer's table, until ours of that name is used.
        return table->isInUse() || !table->rows().empty() ? *table : *findOwnFirst(state, name);
    }
    const std::vector<std::string> names = transformed(state.tableOrder(), &Table::name);
    throw Error(name, EditText::tr("There is no such table.") + suggestion(name, names) + " " +
                          EditText::tr("The tables are: %1.").arg(joined(names)));
}

std::size_t requireColumn(const Table& table, const std::string& name) {
    if (const auto column = findOwnFirst(table, name)) {
        return *column;
    }
    const std::vector<std::string> names = table.columnNames();
    throw Error(table.name() + "." + name, EditText::tr("There is no such column.") + suggestion(name, names) + " " +
                                               EditText::tr("The columns are: %1.").arg(joined(names)));
}

ChangeSet assign(const ProjectState& state, const Assignment& assignment) {
    const Table& table = requireTable(state, assignment.table);
    const std::size_t column = requireColumn(table, assignment.column);
    // Every setting has a value, with or without a row.
    if (&table == &state.table(TableId::Setting) && column == table.columnOf(&SettingRow::value)) {
        if (const Column* setting = settingsSchema().findColumn(assignment.key)) {
            const Row* row = findSettingRow(table, *setting);
            return setSetting(
                table, *setting,
                newText(assignment, setting, row != nullptr ? row->cells[column] : "", "", table.decimalMark()));
        }
    }
    std::vector<CellEdit> edits;
    for (const Row* row : selectRows(table, assignment)) {
        edits.push_back({row->id, column,
                         newText(assignment, table.columns()[column].declared(), row->cells[column],
                                 table.formulaAt(*row, column), table.decimalMark()),
                         assignment.op != Assignment::Op::Set});
    }
    return setCells(table, edits);
}

} // namespace hs::db
