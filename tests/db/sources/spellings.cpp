#include "tests/db/sources/spellings.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <toml++/toml.h>
#include <yaml.h>

#include <sstream>
#include <stdexcept>

namespace hs::test {
namespace {

using Plain = nlohmann::json;

bool isRecordList(const Values& value) {
    return value.is_array() && !value.empty() && value.front().is_object();
}

std::string inlineText(const Values& value, const std::string& assignment) {
    std::vector<std::string> entries;
    for (const auto& [key, entry] : value.items()) {
        entries.push_back(
            value.is_primitive() ? "" : (value.is_object() ? key + assignment : "") + inlineText(entry, assignment));
    }
    return value.is_primitive() ? value.dump()
           : value.is_object()  ? "{" + joined(entries) + "}"
                                : "[" + joined(entries) + "]";
}

std::string jsonFile(const Values& values, int style) {
    const std::string text = values.dump(style == 0 ? -1 : style * 2);
    return style == 2 ? QString::fromStdString(text).replace(",\n", ", // so, [on]\n").toStdString() : text;
}

std::string tomlLines(const Values& record, const std::string& path, int style) {
    std::string pairs;
    std::string sections;
    for (const auto& [key, value] : record.items()) {
        if (isRecordList(value) && style > 0) {
            for (const Values& item : value) {
                sections.append("\n[[")
                    .append(path + key)
                    .append("]] # item\n")
                    .append(tomlLines(item, path + key + ".", style));
            }
        } else if (value.is_object() && style == 1) {
            sections.append("[").append(path + key).append("]\n").append(tomlLines(value, "", 0));
        } else if (value.is_object() && style == 2) {
            for (const auto& [inner, number] : value.items()) {
                pairs.append(key).append(".").append(inner).append(" = ").append(number.dump()).append("\n");
            }
        } else {
            pairs.append(key).append(" = ").append(inlineText(value, " = ")).append("\n");
        }
    }
    return pairs + sections;
}

Plain fromToml(const std::string& text) {
    std::ostringstream json;
    json << toml::json_formatter(toml::parse(text));
    return Plain::parse(json.str());
}

std::string godotFile(const Values& values, int style) {
    std::string text = "[gd_resource type=\"Resource\" format=3]\n\n[ext_resource type=\"Script\" "
                       "path=\"res://game.gd\" id=\"1\"]\n\n[resource]\nscript = ExtResource(\"1\")\n";
    for (const auto& [key, value] : values.items()) {
        const std::string spelled = value.dump(style == 0 ? -1 : 0);
        text += key + " = " + (style == 2 && value.is_array() ? "Array[Dictionary](" + spelled + ")" : spelled) + "\n";
    }
    return QString::fromStdString(text).replace("two\\nlines", "two\nlines").toStdString();
}

/// These values are JSON, but for the type of an array and line ends inside strings.
Plain fromGodot(const std::string& text) {
    QString json = QString::fromStdString(text.substr(text.find("script = "))).remove('\r').trimmed();
    json.replace(QRegularExpression(R"(\n(\w+) = )"), R"(, "\1": )").replace("script = ExtResource(\"1\"),", "{");
    json.remove("Array[Dictionary](").replace("])", "]").replace("two\nlines", "two\\nlines");
    return Plain::parse(json.toStdString() + "}");
}

std::string yamlLines(const Values& record, const std::string& indent, int style) {
    std::string text;
    for (const auto& [key, value] : record.items()) {
        text += indent + key + ":";
        if (isRecordList(value)) {
            const std::string inner = indent + (style == 2 ? "    " : "  ");
            text += "\n";
            for (const Values& item : value) {
                text += yamlLines(item, inner, style).replace(inner.size() - 2, 1, "-");
            }
        } else if (value.is_array()) {
            text += " ";
            for (const Values& item : value) {
                text += QString::number(item.get<int>(), 16).rightJustified(2, '0').toStdString() + "000000";
            }
            text += key == "costs" ? "\n" : "[]\n";
        } else if (value.is_string()) {
            text += " " + unityTexts().at(value) + "\n";
        } else {
            text += value.is_object() && style > 0 ? "\n" + yamlLines(value, indent + "  ", style)
                                                   : " " + inlineText(value, ": ") + "\n";
        }
    }
    return text;
}

Plain fromYamlNode(yaml_document_t& document, int index, const std::string& key) {
    const yaml_node_t& node = *yaml_document_get_node(&document, index);
    Plain value = node.type == YAML_MAPPING_NODE ? Plain::object() : Plain::array();
    if (node.type == YAML_MAPPING_NODE) {
        for (const yaml_node_pair_t* pair = node.data.mapping.pairs.start; pair != node.data.mapping.pairs.top;
             ++pair) {
            const std::string name = fromYamlNode(document, pair->key, "");
            if (!name.starts_with("m_")) {
                value[name] = fromYamlNode(document, pair->value, name);
            }
        }
    } else if (node.type == YAML_SEQUENCE_NODE) {
        for (const int* item = node.data.sequence.items.start; item != node.data.sequence.items.top; ++item) {
            value.push_back(fromYamlNode(document, *item, ""));
        }
    } else if (const std::string text = reinterpret_cast<const char*>(node.data.scalar.value); key == "costs") {
        for (std::size_t at = 0; at < text.size(); at += 8) {
            value.push_back(std::stoi(text.substr(at + 2, 6) + text.substr(at, 2), nullptr, 16));
        }
    } else {
        value =
            node.data.scalar.style == YAML_PLAIN_SCALAR_STYLE && Plain::accept(text) ? Plain::parse(text) : Plain(text);
    }
    return value;
}

Plain fromUnity(const std::string& text) {
    yaml_parser_t parser;
    yaml_document_t document;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(text.data()), text.size());
    const bool isValid = yaml_parser_load(&parser, &document) != 0;
    yaml_parser_delete(&parser);
    if (!isValid) {
        throw std::runtime_error("It is not YAML.");
    }
    Plain values = fromYamlNode(document, 1, "")["MonoBehaviour"];
    yaml_document_delete(&document);
    return values;
}

} // namespace

const std::map<std::string, std::string>& unityTexts() {
    static const std::map<std::string, std::string> texts{{"Bat", "Bat"},
                                                          {"박쥐 왕", R"("\uBC15\uC950 \uC655")"},
                                                          {"12", "'12'"},
                                                          {"true", "'true'"},
                                                          {"it's \"x\"", "it's \"x\""},
                                                          {"a: b, c # d", "'a: b, c # d'"},
                                                          {"two\nlines", R"("two\nlines")"},
                                                          {"C:\\x", "C:\\x"},
                                                          {" -", "' -'"},
                                                          {"{[", "'{['"},
                                                          {"😀", R"("\U0001F600")"}};
    return texts;
}

const std::vector<Spelling>& spellings() {
    static const std::vector<Spelling> all{
        {"Unity", "game.asset",
         [](const Values& values, int style) { return unityAsset('a', "game", yamlLines(values, "  ", style)); },
         fromUnity},
        {"Godot", "game.tres", godotFile, fromGodot},
        {"Json", "game.json", jsonFile,
         [](const std::string& text) { return Plain::parse(text, nullptr, true, true); }},
        {"Toml", "game.toml", [](const Values& values, int style) { return tomlLines(values, "", style); }, fromToml}};
    return all;
}

} // namespace hs::test
