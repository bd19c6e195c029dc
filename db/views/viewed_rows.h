#pragma once

// Views' rows stand in the built-in tables, below the tables' own, so that whatever reads a table sees them. They are
// never stored and are in no undo step: they are worked out again after every change.

#include "db/views/view_reader.h"

#include <map>
#include <memory>
#include <vector>

namespace hs::db {

/// A view's row among its result's.
struct ViewedFrom {
    const ViewResult* result = nullptr;
    const MadeRow* row = nullptr;
};

struct ViewedRow {
    /// Several where equal rows count once. None for an implied stage or setting.
    std::vector<ViewedFrom> from{};
    /// What ViewCell calls it.
    std::string address{};
};

struct ViewResults {
    std::vector<std::shared_ptr<const ViewResult>> views{};
    std::map<RowId, ViewedRow> rows{};
    std::vector<Problem> problems{};
    /// Of every table, when the rows had been put in.
    std::map<std::string, std::uint64_t> revisions{};
};

/// Brings the views' rows up to date. Only the views that read a changed table are worked out again.
void refreshViews(ProjectState& state);

/// Null for a row that is not viewed.
const ViewedRow* viewedRow(const ProjectState& state, RowId row);

} // namespace hs::db
