#include "db/formats/godot/godot_file.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <QString>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace hs::db {
namespace {

class GodotParser {
public:
    explicit GodotParser(const SourceText& source) : source_(source), text_(source.text()) {}

    std::vector<GodotSection> sections() {
        std::vector<GodotSection> all;
        while (peek() != '\0') {
            GodotSection& section = all.emplace_back(heading());
            while (peek() != '\0' && peek() != '[') {
                section.fields.children.push_back(property(1));
                section.fields.end = section.fields.children.back().end;
            }
            hideRepeatedKeys(section.fields, RepeatedKeys::LastCounts);
        }
        if (all.empty() || !all.front().tag.starts_with("gd_")) {
            at_ = 0;
            expected("[gd_scene], [gd_resource]");
        }
        return all;
    }

private:
    [[noreturn]] void expected(const std::string& what) const {
        source_.refuseSyntax(at_, "Godot", FileText::tr("expected %1").arg(what));
    }

    /// The next character that is no space and in no comment. 0 at the end.
    char peek() {
        while (at_ < text_.size() && (static_cast<unsigned char>(text_[at_]) <= ' ' || text_[at_] == ';')) {
            at_ = text_[at_] == ';' ? source_.lineStop(at_) : at_ + 1;
        }
        return at_ < text_.size() ? text_[at_] : '\0';
    }

    bool take(char wanted) {
        const bool isThere = peek() == wanted;
        at_ += isThere ? 1 : 0;
        return isThere;
    }

    void require(char wanted) {
        if (!take(wanted)) {
            expected({wanted});
        }
    }

    std::string_view word(std::string_view stops = " \t\r\n,:;=()[]{}\"") {
        peek();
        const std::size_t begin = std::exchange(at_, std::min(text_.find_first_of(stops, at_), text_.size()));
        if (at_ == begin) {
            expected(FileText::tr("a name or a value"));
        }
        return source_.between(begin, at_);
    }

    std::string quoted() {
        const std::size_t begin = at_++;
        std::string text;
        QString escaped; // Two escapes in a row may be the halves of one character.
        while (at_ < text_.size()) {
            const char c = text_[at_++];
            const char next = c == '\\' && at_ < text_.size() ? text_[at_++] : '\0';
            if (next == 'u' || next == 'U') {
                const std::string digits(text_.substr(at_, next == 'u' ? 4 : 6));
                escaped += QChar::fromUcs4(std::min(QString::fromStdString(digits).toUInt(nullptr, 16), 0x10FFFFU));
                at_ += digits.size();
                continue;
            }
            if (!escaped.isEmpty()) {
                text += std::exchange(escaped, {}).toStdString();
            }
            if (c == '"') {
                return text;
            }
            const std::size_t control = std::string_view("btnfr").find(next);
            text += control != std::string_view::npos ? "\b\t\n\f\r"[control] : c == '\\' ? next : c;
        }
        at_ = begin;
        expected(FileText::tr("a closing quote"));
    }

    GodotSection heading() {
        require('[');
        GodotSection section{.heading = nodeAt(source_, NodeKind::Record, at_ - 1, at_)};
        section.tag = word();
        while (!take(']')) {
            section.heading.children.push_back(property(1));
        }
        section.heading.end = static_cast<std::uint32_t>(at_);
        section.fields = nodeAt(source_, NodeKind::Record, section.heading.begin, at_);
        section.fields.style = NodeStyle::Block;
        section.fields.keyEnd = section.heading.end;
        return section;
    }

    static TreeNode withKey(TreeNode node, const TreeNode& key) {
        node.key = key.text;
        node.entry = key.entry;
        node.keyBegin = key.begin;
        node.keyEnd = key.end;
        return node;
    }

    TreeNode property(std::size_t depth) {
        const bool isQuoted = peek() == '"';
        TreeNode key = nodeAt(source_, NodeKind::Text, at_, at_);
        key.text = isQuoted ? quoted() : std::string(word(" \t\r\n=[]"));
        key.end = static_cast<std::uint32_t>(at_);
        require('=');
        return withKey(value(depth), key);
    }

    /// Up to and with `closer`. An Object's entries have keys from the second on.
    void addEntries(TreeNode& container, char closer, std::size_t depth) {
        while (!take(closer)) {
            TreeNode entry = value(depth + 1);
            if (take(':')) {
                entry.text = entry.kind > NodeKind::Text ? source_.between(entry.begin, entry.end) : entry.text;
                entry = withKey(value(depth + 1), entry);
            } else if (closer == '}') {
                expected(":");
            }
            container.children.push_back(std::move(entry));
            if (!take(',') && peek() != closer) {
                expected(std::string(", ") + closer);
            }
        }
    }

    TreeNode value(std::size_t depth) {
        const char first = peek();
        source_.checkLimits(at_, depth, ++count_);
        TreeNode node = nodeAt(source_, NodeKind::Opaque, at_, at_);
        if (first == '"' || first == '&' || first == '^' || first == '@') {
            at_ += first != '"' ? 1 : 0; // The sign of a StringName or a NodePath stays when the text is edited.
            if (peek() != '"') {
                expected("\"");
            }
            node.kind = NodeKind::Text;
            node.style = NodeStyle::DoubleQuoted;
            node.begin = static_cast<std::uint32_t>(at_);
            node.text = quoted();
        } else if (take('[') || take('{')) {
            node.kind = first == '[' ? NodeKind::List : NodeKind::Record;
            addEntries(node, first == '[' ? ']' : '}', depth);
            if (first == '{') {
                hideRepeatedKeys(node, RepeatedKeys::LastCounts);
            }
        } else {
            readNamed(node, depth);
        }
        node.end = static_cast<std::uint32_t>(at_);
        if (node.kind == NodeKind::Opaque) {
            node.children = {};
            node.text = source_.between(node.begin, node.end);
        }
        return node;
    }

    void readNamed(TreeNode& node, std::size_t depth) {
        const std::string name(word());
        const bool isTyped = (name == "Array" || name == "Dictionary") && take('[');
        if (isTyped) {
            addEntries(node, ']', depth);
            require('(');
            TreeNode inner = value(depth + 1);
            require(')');
            node.kind = inner.isContainer() ? inner.kind : NodeKind::Opaque;
            node.text = source_.between(node.begin, inner.begin + 1);
            node.children = std::move(inner.children);
        } else if (text_.substr(at_).starts_with('(')) {
            ++at_;
            readCall(node, name, depth);
        } else if (name == "null" || name == "nil") {
            node.kind = NodeKind::Null;
        } else if (name == "true" || name == "false") {
            node.kind = NodeKind::Flag;
            node.text = name;
        } else if (isNumberText(name) || name == "inf" || name == "-inf" || name == "inf_neg" || name == "nan") {
            node.kind = NodeKind::Number;
            node.style = name.find_first_of(".en") == std::string::npos ? NodeStyle::Whole : NodeStyle::Fraction;
            node.text = withoutPointZero(name);
        }
    }

    void readCall(TreeNode& node, const std::string& name, std::size_t depth) {
        const auto has = [&](const char* part) { return name.find(part) != std::string::npos; };
        const bool isPacked = name.ends_with("Array");
        const std::size_t close = isPacked && !has("String") ? text_.find(')', at_) : std::string_view::npos;
        if (close != std::string_view::npos && close - at_ > limits::cellBytes) { // Tiles and meshes.
            at_ = close + 1;
            return;
        }
        addEntries(node, ')', depth);
        const std::vector<std::string> keys = splitList(name.starts_with("Vector") ? "x y z w"
                                                        : name == "Color"          ? "r g b a"
                                                        : name.starts_with("Rect") ? "x y width height"
                                                                                   : "",
                                                        " ");
        if ((name == "ExtResource" || name == "SubResource") && node.children.size() == 1) {
            node.kind = NodeKind::Reference;
            node.text = name.substr(0, 3) + node.children.front().text;
            node.children = {};
            return;
        }
        const bool isList = isPacked && (has("Int") || has("Float") || has("Real") || has("String"));
        if (isList || (!node.children.empty() && node.children.size() <= keys.size())) {
            node.kind = isList ? NodeKind::List : NodeKind::Record;
            node.style = isList ? NodeStyle::Plain : NodeStyle::Tuple;
            node.text = name + "(";
        }
        for (std::size_t i = 0; node.isContainer() && i < node.children.size(); ++i) {
            TreeNode& item = node.children[i];
            item.key = isList ? "" : keys[i];
            // In here Godot leaves the point out of a whole float.
            item.style = item.kind != NodeKind::Number       ? item.style
                         : has("Int") || name.ends_with('i') ? NodeStyle::Whole
                                                             : NodeStyle::Plain;
        }
    }

    const SourceText& source_;
    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t count_ = 0;
};

SharedBytes textResource(const std::string& path, const SharedBytes& bytes) {
    if (bytes->starts_with("RSRC") || bytes->starts_with("RSCC")) {
        throw Unreadable(warningIn(path, "binary-file",
                                   FileText::tr("This is a binary Godot file. Save it as .tres or .tscn in Godot.")));
    }
    return bytes;
}

} // namespace

GodotFile::GodotFile(const std::string& path, const SharedBytes& bytes)
    : source(path, textResource(path, bytes)), sections(GodotParser(source).sections()) {
    for (std::size_t i = 0; i < sections.size(); ++i) {
        if (const std::string& tag = sections[i].tag; tag == "ext_resource" || tag == "sub_resource") {
            resources[(tag == "ext_resource" ? "Ext" : "Sub") + sections[i].heading.textOf("id")] = i;
        }
    }
}

const GodotSection* GodotFile::resource(const std::string& reference) const {
    const std::size_t* index = entryOf(resources, reference);
    return index != nullptr ? &sections[*index] : nullptr;
}

bool GodotFile::isGodot3() const {
    const std::string& format = sections.front().heading.textOf("format");
    return format == "1" || format == "2";
}

} // namespace hs::db
