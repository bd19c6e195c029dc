#pragma once

// What a Unity file holds once its prefab instances are filled in from their sources.

#include "db/formats/unity/unity_fields.h"

#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

namespace hs::db {

/// A MonoBehaviour of the game's own. In a prefab also a sprite renderer, or the root's GameObject or Transform.
struct UnityPart {
    UnityClass type{};
    std::int64_t id = 0;
    /// The id of its GameObject, or its own.
    std::int64_t owner = 0;
    /// Of that GameObject or asset.
    std::string name{};
    /// It is of a prefab's root, or is an asset's main object.
    bool isOnRoot = false;
    /// Its own, or that of the prefab instance that brings it.
    const UnityDocument* document = nullptr;
    /// What it is in the instance's prefab. Null for a part of the file's own.
    const UnityPart* original = nullptr;
    std::shared_ptr<const UnityScript> script{};
    std::shared_ptr<const TreeNode> fields{};
    /// False for a part of an instance that changes none of its fields, unless the file is a variant of that prefab.
    bool hasRow = false;
    UnityLink sprite{};
};

class UnityParts {
public:
    explicit UnityParts(UnityAssets& assets) : assets_(assets), fields_(assets) {}

    /// In the file's order. None for a path that is no Unity file of the folder.
    const std::vector<UnityPart>& in(const std::string& path);

private:
    std::vector<UnityPart> read(const UnityFile& file);
    /// `standIns` has the ids of the file's stripped documents, by their instance and their id in its prefab.
    using StandIns = std::map<std::pair<std::int64_t, std::int64_t>, std::int64_t>;
    void addInstance(const UnityFile& file, const UnityDocument& instance, const StandIns& standIns,
                     std::vector<UnityPart>& parts);
    void modify(const UnityFile& file, UnityPart& part, std::vector<const TreeNode*> changes);

    UnityAssets& assets_;
    UnityFields fields_;
    std::map<std::string, std::vector<UnityPart>> parts_;
    /// The prefabs that are being read, each of which has an instance of the next.
    std::set<std::string> reading_;
};

/// The prefab that an instance is of.
UnityLink prefabOf(const UnityFile& file, const UnityDocument& instance);

} // namespace hs::db
