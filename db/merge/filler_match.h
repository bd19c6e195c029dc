#pragma once

#include "db/match/row_match.h"

namespace hs::db {

/// A blank, comment or type line without its line end, and without the separators that a spreadsheet pads it with.
std::string fillerText(std::string_view source, char separator);

/// Whether a filler that is gone may have been reworded as a new one in its place.
enum class Rewording { Followed, Ignored };

/// Which fillers of two versions are the same line, by their text and by the rows round them. The indexes count
/// fillers.
RowMatches matchFillers(const Table& older, const Table& newer, const RowMatches& rows, Rewording rewording);

} // namespace hs::db
