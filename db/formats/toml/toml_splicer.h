#pragma once

#include "db/formats/tree/splicer.h"

#include <set>
#include <string>
#include <vector>

namespace hs::db {

/// A table under a heading need not be in one piece, so its fields are added and removed line by line.
class TomlSplicer final : public Splicer {
public:
    using Splicer::Splicer;

protected:
    std::string scalarText(const TreeNode& node) override;
    std::string keyText(const TreeNode& container, const std::string& key) override;
    std::string assignment(const TreeNode& /*container*/) const override { return " = "; }
    bool mayBreak(const TreeNode& container) const override;
    std::string entryText(const TreeNode& container, const TreeNode& entry, const std::string& indent) override;
    /// A heading repeats the keys above it, so it follows when one of them changes.
    void visit(const TreeNode& old) override;
    void rename(const TreeNode& old, const TreeNode& now, const TreeNode& container) override;
    void rearrange(const TreeNode& old, const TreeNode& now, const TreeNode* container) override;
    std::string spacing(const TreeNode& container) const override;

private:
    /// The heading, and the table's fields on lines below it.
    std::string sectionText(const std::string& heading, const TreeNode& table);
    /// `keys` lead to the table.
    void addLine(const TreeNode& table, const std::vector<std::string>& keys, const TreeNode& field);
    void removeLines(const TreeNode& field);

    /// The tables that have been given a heading of their own since they were last visited.
    std::set<const TreeNode*> headed_;
};

} // namespace hs::db
