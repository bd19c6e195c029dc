#pragma once

// A Unity project's files by their guids.

#include "db/formats/tree/source_format.h"
#include "db/formats/unity/unity_file.h"

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>

namespace hs::db {

/// One of the game's own.
struct UnityScript {
    std::string id{};
    /// Its table is named after this.
    std::string path{};
};

class UnityAssets {
public:
    explicit UnityAssets(SourceFolder& folder) : folder_(folder) {}

    SourceFolder& folder() const { return folder_; }
    /// Null for a path that is no asset, prefab or scene of the folder.
    const UnityFile* file(const std::string& path);
    /// Empty unless a .meta file has the guid.
    const std::string& pathOf(const std::string& guid);
    /// Empty unless the file has a .meta file.
    std::string guidOf(const std::string& path) const;
    /// Null for a MonoBehaviour of the engine's or a package's.
    std::shared_ptr<const UnityScript> scriptOf(const UnityFile& from, const UnityDocument& document);
    /// What a reference of that file leads to. Its spelling is the link's guid and type.
    LinkTarget targetOf(const UnityFile& from, const UnityLink& link);
    /// A sprite's texture, and its rectangle in a sheet.
    std::optional<SourcePicture> spriteOf(const std::string& texture, std::int64_t id) const;

private:
    std::string localName(const UnityFile& from, const UnityDocument& document);

    struct Known {
        std::string path;
        bool isNeeded = false;
    };

    SourceFolder& folder_;
    std::unordered_map<std::string, std::shared_ptr<const UnityFile>> files_;
    std::optional<std::unordered_map<std::string, Known>> paths_;
    std::unordered_map<std::string, std::shared_ptr<const UnityScript>> scripts_;
};

bool isUnityText(const std::string& path);

/// Empty for bytes that are no .meta file.
std::string guidInMeta(std::string_view bytes);

/// A prefab instance's m_Modifications, or null.
const TreeNode* modificationsIn(const TreeNode& instance);

} // namespace hs::db
