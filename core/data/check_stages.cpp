#include "core/data/cell.h"
#include "core/data/checks.h"
#include "core/data/limits.h"
#include "core/data/text.h"
#include "core/game/spawning/schedule.h"

#include <algorithm>

namespace hs {
namespace {

void checkStageRow(const GameData& data, const StageRow& stage, std::vector<Problem>& problems) {
    const auto warn = [&](const char* code, const char* column, std::string message) {
        problems.push_back({Severity::Warning, code, std::move(message), "Stage", stage.row, column});
    };
    if (!stage.hasTimeLimit() && !stage.hasWaves() && stage.mode != StageMode::Endless) {
        warn("no-time-limit", "DurationSec",
             say("Stage %1 has no time limit (empty or 0), so its clock counts up. Enter seconds to give it one.",
                 toText(stage.id)));
    }
    if (!stage.tilemap.empty() && !data.assets.findMap(stage.tilemap) &&
        !data.assets.drawings.contains(data.assets.mapName(stage.tilemap))) {
        warn("unknown-map", "TilemapResource",
             say("%1 is not a map in this project, so the stage plays on an open field. Import a Tiled map named "
                 "%2.tmx, or write Infinite.",
                 inQuotes(stage.tilemap), data.assets.mapName(stage.tilemap)) +
                 suggestion(stage.tilemap, namesOf(data.assets.maps)));
    }
    checkAsset(data.assets, AssetKind::Sprite, stage.objectiveSprite, {"Stage", stage.row, "ObjectiveSprite"},
               problems);
}

void checkIdGaps(const GameData& data, const std::set<std::string>& declared, std::vector<Problem>& problems) {
    std::set<std::int64_t> ids;
    for (const std::string& key : declared) {
        ids.insert(std::stoll(key));
    }
    for (const StageRow& stage : data.stages) {
        const auto at = ids.find(static_cast<int>(stage.id));
        if (at != ids.begin() && *std::prev(at) + 1 < *at) {
            problems.push_back({Severity::Warning, "stage-id-gap",
                                say("The StageIds jump from %1 to %2. Add the missing stage, or renumber this one.",
                                    std::to_string(*std::prev(at)), std::to_string(*at)),
                                "Stage", stage.row, "StageId"});
        }
    }
}

/// A row with neither a budget nor a cap names no number beyond its first firing. The game holds it at the limit.
int aliveToAllowFor(const SpawnRow& rule, const StageRow& stage) {
    if (!rule.hasBudget()) {
        return 0;
    }
    return std::min(rule.budget, rule.aliveCap) == limits::none ? rule.sizeStart : mostAlive(rule, stage);
}

/// Gives the problem if the stage passes a limit. It names the row that adds most.
std::optional<Problem> checkLimits(const StageRow& stage, const std::vector<const SpawnRow*>& rules) {
    const auto total = [&](const auto& measure) {
        std::pair<double, const SpawnRow*> sumAndWorst{0, nullptr};
        double most = -1;
        for (const SpawnRow* rule : rules) {
            const double amount = measure(*rule);
            sumAndWorst.first += amount;
            if (amount > most) {
                most = amount;
                sumAndWorst.second = rule;
            }
        }
        return sumAndWorst;
    };
    if (const auto [firings, worst] = total([&](const SpawnRow& rule) { return firingsToAllowFor(rule, stage); });
        worst != nullptr && firings > limits::firings) {
        return Problem{Severity::Error,
                       "too-many-firings",
                       say("%1 gives stage %2 more than 1,000,000 firings. Use a longer interval with bigger waves.",
                           inQuotes(formatNumber(worst->intervalSec)), toText(stage.id)),
                       worst->table(),
                       worst->row,
                       worst->intervalColumn()};
    }
    // The cheap bound first: only stages that might pass the limit have their firings counted.
    if (!stage.maxAlive && total([](const SpawnRow& rule) {
                               return rule.hasBudget() ? std::min(rule.aliveCap, rule.budget) : 0;
                           }).first > limits::monstersAlive) {
        if (const auto [alive, worst] = total([&](const SpawnRow& rule) { return aliveToAllowFor(rule, stage); });
            worst != nullptr && alive > limits::monstersAlive) {
            return Problem{
                Severity::Error,
                "too-many-alive",
                say("%1 lets stage %2 have %3 monsters alive, and the limit is 100,000. Lower the cap or the budget.",
                    inQuotes(worst->aliveCap == limits::none ? noneText : std::to_string(worst->aliveCap)),
                    toText(stage.id), formatNumber(alive)),
                "StageMonster",
                worst->row,
                "MaxAliveCap"};
        }
    }
    return std::nullopt;
}

} // namespace

void checkStages(GameData& data, const DeclaredKeys& declared, std::vector<Problem>& problems) {
    for (const auto& [stage, rules] : *data.spawnsByStage) {
        if (declared(TableId::Stage).contains(toText(stage))) {
            continue;
        }
        for (const SpawnRow* rule : rules) {
            problems.push_back({Severity::Warning, "unknown-stage",
                                say("There is no stage %1, so the game skips this row. Add the stage to the Stage "
                                    "table, or correct the number.",
                                    toText(stage)),
                                "StageMonster", rule->row, "StageId"});
        }
    }
    std::vector<const SpawnRow*> rules;
    for (const StageRow& stage : data.stages) {
        checkStageRow(data, stage, problems);
        rules.assign(data.spawnsOf(stage.id).begin(), data.spawnsOf(stage.id).end());
        if (const auto world = data.worldRules.find(stage.id); world != data.worldRules.end()) {
            for (const SpawnRow& rule : world->second) {
                rules.push_back(&rule);
            }
        }
        if (stage.hasWaves() && !rules.empty() && !rules.front()->event) {
            problems.push_back({Severity::Warning, "ignored-by-mode",
                                say("Stage %1 is a Waves stage, so the game skips its %2 rows. Delete them, or set its "
                                    "Mode to Survival.",
                                    toText(stage.id), rules.front()->table()),
                                rules.front()->table(), rules.front()->row, "StageId"});
        } else if (auto problem = checkLimits(stage, rules)) {
            problems.push_back(std::move(*problem));
            data.blockedStages.insert(stage.id);
        }
    }
    checkIdGaps(data, declared(TableId::Stage), problems);
}

} // namespace hs
