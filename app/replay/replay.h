// A run as a file that stands alone. docs/files.md has the format.
#pragma once

#include "app/lab/runs/game_pack.h"
#include "app/lab/runs/trial.h"
#include "core/balance/run_record.h"
#include "core/game/run/recording.h"

namespace hs::lab {

constexpr const char* replaySuffix = ".hreplay";

/// What a tester said of a run.
struct Feedback {
    struct Note {
        Moment at;
        std::string text;
    };

    std::string tester;
    /// When it was first written, in ISO 8601 and UTC. Empty for a run that is no playtest.
    std::string playedAt;
    /// A number among `feelings`.
    std::optional<int> felt;
    std::vector<Note> notes;
};

Json feedbackJson(const Feedback& feedback);

/// What a replay says of itself, without being played.
struct ReplayLabel {
    RunSetup setup;
    /// The result as it was recorded.
    RunRecord record;
    std::string title;
    /// A bot's name, or empty for a person.
    std::string player;
    /// The `fingerprintOf` the project's data when the run ended.
    std::string fingerprint;
    Feedback feedback;

    /// "lost at 03:12 to Goblin".
    std::string ending() const;
};

struct Replay : ReplayLabel {
    /// With its keyframes. It has no data when its tables cannot be played under these rules.
    Recording recording;
    Tick endTick = 0;
    int rules = rulesVersion;
    /// The first checksum that differed as it was played back. None: it is exact.
    std::optional<Tick> divergesAt;
    /// The `gameJson` of each version of the data in it.
    std::map<GameDataPtr, Json> games{};

    /// "Stage 2 Cave, average bot, seed 7: lost at 03:12 to Goblin".
    std::string caption() const;
    /// A line if the replay is not exact, and one if the project has changed since. `project` may be null.
    std::vector<std::string> warnings(const db::ProjectState* project) const;
    /// `project` may be null. With `at`, it also has the player's state at that tick, if the replay can be played.
    Json json(const db::ProjectState* project, std::optional<Tick> at) const;
};

/// The file of a recording, up to that tick. `gameOf` gives the `gameJson` of each version of the data in it, of
/// which the file gets only what the run needs.
std::string replayBytes(const Recording& recording, Tick endTick, const std::string& player,
                        const std::function<Json(const GameDataPtr&)>& gameOf, const Feedback& feedback = {});

/// The file of the trial's bot playing that seed.
std::string botReplayBytes(const Trial& trial, Seed seed);

/// Reads a replay, and checks it by playing it. Pictures and sounds are borrowed from `project`, which may be null.
/// Throws db::Error.
Replay readReplay(const std::string& place, std::string_view bytes, const db::ProjectState* project);

/// Throws db::Error.
ReplayLabel readReplayLabel(const std::string& place, std::string_view bytes);

} // namespace hs::lab
