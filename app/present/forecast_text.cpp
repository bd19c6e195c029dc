#include "app/present/forecast_text.h"

#include "app/present/describe.h"
#include "app/present/figures.h"
#include "core/base/translation.h"
#include "core/game/rules/schedule.h"

#include <QString>

#include <algorithm>
#include <cmath>

namespace hs::app {
namespace {

std::string clockAfter(double sec) {
    return formatClock(static_cast<int>(std::ceil(sec)));
}

std::string dangerFirst(const PlayedSpan* played) {
    return played != nullptr ? EditText::tr("danger %1").arg(dangerFigure(played->danger.mean)) + " · " : "";
}

std::string plannedGoalText(const Forecast& forecast) {
    const auto& [mode, target, boundSec] = *forecast.goal;
    const std::string bound = exactFigure(std::round(forecast.samples.back().goalBound));
    if (mode == StageMode::Kills) {
        const std::string kills = exactFigure(target);
        return boundSec ? EditText::tr("%1 kills: enough have spawned by %2.").arg(kills, clockAfter(*boundSec))
               : forecast.hasRefills ? EditText::tr("%1 kills: they depend on the refills.").arg(kills)
                                     : EditText::tr("%1 kills: out of reach, with %2 to kill.").arg(kills, bound);
    }
    if (mode == StageMode::Defence) {
        return boundSec ? EditText::tr("Undefended, the objective falls at %1.").arg(clockAfter(*boundSec))
                        : EditText::tr("Undefended, the objective keeps %1 HP.").arg(bound);
    }
    return EditText::tr("Endless: the forecast ends at %1.").arg(clockAfter(forecast.durationSec));
}

std::string playedGoalText(const GoalForecast& goal, const PlayedGoal& played) {
    const std::string when = clockAfter(played.sec.value_or(0));
    const std::string amount = figure(std::round(played.amount));
    if (goal.mode == StageMode::Kills) {
        return played.sec ? EditText::tr("The bot gets there at %1.").arg(when)
                          : EditText::tr("Most runs do not win. Played on after a loss, they make %1.").arg(amount);
    }
    if (goal.mode == StageMode::Defence) {
        return played.sec ? EditText::tr("In half of the runs it has fallen by %1.").arg(when)
                          : EditText::tr("In play it keeps %1 of %2 HP.").arg(amount, exactFigure(goal.target));
    }
    return played.sec ? EditText::tr("Half of the runs are lost by %1.").arg(when)
                      : EditText::tr("Most runs last that long.");
}

} // namespace

const char* limitName(RuleLimit limit) {
    switch (limit) {
    case RuleLimit::Budget: return EditText::noop("budget");
    case RuleLimit::End: return EditText::noop("end");
    case RuleLimit::Cap: return EditText::noop("cap");
    case RuleLimit::StageLength: return EditText::noop("stage length");
    case RuleLimit::Shrinking: break;
    }
    return EditText::noop("shrinking");
}

std::string limitText(const ForecastRule& rule) {
    if (rule.rule.event || rule.rule.isQuota) {
        return rule.limit == RuleLimit::StageLength
                   ? (rule.rule.inWave ? EditText::tr("wave length") : EditText::tr("stage length"))
               : rule.rule.isQuota ? EditText::tr("next quota")
                                   : EditText::tr("times");
    }
    if (rule.rule.inWave && rule.limit != RuleLimit::Budget && rule.limit != RuleLimit::Cap) {
        return rule.limit != RuleLimit::End ? EditText::tr("wave length")
               : rule.rule.waveCount        ? EditText::tr("one firing")
                                            : EditText::tr("end");
    }
    const std::string limit = EditText::tr(limitName(rule.limit));
    return rule.alsoLimit && !rule.rule.inWave
               ? EditText::tr("%1 and %2").arg(limit, EditText::tr(limitName(*rule.alsoLimit)))
               : limit;
}

std::string ruleTitle(const SpawnRow& rule) {
    // Not "%1 of %2", which is translated as a share of a total.
    return rule.event     ? EditText::tr("%2 of %1").arg(rule.monster, nameOf(rule.event->kind))
           : rule.isQuota ? EditText::tr("Quota of %1").arg(rule.monster)
                          : rule.monster;
}

std::string levelText(const Forecast& forecast) {
    if (std::ranges::none_of(forecast.rules, [](const ForecastRule& each) { return readsLevel(each.rule); })) {
        return "";
    }
    const Forecast& last = forecast.waves.empty() ? forecast : forecast.waves.back().forecast;
    return forecast.isPlayed ? EditText::tr("Formulas that use level follow the played level, which reaches %1.")
                                   .arg(last.samples.back().level)
                             : EditText::tr("Formulas that use level are forecast at level 1.");
}

std::string missText(const WaveForecast& wave) {
    std::vector<std::string> parts;
    for (const auto& [name, miss] :
         {std::pair(EditText::noop("count %1"), wave.countMiss), {EditText::noop("score %1"), wave.difficultyMiss}}) {
        if (miss) {
            parts.push_back(EditText::tr(name).arg((*miss > 0 ? "+" : "") + figure(std::round(*miss * 100)) + "%"));
        }
    }
    return joined(parts);
}

std::string goalText(const Outlook& outlook) {
    const Forecast& forecast = outlook.forecast();
    const std::optional<PlayedGoal> played = playedGoalOf(outlook);
    return !forecast.goal ? ""
                          : plannedGoalText(forecast) + (played ? " " + playedGoalText(*forecast.goal, *played) : "");
}

std::string extrasText(const Forecast& forecast) {
    std::vector<std::string> parts;
    if (forecast.eliteCount > 0) {
        // The count is an expected value, and only a whole number has a plural form.
        const std::string elites = meanFigure(forecast.eliteCount);
        const int whole = QString::fromStdString(elites).toInt();
        parts.push_back(whole > 0 ? EditText::tr("%n elite(s) included", nullptr, whole)
                                  : EditText::tr("%1 elites included").arg(elites));
    }
    if (forecast.offspringCount > 0) {
        parts.push_back(EditText::tr("%1 offspring besides").arg(meanFigure(forecast.offspringCount)));
    }
    return joined(parts);
}

std::string countText(const Forecast& forecast) {
    const bool restsOnPlay = forecast.hasRefills && forecast.isPlayed;
    const std::string count = restsOnPlay ? figure(forecast.totalCount) : exactFigure(forecast.totalCount);
    const std::string monsters = (count == "1" ? EditText::tr("%1 monster") : EditText::tr("%1 monsters")).arg(count);
    return topsUpWaves(forecast)                 ? EditText::tr("at most %1").arg(monsters)
           : forecast.hasRefills && !restsOnPlay ? EditText::tr("at least %1").arg(monsters)
                                                 : monsters;
}

std::string refillsText(const Forecast& forecast) {
    return topsUpWaves(forecast)
               ? EditText::tr("A wave's MinAlive is planned on an empty field. The played count is what comes.")
           : !forecast.hasRefills ? std::string()
           : forecast.isPlayed
               ? EditText::tr("Refills to a quota or a MinAlive depend on the kills, and are counted as played.")
               : EditText::tr("Refills to a quota or a MinAlive depend on the kills, and are left out.");
}

std::string totalsText(const Outlook& outlook) {
    const Forecast& forecast = outlook.forecast();
    const std::string extras = extrasText(forecast);
    return dangerFirst(outlook.whole()) +
           EditText::tr("%1 in %2 · %3 HP · score %4")
               .arg(countText(forecast), clockAfter(forecast.durationSec), exactFigure(forecast.totalHp),
                    figure(forecast.difficulty)) +
           (extras.empty() ? "" : " · " + extras);
}

std::string waveFacts(const WaveForecast& wave, const Played* played) {
    const auto against = [](double value, std::optional<double> target, std::optional<double> miss) {
        return exactFigure(value) +
               (!target ? ""
                : miss  ? EditText::tr(" (target %1, %2%3%)")
                             .arg(exactFigure(*target), *miss > 0 ? "+" : "", figure(std::round(*miss * 100)))
                       : EditText::tr(" (target %1)").arg(exactFigure(*target)));
    };
    const Forecast& forecast = wave.forecast;
    const std::string extras = extrasText(forecast);
    std::optional<double> target = wave.row.targetCount;
    if (!target && wave.countMiss && wave.guide) {
        target = std::clamp(forecast.totalCount, wave.guide->minCount, wave.guide->maxCount);
    }
    const std::string count = against(forecast.totalCount, target, wave.countMiss);
    return dangerFirst(Outlook(forecast, played, wave.row.number).whole()) +
           EditText::tr("count %1 in %2 s")
               .arg(forecast.hasRefills && !forecast.isPlayed ? EditText::tr("at least %1").arg(count) : count,
                    exactFigure(forecast.durationSec)) +
           (wave.index ? EditText::tr(" · index %1").arg(against(*wave.index, wave.targetIndex, wave.difficultyMiss))
                       : "") +
           (extras.empty() ? "" : " · " + extras);
}

std::string standInsNote(const GameData& data, StageId stage) {
    const std::vector<std::string> names = standInsOf(data, stage);
    return names.empty() ? "" : LabText::tr("Rests on stand-ins: %1.").arg(joined(names));
}

} // namespace hs::app
