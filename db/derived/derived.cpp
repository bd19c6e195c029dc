#include "db/derived/derived.h"

#include "db/formula/calculator.h"
#include "db/sources/list_edits.h"
#include "db/views/trace.h"
#include "db/views/viewed_rows.h"

namespace hs::db {

ChangeSet applyChanges(ProjectState& state, ChangeSet changes) {
    ChangeSet made = withListsFollowing(state, tracedBack(state, std::move(changes)));
    ChangeSet(made).swapWith(state);
    // A view reads formulas' results, and a formula may read a view's rows.
    for (int round = 0; round < (state.table(TableId::View).rowCount() > 0 ? 2 : 1); ++round) {
        ChangeSet results = recalculate(state);
        made.append(results);
        results.swapWith(state);
        refreshViews(state);
    }
    return made;
}

ProjectState withChanges(ProjectState state, ChangeSet changes) {
    applyChanges(state, std::move(changes));
    return state;
}

} // namespace hs::db
