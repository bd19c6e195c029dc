#include "core/balance/danger_spot.h"

#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/base/translation.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>
#include <map>
#include <utility>

namespace hs {
namespace {

std::vector<double> numbersAmong(std::span<const double> values) {
    std::vector<double> numbers;
    std::ranges::copy_if(values, std::back_inserter(numbers), [](double value) { return !std::isnan(value); });
    return numbers;
}

/// By MonsterId.
using Blame = std::map<std::string, double>;

/// The part of one fight that lies in a spot.
struct SpotPart {
    const Forecast* forecast = nullptr;
    const PlayedFight* fight = nullptr;
    double fromSec = 0;
    double toSec = 0;
};

std::vector<SpotPart> partsOfSpot(const Forecast& forecast, const Played& played, const Spot& spot) {
    constexpr double end = std::numeric_limits<double>::max();
    std::vector<SpotPart> parts;
    if (forecast.waves.empty()) {
        parts.push_back({&forecast, played.fight(0), spot.fromSec, spot.isStretch() ? spot.toSec : end});
    }
    for (const WaveForecast& wave : forecast.waves) {
        if (spot.wave == 0 || spot.wave == wave.row.number) {
            parts.push_back({&wave.forecast, played.fight(wave.row.number), 0, end});
        }
    }
    std::erase_if(parts, [](const SpotPart& part) { return part.fight == nullptr; });
    return parts;
}

Peril perilIn(const SpotPart& part, bool isStretch) {
    const PlayedSample& first = part.fight->at(part.fromSec);
    double objectiveLost = 0;
    for (const PlayedSample& sample : part.fight->samples) {
        objectiveLost = std::max(objectiveLost, sample.sec <= part.toSec ? first.objectiveHp - sample.objectiveHp : 0);
    }
    double taken = 0;
    for (std::size_t i = 0; i < first.takenFrom.size(); ++i) {
        taken += part.fight->at(part.toSec).takenFrom[i] - first.takenFrom[i];
    }
    const double hpLost = taken / std::max(1.0, part.fight->whole.maxHp);
    // The HP that was lost in all is never less than its deepest fall, so a danger well above it is the clock's.
    return !isStretch && part.fight->whole.danger.mean > 1.25 * std::max(hpLost, objectiveLost) ? Peril::Time
           : objectiveLost > hpLost                                                             ? Peril::Objective
                                                                                                : Peril::Hp;
}

void addBlame(const SpotPart& part, const Played& played, Peril peril, Blame& blame) {
    for (std::size_t i = 0; i < played.monsters.size(); ++i) {
        const std::string& id = played.monsters[i];
        if (peril == Peril::Hp) {
            blame[id] += part.fight->at(part.toSec).takenFrom[i] - part.fight->at(part.fromSec).takenFrom[i];
            continue;
        }
        const auto* planned = findIf(part.forecast->monsters, [&](const ForecastMonster& any) { return any.id == id; });
        const double weight = planned == nullptr ? 0 : peril == Peril::Time ? planned->mean.hp : planned->mean.attack;
        for (const PlayedSample& sample : part.fight->samples) {
            if (sample.sec > part.fromSec && sample.sec <= part.toSec) {
                blame[id] += weight * sample.aliveByMonster[i] * sample.playing;
            }
        }
    }
}

/// Those that fire in the part or shortly before it, or else the last that fired earlier.
void addRulesOf(const SpotPart& part, const std::string& monster, std::vector<std::pair<double, SpawnRow>>& found) {
    const Forecast& forecast = *part.forecast;
    std::map<std::size_t, double> counts;
    const ForecastSpawn* earlier = nullptr;
    for (const ForecastSpawn& spawn : forecast.spawns) {
        if (forecast.monsters[spawn.monster].id != monster || spawn.sec > part.toSec) {
            continue;
        }
        if (spawn.sec >= part.fromSec - forecast.windowSec) {
            counts[spawn.rule] += spawn.count;
        } else {
            earlier = &spawn;
        }
    }
    if (counts.empty() && earlier != nullptr) {
        counts[earlier->rule] = earlier->count;
    }
    for (const auto& [rule, count] : counts) {
        found.emplace_back(count, forecast.rules[rule].rule);
    }
}

} // namespace

std::string Spot::text() const {
    const auto clock = [](double sec) {
        const std::string padded = formatClock(static_cast<int>(sec));
        return padded.substr(padded.starts_with('0') ? 1 : 0);
    };
    return wave > 0      ? CheckText::tr("wave %1").arg(wave)
           : isStretch() ? CheckText::tr("%1 to %2").arg(clock(fromSec), clock(toSec))
                         : CheckText::tr("the whole run").arg();
}

std::string formatDanger(double danger) {
    if (!std::isfinite(danger) || std::abs(danger) >= 9.995) {
        return std::isfinite(danger) ? rounded(danger, std::abs(danger) < 100 ? 1 : 0) : "";
    }
    const long hundredths = std::lround(std::abs(danger) * 100);
    return (danger < 0 && hundredths > 0 ? "-" : "") + std::to_string(hundredths / 100) + "." +
           std::to_string(100 + hundredths % 100).substr(1);
}

std::vector<double> dangersAt(const Played& played, const Spot& spot) {
    const PlayedFight* fight = played.fight(spot.wave);
    if (spot.isWhole() || fight == nullptr) {
        return spot.isWhole() ? played.dangers : std::vector<double>();
    }
    if (!spot.isStretch()) {
        return transformed(fight->whole.byRun, &SpanRun::danger);
    }
    const PlayedSample* worst = nullptr;
    for (const PlayedSample& sample : fight->samples) {
        if (std::abs(sample.sec - spot.toSec) <= (spot.toSec - spot.fromSec) / 2 &&
            (worst == nullptr || (sample.danger > worst->danger && sample.playing >= 0.5))) {
            worst = &sample;
        }
    }
    return worst != nullptr ? worst->dangers : std::vector<double>();
}

Interval meanDanger(std::span<const double> dangers) {
    const std::vector<double> numbers = numbersAmong(dangers);
    if (numbers.empty()) {
        constexpr double none = std::numeric_limits<double>::quiet_NaN();
        return {none, none, none};
    }
    const Interval mean = meanInterval(numbers);
    return {mean.mean, std::max(0.0, mean.low), mean.high};
}

Interval dangerChange(std::span<const double> before, std::span<const double> after) {
    if (before.size() == after.size()) {
        std::vector<double> changes(before.size());
        std::ranges::transform(after, before, changes.begin(), [](double is, double was) { return is - was; });
        return meanInterval(numbersAmong(changes));
    }
    const Interval was = meanInterval(numbersAmong(before));
    const Interval is = meanInterval(numbersAmong(after));
    const double margin = std::hypot(was.high - was.mean, is.high - is.mean);
    return {is.mean - was.mean, is.mean - was.mean - margin, is.mean - was.mean + margin};
}

std::string DangerCause::text() const {
    if (culprits.empty()) {
        return "";
    }
    const Culprit& first = culprits.front();
    return peril == Peril::Time ? CheckText::tr("Time runs short there, mostly in killing %1.").arg(first.monster)
           : peril == Peril::Objective
               ? CheckText::tr("The objective takes the damage there, mostly from %1.").arg(first.monster)
               : CheckText::tr("%1 deals %2% of the damage there.").arg(first.monster, rounded(first.share * 100, 0));
}

DangerCause causeAt(const Forecast& forecast, const Played& played, const Spot& spot) {
    std::vector<SpotPart> parts = partsOfSpot(forecast, played, spot);
    if (parts.empty()) {
        return {};
    }
    const auto dangerIn = [](const SpotPart& part) { return part.fight->whole.danger.mean; };
    DangerCause cause{perilIn(*std::ranges::max_element(parts, {}, dangerIn), spot.isStretch())};
    std::erase_if(parts, [&](const SpotPart& part) { return perilIn(part, spot.isStretch()) != cause.peril; });
    Blame blame;
    double total = 0;
    for (const SpotPart& part : parts) {
        addBlame(part, played, cause.peril, blame);
    }
    for (const auto& [monster, amount] : blame) {
        total += amount;
    }
    for (const auto& [monster, amount] : blame) {
        std::vector<std::pair<double, SpawnRow>> rules;
        for (const SpotPart& part : parts) {
            addRulesOf(part, monster, rules);
        }
        std::ranges::stable_sort(rules, {}, [](const auto& entry) { return -entry.first; });
        if (amount > 1e-9) {
            cause.culprits.push_back(
                {monster, amount / total, transformed(rules, &std::pair<double, SpawnRow>::second)});
        }
    }
    std::ranges::stable_sort(cause.culprits, {}, [](const Culprit& culprit) { return -culprit.share; });
    return cause;
}

} // namespace hs
