// What the library offers. library_edits.h adds it to a project.
#pragma once

#include "db/model/project_state.h"

#include <string>
#include <string_view>
#include <vector>

namespace hs::app {

/// A weapon, an evolution, a passive, a status or a drop.
struct LibraryItem {
    struct Part {
        TableId table{};
        const db::Row* row = nullptr;
    };

    TableId kind{};
    /// A drop has no id, and goes by its name.
    std::string id;
    std::string title;
    std::string icon;
    /// What it does, in a sentence.
    std::string text;
    /// Its rows in libraryTables(), but for the card that grants a weapon.
    std::vector<Part> parts{};
    /// The ids of the items without which it would not work.
    std::vector<std::string> needs{};
    /// For a weapon: the CardId of the card that grants it.
    std::string card{};
};

/// By kind, in the order above. No two have the same id.
std::vector<LibraryItem> libraryItems();

enum class Presence {
    Absent,
    Same,
    /// The project has rows with its id, and they say something else.
    Different
};

Presence presenceOf(const db::ProjectState& state, const LibraryItem& item);

/// The items of these ids or titles, whatever their case. `all` names every item. Throws db::Error for any other name.
std::vector<std::string> libraryIdsOf(const std::vector<std::string>& names);

} // namespace hs::app
