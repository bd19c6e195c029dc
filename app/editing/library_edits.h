#pragma once

#include "db/model/change_set.h"

#include <string>
#include <vector>

namespace hs::app {

struct LibraryAddition {
    /// One undo step. It only adds rows, and is empty if the project has all that was asked for.
    db::ChangeSet changes;
    /// The ids of the items that it adds, with those that they need.
    std::vector<std::string> added{};
    /// What the designer should know: what was left out and why, and what else was done.
    std::vector<std::string> notes{};
};

/// Adds the library's items of these ids, so that they can be had in play at once. An item whose id the project has
/// stays out, and so does one that would have a problem there. Stand-ins that the new rows would put out of play are
/// copied into the tables first.
LibraryAddition addFromLibrary(const db::ProjectState& state, const std::vector<std::string>& ids);

/// "Added 3 items from the library.", and the notes.
std::string describeAddition(const LibraryAddition& addition);

} // namespace hs::app
