#pragma once

#include "db/formats/tree/tree_node.h"

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace hs::db {

/// Text in place of some of a file's.
struct Splice {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text{};
};

/// The text between those offsets, with the splices that lie there made. Throws Error if two overlap.
std::string spliced(const SourceText& source, std::vector<Splice> splices, std::size_t begin, std::size_t end);
/// The whole file's bytes.
std::string spliced(const SourceText& source, std::vector<Splice> splices);

/// Finds the smallest changes to a file that turn its trees into edited ones. An entry that is moved or copied within
/// its container keeps its bytes. A format derives from this to spell whatever is new.
class Splicer {
public:
    explicit Splicer(const SourceText& source) : source_(source) {}
    virtual ~Splicer() = default;

    /// `now` began as a copy of `old`, which is a container of this file.
    void update(const TreeNode& old, const TreeNode& now);
    void add(Splice splice) { splices_.push_back(std::move(splice)); }
    /// The file's new bytes.
    std::string result() const { return spliced(source_, splices_); }

protected:
    virtual std::string scalarText(const TreeNode& node) = 0;
    /// The key of an entry of `container`.
    virtual std::string keyText(const TreeNode& container, const std::string& key) = 0;
    /// What stands between a key and its value.
    virtual std::string assignment(const TreeNode& /*container*/) const { return ": "; }
    /// Whether a new container may take several lines.
    virtual bool mayBreak(const TreeNode& /*container*/) const { return false; }
    /// A value that begins on a line with that indent.
    virtual std::string valueText(const TreeNode& node, const std::string& indent);
    virtual std::string entryText(const TreeNode& container, const TreeNode& entry, const std::string& indent);
    /// Writes the whole value anew. `container` is null for a root.
    virtual void replace(const TreeNode& old, const TreeNode& now, const TreeNode* container);
    /// Called for each entry that keeps its bytes, before what is inside it.
    virtual void visit(const TreeNode& /*old*/) {}
    virtual void rename(const TreeNode& old, const TreeNode& now, const TreeNode& container);
    /// For a container that does not have the same entries in the same order as before.
    virtual void rearrange(const TreeNode& old, const TreeNode& now, const TreeNode* container);
    /// The spaces between a container's only entry and a second.
    virtual std::string spacing(const TreeNode& container) const;

    void updateEntry(const TreeNode& old, const TreeNode& now, const TreeNode& container);
    const SourceText& source() const { return source_; }
    /// The keys from the root down to the node in hand.
    const std::vector<std::string>& path() const { return path_; }
    /// The same keys as the file has them.
    const std::vector<std::string>& formerPath() const { return formerPath_; }

private:
    void updateValue(const TreeNode& old, const TreeNode& now, const TreeNode* container);

    const SourceText& source_;
    std::vector<Splice> splices_;
    std::vector<std::string> path_;
    std::vector<std::string> formerPath_;
};

/// In double quotes, with JSON's escapes, which TOML and YAML share. With `isAscii`, all else is escaped too.
std::string escapedText(const std::string& text, bool isAscii);

/// With `.0` behind a whole number whose type is that of fractions.
std::string numberToken(const TreeNode& number);

} // namespace hs::db
