#include "app/present/table_json.h"

#include "core/base/text.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace hs::app {
namespace {

using Json = nlohmann::ordered_json;

Json cellJson(const Column* builtIn, const std::string& text, DecimalMark mark, bool withDefaults) {
    if (builtIn == nullptr) {
        return text;
    }
    if (isNone(builtIn, text)) {
        return noneText;
    }
    const Value value = withDefaults ? effectiveValue(*builtIn, text, mark) : parseCell(*builtIn, text, mark).value;
    if (const auto number = toNumber(value)) {
        return builtIn->type == CellType::Flag ? Json(*number != 0) : numberJson(*number);
    }
    if (std::holds_alternative<std::string>(value)) {
        return toText(value);
    }
    return trimmed(text).empty() ? Json() : Json(text);
}

} // namespace

Json numberJson(double value) {
    return value == std::floor(value) && std::abs(value) < 1e15 ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

Json tableJson(const db::Table& table, bool withDefaults) {
    std::vector<std::size_t> columns = table.columnOrder();
    std::erase_if(columns, [&](std::size_t column) { return !table.isPresent(column); });
    Json rows = Json::array();
    for (const db::Row& row : table.rows()) {
        rows.push_back(Json::object());
        for (const std::size_t c : columns) {
            rows.back()[table.columns()[c].name] =
                cellJson(table.columns()[c].builtIn, row.cells[c], table.decimalMark(), withDefaults);
        }
    }
    return rows;
}

} // namespace hs::app
