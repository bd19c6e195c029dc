#pragma once

// How the rows of a game's own tables lead to each other: a list to its parent, and a reference to its target.

#include "db/model/project_state.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace hs::db {

/// A row by its index. Valid for as long as the table is unchanged.
struct RowAt {
    const Table* table = nullptr;
    std::size_t row = 0;

    const Row& get() const { return table->rows()[row]; }
    auto operator<=>(const RowAt&) const = default;
};

/// What a cell refers to.
struct Referent {
    /// The target's rows: one for each of its components. None for a cell that is no reference, or for a picture.
    std::vector<RowAt> rows{};
    /// The cell is a reference, and what it names is in none of the game's files.
    bool isDangling = false;
};

/// Builds its indexes when they are first needed.
class Relations {
public:
    /// `state` must outlive it, and stay as it is.
    explicit Relations(const ProjectState& state);

    /// Nothing unless the table is a list inside another.
    std::optional<RowAt> parentOf(RowAt row) const;
    /// The rows of the table `list` whose parent this row is, in order. A list `spawns` of `Wave` is `Wave.spawns`.
    std::vector<RowAt> childrenOf(RowAt row, const Table& list) const;
    Referent referentOf(RowAt row, std::size_t column) const;

private:
    const ProjectState& state_;
};

/// The path of the file that the row came from.
const std::string& fileOf(RowAt row);

} // namespace hs::db
