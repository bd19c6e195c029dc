#include "core/checks/complete_monsters.h"

#include "core/base/translation.h"
#include "core/checks/problem_place.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"
#include "core/schema/list_cell.h"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <unordered_map>

namespace hs {

void completeMonsters(GameData& data, const TableSource& tables, const std::set<std::string>& declared,
                      const std::set<std::string>& pools, std::vector<Problem>& problems) {
    // Okabe and Ito's colours, then Paul Tol's: both sets stay apart under colour blindness.
    constexpr std::array palette{"#e69f00", "#56b4e9", "#009e73", "#cc79a7", "#f0e442", "#0072b2",
                                 "#d55e00", "#aa4499", "#44aa99", "#999933", "#ee8866", "#bbbbbb"};
    constexpr std::size_t standInSprites = 6;
    constexpr double fastestRow = 1000; // Metres a second, once the row's own units are divided out.

    std::vector<MonsterRow> monsters(data.monsters.begin(), data.monsters.end());
    for (MonsterRow& monster : monsters) {
        monster.moveSpeed = std::min(fastestRow, monster.moveSpeed / data.settings.unitsPerMetre);
    }
    const std::vector<std::string> taken = transformed(monsters, &MonsterRow::color);
    auto standIn = defaultRow<MonsterRow>(schemaOf(TableId::Monster));
    const std::vector<std::string> known(declared.begin(), declared.end());
    const auto addIfUnknown = [&](std::string_view id, const ProblemPlace& place) {
        standIn.id = trimmed(id);
        if (!standIn.id.empty() && !declared.contains(standIn.id) && data.standInMonsters.insert(standIn.id).second) {
            monsters.push_back(standIn);
            problems.push_back(
                warningAt(place, "unknown-monster",
                          CheckText::tr("%1 is not in the Monster table, so it plays as a stand-in chaser (%2 HP, %3 "
                                        "attack, speed %4). Add a Monster row for it.")
                                  .arg(inQuotes(standIn.id), standIn.hp, standIn.attack, standIn.moveSpeed) +
                              suggestion(standIn.id, known)));
        }
    };
    for (const auto& [id, handle] :
         std::initializer_list<std::pair<TableId, ColumnHandle>>{{TableId::StageMonster, &SpawnRow::monster},
                                                                 {TableId::WaveSpawn, &WaveSpawnRow::monster},
                                                                 {TableId::MonsterPool, &PoolRow::monster},
                                                                 {TableId::StageQuota, &QuotaRow::monster},
                                                                 {TableId::StageEvent, &EventRow::monster},
                                                                 {TableId::Usable, &UsableRow::monster}}) {
        const std::size_t column = schemaOf(id).indexOf(handle);
        const TableText& spawns = tables(schemaOf(id));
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
            const bool isOneName = id == TableId::MonsterPool || declared.contains(name) || pools.contains(name);
            for (const MixItem& item : isOneName ? std::vector{MixItem{name}} : mixItems(name)) {
                if (item.weight > 0 && (id == TableId::MonsterPool || !pools.contains(std::string(item.name)))) {
                    addIfUnknown(item.name, {id, row, handle});
                }
            }
        }
    }
    for (const MonsterRow& monster : data.monsters) {
        if (monster.behavior == Behavior::Splitter) {
            addIfUnknown(monster.splitInto, {TableId::Monster, monster.row, &MonsterRow::splitInto});
        }
    }

    for (const StageRow& stage : data.stages) {
        addIfUnknown(stage.pursuer, {TableId::Stage, stage.row, &StageRow::pursuer});
    }
    for (const BossStepRow& step : data.bossSteps) {
        if (step.kind == StepKind::Summon) {
            addIfUnknown(step.summon, {TableId::BossStep, step.row, &BossStepRow::summon});
        }
    }

    std::size_t nextColor = 0;
    std::size_t nextSprite = 0;
    for (MonsterRow& monster : monsters) {
        while (nextColor < palette.size() && contains(taken, palette[nextColor])) {
            ++nextColor;
        }
        if (monster.color.empty()) {
            monster.color = palette[nextColor++ % palette.size()];
        }
        // A built-in sprite has no bytes.
        if (const auto* own = entryOf(data.assets.sprites, monster.id);
            monster.sprite.empty() && own != nullptr && *own) {
            monster.sprite = monster.id;
        }
        if (!data.assets.sprites.contains(monster.sprite)) {
            const char* sprite = defaultsOf(monster.behavior).sprite;
            monster.sprite =
                sprite != nullptr ? sprite : "stand_in_" + std::to_string(1 + nextSprite++ % standInSprites);
        }
        if (monster.name.empty()) {
            monster.name = monster.id;
        }
    }
    data.monsters = Rows<MonsterRow>(std::move(monsters));
}

} // namespace hs
