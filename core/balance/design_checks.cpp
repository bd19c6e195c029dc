#include "core/balance/design_checks.h"

#include "core/base/limits.h"
#include "core/base/time.h"
#include "core/base/translation.h"
#include "core/checks/problem_place.h"
#include "core/game/rules/schedule.h"
#include "core/model/game_data.h"

#include <algorithm>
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
    return miss <= -1 ? CheckText::tr("It needs some: raise its chances or amounts, or change the target.")
           : miss > 0 ? CheckText::tr("It needs %1 less: lower its chances or amounts, or change the target.")
                            .arg(percentText(miss / (1 + miss)))
                      : CheckText::tr("It needs %1 times as many: raise its chances or amounts, or change the target.")
                            .arg(rounded(1 / (1 + miss), 1));
}

std::string cureForDifficulty(double miss) {
    return miss <= -1 ? CheckText::tr("It needs some: give it more or stronger monsters, or change the target.")
           : miss > 0
               ? CheckText::tr("It needs %1 less: give it fewer or weaker monsters, or change the target.")
                     .arg(percentText(miss / (1 + miss)))
               : CheckText::tr(
                     "It needs %1 times the HP or attack: give it more or stronger monsters, or change the target.")
                     .arg(rounded(1 / (1 + miss), 1));
}

class DesignChecker {
public:
    DesignChecker(const GameData& data, std::vector<Problem>& problems) : data_(data), problems_(problems) {}

    /// `name` is "stage 1" or "wave 7".
    void checkFight(const Forecast& forecast, const StageRow& fight, const std::string& name) {
        for (const ForecastRule& rule : forecast.rules) {
            if (!startsTooLate(rule.rule, fight, name) && !isBlockedByCap(rule) && fight.mode != StageMode::Endless) {
                checkBudget(rule, fight);
            }
        }
        // A quota is silent for as long as the field stays full.
        if (std::ranges::none_of(forecast.rules, [](const ForecastRule& rule) { return rule.rule.isQuota; })) {
            checkSilences(forecast, name);
        }
    }

    void checkGoal(const Forecast& forecast, const StageRow& stage) {
        if (stage.mode == StageMode::Kills && !forecast.goal->boundSec && !forecast.hasRefills) {
            warn({TableId::Stage, stage.row, &StageRow::killTarget}, "unreachable-kills",
                 CheckText::tr("Stage %1 asks for %2 kills, and brings about %3 monsters in time. Lower the target, or "
                               "spawn more.")
                     .arg(stage.id, stage.killTarget, rounded(forecast.samples.back().goalBound, 0)));
        }
        if (stage.mode == StageMode::Survival && !stage.hasTimeLimit() &&
            std::ranges::any_of(forecast.rules, [](const ForecastRule& each) { return isOpenEnded(each.rule); })) {
            warn({TableId::Stage, stage.row, &StageRow::durationSec}, "never-clears",
                 CheckText::tr("Stage %1 has no time limit, and a row that never stops spawning, so it cannot be "
                               "cleared. Give it a DurationSec, end that row, or make it Endless.")
                     .arg(stage.id));
        }
        if (stage.mode == StageMode::Endless && std::ranges::none_of(forecast.rules, [&](const ForecastRule& rule) {
                return outlasts(rule.rule, stage, tickAt(forecast.durationSec));
            })) {
            warn({TableId::Stage, stage.row, &StageRow::mode}, "endless-runs-dry",
                 CheckText::tr("Stage %1 is Endless, and nothing spawns after %2. Raise a TotalBudget, or add a quota "
                               "or an event that repeats.")
                     .arg(stage.id, shortClock(forecast.spawns.empty() ? 0 : forecast.spawns.back().sec)));
        }
    }

    void checkWaves(const Forecast& arena) {
        const WaveForecast& first = arena.waves.front();
        if (!first.index &&
            std::ranges::any_of(arena.waves, [](const WaveForecast& any) { return any.targetIndex.has_value(); })) {
            warn({TableId::Wave, first.row.row, &WaveRow::number}, "no-index",
                 CheckText::tr("%1 has score 0, and the index is measured against it, so no TargetDifficulty is "
                               "checked. Give it a monster that attacks.")
                     .arg(titleOf(first)));
        }

        for (const WaveForecast& wave : arena.waves) {
            checkTargets(wave);
            checkFirstWaves(wave);
            checkCulling(wave);
            checkFight(wave.forecast, data_.findWave(arena.stage, wave.row.number)->fight,
                       CheckText::tr("wave %1").arg(wave.row.number));
        }
    }

private:
    void warn(const ProblemPlace& place, const char* code, std::string message) {
        problems_.push_back(warningAt(place, code, std::move(message)));
    }

    static std::string titleOf(const WaveForecast& wave) {
        return CheckText::tr("Wave %1 of stage %2").arg(wave.row.number, wave.row.stage);
    }

    bool startsTooLate(const SpawnRow& rule, const StageRow& fight, const std::string& name) {
        const bool afterFight = fight.hasTimeLimit() && rule.startSec >= fight.durationSec;
        if (!afterFight && rule.startSec < rule.endSec.value_or(rule.startSec + 1)) {
            return false;
        }
        warn({rule.table(), rule.row, rule.startColumn()}, "starts-after-end",
             afterFight
                 ? CheckText::tr(
                       "%1 starts at %2, and %3 ends at %4, so it never spawns. Start it earlier, or make %3 longer.")
                       .arg(rule.monster, shortClock(rule.startSec), name, shortClock(fight.durationSec))
                 : CheckText::tr("%1 starts at %2, and the row ends at %3, so it never spawns. Start it earlier, or "
                                 "make the row end later.")
                       .arg(rule.monster, shortClock(rule.startSec), shortClock(*rule.endSec)));
        return true;
    }

    bool isBlockedByCap(const ForecastRule& rule) {
        const SpawnRow& row = rule.rule;
        if (rule.overCap > rule.count) {
            warn({row.table(), row.row, &SpawnRow::aliveCap}, "cap-blocks",
                 CheckText::tr("A cap of %1 blocks %2 of the %3 that this row fires, however fast they are killed. "
                               "Raise the cap, or make the firings smaller.")
                     .arg(row.aliveCap.text(), percentText(rule.overCap / (rule.overCap + rule.count)), row.monster));
            return true;
        }
        return false;
    }

    void checkBudget(const ForecastRule& rule, const StageRow& fight) {
        const SpawnRow& row = rule.rule;
        if (row.budget != limits::none && rule.count < row.budget && row.isStageMonster() && !refills(row)) {
            const std::string cure =
                rule.limit == RuleLimit::Cap ? CheckText::tr("Lower the budget to that, or raise the cap.")
                : rule.limit == RuleLimit::Shrinking
                    ? CheckText::tr("Lower the budget to that, or raise WaveSizeGrowth.")
                : fight.hasTimeLimit() && rule.limit == RuleLimit::StageLength
                    ? CheckText::tr("Lower the budget to that, or start earlier, or fire more or more often.")
                    : CheckText::tr("Lower the budget to that, or end the row later, or fire more at a time.");
            warn({row.table(), row.row, &SpawnRow::budget}, "unspent-budget",
                 CheckText::tr("%1 can spend only %2 of its budget of %3 in time.")
                         .arg(row.monster, rounded(rule.count, 0), row.budget) +
                     " " + cure);
        }
    }

    void checkSilences(const Forecast& forecast, const std::string& name) {
        for (std::size_t i = 1; i < forecast.spawns.size(); ++i) {
            const ForecastSpawn& before = forecast.spawns[i - 1];
            const ForecastSpawn& next = forecast.spawns[i];
            const SpawnRow& rule = forecast.rules[next.rule].rule;
            const bool isFirst = next.sec == snapDecimal(rule.startSec);
            // One slow row is one problem, however often it fires.
            if (snapDecimal(next.sec - before.sec) >= data_.settings.silenceSec &&
                (isFirst || slowRows_.emplace(rule.table(), rule.row).second)) {
                warn({rule.table(), rule.row, isFirst ? rule.startColumn() : rule.intervalColumn()}, "silence",
                     isFirst ? CheckText::tr(
                                   "Nothing spawns from %1 to %2 in %3: start %4 earlier, or keep %5 going longer.")
                                   .arg(shortClock(before.sec), shortClock(next.sec), name, rule.monster,
                                        forecast.rules[before.rule].rule.monster)
                             : CheckText::tr(
                                   "Nothing spawns from %1 to %2 in %3: make %4 fire more often, or add a row between.")
                                   .arg(shortClock(before.sec), shortClock(next.sec), name, rule.monster));
            }
        }
    }

    void checkTargets(const WaveForecast& wave) {
        if (wave.countMiss) {
            const double miss = *wave.countMiss;
            const std::string target =
                wave.row.targetCount
                    ? CheckText::tr("its target of %1").arg(*wave.row.targetCount)
                    : CheckText::tr("the count guide's %1").arg(miss < 0 ? wave.guide->minCount : wave.guide->maxCount);
            const char* finding = miss < 0 ? CheckText::noop("%1 brings %2 monsters, %3 short of %4.")
                                           : CheckText::noop("%1 brings %2 monsters, %3 over %4.");
            warn({TableId::Wave, wave.row.row, &WaveRow::targetCount}, "count-off-target",
                 CheckText::tr(finding).arg(titleOf(wave), rounded(wave.forecast.totalCount), percentText(miss),
                                            target) +
                     " " + cureForCount(miss));
        }
        if (wave.difficultyMiss) {
            const double miss = *wave.difficultyMiss;
            const char* finding = miss < 0 ? CheckText::noop("%1 has score index %2, %3 short of its target of %4.")
                                           : CheckText::noop("%1 has score index %2, %3 over its target of %4.");
            warn({TableId::Wave, wave.row.row, &WaveRow::targetDifficulty}, "difficulty-off-target",
                 CheckText::tr(finding).arg(titleOf(wave), rounded(*wave.index, 0), percentText(miss),
                                            rounded(*wave.targetIndex, 0)) +
                     " " + cureForDifficulty(miss));
        }
    }

    void checkFirstWaves(const WaveForecast& wave) {
        std::set<std::string> squadsTold;
        const auto tell = [&](const SpawnRow& rule, ColumnHandle column, const char* code, const std::string& who,
                              int first, TableId table) {
            warn({rule.table(), rule.row, column}, code,
                 CheckText::tr("%1 comes in wave %2 of stage %3, before its first wave, %4. Move it to that wave or "
                               "later, or lower its FirstWave in the %5 table.")
                     .arg(who, wave.row.number, rule.stage, first, nameOf(table)));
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
                tell(rule, &SpawnRow::monster, "early-monster", rule.monster, first, TableId::Monster);
            } else if (squadsTold.insert(squad->id).second) {
                tell(rule, &WaveSpawnRow::squad, "early-squad", CheckText::tr("The squad %1").arg(squad->id), first,
                     TableId::Squad);
            }
        }
    }

    void checkCulling(const WaveForecast& wave) {
        if (const SpawnRow* rule = ruleCulledOnArrival(wave)) {
            warn({TableId::Wave, wave.row.row, &WaveRow::maxAlive}, "cap-blocks",
                 CheckText::tr("%1 has a cap of %2, which culls %3 of the %4 of one row as they come. Raise "
                               "MaxAlive, or bring fewer at a time.")
                     .arg(titleOf(wave), wave.maxAlive, percentText(1 - wave.maxAlive / rule->sizeStart.constant()),
                          rule->monster));
        }
    }

    const GameData& data_;
    std::vector<Problem>& problems_;
    /// The rows already reported, each with its table, since row ids are unique only within a table.
    std::set<std::pair<TableId, RowId>> slowRows_;
};

void checkDecksLast(const DeckSupply& supply, int draws, const std::string& name, const ProblemPlace& place,
                    std::vector<Problem>& problems) {
    if (supply.cards && draws > *supply.cards) {
        const int cards = *supply.cards;
        const std::string earned = CheckText::tr("%n draw(s)", nullptr, draws);
        const std::string finding =
            supply.decks.empty()
                ? CheckText::tr("%1 earns about %2, and the pool runs dry after %3.").arg(name, earned, cards)
                : CheckText::tr("%1 earns about %2, and the decks %3 run dry after %4.")
                      .arg(name, earned, joined(supply.decks), cards);
        problems.push_back(warningAt(
            place, "deck-runs-dry",
            finding + " " + CheckText::tr("Add cards or copies, let one card return, or make levels dearer.")));
    }
}

} // namespace

const SpawnRow* ruleCulledOnArrival(const WaveForecast& wave) {
    const ForecastRule* found = findIf(wave.forecast.rules, [&](const ForecastRule& rule) {
        return rule.count > 0 && rule.rule.sizeStart.constant() > 2.0 * wave.maxAlive;
    });
    return found != nullptr ? &found->rule : nullptr;
}

void checkStageDesign(const GameData& data, const StageRow& stage, const Forecast& forecast,
                      std::vector<Problem>& problems) {
    DesignChecker checker(data, problems);
    if (stage.hasWaves()) {
        checker.checkWaves(forecast);
    } else {
        checker.checkFight(forecast, stage, CheckText::tr("stage %1").arg(stage.id));
        checker.checkGoal(forecast, stage);
    }
}

void checkStageDecks(const StageRow& stage, const DeckSupply& supply, int draws, std::vector<Problem>& problems) {
    checkDecksLast(supply, draws, CheckText::tr("Stage %1").arg(stage.id), {TableId::Stage, stage.row, &StageRow::id},
                   problems);
}

void checkCampaignDecks(const CampaignRow& campaign, const DeckSupply& supply, int draws,
                        std::vector<Problem>& problems) {
    checkDecksLast(supply, draws, CheckText::tr("Campaign %1").arg(campaign.id),
                   {TableId::Campaign, campaign.row, &CampaignRow::id}, problems);
}

} // namespace hs
