#include "core/balance/campaign_forecast.h"

#include "core/game/campaign/campaign_map.h"

#include <algorithm>
#include <numeric>

namespace hs {

std::vector<CampaignFight> forecastCampaign(const GameData& data, CampaignId id, const Loadout& loadout) {
    const CampaignRow& campaign = *data.campaigns.find(id);
    std::map<RowId, double> times;
    for (int floor = 0; floor <= campaign.floors; ++floor) {
        const std::vector<CampaignNodeRow> rows = candidatesOf(data, campaign, floor);
        const double total = std::accumulate(rows.begin(), rows.end(), 0.0,
                                             [](double sum, const CampaignNodeRow& row) { return sum + row.weight; });
        for (const CampaignNodeRow& row : rows) {
            times[row.row] += row.weight / total;
        }
    }
    std::vector<CampaignFight> fights;
    for (const CampaignNodeRow& node : data.campaignNodes) {
        if (!node.isFight() || !times.contains(node.row)) {
            continue;
        }
        auto same = std::find_if(fights.begin(), fights.end(), [&](const CampaignFight& fight) {
            return fight.node.stage == node.stage && fight.node.kind == node.kind;
        });
        same = same != fights.end() ? same : fights.insert(fights.end(), {node, 0, {}});
        same->timesPerAct = onPaper(same->timesPerAct + times[node.row]);
        for (int act = static_cast<int>(same->acts.size()) + 1; act <= campaign.acts; ++act) {
            same->acts.push_back(forecastStage(data, *node.stage, {act, loadout, campaign.rules}));
        }
    }
    return fights;
}

void DrawCount::add(const GameData& data, const Forecast& forecast, double times) {
    for (const auto* list : {&forecast.monsters, &forecast.offspring}) {
        for (const ForecastMonster& counted : *list) {
            const MonsterRow& monster = *data.monsters.find(counted.id);
            xp += times * counted.count * monster.xp;
            chests += times * counted.count * monster.chestPercent / 100;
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
    return level - 1 + static_cast<int>(std::min<double>(highestLevel, chests));
}

} // namespace hs
