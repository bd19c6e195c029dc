#include "db/views/cell_solver.h"

#include <cmath>

namespace hs::db {
namespace {

/// The last run of digits in `text` as `number`, padded as it was: STG_001 and 2 give STG_002.
std::string withNumberReplaced(std::string text, const std::string& number) {
    const std::size_t end = text.find_last_of("0123456789") + 1;
    const std::size_t begin = end == 0 ? 0 : text.find_last_not_of("0123456789", end - 1) + 1;
    const bool isPadded = end - begin > number.size() && text[begin] == '0';
    return text.replace(begin, end - begin, std::string(isPadded ? end - begin - number.size() : 0, '0') + number);
}

} // namespace

const Binding* CellSolver::bindingOf(std::size_t column) const {
    return findIf(from_.result->view.columns,
                  [&](const Binding& binding) { return columnFilledBy(binding, *from_.result->schema) == column; });
}

std::optional<FormulaValue> CellSolver::valueWith(const SourceTexts& texts, std::size_t column) const {
    try {
        return reader_.valueAt(from_.row->origin, bindingOf(column)->formula, texts);
    } catch (const formula::Error&) {
        return std::nullopt;
    }
}

std::vector<CellAt> CellSolver::originsOf(std::size_t column) const {
    return bindingOf(column) != nullptr ? valueWith({}, column).value_or(FormulaValue()).origins
                                        : std::vector<CellAt>();
}

std::optional<CellAt> CellSolver::handleOf(std::size_t column) const {
    std::vector<CellAt> cells = originsOf(column);
    // In `start + length`, the start belongs to the column that is made from it alone.
    const bool isShared = cells.size() > 1;
    for (std::size_t other = 0; isShared && other < from_.row->cells.size(); ++other) {
        if (const std::vector<CellAt> alone = originsOf(other); alone.size() == 1) {
            std::erase(cells, alone.front());
        }
    }
    // In `before(length) + interval`, so does the one cell, since the other column is that very cell.
    for (std::size_t other = 0; cells.size() == 1 && other < from_.row->cells.size(); ++other) {
        const std::optional<FormulaValue> value = bindingOf(other) != nullptr ? valueWith({}, other) : std::nullopt;
        if (value && value->isVerbatim && value->origins == cells &&
            from_.result->schema->columns[column].isNumeric() && !valueWith({}, column).value_or(*value).isVerbatim) {
            cells.clear();
        }
    }
    return cells.size() == 1 ? std::optional(cells.front()) : std::nullopt;
}

bool CellSolver::gives(const SourceTexts& texts, std::size_t column, const std::string& wanted) const {
    const Column& declared = from_.result->schema->columns[column];
    const std::optional<FormulaValue> value = valueWith(texts, column);
    try {
        const std::string text = value ? viewedText(*value, declared) : "";
        const std::optional<double> got = numberIn(&declared, text, DecimalMark::Point);
        const std::optional<double> number = numberIn(&declared, wanted, DecimalMark::Point);
        return value &&
               (text == trimmed(wanted) || (got && number && !text.empty() && !trimmed(wanted).empty() &&
                                            std::abs(*got - *number) <= 1e-6 * std::max(1.0, std::abs(*number))));
    } catch (const formula::Error&) {
        return false;
    }
}

/// The likeliest first.
std::vector<std::string> CellSolver::candidatesFor(const CellAt& handle, std::size_t column,
                                                   const std::string& wanted) const {
    const Column& declared = from_.result->schema->columns[column];
    const DecimalMark mark = handle.row.table->decimalMark();
    const std::string& old = texts_.contains(handle) ? texts_.at(handle) : handle.text();
    const double target = numberIn(&declared, wanted, DecimalMark::Point).value_or(std::nan(""));
    const bool isNumber = !trimmed(wanted).empty() && !std::isnan(target);
    const FormulaValue source = FormulaValue::ofText(old, mark);
    const auto spelled = [&](double number) { return numberText(nullptr, number, mark); };

    std::vector<std::string> candidates;
    if (const std::string word = lowercase(source.text); isNumber && (word == "true" || word == "false")) {
        candidates = {"true", "false"};
    }
    if (isNumber && source.kind != FormulaValue::Kind::Text) {
        // Two points give the line. They lie above the present value, where a floor such as max(x, 1) is passed.
        const auto resultAt = [&](double x) {
            SourceTexts texts = texts_;
            texts[handle] = spelled(x);
            const std::optional<FormulaValue> value = valueWith(texts, column);
            return value && value->kind == FormulaValue::Kind::Number ? value->number : std::nan("");
        };
        for (const bool isReciprocal : {false, true}) {
            // An interval is often 1 / rate, which is a line too when it is turned over.
            const auto turned = [&](double y) { return isReciprocal ? 1 / y : y; };
            const double x = std::max(source.number, 0.0) + 1;
            const double y = turned(resultAt(x));
            const double solution = x + (turned(target) - y) / (turned(resultAt(2 * x)) - y) * x;
            // The fewest digits that do, since a game's field may be an integer.
            for (int decimals = 0; std::isfinite(solution) && std::abs(solution) < 1e12 && decimals <= 9; ++decimals) {
                candidates.push_back(inTableSpelling({.type = CellType::Number}, rounded(solution, decimals), mark));
            }
        }
    }
    if (const std::optional<FormulaValue> now = valueWith(texts_, column); now && !now->isVerbatim) {
        // An item of a list in the cell, or the number in its text.
        for (std::size_t at = 0; !now->text.empty() && (at = old.find(now->text, at)) != std::string::npos; ++at) {
            candidates.push_back(std::string(old).replace(at, now->text.size(), wanted));
        }
        candidates.push_back(withNumberReplaced(old, wanted));
    }
    candidates.push_back(wanted);
    return distinct(candidates);
}

bool CellSolver::solve(std::size_t column, const std::string& wanted) {
    if (!texts_.empty() && gives(texts_, column, wanted)) {
        return true;
    }
    const std::optional<CellAt> handle = handleOf(column);
    solved_[column] = wanted;
    for (const std::string& text : handle ? candidatesFor(*handle, column, wanted) : std::vector<std::string>()) {
        SourceTexts texts = texts_;
        texts[*handle] = text;
        if (std::ranges::all_of(solved_, [&](const auto& goal) { return gives(texts, goal.first, goal.second); })) {
            texts_ = std::move(texts);
            return true;
        }
    }
    return false;
}

} // namespace hs::db
