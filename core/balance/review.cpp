#include "core/balance/review.h"

#include "core/balance/campaign_forecast.h"
#include "core/balance/design_checks.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"
#include "core/schema/list_cell.h"

#include <algorithm>
#include <set>
#include <utility>

namespace hs {
namespace {

/// All that a review reads, beyond a stage's own rows, its monsters, and the cards.
bool sharesRulesOfPlay(const GameData& a, const GameData& b) {
    return a.passives.isSharedWith(b.passives) && a.settings == b.settings && a.dolls.isSharedWith(b.dolls) &&
           a.weapons.isSharedWith(b.weapons) && a.levels.isSharedWith(b.levels) && a.affixes.isSharedWith(b.affixes) &&
           a.affixEffects.isSharedWith(b.affixEffects) && a.squads.isSharedWith(b.squads) &&
           a.pools.isSharedWith(b.pools) && a.countGuide.isSharedWith(b.countGuide) && a.decks.isSharedWith(b.decks) &&
           a.contracts.isSharedWith(b.contracts) && a.upgrades.isSharedWith(b.upgrades) &&
           a.relics.isSharedWith(b.relics) && a.synergies.isSharedWith(b.synergies) &&
           a.playerDps.isSharedWith(b.playerDps) && a.statuses.isSharedWith(b.statuses) &&
           a.drops.isSharedWith(b.drops) &&
           std::equal(a.effectRows.begin() + 1, a.effectRows.end(), b.effectRows.begin() + 1,
                      [](const auto& x, const auto& y) { return x.isSharedWith(y); });
}

/// The monsters that have come, gone or changed, and those that split into them, whose forecasts may not name them.
std::set<std::string> changedMonsters(const GameData& a, const GameData& b) {
    std::set<std::string> changed;
    if (a.monsters.isSharedWith(b.monsters)) {
        return changed;
    }
    for (const MonsterRow& monster : a.monsters) {
        if (const MonsterRow* now = b.monsters.find(monster.id); now == nullptr || *now != monster) {
            changed.insert(monster.id);
        }
    }
    for (const MonsterRow& monster : b.monsters) {
        if (a.monsters.find(monster.id) == nullptr) {
            changed.insert(monster.id);
        }
    }
    for (std::size_t known = 0; std::exchange(known, changed.size()) != changed.size();) {
        for (const MonsterRow& monster : b.monsters) {
            if (std::ranges::any_of(monster.splits, [&](const Split& split) { return changed.contains(split.into); })) {
                changed.insert(monster.id);
            }
        }
    }
    return changed;
}

} // namespace

void Reviewer::forgetChanged(const GameData& before) {
    const GameData& data = *data_;
    const bool isAkin = sharesRulesOfPlay(before, data);
    const bool sharesCards = isAkin && before.cards.isSharedWith(data.cards) &&
                             before.readings.isSharedWith(data.readings) &&
                             before.effectRows.front().isSharedWith(data.effectRows.front());
    if (!sharesCards) {
        supplies_.clear();
    }
    const std::set<std::string> changed = changedMonsters(before, data);
    const auto isChanged = [&](const std::string& name) { return changed.contains(name); };
    std::erase_if(stages_, [&](const auto& entry) {
        const auto& [id, review] = entry;
        if (!isAkin || !data.isPlayable(id) || !data.hasSameStage(before, id)) {
            return true;
        }
        const DeckRules& rules = data.stages.find(id)->rules;
        return (!changed.empty() && std::ranges::any_of(review.names, isChanged)) ||
               (!sharesCards && rules.fixedCards && supplyUnder(rules).decks != review.decks);
    });
    const bool sharesMaps = isAkin && before.campaigns.isSharedWith(data.campaigns) &&
                            before.campaignNodes.isSharedWith(data.campaignNodes);
    std::erase_if(campaignDraws_, [&](const auto& entry) {
        return !sharesMaps || (!sharesCards && data.campaigns.find(entry.first)->rules.fixedCards) ||
               std::ranges::any_of(data.stagesOf(entry.first), [&](StageId stage) { return !stages_.contains(stage); });
    });
}

const Reviewer::StageReview& Reviewer::reviewOf(const StageRow& stage) {
    if (const StageReview* known = entryOf(stages_, stage.id)) {
        return *known;
    }
    ++forecastCount_;
    const Forecast forecast = forecastStage(*data_, stage.id, {.takesSamples = false});
    DrawCount count;
    count.add(*data_, forecast);
    StageReview review{transformed(forecast.monsters, &ForecastMonster::id), supplyUnder(stage.rules).decks,
                       count.draws(*data_)};
    for (const ForecastRule& rule : forecast.rules) {
        if (data_->monsters.find(rule.rule.monster) == nullptr) { // A pool or a mix, until a monster gets that name.
            review.names.push_back(rule.rule.monster);
            for (const MixItem& item : mixItems(rule.rule.monster)) {
                review.names.emplace_back(item.name);
            }
        }
    }
    checkStageDesign(*data_, stage, forecast, review.problems);
    return stages_[stage.id] = std::move(review);
}

int Reviewer::drawsOf(const CampaignRow& campaign) {
    if (const int* known = entryOf(campaignDraws_, campaign.id)) {
        return *known;
    }
    ++forecastCount_;
    DrawCount count;
    for (const CampaignFight& fight : forecastCampaign(*data_, campaign.id)) {
        count.add(*data_, fight.acts.front(), fight.timesPerAct * campaign.acts);
        count.chests += fight.timesPerAct * campaign.acts * fight.node.draws;
    }
    return campaignDraws_[campaign.id] = count.draws(*data_);
}

const DeckSupply& Reviewer::supplyUnder(const DeckRules& rules) {
    const SupplyKey key{rules.maxCards, rules.fixedCards, rules.forcedCards, rules.forcedDecks};
    const DeckSupply* known = entryOf(supplies_, key);
    return known != nullptr ? *known : supplies_.emplace(key, supplyOf(*data_, rules)).first->second;
}

std::vector<Problem> Reviewer::review(const GameDataPtr& data, const std::stop_token& stop) {
    if (const GameDataPtr before = std::exchange(data_, data)) {
        forgetChanged(*before);
    }
    std::vector<Problem> problems;
    for (const StageRow& stage : data->stages) {
        if (data->isPlayable(stage.id) && !stop.stop_requested()) {
            const StageReview& review = reviewOf(stage);
            append(problems, review.problems);
            checkStageDecks(stage, supplyUnder(stage.rules), review.draws, problems);
        }
    }
    for (const CampaignRow& campaign : data->campaigns) {
        if (data->isPlayable(campaign.id) && !stop.stop_requested()) {
            checkCampaignDecks(campaign, supplyUnder(campaign.rules), drawsOf(campaign), problems);
        }
    }
    return problems;
}

} // namespace hs
