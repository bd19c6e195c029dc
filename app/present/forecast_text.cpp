#include "app/present/forecast_text.h"

#include "app/present/describe.h"
#include "core/base/translation.h"
#include "core/game/rules/schedule.h"

#include <QLocale>

#include <cmath>

namespace hs::app {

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
    return forecast.rules.front().rule.inWave
               ? EditText::tr("Formulas that use level are forecast at level 1.")
               : EditText::tr("Formulas that use level follow the DPS curve, which reaches level %1.")
                     .arg(forecast.samples.back().level);
}

std::string missText(const WaveForecast& wave) {
    std::vector<std::string> parts;
    for (const auto& [name, miss] : {std::pair(EditText::noop("count %1"), wave.countMiss),
                                     {EditText::noop("difficulty %1"), wave.difficultyMiss}}) {
        if (miss) {
            parts.push_back(EditText::tr(name).arg((*miss > 0 ? "+" : "") + rounded(*miss * 100, 0) + "%"));
        }
    }
    return joined(parts);
}

std::string spikeText(const Forecast& forecast) {
    const auto missOf = [](const WaveForecast& wave) { return wave.difficultyMiss.value_or(0); };
    const auto spike = std::ranges::max_element(forecast.waves, {}, missOf);
    return spike == forecast.waves.end() || missOf(*spike) <= 0
               ? ""
               : EditText::tr("The worst spike is wave %1, %2% over its target difficulty.")
                     .arg(spike->row.number, rounded(missOf(*spike) * 100, 0));
}

std::string goalText(const Forecast& forecast) {
    if (!forecast.goal) {
        return "";
    }
    const auto& [mode, target, boundSec] = *forecast.goal;
    const auto clock = [](double sec) { return formatClock(static_cast<int>(std::ceil(sec))); };
    const ForecastSample& last = forecast.samples.back();
    if (mode == StageMode::Kills) {
        const std::string kills = rounded(target, 0);
        if (!boundSec) {
            return EditText::tr("%1 kills: out of reach, with %2 to kill.").arg(kills, rounded(last.goalBound, 0));
        }
        return EditText::tr("%1 kills: enough have spawned by %2.").arg(kills, clock(*boundSec));
    }
    if (mode == StageMode::Defence) {
        return boundSec ? EditText::tr("Undefended, the objective falls at %1.").arg(clock(*boundSec))
                        : EditText::tr("Undefended, the objective keeps %1 HP.").arg(rounded(last.goalBound, 0));
    }
    return "";
}

std::string extrasText(const Forecast& forecast) {
    std::vector<std::string> parts;
    if (forecast.eliteCount > 0) {
        // The count is an expected value, and only a whole number has a plural form.
        const QString elites = QString::fromStdString(rounded(forecast.eliteCount, 1));
        parts.push_back(elites.toInt() > 0 ? EditText::tr("%n elite(s) included", nullptr, elites.toInt())
                                           : EditText::tr("%1 elites included").arg(elites.toStdString()));
    }
    if (forecast.offspringCount > 0) {
        parts.push_back(EditText::tr("%1 offspring besides").arg(rounded(forecast.offspringCount, 1)));
    }
    return joined(parts);
}

std::string totalsText(const Forecast& forecast) {
    const std::string extras = extrasText(forecast);
    return (forecast.totalCount == 1 ? EditText::tr("%1 monster in %2 · %3 HP · difficulty %4")
                                     : EditText::tr("%1 monsters in %2 · %3 HP · difficulty %4"))
               .arg(localNumber(std::round(forecast.totalCount * 100) / 100, QLocale::FloatingPointShortest),
                    formatClock(static_cast<int>(std::ceil(forecast.durationSec))), localNumber(forecast.totalHp, 0),
                    localNumber(forecast.difficulty, 1)) +
           (extras.empty() ? "" : " · " + extras);
}

std::string waveFacts(const WaveForecast& wave) {
    const auto against = [](double value, std::optional<double> target, std::optional<double> miss, int decimals) {
        return rounded(value, decimals) +
               (!target ? ""
                : miss  ? EditText::tr(" (target %1, %2%3%)")
                             .arg(rounded(*target, decimals), *miss > 0 ? "+" : "", rounded(*miss * 100, 0))
                       : EditText::tr(" (target %1)").arg(rounded(*target, decimals)));
    };
    const Forecast& forecast = wave.forecast;
    const std::string extras = extrasText(forecast);
    std::optional<double> target = wave.row.targetCount;
    if (!target && wave.countMiss && wave.guide) {
        target = std::clamp(forecast.totalCount, wave.guide->minCount, wave.guide->maxCount);
    }
    return EditText::tr("count %1 in %2 s")
               .arg(against(forecast.totalCount, target, wave.countMiss, 2),
                    QString::number(forecast.durationSec).toStdString()) +
           (wave.index ? EditText::tr(" · index %1").arg(against(*wave.index, wave.targetIndex, wave.difficultyMiss, 0))
                       : "") +
           (extras.empty() ? "" : " · " + extras);
}

std::string standInsNote(const GameData& data, StageId stage) {
    const std::vector<std::string> names = standInsOf(data, stage);
    return names.empty() ? "" : LabText::tr("Rests on stand-ins: %1.").arg(joined(names));
}

std::string localNumber(double value, int decimals) {
    return QLocale().toString(value, 'f', decimals).toStdString();
}

} // namespace hs::app
