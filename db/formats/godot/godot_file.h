#pragma once

// Godot's text format for scenes and resources, versions 3 and 4.

#include "db/formats/tree/tree_node.h"

#include <map>
#include <string>
#include <vector>

namespace hs::db {

/// `[node name="Bat"]` and the properties below it.
struct GodotSection {
    std::string tag{};
    /// A record of what the heading has. Its place is the heading's.
    TreeNode heading{};
    /// A Block that reaches from the heading to the last property, and whose keyEnd is the heading's end.
    /// A reference's text is `Ext` or `Sub` and its id.
    TreeNode fields{};
};

struct GodotFile {
    /// Throws Unreadable.
    GodotFile(const std::string& path, const SharedBytes& bytes);

    /// The ext_resource or sub_resource that a reference's text names, or null.
    const GodotSection* resource(const std::string& reference) const;
    /// Godot 3 writes `ExtResource( 1 )` for Godot 4's `ExtResource("1")`, and pads other brackets too.
    bool isGodot3() const;

    SourceText source;
    /// The first says what the file is.
    std::vector<GodotSection> sections;
    std::map<std::string, std::size_t> resources;
};

} // namespace hs::db
