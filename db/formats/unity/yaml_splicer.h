#pragma once

#include "db/formats/tree/splicer.h"
#include "db/formats/unity/unity_assets.h"

#include <cstddef>
#include <string>

namespace hs::db {

/// Spells values as Unity does.
class YamlSplicer final : public Splicer {
public:
    YamlSplicer(const SourceText& file, const UnityAssets& assets) : Splicer(file), assets_(assets) {}

protected:
    std::string scalarText(const TreeNode& node) override;
    std::string keyText(const TreeNode& container, const std::string& key) override;
    std::string valueText(const TreeNode& node, const std::string& indent) override;
    std::string entryText(const TreeNode& container, const TreeNode& entry, const std::string& indent) override;
    void replace(const TreeNode& old, const TreeNode& now, const TreeNode* container) override;

private:
    /// What follows the colon or the dash of an entry that stands in that column.
    std::string blockText(const TreeNode& node, std::size_t column, bool isItem);
    std::string linkText(const LinkTarget& target) const;

    const UnityAssets& assets_;
    /// The value in hand is inside brackets, where a comma needs quotes.
    bool isInBrackets_ = false;
};

} // namespace hs::db
