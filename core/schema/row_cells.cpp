#include "core/schema/row_cells.h"

#include "core/base/translation.h"

#include <algorithm>
#include <iterator>
#include <variant>
#include <vector>

namespace hs {

std::string RowCells::defaultOf(const Column& column) const {
    if (!column.presetBy) {
        return column.emptyMeans.empty() ? column.defaultText : "";
    }
    const std::string* preset = entryOf(column.presets, toText(valueOf(schema_[*column.presetBy])));
    return preset != nullptr ? *preset : "";
}

Value RowCells::valueOf(const Column& column) const {
    const std::string_view text = textOf_(column);
    return trimmed(text).empty() ? parseCell(column, defaultOf(column), DecimalMark::Point).value
                                 : effectiveValue(column, text, mark_);
}

bool RowCells::isMet(const ReadCondition& condition) const {
    const Column& other = schema_[condition.column];
    const Value value = valueOf(other);
    if (!condition.choices.empty()) {
        return contains(condition.choices, toText(value));
    }
    return std::holds_alternative<std::monostate>(value) ? !trimmed(textOf_(other)).empty() : toNumber(value) != 0;
}

bool RowCells::holds(const ReadCondition& condition) const {
    return isMet(condition) && isRead(schema_[condition.column]);
}

const ReadCondition* RowCells::whyUnread(const Column& column) const {
    if (isRead(column)) {
        return nullptr;
    }
    const auto fails = [&](const ReadCondition& each) { return !holds(each); };
    const auto& nearest = *std::ranges::min_element(column.readWhen, {}, [&](const auto& conditions) {
        return std::pair(std::ranges::count_if(conditions, fails), -std::ssize(conditions));
    });
    const ReadCondition* failing = findIf(nearest, fails);
    const ReadCondition* deeper = whyUnread(schema_[failing->column]);
    return deeper != nullptr ? deeper : failing;
}

bool RowCells::isRead(const Column& column) const {
    return column.readWhen.empty() || std::ranges::any_of(column.readWhen, [&](const auto& conditions) {
               return std::ranges::all_of(conditions, [&](const ReadCondition& each) { return holds(each); });
           });
}

RowCells cellsOf(const TableSchema& schema, const TableText& text, std::size_t row) {
    const auto textOf = [&schema, &text, row](const Column& column) {
        return text.cell(row, static_cast<std::size_t>(&column - schema.columns.data()));
    };
    return {schema, textOf, text.decimalMark()};
}

std::string describeReadWhen(const TableSchema& schema, const Column& column) {
    const auto describe = [&](const ReadCondition& condition) -> std::string {
        const Column& other = schema[condition.column];
        std::vector<std::string> rest = other.choices;
        std::erase_if(rest, [&](const std::string& choice) { return contains(condition.choices, choice); });
        std::vector<std::string> listed = other.choices;
        std::erase_if(listed, [&](const std::string& choice) { return contains(rest, choice); });
        if (listed.empty()) {
            return Help::tr("with %1").arg(other.name);
        }
        return rest.empty()                      ? std::string()
               : rest.size() + 2 < listed.size() ? std::string(Help::tr("any %1 but %2").arg(other.name, joined(rest)))
                                                 : other.name + " " + joined(listed);
    };
    return joined(transformed(column.readWhen,
                              [&](const auto& conditions) { return joined(transformed(conditions, describe), " + "); }),
                  "; ");
}

std::string describePresets(const TableSchema& schema, const Column& column) {
    std::vector<std::pair<std::string, std::vector<std::string>>> choicesByText;
    for (const std::string& choice : column.presetBy ? schema[*column.presetBy].choices : std::vector<std::string>()) {
        if (const std::string* text = entryOf(column.presets, choice)) {
            auto* same = findIf(choicesByText, [&](const auto& entry) { return entry.first == *text; });
            (same != nullptr ? *same : choicesByText.emplace_back(*text, 0)).second.push_back(choice);
        }
    }
    return joined(
        transformed(choicesByText, [](const auto& entry) { return joined(entry.second) + ": " + entry.first; }), "; ");
}

} // namespace hs
