#include "db/formats/toml/toml_splicer.h"

#include "core/base/text.h"
#include "db/formats/toml/toml_tree.h"

#include <algorithm>
#include <vector>

namespace hs::db {
namespace {

bool hasHeadings(const TreeNode& container) {
    return container.style == NodeStyle::Block && !container.children.empty() &&
           container.children.front().style == NodeStyle::Block;
}

std::string tomlKey(const std::string& key) {
    const bool isBare =
        !key.empty() && lowercase(key).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string::npos;
    return isBare ? key : escapedText(key, false);
}

std::string dottedKey(const std::vector<std::string>& keys) {
    return joined(transformed(keys, tomlKey), ".");
}

/// The table's last `key = value` above any further heading, or null.
const TreeNode* lastPair(const TreeNode& table) {
    const TreeNode* last = nullptr;
    for (const TreeNode& field : table.children) {
        const TreeNode* pair = field.style == NodeStyle::Block    ? nullptr
                               : field.style == NodeStyle::Dotted ? lastPair(field)
                                                                  : &field;
        last = pair != nullptr && (last == nullptr || pair->end > last->end) ? pair : last;
    }
    return last;
}

} // namespace

std::string TomlSplicer::scalarText(const TreeNode& node) {
    if (node.kind != NodeKind::Text) {
        return node.kind == NodeKind::Number ? numberToken(node) : node.text;
    }
    const bool isLiteral =
        node.style == NodeStyle::SingleQuoted &&
        std::ranges::none_of(node.text, [](unsigned char c) { return c < ' ' || c == '\'' || c == 0x7F; });
    return isLiteral ? "'" + node.text + "'" : escapedText(node.text, false);
}

std::string TomlSplicer::keyText(const TreeNode& /*container*/, const std::string& key) {
    return tomlKey(key);
}

bool TomlSplicer::mayBreak(const TreeNode& container) const {
    return container.kind == NodeKind::List && container.children.size() > 1;
}

std::string TomlSplicer::spacing(const TreeNode& container) const {
    return (hasHeadings(container) ? source().lineEnd() : "") + Splicer::spacing(container);
}

std::string TomlSplicer::sectionText(const std::string& heading, const TreeNode& table) {
    std::string text = heading;
    for (const TreeNode& field : table.children) {
        text += source().lineEnd() + Splicer::entryText({.kind = NodeKind::Record}, field, "");
    }
    return text;
}

std::string TomlSplicer::entryText(const TreeNode& container, const TreeNode& entry, const std::string& indent) {
    if (!hasHeadings(container)) {
        return Splicer::entryText(container, entry, indent);
    }
    std::vector<std::string> keys = path();
    if (container.kind == NodeKind::List) {
        return sectionText("[[" + dottedKey(keys) + "]]", entry);
    }
    keys.push_back(entry.key);
    if (entry.kind != NodeKind::List) {
        return sectionText("[" + dottedKey(keys) + "]", entry);
    }
    const auto sections = transformed(
        entry.children, [&](const TreeNode& item) { return sectionText("[[" + dottedKey(keys) + "]]", item); });
    return joined(sections, source().lineEnd() + source().lineEnd());
}

void TomlSplicer::visit(const TreeNode& old) {
    headed_.erase(&old);
    if (old.style != NodeStyle::Block || old.keyEnd == 0) {
        return;
    }
    const auto parts = tomlKeyParts(source().text(), old.keyBegin);
    for (std::size_t depth = 0; depth < parts.size() && depth < path().size(); ++depth) {
        if (path()[depth] != formerPath()[depth]) {
            add({parts[depth].first, parts[depth].second, tomlKey(path()[depth])});
        }
    }
}

void TomlSplicer::rename(const TreeNode& old, const TreeNode& now, const TreeNode& container) {
    if (old.style != NodeStyle::Block) {
        Splicer::rename(old, now, container);
    }
}

void TomlSplicer::removeLines(const TreeNode& field) {
    const std::size_t line = source().lineBegin(field.entry);
    const std::string_view before = source().between(0, line);
    // The line end before it goes too, and for a heading the blank lines. The one after it is the next line's to take.
    const std::size_t kept = before.find_last_not_of(" \t\r\n") + 1;
    const std::size_t lineEnd = before.ends_with("\r\n") ? 2 : std::min<std::size_t>(line, 1);
    add({field.style == NodeStyle::Block && kept > 0 ? source().lineStop(kept) : line - lineEnd,
         source().lineStop(field.end), ""});
}

void TomlSplicer::addLine(const TreeNode& table, const std::vector<std::string>& keys, const TreeNode& field) {
    const std::string line = source().lineEnd();
    const TreeNode* last = lastPair(table);
    const std::string indent = last != nullptr ? source().indentAt(last->entry) : "";
    std::string pair = Splicer::entryText({.kind = NodeKind::Record}, field, indent);
    if (table.style == NodeStyle::Dotted && last != nullptr) { // Its own keys stand in front of each of its fields.
        const std::size_t begin = source().lineBegin(last->entry) + indent.size();
        std::size_t below = 1;
        for (const TreeNode* inner = &table; (inner = findIf(inner->children, [&](const TreeNode& each) {
                                                  return each.style == NodeStyle::Dotted && lastPair(each) == last;
                                              })) != nullptr;) {
            ++below;
        }
        const auto parts = tomlKeyParts(source().text(), begin);
        pair.insert(0, source().between(begin, parts.at(parts.size() - below).first));
    }
    if (last != nullptr || table.keyEnd > 0) {
        const std::size_t at = source().lineStop(last != nullptr ? last->end : table.keyEnd);
        add({at, at, line + indent + pair});
    } else if (keys.empty()) {
        add({0, 0, pair + line});
    } else { // Only the headings of the tables inside it name it. Its own may follow them.
        const bool isFirst = headed_.insert(&table).second;
        add({table.end, table.end, (isFirst ? line + line + "[" + dottedKey(keys) + "]" : "") + line + pair});
    }
}

void TomlSplicer::rearrange(const TreeNode& old, const TreeNode& now, const TreeNode* container) {
    const bool isOnLines = old.style == NodeStyle::Block || old.style == NodeStyle::Dotted;
    if (!isOnLines || (old.holdsRows() && !old.children.empty() && !now.children.empty())) {
        Splicer::rearrange(old, now, container);
    } else if (old.kind == NodeKind::List) { // Emptied, so there is no heading left to name it.
        removeLines(old);
        addLine(*container, {path().begin(), path().end() - 1}, now);
    } else {
        for (const TreeNode& field : old.children) {
            const TreeNode* kept = now.child(field.key);
            kept != nullptr ? updateEntry(field, *kept, old) : removeLines(field);
        }
        for (const TreeNode& field : now.children) {
            if (old.child(field.key) == nullptr) {
                addLine(old, path(), field);
            }
        }
    }
}

} // namespace hs::db
