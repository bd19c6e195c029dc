#include "core/data/checks.h"
#include "core/data/text.h"

namespace hs {
namespace {

class WorldChecker {
public:
    WorldChecker(const GameData& data, const DeclaredKeys& declared, std::vector<Problem>& problems)
        : data_(data), declared_(declared), problems_(problems) {}

    void checkStage(const char* table, RowId row, StageId stage) {
        checkName(data_, declared_, TableId::Stage, toText(stage), {table, row, "StageId"}, ifUnknown::skippedRow,
                  problems_);
    }

    void checkEvent(const EventRow& event) {
        checkStage("StageEvent", event.row, event.stage);
        const StageRow* stage = data_.stages.find(event.stage);
        if (event.monster.empty()) {
            warn({"StageEvent", event.row, "MonsterId"}, "empty-event",
                 say("The event has no monster, so nothing happens. Name a monster or a pool."));
        }
        if (event.times > 1 && event.everySec == 0) {
            warn({"StageEvent", event.row, "EverySec"}, "no-repeat",
                 say("Times is %1, but with no interval it happens once. Give it an interval.",
                     std::to_string(*event.times)));
        }
        if (event.wave && stage != nullptr &&
            !declared_(TableId::Wave).contains(toText(event.stage) + "," + std::to_string(*event.wave))) {
            warn({"StageEvent", event.row, "WaveNo"}, "unknown-wave",
                 stage->hasWaves() ? say("Stage %1 has no wave %2, so this event never happens. Correct the number.",
                                         toText(event.stage), std::to_string(*event.wave))
                                   : say("Stage %1 has no wave %2, so this cell does nothing. Empty it.",
                                         toText(event.stage), std::to_string(*event.wave)));
        }
    }

    void checkPools() {
        std::set<std::string> told;
        for (const PoolRow& member : data_.pools) {
            if (declared_(TableId::Monster).contains(member.id) && told.insert(member.id).second) {
                warn({"MonsterPool", member.row, "PoolId"}, "pool-named-as-monster",
                     say("%1 is also a monster, which is what rules with this name spawn. Give the pool another name.",
                         inQuotes(member.id)));
            }
        }
    }

    void checkUsable(const UsableRow& usable) {
        checkAsset(data_.assets, AssetKind::Sprite, usable.sprite, {"Usable", usable.row, "Sprite"}, problems_);
        for (const std::string& card : usable.cards) {
            checkName(data_, declared_, TableId::Card, card, {"Usable", usable.row, "Cards"}, ifUnknown::leftOut,
                      problems_);
        }
        if (usable.kind != UsableKind::Shop && usable.cards.empty() &&
            usable.gold + usable.xp + usable.heal + usable.draws + usable.relics == 0) {
            warn({"Usable", usable.row, "Gold"}, "no-reward",
                 say("%1 pays nothing. Give it Gold, Xp, Heal, Draws, Relics or Cards.", usable.id));
        }
    }

    void checkBiome(const BiomeRow& biome) {
        for (const auto& [column, pictures] :
             {std::pair("Ground", &biome.ground), {"Obstacles", &biome.obstacles}, {"Decor", &biome.decor}}) {
            for (const std::string& picture : *pictures) {
                checkAsset(data_.assets, AssetKind::Sprite, picture, {"Biome", biome.row, column}, problems_);
            }
        }
    }

private:
    void warn(const ProblemPlace& place, const char* code, std::string message) {
        problems_.push_back({Severity::Warning, code, std::move(message), place.table, place.row, place.column});
    }

    const GameData& data_;
    const DeclaredKeys& declared_;
    std::vector<Problem>& problems_;
};

} // namespace

void checkWorld(const GameData& own, const GameData& data, const DeclaredKeys& declared,
                std::vector<Problem>& problems) {
    WorldChecker checker(data, declared, problems);
    for (const QuotaRow& quota : own.quotas) {
        checker.checkStage("StageQuota", quota.row, quota.stage);
        if (const StageRow* stage = data.stages.find(quota.stage);
            stage != nullptr && stage->maxAlive && quota.minAlive > *stage->maxAlive) {
            problems.push_back(
                {Severity::Warning, "quota-over-cap",
                 say("%1 is more than the stage's MaxAlive of %2, so it is never reached. Lower it, or raise the cap.",
                     std::to_string(quota.minAlive), std::to_string(*stage->maxAlive)),
                 "StageQuota", quota.row, "MinAlive"});
        }
    }
    for (const EventRow& event : own.events) {
        checker.checkEvent(event);
    }
    for (const StageUsableRow& row : own.stageUsables) {
        checker.checkStage("StageUsable", row.row, row.stage);
        checkName(data, declared, TableId::Usable, row.usable, {"StageUsable", row.row, "UsableId"},
                  ifUnknown::nothingAppears, problems);
    }
    for (const UsableRow& usable : own.usables) {
        checker.checkUsable(usable);
    }
    for (const BiomeRow& biome : own.biomes) {
        checker.checkBiome(biome);
    }
    for (const AnnouncerRow& line : own.announcerLines) {
        checkAsset(data.assets, AssetKind::Sound, line.sound, {"AnnouncerLine", line.row, "Sound"}, problems);
        if (line.stage) {
            checker.checkStage("AnnouncerLine", line.row, *line.stage);
        }
    }
    checker.checkPools();
}

} // namespace hs
