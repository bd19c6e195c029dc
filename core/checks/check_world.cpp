#include "core/checks/checks.h"
#include "core/model/game_data.h"

namespace hs {
namespace {

void checkStageId(Checker& checker, TableId table, RowId row, StageId stage) {
    checker.checkNames(TableId::Stage, {toText(stage)}, {table, row, &SpawnRow::stage}, ifUnknown::skippedRow);
}

void checkEvent(Checker& checker, const EventRow& event) {
    checkStageId(checker, TableId::StageEvent, event.row, event.stage);
    const StageRow* stage = checker.data.stages.find(event.stage);
    if (event.monster.empty()) {
        checker.warn({TableId::StageEvent, event.row, &EventRow::monster}, "empty-event",
                     CheckText::tr("The event has no monster, so nothing happens. Name a monster or a pool."));
    }
    if (event.times > 1 && event.everySec == 0 && event.everyMaxSec.value_or(0) == 0) {
        checker.warn(
            {TableId::StageEvent, event.row, &EventRow::everySec}, "no-repeat",
            CheckText::tr("Times is %1, but with no interval it happens once. Give it an interval.").arg(*event.times));
    }
    if (event.wave && stage != nullptr && !checker.declaresWave(event.stage, *event.wave)) {
        checker.warn({TableId::StageEvent, event.row, &EventRow::wave}, "unknown-wave",
                     stage->hasWaves()
                         ? CheckText::tr("Stage %1 has no wave %2, so this event never happens. Correct the number.")
                               .arg(event.stage, *event.wave)
                         : CheckText::tr("Stage %1 has no wave %2, so this cell does nothing. Empty it.")
                               .arg(event.stage, *event.wave));
    }
}

} // namespace

void checkWorld(Checker& checker) {
    const GameData& own = checker.own;
    for (const QuotaRow& quota : own.quotas) {
        checkStageId(checker, TableId::StageQuota, quota.row, quota.stage);
        if (const StageRow* stage = checker.data.stages.find(quota.stage);
            stage != nullptr && stage->maxAlive && quota.minAlive.constant() > *stage->maxAlive) {
            checker.warn(
                {TableId::StageQuota, quota.row, &QuotaRow::minAlive}, "quota-over-cap",
                CheckText::tr(
                    "%1 is more than the stage's MaxAlive of %2, so it is never reached. Lower it, or raise the cap.")
                    .arg(quota.minAlive.text(), *stage->maxAlive));
        }
    }
    for (const EventRow& event : own.events) {
        checkEvent(checker, event);
    }
    for (const StageUsableRow& row : own.stageUsables) {
        checkStageId(checker, TableId::StageUsable, row.row, row.stage);
        checker.checkNames(TableId::Usable, {row.usable}, {TableId::StageUsable, row.row, &StageUsableRow::usable},
                           ifUnknown::nothingAppears);
    }
    for (const UsableRow& usable : own.usables) {
        checker.checkAsset(AssetKind::Sprite, usable.sprite, {TableId::Usable, usable.row, &UsableRow::sprite});
        checker.checkNames(TableId::Card, usable.cards, {TableId::Usable, usable.row, &UsableRow::cards},
                           ifUnknown::leftOut);
        if (usable.kind != UsableKind::Shop && usable.cards.empty() &&
            usable.gold + usable.xp + usable.heal + usable.draws + usable.relics == 0) {
            checker.warn(
                {TableId::Usable, usable.row, &UsableRow::gold}, "no-reward",
                CheckText::tr("%1 pays nothing. Give it Gold, Xp, Heal, Draws, Relics or Cards.").arg(usable.id));
        }
    }
    for (const BiomeRow& biome : own.biomes) {
        for (const auto pictures : {&BiomeRow::ground, &BiomeRow::obstacles, &BiomeRow::decor}) {
            for (const std::string& picture : biome.*pictures) {
                checker.checkAsset(AssetKind::Sprite, picture, {TableId::Biome, biome.row, pictures});
            }
        }
    }
    for (const AnnouncerRow& line : own.announcerLines) {
        checker.checkAsset(AssetKind::Sound, line.sound, {TableId::AnnouncerLine, line.row, &AnnouncerRow::sound});
        if (line.stage) {
            checkStageId(checker, TableId::AnnouncerLine, line.row, *line.stage);
        }
    }
    std::set<std::string> told;
    for (const PoolRow& member : checker.data.pools) {
        if (checker.declared(TableId::Monster).contains(member.id) && told.insert(member.id).second) {
            checker.warn(
                {TableId::MonsterPool, member.row, &PoolRow::id}, "pool-named-as-monster",
                CheckText::tr(
                    "%1 is also a monster, which is what rules with this name spawn. Give the pool another name.")
                    .arg(inQuotes(member.id)));
        }
    }
}

} // namespace hs
