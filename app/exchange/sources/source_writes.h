#pragma once

// What a folder's source files should become, whether the link or an export writes them.

#include "app/exchange/files/file_memory.h"
#include "app/exchange/files/link_notice.h"
#include "core/schema/problem.h"

#include <map>
#include <set>
#include <string>
#include <vector>

namespace hs::app {

struct SourceWrites {
    /// Every file that the folder should have, as it is to be remembered once it is there.
    SeenSources files{};
    /// Those whose only row is gone.
    std::set<std::string> removed{};
    /// The project without the edits that are held back, and a notice for each of those.
    db::ProjectState sound{};
    std::vector<LinkNotice> held{};
    /// It is unclear which row of its file such an edit was made to, so nothing may be written.
    bool isUnclear = false;
};

/// `seen` is what the folder last had, and `faults` are as faultsIn gives them. Only cells and rows change in a file
/// that someone else has saved, also when the project has gone back to an earlier version of it.
SourceWrites planSourceWrites(const db::ProjectState& state, const SeenSources& seen,
                              const std::vector<Problem>& faults);

/// `state` with its tables' contents as edits to other versions of its source files.
db::ProjectState rebasedOn(const db::ProjectState& state, const db::SourceFiles& files);

} // namespace hs::app
