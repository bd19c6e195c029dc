#pragma once

// How a Godot project's files refer to one another, and what their scenes inherit.

#include "db/formats/godot/godot_file.h"
#include "db/formats/tree/source_format.h"

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace hs::db {

struct GodotLayer {
    const GodotFile* file = nullptr;
    const GodotSection* section = nullptr;
};

/// A resource, or a node of a scene or of a scene that it instances.
struct GodotObject {
    /// A node's path from the root, which is `.`, as a file's own resource is. `Sub` and the id for a sub_resource.
    std::string id{};
    /// The sections that give it properties, each overriding those before.
    std::vector<GodotLayer> layers{};
    /// What it is in the scene that an instance brings it from, or null.
    const GodotObject* original = nullptr;
    std::string originalFile{};
    /// It comes from the scene that this one inherits.
    bool isInherited = false;

    bool isSubResource() const { return layers.front().section->tag == "sub_resource"; }
};

class GodotProject {
public:
    explicit GodotProject(SourceFolder& folder) : folder_(folder) {}

    SourceFolder& folder() const { return folder_; }
    const GodotFile& file(const std::string& path);
    /// In the file's order. None for a file that is missing, or is no scene or resource.
    const std::vector<GodotObject>& objectsIn(const std::string& path);
    const GodotObject* find(const ObjectAt& at);
    /// What a reference of that file leads to. Its spelling is its resource type.
    LinkTarget targetOf(const GodotFile& from, const std::string& reference);
    /// The target of the object's last property of that name.
    std::optional<LinkTarget> targetIn(const GodotObject& object, const std::string& property);
    /// `res://Enemy/bat.tscn`, as the file `from` would name the path.
    std::string resourcePath(const std::string& path, const std::string& from);

private:
    /// The folder that `res://` is for this file.
    const std::string& rootOf(const std::string& path);
    std::string pathOf(const GodotFile& from, const TreeNode& heading);
    std::vector<GodotObject> readObjects(const GodotFile& from);

    SourceFolder& folder_;
    std::map<std::string, std::shared_ptr<const GodotFile>> files_;
    std::map<std::string, std::vector<GodotObject>> objects_;
    std::map<std::string, std::string> roots_;
    std::optional<std::map<std::string, std::string>> pathsByUid_;
    /// The scenes that are being read, each of which instances the next.
    std::set<std::string> reading_;
};

bool isGodotText(const std::string& path);
/// `bat` for a file's root, `bat/HurtBox` for a node below it, and its id for a sub_resource.
std::string godotNameOf(const std::string& path, const GodotObject& object);

} // namespace hs::db
