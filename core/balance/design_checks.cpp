#include "core/balance/design_checks.h"

#include "core/data/checks.h"
#include "core/data/limits.h"
#include "core/data/reach.h"
#include "core/data/text.h"
#include "core/game/cards/cards.h"
#include "core/game/cards/loadout.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace hs {
namespace {

/// "1:20", or "0:00.5".
std::string shortClock(double sec) {
    const std::string clock = formatClock(static_cast<int>(sec));
    const std::string fraction = rounded(sec - std::floor(sec));
    return clock.substr(clock.starts_with('0') ? 1 : 0) + (fraction.starts_with("0.") ? fraction.substr(1) : "");
}

std::string percentText(double share) {
    return rounded(std::abs(share) * 100, 0) + "%";
}

/// `miss` is the share by which the wave is over its target.
std::string cureForCount(double miss) {
    return miss <= -1 ? say("It needs some: raise its chances or amounts, or change the target.")
           : miss > 0 ? say("It needs %1 less: lower its chances or amounts, or change the target.",
                            percentText(miss / (1 + miss)))
                      : say("It needs %1 times as many: raise its chances or amounts, or change the target.",
                            rounded(1 / (1 + miss), 1));
}

std::string cureForDifficulty(double miss) {
    return miss <= -1 ? say("It needs some: give it more or stronger monsters, or change the target.")
           : miss > 0
               ? say("It needs %1 less: give it fewer or weaker monsters, or change the target.",
                     percentText(miss / (1 + miss)))
               : say("It needs %1 times the HP or attack: give it more or stronger monsters, or change the target.",
                     rounded(1 / (1 + miss), 1));
}

class DesignChecker {
public:
    DesignChecker(const GameData& data, std::vector<Problem>& problems) : data_(data), problems_(problems) {}

    /// `name` is "stage 1" or "wave 7".
    void checkFight(const Forecast& forecast, const StageRow& fight, const std::string& name) {
        for (const ForecastRule& rule : forecast.rules) {
            if (!startsTooLate(rule.rule, fight, name) && !isBlockedByCap(rule, fight) &&
                fight.mode != StageMode::Endless) {
                checkBudget(rule, fight);
            }
        }
        // A quota is silent for as long as the field stays full.
        if (std::none_of(forecast.rules.begin(), forecast.rules.end(),
                         [](const ForecastRule& rule) { return rule.rule.isQuota; })) {
            checkSilences(forecast, name);
        }
    }

    void checkGoal(const Forecast& forecast, const StageRow& stage) {
        const std::string id = toText(stage.id);
        if (stage.mode == StageMode::Kills && !forecast.goal->boundSec) {
            warn("Stage", stage.row, "KillTarget", "unreachable-kills",
                 say("Stage %1 asks for %2 kills, and brings about %3 monsters in time. Lower the target, or spawn "
                     "more.",
                     id, std::to_string(stage.killTarget), rounded(forecast.samples.back().goalBound, 0)));
        }
        if (stage.mode == StageMode::Survival && !stage.hasTimeLimit() &&
            std::any_of(forecast.rules.begin(), forecast.rules.end(),
                        [](const ForecastRule& each) { return isOpenEnded(each.rule); })) {
            warn("Stage", stage.row, "DurationSec", "never-clears",
                 say("Stage %1 has no time limit, and a row that never stops spawning, so it cannot be cleared. "
                     "Give it a DurationSec, end that row, or make it Endless.",
                     id));
        }
        if (stage.mode == StageMode::Endless &&
            std::none_of(forecast.rules.begin(), forecast.rules.end(), [&](const ForecastRule& rule) {
                return outlasts(rule.rule, stage, tickAt(forecast.durationSec));
            })) {
            warn("Stage", stage.row, "Mode", "endless-runs-dry",
                 say("Stage %1 is Endless, and nothing spawns after %2. Raise a TotalBudget, or add a quota or an "
                     "event that repeats.",
                     id, shortClock(forecast.spawns.empty() ? 0 : forecast.spawns.back().sec)));
        }
    }

    void checkWaves(const Forecast& arena) {
        const WaveForecast& first = arena.waves.front();
        if (!first.index && std::any_of(arena.waves.begin(), arena.waves.end(),
                                        [](const WaveForecast& any) { return any.targetIndex; })) {
            warn("Wave", first.row.row, "WaveNo", "no-index",
                 say("%1 has difficulty 0, and the index is measured against it, so no TargetDifficulty is checked. "
                     "Give it a monster that attacks.",
                     titleOf(first)));
        }

        // The last normal wave, and the boss and survival waves since.
        std::vector<const WaveForecast*> before;
        for (const WaveForecast& wave : arena.waves) {
            checkTargets(wave);
            checkFirstWaves(wave);
            checkCulling(wave);
            checkFight(wave.forecast, data_.findWave(arena.stage, wave.row.number)->fight,
                       say("wave %1", std::to_string(wave.row.number)));
            if (wave.row.kind == WaveKind::Normal && wave.forecast.difficulty > 0) {
                checkStep(std::exchange(before, {&wave}), wave);
            } else if (wave.row.kind != WaveKind::Bonus && wave.forecast.difficulty > 0) {
                before.push_back(&wave);
            }
        }
    }

private:
    void warn(const char* table, RowId row, const char* column, const char* code, std::string message) {
        problems_.push_back({Severity::Warning, code, std::move(message), table, row, column});
    }

    static std::string titleOf(const WaveForecast& wave) {
        return say("Wave %1 of stage %2", std::to_string(wave.row.number), toText(wave.row.stage));
    }

    bool startsTooLate(const SpawnRow& rule, const StageRow& fight, const std::string& name) {
        const bool afterFight = fight.hasTimeLimit() && rule.startSec >= fight.durationSec;
        if (!afterFight && rule.startSec < rule.endSec.value_or(rule.startSec + 1)) {
            return false;
        }
        warn(rule.table(), rule.row, rule.startColumn(), "starts-after-end",
             afterFight
                 ? say("%1 starts at %2, and %3 ends at %4, so it never spawns. Start it earlier, or make %3 longer.",
                       rule.monster, shortClock(rule.startSec), name, shortClock(fight.durationSec))
                 : say("%1 starts at %2, and the row ends at %3, so it never spawns. Start it earlier, or make the row "
                       "end later.",
                       rule.monster, shortClock(rule.startSec), shortClock(*rule.endSec)));
        return true;
    }

    /// What the DPS curve leaves alive is held against a cap only when the weapons are the designer's own.
    bool trustsDps() const { return !data_.standInTables.contains(TableId::Weapon); }

    bool isBlockedByCap(const ForecastRule& rule, const StageRow& fight) {
        const std::string cap = std::to_string(rule.rule.aliveCap);
        if (rule.overCap > rule.count) {
            warn(rule.rule.table(), rule.rule.row, "MaxAliveCap", "cap-blocks",
                 say("A cap of %1 blocks %2 of the %3 that this row fires, however fast they are killed. Raise the "
                     "cap, or make the firings smaller.",
                     cap, percentText(rule.overCap / (rule.overCap + rule.count)), rule.rule.monster));
            return true;
        }
        if (rule.rule.aliveCap != limits::none && !fight.maxAlive && fight.mode != StageMode::Endless && trustsDps() &&
            rule.countAtDps < rule.count / 2) {
            warn(rule.rule.table(), rule.rule.row, "MaxAliveCap", "cap-blocks",
                 say("A cap of %1 lets only %2 of %3 %4 spawn at the player's DPS. Raise the cap, or lower their HP.",
                     cap, rounded(rule.countAtDps, 0), rounded(rule.count, 0), rule.rule.monster));
            return true;
        }
        return false;
    }

    void checkBudget(const ForecastRule& rule, const StageRow& fight) {
        const SpawnRow& row = rule.rule;
        if (row.budget != limits::none && rule.count < row.budget) {
            const std::string cure =
                rule.limit == RuleLimit::Cap         ? say("Lower the budget to that, or raise the cap.")
                : rule.limit == RuleLimit::Shrinking ? say("Lower the budget to that, or raise WaveSizeGrowth.")
                : fight.hasTimeLimit() && rule.limit == RuleLimit::StageLength
                    ? say("Lower the budget to that, or start earlier, or fire more or more often.")
                    : say("Lower the budget to that, or end the row later, or fire more at a time.");
            warn(row.table(), row.row, "TotalBudget", "unspent-budget",
                 say("%1 can spend only %2 of its budget of %3 in time.", row.monster, rounded(rule.count, 0),
                     std::to_string(row.budget)) +
                     " " + cure);
        }
    }

    void checkSilences(const Forecast& forecast, const std::string& name) {
        for (std::size_t i = 1; i < forecast.spawns.size(); ++i) {
            const ForecastSpawn& before = forecast.spawns[i - 1];
            const ForecastSpawn& next = forecast.spawns[i];
            const SpawnRow& rule = forecast.rules[next.rule].rule;
            const bool isFirst = next.sec == firingSec(rule, 0);
            // One slow row is one problem, however often it fires.
            if (onPaper(next.sec - before.sec) >= data_.settings.silenceSec &&
                (isFirst || slowRows_.emplace(rule.table(), rule.row).second)) {
                warn(rule.table(), rule.row, isFirst ? rule.startColumn() : rule.intervalColumn(), "silence",
                     isFirst ? say("Nothing spawns from %1 to %2 in %3: start %4 earlier, or keep %5 going longer.",
                                   shortClock(before.sec), shortClock(next.sec), name, rule.monster,
                                   forecast.rules[before.rule].rule.monster)
                             : say("Nothing spawns from %1 to %2 in %3: make %4 fire more often, or add a row between.",
                                   shortClock(before.sec), shortClock(next.sec), name, rule.monster));
            }
        }
    }

    void checkTargets(const WaveForecast& wave) {
        if (wave.countMiss) {
            const double miss = *wave.countMiss;
            const std::string target =
                wave.row.targetCount
                    ? say("its target of %1", formatNumber(*wave.row.targetCount))
                    : say("the count guide's %1", formatNumber(miss < 0 ? wave.guide->minCount : wave.guide->maxCount));
            const char* finding = miss < 0 ? sayLater("%1 brings %2 monsters, %3 short of %4.")
                                           : sayLater("%1 brings %2 monsters, %3 over %4.");
            warn("Wave", wave.row.row, "TargetCount", "count-off-target",
                 say(finding, titleOf(wave), rounded(wave.forecast.totalCount), percentText(miss), target) + " " +
                     cureForCount(miss));
        }
        if (wave.difficultyMiss) {
            const double miss = *wave.difficultyMiss;
            const char* finding = miss < 0 ? sayLater("%1 has difficulty index %2, %3 short of its target of %4.")
                                           : sayLater("%1 has difficulty index %2, %3 over its target of %4.");
            warn(
                "Wave", wave.row.row, "TargetDifficulty", "difficulty-off-target",
                say(finding, titleOf(wave), rounded(*wave.index, 0), percentText(miss), rounded(*wave.targetIndex, 0)) +
                    " " + cureForDifficulty(miss));
        }
    }

    /// A boss or survival wave between two normal ones is a step on the way, so the nearest of them in difficulty
    /// counts.
    void checkStep(const std::vector<const WaveForecast*>& earlier, const WaveForecast& wave) {
        const WaveForecast* before = nullptr;
        double factor = 1;
        for (const WaveForecast* other : earlier) {
            const double ratio = onPaper(wave.forecast.difficulty / other->forecast.difficulty);
            if (before == nullptr || std::max(ratio, 1 / ratio) < std::max(factor, 1 / factor)) {
                before = other;
                factor = ratio;
            }
        }
        const bool spikes = factor > data_.settings.spikeFactor;
        if (before != nullptr && (spikes || factor < data_.settings.dipFactor)) {
            const std::string other = std::to_string(before->row.number);
            warn("Wave", wave.row.row, "WaveNo", spikes ? "difficulty-spike" : "difficulty-dip",
                 spikes ? say("%1 is %2 times as hard as wave %3, a sudden jump. Give it fewer or weaker monsters, or "
                              "wave %3 more.",
                              titleOf(wave), rounded(factor, 1), other)
                        : say("%1 is %2 times as hard as wave %3, a sudden dip. Give it more or stronger monsters, or "
                              "wave %3 fewer.",
                              titleOf(wave), rounded(factor, 2), other));
        }
    }

    void checkFirstWaves(const WaveForecast& wave) {
        std::set<std::string> squadsTold;
        const auto tell = [&](const SpawnRow& rule, const char* column, const char* code, const std::string& who,
                              int first, const char* table) {
            warn(rule.table(), rule.row, column, code,
                 say("%1 comes in wave %2 of stage %3, before its first wave, %4. Move it to that wave or later, or "
                     "lower its FirstWave in the %5 table.",
                     who, std::to_string(wave.row.number), toText(rule.stage), std::to_string(first), table));
        };
        for (const ForecastRule& summary : wave.forecast.rules) {
            const SpawnRow& rule = summary.rule;
            // A squad's own first wave stands for its members'.
            const SquadRow* squad = data_.squads.find(rule.inWave->squad);
            int first = squad != nullptr ? squad->firstWave : 1;
            for (const PoolShare& member :
                 squad == nullptr && !rule.event ? data_.mixOf(rule.monster) : std::vector<PoolShare>()) {
                first = std::max(first, firstWaveOf(*member.monster));
            }
            if (summary.count == 0 || wave.row.number >= first || wave.row.kind == WaveKind::Bonus) {
                continue;
            }
            if (squad == nullptr) {
                tell(rule, "MonsterId", "early-monster", rule.monster, first, "Monster");
            } else if (squadsTold.insert(squad->id).second) {
                tell(rule, "SquadId", "early-squad", say("The squad %1", squad->id), first, "Squad");
            }
        }
    }

    void checkCulling(const WaveForecast& wave) {
        for (const ForecastRule& rule : wave.forecast.rules) {
            const bool atOnce = rule.rule.sizeStart > 2 * wave.maxAlive;
            if (rule.count > 0 && rule.countAtDps < rule.count / 2 && (atOnce || trustsDps())) {
                warn("Wave", wave.row.row, "MaxAlive", "cap-blocks",
                     say("%1 has a cap of %2, which culls %3 of the %4 of one row at the player's DPS. Raise MaxAlive, "
                         "or bring fewer at a time.",
                         titleOf(wave), std::to_string(wave.maxAlive), percentText(1 - rule.countAtDps / rule.count),
                         rule.rule.monster));
                return;
            }
        }
    }

    const GameData& data_;
    std::vector<Problem>& problems_;
    /// Each with its table, since ids are unique only within one.
    std::set<std::pair<std::string, RowId>> slowRows_;
};

/// Cards that come back, or bring others, are taken to be enough.
void checkDecksLast(const GameData& data, const DeckRules& rules, const DrawCount& count, const std::string& name,
                    const ProblemPlace& place, std::vector<Problem>& problems) {
    const Loadout loadout = fitLoadout(data, rules, {});
    const Counts pile = pileOf(data, rules, loadout);
    int cards = 0;
    for (const auto& [id, copies] : pile) {
        const CardRow& card = *data.cards.find(id);
        const std::set<std::string> needed = prerequisitesOf(data, card.prerequisites);
        const bool comes = weightOf(data.settings, card) > 0 &&
                           std::all_of(needed.begin(), needed.end(),
                                       [&](const std::string& other) { return countIn(pile, other) > 0; });
        if (comes && copies > 0 && card.returns) {
            return;
        }
        cards += comes ? copies : 0;
        for (const EffectRow& effect : comes ? data.effects.of(Holder::Card, id) : std::span<const EffectRow>()) {
            cards += effect.kind == EffectKind::AddCard
                         ? copies * static_cast<int>(std::clamp(effect.value, 1.0, 1000.0))
                         : 0;
        }
    }
    if (const int draws = count.draws(data); draws > cards && !data.standInTables.contains(TableId::Card)) {
        const std::string earned = counted(static_cast<std::size_t>(draws), "draw");
        const std::string finding =
            loadout.decks.empty()
                ? say("%1 earns about %2, and the pool runs dry after %3.", name, earned, std::to_string(cards))
                : say("%1 earns about %2, and the decks %3 run dry after %4.", name, earned, joined(loadout.decks),
                      std::to_string(cards));
        problems.push_back({Severity::Warning, "deck-runs-dry",
                            finding + " " + say("Add cards or copies, let one card return, or make levels dearer."),
                            place.table, place.row, place.column});
    }
}

} // namespace

void checkStageDesign(const GameData& data, const StageRow& stage, const Forecast& forecast,
                      std::vector<Problem>& problems) {
    DesignChecker checker(data, problems);
    if (stage.hasWaves()) {
        checker.checkWaves(forecast);
    } else {
        checker.checkFight(forecast, stage, say("stage %1", toText(stage.id)));
        checker.checkGoal(forecast, stage);
    }
}

void checkStageDecks(const GameData& data, const StageRow& stage, const DrawCount& count,
                     std::vector<Problem>& problems) {
    checkDecksLast(data, stage.rules, count, say("Stage %1", toText(stage.id)), {"Stage", stage.row, "StageId"},
                   problems);
}

void checkCampaignDecks(const GameData& data, const CampaignRow& campaign, std::vector<Problem>& problems) {
    DrawCount count;
    for (const CampaignFight& fight : forecastCampaign(data, campaign.id)) {
        count.add(data, fight.acts.front(), fight.timesPerAct * campaign.acts);
        count.chests += fight.timesPerAct * campaign.acts * fight.node.draws;
    }
    checkDecksLast(data, campaign.rules, count, say("Campaign %1", toText(campaign.id)),
                   {"Campaign", campaign.row, "CampaignId"}, problems);
}

} // namespace hs
