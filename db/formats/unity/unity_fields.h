#pragma once

#include "db/formats/unity/unity_assets.h"

#include <map>
#include <string>

namespace hs::db {

/// Makes a MonoBehaviour's tree what its script has: without bookkeeping, with references resolved, and with lists of
/// integers spelled out.
class UnityFields {
public:
    explicit UnityFields(UnityAssets& assets) : assets_(assets) {}

    TreeNode of(const UnityFile& from, const UnityDocument& document);
    /// Applies one entry of a prefab instance's m_Modifications. False if it changes nothing that a table shows.
    bool modify(TreeNode& fields, const UnityFile& from, const TreeNode& modification);

private:
    void prepare(const UnityFile& from, TreeNode& node);
    bool isIntegerList(const TreeNode& node);

    UnityAssets& assets_;
    /// For each field that has had a value which may be a number or a list, whether another shows it to be a list.
    std::map<std::string, bool> listKeys_;
};

/// The node at a modification's propertyPath, such as `waves.Array.data[2].count`, or null.
const TreeNode* propertyAt(const TreeNode& fields, const std::string& path);

} // namespace hs::db
