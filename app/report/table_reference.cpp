#include "app/report/table_reference.h"

#include "core/schema/row_cells.h"

#include <QString>

namespace hs::app {

namespace {

const char* typeName(CellType type) {
    switch (type) {
    case CellType::Integer: return "integer";
    case CellType::Number: return "number";
    case CellType::Duration: return "time";
    case CellType::Ratio: return "ratio";
    case CellType::Flag: return "flag";
    case CellType::Choice: return "choice";
    case CellType::Text: return "text";
    case CellType::List: return "list";
    case CellType::Color: break;
    }
    return "colour";
}

std::string markdownRow(const std::vector<std::string>& cells) {
    std::string row = "|";
    for (const std::string& cell : cells) {
        row += " " + QString::fromStdString(cell).replace("|", "\\|").toStdString() + " |";
    }
    return row + "\n";
}

std::string markdownTable(const char* heading, const TableSchema& schema) {
    std::string text =
        markdownRow({heading, "Type", "Values", "If empty", "Meaning"}) + "| --- | --- | --- | --- | --- |\n";
    for (const Column& column : schema.columns) {
        text +=
            markdownRow({"`" + column.name + "`" + (column.isKey ? " (key)" : ""),
                         typeName(column.type) + (column.unit.empty() ? "" : ", " + column.unit) +
                             (column.mayVary ? ", may vary" : ""),
                         column.references.empty() ? describeRange(column) : "from " + column.references,
                         column.presetBy ? describePresets(schema, column) : describeEmpty(column),
                         (column.readWhen.empty() ? "" : "*" + describeReadWhen(schema, column) + ".* ") + column.help +
                             (column.neutralText.empty() ? "" : " Neutral: " + column.neutralText + ".") +
                             (column.aliases.empty() ? "" : " Also read from: " + joined(column.aliases) + ".")});
    }
    return text;
}

Json columnJson(const TableSchema& schema, const Column& c) {
    return {{"name", c.name},
            {"type", typeName(c.type)},
            {"key", c.isKey},
            {"unit", c.unit},
            {"range", describeRange(c)},
            {"default", c.defaultText},
            {"emptyMeans", c.emptyMeans},
            {"presetBy", c.presetBy ? schema[*c.presetBy].name : ""},
            {"presets", c.presets},
            {"readWhen", describeReadWhen(schema, c)},
            {"aliases", c.aliases},
            {"references", c.references},
            {"mayVary", c.mayVary},
            {"neutral", c.neutralText},
            {"help", c.help}};
}

} // namespace

std::string tableReferenceMarkdown() {
    std::string text = "# Table reference\n\nMade from the schema by `hordesmith-cli schema > docs/tables.md`. "
                       "[Files](files.md#values) says how each type may be spelled.\n";
    for (const TableSchema& schema : builtInSchemas()) {
        text += "\n## " + schema.name + "\n\n" + schema.help + "\n\n" + markdownTable("Column", schema);
    }
    return text + "\n" + markdownTable("Key", settingsSchema());
}

Json tableReferenceJson() {
    const auto columnsJson = [](const TableSchema& schema) {
        return transformed(schema.columns, [&](const Column& column) { return columnJson(schema, column); });
    };
    const auto schemaJson = [&](const TableSchema& schema) {
        return Json{{"name", schema.name}, {"help", schema.help}, {"columns", columnsJson(schema)}};
    };
    return {{"tables", transformed(builtInSchemas(), schemaJson)}, {"settings", columnsJson(settingsSchema())}};
}

} // namespace hs::app
