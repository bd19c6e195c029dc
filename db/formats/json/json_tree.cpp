#include "db/formats/json/json_tree.h"

#include "db/formats/tree/map_marks.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace hs::db {
namespace {

using Json = nlohmann::json;

/// Just after the string that begins at `quote`.
std::size_t jsonStringEnd(std::string_view text, std::size_t quote) {
    std::size_t at = quote + 1;
    while (at < text.size() && text[at] != '"') {
        at += text[at] == '\\' ? 2 : 1;
    }
    return std::min(at + 1, text.size());
}

/// With spaces in place of its comments and of commas after last entries, so that all else stays where it is.
std::string strictJson(std::string_view source) {
    std::string text(source);
    std::size_t last = 0;
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view rest = source.substr(at);
        const std::size_t blockEnd = rest.starts_with("/*") ? rest.find("*/", 2) : 0;
        if (blockEnd == std::string_view::npos) {
            break;
        }
        if (blockEnd > 0 || rest.starts_with("//")) {
            const std::size_t size = blockEnd > 0 ? blockEnd + 2 : std::min(rest.find_first_of("\r\n"), rest.size());
            text.replace(at, size, size, ' ');
            at += size;
            continue;
        }
        if ((text[at] == ']' || text[at] == '}') && text[last] == ',') {
            text[last] = ' ';
        }
        last = static_cast<unsigned char>(text[at]) > ' ' ? at : last;
        at = text[at] == '"' ? jsonStringEnd(source, at) : at + 1;
    }
    return text;
}

/// The parser reports each token once it has found it valid, so only separators lie between one and the next.
class JsonBuilder final : public Json::json_sax_t {
public:
    explicit JsonBuilder(const SourceText& source) : source_(source), text_(strictJson(source.text())), open_(1) {}

    TreeNode build() {
        if (text_.find_first_not_of(" \t\r\n") == std::string::npos) {
            return {};
        }
        Json::sax_parse(text_, this);
        return std::move(open_.front().children.front());
    }

    bool null() override { return scalar(NodeKind::Null); }
    bool boolean(bool /*value*/) override { return scalar(NodeKind::Flag); }
    bool number_integer(number_integer_t /*value*/) override { return scalar(NodeKind::Number); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return scalar(NodeKind::Number); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return scalar(NodeKind::Number); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return start(NodeKind::Record); }
    bool start_array(std::size_t /*size*/) override { return start(NodeKind::List); }
    bool end_object() override { return finish(); }
    bool end_array() override { return finish(); }

    bool string(string_t& value) override {
        TreeNode node = token(NodeKind::Text);
        node.style = NodeStyle::DoubleQuoted;
        node.text = value;
        open_.back().children.push_back(keyed(std::move(node)));
        return true;
    }

    bool key(string_t& value) override {
        key_ = token(NodeKind::Text);
        key_.text = value;
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& error) override {
        // "[json.exception.parse_error.101] parse error at line 1, column 2: syntax error while parsing value - ..."
        std::string what = error.what();
        const std::size_t dash = what.find(" - ");
        what.erase(0, dash != std::string::npos ? dash + 3 : what.find("] ") + 2);
        source_.refuseSyntax(position > 0 ? position - 1 : 0, "JSON", what.substr(0, what.find("; last read")));
    }

private:
    TreeNode token(NodeKind kind) {
        const std::size_t begin = std::min(text_.find_first_not_of(" \t\r\n,:", done_), text_.size());
        done_ = kind == NodeKind::Text     ? jsonStringEnd(text_, begin)
                : kind >= NodeKind::Record ? begin + 1
                                           : std::min(text_.find_first_of(" \t\r\n,]}", begin), text_.size());
        source_.checkLimits(begin, open_.size() - 1, ++count_);
        return nodeAt(source_, kind, begin, done_);
    }

    TreeNode keyed(TreeNode node) {
        if (open_.back().kind == NodeKind::Record) {
            node.entry = node.keyBegin = key_.begin;
            node.keyEnd = key_.end;
            node.key = std::exchange(key_.text, {});
            node.isHidden = !node.isContainer() &&
                            (node.key.starts_with('$') || node.key.starts_with("//") || node.key == "_comment");
        }
        return node;
    }

    bool scalar(NodeKind kind) {
        TreeNode node = token(kind);
        node.text = kind == NodeKind::Null ? "" : source_.between(node.begin, node.end);
        open_.back().children.push_back(keyed(std::move(node)));
        return true;
    }

    bool start(NodeKind kind) {
        open_.push_back(keyed(token(kind)));
        return true;
    }

    bool finish() {
        TreeNode node = std::move(open_.back());
        open_.pop_back();
        node.end = token(node.kind).end;
        if (node.kind == NodeKind::Record) {
            hideRepeatedKeys(node, RepeatedKeys::LastCounts);
        }
        open_.back().children.push_back(std::move(node));
        return true;
    }

    const SourceText& source_;
    std::string text_;
    /// The containers that have begun and not ended, inside one that takes the root.
    std::vector<TreeNode> open_;
    TreeNode key_;
    std::size_t done_ = 0;
    std::size_t count_ = 0;
};

} // namespace

TreeNode parseJson(const SourceText& source) {
    TreeNode root = JsonBuilder(source).build();
    markMaps(root, true);
    return root;
}

} // namespace hs::db
