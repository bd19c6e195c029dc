#pragma once

#include "app/present/table_json.h"
#include "db/merge/diff.h"
#include "db/model/change_set.h"

namespace hs::app {

/// What an edit would do to a project. Nothing has been stored yet.
struct EditReview {
    /// The problems that the project did not have before.
    std::vector<Problem> problems;
    /// The edit only adds rows and fills cells, so `differences` has each cell of a new row.
    bool isByCell = false;
    std::vector<db::Difference> differences{};
};

/// `after` is `before` with `changes` applied.
EditReview reviewEdit(const db::ProjectState& before, const db::ProjectState& after, const db::ChangeSet& changes);
std::vector<Problem> problemsCaused(const db::ProjectState& before, const db::ProjectState& after);

/// Whether the difference is in a cell that stays out of the game's files.
bool isPreviewOnly(const db::ProjectState& after, const db::Difference& edit);
Json editJson(const db::ProjectState& after, const db::Difference& edit);

} // namespace hs::app
