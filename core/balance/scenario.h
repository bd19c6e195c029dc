#pragma once

#include "core/game/rules/loadout.h"
#include "core/game/rules/stats.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace hs {

struct Played;
struct PlayedFight;

/// What a forecast supposes beyond the stage's rows.
struct Conditions {
    int act = 1;
    Loadout loadout{};
    /// A campaign's deck rules, in place of the stage's.
    std::optional<DeckRules> rules{};
    /// Fight time before the stage, which late contracts count.
    double playedSec = 0;
    /// Without this a forecast takes only its last sample.
    bool takesSamples = true;
    /// Runs of the stage or of its campaign, perhaps of an earlier version. They give the refills, the player's level,
    /// and how long bosses live. Without them the player stays at level 1, and refills are left out.
    std::shared_ptr<const Played> played{};

    bool operator==(const Conditions&) const = default;
};

/// The conditions, and the modifiers of the contracts as each begins.
class Scenario {
public:
    Scenario(const GameData& data, const StageRow& stage, const Conditions& conditions);

    int act() const { return act_; }
    bool takesSamples() const { return takesSamples_; }
    /// The wave, or with 0 a stage without waves. Null if it has not been played.
    const PlayedFight* played(int wave) const;

    /// `sec` counts from the start of the whole stage, also in a wave.
    std::span<const Modifier> modifiersAt(double sec) const;

private:
    struct Period {
        double fromSec = 0;
        std::vector<Modifier> modifiers;
    };

    StageId stage_;
    int act_;
    bool takesSamples_;
    std::shared_ptr<const Played> played_;
    std::vector<Period> periods_;
};

} // namespace hs
