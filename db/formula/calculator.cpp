#include "db/formula/calculator.h"

#include "db/base/files.h"
#include "db/base/names.h"
#include "db/formula/expression.h"
#include "db/match/row_match.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace hs::db {
namespace {

class Calculator {
public:
    struct Cell {
        const Table* table = nullptr;
        std::size_t row = 0;
        std::size_t column = 0;

        const TableColumn& declared() const { return table->columns()[column]; }
        const Row& inRow() const { return table->rows()[row]; }
        const std::string& text() const { return inRow().cells[column]; }
        const std::string& formula() const { return table->formulaAt(inRow(), column); }
        std::string address() const { return table->name() + "[" + table->keyOf(inRow()) + "]." + declared().name; }
        auto operator<=>(const Cell&) const = default;
    };

    struct Result {
        /// The cell's new text, if it needs one.
        std::optional<std::string> text{};
        std::string error{};
        bool inCycle = false;
    };

    explicit Calculator(const ProjectState& state) : state_(state), constants_(state.table(TableId::Constant)) {
        for (std::size_t r = 0; r < constants_.rowCount(); ++r) {
            constantRows_[foldedName(composed(constants_.cell(r, 0)))].push_back(r);
        }
    }

    /// In the rows' order, which keeps a chain of prev from going deep.
    template <class Visit>
    void forEachFormula(const Visit& visit) {
        for (const auto& [name, table] : state_.tables()) {
            const bool inColumns =
                std::ranges::any_of(table.columns(), [](const TableColumn& c) { return !c.formula.empty(); });
            for (std::size_t r = 0; r < table.rowCount(); ++r) {
                for (std::size_t c = 0; (inColumns || !table.rows()[r].extras.empty()) && c < table.columns().size();
                     ++c) {
                    if (const Cell cell{&table, r, c}; !cell.formula().empty()) {
                        visit(cell, resultOf(cell));
                    }
                }
            }
        }
    }

private:
    /// A row's place among those of its owner: a spawn rule's among its stage's.
    struct Place {
        std::optional<std::size_t> before;
        std::size_t number = 0;
    };

    const Place& placeOf(const Cell& cell) {
        std::vector<Place>& places = places_[cell.table];
        std::map<std::string, Place> last;
        const bool hasOwners =
            cell.table->schema() != nullptr && (!cell.table->schema()->keyIsUnique || cell.table->keyCount() > 1);
        for (std::size_t r = places.size(); r < cell.table->rowCount(); ++r) {
            Place& place = last[hasOwners ? cell.table->ownerOf(cell.table->rows()[r]) : ""];
            ++place.number;
            places.push_back(place);
            place.before = r;
        }
        return places[cell.row];
    }

    const Result& resultOf(const Cell& cell) {
        constexpr std::size_t deepest = 200;
        const auto [entry, isNew] = results_.try_emplace(cell);
        Result& result = entry->second;
        if (!isNew) {
            markCycle(std::find(path_.begin(), path_.end(), cell));
            return result;
        }
        path_.push_back(cell);
        try {
            if (path_.size() > deepest) {
                throw Error("", FileText::tr("More than 200 formulas lead to this one. Shorten the chain."));
            }
            result.text = calculate(cell);
        } catch (const Error& error) {
            result.error = result.inCycle ? result.error : error.what();
        }
        path_.pop_back();
        return result;
    }

    void markCycle(std::vector<Cell>::const_iterator first) {
        std::string route;
        for (auto cell = first; cell != path_.end(); ++cell) {
            route += cell->address() + " → ";
        }
        for (auto cell = first; cell != path_.end(); ++cell) {
            results_[*cell] = {{},
                               FileText::tr("The formula is part of a cycle: %1. Give one of these cells a number.")
                                   .arg(route + first->address()),
                               true};
        }
    }

    /// The cell that a name means, or nothing for prev in a first row.
    std::optional<Cell> lookUp(const Cell& from, const FormulaName& name) {
        const auto [known, isNew] = columns_.try_emplace({from.table, name.text});
        if (isNew) {
            known->second = from.table->findColumn(name.text);
        }
        if (const std::optional<std::size_t> column = known->second) {
            const std::optional<std::size_t> row = name.ofRowBefore ? placeOf(from).before : from.row;
            return row ? std::optional(Cell{from.table, *row, *column}) : std::nullopt;
        }
        if (const auto rows = listAt(constantRows_, foldedName(composed(name.text)));
            !rows.empty() && !name.ofRowBefore) {
            if (rows.size() > 1) {
                throw Error("",
                            FileText::tr("The formula uses %1, which could be several constants. Rename one of them.")
                                .arg(inQuotes(name.text)));
            }
            return Cell{&constants_, rows.front(), 1};
        }
        std::vector<std::string> names = from.table->columnNames();
        for (const Row& row : constants_.rows()) {
            names.push_back(row.cells.front());
        }
        throw Error(
            "",
            FileText::tr(
                "The formula uses %1, which is neither a column of %2 nor a constant. Correct it, or add the constant.")
                    .arg(inQuotes(name.text), from.table->name()) +
                suggestion(name.text, names));
    }

    /// NaN for an empty cell that stands for no number, and infinity for `none`.
    double valueOf(const Cell& cell) {
        const Result* result = cell.formula().empty() ? nullptr : &resultOf(cell);
        if (result != nullptr && !result->error.empty()) {
            throw Error("",
                        FileText::tr("The formula uses %1, which has an error. Fix that first.").arg(cell.address()));
        }
        const std::string& text = result != nullptr && result->text ? *result->text : cell.text();
        if (isNone(cell.declared().builtIn, text)) {
            return std::numeric_limits<double>::infinity();
        }
        const std::optional<double> number = numberIn(cell.declared().builtIn, text, cell.table->decimalMark());
        if (!number && !trimmed(text).empty()) {
            throw Error("", FileText::tr("The formula uses %1, and %2 there is not a number. Correct one of the two.")
                                .arg(cell.address(), inQuotes(text)));
        }
        return number.value_or(cell.declared().builtIn != nullptr ? std::nan("") : 0);
    }

    /// The new text of a cell whose formula gave no number because the cell at `unlimited` is `none`.
    static std::optional<std::string> withNoLimit(const Cell& cell, double value, const std::string& unlimited) {
        const Column* column = cell.declared().builtIn;
        if (std::isnan(value) || value < 0 || !isNone(column, noneText)) {
            throw Error("", FileText::tr("The formula uses %1, which is none, and so gives no number. Bound it with "
                                         "min(), or give that cell a number.")
                                .arg(unlimited));
        }
        return isNone(column, cell.text()) ? std::nullopt : std::optional<std::string>(noneText);
    }

    std::optional<std::string> calculate(const Cell& cell) {
        Expression& expression = expressions_.try_emplace(cell.formula(), cell.formula()).first->second;
        std::vector<double> values;
        std::string missing;
        std::string unlimited;
        bool isFirstRow = false;
        for (const FormulaName& name : expression.names()) {
            if (!name.ofRowBefore && lowercase(name.text) == "row" && !cell.table->findColumn("row")) {
                values.push_back(static_cast<double>(placeOf(cell).number));
                continue;
            }
            const std::optional<Cell> used = lookUp(cell, name);
            values.push_back(used ? valueOf(*used) : std::nan(""));
            isFirstRow = isFirstRow || !used;
            missing = used && std::isnan(values.back()) ? used->address() : missing;
            unlimited = used && std::isinf(values.back()) ? used->address() : unlimited;
        }
        const double value = expression.evaluate(values);
        if (std::isnan(value) && isFirstRow && cell.inRow().extra(cell.declared().name).formula.empty()) {
            return std::nullopt; // A column's series starts from what its first row holds.
        }
        if (!std::isfinite(value) && !unlimited.empty() && missing.empty() && !isFirstRow) {
            return withNoLimit(cell, value, unlimited);
        }
        if (!std::isfinite(value) || std::abs(value) > 1e12) {
            throw Error("",
                        isFirstRow
                            ? FileText::tr("The formula uses prev, and this is the first row. Give the cell a number.")
                        : !missing.empty()
                            ? FileText::tr("The formula uses %1, which is empty. Give that cell a number.").arg(missing)
                            : FileText::tr("The formula has no usable result: it divides by 0, takes the root of a "
                                           "negative number, or grows too large. Check the cells that it uses."));
        }
        const Column* column = cell.declared().builtIn;
        const DecimalMark mark = cell.table->decimalMark();
        std::string text = numberText(column, value, mark);
        const bool isSame =
            !trimmed(cell.text()).empty() && numberIn(column, text, mark) == numberIn(column, cell.text(), mark);
        return isSame ? std::nullopt : std::optional(std::move(text));
    }

    const ProjectState& state_;
    const Table& constants_;
    std::map<std::string, std::vector<std::size_t>> constantRows_;
    std::map<std::string, Expression> expressions_;
    std::map<std::pair<const Table*, std::string>, std::optional<std::size_t>> columns_;
    std::map<const Table*, std::vector<Place>> places_;
    std::map<Cell, Result> results_;
    /// The cells being worked out, each waiting for the next.
    std::vector<Cell> path_;
};

/// The change to the cell's row. Cells come row by row, so it is the last change or a new one.
Row& changedRowOf(ChangeSet& set, const Calculator::Cell& cell) {
    const auto* last = set.changes.empty() ? nullptr : &std::get<SwapRow>(set.changes.back());
    if (last == nullptr || last->id != cell.inRow().id || last->table != cell.table->name()) {
        set.changes.emplace_back(SwapRow{cell.table->name(), cell.inRow().id, cell.inRow()});
    }
    return *std::get<SwapRow>(set.changes.back()).row;
}

} // namespace

ChangeSet recalculate(const ProjectState& state) {
    ChangeSet set{FileText::tr("Recalculate")};
    Calculator(state).forEachFormula([&](const Calculator::Cell& cell, const Calculator::Result& result) {
        if (result.text && result.error.empty()) {
            changedRowOf(set, cell).cells[cell.column] = *result.text;
        }
    });
    return set;
}

std::vector<Problem> formulaErrors(const ProjectState& state) {
    std::vector<Problem> problems;
    Calculator(state).forEachFormula([&](const Calculator::Cell& cell, const Calculator::Result& result) {
        if (!result.error.empty()) {
            problems.push_back({Severity::Error, result.inCycle ? "formula-cycle" : "formula", result.error,
                                cell.table->name(), cell.inRow().id, cell.declared().name});
        }
    });
    return problems;
}

std::vector<std::string> fixCellsTypedOver(const ProjectState& before, ProjectState& after) {
    ChangeSet set;
    std::vector<std::string> addresses;
    std::map<const Table*, RowMatches> matches;
    Calculator(after).forEachFormula([&](const Calculator::Cell& cell, const Calculator::Result& result) {
        if (!result.text || trimmed(cell.text()).empty()) {
            return;
        }
        if (const Table* old = before.findTable(cell.table->name())) {
            if (!matches.contains(old)) {
                matches[old] = matchRows(*old, *cell.table);
            }
            const std::optional<std::size_t> row = matches[old].olderOf[cell.row];
            const std::optional<std::size_t> column = old->columnNamed(cell.declared().name);
            if (row && column &&
                old->keyPart(old->rows()[*row], *column) == cell.table->keyPart(cell.inRow(), cell.column)) {
                return;
            }
        }
        changedRowOf(set, cell).extras[cell.declared().name].fixed = true;
        addresses.push_back(cell.address());
    });
    set.swapWith(after);
    return addresses;
}

ProjectState withChanges(ProjectState state, ChangeSet changes) {
    changes.swapWith(state);
    recalculate(state).swapWith(state);
    return state;
}

} // namespace hs::db
