// schema: the table reference, made from the columns' declarations.

#include "app/cli/invocation.h"
#include "core/base/text.h"

#include <array>

namespace hs::cli {
namespace {

const char* typeName(CellType type) {
    // In the order of CellType.
    return std::array{
        "integer", "number", "time", "ratio", "flag", "choice", "text", "list", "colour"}[static_cast<std::size_t>(
        type)];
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
        text += markdownRow({"`" + column.name + "`" + (column.isKey ? " (key)" : ""),
                             typeName(column.type) + (column.unit.empty() ? "" : ", " + column.unit),
                             column.references.empty() ? describeRange(column) : "from " + column.references,
                             describeEmpty(column),
                             (column.onlyFor.empty() ? "" : "*" + joined(column.onlyFor) + ".* ") + column.help +
                                 (column.aliases.empty() ? "" : " Also read from: " + joined(column.aliases) + ".")});
    }
    return text;
}

Json columnsJson(const TableSchema& schema) {
    Json columns = Json::array();
    for (const Column& c : schema.columns) {
        columns.push_back({{"name", c.name},
                           {"type", typeName(c.type)},
                           {"key", c.isKey},
                           {"unit", c.unit},
                           {"range", describeRange(c)},
                           {"default", c.defaultText},
                           {"emptyMeans", c.emptyMeans},
                           {"aliases", c.aliases},
                           {"references", c.references},
                           {"help", c.help}});
    }
    return columns;
}

} // namespace

ExitStatus runSchema(const Invocation& call) {
    Json json = {{"tables", Json::array()}, {"settings", columnsJson(settingsSchema())}};
    std::string text = "# Table reference\n\nMade from the schema by `hordesmith-cli schema > docs/tables.md`. "
                       "[Files](files.md#values) says how each type may be spelled.\n";
    for (const TableSchema& schema : builtInSchemas()) {
        json["tables"].push_back({{"name", schema.name}, {"help", schema.help}, {"columns", columnsJson(schema)}});
        text += "\n## " + schema.name + "\n\n" + schema.help + "\n\n" + markdownTable("Column", schema);
    }
    call.print(json, text + "\n" + markdownTable("Key", settingsSchema()));
    return ExitStatus::Done;
}

} // namespace hs::cli
