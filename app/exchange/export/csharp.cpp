#include "app/exchange/export/csharp.h"

#include "app/exchange/export/csharp_format.h"
#include "core/schema/list_cell.h"
#include "db/base/files.h"
#include "db/formats/table_file.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>
#include <utility>

namespace hs::app {
namespace {

std::string summary(const char* indent, const std::string& text) {
    return indent +
           ("/// <summary>" + QString::fromStdString(text).toHtmlEscaped().simplified().toStdString() + "</summary>\n");
}

/// Hands out identifiers that differ from each other. Each begins with a capital or _, so none is a keyword.
class Identifiers {
public:
    explicit Identifiers(std::set<std::string> reserved) : taken_(std::move(reserved)) {
        // What every C# object has already.
        taken_.insert(
            {"Equals", "Finalize", "GetHashCode", "GetType", "MemberwiseClone", "ReferenceEquals", "ToString"});
    }

    std::string take(const std::string& wanted) {
        static const QRegularExpression unusable(R"((?:[^\p{L}\p{Nd}_]|[^\x{0}-\x{FFFF}])+)");
        QString stem =
            QString::fromStdString(wanted).left(200).replace(unusable, "_").replace(QRegularExpression("^_+"), "");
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

std::string rangeArguments(const Column& column) {
    return (column.min ? (column.minExcluded ? ", above: " : ", min: ") + formatNumber(*column.min) + "d" : "") +
           (column.max ? ", max: " + formatNumber(*column.max) + "d" : "");
}

const char* realKind(const Column& column) {
    return column.isPercent()                  ? "Percent"
           : column.type == CellType::Duration ? "Duration"
           : column.type == CellType::Ratio    ? "Ratio"
                                               : "Number";
}

/// The member depends on the column's declaration alone, so that the game's code compiles whatever a file has or lacks.
Member memberFor(const Column& column, const std::string& identifier, const std::string& enumName) {
    const std::string name = csharpLiteral(identifier);
    const std::string text = toText(effectiveValue(column, "", DecimalMark::Point));
    const auto orElse = [&](const std::string& type, const std::string& read, const std::string& byDefault) {
        const std::string otherwise = column.isKey ? "r.Missing<" + type + ">(" + name + ")" : byDefault;
        return Member{type, read + " ?? " + otherwise};
    };
    const auto valueType = [&](const std::string& type, const std::string& read, const std::string& byDefault) {
        return text.empty() && !column.isKey ? Member{type + "?", read} : orElse(type, read, byDefault);
    };
    const std::string options = rangeArguments(column) + (column.allowsNone ? ", allowsNone: true" : "") +
                                (column.mayVary ? ", mayVary: true)" : ")");
    switch (column.type) {
    case CellType::Integer: return valueType("int", "r.Integer(" + name + options, text);
    case CellType::Number:
    case CellType::Duration:
    case CellType::Ratio:
        return valueType("float", "r.Real(" + name + ", " + csharpType("CsvKind.") + realKind(column) + options,
                         text + "f");
    case CellType::Flag: return valueType("bool", "r.Flag(" + name + ")", text == "1" ? "true" : "false");
    case CellType::Choice:
        return valueType(enumName, "r.Choice<" + enumName + ">(" + name + ")", csharpType(enumName) + "." + text);
    case CellType::List:
        return orElse("string[]", "r.List(" + name + ")",
                      "new string[] { " + joined(transformed(listItems(text), csharpLiteral)) + " }");
    case CellType::Color: return orElse("string", "r.Color(" + name + ")", csharpLiteral(text));
    case CellType::Text: break;
    }
    return orElse("string", "r.Text(" + name + ")", csharpLiteral(text));
}

/// One table's class, and the tables that hold its files.
struct RowClass {
    std::string name;
    std::vector<const db::Table*> files;
    MemberNames members{};
};

/// The built-in columns come first, so they keep their documented names whatever the designer's are called.
std::string declareMembers(RowClass& row) {
    std::string enums;
    std::string members;
    std::string reads;
    Identifiers names({row.name + "Row", "Read"});
    for (const db::Table* file : row.files) {
        for (const db::TableColumn& column : file->columns()) {
            const Column* declared = column.builtIn;
            if ((declared == nullptr && (!column.field || !column.continues.empty())) ||
                row.members.contains(column.name)) {
                continue;
            }
            const std::string& identifier = row.members[column.name] = names.take(column.name);
            Member member{"string", "r.Raw(" + csharpLiteral(identifier) + ")"};
            if (declared != nullptr) {
                const std::string enumName = row.name + identifier;
                member = memberFor(*declared, identifier, enumName);
                members += summary(
                    "        ", declared->help + (declared->unit.empty() ? "" : " In " + declared->unit + ".") +
                                    (declared->emptyMeans.empty() ? "" : " If empty: " + declared->emptyMeans + "."));
                enums += declared->choices.empty()
                             ? ""
                             : "    public enum " + enumName + " { " + joined(declared->choices) + " }\n\n";
            }
            members += "        public " + member.type + " " + identifier + ";\n";
            reads += "            " + identifier + " = " + member.read + ",\n";
        }
    }
    const TableSchema* schema = row.files.front()->schema();
    if (schema != nullptr && std::ranges::any_of(schema->columns, &Column::mayVary)) {
        const std::string identifier = names.take("Formulas");
        members +=
            summary("        ",
                    "By member: the cells that hold a formula over t, wave and level. Such a member has its default.") +
            "        public Dictionary<string, string> " + identifier + " { get; set; }\n";
        reads += "            " + identifier + " = r.Formulas,\n";
    }
    return enums + (schema != nullptr ? summary("    ", schema->help) : "") +
           "    [System.Serializable]\n    public sealed partial class " + row.name + "Row\n    {\n" + members +
           "\n        internal static " + row.name + "Row Read(CsvRow r) => new " + row.name + "Row\n        {\n" +
           reads + "        };\n    }\n\n";
}

std::vector<RowClass> rowClassesOf(const std::vector<const db::Table*>& tables) {
    Identifiers names(
        {"Csv", "GameTables", "Load", "LoadFolder", "LoadResources", "System", "UnityEngine", "File", "Path"});
    std::vector<RowClass> classes;
    for (const db::Table* table : tables) {
        const TableSchema* schema = table->schema();
        if (schema == nullptr || classes.empty() || classes.back().files.front()->schema() != schema) {
            classes.push_back({names.take(schema != nullptr ? schema->name : table->name()), {}});
        }
        classes.back().files.push_back(table);
    }
    return classes;
}

std::string resourceStem(const db::Table& table) {
    const std::string& name = table.layout().fileName;
    return lowercase(name.substr(0, name.rfind('.')));
}

/// Unity makes a TextAsset of few extensions, strips what is not UTF-8 from it, and finds it by its stem alone.
bool needsTwin(const db::Table& table, const std::vector<const db::Table*>& exported) {
    const std::string name = lowercase(table.layout().fileName);
    const auto sharesStem = [&](const db::Table* other) {
        return other != &table && resourceStem(*other) == resourceStem(table);
    };
    return !(name.ends_with(".csv") || name.ends_with(".txt")) || csharpEncoding(db::textLayoutOf(table)) != "UTF-8" ||
           std::ranges::any_of(exported, sharesStem);
}

} // namespace

std::map<std::string, std::string> generateCSharp(const db::ProjectState& state) {
    return generateCSharp(state, state.tableOrder());
}

std::map<std::string, std::string> generateCSharp(const db::ProjectState& state,
                                                  const std::vector<const db::Table*>& tables) {
    std::string classes;
    std::string lists;
    std::string readers;
    std::vector<const db::Table*> exported;
    for (RowClass& row : rowClassesOf(tables)) {
        classes += declareMembers(row);
        const std::string type = "List<" + row.name + "Row>";
        lists.append("        public " + type + " ").append(row.name).append(" = new " + type + "();\n");
        for (const db::Table* file : row.files) {
            if (file->isInUse() && !state.isPreviewOnly(*file)) {
                exported.push_back(file);
                readers += "            (tables, readFile) => tables." + row.name + ".AddRange(" +
                           csharpFormat(*file, row.members) + ".Read(readFile(" +
                           csharpLiteral(file->layout().fileName) + "), " + csharpType(row.name) + "Row.Read)),\n";
            }
        }
    }
    std::map<std::string, std::string> files;
    std::vector<std::string> twinned;
    for (const db::Table* table : exported) {
        // A table that cannot be encoded stops the export, where its own file is written.
        if (needsTwin(*table, exported)) {
            files[table->layout().fileName + twinSuffix] = db::tableBytes(*table).value_or("");
            twinned.push_back(csharpLiteral(table->layout().fileName));
        }
    }
    for (const char* name : {"HordesmithCsv.cs", "HordesmithLogger.cs", "HordesmithStages.cs"}) {
        files[name] = db::readFile(QStringLiteral(":/unity/") + name);
    }
    files["HordesmithTables.cs"] =
        "\xEF\xBB\xBF// Written by Hordesmith, and replaced at each export. This code is yours, under any licence that "
        "you like.\n"
        "using System.Collections.Generic;\n\nnamespace Hordesmith\n{\n" +
        classes + summary("    ", "Every table. One that is not exported is empty.") +
        "    public sealed partial class GameTables\n    {\n" + lists + "\n" +
        summary("        ", "The files that Unity cannot load as they are, and that have a copy named NAME.bytes.") +
        "        internal static readonly string[] twinned = { " + joined(twinned) + " };\n\n" +
        summary("        ", "One for each file, which adds its rows to their table.") +
        "        internal static readonly System.Action<GameTables, System.Func<string, byte[]>>[] readers =\n        "
        "{\n" +
        readers + "        };\n\n" +
        summary("        ",
                "readFile gives a file's bytes by its name. A bad cell throws FormatException, with its place.") +
        "        public static GameTables Load(System.Func<string, byte[]> readFile)\n        {\n"
        "            var tables = new GameTables();\n"
        "            foreach (var reader in readers) reader(tables, readFile);\n"
        "            return tables;\n        }\n    }\n}\n";
    return files;
}

} // namespace hs::app
