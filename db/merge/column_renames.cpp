#include "db/merge/column_renames.h"

#include "core/base/text.h"
#include "db/formula/expression.h"
#include "db/match/row_match.h"

#include <algorithm>
#include <functional>
#include <set>
#include <string_view>
#include <tuple>
#include <utility>

namespace hs::db {
namespace {

/// So many rows are enough to tell two columns apart.
constexpr std::size_t mostRowsSampled = 500;

using RowPairs = std::vector<std::pair<std::size_t, std::size_t>>;

/// The same rows in both. Where no key matches, rows are taken in their order.
RowPairs sampledRows(const Table& older, const Table& newer) {
    const RowMatches matches = matchRows(older, newer);
    RowPairs matched;
    RowPairs inOrder;
    for (std::size_t r = 0; r < older.rowCount(); r += 1 + older.rowCount() / mostRowsSampled) {
        if (matches.newerOf[r]) {
            matched.emplace_back(r, *matches.newerOf[r]);
        }
        if (r < newer.rowCount()) {
            inOrder.emplace_back(r, r);
        }
    }
    return matched.empty() ? inOrder : matched;
}

/// The share of the old column's values that the new one has. A half when neither has any.
double sharedValues(const Table& older, std::size_t from, const Table& newer, std::size_t to, const RowPairs& rows) {
    double filled = 0;
    double equal = 0;
    for (const auto& [old, now] : rows) {
        const std::string_view before = trimmed(older.cell(old, from));
        const std::string_view after = trimmed(newer.cell(now, to));
        if (!before.empty() || !after.empty()) {
            const std::optional<double> number = numberIn(nullptr, before, older.decimalMark());
            ++filled;
            equal += before == after || (number && number == numberIn(nullptr, after, newer.decimalMark())) ? 1 : 0;
        }
    }
    return filled > 0 ? equal / filled : 0.5;
}

/// The same share whichever rows have them, as after the rows were renumbered.
double sharedAnywhere(const Table& older, std::size_t from, const Table& newer, std::size_t to) {
    std::multiset<std::string_view> values;
    for (std::size_t r = 0; r < std::min(older.rowCount(), mostRowsSampled); ++r) {
        values.insert(trimmed(older.cell(r, from)));
    }
    values.erase("");
    const auto filled = static_cast<double>(values.size());
    for (std::size_t r = 0; r < std::min(newer.rowCount(), mostRowsSampled); ++r) {
        values.extract(trimmed(newer.cell(r, to)));
    }
    return filled > 0 ? 1 - static_cast<double>(values.size()) / filled : 0;
}

/// The columns of `a` that `b` lacks. Those of a side folder, such as `Hp#note`, come and go with their contents.
std::vector<std::size_t> columnsOnlyIn(const Table& a, const Table& b) {
    std::vector<std::size_t> columns;
    for (std::size_t c = 0; c < a.columns().size(); ++c) {
        const std::string& name = a.columns()[c].name;
        if (isColumnGone(a, c, b) && !name.ends_with("#note") && !name.ends_with("#formula") &&
            !name.ends_with("#value")) {
            columns.push_back(c);
        }
    }
    return columns;
}

} // namespace

bool isColumnGone(const Table& older, std::size_t column, const Table& newer) {
    const std::optional<std::size_t> now = newer.columnNamed(older.columns()[column].name);
    return !now || (older.columns()[column].field && !newer.columns()[*now].field &&
                    std::ranges::all_of(newer.rows(), [&](const Row& row) { return row.cells[*now].empty(); }));
}

std::map<std::string, std::string> renamedColumns(const Table& older, const Table& newer) {
    const std::vector<std::size_t> gone = columnsOnlyIn(older, newer);
    const std::vector<std::size_t> added = columnsOnlyIn(newer, older);
    if (gone.empty() || added.empty()) {
        return {};
    }
    const RowPairs rows = sampledRows(older, newer);
    std::vector<std::tuple<double, bool, std::size_t, std::size_t>> candidates;
    for (const std::size_t from : gone) {
        for (const std::size_t to : added) {
            const std::optional<std::size_t> field = older.columns()[from].field;
            const bool isInPlace = field == newer.columns()[to].field && (field || from == to);
            const double share = sharedValues(older, from, newer, to, rows);
            if (share > 0.5 || (isInPlace && (share == 0.5 || sharedAnywhere(older, from, newer, to) > 0.75))) {
                candidates.emplace_back(share, isInPlace, from, to);
            }
        }
    }
    std::ranges::sort(candidates, std::greater());
    std::map<std::string, std::string> renames;
    std::set<std::size_t> taken;
    for (const auto& [share, isInPlace, from, to] : candidates) {
        if (!renames.contains(older.columns()[from].name) && taken.insert(to).second) {
            renames[older.columns()[from].name] = newer.columns()[to].name;
        }
    }
    return renames;
}

Table withColumnRenamed(const Table& table, const std::string& from, const TableColumn& to) {
    const std::optional<std::size_t> source = table.columnNamed(from);
    if (!source || from == to.name) {
        return table;
    }
    TableHeader header = table.header();
    std::vector<Row> rows = table.rows();
    const TableColumn& old = table.columns()[*source];
    // A built-in column keeps its index, so its contents move instead.
    const std::size_t target =
        table.columnNamed(to.name).value_or(old.builtIn != nullptr ? header.columns.size() : *source);
    header.columns.resize(std::max(header.columns.size(), target + 1));
    // The side that renamed a column in its file may still have the old name's notes and formulas.
    const bool hasValuesThere = target != *source && header.columns[target].field.has_value();
    header.columns[*source] = {old.name, old.builtIn, old.name};
    TableColumn& column = header.columns[target];
    if (!hasValuesThere) {
        column = to;
        column.field = old.field;
        column.formula.clear();
    }
    column.formula = column.formula.empty() ? old.formula : column.formula;
    const auto follow = [&](std::string& formula) {
        if (!formula.empty()) {
            formula = withNameReplaced(
                formula, [&](const FormulaName& used) { return table.findColumn(used.text) == source; }, to.name);
        }
    };
    for (TableColumn& other : header.columns) {
        follow(other.formula);
        other.continues = other.continues == from ? to.name : other.continues;
    }
    const bool dropsSource = old.builtIn == nullptr && target != *source;
    for (Row& row : rows) {
        row.cells.resize(header.columns.size());
        if (!hasValuesThere) {
            row.cells[target] = std::exchange(row.cells[*source], {});
        }
        if (auto extra = row.extras.extract(from)) {
            row.extras.emplace(to.name, std::move(extra.mapped()));
        }
        for (auto& entry : row.extras) {
            follow(entry.second.formula);
        }
        if (dropsSource) {
            row.cells.erase(row.cells.begin() + static_cast<std::ptrdiff_t>(*source));
        }
    }
    if (dropsSource) {
        header.columns.erase(header.columns.begin() + static_cast<std::ptrdiff_t>(*source));
    }
    return table.rebuilt(std::move(header), std::move(rows));
}

} // namespace hs::db
