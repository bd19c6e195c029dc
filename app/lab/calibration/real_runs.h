// Runs that no bot played, with the tables on which bots are set against them.
#pragma once

#include "app/lab/runs/trial.h"
#include "core/balance/batch.h"

#include <optional>
#include <string>
#include <vector>

namespace hs::lab {

struct RealRuns {
    /// For charts and sheets: "Your game" or "People".
    std::string name;
    Batch batch;
    /// The stage as they played it, as far as that is known.
    Trial trial;
    /// On which runs these are, and what makes them unlike a bot's.
    std::vector<std::string> notes{};
    /// What may make them unfit to go by.
    std::vector<std::string> warnings{};
    /// Whether they seem to be of several versions of the data. The warnings then say why.
    bool isMixed = false;

    /// Call it before anything is fitted to them. Throws db::Error.
    void requireOneVersion() const;
};

/// One version among the logs of a stage.
struct VersionRuns {
    /// Empty for logs that name none.
    std::string version;
    RealRuns real;
    /// Whether the tables of that version are at hand. If not, the trial has today's.
    bool hasTables = false;
};

/// The versions in the logs of the trial's stage, never pooled. The first is `wanted`, or else that of today's tables,
/// or else the one with most runs. None if no log has the stage. Throws db::Error if none has the `wanted` version.
std::vector<VersionRuns> loggedVersions(const Trial& today, const std::optional<std::string>& wanted);

} // namespace hs::lab
