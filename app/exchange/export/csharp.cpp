#include "app/exchange/export/csharp.h"

#include "app/exchange/export/csharp_format.h"
#include "app/exchange/export/csharp_member.h"
#include "app/exchange/export/pictures.h"
#include "app/present/fingerprint.h"
#include "core/schema/row_cells.h"
#include "db/base/files.h"
#include "db/formats/table_file.h"
#include "db/model/namesakes.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <set>
#include <string_view>
#include <utility>

namespace hs::app {
namespace {

std::string summary(const char* indent, const std::string& text) {
    return indent +
           ("/// <summary>" + QString::fromStdString(text).toHtmlEscaped().simplified().toStdString() + "</summary>\n");
}

constexpr std::array fixedCodeFiles{"HordesmithCsv.cs", "HordesmithLogger.cs", "HordesmithStages.cs"};

std::string fixedCode(const char* name) {
    return db::readFile(QStringLiteral(":/unity/") + name);
}

bool isOfGame(const db::ProjectState& state, const db::Table& table) {
    return table.isInUse() && !state.isPreviewOnly(table);
}

/// StageDefinition is made of these two, so they have classes in every game.
bool isOfStageDefinition(const db::Table& table) {
    return table.schema() != nullptr &&
           (table.schema()->id == TableId::Stage || table.schema()->id == TableId::StageMonster);
}

/// One table's class, and the tables that hold its files.
struct RowClass {
    std::string name;
    std::vector<const db::Table*> files;
    MemberNames members{};
    /// Of the members, by their columns' names.
    std::map<std::string, std::string> types{};
};

/// What an enum of the designer's must not be called: a class, an enum of ours, or a type that the fixed code uses.
std::set<std::string> takenTypeNames(const std::vector<RowClass>& classes) {
    static const QRegularExpression word(R"(\b[A-Z]\w+)");
    std::set<std::string> names{"GameTables"};
    for (const char* file : fixedCodeFiles) {
        const QString code = QString::fromStdString(fixedCode(file));
        for (const QRegularExpressionMatch& match : word.globalMatch(code)) {
            names.insert(match.captured().toStdString());
        }
    }
    for (const RowClass& row : classes) {
        names.insert(row.name + "Row");
        for (const db::TableColumn& column : row.files.front()->columns()) {
            if (column.builtIn != nullptr) {
                names.insert(row.name + db::exportedName(*row.files.front(), column));
            }
        }
    }
    return names;
}

std::string helpOf(const TableSchema& schema, const Column& column) {
    const std::string ifEmpty = column.presetBy ? describePresets(schema, column) : column.emptyMeans;
    return column.help + (column.unit.empty() ? "" : " In " + column.unit + ".") +
           (ifEmpty.empty() ? "" : " If empty: " + ifEmpty + ".");
}

/// The built-in columns come first, so they keep their documented names whatever the designer's are called.
std::string declareMembers(RowClass& row, Identifiers& typeNames) {
    std::string enums;
    std::string members;
    std::string reads;
    std::string presets;
    Identifiers names({row.name + "Row", "Read", "WithPresets"});
    for (const db::Table* file : row.files) {
        for (const db::TableColumn& column : file->columns()) {
            const bool isOurs = column.builtIn != nullptr;
            if ((!isOurs && (!column.field || !column.continues.empty() || column.designerOnly)) ||
                row.members.contains(column.name)) {
                continue;
            }
            const std::string& identifier = row.members[column.name] = names.take(db::exportedName(*file, column));
            CSharpMember member{"string", "r.Raw(" + csharpLiteral(identifier) + ")"};
            if (const Column* declared = column.declared()) {
                std::string enumName = row.name + identifier;
                if (!declared->choices.empty()) {
                    enumName = isOurs ? enumName : typeNames.take(enumName);
                    enums += csharpEnum(*declared, enumName);
                }
                member = csharpMember(*declared, identifier, enumName);
                if (declared->presetBy) {
                    const Column& decider = (*file->schema())[*declared->presetBy];
                    member = withPresets(member, *declared, enumName, decider, "row." + row.members.at(decider.name),
                                         row.types.at(decider.name));
                }
                members += summary("        ", isOurs        ? helpOf(*file->schema(), *declared)
                                               : column.type ? column.type.text()
                                                             : column.fileType.text());
            }
            row.types[column.name] = member.type;
            members += "        public " + member.type + " " + identifier + ";\n";
            if (isOurs && column.builtIn->presetBy) {
                presets += "            row." + identifier + " = " + member.read + ";\n";
            } else {
                reads += "            " + identifier + " = " + member.read + ",\n";
            }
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
    if (schema != nullptr && schema->id == TableId::Monster) {
        members += summary("        ", "The name to give LoadSprite: its Sprite, or else its id.") +
                   "        public string " + names.take("Picture") +
                   " => string.IsNullOrEmpty(Sprite) ? MonsterId : Sprite;\n";
    }
    if (schema != nullptr && schema->id == TableId::Weapon) {
        members += "        internal bool hasMaxLevel, hasAttackPerLevel;\n";
        reads += R"(            hasMaxLevel = r.Text("MaxLevel") != null,
            hasAttackPerLevel = r.Text("AttackPerLevel") != null,
)";
    }
    const std::string read = "\n        internal static " + row.name + "Row Read(CsvRow r) => ";
    const std::string made = "new " + row.name + "Row\n        {\n" + reads + "        }";
    return enums + (schema != nullptr ? summary("    ", schema->help) : "") +
           "    [System.Serializable]\n    public sealed partial class " + row.name + "Row\n    {\n" + members +
           (presets.empty()
                ? read + made + ";\n"
                : read + "WithPresets(r, " + made + ");\n\n        static " + row.name + "Row WithPresets(CsvRow r, " +
                      row.name + "Row row)\n        {\n" + presets + "            return row;\n        }\n") +
           "    }\n\n";
}

/// The method of GameTables that finds a row by its key. Empty for a table in which no key names a row.
std::string declareLookup(const RowClass& row, Identifiers& names) {
    const db::Table& table = *row.files.front();
    std::vector<std::string> parameters;
    std::vector<std::string> tests;
    for (const std::size_t c : table.keyColumns()) {
        const std::string& column = table.columns()[c].name;
        if (!table.hasUniqueKey() || !row.types.contains(column) || row.types.at(column).ends_with("[]")) {
            return {};
        }
        const std::string& member = row.members.at(column);
        parameters.push_back(joined({row.types.at(column), member}, " "));
        tests.push_back(joined({"row." + member, member}, " == "));
    }
    return summary("        ", "Null if there is no such row.") + "        public " + row.name + "Row " +
           names.take("Find" + row.name) + "(" + joined(parameters) + ") => this." + row.name + ".Find(row => " +
           joined(tests, " && ") + ");\n";
}

std::vector<RowClass> rowClassesOf(const db::ProjectState& state, const std::vector<const db::Table*>& tables,
                                   Identifiers& names) {
    std::vector<RowClass> classes;
    for (const db::Table* table : tables) {
        const TableSchema* schema = table->schema();
        if (schema == nullptr || classes.empty() || classes.back().files.front()->schema() != schema) {
            // A table with no class takes its name too, so that no other's changes when the game begins to read it.
            classes.push_back({names.take(db::exportedName(state, *table)), {}});
        }
        classes.back().files.push_back(table);
    }
    std::erase_if(classes, [&](const RowClass& row) {
        return std::ranges::none_of(
            row.files, [&](const db::Table* file) { return isOfGame(state, *file) || isOfStageDefinition(*file); });
    });
    return classes;
}

/// The method of GameTables that gives weapons with a level table their MaxLevel and AttackPerLevel, as
/// `finishedWeapons` does. It does nothing in a game without one.
std::string declareWeaponLevels(const std::vector<RowClass>& classes) {
    const auto listOf = [&](TableId id) {
        const RowClass* row =
            findIf(classes, [&](const RowClass& each) { return each.files.front()->schema() == &schemaOf(id); });
        return row != nullptr ? "this." + row->name : std::string();
    };
    std::string body;
    if (!listOf(TableId::Weapon).empty() && !listOf(TableId::WeaponLevel).empty()) {
        body = R"(            var last = new Dictionary<string, int>();
            foreach (var row in )" +
               listOf(TableId::WeaponLevel) + R"()
                last[row.WeaponId] = System.Math.Max(last.ContainsKey(row.WeaponId) ? last[row.WeaponId] : 1, row.Level ?? 5);
)";
        body += listOf(TableId::Evolution).empty() ? "" : R"(            for (int before = -1; before != last.Count;)
            {
                before = last.Count;
                foreach (var recipe in this.Evolution)
                {
                    var from = this.Weapon.Find(row => row.WeaponId == recipe.WeaponId);
                    if (from != null && last.ContainsKey(from.WeaponId) && !last.ContainsKey(recipe.IntoWeapon))
                        last[recipe.IntoWeapon] = from.hasMaxLevel ? from.MaxLevel : last[from.WeaponId];
                }
            }
)";
        body += R"(            foreach (var row in this.Weapon)
            {
                if (!row.hasMaxLevel && last.ContainsKey(row.WeaponId)) row.MaxLevel = last[row.WeaponId];
                if (!row.hasAttackPerLevel && last.ContainsKey(row.WeaponId)) row.AttackPerLevel = 0;
            }
)";
    }
    return "        internal void settleWeaponLevels()\n        {\n" + body + "        }\n\n";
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

std::vector<const db::Table*> tablesThatGameReads(const db::ProjectState& state) {
    std::vector<const db::Table*> tables = state.tableOrder();
    std::erase_if(tables, [&](const db::Table* table) { return !isOfGame(state, *table); });
    return tables;
}

std::map<std::string, std::string> generateCSharp(const db::ProjectState& state) {
    return generateCSharp(state, state.tableOrder());
}

std::map<std::string, std::string> generateCSharp(const db::ProjectState& state,
                                                  const std::vector<const db::Table*>& tables) {
    std::string classes;
    std::string lists;
    std::string lookups;
    std::string readers;
    std::vector<const db::Table*> exported;
    Identifiers names({"Csv", "GameTables", "Load", "LoadFolder", "LoadResources", "LoadSprite", "System",
                       "UnityEngine", "File", "Path"});
    std::vector<RowClass> rowClasses = rowClassesOf(state, tables, names);
    Identifiers typeNames(takenTypeNames(rowClasses));
    for (RowClass& row : rowClasses) {
        classes += declareMembers(row, typeNames);
        lookups += declareLookup(row, names);
        const std::string type = "List<" + row.name + "Row>";
        lists.append("        public " + type + " ").append(row.name).append(" = new " + type + "();\n");
        for (const db::Table* file : row.files) {
            if (isOfGame(state, *file)) {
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
    for (const char* name : fixedCodeFiles) {
        files[name] = fixedCode(name);
    }
    std::string& logger = files["HordesmithLogger.cs"];
    constexpr std::string_view versionField = R"(public string DataVersion = ")";
    logger.insert(logger.find(versionField) + versionField.size(), fingerprintOf(state));
    const auto renamed = transformed(renamedPictures(state), [](const auto& entry) {
        return "{ " + csharpLiteral(entry.first) + ", " + csharpLiteral(entry.second) + " }";
    });
    files["HordesmithTables.cs"] =
        "\xEF\xBB\xBF// Written by Hordesmith, and replaced at each export. This code is yours, under any licence that "
        "you like.\n"
        "using System.Collections.Generic;\n\nnamespace Hordesmith\n{\n" +
        classes +
        summary("    ", "The tables that the game reads. Stage and StageMonster are always here, if only empty.") +
        "    public sealed partial class GameTables\n    {\n" + lists + "\n" + lookups + "\n" +
        summary("        ", "The files that Unity cannot load as they are, and that have a copy named NAME.bytes.") +
        "        internal static readonly string[] twinned = { " + joined(twinned) + " };\n\n" +
        summary("        ",
                "The files of pictures whose names differ from another's only in case, which Unity ignores.") +
        "        internal static readonly Dictionary<string, string> renamedPictures = new Dictionary<string, string> "
        "{ " +
        joined(renamed) + " };\n\n" + summary("        ", "One for each file, which adds its rows to their table.") +
        "        internal static readonly System.Action<GameTables, System.Func<string, byte[]>>[] readers =\n        "
        "{\n" +
        readers + "        };\n\n" + declareWeaponLevels(rowClasses) +
        summary("        ",
                "readFile gives a file's bytes by its name. A bad cell throws FormatException, with its place.") +
        "        public static GameTables Load(System.Func<string, byte[]> readFile)\n        {\n"
        "            var tables = new GameTables();\n"
        "            foreach (var reader in readers) reader(tables, readFile);\n"
        "            tables.settleWeaponLevels();\n"
        "            return tables;\n        }\n    }\n}\n";
    return files;
}

} // namespace hs::app
