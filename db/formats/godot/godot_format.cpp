#include "db/formats/godot/godot_format.h"

#include "db/formats/godot/godot_pictures.h"
#include "db/formats/godot/godot_project.h"
#include "db/formats/godot/godot_writer.h"
#include "db/formats/tree/map_marks.h"

#include <algorithm>
#include <set>
#include <utility>

namespace hs::db {
namespace {

/// A section that sets no script does not show where the engine's properties end, so the usual ones go by name.
bool isEngineProperty(const std::string& key, bool isNode) {
    static const std::vector<std::string> names = splitList(
        "position rotation rotation_degrees scale skew transform visible modulate self_modulate z_index z_as_relative "
        "y_sort_enabled top_level show_behind_parent light_mask material process_mode pause_mode unique_name_in_owner "
        "collision_layer collision_mask motion_mode monitoring monitorable texture_filter layout_mode anchors_preset "
        "grow_horizontal grow_vertical custom_minimum_size mouse_filter editor_description",
        " ");
    static const std::vector<std::string> starts =
        splitList("anchor_ offset_ margin_ rect_ size_flags_ theme_override_ focus_neighbor", " ");
    return key == "script" || key == "__meta__" || key.starts_with("metadata/") || key.starts_with("resource_local") ||
           (isNode && (contains(names, key) ||
                       std::ranges::any_of(starts, [&](const std::string& start) { return key.starts_with(start); })));
}

class GodotReader final : public SourceReader {
public:
    explicit GodotReader(SourceFolder& folder) : project_(folder) {}

    std::vector<SourceObject> objectsIn(const std::string& path) override {
        std::vector<SourceObject> found;
        if (suffixOf(path) == "godot") {
            return found;
        }
        project_.file(path); // Refuses a binary file.
        for (const GodotObject& object : project_.objectsIn(path)) {
            const std::optional<LinkTarget> script = scriptOf(object);
            if (script && hasRow(path, object)) {
                // A script that is built into a scene has no file to be named after.
                const bool isBuiltIn = script->at.id != ".";
                found.push_back({.id = object.id,
                                 .script = script->at.file + (isBuiltIn ? "::" + script->at.id : ""),
                                 .scriptPath = script->at.file,
                                 .name = godotNameOf(path, object),
                                 .fields = fieldsOf(object),
                                 .bases = basesOf(object),
                                 .isWholeFile = object.id == "."});
            }
        }
        if (!found.empty()) {
            pictureOf({{path, "."}}); // So that the files on the way to it are kept.
        }
        return found;
    }

    std::vector<ObjectAt> componentsOf(const ObjectAt& target) override {
        std::vector<ObjectAt> found;
        for (const GodotObject& object : project_.objectsIn(target.file)) {
            const bool isMeant = object.id == target.id || (target.id == "." && !object.isSubResource());
            if (isMeant && scriptOf(object)) {
                const std::vector<ObjectAt> bases = basesOf(object);
                found.push_back(hasRow(target.file, object) || bases.empty() ? ObjectAt{target.file, object.id}
                                                                             : bases.front());
            }
        }
        return found;
    }

    std::vector<LinkTarget> targetsNamed(const std::string& name, const std::string& file,
                                         const LinkTarget* like) override {
        std::map<ObjectAt, LinkTarget> found;
        const GodotFile& from = project_.file(file);
        for (const auto& [reference, index] : from.resources) {
            LinkTarget target = project_.targetOf(from, reference);
            const bool isNamed = target.at.id == "." ? isCalled(target.at.file, name) : target.name == name;
            if (isNamed && (target.spelling != "Script" || (like != nullptr && like->spelling == "Script"))) {
                found.emplace(target.at, target);
            }
        }
        for (const auto& [path, bytes] : project_.folder().files) {
            if (isGodotText(path) && isCalled(path, name)) {
                const ObjectAt at{path, "."};
                found.emplace(at,
                              LinkTarget{at, fileStem(path), suffixOf(path) == "tscn" ? "PackedScene" : "Resource"});
            }
        }
        const auto sortOf = [](const LinkTarget& target) {
            return target.spelling == "PackedScene" ? 0 : target.spelling.find("Texture") != std::string::npos ? 1 : 2;
        };
        std::vector<LinkTarget> fitting;
        for (const auto& [at, target] : found) {
            if (!target.isDangling && (like == nullptr || like->isDangling || sortOf(*like) == sortOf(target))) {
                fitting.push_back(target);
            }
        }
        return fitting;
    }

    std::optional<SourcePicture> pictureOf(const LinkTarget& target) override {
        try {
            return godotPictureOf(project_, target.at);
        } catch (const Error&) { // A broken file is reported when it is read for itself.
            return std::nullopt;
        }
    }

    std::string write(const std::string& path, const std::vector<ObjectEdit>& edits) override {
        return writeGodot(project_, path, edits);
    }

    std::optional<CopiedObject> copy(const ObjectAt& original, const std::string& name) override {
        return copyInGodot(project_, original, name);
    }

    FileEdits enlist(const ObjectAt& copy, const ObjectAt& original) override {
        return enlistInGodot(project_, copy, original);
    }

    std::optional<FileEdits> remove(const ObjectAt& object) override { return removeInGodot(project_, object); }

private:
    /// Nothing unless it has one of the game's own.
    std::optional<LinkTarget> scriptOf(const GodotObject& object) {
        std::optional<LinkTarget> script = project_.targetIn(object, "script");
        return script && ("/" + script->at.file).find("/addons/") == std::string::npos ? script : std::nullopt;
    }

    /// An instance that changes nothing of its script's is the row of the scene that it comes from.
    static bool hasRow(const std::string& path, const GodotObject& object) {
        const GodotLayer& last = object.layers.back();
        return object.isInherited || (last.file->source.path() == path &&
                                      std::ranges::any_of(last.section->fields.children, [](const TreeNode& field) {
                                          return field.key == "script" || !isEngineProperty(field.key, true);
                                      }));
    }

    /// Those that have rows.
    static std::vector<ObjectAt> basesOf(const GodotObject& object) {
        std::vector<ObjectAt> bases;
        for (const GodotObject* heir = &object; heir->original != nullptr; heir = heir->original) {
            if (hasRow(heir->originalFile, *heir->original)) {
                bases.push_back({heir->originalFile, heir->original->id});
            }
        }
        return bases;
    }

    void resolve(const GodotFile& from, TreeNode& node) {
        if (node.kind == NodeKind::Reference) {
            node.target = std::make_shared<const LinkTarget>(project_.targetOf(from, node.text));
            node.text = node.target->name;
        }
        for (TreeNode& child : node.children) {
            resolve(from, child);
        }
    }

    std::shared_ptr<const TreeNode> fieldsOf(const GodotObject& object) {
        const TreeNode& last = object.layers.back().section->fields;
        auto fields = std::make_shared<TreeNode>(nodeAt(*last.source, NodeKind::Record, last.begin, last.end));
        std::map<std::string, std::size_t> places;
        for (const auto& [file, section] : object.layers) {
            const TreeNode* script = section->fields.child("script");
            project_.folder().inherit(*last.source, last.begin,
                                      object.isInherited || &section->fields != &last ? section->fields.valueCount()
                                                                                      : 0);
            for (TreeNode field : section->fields.children) {
                // The engine's own properties are written before the script.
                field.isHidden = (script != nullptr && field.begin < script->begin) ||
                                 isEngineProperty(field.key, section->tag == "node");
                const auto [place, isNew] = places.try_emplace(field.key, fields->children.size());
                if (!field.isHidden) {
                    resolve(*file, field);
                }
                isNew ? fields->children.push_back(std::move(field))
                      : fields->children[place->second].assign(std::move(field));
            }
        }
        markMaps(*fields, false);
        return fields;
    }

    GodotProject project_;
};

} // namespace

bool GodotFormat::takes(const std::string& fileName, std::string_view bytes) const {
    const bool isOthers = contains(refusedSuffixes(), suffixOf(fileName)) && !bytes.empty() && !bytes.starts_with("RS");
    return (SourceFormat::takes(fileName, bytes) && !isOthers) || ("/" + fileName).ends_with("/project.godot");
}

std::unique_ptr<SourceReader> GodotFormat::open(SourceFolder& folder) const {
    return std::make_unique<GodotReader>(folder);
}

} // namespace hs::db
