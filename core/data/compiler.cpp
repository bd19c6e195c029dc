#include "core/data/compiler.h"

#include "core/data/checks.h"
#include "core/data/text.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace hs {
namespace {

TableFindings readTable(const TableSchema& schema, const TableText& text, GameData& data) {
    switch (schema.id) {
    case TableId::Stage: return readRows(schema, text, data.stages);
    case TableId::StageMonster: return readRows(schema, text, data.spawns);
    case TableId::Monster: return readRows(schema, text, data.monsters);
    case TableId::Doll: return readRows(schema, text, data.dolls);
    case TableId::Weapon: return readRows(schema, text, data.weapons);
    case TableId::Card: return readRows(schema, text, data.cards);
    case TableId::CardEffect: return readRows(schema, text, data.cardEffects);
    case TableId::Level: return readRows(schema, text, data.levels);
    case TableId::Bot: return readRows(schema, text, data.bots);
    case TableId::Setting: return readSettings(text, data.settings);
    case TableId::Constant: {
        Rows<ConstantRow> constants;
        return readRows(schema, text, constants);
    }
    }
    return {};
}

/// Adds a stand-in for each unknown monster, and gives every monster a colour and a sprite.
/// It reads the spawn rules' text, so that a bad cell in one rule changes no monster's look.
void completeMonsters(GameData& data, const TableText& spawns, const std::set<std::string>& declared,
                      std::vector<Problem>& problems) {
    // Okabe and Ito's colours, then Paul Tol's: both sets stay apart under colour blindness.
    constexpr std::array palette{"#e69f00", "#56b4e9", "#009e73", "#cc79a7", "#f0e442", "#0072b2",
                                 "#d55e00", "#aa4499", "#44aa99", "#999933", "#ee8866", "#bbbbbb"};
    constexpr std::size_t standInSprites = 6;

    std::vector<MonsterRow> monsters(data.monsters.begin(), data.monsters.end());
    std::set<std::string> taken;
    for (const MonsterRow& monster : monsters) {
        taken.insert(monster.color);
    }
    auto standIn = defaultRow<MonsterRow>(schemaOf(TableId::Monster));
    const std::vector<std::string> known(declared.begin(), declared.end());
    // Oldest rule first, so that a new or moved one takes no other monster's colour.
    std::vector<std::size_t> byAge(spawns.rowCount());
    std::iota(byAge.begin(), byAge.end(), 0);
    std::sort(byAge.begin(), byAge.end(),
              [&](std::size_t a, std::size_t b) { return spawns.rowId(a) < spawns.rowId(b); });
    for (const std::size_t r : byAge) {
        standIn.id = trimmed(spawns.cell(r, 1));
        if (!standIn.id.empty() && !declared.contains(standIn.id) && data.standInMonsters.insert(standIn.id).second) {
            monsters.push_back(standIn);
            problems.push_back(
                {Severity::Warning, "unknown-monster",
                 inQuotes(standIn.id) + " is not in the Monster table, so it plays as a stand-in chaser (" +
                     formatNumber(standIn.hp) + " HP, " + formatNumber(standIn.attack) + " attack, speed " +
                     formatNumber(standIn.moveSpeed) + "). Add a Monster row for it." + suggestion(standIn.id, known),
                 "StageMonster", spawns.rowId(r), "MonsterId"});
        }
    }
    std::size_t nextColor = 0;
    std::size_t nextSprite = 0;
    for (MonsterRow& monster : monsters) {
        while (nextColor < palette.size() && taken.contains(palette[nextColor])) {
            ++nextColor;
        }
        if (monster.color.empty()) {
            monster.color = palette[nextColor++ % palette.size()];
        }
        if (!data.assets.sprites.contains(monster.sprite)) {
            monster.sprite = "stand_in_" + std::to_string(1 + nextSprite++ % standInSprites);
        }
        if (monster.name.empty()) {
            monster.name = monster.id;
        }
    }
    data.monsters = Rows<MonsterRow>(std::move(monsters));
}

} // namespace

Compiler::Compiler(const TableSource& standIns) : caches_(allSchemas().size()) {
    for (const TableSchema& schema : allSchemas()) {
        readTable(schema, standIns(schema.id), standIns_);
    }
}

Compiled Compiler::compile(const TableSource& tables, const Assets& assets, const std::vector<Problem>& cellErrors) {
    std::vector<Problem> problems = cellErrors;
    for (const TableSchema& schema : allSchemas()) {
        const TableText& text = tables(schema.id);
        TableCache& cache = caches_[static_cast<std::size_t>(schema.id)];
        if (cache.revision != text.revision()) {
            cache = {text.revision(), readTable(schema, text, own_)};
        }
        problems.insert(problems.end(), cache.findings.problems.begin(), cache.findings.problems.end());
    }

    auto data = std::make_shared<GameData>(own_);
    data->assets = assets;
    fillWithStandIns(*data);
    completeMonsters(*data, tables(TableId::StageMonster), findings(TableId::Monster).keys, problems);

    const DeclaredKeys declared = [&](TableId id) -> const std::set<std::string>& { return findings(id).keys; };
    checkStages(*data, declared, problems);
    checkContent(own_, *data, declared, problems);
    blockFaultyStages(*data, tables, problems);
    return {std::move(data), std::move(problems)};
}

void Compiler::fillWithStandIns(GameData& data) const {
    const auto fill = [&](auto member, const char* name) {
        const bool missing = (data.*member).empty();
        if (missing) {
            data.*member = standIns_.*member;
            data.standIns.emplace_back(name);
        }
        return missing;
    };
    fill(&GameData::dolls, "doll");
    fill(&GameData::weapons, "weapons");
    if (fill(&GameData::cards, "cards")) {
        data.cardEffects = standIns_.cardEffects;
    }
    fill(&GameData::levels, "levels");

    std::vector<BotRow> bots(data.bots.begin(), data.bots.end());
    std::copy_if(standIns_.bots.begin(), standIns_.bots.end(), std::back_inserter(bots),
                 [&](const BotRow& bot) { return data.bots.find(bot.id) == nullptr; });
    data.bots = Rows<BotRow>(std::move(bots));
}

void Compiler::blockFaultyStages(GameData& data, const TableSource& tables,
                                 const std::vector<Problem>& problems) const {
    std::map<std::string, std::set<std::optional<RowId>>> faultyRows;
    for (const Problem& problem : problems) {
        // A constant does harm only through the formulas that use it, and those have errors of their own.
        if (problem.isError() && problem.table != "Constant") {
            faultyRows[problem.table].insert(problem.row);
        }
    }
    const auto takeFaultyKeys = [&](TableId id) {
        std::set<std::string> keys;
        const auto rows = faultyRows.extract(schemaOf(id).name);
        const TableText& text = tables(id);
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
    block(takeFaultyKeys(TableId::Stage));
    block(takeFaultyKeys(TableId::StageMonster));
    const std::set<std::string> monsters = takeFaultyKeys(TableId::Monster);
    for (const SpawnRow& spawn : data.spawns) {
        if (monsters.contains(spawn.monster)) {
            data.blockedStages.insert(spawn.stage);
        }
    }
    if (!faultyRows.empty()) { // Every stage uses the other tables.
        block(findings(TableId::Stage).keys);
    }
}

} // namespace hs
