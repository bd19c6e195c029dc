#include "core/model/game_data.h"

#include "core/model/rows/monster_row.h"
#include "core/schema/list_cell.h"

#include <algorithm>
#include <utility>

namespace hs {

GameData::GameData() = default;

const std::string* GameData::faultOf(TableId table, const std::string& key) const {
    return entryOf(faults, std::pair(table, key));
}

bool GameData::isPlayable(StageId id) const {
    const StageRow* stage = stages.find(id);
    return stage != nullptr && !blockedStages.contains(id) && (!stage->hasWaves() || arenas.contains(id));
}

std::vector<StageId> GameData::stagesOf(StageOrCampaign played) const {
    if (const auto* stage = std::get_if<StageId>(&played)) {
        return {*stage};
    }
    std::vector<StageId> fought;
    for (const CampaignNodeRow& node : campaignNodes) {
        if (node.campaign == std::get<CampaignId>(played) && node.isFight() && node.stage &&
            !contains(fought, *node.stage)) {
            fought.push_back(*node.stage);
        }
    }
    return fought;
}

const std::string& GameData::givenNameOf(StageOrCampaign played) const {
    const auto* stage = std::get_if<StageId>(&played);
    return stage != nullptr ? stages.find(*stage)->name : campaigns.find(std::get<CampaignId>(played))->name;
}

const DeckRules& GameData::deckRulesOf(StageOrCampaign played) const {
    const auto* stage = std::get_if<StageId>(&played);
    return stage != nullptr ? stages.find(*stage)->rules : campaigns.find(std::get<CampaignId>(played))->rules;
}

std::span<const WavePlan> GameData::wavesOf(StageId id) const {
    return listAt(arenas, id);
}

const WavePlan* GameData::findWave(StageId id, int number) const {
    const WavePlan* plan = waveFrom(id, number);
    return plan != nullptr && plan->wave.number == number ? plan : nullptr;
}

const WavePlan* GameData::waveFrom(StageId id, int number) const {
    const std::span<const WavePlan> plans = wavesOf(id);
    const auto found = std::lower_bound(plans.begin(), plans.end(), number,
                                        [](const WavePlan& plan, int wanted) { return plan.wave.number < wanted; });
    return found != plans.end() ? &*found : plans.empty() ? nullptr : &plans.back();
}

std::span<const SpawnRow* const> GameData::spawnsOf(StageId id) const {
    return listAt(*spawnsByStage, id);
}

std::vector<SpawnRow> GameData::rulesOf(StageId id) const {
    std::vector<SpawnRow> rules = transformed(spawnsOf(id), [](const SpawnRow* rule) { return *rule; });
    append(rules, listAt(worldRules, id));
    return rules;
}

bool GameData::hasSameStage(const GameData& other, StageId id) const {
    const auto isSame = [](const auto* a, const auto* b) { return a == b || *a == *b; };
    return isSame(stages.find(id), other.stages.find(id)) &&
           std::ranges::equal(spawnsOf(id), other.spawnsOf(id), isSame) &&
           std::ranges::equal(listAt(worldRules, id), listAt(other.worldRules, id)) &&
           std::ranges::equal(wavesOf(id), other.wavesOf(id));
}

std::vector<PoolShare> GameData::mixOf(const std::string& id) const {
    const MonsterRow* named = monsters.find(id);
    std::vector<PoolShare> mix;
    double total = 0;
    if (named == nullptr && id.find('|') != std::string::npos && pools.find(id) == nullptr) {
        for (const MixItem& item : mixItems(id)) {
            for (const PoolShare& member : item.weight > 0 ? mixOf(std::string(item.name)) : std::vector<PoolShare>()) {
                auto same = std::ranges::find(mix, member.monster, &PoolShare::monster);
                same = same != mix.end() ? same : mix.insert(same, {member.monster, 0});
                same->share += member.share * item.weight;
                total += member.share * item.weight;
            }
        }
    }
    for (const PoolRow* member : pools.findAll(id)) {
        if (const MonsterRow* monster = monsters.find(member->monster)) {
            mix.push_back({monster, member->weight});
            total += member->weight;
        }
    }
    if (named != nullptr && (mix.empty() || !standInMonsters.contains(id))) {
        return {{named, 1}};
    }
    for (PoolShare& member : mix) {
        member.share /= total;
    }
    return mix;
}

bool GameData::bringsBoss(const SpawnRow& rule) const {
    const std::vector<PoolShare> mix = mixOf(rule.monster);
    return rule.isEvent(EventKind::Boss) ||
           std::ranges::any_of(mix, [](const PoolShare& member) { return member.monster->isBoss(); });
}

bool GameData::canRehearse(const std::string& monster) const {
    return monsters.find(monster) != nullptr && !blockedMonsters.contains(monster);
}

const BossPlan* GameData::bossOf(const MonsterRow& monster) const {
    return monster.isBoss() ? entryOf(bossPlans, monster.boss) : nullptr;
}

const DollRow& GameData::doll() const {
    const DollRow* chosen = dolls.find(settings.doll);
    return chosen != nullptr ? *chosen : dolls.front();
}

const Named* GameData::find(Holder holder, const std::string& id) const {
    switch (holder) {
    case Holder::Card: return cards.find(id);
    case Holder::Relic: return relics.find(id);
    case Holder::Synergy: return synergies.find(id);
    case Holder::Contract: return contracts.find(id);
    case Holder::Upgrade: return upgrades.find(id);
    case Holder::Passive: return passives.find(id);
    case Holder::Weapon:
    case Holder::Doll: break;
    }
    return nullptr;
}

const ReadingRow* GameData::readingOf(const CardRow& card) const {
    const std::string name = lowercase(card.effectName);
    return findIf(readings, [&](const ReadingRow& row) {
        return row.owner.size() == name.size() && lowercase(row.owner) == name;
    });
}

std::optional<PlayerDpsRow> GameData::givenPlayer(int level) const {
    const auto interpolated = [&](auto member) -> std::optional<double> {
        const auto valueOf = [&](const PlayerDpsRow* row) { return std::optional<double>(row->*member); };
        const PlayerDpsRow* below = nullptr;
        const PlayerDpsRow* above = nullptr;
        for (const PlayerDpsRow& row : playerDps) {
            if (valueOf(&row)) {
                below = row.level <= level && (below == nullptr || row.level > below->level) ? &row : below;
                above = row.level > level && (above == nullptr || row.level < above->level) ? &row : above;
            }
        }
        if (below == nullptr || above == nullptr) {
            const PlayerDpsRow* only = below != nullptr ? below : above;
            return only != nullptr ? valueOf(only) : std::nullopt;
        }
        return *valueOf(below) +
               (*valueOf(above) - *valueOf(below)) * (level - below->level) / (above->level - below->level);
    };
    if (playerDps.empty()) {
        return std::nullopt;
    }
    return PlayerDpsRow{{},
                        level,
                        *interpolated(&PlayerDpsRow::dps),
                        interpolated(&PlayerDpsRow::maxHp),
                        interpolated(&PlayerDpsRow::regen),
                        *interpolated(&PlayerDpsRow::spread)};
}

std::string GameData::defaultBot() const {
    const BotRow* fitted = bots.find(calibratedBot);
    return fitted != nullptr && !fitted->mix.empty() ? calibratedBot : "average";
}

std::vector<const BotRow*> GameData::botsOf(const BotRow& bot) const {
    std::vector<const BotRow*> found = transformed(bot.mix, [&](const std::string& id) { return bots.find(id); });
    std::erase_if(found, [](const BotRow* member) { return member == nullptr || !member->mix.empty(); });
    return found.empty() ? std::vector{&bot} : found;
}

double GameData::needXp(int level) const {
    const LevelRow* below = nullptr;
    const LevelRow* lowest = nullptr;
    for (const LevelRow& row : levels) {
        if (row.level <= level && (below == nullptr || row.level > below->level)) {
            below = &row;
        }
        if (row.needXp > 0 && (lowest == nullptr || row.level < lowest->level)) {
            lowest = &row;
        }
    }
    // A table that opens with "level 1 needs 0" does not mean that level 1 is the highest.
    if (lowest != nullptr && (below == nullptr || below->level < lowest->level)) {
        return lowest->needXp;
    }
    return below != nullptr ? below->needXp : 0;
}

} // namespace hs
