#pragma once

// From a viewed cell back to the cells of the game's own tables.

#include "db/base/files.h"
#include "db/model/change_set.h"

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace hs::db {

struct SourceCell {
    std::string table;
    RowId row{};
    /// Empty for the row as a whole.
    std::string column{};

    bool operator==(const SourceCell&) const = default;
};

/// An edit of a viewed row that has to be made in the game's own table.
class EditAtSource : public Error {
public:
    EditAtSource(std::string place, const std::string& message, SourceCell cell)
        : Error(std::move(place), message), source_(std::move(cell)) {}
    const SourceCell& source() const { return source_; }

private:
    SourceCell source_;
};

/// What a viewed cell is made from.
struct Trace {
    std::string view;
    /// Empty where the view does not fill the column, which then takes preview-only values.
    std::string formula;
    /// Where the cell leads: the cell that an edit changes, or else the first that it is made from, or else the row.
    SourceCell source;
    /// An edit goes back to `source`, as far as can be told without the new value.
    bool isEditable = false;
    /// One or two sentences that say so.
    std::string explanation{};
};

/// Nothing for a row that no view makes.
std::optional<Trace> traceOf(const ProjectState& state, const Table& table, RowId row, std::size_t column);

/// Whether a value in this cell stays out of the game's files. A viewed cell's does where its view leaves it unfilled.
bool isPreviewOnly(const ProjectState& state, const Table& table, RowId row, std::size_t column);

/// The same edit, with each change to a viewed row turned into a change of what the row is made from.
/// Throws Error, which names those cells, for one that cannot go back.
ChangeSet tracedBack(const ProjectState& state, ChangeSet changes);

} // namespace hs::db
