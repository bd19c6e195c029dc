// A run as a file that stands alone. docs/files.md has the format.
#pragma once

#include "app/services/lab/game_pack.h"
#include "app/services/lab/trial.h"
#include "core/balance/run_record.h"
#include "core/game/run/recording.h"

namespace hs::lab {

constexpr const char* replaySuffix = ".hreplay";

struct Replay {
    /// With its keyframes. It has no data when its tables cannot be played under these rules.
    Recording recording;
    Tick endTick = 0;
    /// As it was when it was recorded.
    RunRecord record;
    std::string title;
    /// A bot's name, or empty for a person.
    std::string player;
    /// Of the project's data when it ended.
    std::string fingerprint;
    int rules = rulesVersion;
    /// The first checksum that differed as it was played back. None: it is exact.
    std::optional<Tick> divergesAt;
    /// The `gameJson` of each version of the data in it.
    std::map<GameDataPtr, Json> games{};

    /// "Stage 2 Cave, average bot, seed 7: lost at 03:12 to Goblin".
    std::string caption() const;
    /// That it is not exact, and that the project has changed since. `project` may be null.
    std::vector<std::string> warnings(const db::ProjectState* project) const;
};

/// The file of a recording, up to that tick. `gameOf` gives the `gameJson` of each version of the data in it.
std::string replayBytes(const Recording& recording, Tick endTick, const std::string& player,
                        const std::function<Json(const GameDataPtr&)>& gameOf);

/// The file of the trial's bot playing that seed.
std::string botReplayBytes(const Trial& trial, Seed seed);

/// Reads it, and plays it through to check it. Pictures and sounds are borrowed from `project`, which may be null.
/// Throws db::Error.
Replay readReplay(const std::string& place, std::string_view bytes, const db::ProjectState* project);

} // namespace hs::lab
