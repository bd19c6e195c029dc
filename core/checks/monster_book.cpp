#include "core/checks/monster_book.h"

#include "core/base/translation.h"
#include "core/checks/monster_colors.h"
#include "core/checks/problem_place.h"
#include "core/model/game_data.h"
#include "core/model/monster_parts.h"
#include "core/model/rows/monster_row.h"
#include "core/schema/list_cell.h"

#include <algorithm>
#include <initializer_list>
#include <unordered_map>

namespace hs {
namespace {

const MonsterRow& standInChaser() {
    static const auto row = defaultRow<MonsterRow>(schemaOf(TableId::Monster));
    return row;
}

Rows<MonsterRow> finishedMonsters(const GameData& data, const std::vector<std::string>& standIns) {
    constexpr std::size_t standInSprites = 6;
    constexpr double fastestRow = 1000; // Metres a second, once the row's own units are divided out.

    std::vector<MonsterRow> monsters;
    monsters.reserve(data.monsters.size() + standIns.size());
    append(monsters, data.monsters);
    std::unordered_map<std::string_view, std::vector<const MonsterAttackRow*>> attacks;
    for (const MonsterAttackRow& attack : data.monsterAttacks) {
        attacks[attack.monster].push_back(&attack);
    }
    for (MonsterRow& monster : monsters) {
        monster.moveSpeed = std::min(fastestRow, monster.moveSpeed / data.settings.unitsPerMetre);
    }
    for (const std::string& id : standIns) {
        monsters.emplace_back(standInChaser()).id = id;
    }

    giveDistinctColors(monsters);
    std::size_t nextSprite = 0;
    for (MonsterRow& monster : monsters) {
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
        const std::span<const MonsterAttackRow* const> rows = listAt(attacks, monster.id);
        monster = withParts(std::move(monster), rows);
    }
    return Rows<MonsterRow>(std::move(monsters));
}

} // namespace

const std::map<RowId, std::string>& MonsterBook::otherNamesIn(TableId id, const TableText& text, std::size_t column) {
    OtherNames& names = otherNames_[id];
    if (std::exchange(names.revision, text.revision()) == text.revision()) {
        return names.byAge;
    }
    const std::size_t known = names.rows.size();
    names.rows.resize(text.rowCount());
    std::unordered_map<std::string_view, RowId> oldest;
    for (std::size_t r = 0; r < names.rows.size(); ++r) {
        auto& [revision, isOther] = names.rows[r];
        if (std::exchange(revision, text.rowRevision(r)) != text.rowRevision(r) || r >= known) {
            const std::string name(trimmed(text.cell(r, column)));
            isOther = !declared_->contains(name) && (id == TableId::MonsterPool || !pools_->contains(name));
        }
        if (isOther) {
            RowId& row = oldest.try_emplace(trimmed(text.cell(r, column)), text.rowId(r)).first->second;
            row = std::min(row, text.rowId(r));
        }
    }
    names.byAge.clear();
    for (const auto& [name, row] : oldest) {
        names.byAge.emplace(row, name);
    }
    return names.byAge;
}

const std::string& MonsterBook::suggestionFor(const std::string& id) {
    if (!suggester_) {
        suggester_.emplace(std::vector(declared_->begin(), declared_->end()));
    }
    const std::string* known = entryOf(suggestions_, id);
    return known != nullptr ? *known : suggestions_.emplace(id, suggester_->suggestion(id)).first->second;
}

void MonsterBook::complete(GameData& data, const TableSource& tables, const DeclaredKeys& declared,
                           const DeclaredKeys& pools, std::vector<Problem>& problems) {
    if (declared != declared_ || pools != pools_) {
        *this = {};
        declared_ = declared;
        pools_ = pools;
    }
    std::vector<std::string> standIns;
    const auto addIfUnknown = [&](std::string_view name, const ProblemPlace& place) {
        const std::string id(trimmed(name));
        if (!id.empty() && !declared->contains(id) && data.standInMonsters.insert(id).second) {
            const MonsterRow& chaser = standInChaser();
            standIns.push_back(id);
            problems.push_back(
                warningAt(place, "unknown-monster",
                          CheckText::tr("%1 is not in the Monster table, so it plays as a stand-in chaser (%2 HP, %3 "
                                        "attack, speed %4). Add a Monster row for it.")
                                  .arg(inQuotes(id), chaser.hp, chaser.attack, chaser.moveSpeed) +
                              suggestionFor(id)));
        }
    };
    for (const auto& [id, handle] :
         std::initializer_list<std::pair<TableId, ColumnHandle>>{{TableId::StageMonster, &SpawnRow::monster},
                                                                 {TableId::WaveSpawn, &WaveSpawnRow::monster},
                                                                 {TableId::MonsterPool, &PoolRow::monster},
                                                                 {TableId::StageQuota, &QuotaRow::monster},
                                                                 {TableId::StageEvent, &EventRow::monster},
                                                                 {TableId::Usable, &UsableRow::monster}}) {
        for (const auto& [row, name] : otherNamesIn(id, tables(schemaOf(id)), schemaOf(id).indexOf(handle))) {
            for (const MixItem& item : id == TableId::MonsterPool ? std::vector{MixItem{name}} : mixItems(name)) {
                if (item.weight > 0 && (id == TableId::MonsterPool || !pools->contains(std::string(item.name)))) {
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
    for (const MonsterAttackRow& attack : data.monsterAttacks) {
        if (attack.motion == Motion::Split) {
            addIfUnknown(attack.split.into, {TableId::MonsterAttack, attack.row, &Split::into});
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

    if (!finished_ || finished_->own != data.monsters.identity() ||
        finished_->attacks != data.monsterAttacks.identity() || finished_->standIns != standIns ||
        finished_->unitsPerMetre != data.settings.unitsPerMetre || finished_->sprites != data.assets.sprites) {
        finished_ = {data.monsters.identity(), data.monsterAttacks.identity(),  standIns, data.settings.unitsPerMetre,
                     data.assets.sprites,      finishedMonsters(data, standIns)};
    }
    data.monsters = finished_->monsters;
}

} // namespace hs
