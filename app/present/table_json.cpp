#include "app/present/table_json.h"

#include "core/schema/row_cells.h"
#include "db/model/namesakes.h"

#include <cmath>
#include <cstdint>
#include <string_view>
#include <variant>

namespace hs::app {
namespace {

Json cellJson(const Column* declared, const std::string& text, DecimalMark mark, bool withDefaults) {
    if (declared == nullptr) {
        return text;
    }
    if (isNone(declared, text)) {
        return noneText;
    }
    const Value value = withDefaults ? effectiveValue(*declared, text, mark) : parseCell(*declared, text, mark).value;
    if (const auto* whole = std::get_if<std::int64_t>(&value)) {
        return declared->type == CellType::Flag ? Json(*whole != 0) : Json(*whole);
    }
    if (const auto number = toNumber(value)) {
        return numberJson(*number);
    }
    if (std::holds_alternative<std::string>(value)) {
        return toText(value);
    }
    return trimmed(text).empty() ? Json() : Json(text);
}

/// For a list of the designer's own. Ours are text, as they were released.
Json listJson(const Column& list, const std::string& text, DecimalMark mark, bool withDefaults) {
    const bool isEmpty = trimmed(text).empty();
    if (isEmpty && !withDefaults) {
        return {};
    }
    mark = isEmpty ? DecimalMark::Point : mark;
    const Column item = itemOf(list);
    Json items = Json::array();
    for (const std::string_view each : itemsOf(list, isEmpty ? list.defaultText : text, mark)) {
        items.push_back(cellJson(&item, std::string(each), mark, false));
    }
    return items;
}

} // namespace

Json orNull(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

Json problemsJson(const std::vector<Problem>& problems) {
    const auto ifKnown = [](std::size_t number) { return number > 0 ? Json(number) : Json(); };
    Json list = Json::array();
    for (const Problem& p : problems) {
        list.push_back({{"severity", p.isError() ? "error" : "warning"},
                        {"code", p.code},
                        {"table", p.table},
                        {"row", ifKnown(p.rowNumber)},
                        {"column", p.column},
                        {"message", p.message},
                        {"file", p.file},
                        {"line", ifKnown(p.line)}});
    }
    return {
        {"errors", countErrors(problems)}, {"warnings", problems.size() - countErrors(problems)}, {"problems", list}};
}

Json numberJson(double value) {
    return value == std::floor(value) && std::abs(value) < 1e15 ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

Json tableJson(const db::Table& table, bool isForGame) {
    std::vector<std::size_t> columns = presentColumns(table);
    std::erase_if(columns, [&](std::size_t c) { return isForGame && table.columns()[c].designerOnly; });
    const auto names =
        transformed(table.columns(), [&](const auto& column) { return db::exportedName(table, column); });
    Json rows = Json::array();
    for (const db::Row& row : table.rows()) {
        rows.push_back(Json::object());
        for (const std::size_t c : columns) {
            const db::TableColumn& column = table.columns()[c];
            // Scripts have had text from `show` for a column that only its file gives a type.
            const Column* declared = isForGame || column.builtIn != nullptr ? column.declared() : column.type.column();
            if (isForGame && column.builtIn != nullptr && declared->presetBy && trimmed(row.cells[c]).empty()) {
                rows.back()[names[c]] =
                    cellJson(declared, table.cellsOf(row).defaultOf(*declared), DecimalMark::Point, false);
                continue;
            }
            rows.back()[names[c]] = column.builtIn == nullptr && declared != nullptr && declared->type == CellType::List
                                        ? listJson(*declared, row.cells[c], table.decimalMark(), isForGame)
                                        : cellJson(declared, row.cells[c], table.decimalMark(), isForGame);
        }
    }
    return rows;
}

void addFormulasAndNotes(const db::Table& table, Json& rows) {
    for (const std::size_t c : presentColumns(table)) {
        const std::string& name = table.columns()[c].name;
        for (std::size_t r = 0; r < rows.size(); ++r) {
            for (const auto& [suffix, text] : {std::pair("#formula", table.formulaAt(table.rows()[r], c)),
                                               {"#note", table.rows()[r].extra(name).note}}) {
                if (!text.empty()) {
                    rows[r][db::exportedName(table, table.columns()[c]) + suffix] = text;
                }
            }
        }
    }
}

std::vector<std::size_t> presentColumns(const db::Table& table) {
    std::vector<std::size_t> columns = table.columnOrder();
    std::erase_if(columns, [&](std::size_t column) { return !table.isPresent(column); });
    return columns;
}

const char* kindName(db::Difference::Kind kind) {
    using Kind = db::Difference::Kind;
    return kind == Kind::Added ? "added" : kind == Kind::Removed ? "removed" : "changed";
}

Json differenceJson(const db::Difference& d) {
    return {{"change", kindName(d.kind)}, {"what", d.what}, {"table", d.table}, {"key", d.key},
            {"column", d.column},         {"from", d.from}, {"to", d.to}};
}

Json conflictJson(const db::Conflict& c) {
    return {{"what", c.what.empty() ? "cell" : c.what},
            {"table", c.table},
            {"key", c.key},
            {"column", c.column},
            {"base", c.base},
            {"ours", c.ours},
            {"theirs", c.theirs}};
}

} // namespace hs::app
