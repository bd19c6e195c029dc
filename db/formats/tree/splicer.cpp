#include "db/formats/tree/splicer.h"

#include "core/base/text.h"
#include "db/formats/tree/entry_layout.h"

#include <QString>

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>

namespace hs::db {

std::string spliced(const SourceText& source, std::vector<Splice> splices, std::size_t begin, std::size_t end) {
    std::ranges::stable_sort(splices, {}, [](const Splice& splice) { return std::pair(splice.begin, splice.end); });
    std::string text;
    for (const Splice& splice : splices) {
        if (splice.begin < begin || splice.end > end) {
            throw Error(source.path(), FileText::tr("These edits cannot be written together. Make one at a time."));
        }
        text.append(source.between(begin, splice.begin)).append(splice.text);
        begin = splice.end;
    }
    return text.append(source.between(begin, end));
}

std::string spliced(const SourceText& source, std::vector<Splice> splices) {
    return source.encoded(spliced(source, std::move(splices), 0, source.text().size()));
}

void Splicer::update(const TreeNode& old, const TreeNode& now) {
    updateValue(old, now, nullptr);
}

void Splicer::updateValue(const TreeNode& old, const TreeNode& now, const TreeNode* container) {
    if (!old.isContainer() || old.kind != now.kind) {
        if (!hasSameValue(old, now)) {
            replace(old, now, container);
        }
    } else if (std::ranges::equal(old.children, now.children, &TreeNode::isSameEntry)) {
        for (std::size_t i = 0; i < old.children.size(); ++i) {
            updateEntry(old.children[i], now.children[i], old);
        }
    } else if (path_ != formerPath_ || !hasSameValue(old, now)) {
        rearrange(old, now, container);
    }
}

void Splicer::updateEntry(const TreeNode& old, const TreeNode& now, const TreeNode& container) {
    const std::size_t depth = path_.size();
    if (container.kind != NodeKind::List) {
        path_.push_back(now.key);
        formerPath_.push_back(old.key);
    }
    visit(old);
    if (old.key != now.key) {
        rename(old, now, container);
    }
    updateValue(old, now, &container);
    path_.resize(depth);
    formerPath_.resize(depth);
}

void Splicer::replace(const TreeNode& old, const TreeNode& now, const TreeNode* /*container*/) {
    add({old.begin, old.end, valueText(now, now.isContainer() ? source_.indentAt(old.entry) : "")});
}

void Splicer::rename(const TreeNode& old, const TreeNode& now, const TreeNode& container) {
    add({old.keyBegin, old.keyEnd, keyText(container, now.key)});
}

void Splicer::rearrange(const TreeNode& old, const TreeNode& now, const TreeNode* container) {
    if (old.children.empty() || now.children.empty()) {
        replace(old, now, container);
        return;
    }
    std::map<std::uint32_t, std::size_t> places;
    for (std::size_t i = 0; i < old.children.size(); ++i) {
        places[old.children[i].entry] = i;
    }
    const std::string indent = source_.indentAt(old.children.back().entry);
    std::vector<LaidEntry> entries;
    for (const TreeNode& entry : now.children) {
        const std::size_t* place = entryOf(places, entry.entry);
        if (place == nullptr || !old.children[*place].isSameEntry(entry)) {
            entries.push_back({entryText(old, entry, indent), std::nullopt});
            continue;
        }
        const TreeNode& original = old.children[*place];
        std::vector<Splice> outer = std::exchange(splices_, {});
        updateEntry(original, entry, old);
        entries.push_back(
            {spliced(source_, std::exchange(splices_, std::move(outer)), original.entry, original.end), *place});
    }
    const LaidEntries laid = layOut(old, entries, spacing(old));
    add({laid.begin, laid.end, laid.text});
}

std::string Splicer::spacing(const TreeNode& container) const {
    const std::size_t first = container.children.front().entry;
    const std::size_t line = source_.lineBegin(first);
    if (container.style == NodeStyle::Block) { // Its first key may stand behind a dash.
        return source_.lineEnd() + std::string(first - line, ' ');
    }
    return container.style == NodeStyle::Hex ? ""
           : line > container.begin          ? source_.lineEnd() + source_.indentAt(first)
                                             : " ";
}

std::string Splicer::entryText(const TreeNode& container, const TreeNode& entry, const std::string& indent) {
    const bool hasKey = container.kind != NodeKind::List && container.style != NodeStyle::Tuple;
    return (hasKey ? keyText(container, entry.key) + assignment(container) : "") + valueText(entry, indent);
}

std::string Splicer::valueText(const TreeNode& node, const std::string& indent) {
    if (!node.isContainer()) {
        return scalarText(node);
    }
    const std::string opener = !node.text.empty() ? node.text : node.kind == NodeKind::List ? "[" : "{";
    const std::string closer =
        opener.back() == '(' ? ")" : std::string(opener.back() == '[' ? "]" : "}") + (opener.size() > 1 ? ")" : "");
    const bool wasBroken =
        node.source != nullptr && node.source->between(node.begin, node.end).find('\n') != std::string_view::npos;
    const bool isBroken = !node.children.empty() && mayBreak(node) &&
                          (wasBroken || std::ranges::any_of(node.children, &TreeNode::isContainer));
    const std::size_t step = std::min(source_.text().find("\n\t"), source_.text().find("\n "));
    const std::string inner = indent + (step != std::string_view::npos ? source_.indentAt(step + 1) : "");
    const TreeNode bracketed{.kind = node.kind,
                             .style = node.style == NodeStyle::Tuple ? node.style : NodeStyle::Plain};
    const auto entries = transformed(
        node.children, [&](const TreeNode& entry) { return entryText(bracketed, entry, isBroken ? inner : indent); });
    const std::string line = source_.lineEnd();
    return isBroken ? opener + line + inner + joined(entries, "," + line + inner) + line + indent + closer
                    : opener + joined(entries) + closer;
}

std::string escapedText(const std::string& text, bool isAscii) {
    QString quoted = "\"";
    for (const QChar c : QString::fromStdString(text)) {
        if (const qsizetype special = QStringView(u"\"\\\n\r\t").indexOf(c); special >= 0) {
            quoted += QString('\\') + QStringView(u"\"\\nrt")[special];
        } else if (c.unicode() < ' ' || c.unicode() == 0x7F || (isAscii && c.unicode() > 0x7F)) {
            quoted += "\\u" + QString::number(c.unicode(), 16).toUpper().rightJustified(4, '0');
        } else {
            quoted += c;
        }
    }
    return quoted.toStdString() + '"';
}

std::string numberToken(const TreeNode& number) {
    const bool needsPoint =
        number.style == NodeStyle::Fraction && number.text.find_first_of(".eEn") == std::string::npos;
    return number.text + (needsPoint ? ".0" : "");
}

} // namespace hs::db
