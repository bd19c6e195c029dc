#include "core/balance/review.h"

#include "core/balance/design_checks.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <utility>

namespace hs {
namespace {

/// All that a review reads, beyond a stage's own rows, the stats of its monsters, and the cards.
bool sharesRulesOfPlay(const GameData& a, const GameData& b) {
    return a.settings == b.settings &&
           std::ranges::equal(a.monsters, b.monsters, {}, &MonsterRow::id, &MonsterRow::id) &&
           a.dolls.isSharedWith(b.dolls) && a.weapons.isSharedWith(b.weapons) && a.levels.isSharedWith(b.levels) &&
           a.affixes.isSharedWith(b.affixes) && a.affixEffects.isSharedWith(b.affixEffects) &&
           a.squads.isSharedWith(b.squads) && a.pools.isSharedWith(b.pools) &&
           a.countGuide.isSharedWith(b.countGuide) && a.decks.isSharedWith(b.decks) &&
           a.contracts.isSharedWith(b.contracts) && a.upgrades.isSharedWith(b.upgrades) &&
           a.relics.isSharedWith(b.relics) && a.synergies.isSharedWith(b.synergies) &&
           a.playerDps.isSharedWith(b.playerDps) &&
           std::equal(a.effectRows.begin() + 1, a.effectRows.end(), b.effectRows.begin() + 1,
                      [](const auto& x, const auto& y) { return x.isSharedWith(y); });
}

/// The monsters whose rows differ, and those that split into them, whose forecasts may not name them. Both versions
/// have the same MonsterIds.
std::set<std::string> changedMonsters(const GameData& a, const GameData& b) {
    std::set<std::string> changed;
    auto old = a.monsters.begin();
    for (const MonsterRow& monster : b.monsters) {
        if (monster != *old++) {
            changed.insert(monster.id);
        }
    }
    for (std::size_t known = 0; std::exchange(known, changed.size()) != changed.size();) {
        for (const MonsterRow& monster : b.monsters) {
            if (changed.contains(monster.splitInto)) {
                changed.insert(monster.id);
            }
        }
    }
    return changed;
}

bool hasSameRules(const GameData& a, const GameData& b, StageId stage) {
    return std::ranges::equal(a.spawnsOf(stage), b.spawnsOf(stage),
                              [](const SpawnRow* x, const SpawnRow* y) { return x == y || *x == *y; }) &&
           std::ranges::equal(listAt(a.worldRules, stage), listAt(b.worldRules, stage)) &&
           std::ranges::equal(a.wavesOf(stage), b.wavesOf(stage));
}

} // namespace

Reviewer::StageReview Reviewer::reviewStage(const GameData& data, const StageRow& stage) {
    StageReview review{stage};
    const Forecast forecast = forecastStage(data, stage.id);
    checkStageDesign(data, stage, forecast, review.problems);
    review.draws.add(data, forecast);
    review.monsters = transformed(forecast.monsters, &ForecastMonster::id);
    return review;
}

std::vector<Problem> Reviewer::review(const GameDataPtr& data) {
    const GameDataPtr before = std::exchange(data_, data);
    const bool isAkin = before && sharesRulesOfPlay(*before, *data);
    const bool sharesCards = isAkin && before->cards.isSharedWith(data->cards) &&
                             before->readings.isSharedWith(data->readings) &&
                             before->effectRows.front().isSharedWith(data->effectRows.front());
    const std::set<std::string> changed = isAkin ? changedMonsters(*before, *data) : std::set<std::string>();
    std::map<StageId, StageReview> earlier = std::exchange(stages_, {});
    std::vector<Problem> problems;
    for (const StageRow& stage : data->stages) {
        if (!data->isPlayable(stage.id)) {
            continue;
        }
        const auto old = earlier.find(stage.id);
        const bool holds =
            isAkin && old != earlier.end() && old->second.stage == stage && hasSameRules(*before, *data, stage.id) &&
            (changed.empty() ||
             std::ranges::none_of(old->second.monsters, [&](const std::string& id) { return changed.contains(id); }));
        StageReview& known = stages_[stage.id] = holds ? std::move(old->second) : reviewStage(*data, stage);
        if (!holds || !sharesCards) {
            known.deckProblems.clear();
            checkStageDecks(*data, stage, known.draws, known.deckProblems);
        }
        append(problems, known.problems);
        append(problems, known.deckProblems);
    }
    for (const CampaignRow& campaign : data->campaigns) {
        if (data->isPlayable(campaign.id)) {
            checkCampaignDecks(*data, campaign, problems);
        }
    }
    return problems;
}

} // namespace hs
