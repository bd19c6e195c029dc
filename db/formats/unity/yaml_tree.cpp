#include "db/formats/unity/yaml_tree.h"

#include <QString>
#include <yaml.h>

#include <algorithm>
#include <charconv>
#include <new>
#include <utility>

namespace hs::db {
namespace {

/// What follows `key` in a flow mapping, up to the next entry.
std::string_view flowValue(std::string_view text, std::string_view key) {
    const std::size_t at = text.find(key);
    text.remove_prefix(at == std::string_view::npos ? text.size() : at + key.size());
    text.remove_prefix(std::min(text.find_first_not_of(" \r\n"), text.size()));
    return text.substr(0, text.find_first_of(",} \r\n"));
}

/// Unity may write an emoji as two \u escapes, which YAML forbids. These stand in for the halves while it is parsed.
constexpr char16_t standInShift = 0x1000;

/// Empty if the text has no such pair.
std::string withStandIns(std::string_view text) {
    std::string changed;
    for (std::size_t at = 0; (at = text.find("\\uD", at)) != std::string_view::npos; ++at) {
        const std::string_view pair = text.substr(at, 12);
        if (pair.size() == 12 && pair[3] >= '8' && pair.substr(6, 3) == "\\uD" && pair[9] >= 'C' && pair[3] < 'C') {
            changed = changed.empty() ? std::string(text) : std::move(changed);
            changed[at + 2] = changed[at + 8] = 'E';
        }
    }
    return changed;
}

std::string withoutStandIns(const std::string& value) {
    QString text = QString::fromStdString(value);
    for (qsizetype i = 0; i + 1 < text.size(); ++i) {
        const QChar high(static_cast<char16_t>(text[i].unicode() - standInShift));
        const QChar low(static_cast<char16_t>(text[i + 1].unicode() - standInShift));
        if (high.isHighSurrogate() && low.isLowSurrogate()) {
            text[i] = high;
            text[i + 1] = low;
        }
    }
    return text.toStdString();
}

class YamlBuilder {
public:
    YamlBuilder(const SourceText& source, std::size_t begin, std::size_t end, std::size_t& values)
        : source_(source), base_(begin), text_(source.between(begin, end)), patched_(withStandIns(text_)),
          isAscii_(std::ranges::none_of(text_, [](unsigned char c) { return c >= 0x80; })), values_(values) {
        if (yaml_parser_initialize(&parser_) == 0) {
            throw std::bad_alloc();
        }
        const std::string_view input = patched_.empty() ? text_ : patched_;
        yaml_parser_set_encoding(&parser_, YAML_UTF8_ENCODING);
        yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(input.data()), input.size());
    }
    YamlBuilder(const YamlBuilder&) = delete;
    YamlBuilder& operator=(const YamlBuilder&) = delete;
    ~YamlBuilder() {
        yaml_event_delete(&event_);
        yaml_parser_delete(&parser_);
    }

    TreeNode build() {
        next();
        if (next() != YAML_DOCUMENT_START_EVENT) {
            return nodeAt(source_, NodeKind::Null, base_, base_);
        }
        next();
        TreeNode root = value(0);
        next();
        next(); // What follows the document may be broken too.
        return root;
    }

private:
    yaml_event_type_t next() {
        yaml_event_delete(&event_);
        if (yaml_parser_parse(&parser_, &event_) == 0) {
            const bool isOfBytes = parser_.error == YAML_READER_ERROR;
            // An open quote or a key without its colon is noticed only further on.
            const bool isOfToken = parser_.error == YAML_SCANNER_ERROR && parser_.context != nullptr;
            source_.refuseSyntax(isOfBytes ? base_ + parser_.problem_offset
                                           : offsetOf(isOfToken ? parser_.context_mark : parser_.problem_mark),
                                 "YAML", parser_.problem != nullptr ? parser_.problem : "");
        }
        return event_.type;
    }

    /// libyaml's marks count characters.
    std::size_t offsetOf(const yaml_mark_t& mark) {
        if (isAscii_) {
            return base_ + std::min(mark.index, text_.size());
        }
        const auto isInside = [&](std::size_t at) {
            return at < text_.size() && (static_cast<unsigned char>(text_[at]) & 0xC0U) == 0x80U;
        };
        for (; character_ < mark.index && byte_ < text_.size(); ++character_) {
            while (isInside(++byte_)) {
            }
        }
        for (; character_ > mark.index; --character_) {
            while (isInside(--byte_)) {
            }
        }
        return base_ + byte_;
    }

    /// The node that begins with the present event.
    TreeNode value(std::size_t depth) {
        const std::size_t begin = offsetOf(event_.start_mark);
        TreeNode node = nodeAt(source_, NodeKind::Text, begin, offsetOf(event_.end_mark));
        source_.checkLimits(begin, depth, ++values_);
        if (event_.type == YAML_SCALAR_EVENT) {
            readScalar(node);
        } else if (event_.type == YAML_SEQUENCE_START_EVENT) {
            readList(node, depth);
        } else if (event_.type == YAML_MAPPING_START_EVENT) {
            readRecord(node, depth);
        } else {
            source_.refuse(begin, FileText::tr("This is a YAML alias, which Unity neither writes nor reads. Write the "
                                               "value out."));
        }
        if (node.style == NodeStyle::Block && !node.children.empty()) {
            node.entry = node.begin = node.children.front().entry;
            node.end = node.children.back().end;
        }
        return node;
    }

    void readScalar(TreeNode& node) const {
        const auto& scalar = event_.data.scalar;
        node.text.assign(reinterpret_cast<const char*>(scalar.value), scalar.length);
        if (scalar.style != YAML_PLAIN_SCALAR_STYLE) {
            node.style =
                scalar.style == YAML_SINGLE_QUOTED_SCALAR_STYLE ? NodeStyle::SingleQuoted : NodeStyle::DoubleQuoted;
            node.text = patched_.empty() ? std::move(node.text) : withoutStandIns(node.text);
            // A | or > block has taken its last line end with it.
            while (node.end > node.begin && static_cast<unsigned char>(source_.text()[node.end - 1]) <= ' ') {
                --node.end;
            }
        } else if (node.text.empty()) { // Unity leaves a space after the colon.
            node.end += source_.text().substr(node.end).starts_with(' ') ? 1 : 0;
            node.entry = node.begin = node.end;
        } else if (isNumberText(node.text) || node.text == "Infinity" || node.text == "-Infinity") {
            node.kind = NodeKind::Number;
        }
    }

    void readList(TreeNode& node, std::size_t depth) {
        node.kind = NodeKind::List;
        const bool isBlock = event_.data.sequence_start.style == YAML_BLOCK_SEQUENCE_STYLE;
        node.style = isBlock ? NodeStyle::Block : NodeStyle::Plain;
        for (std::size_t done = node.begin; next() != YAML_SEQUENCE_END_EVENT; done = node.children.back().end) {
            TreeNode& item = node.children.emplace_back(value(depth + 1));
            while (isBlock && (done = source_.text().find_first_of("-#", done)) < item.begin) {
                if (source_.text()[done] == '-') {
                    item.entry = static_cast<std::uint32_t>(done);
                    break;
                }
                done = source_.lineStop(done);
            }
        }
        node.end = static_cast<std::uint32_t>(offsetOf(event_.end_mark));
    }

    void readRecord(TreeNode& node, std::size_t depth) {
        node.kind = NodeKind::Record;
        const bool isBlock = event_.data.mapping_start.style == YAML_BLOCK_MAPPING_STYLE;
        node.style = isBlock ? NodeStyle::Block : NodeStyle::Plain;
        while (next() != YAML_MAPPING_END_EVENT) {
            TreeNode key = value(depth + 1);
            --values_;
            next();
            TreeNode field = value(depth + 1);
            if (!isBlock && node.children.empty() && key.text == "fileID") {
                node.kind = NodeKind::Reference;
            } else if (node.kind == NodeKind::Record) {
                field.key = std::move(key.text);
                field.entry = field.keyBegin = key.begin;
                field.keyEnd = key.end;
                node.children.reserve(isBlock ? 8 : 2);
                node.children.push_back(std::move(field));
            }
        }
        node.end = static_cast<std::uint32_t>(offsetOf(event_.end_mark));
        hideRepeatedKeys(node, RepeatedKeys::FirstCounts);
    }

    const SourceText& source_;
    std::size_t base_;
    std::string_view text_;
    std::string patched_;
    bool isAscii_;
    std::size_t& values_;
    std::size_t character_ = 0;
    std::size_t byte_ = 0;
    yaml_parser_t parser_{};
    yaml_event_t event_{};
};

} // namespace

std::int64_t leadingInteger(std::string_view text) {
    std::int64_t number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

UnityLink UnityLink::in(std::string_view text) {
    return {leadingInteger(flowValue(text, "fileID:")), std::string(flowValue(text, "guid:")),
            std::string(flowValue(text, "type:"))};
}

UnityLink UnityLink::of(const TreeNode* node) {
    const bool isLink = node != nullptr && node->kind == NodeKind::Reference;
    return isLink ? in(node->source->between(node->begin, node->end)) : UnityLink();
}

std::string UnityLink::text() const {
    return "{fileID: " + std::to_string(id) + (guid.empty() ? "" : ", guid: " + guid + ", type: " + type) + "}";
}

TreeNode parseYaml(const SourceText& source, std::size_t begin, std::size_t end, std::size_t& values) {
    return YamlBuilder(source, begin, end, values).build();
}

} // namespace hs::db
