#include "core/checks/checks.h"
#include "core/model/game_data.h"

namespace hs {
namespace {

class WorldChecker : public Checker {
public:
    using Checker::Checker;

    void checkStage(TableId table, RowId row, StageId stage) {
        checkName(TableId::Stage, toText(stage), {table, row, &SpawnRow::stage}, ifUnknown::skippedRow);
    }

    void checkEvent(const EventRow& event) {
        checkStage(TableId::StageEvent, event.row, event.stage);
        const StageRow* stage = data_.stages.find(event.stage);
        if (event.monster.empty()) {
            warn({TableId::StageEvent, event.row, &EventRow::monster}, "empty-event",
                 CheckText::tr("The event has no monster, so nothing happens. Name a monster or a pool."));
        }
        if (event.times > 1 && event.everySec == 0) {
            warn({TableId::StageEvent, event.row, &EventRow::everySec}, "no-repeat",
                 CheckText::tr("Times is %1, but with no interval it happens once. Give it an interval.")
                     .arg(*event.times));
        }
        if (event.wave && stage != nullptr &&
            !declared_(TableId::Wave).contains(toText(event.stage) + "," + std::to_string(*event.wave))) {
            warn({TableId::StageEvent, event.row, &EventRow::wave}, "unknown-wave",
                 stage->hasWaves()
                     ? CheckText::tr("Stage %1 has no wave %2, so this event never happens. Correct the number.")
                           .arg(event.stage, *event.wave)
                     : CheckText::tr("Stage %1 has no wave %2, so this cell does nothing. Empty it.")
                           .arg(event.stage, *event.wave));
        }
    }

    void checkPools() {
        std::set<std::string> told;
        for (const PoolRow& member : data_.pools) {
            if (declared_(TableId::Monster).contains(member.id) && told.insert(member.id).second) {
                warn({TableId::MonsterPool, member.row, &PoolRow::id}, "pool-named-as-monster",
                     CheckText::tr(
                         "%1 is also a monster, which is what rules with this name spawn. Give the pool another name.")
                         .arg(inQuotes(member.id)));
            }
        }
    }

    void checkUsable(const UsableRow& usable) {
        checkAsset(AssetKind::Sprite, usable.sprite, {TableId::Usable, usable.row, &UsableRow::sprite});
        for (const std::string& card : usable.cards) {
            checkName(TableId::Card, card, {TableId::Usable, usable.row, &UsableRow::cards}, ifUnknown::leftOut);
        }
        if (usable.kind != UsableKind::Shop && usable.cards.empty() &&
            usable.gold + usable.xp + usable.heal + usable.draws + usable.relics == 0) {
            warn({TableId::Usable, usable.row, &UsableRow::gold}, "no-reward",
                 CheckText::tr("%1 pays nothing. Give it Gold, Xp, Heal, Draws, Relics or Cards.").arg(usable.id));
        }
    }

    void checkBiome(const BiomeRow& biome) {
        for (const auto& [column, pictures] : {std::pair(&BiomeRow::ground, &biome.ground),
                                               {&BiomeRow::obstacles, &biome.obstacles},
                                               {&BiomeRow::decor, &biome.decor}}) {
            for (const std::string& picture : *pictures) {
                checkAsset(AssetKind::Sprite, picture, {TableId::Biome, biome.row, column});
            }
        }
    }
};

} // namespace

void checkWorld(const GameData& own, const GameData& data, const DeclaredKeys& declared,
                std::vector<Problem>& problems) {
    WorldChecker checker(data, declared, problems);
    for (const QuotaRow& quota : own.quotas) {
        checker.checkStage(TableId::StageQuota, quota.row, quota.stage);
        if (const StageRow* stage = data.stages.find(quota.stage);
            stage != nullptr && stage->maxAlive && quota.minAlive > *stage->maxAlive) {
            checker.warn(
                {TableId::StageQuota, quota.row, &QuotaRow::minAlive}, "quota-over-cap",
                CheckText::tr(
                    "%1 is more than the stage's MaxAlive of %2, so it is never reached. Lower it, or raise the cap.")
                    .arg(quota.minAlive, *stage->maxAlive));
        }
    }
    for (const EventRow& event : own.events) {
        checker.checkEvent(event);
    }
    for (const StageUsableRow& row : own.stageUsables) {
        checker.checkStage(TableId::StageUsable, row.row, row.stage);
        checker.checkName(TableId::Usable, row.usable, {TableId::StageUsable, row.row, &StageUsableRow::usable},
                          ifUnknown::nothingAppears);
    }
    for (const UsableRow& usable : own.usables) {
        checker.checkUsable(usable);
    }
    for (const BiomeRow& biome : own.biomes) {
        checker.checkBiome(biome);
    }
    for (const AnnouncerRow& line : own.announcerLines) {
        checker.checkAsset(AssetKind::Sound, line.sound, {TableId::AnnouncerLine, line.row, &AnnouncerRow::sound});
        if (line.stage) {
            checker.checkStage(TableId::AnnouncerLine, line.row, *line.stage);
        }
    }
    checker.checkPools();
}

} // namespace hs
