#include "db/formats/toml/toml_tree.h"

#include "core/base/text.h"
#include "db/formats/tree/map_marks.h"

#include <toml++/toml.h>

#include <algorithm>
#include <cstdint>

namespace hs::db {
namespace {

class TomlBuilder {
public:
    explicit TomlBuilder(const SourceText& source) : source_(source), text_(source.text()) {
        for (std::size_t at = 0; at < text_.size(); at = std::min(text_.find('\n', at), text_.size()) + 1) {
            lines_.push_back(at);
        }
    }

    TreeNode build() {
        refuseDeepKeys();
        try {
            const toml::table root = toml::parse(text_);
            TreeNode node = nodeAt(source_, NodeKind::Record, 0, 0);
            node.style = NodeStyle::Block;
            addFields(node, root, 0, 0);
            return node;
        } catch (const toml::parse_error& error) {
            source_.refuseSyntax(offsetOf(error.source().begin), "TOML", std::string(error.description()));
        }
    }

private:
    /// The library limits brackets, but would run out of stack on a key with very many dots.
    void refuseDeepKeys() const {
        for (std::size_t at = 0; at < text_.size(); at = std::min(text_.find_first_of("\n{,", at), text_.size()) + 1) {
            source_.checkLimits(at, tomlKeyParts(text_, at).size(), 0);
        }
    }

    /// The library's columns count characters.
    std::size_t offsetOf(toml::source_position position) {
        if (position.line == 0 || position.line > lines_.size()) {
            return position.line == 0 ? 0 : text_.size();
        }
        if (position.line != known_.line) {
            known_ = {position.line, 1};
            knownOffset_ = lines_[position.line - 1];
        }
        const auto isInside = [&](std::size_t at) {
            return at < text_.size() && (static_cast<unsigned char>(text_[at]) & 0xC0U) == 0x80U;
        };
        for (; known_.column < position.column && knownOffset_ < text_.size(); ++known_.column) {
            while (isInside(++knownOffset_)) {
            }
        }
        for (; known_.column > position.column && knownOffset_ > 0; --known_.column) {
            while (isInside(--knownOffset_)) {
            }
        }
        return knownOffset_;
    }

    /// `keys` is how many a heading of this table has.
    void addFields(TreeNode& record, const toml::table& table, std::size_t depth, std::size_t keys) {
        for (const auto& [key, value] : table) {
            const std::size_t keyBegin = offsetOf(key.source().begin);
            TreeNode& child = record.children.emplace_back(nodeOf(value, depth + 1, keys + 1));
            child.key = key.str();
            if (child.style != NodeStyle::Block && child.style != NodeStyle::Dotted) {
                const auto parts = tomlKeyParts(text_, keyBegin);
                child.entry = child.keyBegin = static_cast<std::uint32_t>(keyBegin);
                child.keyEnd = static_cast<std::uint32_t>(parts.empty() ? keyBegin : parts.front().second);
            }
        }
        std::ranges::sort(record.children, {}, &TreeNode::entry);
        enclose(record);
    }

    void enclose(TreeNode& node) const {
        for (const TreeNode& child : node.children) {
            node.entry = node.begin = std::min(node.begin, child.entry);
            node.end = std::max(node.end, child.end);
        }
        if (node.style == NodeStyle::Block && node.end > node.begin) {
            node.end = static_cast<std::uint32_t>(source_.lineStop(node.end));
        }
    }

    TreeNode nodeOf(const toml::node& value, std::size_t depth, std::size_t keys) {
        const std::size_t begin = offsetOf(value.source().begin);
        TreeNode node = nodeAt(source_, NodeKind::Opaque, begin, std::max(begin, offsetOf(value.source().end)));
        source_.checkLimits(begin, depth, ++count_);
        if (const toml::table* table = value.as_table()) {
            node.kind = NodeKind::Record;
            if (!text_.substr(begin).starts_with('{')) {
                readHeading(node, keys);
            }
            addFields(node, *table, depth, keys);
        } else if (const toml::array* array = value.as_array()) {
            node.kind = NodeKind::List;
            for (const toml::node& item : *array) {
                node.children.push_back(nodeOf(item, depth + 1, keys));
            }
            if (!node.children.empty() && node.children.front().style == NodeStyle::Block) {
                node.style = NodeStyle::Block;
                node.end = node.begin;
                enclose(node);
            }
        } else {
            readScalar(node, value);
        }
        return node;
    }

    void readHeading(TreeNode& table, std::size_t keys) const {
        const bool hasHeading = text_.substr(table.begin).starts_with('[');
        table.style = hasHeading ? NodeStyle::Block : NodeStyle::Dotted;
        table.end = table.begin;
        if (const auto parts = tomlKeyParts(text_, table.begin); hasHeading && parts.size() == keys) {
            const std::size_t end = std::min(text_.find(']', parts.back().second), text_.size() - 1);
            table.keyBegin = table.begin;
            table.keyEnd = table.end = static_cast<std::uint32_t>(end + (text_.substr(end).starts_with("]]") ? 2 : 1));
        }
    }

    void readScalar(TreeNode& node, const toml::node& value) const {
        node.text = source_.between(node.begin, node.end);
        if (const auto* text = value.as_string()) {
            node.kind = NodeKind::Text;
            node.style = node.text.starts_with('\'') ? NodeStyle::SingleQuoted : NodeStyle::DoubleQuoted;
            node.text = text->get();
        } else if (const auto* whole = value.as_integer()) {
            node.kind = NodeKind::Number;
            node.text = std::to_string(whole->get());
        } else if (value.is_floating_point()) {
            node.kind = NodeKind::Number;
            node.style = NodeStyle::Fraction;
            std::erase(node.text, '_');
            node.text = withoutPointZero(node.text.substr(node.text.starts_with('+') ? 1 : 0));
        } else if (value.is_boolean()) {
            node.kind = NodeKind::Flag;
        }
    }

    const SourceText& source_;
    std::string_view text_;
    std::vector<std::size_t> lines_;
    toml::source_position known_{};
    std::size_t knownOffset_ = 0;
    std::size_t count_ = 0;
};

/// Whether its entries are all under headings or all on lines, and nothing but comments stands between them.
bool hasEntriesInARow(const TreeNode& container) {
    const TreeNode* previous = nullptr;
    for (const TreeNode& entry : container.children) {
        if (entry.style == NodeStyle::Dotted ||
            (entry.style == NodeStyle::Block) != (container.children.front().style == NodeStyle::Block)) {
            return false;
        }
        const auto isComment = [](const std::string& line) { return line.starts_with('#'); };
        if (previous != nullptr &&
            (entry.entry < previous->end ||
             !std::ranges::all_of(splitList(entry.source->between(previous->end, entry.entry), "\n"), isComment))) {
            return false;
        }
        previous = &entry;
    }
    return true;
}

void markFixed(TreeNode& node, bool isInline) {
    const auto isDotted = [](const TreeNode& each) { return each.style == NodeStyle::Dotted; };
    isInline = isInline || node.style == NodeStyle::Plain;
    node.isFixed = isInline ? isDotted(node) || std::ranges::any_of(node.children, isDotted)
                            : node.holdsRows() && (isDotted(node) || !hasEntriesInARow(node));
    for (TreeNode& child : node.children) {
        markFixed(child, isInline);
    }
}

} // namespace

TreeNode parseToml(const SourceText& source) {
    TreeNode root = TomlBuilder(source).build();
    markMaps(root, true);
    markFixed(root, false);
    return root;
}

std::vector<std::pair<std::size_t, std::size_t>> tomlKeyParts(std::string_view text, std::size_t offset) {
    std::vector<std::pair<std::size_t, std::size_t>> parts;
    for (std::size_t at = text.find_first_not_of(" \t[", offset); at < text.size();) {
        const char quote = text[at];
        std::size_t end = std::min(text.find_first_of(" \t\r\n.=[]{},#\"'", at), text.size());
        if (quote == '"' || quote == '\'') {
            for (end = at + 1; end < text.size() && text[end] != quote && text[end] != '\n';) {
                end += quote == '"' && text[end] == '\\' ? 2 : 1;
            }
            end = end < text.size() && text[end] == quote ? end + 1 : at;
        }
        if (end == at) {
            break;
        }
        parts.emplace_back(at, end);
        const std::size_t dot = text.find_first_not_of(" \t", end);
        at = dot < text.size() && text[dot] == '.' ? text.find_first_not_of(" \t", dot + 1) : text.size();
    }
    return parts;
}

} // namespace hs::db
