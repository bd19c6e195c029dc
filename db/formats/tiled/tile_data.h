#pragma once

#include "db/formats/tiled/element.h"

namespace hs::db {

/// The tiles of a <data>, or of one of its chunks, in any of Tiled's encodings and compressions. Nothing is unpacked
/// past `count` tiles. Throws Error at `place` unless there are exactly so many; `layer` is for the message.
std::vector<Gid> decodeTiles(const Element& data, const Element& holder, std::size_t count, const std::string& place,
                             const std::string& layer);

} // namespace hs::db
