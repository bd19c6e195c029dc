#include "db/formats/unity/yaml_splicer.h"

#include "core/base/text.h"

#include <QByteArray>
#include <QRegularExpression>
#include <QtEndian>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace hs::db {
namespace {

std::string hexText(const TreeNode& number) {
    const auto bits = qToLittleEndian(static_cast<std::uint32_t>(leadingInteger(number.text)));
    return QByteArray(reinterpret_cast<const char*>(&bits), sizeof bits).toHex().toStdString();
}

/// Plain where nothing else could be meant, and with escapes for all that is not ASCII.
std::string yamlString(const std::string& text, bool isInBrackets) {
    static const QRegularExpression ambiguous(
        R"(\A[^A-Za-z_(<]|: | #|[ :]\z|\A(true|false|null|yes|no|on|off|infinity|([0-9a-f]{6}(00|ff))+)\z)",
        QRegularExpression::CaseInsensitiveOption);
    if (std::ranges::any_of(text, [](unsigned char c) { return c < ' ' || c >= 0x7F; })) {
        std::string quoted;
        for (const uint code : QString::fromStdString(text).toUcs4()) {
            const char32_t character = code;
            const std::string one = escapedText(QString::fromUcs4(&character, 1).toStdString(), true);
            quoted += code > 0xFFFF ? "\\U" + QString::number(code, 16).toUpper().rightJustified(8, '0').toStdString()
                                    : one.substr(1, one.size() - 2);
        }
        return '"' + quoted + '"';
    }
    QString plain = QString::fromStdString(text);
    const bool needsQuotes = ambiguous.match(plain).hasMatch() ||
                             (isInBrackets && (text.empty() || text.find_first_of(",[]{}:?") != std::string::npos));
    return needsQuotes ? "'" + plain.replace('\'', "''").toStdString() + "'" : text;
}

} // namespace

std::string YamlSplicer::linkText(const LinkTarget& target) const {
    UnityLink link{leadingInteger(target.at.id)};
    if (!target.spelling.empty()) {
        link.guid = target.spelling.substr(0, target.spelling.find(' '));
        link.type = target.spelling.substr(target.spelling.find(' ') + 1);
    } else if (target.at.file != source().path()) {
        link.guid = assets_.guidOf(target.at.file);
        link.type = suffixOf(target.at.file) == "asset" ? "2" : "3";
        if (link.guid.empty() || suffixOf(target.at.file) != "asset") {
            throw Error(source().path(), FileText::tr("%1 is inside %2, so this file cannot refer to it. Save it as a "
                                                      "file of its own in the engine.")
                                             .arg(inQuotes(target.name), target.at.file));
        }
    }
    return link.text();
}

std::string YamlSplicer::scalarText(const TreeNode& node) {
    return node.kind == NodeKind::Reference ? (node.target ? linkText(*node.target) : UnityLink().text())
           : node.style == NodeStyle::Hex   ? hexText(node)
           : node.kind == NodeKind::Text    ? yamlString(node.text, isInBrackets_)
           : node.kind == NodeKind::Flag    ? std::string(node.text == "true" ? "1" : "0")
                                            : node.text;
}

std::string YamlSplicer::keyText(const TreeNode& container, const std::string& key) {
    return isNumberText(key) ? key : yamlString(key, container.style != NodeStyle::Block);
}

std::string YamlSplicer::valueText(const TreeNode& node, const std::string& indent) {
    if (node.isContainer() && node.style == NodeStyle::Hex) {
        return joined(transformed(node.children, hexText), "");
    }
    return Splicer::valueText(node, indent);
}

std::string YamlSplicer::blockText(const TreeNode& node, std::size_t column, bool isItem) {
    const bool isList = node.kind == NodeKind::List;
    if (node.children.empty() || node.style == NodeStyle::Hex || (!isList && node.style == NodeStyle::Plain)) {
        isInBrackets_ = false;
        return " " + valueText(node, "");
    }
    // Unity does not indent a field's list.
    const std::size_t inner = column + (isList && !isItem ? 0 : 2);
    std::string text;
    for (const TreeNode& entry : node.children) {
        text += isItem && text.empty() ? " " : source().lineEnd() + std::string(inner, ' ');
        text += isList ? "-" : keyText(node, entry.key) + ":";
        text += blockText(entry, inner, isList);
    }
    return text;
}

std::string YamlSplicer::entryText(const TreeNode& container, const TreeNode& entry, const std::string& indent) {
    if (container.style != NodeStyle::Block) {
        isInBrackets_ = true;
        return container.style == NodeStyle::Hex ? hexText(entry) : Splicer::entryText(container, entry, indent);
    }
    const bool isItem = container.kind == NodeKind::List;
    const std::size_t first = container.children.front().entry;
    return (isItem ? "-" : keyText(container, entry.key) + ":") +
           blockText(entry, first - source().lineBegin(first), isItem);
}

void YamlSplicer::replace(const TreeNode& old, const TreeNode& now, const TreeNode* container) {
    isInBrackets_ = container == nullptr || container->style != NodeStyle::Block;
    if (isInBrackets_ || (!old.isContainer() && !now.isContainer() && old.begin < old.end)) {
        add({old.begin, old.end, valueText(now, "")});
        return;
    }
    const bool isItem = container->kind == NodeKind::List;
    const std::size_t sign = isItem ? old.entry : source().text().find(':', old.keyEnd);
    add({std::min<std::size_t>(sign, old.end - 1) + 1, old.end,
         blockText(now, old.entry - source().lineBegin(old.entry), isItem)});
}

} // namespace hs::db
