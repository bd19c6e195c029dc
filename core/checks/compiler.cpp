#include "core/checks/compiler.h"

#include "core/checks/blocking.h"
#include "core/checks/checks.h"
#include "core/game/rules/wave_length.h"
#include "core/model/levels.h"
#include "core/model/rows/monster_row.h"
#include "core/model/rows/view_rows.h"
#include "core/model/world_plan.h"

#include <algorithm>
#include <span>
#include <utility>

namespace hs {
namespace {

TableFindings readTable(const TableSchema& schema, const TableText& text, GameData& data, ReadBlocks* known = nullptr) {
    const auto read = [&](auto& rows) { return readRows(schema, text, rows, known); };
    const auto check = [&](auto unused) { return read(unused); };
    const auto effectsOf = [&](Holder holder) -> auto& { return data.effectRows[static_cast<std::size_t>(holder)]; };
    switch (schema.id) {
    case TableId::Stage: return read(data.stages);
    case TableId::StageMonster: return read(data.spawns);
    case TableId::StageQuota: return read(data.quotas);
    case TableId::StageEvent: return read(data.events);
    case TableId::StageUsable: return read(data.stageUsables);
    case TableId::MonsterPool: return read(data.pools);
    case TableId::MapSetting: return read(data.mapSettings);
    case TableId::Biome: return read(data.biomes);
    case TableId::Usable: return read(data.usables);
    case TableId::AnnouncerLine: return read(data.announcerLines);
    case TableId::Wave: return read(data.waves);
    case TableId::WaveSpawn: return read(data.waveSpawns);
    case TableId::WaveDefault: return read(data.waveDefaults);
    case TableId::WaveTemplate: return read(data.waveTemplates);
    case TableId::Squad: return read(data.squads);
    case TableId::SquadMember: return read(data.squadMembers);
    case TableId::PlayerDps: return read(data.playerDps);
    case TableId::Target: return read(data.targets);
    case TableId::CountGuide: return read(data.countGuide);
    case TableId::Affix: return read(data.affixes);
    case TableId::AffixEffect: return read(data.affixEffects);
    case TableId::Boss: return read(data.bosses);
    case TableId::BossPhase: return read(data.bossPhases);
    case TableId::BossPattern: return read(data.bossPatterns);
    case TableId::BossMove: return read(data.bossMoves);
    case TableId::BossStep: return read(data.bossSteps);
    case TableId::Monster: return read(data.monsters);
    case TableId::MonsterAttack: return read(data.monsterAttacks);
    case TableId::Drop: return read(data.drops);
    case TableId::Status: return read(data.statuses);
    case TableId::Passive: return read(data.passives);
    case TableId::WeaponLevel: return read(effectsOf(Holder::Weapon));
    case TableId::PassiveLevel: return read(effectsOf(Holder::Passive));
    case TableId::DollLevel: return read(effectsOf(Holder::Doll));
    case TableId::Doll: return read(data.dolls);
    case TableId::Weapon: return read(data.weapons);
    case TableId::Card: return read(data.cards);
    case TableId::Deck: return read(data.decks);
    case TableId::Relic: return read(data.relics);
    case TableId::Synergy: return read(data.synergies);
    case TableId::Contract: return read(data.contracts);
    case TableId::Upgrade: return read(data.upgrades);
    case TableId::Evolution: return read(data.evolutions);
    case TableId::EffectReading: return read(data.readings);
    case TableId::Campaign: return read(data.campaigns);
    case TableId::CampaignNode: return read(data.campaignNodes);
    case TableId::CardEffect: return read(effectsOf(Holder::Card));
    case TableId::RelicEffect: return read(effectsOf(Holder::Relic));
    case TableId::SynergyEffect: return read(effectsOf(Holder::Synergy));
    case TableId::ContractEffect: return read(effectsOf(Holder::Contract));
    case TableId::UpgradeEffect: return read(effectsOf(Holder::Upgrade));
    case TableId::LevelXP: return read(data.levels);
    case TableId::Bot: return read(data.bots);
    case TableId::Setting: return readSettings(text, data.settings);
    case TableId::Constant: return check(Rows<ConstantRow>());
    case TableId::View: return check(Rows<ViewRow>());
    case TableId::ViewColumn: return check(Rows<ViewColumnRow>());
    case TableId::ViewCell: return check(Rows<ViewCellRow>());
    case TableId::Own: break;
    }
    return {}; // The game reads none of the designer's own tables.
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

std::shared_ptr<const DropsByOwner> byOwner(const Rows<DropRow>& drops) {
    auto owners = std::make_shared<DropsByOwner>();
    for (const DropRow& drop : drops) {
        (*owners)[drop.owner].push_back(&drop);
    }
    return owners;
}

/// Games write 0 or -1 for "no prerequisite", and a column of numbers with gaps often comes out as 3.0.
Rows<CardRow> withTidyPrerequisites(const GameData& data) {
    const auto isUntidy = [&](const std::string& id) {
        return (id == "0" || id == "-1" || id.ends_with(".0")) && data.cards.find(id) == nullptr;
    };
    if (std::ranges::none_of(data.cards,
                             [&](const CardRow& card) { return std::ranges::any_of(card.prerequisites, isUntidy); })) {
        return data.cards;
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
    return Rows<CardRow>(std::move(cards));
}

} // namespace

Compiler::Compiler(const TableSource& standIns) {
    for (const TableSchema& schema : builtInSchemas()) {
        readTable(schema, standIns(schema), standIns_);
    }
}

Compilation Compiler::compile(const TableSource& tables, const Assets& assets, const std::vector<Problem>& cellErrors) {
    std::vector<Problem> problems = cellErrors;
    std::map<TableId, DeclaredKeys> keys;
    std::vector<UnreadCells> unread;
    for (const TableSchema& schema : builtInSchemas()) {
        const TableText& text = tables(schema);
        TableCache& cache = caches_[schema.name];
        if (cache.revision != text.revision()) {
            cache.revision = text.revision();
            cache.findings = readTable(schema, text, own_, &cache.blocks);
            own_.spawnsByStage = schema.id == TableId::StageMonster ? byStage(own_.spawns) : own_.spawnsByStage;
            own_.dropsByOwner = schema.id == TableId::Drop ? byOwner(own_.drops) : own_.dropsByOwner;
            settings_ = schema.id == TableId::Setting ? std::make_shared<const Settings>(own_.settings) : settings_;
        }
        append(problems, cache.findings.problems);
        append(unread, cache.findings.unread);
        keys[schema.id] = cache.findings.keys;
    }

    auto data = std::make_shared<GameData>(own_);
    data->assets = assets;
    fillWithStandIns(*data, !keys.at(TableId::Passive)->empty() || !keys.at(TableId::WeaponLevel)->empty());
    maps_.addMaps(*data, standIns_.biomes, problems);
    monsters_.complete(*data, tables, keys.at(TableId::Monster), keys.at(TableId::MonsterPool), problems);
    data->arenas = planArenas(*data);
    planWorld(*data);
    planWaveLengths(*data);
    data->bossPlans = planBosses(*data);
    completeCards(*data);

    Checker checker{own_, *data, [&](TableId id) -> const auto& { return *keys.at(id); }, problems};
    checkStageLimits(checker, *data, last_.get());
    checkSplitCycles(checker);
    checkCards(checker);
    checkBosses(checker);
    blockWhatUsesErrors(*data, tables, problems);
    const std::size_t passedOn = problems.size();
    checkArenas(checker, *data);
    checkCampaigns(checker, *data);
    blockWhatUsesErrors(*data, tables, std::span(problems).subspan(passedOn));
    last_ = std::move(data);
    return {last_, std::move(problems), std::make_shared<const GameData>(own_), std::move(keys), std::move(unread)};
}

void Compiler::completeCards(GameData& data) {
    const auto weaponLevels = data.effectRows[static_cast<std::size_t>(Holder::Weapon)].identity();
    data.weapons = weapons_.get({data.weapons.identity(), weaponLevels, data.evolutions.identity()},
                                [&] { return finishedWeapons(data); });
    data.cards = cards_.get({data.cards.identity(), data.weapons.identity(), data.passives.identity()},
                            [&] { return withLevelCards(data, withTidyPrerequisites(data)); });
    data.cardBook = cardBook_.get({data.cards.identity(), data.upgrades.identity()}, [&] { return CardBook(data); });
    Memo<EffectBook>::Inputs inputs = transformed(data.effectRows, &Rows<EffectRow>::identity);
    inputs.insert(inputs.end(), {data.cards.identity(), data.readings.identity(), data.weapons.identity()});
    data.effects = effects_.get(std::move(inputs), [&] { return EffectBook(data); });
}

void Compiler::checkCards(const Checker& checker) {
    const GameData& data = checker.data;
    const auto problemsOf = [&](void (*check)(Checker&)) {
        std::vector<Problem> found;
        Checker apart{checker.own, data, checker.declared, found};
        check(apart);
        return found;
    };
    append(checker.problems, cardErrors_.get({data.cards.identity()}, [&] { return problemsOf(checkCardNames); }));
    append(checker.problems,
           deckRuleErrors_.get({own_.stages.identity(), data.campaigns.identity(), data.cards.identity(),
                                data.decks.identity(), data.contracts.identity(), data.upgrades.identity(), settings_},
                               [&] { return problemsOf(checkDeckRules); }));
}

void Compiler::fillWithStandIns(GameData& data, bool hasLevels) const {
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
    if (!hasLevels && fill(&GameData::cards, TableId::Card)) {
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

} // namespace hs
