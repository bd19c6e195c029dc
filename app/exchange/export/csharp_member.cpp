#include "app/exchange/export/csharp_member.h"

#include "app/exchange/export/csharp_format.h"

#include <QRegularExpression>

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

namespace hs::app {
namespace {

std::vector<std::string> enumeratorsOf(const Column& column) {
    Identifiers names;
    return transformed(column.choices, [&](std::string choice) {
        // Grades such as A+ and A- would otherwise differ only by a number.
        for (const auto& [sign, word] : {std::pair('+', "Plus"), {'-', "Minus"}}) {
            std::string suffix;
            for (; choice.ends_with(sign); choice.pop_back()) {
                suffix += word;
            }
            choice += suffix;
        }
        return names.take(choice);
    });
}

std::string numberArguments(const Column& column) {
    return (column.min ? (column.minExcluded ? ", above: " : ", min: ") + formatNumber(*column.min) + "d" : "") +
           (column.max ? ", max: " + formatNumber(*column.max) + "d" : "") +
           (column.allowsNone ? ", allowsNone: true" : "") + (column.mayVary ? ", mayVary: true)" : ")");
}

const char* realKind(const Column& column) {
    return column.isPercent()                  ? "Percent"
           : column.type == CellType::Duration ? "Duration"
           : column.type == CellType::Ratio    ? "Ratio"
                                               : "Number";
}

/// One value of a column that is no list. Its expression gives null for an empty cell.
CSharpMember singleValue(const Column& column, const std::string& name, const std::string& enumName) {
    switch (column.type) {
    case CellType::Integer:
        return {column.isWide ? "long" : "int",
                (column.isWide ? "r.Long(" : "r.Integer(") + name + numberArguments(column)};
    case CellType::Number:
    case CellType::Duration:
    case CellType::Ratio:
        return column.isWide ? CSharpMember{"double", "r.Double(" + name + numberArguments(column)}
                             : CSharpMember{"float", "r.Real(" + name + ", " + csharpType("CsvKind.") +
                                                         realKind(column) + numberArguments(column)};
    case CellType::Flag: return {"bool", "r.Flag(" + name + ")"};
    case CellType::Choice:
        return {enumName,
                "r.Choice<" + enumName + ">(" + name + ", " + joined(transformed(column.choices, csharpLiteral)) + ")"};
    case CellType::Color: return {"string", "r.Color(" + name + ")"};
    case CellType::List:
    case CellType::Text: break;
    }
    return {"string", "r.Text(" + name + ")"};
}

/// Empty where the text gives no value, and the type has no empty one.
std::string literalOf(const Column& column, std::string_view cell, const std::string& enumName) {
    const std::string text = toText(parseCell(column, cell, DecimalMark::Point).value);
    if (column.type == CellType::Text || column.type == CellType::Color) {
        return csharpLiteral(text);
    }
    if (text.empty()) {
        return {};
    }
    if (column.type == CellType::Choice) {
        const auto index = static_cast<std::size_t>(std::ranges::find(column.choices, text) - column.choices.begin());
        return csharpType(enumName) + "." + enumeratorsOf(column)[index];
    }
    if (column.type == CellType::Flag) {
        return text == "1" ? "true" : "false";
    }
    return text + (column.type == CellType::Integer ? (column.isWide ? "L" : "") : column.isWide ? "d" : "f");
}

} // namespace

Identifiers::Identifiers(std::set<std::string> reserved) : taken_(std::move(reserved)) {
    // What every C# object has already.
    taken_.insert({"Equals", "Finalize", "GetHashCode", "GetType", "MemberwiseClone", "ReferenceEquals", "ToString"});
}

std::string Identifiers::take(const std::string& wanted) {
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

CSharpMember csharpMember(const Column& column, const std::string& identifier, const std::string& enumName) {
    const std::string name = csharpLiteral(identifier);
    const Column item = itemOf(column);
    CSharpMember member = singleValue(item, name, enumName);
    std::string otherwise;
    if (column.type == CellType::List) {
        std::vector<std::string> items =
            transformed(itemsOf(column, column.defaultText, DecimalMark::Point),
                        [&](std::string_view each) { return literalOf(item, each, enumName); });
        std::erase(items, "");
        otherwise = "new " + member.type + "[] { " + joined(items) + " }";
        // The row stands for one item at a time, so `r` serves in the function too.
        member.read = "r.List(" + name + ", () => " + member.read + (member.type == "string" ? "" : ".Value") +
                      (item.isNumeric() && item.type != CellType::Integer ? ", hasFractions: true)" : ")");
        member.type += "[]";
    } else {
        otherwise = literalOf(column, column.defaultText, enumName);
    }
    otherwise = column.isKey ? "r.Missing<" + member.type + ">(" + name + ")" : otherwise;
    return otherwise.empty() ? CSharpMember{member.type + "?", member.read}
                             : CSharpMember{member.type, member.read + " ?? " + otherwise};
}

CSharpMember withPresets(const CSharpMember& member, const Column& column, const std::string& enumName,
                         const Column& decider, const std::string& deciderValue, const std::string& deciderType) {
    const bool isAlwaysSet = std::ranges::all_of(
        decider.choices, [&](const std::string& choice) { return column.presets.contains(choice); });
    const std::string bare = member.type.substr(0, member.type.find('?'));
    std::string otherwise = "(" + bare + (bare == "string" ? ")null" : "?)null");
    std::string tests;
    for (const std::string& choice : decider.choices) {
        const std::string* text = entryOf(column.presets, choice);
        const std::string* last = isAlwaysSet ? &column.presets.at(decider.choices.back()) : nullptr;
        if (last != nullptr && *text == *last) {
            otherwise = literalOf(column, *text, enumName);
        } else if (text != nullptr) {
            tests += joined({deciderValue, "==", literalOf(decider, choice, deciderType), "?",
                             literalOf(column, *text, enumName), ": "},
                            " ");
        }
    }
    return {isAlwaysSet ? bare : member.type,
            member.read.substr(0, member.read.rfind(" ?? ")) + " ?? (" + tests + otherwise + ")"};
}

std::string csharpEnum(const Column& column, const std::string& enumName) {
    return "    public enum " + enumName + " { " + joined(enumeratorsOf(column)) + " }\n\n";
}

} // namespace hs::app
