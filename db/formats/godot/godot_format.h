#pragma once

#include "db/formats/tree/source_format.h"

namespace hs::db {

class GodotFormat final : public SourceFormat {
public:
    std::string name() const override { return "Godot"; }
    Suffixes suffixes() const override { return {"tscn", "tres"}; }
    Suffixes refusedSuffixes() const override { return {"scn", "res"}; }
    /// Also project.godot, which says where `res://` is.
    bool takes(const std::string& fileName, std::string_view bytes) const override;
    bool mayBeInherited(const std::string& path) const override { return suffixOf(path) == "tscn"; }
    std::unique_ptr<SourceReader> open(SourceFolder& folder) const override;
};

} // namespace hs::db
