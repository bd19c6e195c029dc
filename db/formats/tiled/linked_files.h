#pragma once

#include "db/formats/tiled/tiled_format.h"
#include "db/formats/tiled/wall_marks.h"

namespace hs::db {

/// XML or JSON, by its first character. Throws Error.
Element parseTiledFile(const std::string& fileName, const std::string& bytes);

/// Reads what a map shares with other files: classes, tilesets, templates and pictures, and the objects that use them.
/// A `folder` is that of the file in which the element stands, from the map's.
class LinkedFiles {
public:
    LinkedFiles(LoadedMap& result, const FileResolver& resolve);

    const WallMarks& marks() const { return marks_; }

    /// `element` is an embedded tileset, or a reference to a tileset's file.
    void addTileset(const Element& element, const std::string& folder, std::uint32_t firstGid);
    DrawnObject readObject(const Element& element, const std::string& folder);
    Picture readPicture(const Element& image, const std::string& folder);

private:
    /// Null, with one warning, when it is missing or is not of that kind.
    const Element* open(const std::string& path, const std::string& kind);
    /// `whenMissing` is a sentence marked with `noop`, in which %1 is the path.
    std::shared_ptr<const std::string> fetch(const std::string& path, const char* whenMissing);
    Tileset readTileset(const Element& element, const std::string& folder);
    std::optional<bool> collisionOf(const Element& element, const DrawnTile* tile) const;
    /// From a template's own numbering to the map's.
    Gid adoptTile(Gid gid, const Element& tileset, const std::string& folder);

    LoadedMap& result_;
    const FileResolver& resolve_;
    WallMarks marks_;
    std::map<std::string, std::optional<Element>> opened_;
    std::map<std::string, std::shared_ptr<const std::string>> pictures_;
    std::map<std::string, std::uint32_t> firstGids_;
};

} // namespace hs::db
