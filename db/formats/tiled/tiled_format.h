#pragma once

#include "db/formats/base/file_format.h"

namespace hs::db {

/// The path under which the resolver is asked for the map's .tiled-project, which no map names. There may be none.
constexpr const char* tiledProjectPath = "classes.tiled-project";

class TiledFormat final : public MapFormat {
public:
    std::string name() const override { return "Tiled"; }
    Suffixes suffixes() const override { return {"tmx", "tmj"}; }
    Suffixes sharedSuffixes() const override { return {"json"}; }
    /// Tilesets and templates, which come in with a map that uses them.
    Suffixes refusedSuffixes() const override { return {"tsx", "tsj", "tx", "tj"}; }
    bool takes(const std::string& fileName, std::string_view bytes) const override;
    /// An orthogonal map, saved as TMX or JSON, with its tilesets and templates in either form. One of those that is
    /// missing or damaged is a warning; a fault in the map itself is an Error, with the line.
    LoadedMap read(const std::string& fileName, const std::string& bytes, const FileResolver& resolve) const override;
};

} // namespace hs::db
