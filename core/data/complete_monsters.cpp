#include "core/data/complete_monsters.h"

#include "core/data/row_reader.h"
#include "core/data/text.h"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace hs {

void completeMonsters(GameData& data, const TableSource& tables, const std::set<std::string>& declared,
                      const std::set<std::string>& pools, std::vector<Problem>& problems) {
    // Okabe and Ito's colours, then Paul Tol's: both sets stay apart under colour blindness.
    constexpr std::array palette{"#e69f00", "#56b4e9", "#009e73", "#cc79a7", "#f0e442", "#0072b2",
                                 "#d55e00", "#aa4499", "#44aa99", "#999933", "#ee8866", "#bbbbbb"};
    constexpr std::size_t standInSprites = 6;
    // In the order of Behavior, after Chaser: a monster with no sprite still shows what it does.
    constexpr std::array behaviorSprites{"moth",    "spitter", "boar", "ooze",  "golem",
                                         "drummer", "shaman",  "bomb", "crate", "giant_slime"};

    std::vector<MonsterRow> monsters(data.monsters.begin(), data.monsters.end());
    std::set<std::string> taken;
    for (const MonsterRow& monster : monsters) {
        taken.insert(monster.color);
    }
    auto standIn = defaultRow<MonsterRow>(schemaOf(TableId::Monster));
    const std::vector<std::string> known(declared.begin(), declared.end());
    const auto addIfUnknown = [&](std::string_view id, const std::string& table, RowId row, const char* column) {
        standIn.id = trimmed(id);
        if (!standIn.id.empty() && !declared.contains(standIn.id) && data.standInMonsters.insert(standIn.id).second) {
            monsters.push_back(standIn);
            problems.push_back({Severity::Warning, "unknown-monster",
                                say("%1 is not in the Monster table, so it plays as a stand-in chaser (%2 HP, %3 "
                                    "attack, speed %4). Add a Monster row for it.",
                                    inQuotes(standIn.id), formatNumber(standIn.hp), formatNumber(standIn.attack),
                                    formatNumber(standIn.moveSpeed)) +
                                    suggestion(standIn.id, known),
                                table, row, column});
        }
    };
    for (const TableId id : {TableId::StageMonster, TableId::WaveSpawn, TableId::MonsterPool, TableId::StageQuota,
                             TableId::StageEvent, TableId::Usable}) {
        const auto column =
            static_cast<std::size_t>(schemaOf(id).findColumn("MonsterId") - schemaOf(id).columns.data());
        const TableText& spawns = tables(id);
        // Oldest rule first, so that a new or moved one takes no other monster's colour.
        std::unordered_map<std::string_view, RowId> oldest;
        for (std::size_t r = 0; r < spawns.rowCount(); ++r) {
            RowId& row = oldest.try_emplace(trimmed(spawns.cell(r, column)), spawns.rowId(r)).first->second;
            row = std::min(row, spawns.rowId(r));
        }
        std::map<RowId, std::string> byAge;
        for (const auto& [name, row] : oldest) {
            byAge.emplace(row, name);
        }
        for (const auto& [row, name] : byAge) {
            if (id == TableId::MonsterPool || !pools.contains(name)) {
                addIfUnknown(name, schemaOf(id).name, row, "MonsterId");
            }
        }
    }
    for (const MonsterRow& monster : data.monsters) {
        if (monster.behavior == Behavior::Splitter) {
            addIfUnknown(monster.splitInto, "Monster", monster.row, "SplitInto");
        }
    }

    for (const StageRow& stage : data.stages) {
        addIfUnknown(stage.pursuer, "Stage", stage.row, "PursuerId");
    }
    for (const BossStepRow& step : data.bossSteps) {
        if (step.kind == StepKind::Summon) {
            addIfUnknown(step.summon, "BossStep", step.row, "SummonId");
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
            monster.sprite = monster.behavior == Behavior::Chaser
                                 ? "stand_in_" + std::to_string(1 + nextSprite++ % standInSprites)
                                 : behaviorSprites[static_cast<std::size_t>(monster.behavior) - 1];
        }
        if (monster.name.empty()) {
            monster.name = monster.id;
        }
    }
    data.monsters = Rows<MonsterRow>(std::move(monsters));
}

} // namespace hs
