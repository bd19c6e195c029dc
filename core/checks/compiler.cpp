#include "core/checks/compiler.h"

#include "core/checks/checks.h"
#include "core/checks/complete_monsters.h"
#include "core/model/rows/monster_row.h"
#include "core/model/world_plan.h"

#include <algorithm>
#include <utility>

namespace hs {
namespace {

TableFindings readTable(const TableSchema& schema, const TableText& text, GameData& data, ReadBlocks* known = nullptr) {
    switch (schema.id) {
    case TableId::Stage: return readRows(schema, text, data.stages, known);
    case TableId::StageMonster: return readRows(schema, text, data.spawns, known);
    case TableId::StageQuota: return readRows(schema, text, data.quotas, known);
    case TableId::StageEvent: return readRows(schema, text, data.events, known);
    case TableId::StageUsable: return readRows(schema, text, data.stageUsables, known);
    case TableId::MonsterPool: return readRows(schema, text, data.pools, known);
    case TableId::MapSetting: return readRows(schema, text, data.mapSettings, known);
    case TableId::Biome: return readRows(schema, text, data.biomes, known);
    case TableId::Usable: return readRows(schema, text, data.usables, known);
    case TableId::AnnouncerLine: return readRows(schema, text, data.announcerLines, known);
    case TableId::Wave: return readRows(schema, text, data.waves, known);
    case TableId::WaveSpawn: return readRows(schema, text, data.waveSpawns, known);
    case TableId::WaveDefault: return readRows(schema, text, data.waveDefaults, known);
    case TableId::WaveTemplate: return readRows(schema, text, data.waveTemplates, known);
    case TableId::Squad: return readRows(schema, text, data.squads, known);
    case TableId::SquadMember: return readRows(schema, text, data.squadMembers, known);
    case TableId::PlayerDps: return readRows(schema, text, data.playerDps, known);
    case TableId::Target: return readRows(schema, text, data.targets, known);
    case TableId::CountGuide: return readRows(schema, text, data.countGuide, known);
    case TableId::Affix: return readRows(schema, text, data.affixes, known);
    case TableId::AffixEffect: return readRows(schema, text, data.affixEffects, known);
    case TableId::Boss: return readRows(schema, text, data.bosses, known);
    case TableId::BossPhase: return readRows(schema, text, data.bossPhases, known);
    case TableId::BossPattern: return readRows(schema, text, data.bossPatterns, known);
    case TableId::BossMove: return readRows(schema, text, data.bossMoves, known);
    case TableId::BossStep: return readRows(schema, text, data.bossSteps, known);
    case TableId::Monster: return readRows(schema, text, data.monsters, known);
    case TableId::Doll: return readRows(schema, text, data.dolls, known);
    case TableId::Weapon: return readRows(schema, text, data.weapons, known);
    case TableId::Card: return readRows(schema, text, data.cards, known);
    case TableId::Deck: return readRows(schema, text, data.decks, known);
    case TableId::Relic: return readRows(schema, text, data.relics, known);
    case TableId::Synergy: return readRows(schema, text, data.synergies, known);
    case TableId::Contract: return readRows(schema, text, data.contracts, known);
    case TableId::Upgrade: return readRows(schema, text, data.upgrades, known);
    case TableId::Evolution: return readRows(schema, text, data.evolutions, known);
    case TableId::EffectReading: return readRows(schema, text, data.readings, known);
    case TableId::Campaign: return readRows(schema, text, data.campaigns, known);
    case TableId::CampaignNode: return readRows(schema, text, data.campaignNodes, known);
    case TableId::CardEffect:
        return readRows(schema, text, data.effectRows[static_cast<std::size_t>(Holder::Card)], known);
    case TableId::RelicEffect:
        return readRows(schema, text, data.effectRows[static_cast<std::size_t>(Holder::Relic)], known);
    case TableId::SynergyEffect:
        return readRows(schema, text, data.effectRows[static_cast<std::size_t>(Holder::Synergy)], known);
    case TableId::ContractEffect:
        return readRows(schema, text, data.effectRows[static_cast<std::size_t>(Holder::Contract)], known);
    case TableId::UpgradeEffect:
        return readRows(schema, text, data.effectRows[static_cast<std::size_t>(Holder::Upgrade)], known);
    case TableId::LevelXP: return readRows(schema, text, data.levels, known);
    case TableId::Bot: return readRows(schema, text, data.bots, known);
    case TableId::Setting: return readSettings(text, data.settings);
    case TableId::Constant: {
        Rows<ConstantRow> constants;
        return readRows(schema, text, constants, known);
    }
    case TableId::Own: break;
    }
    // The game reads none of the designer's tables, so one is only checked. Text that is no key is always good.
    const bool hasRules = std::ranges::any_of(
        schema.columns, [](const Column& column) { return column.isKey || column.type != CellType::Text; });
    return hasRules ? readRows(
                          schema, text, {0, text.rowCount()}, [](RowId) { return nullptr; }, [] {})
                    : TableFindings();
}

std::shared_ptr<const SpawnsByStage> byStage(const Rows<SpawnRow>& spawns) {
    auto stages = std::make_shared<SpawnsByStage>();
    auto last = stages->end();
    for (const SpawnRow& rule : spawns) {
        last = last != stages->end() && last->first == rule.stage ? last : stages->try_emplace(rule.stage).first;
        last->second.push_back(&rule);
    }
    return stages;
}

/// Games write 0 or -1 for "no prerequisite", and a column of numbers with gaps often comes out as 3.0.
void tidyPrerequisites(GameData& data) {
    const auto isUntidy = [&](const std::string& id) {
        return (id == "0" || id == "-1" || id.ends_with(".0")) && data.cards.find(id) == nullptr;
    };
    if (std::ranges::none_of(data.cards,
                             [&](const CardRow& card) { return std::ranges::any_of(card.prerequisites, isUntidy); })) {
        return;
    }
    std::vector<CardRow> cards(data.cards.begin(), data.cards.end());
    for (CardRow& card : cards) {
        for (std::string& id : card.prerequisites) {
            if (id.ends_with(".0") && isUntidy(id)) {
                id.erase(id.rfind('.'));
            }
        }
        std::erase_if(card.prerequisites, isUntidy);
    }
    data.cards = Rows<CardRow>(std::move(cards));
}

/// Blocks the monsters that fight as a faulty boss or with a faulty move, and those whose offspring are blocked.
void blockDependentMonsters(GameData& data, std::set<std::string> bosses, const std::set<std::string>& moves) {
    const auto overlap = [](const std::set<std::string>& a, const std::set<std::string>& b) {
        return std::ranges::any_of(a, [&](const std::string& id) { return b.contains(id); });
    };
    bosses.erase("");
    if (!moves.empty()) {
        const MoveBook book(data);
        for (const auto& [id, plan] : data.bossPlans) {
            if (overlap(movesOf(plan, book), moves)) {
                bosses.insert(id);
            }
        }
    }
    for (bool grew = !bosses.empty() || !data.blockedMonsters.empty(); std::exchange(grew, false);) {
        for (const MonsterRow& monster : data.monsters) {
            if ((monster.behavior == Behavior::Boss && bosses.contains(monster.boss)) ||
                overlap(offspringIdsOf(data, monster), data.blockedMonsters)) {
                grew = data.blockedMonsters.insert(monster.id).second || grew;
            }
        }
    }
}

/// Blocks the stages that use a blocked monster, or a pool, thing or map in the three sets, which hold the keys of
/// faulty rows.
void blockStagesThatUse(GameData& data, std::set<std::string> monsters, std::set<std::string> usables,
                        const std::set<std::string>& maps) {
    monsters.insert(data.blockedMonsters.begin(), data.blockedMonsters.end());
    monsters.erase("");
    for (const PoolRow& member : data.pools) {
        if (data.blockedMonsters.contains(member.monster)) {
            monsters.insert(member.id);
        }
    }
    for (const UsableRow& usable : data.usables) {
        if (monsters.contains(usable.monster)) {
            usables.insert(usable.id);
        }
    }
    const auto blockIf = [&](bool isFaulty, StageId stage) {
        if (isFaulty) {
            data.blockedStages.insert(stage);
        }
    };
    const auto blockUsers = [&](const auto& rules) {
        for (const auto& rule : rules) {
            blockIf(monsters.contains(rule.monster), rule.stage);
        }
    };
    blockUsers(data.spawns);
    blockUsers(data.waveSpawns);
    blockUsers(data.quotas);
    blockUsers(data.events);
    for (const StageUsableRow& row : data.stageUsables) {
        blockIf(usables.contains(row.usable), row.stage);
    }
    for (const StageRow& stage : data.stages) {
        const std::shared_ptr<const Map> map = data.assets.findMap(stage.tilemap);
        const auto isOnMap = [&](const std::string& usable) {
            return map && std::ranges::any_of(
                              map->markers, [&](const Marker& marker) { return marker.isCalled(foldedName(usable)); });
        };
        blockIf(monsters.contains(stage.pursuer) || std::ranges::any_of(usables, isOnMap) ||
                    (!stage.tilemap.empty() && maps.contains(data.assets.mapName(stage.tilemap))),
                stage.id);
    }
}

} // namespace

Compiler::Compiler(const TableSource& standIns) {
    for (const TableSchema& schema : builtInSchemas()) {
        readTable(schema, standIns(schema), standIns_);
    }
}

Compiled Compiler::compile(const SchemaRegistry& schemas, const TableSource& tables, const Assets& assets,
                           const std::vector<Problem>& cellErrors) {
    std::vector<Problem> problems = cellErrors;
    for (const TableSchema& schema : schemas) {
        const TableText& text = tables(schema);
        TableCache& cache = caches_[schema.name];
        if (cache.revision != text.revision()) {
            cache.revision = text.revision();
            cache.findings = readTable(schema, text, own_, &cache.blocks);
            own_.spawnsByStage = schema.id == TableId::StageMonster ? byStage(own_.spawns) : own_.spawnsByStage;
        }
        append(problems, cache.findings.problems);
    }

    auto data = std::make_shared<GameData>(own_);
    data->assets = assets;
    fillWithStandIns(*data);
    maps_.addMaps(*data, standIns_.biomes, problems);
    completeMonsters(*data, tables, findings(TableId::Monster).keys, findings(TableId::MonsterPool).keys, problems);
    data->arenas = planArenas(*data);
    planWorld(*data);
    data->bossPlans = planBosses(*data);
    tidyPrerequisites(*data);
    data->effects = EffectBook(*data);

    const DeclaredKeys declared = [&](TableId id) -> const std::set<std::string>& { return findings(id).keys; };
    checkStages(*data, declared, problems);
    checkWorld(own_, *data, declared, problems);
    checkContent(own_, *data, declared, problems);
    checkBuilds(own_, *data, declared, problems);
    checkDeckRules(*data, declared, problems);
    checkBosses(*data, declared, problems);
    blockFaultyStages(*data, tables, problems);
    checkWaves(*data, declared, problems);
    checkBossStages(*data, declared, problems);
    checkCampaigns(*data, declared, problems);
    return {std::move(data), std::move(problems)};
}

void Compiler::fillWithStandIns(GameData& data) const {
    const auto fill = [&](auto member, TableId id) {
        const bool missing = (data.*member).empty();
        if (missing) {
            data.*member = standIns_.*member;
            data.standInTables.insert(id);
        }
        return missing;
    };
    fill(&GameData::dolls, TableId::Doll);
    fill(&GameData::weapons, TableId::Weapon);
    fill(&GameData::levels, TableId::LevelXP);
    fill(&GameData::usables, TableId::Usable);
    fill(&GameData::announcerLines, TableId::AnnouncerLine);
    fill(&GameData::waveDefaults, TableId::WaveDefault);
    fill(&GameData::waveTemplates, TableId::WaveTemplate);
    if (fill(&GameData::cards, TableId::Card)) {
        data.effectRows.front() = standIns_.effectRows.front();
    }
    if (fill(&GameData::affixes, TableId::Affix)) {
        data.affixEffects = standIns_.affixEffects;
    }
    if (fill(&GameData::squads, TableId::Squad)) {
        data.squadMembers = standIns_.squadMembers;
    }
    std::vector<BotRow> bots(data.bots.begin(), data.bots.end());
    std::ranges::copy_if(standIns_.bots, std::back_inserter(bots),
                         [&](const BotRow& bot) { return data.bots.find(bot.id) == nullptr; });
    data.bots = Rows<BotRow>(std::move(bots));
}

void Compiler::blockFaultyStages(GameData& data, const TableSource& tables,
                                 const std::vector<Problem>& problems) const {
    std::map<std::string, std::set<std::optional<RowId>>> faultyRows;
    for (const Problem& problem : problems) {
        // A constant does harm only through the formulas that use it, and those have errors of their own.
        const bool isOwnTable = !problem.table.empty() && !enumNamed<TableId>(problem.table);
        if (problem.isError() && problem.table != TableId::Constant && !isOwnTable) {
            faultyRows[problem.table].insert(problem.row);
        }
    }
    const auto takeFaultyKeys = [&](TableId id) {
        std::set<std::string> keys;
        const auto rows = faultyRows.extract(nameOf(id));
        const TableText& text = tables(schemaOf(id));
        for (std::size_t r = 0; rows && r < text.rowCount(); ++r) {
            if (rows.mapped().contains(text.rowId(r))) {
                keys.insert(toText(parseCell(schemaOf(id).columns.front(), text.cell(r, 0), text.decimalMark()).value));
            }
        }
        return keys;
    };
    const auto block = [&](const std::set<std::string>& keys) {
        for (const std::string& key : keys) {
            if (!key.empty()) {
                data.blockedStages.insert(StageId{std::stoi(key)});
            }
        }
    };
    for (const TableId id : {TableId::Stage, TableId::StageMonster, TableId::StageQuota, TableId::StageEvent,
                             TableId::StageUsable, TableId::Wave, TableId::WaveSpawn}) {
        block(takeFaultyKeys(id));
    }
    for (const TableId id : {TableId::Campaign, TableId::CampaignNode}) {
        for (const std::string& key : takeFaultyKeys(id)) {
            if (!key.empty()) {
                data.blockedCampaigns.insert(CampaignId{std::stoi(key)});
            }
        }
    }
    // An error in these tables blocks nothing, since no run depends on them.
    for (const TableId id : {TableId::WaveTemplate, TableId::Squad, TableId::SquadMember, TableId::CountGuide,
                             TableId::AnnouncerLine, TableId::Target}) {
        takeFaultyKeys(id);
    }

    std::set<std::string> bosses;
    std::set<std::string> moves;
    for (const TableId id :
         {TableId::Boss, TableId::BossPhase, TableId::BossPattern, TableId::BossMove, TableId::BossStep}) {
        (id == TableId::BossMove || id == TableId::BossStep ? moves : bosses).merge(takeFaultyKeys(id));
    }
    data.blockedMonsters = takeFaultyKeys(TableId::Monster);
    blockDependentMonsters(data, std::move(bosses), moves);
    std::set<std::string> maps = takeFaultyKeys(TableId::MapSetting);
    maps.merge(takeFaultyKeys(TableId::Biome));
    blockStagesThatUse(data, takeFaultyKeys(TableId::MonsterPool), takeFaultyKeys(TableId::Usable), maps);
    if (!faultyRows.empty()) { // Every stage uses the other tables.
        block(findings(TableId::Stage).keys);
        for (const MonsterRow& monster : data.monsters) {
            data.blockedMonsters.insert(monster.id);
        }
    }
}

} // namespace hs
