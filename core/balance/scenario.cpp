#include "core/balance/scenario.h"

#include "core/game/rules/outfit.h"
#include "core/model/game_data.h"

#include <algorithm>

namespace hs {

Scenario::Scenario(const GameData& data, const StageRow& stage, const Conditions& conditions)
    : act_(conditions.act), takesSamples_(conditions.takesSamples) {
    const Loadout loadout = fitChoices(data, conditions.rules.value_or(stage.rules), conditions.loadout);
    const DollRow& doll = *data.dolls.find(loadout.doll);
    full_ = data.settings.levelDraws ? fullBuildOf(data, loadout) : FullBuild();
    std::set<double> starts{0};
    for (const auto& [id, tier] : loadout.contracts) {
        starts.insert(std::max(0.0, data.contracts.find(id)->startSec - conditions.playedSec));
    }
    for (const double sec : starts) {
        Outfit outfit = outfitOf(data, loadout, {.relics = doll.relics}, tickAt(sec + conditions.playedSec));
        Period& period = periods_.emplace_back(Period{sec, std::move(outfit.modifiers)});
        period.xpGain = statValue(1, Stat::XpGain, subjectOf(doll), period.modifiers);
        period.dps = data.givenDps(1).value_or(guessDps(data, outfit.weapons));
    }
}

const Scenario::Period& Scenario::periodAt(double sec) const {
    return *std::find_if(periods_.rbegin(), std::prev(periods_.rend()),
                         [&](const Period& period) { return period.fromSec <= sec; });
}

} // namespace hs
