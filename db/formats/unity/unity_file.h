#pragma once

#include "db/formats/unity/yaml_tree.h"

#include <cstdint>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

namespace hs::db {

/// Unity's numbers for its classes.
enum class UnityClass : int {
    Object = 0,
    GameObject = 1,
    Transform = 4,
    MonoBehaviour = 114,
    SpriteRenderer = 212,
    RectTransform = 224,
    PrefabInstance = 1001
};

/// One object, under its `--- !u!114 &11400000`.
struct UnityDocument {
    UnityClass type{};
    std::int64_t id = 0;
    /// It only stands for an object of a prefab instance, so that others can refer to that.
    bool isStripped = false;
    /// Of what is below that line.
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// An asset, prefab or scene. Most of its objects are the engine's own, so each is parsed only when it is asked for.
class UnityFile {
public:
    /// Throws Unreadable.
    UnityFile(const std::string& path, const SharedBytes& bytes);

    const std::vector<UnityDocument>& documents() const { return documents_; }
    const UnityDocument* find(std::int64_t id) const;
    /// Throws Unreadable.
    const TreeNode& fieldsOf(const UnityDocument& document) const;

    // These find one of the engine's own fields without parsing.
    std::string_view lineOf(const UnityDocument& document, std::string_view key) const;
    UnityLink linkOf(const UnityDocument& document, std::string_view key) const;
    std::string nameOf(const UnityDocument& document) const;

    SourceText source;

private:
    /// From just after the key's colon to the end of the document.
    std::string_view after(const UnityDocument& document, std::string_view key) const;

    std::vector<UnityDocument> documents_;
    std::unordered_map<std::int64_t, std::size_t> places_;
    mutable std::unordered_map<std::size_t, TreeNode> parsed_;
    mutable std::size_t values_ = 0;
};

} // namespace hs::db
