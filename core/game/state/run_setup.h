#pragma once

#include "core/base/random.h"
#include "core/base/time.h"
#include "core/game/rules/loadout.h"
#include "core/model/stage_or_campaign.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace hs {

/// One thing on show, with no stage, for the editors, the dodge check and the measuring of weapons: a move of a boss, a
/// monster without patterns, or a weapon. The player cannot be killed, and neither can a boss or a dummy.
struct Rehearsal {
    /// Empty where a weapon is shown.
    std::string monster;
    int phase = 1;
    /// Empty for the phase's entry move.
    std::string pattern;
    /// Empty for an open field.
    std::string map;
    /// Metres from the player at which the monster starts.
    double distance = 0;
    /// The wait before the first wind-up.
    Tick leadTicks = 0;
    /// A boss plays its move once, and then only walks. `Shown` says what it means for the others.
    bool once = false;
    /// If set, the player holds this weapon alone, at this level, against so many dummies.
    std::string weapon{};
    int weaponLevel = 1;
    int dummies = 1;

    bool operator==(const Rehearsal&) const = default;
};

/// What a run plays.
using RunKind = std::variant<StageId, CampaignId, Rehearsal>;

inline RunKind runKindOf(StageOrCampaign played) {
    return std::visit([](auto id) { return RunKind(id); }, played);
}

/// What a run that starts late has gained by then, in place of the rewards of the waves that it skips.
struct HeadStart {
    int level = 1;
    double gold = 0;
    /// Each in the order gained.
    std::vector<std::string> cards{};
    std::vector<std::string> relics{};
    std::vector<std::string> evolutions{};

    bool operator==(const HeadStart&) const = default;
};

/// With the game's data and the log of commands, all that decides a run.
struct RunSetup {
    RunKind kind{};
    Seed seed{};
    bool invulnerable = false;
    /// Starts the stage or its wave here, as if all that was due before had been spawned and killed.
    Tick startTick = 0;
    /// Ends the run as a timeout.
    std::optional<Tick> maxTick{};
    /// A Waves stage starts with its first wave of at least this number, or else its last.
    int startWave = 1;
    /// A boss whose own first phase is earlier starts in this one, with the HP at which it begins.
    int bossPhase = 1;
    /// The act whose scaling the stage has, or in which the campaign starts.
    int act = 1;
    Loadout loadout{};
    /// Cards that the player is given at the start.
    std::vector<std::string> grants{};
    std::optional<HeadStart> headStart{};
    /// For measuring: the player's HP and the objective's count on below 0, and a wave or a campaign's fight that runs
    /// out of time is followed by the next. Up to its first loss such a run is the same as any other. It has no
    /// overtime.
    bool goesOnAfterLoss = false;

    /// Each is null for a run of another kind.
    const StageId* stage() const { return std::get_if<StageId>(&kind); }
    const CampaignId* campaign() const { return std::get_if<CampaignId>(&kind); }
    const Rehearsal* rehearsal() const { return std::get_if<Rehearsal>(&kind); }
    /// Must not be called for a rehearsal.
    StageOrCampaign played() const {
        return campaign() != nullptr ? StageOrCampaign(*campaign()) : std::get<StageId>(kind);
    }
};

HS_NAMED_ENUM(RunResult, Running, Clear, Fail, Timeout)

} // namespace hs
