#include "core/balance/scenario.h"

#include "core/balance/played.h"
#include "core/game/rules/outfit.h"
#include "core/model/game_data.h"

#include <algorithm>

namespace hs {

Scenario::Scenario(const GameData& data, const StageRow& stage, const Conditions& conditions)
    : stage_(stage.id), act_(conditions.act), takesSamples_(conditions.takesSamples), played_(conditions.played) {
    const Loadout loadout = fitChoices(data, conditions.rules.value_or(stage.rules), conditions.loadout);
    const DollRow& doll = *data.dolls.find(loadout.doll);
    std::set<double> starts{0};
    for (const auto& [id, tier] : loadout.contracts) {
        starts.insert(std::max(0.0, data.contracts.find(id)->startSec - conditions.playedSec));
    }
    for (const double sec : starts) {
        Outfit outfit = outfitOf(data, loadout, {.relics = doll.relics}, tickAt(sec + conditions.playedSec));
        periods_.push_back({sec, std::move(outfit.modifiers)});
    }
}

const PlayedFight* Scenario::played(int wave) const {
    const auto isIt = [&](const PlayedFight& fight) {
        return fight.stage == stage_ && fight.act == act_ && fight.wave == wave;
    };
    return played_ ? findIf(played_->fights, isIt) : nullptr;
}

std::span<const Modifier> Scenario::modifiersAt(double sec) const {
    return std::find_if(periods_.rbegin(), std::prev(periods_.rend()),
                        [&](const Period& period) { return period.fromSec <= sec; })
        ->modifiers;
}

} // namespace hs
