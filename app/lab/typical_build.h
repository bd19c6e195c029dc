// What a run that starts late holds: the build that played runs typically have at that moment.
#pragma once

#include "app/lab/runs/lab.h"
#include "core/balance/played.h"

#include <optional>
#include <string>
#include <utility>

namespace hs::lab {

struct TypicalBuild {
    HeadStart start;
    /// Whose it is: "at 04:30", "at wave 7" or "in act 2". It is earlier than the start if no run came so far.
    std::string moment;
};

/// Whether it skips something: time, waves or a campaign's acts. The set-up must be playable.
bool startsLate(const GameData& data, const RunSetup& setup);
/// The set-up whose runs give that build: the same, but from the beginning.
RunSetup fromTheBeginning(RunSetup setup);

/// `played` is of fromTheBeginning(setup). None if it has no runs.
std::optional<TypicalBuild> typicalBuildFor(const GameData& data, const RunSetup& setup, const Played& played);

/// "Starts with the typical build at wave 7. Level 12: Sword 3, Bow 2." `setup` has the build as its head start.
std::string typicalBuildText(const GameDataPtr& data, const RunSetup& setup, const std::string& moment);

/// The trial with the typical build of its own bot, and that in words. It must start late. Throws Cancelled and
/// db::Error.
std::pair<Trial, std::string> withTypicalBuild(Lab& lab, const Trial& trial);

} // namespace hs::lab
