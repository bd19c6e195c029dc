#include "db/formats/tree/entry_layout.h"

#include "core/base/text.h"

#include <algorithm>
#include <set>
#include <string_view>

namespace hs::db {
namespace {

/// What stands before an entry, or after the last: `, // behind` + line end and indent + `// above`.
struct Gap {
    std::string_view all{};
    bool hasComma = false;
    std::string_view behind{};
    std::string_view spaces{};
    std::string_view above{};
    /// It has a line end, and is of the form above. Otherwise it has only `spaces`.
    bool hasLines = false;
};

Gap gapOf(std::string_view text, bool needsComma) {
    Gap gap{text};
    const std::size_t stop = text.find_first_of("\r\n");
    std::string_view first = text.substr(0, stop);
    gap.hasComma = trimmed(first).starts_with(',');
    first.remove_prefix(gap.hasComma ? first.find(',') + 1 : 0);
    const bool isInComment = first.find("/*") != std::string_view::npos && first.find("*/") == std::string_view::npos;
    gap.hasLines = stop != std::string_view::npos && (gap.hasComma || !needsComma) && !isInComment;
    if (!gap.hasLines) {
        gap.spaces = text.substr(text.find_last_not_of(" \t\r\n") + 1);
        return gap;
    }
    gap.behind = trimmed(first).empty() ? std::string_view() : first;
    const std::size_t comment = std::min(text.find_first_not_of(" \t\r\n", stop), text.size());
    gap.spaces = text.substr(stop, comment - stop);
    gap.above = text.substr(comment);
    return gap;
}

/// One before each entry, and one after the last.
std::vector<Gap> gapsOf(const TreeNode& container, bool hasBrackets) {
    const SourceText& source = *container.source;
    const std::vector<TreeNode>& entries = container.children;
    const std::size_t opened =
        hasBrackets ? container.begin + std::max<std::size_t>(1, container.text.size()) : entries.front().entry;
    std::vector<Gap> gaps{gapOf(source.between(opened, entries.front().entry), false)};
    for (std::size_t i = 1; i < entries.size(); ++i) {
        gaps.push_back(gapOf(source.between(entries[i - 1].end, entries[i].entry), hasBrackets));
    }
    const std::size_t last = entries.back().end;
    const std::size_t closed = hasBrackets                         ? container.end
                               : container.style == NodeStyle::Hex ? last
                                                                   : source.lineStop(last) + 1;
    gaps.push_back(gapOf(source.between(last, closed), false));
    return gaps;
}

} // namespace

LaidEntries layOut(const TreeNode& container, std::vector<LaidEntry> entries, const std::string& spacing) {
    const bool hasBrackets = container.style != NodeStyle::Block && container.style != NodeStyle::Hex;
    const std::vector<Gap> gaps = gapsOf(container, hasBrackets);
    const std::size_t count = container.children.size();
    const std::string line = container.source->lineEnd() + container.source->indentAt(container.children.back().entry);
    const std::string_view usual = count > 1 ? gaps[count - 1].spaces : spacing;
    std::set<std::size_t> seen;
    for (LaidEntry& entry : entries) { // A copy has no comments.
        entry.place = entry.place && seen.insert(*entry.place).second ? entry.place : std::nullopt;
    }

    LaidEntries laid{container.children.front().entry - gaps.front().above.size(), container.children.back().end};
    const LaidEntry* previous = nullptr;
    const auto behind = [&] { return previous->place ? gaps[*previous->place + 1].behind : std::string_view(); };
    for (const LaidEntry& entry : entries) {
        const std::string_view above = entry.place ? gaps[*entry.place].above : std::string_view();
        if (previous == nullptr) {
            laid.text += above;
        } else if (previous->place && entry.place == *previous->place + 1) {
            laid.text += gaps[*entry.place].all;
        } else {
            const std::string_view spaces = entry.place > 0U ? gaps[*entry.place].spaces : usual;
            const bool needsLine = !behind().empty() && spaces.find('\n') == std::string_view::npos;
            laid.text.append(hasBrackets ? "," : "").append(behind()).append(needsLine ? line : spaces).append(above);
        }
        laid.text += entry.text;
        previous = &entry;
    }
    if (const Gap& last = gaps.back(); last.hasLines) {
        laid.end += last.all.find_first_of("\r\n");
        laid.text.append(last.hasComma ? "," : "").append(behind());
    }
    return laid;
}

} // namespace hs::db
