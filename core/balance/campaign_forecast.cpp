#include "core/balance/campaign_forecast.h"

#include "core/balance/mean_drops.h"
#include "core/base/time.h"
#include "core/game/campaign/campaign_map.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <numeric>

namespace hs {

std::vector<CampaignFight> forecastCampaign(const GameData& data, CampaignId id, const Loadout& loadout,
                                            const std::shared_ptr<const Played>& played) {
    const CampaignRow& campaign = *data.campaigns.find(id);
    std::vector<CampaignFight> fights;
    // For each fight: the time into an act at which it begins, weighted like `timesPerAct`.
    std::vector<double> startSums;
    double actSec = 0;
    for (int floor = 0; floor <= campaign.floors; ++floor) {
        const std::vector<CampaignNodeRow> rows = candidatesOf(data, campaign, floor);
        const double total = std::accumulate(rows.begin(), rows.end(), 0.0,
                                             [](double sum, const CampaignNodeRow& row) { return sum + row.weight; });
        const double floorStartSec = actSec;
        for (const CampaignNodeRow& node : rows) {
            if (!node.isFight()) {
                continue;
            }
            const auto isSame = [&](const CampaignFight& fight) {
                return fight.node.stage == node.stage && fight.node.kind == node.kind;
            };
            const auto index = static_cast<std::size_t>(std::ranges::find_if(fights, isSame) - fights.begin());
            if (index == fights.size()) {
                fights.push_back({node, 0, {forecastStage(data, *node.stage, {1, loadout, campaign.rules})}});
                startSums.push_back(0);
            }
            fights[index].timesPerAct += node.weight / total;
            startSums[index] += node.weight / total * floorStartSec;
            actSec += node.weight / total * fights[index].acts.front().durationSec;
        }
    }
    for (std::size_t i = 0; i < fights.size(); ++i) {
        CampaignFight& fight = fights[i];
        fight.acts.clear();
        for (int act = 1; act <= campaign.acts; ++act) {
            fight.acts.push_back(forecastStage(
                data, *fight.node.stage,
                {act, loadout, campaign.rules, (act - 1) * actSec + startSums[i] / fight.timesPerAct, true, played}));
        }
        fight.timesPerAct = snapDecimal(fight.timesPerAct);
    }
    return fights;
}

void DrawCount::add(const GameData& data, const Forecast& forecast, double times) {
    for (const auto* list : {&forecast.monsters, &forecast.offspring}) {
        for (const ForecastMonster& counted : *list) {
            const bool mayBeElite = list == &forecast.monsters && forecast.totalCount > 0;
            const MeanDrops drops = meanDropsOf(data, *data.monsters.find(counted.id),
                                                mayBeElite ? forecast.eliteCount / forecast.totalCount : 0);
            xp += times * counted.count * drops.xp;
            chests += times * counted.count * drops.chestPercent / 100;
        }
    }
    for (const WaveForecast& wave : forecast.waves) {
        xp += times * data.settings.waveXp * wave.row.number;
        chests += wave.row.kind == WaveKind::Boss
                      ? times * (data.settings.bossChestsMin + data.settings.bossChestsMax) / 2
                      : 0;
    }
}

int DrawCount::draws(const GameData& data) const {
    constexpr int highestLevel = 10'000;
    int level = 1;
    for (double left = xp; level < highestLevel && data.needXp(level) > 0 && left >= data.needXp(level); ++level) {
        left -= data.needXp(level);
    }
    return (data.settings.levelDraws ? level - 1 : 0) + static_cast<int>(std::min<double>(highestLevel, chests));
}

} // namespace hs
