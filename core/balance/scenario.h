#pragma once

#include "core/balance/guessed_dps.h"
#include "core/game/rules/loadout.h"
#include "core/game/rules/stats.h"

#include <optional>
#include <span>
#include <vector>

namespace hs {

/// What a forecast supposes beyond the stage's rows.
struct Conditions {
    int act = 1;
    Loadout loadout{};
    /// A campaign's deck rules, in place of the stage's.
    std::optional<DeckRules> rules{};
    /// Fight time before the stage, which late contracts count.
    double playedSec = 0;
    /// Without this a forecast takes only its last sample, and does not say when an Endless stage outgrows the player.
    bool takesSamples = true;

    bool operator==(const Conditions&) const = default;
};

/// The player as a run starts, and the modifiers of the contracts as each begins.
class Scenario {
public:
    Scenario(const GameData& data, const StageRow& stage, const Conditions& conditions);

    int act() const { return act_; }
    bool takesSamples() const { return takesSamples_; }

    /// `sec` counts from the start of the whole stage, also in a wave.
    std::span<const Modifier> modifiersAt(double sec) const { return periodAt(sec).modifiers; }
    double dpsAt(double sec) const { return periodAt(sec).dps; }
    double xpGainAt(double sec) const { return periodAt(sec).xpGain; }
    /// What the level tables have multiplied the DPS by at that level. 1 in a game without them.
    double tableGrowthAt(int level) const { return full_.dpsFactorAfter(level - 1); }

private:
    struct Period {
        double fromSec = 0;
        std::vector<Modifier> modifiers;
        double dps = 0;
        double xpGain = 1;
    };

    const Period& periodAt(double sec) const;

    int act_;
    bool takesSamples_;
    std::vector<Period> periods_;
    FullBuild full_;
};

} // namespace hs
