#include "db/formats/godot/godot_pictures.h"

#include <algorithm>

namespace hs::db {
namespace {

/// As the last layer that sets it has it, or else an empty node.
const TreeNode& propertyOf(const GodotObject& object, const char* name) {
    static const TreeNode none;
    const TreeNode* found = &none;
    for (const GodotLayer& layer : object.layers) {
        const TreeNode* value = layer.section->fields.child(name);
        found = value != nullptr ? value : found;
    }
    return *found;
}

std::optional<PictureRect> regionIn(const TreeNode& rect) {
    const PictureRect region{pixelsIn(rect.textOf("x")), pixelsIn(rect.textOf("y")), pixelsIn(rect.textOf("width")),
                             pixelsIn(rect.textOf("height"))};
    return region.width > 0 && region.height > 0 ? std::optional(region) : std::nullopt;
}

const TreeNode* firstReference(const TreeNode& node) {
    const TreeNode* found = node.kind == NodeKind::Reference ? &node : nullptr;
    for (const TreeNode& child : node.children) {
        found = found != nullptr ? found : firstReference(child);
    }
    return found;
}

/// `steps` limits the way through a sprite, its frames and their atlas, which a file could make a circle of.
std::optional<SourcePicture> pictureWithin(GodotProject& project, const ObjectAt& target, int steps);

std::optional<SourcePicture> ownPicture(GodotProject& project, const GodotObject& object, int steps) {
    const GodotLayer& first = object.layers.front();
    if (const TreeNode* frame = firstReference(propertyOf(object, "animations")); frame && object.layers.size() == 1) {
        return pictureWithin(project, project.targetOf(*first.file, frame->text).at, steps);
    }
    const bool isSprite = first.section->heading.textOf("type").find("Sprite") != std::string::npos;
    std::optional<SourcePicture> picture;
    for (const char* name : {"atlas", "texture", "sprite_frames", "frames"}) {
        if (const auto texture = isSprite || name[0] == 'a' ? project.targetIn(object, name) : std::nullopt) {
            picture = pictureWithin(project, texture->at, steps);
        }
    }
    if (!picture) {
        return picture;
    }
    const bool hasRegion = !isSprite || propertyOf(object, "region_enabled").text == "true";
    if (const auto region =
            hasRegion ? regionIn(propertyOf(object, isSprite ? "region_rect" : "region")) : std::nullopt) {
        picture->rect = region;
    }
    picture->columns = std::max(1, pixelsIn(propertyOf(object, "hframes").text));
    picture->rows = std::max(1, pixelsIn(propertyOf(object, "vframes").text));
    picture->frame = pixelsIn(propertyOf(object, "frame").text);
    return picture;
}

std::optional<SourcePicture> pictureWithin(GodotProject& project, const ObjectAt& target, int steps) {
    if (isPicturePath(target.file)) {
        return SourcePicture{target.file};
    }
    std::optional<SourcePicture> shadow;
    for (const GodotObject& object : project.objectsIn(steps > 0 ? target.file : "")) {
        const bool isBelow = target.id == "." ? !object.isSubResource() : object.id.starts_with(target.id + "/");
        if (auto picture = object.id == target.id || isBelow ? ownPicture(project, object, steps - 1) : std::nullopt) {
            if (lowercase(object.id).find("shadow") == std::string::npos) {
                return picture;
            }
            shadow = picture;
        }
        if (object.id == target.id && steps < 4) { // A texture has no nodes below it.
            break;
        }
    }
    return shadow;
}

} // namespace

std::optional<SourcePicture> godotPictureOf(GodotProject& project, const ObjectAt& target) {
    return pictureWithin(project, target, 4);
}

} // namespace hs::db
