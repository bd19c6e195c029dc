#include "app/services/export/csharp.h"

#include "core/data/text.h"
#include "db/csv/records.h"
#include "db/files.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace hs::app {
namespace {

/// A string literal in ASCII, so that no text can end it and no editor's code page can change it.
std::string literal(std::string_view text) {
    QString result;
    for (const QChar c : QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()))) {
        const bool isPlain = c >= u' ' && c <= u'~' && c != u'"' && c != u'\\';
        result += isPlain ? QString(c) : QStringLiteral("\\u%1").arg(static_cast<int>(c.unicode()), 4, 16, QChar(u'0'));
    }
    return '"' + result.toStdString() + '"';
}

std::string summary(const char* indent, const std::string& text) {
    return indent +
           ("/// <summary>" + QString::fromStdString(text).toHtmlEscaped().simplified().toStdString() + "</summary>\n");
}

/// Hands out identifiers that differ from each other. Each begins with a capital or _, so none is a keyword.
class Identifiers {
public:
    explicit Identifiers(std::set<std::string> reserved) : taken_(std::move(reserved)) {}

    std::string take(const std::string& wanted) {
        static const QRegularExpression unusable(R"((?:[^\p{L}\p{Nd}_]|[^\x{0}-\x{FFFF}])+)");
        QString stem = QString::fromStdString(wanted).replace(unusable, "_").replace(QRegularExpression("^_+"), "");
        stem = stem.isEmpty() || stem.front().isDigit() ? "_" + stem : stem.front().toUpper() + stem.mid(1);
        std::string name = stem.toStdString();
        for (int repeat = 2; !taken_.insert(name).second; ++repeat) {
            name = stem.toStdString() + std::to_string(repeat);
        }
        return name;
    }

private:
    std::set<std::string> taken_;
};

struct Member {
    std::string type;
    /// An expression of the CsvRow `r`.
    std::string read;
};

Member memberFor(const db::TableColumn& column, const std::string& enumName) {
    const std::string field = column.field ? std::to_string(*column.field) : "-1";
    if (column.builtIn == nullptr) {
        return {"string", "r.Raw(" + field + ")"};
    }
    const Value fallback = effectiveValue(*column.builtIn, column.fill, DecimalMark::Point);
    const std::string text = toText(fallback);
    const auto valueType = [&](const std::string& type, const std::string& read, const std::string& byDefault) {
        const bool isNullable = text.empty() && !column.builtIn->isKey;
        return isNullable ? Member{type + "?", read}
                          : Member{type, read + " ?? " + (text.empty() ? "default(" + type + ")" : byDefault)};
    };
    const std::string scaled = "(" + field + (column.scale != 1 ? ", " + formatNumber(column.scale) : "") + ")";
    switch (column.builtIn->type) {
    case CellType::Integer: return valueType("int", "r.Integer" + scaled, text);
    case CellType::Number:
    case CellType::Duration:
    case CellType::Ratio:
        return valueType("float", (column.builtIn->isPercent() ? "r.Percent" : "r.Real") + scaled, text + "f");
    case CellType::Flag: return valueType("bool", "r.Flag(" + field + ")", text == "1" ? "true" : "false");
    case CellType::Choice:
        return valueType(enumName, "r.Choice<" + enumName + ">(" + field + ")", enumName + "." + text);
    case CellType::List: {
        std::vector<std::string> names = splitList(text, "|;,");
        std::transform(names.begin(), names.end(), names.begin(), literal);
        return {"string[]", "r.List(" + field + ") ?? new string[] { " + joined(names) + " }"};
    }
    case CellType::Text:
    case CellType::Color: break;
    }
    return {"string", "r.Text(" + field + ") ?? " + literal(text)};
}

std::string rowClass(const db::Table& table, const std::string& name) {
    std::string enums;
    std::string members;
    std::string reads;
    Identifiers names({name + "Row", "Read", "Equals", "GetHashCode", "GetType", "ToString"});
    for (const db::TableColumn& column : table.columns()) {
        if (column.builtIn == nullptr && !column.field) {
            continue;
        }
        const std::string identifier = names.take(column.name);
        const Member member = memberFor(column, name + identifier);
        if (const Column* declared = column.builtIn) {
            members += summary("        ",
                               declared->help + (declared->unit.empty() ? "" : " In " + declared->unit + ".") +
                                   (declared->emptyMeans.empty() ? "" : " If empty: " + declared->emptyMeans + "."));
            if (!declared->choices.empty()) {
                enums.append("    public enum ")
                    .append(name)
                    .append(identifier + " { " + joined(declared->choices) + " }\n\n");
            }
        }
        members += "        public " + member.type + " " + identifier + ";\n";
        reads += "            " + identifier + " = " + member.read + ",\n";
    }
    return enums + (table.schema() != nullptr ? summary("    ", table.schema()->help) : "") +
           "    [System.Serializable]\n    public sealed partial class " + name + "Row\n    {\n" + members +
           "\n        internal static " + name + "Row Read(CsvRow r) => new " + name + "Row\n        {\n" + reads +
           "        };\n    }\n\n";
}

std::string loadStatement(const db::Table& table, const std::string& name) {
    const db::Layout& layout = table.layout();
    std::vector<std::string> headers(table.header().fieldCount());
    for (const db::TableColumn& column : table.columns()) {
        if (column.field) {
            headers[*column.field] = literal(trimmed(column.header));
        }
    }
    const auto subHeaders = std::count_if(layout.fillers.begin(), layout.fillers.end(), [&](const db::Filler& filler) {
        std::string_view source = filler.source;
        db::Record record;
        db::takeRecord(source, layout.separator, record);
        return !record.isBlank() && !record.isComment();
    });
    const std::string encoding = lowercase(layout.encoding).starts_with("windows-")
                                     ? layout.encoding.substr(layout.encoding.find('-') + 1)
                                     : layout.encoding;
    return "            tables." + name +
           " = new CsvFormat\n            {\n                FileName = " + literal(layout.fileName) +
           ", Separator = '" + (layout.separator == '\t' ? "\\t" : std::string(1, layout.separator)) +
           "', DecimalComma = " + (layout.decimalMark == DecimalMark::Comma ? "true" : "false") +
           ", EncodingName = " + literal(encoding) + ", SubHeaders = " + std::to_string(subHeaders) +
           ",\n                Headers = new[] { " + joined(headers) + " },\n            }.Read(readFile(" +
           literal(layout.fileName) + "), " + name + "Row.Read);\n";
}

} // namespace

std::map<std::string, std::string> generateCSharp(const db::ProjectState& state) {
    std::string classes;
    std::string lists;
    std::string loads;
    Identifiers names({"Csv", "GameTables", "Load", "LoadFolder", "LoadResources", "Equals", "GetHashCode", "GetType",
                       "ToString", "System", "UnityEngine", "File", "Path"});
    for (const db::Table* table : state.tableOrder()) {
        const std::string name = names.take(table->name());
        classes += rowClass(*table, name);
        const std::string type = "List<" + name + "Row>";
        lists.append("        public " + type + " ").append(name).append(" = new " + type + "();\n");
        loads += table->isInUse() && !state.isPreviewOnly(*table) ? loadStatement(*table, name) : "";
    }
    std::map<std::string, std::string> files;
    for (const char* name : {"HordesmithCsv.cs", "HordesmithLogger.cs", "HordesmithStages.cs"}) {
        files[name] = db::readFile(QStringLiteral(":/unity/") + name);
    }
    files["HordesmithTables.cs"] =
        "\xEF\xBB\xBF// Written by Hordesmith, and replaced at each export. This code is yours, under any licence that "
        "you like.\n"
        "using System.Collections.Generic;\n\nnamespace Hordesmith\n{\n" +
        classes + summary("    ", "Every table. One that is not exported is empty.") +
        "    public sealed partial class GameTables\n    {\n" + lists + "\n" +
        summary("        ",
                "readFile gives a file's bytes by its name. A bad cell throws FormatException, with its place.") +
        "        public static GameTables Load(System.Func<string, byte[]> readFile)\n        {\n            var "
        "tables = new GameTables();\n" +
        loads + "            return tables;\n        }\n    }\n}\n";
    return files;
}

} // namespace hs::app
