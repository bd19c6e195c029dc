#include "app/lab/calibration/gaps.h"

#include "app/lab/batch_charts.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <string_view>
#include <utility>

namespace hs::lab {
namespace {

/// Up to `close` a gap is no matter, and beyond `far` it rules a match out.
struct Bounds {
    double close = 0;
    double far = 0;
};
constexpr Bounds winBounds{0.07, 0.07};
constexpr Bounds survivalBounds{0.1, 0.3};
constexpr Bounds killerBounds{0.25, 0.7};
constexpr Bounds levelBounds{0.12, 0.3};
constexpr Bounds aliveBounds{0.2, 0.5};
constexpr Bounds lengthBounds{0.1, 0.4};
/// These only point to a cause.
constexpr Bounds hintBounds{0.25, 1};

Gap graded(Gap gap, Bounds bounds, double chance) {
    gap.chance = chance;
    constexpr double sureFactor = 1.3; // To one case in 100, since a verdict rests on many gaps.
    gap.closeness = gap.size <= bounds.close          ? Closeness::Close
                    : gap.size <= chance * sureFactor ? Closeness::Unclear
                    : gap.size <= bounds.far          ? Closeness::Off
                                                      : Closeness::Far;
    return gap;
}

/// The standard error of a difference, for a figure whose standard deviation is 1.
double errorOf(double first, double second) {
    return std::sqrt(1 / std::max(1.0, first) + 1 / std::max(1.0, second));
}

int endedRuns(const Batch& batch) {
    return batch.runs() - batch.count(RunResult::Running);
}

std::optional<Gap> gapOfFigures(double real, double bot) {
    return real > 0 && !std::isnan(bot) ? std::optional(Gap{std::abs(real - bot) / std::max(real, bot), {}, real, bot})
                                        : std::nullopt;
}

/// Point i of both curves is at i × trackStepSec. `size` is left as a share of the curves' size.
std::optional<Gap> gapOfCurves(const std::vector<double>& real, const std::vector<double>& bot) {
    Gap gap;
    double apart = 0;
    double size = 0;
    int points = 0;
    for (std::size_t i = 0; i < std::min(real.size(), bot.size()); ++i) {
        if (const double distance = std::abs(real[i] - bot[i]); !std::isnan(distance)) {
            if (points++ == 0 || distance > std::abs(gap.real - gap.bot)) {
                gap = {0, {}, real[i], bot[i], static_cast<double>(i) * trackStepSec};
            }
            apart += distance;
            size += std::max(std::abs(real[i]), std::abs(bot[i]));
        }
    }
    gap.size = size > 0 ? apart / size : 0;
    gap.meanDistance = apart / std::max(1, points);
    return points > 0 ? std::optional(gap) : std::nullopt;
}

/// Of each of those waves, or with none over time, while at least a fifth of the runs are left: the last few say little
/// about the rest.
std::vector<double> mediansOf(const Batch& batch, Measure measure, const std::vector<int>& waves) {
    std::vector<double> medians = (waves.empty() ? batch.band(measure) : batch.band(measure, waves)).median;
    const std::vector<double> playing = waves.empty() ? batch.stillPlaying() : transformed(waves, [&](int wave) {
        return static_cast<double>(std::ranges::count_if(
            batch.records(), [&](const RunRecord& run) { return run.waveStarts.contains(wave); }));
    });
    const auto enough = std::ranges::count_if(playing, [&](double runs) { return runs >= playing.front() / 5; });
    medians.resize(std::min(medians.size(), static_cast<std::size_t>(enough)));
    return medians;
}

double medianWonSec(const Batch& batch) {
    std::vector<double> secs;
    for (const RunRecord& run : batch.records()) {
        if (run.isWon()) {
            secs.push_back(run.sec());
        }
    }
    std::ranges::sort(secs);
    return secs.empty() ? std::nan("") : quantile(secs, 0.5);
}

double perMinute(const Batch& batch, const std::function<double(const RunRecord&)>& amountOf) {
    double sum = 0;
    for (const RunRecord& run : batch.records()) {
        sum += amountOf(run);
    }
    return sum / std::max(1.0, batch.simulatedSec()) * secsPerMinute;
}

void addKillers(Gaps& gaps, std::map<std::string, int> real, std::map<std::string, int> bot, double doubt) {
    const double realDeaths = sumOfValues(real);
    const double botDeaths = sumOfValues(bot);
    if (realDeaths == 0 || botDeaths == 0) {
        return;
    }
    for (const auto& entry : bot) {
        real.try_emplace(entry.first);
    }
    Gap gap;
    for (const auto& [killer, deaths] : real) {
        const double ofReal = deaths / realDeaths;
        const double ofBot = bot[killer] / botDeaths;
        gap.size += std::abs(ofReal - ofBot) / 2;
        if (ofReal - ofBot >= gap.real - gap.bot) {
            gap.real = ofReal;
            gap.bot = ofBot;
            gaps.killer = killer;
        }
    }
    const double chance = 0.65 * std::sqrt(static_cast<double>(real.size())) * errorOf(realDeaths, botDeaths);
    gaps.killers = graded(gap, killerBounds, chance * doubt);
}

std::string withoutNumber(std::string name) {
    const std::size_t last = name.find_last_not_of("0123456789");
    name.resize(last == std::string::npos ? name.size() : last + 1);
    return name;
}

} // namespace

std::string killerKey(const GameData& data, const std::string& killer) {
    const std::string name = foldedName(std::string_view(killer).substr(0, killer.find('(')));
    const MonsterRow* monster = data.monsters.find(killer);
    if (monster == nullptr) {
        monster = findIf(data.monsters, [&](const MonsterRow& any) { return foldedName(any.name) == name; });
    }
    return withoutNumber(monster != nullptr ? foldedName(monster->id) : name);
}

std::map<std::string, int> deathsByKiller(const GameData& data, const Batch& batch) {
    std::map<std::string, int> deaths;
    for (const auto& [killer, runs] : batch.lossesBy<std::string>(&RunRecord::killer)) {
        deaths[killerKey(data, killer)] += runs;
    }
    return deaths;
}

Match Gaps::match() const {
    const auto isAt = [](const std::optional<Gap>& gap, Closeness closeness) {
        return gap && gap->closeness == closeness;
    };
    for (const auto* gap : {&winRate, &survival, &killers, &level, &alive, &length}) {
        if (isAt(*gap, Closeness::Far)) {
            return Match::No;
        }
    }
    return isVague || isAt(winRate, Closeness::Unclear) ? Match::Perhaps : Match::Yes;
}

bool Gaps::differs() const {
    return std::ranges::any_of(std::vector{survival, killers, level, alive},
                               [](const auto& gap) { return gap && gap->isOff(); });
}

double Gaps::overall() const {
    double sum = 0;
    double weights = 0;
    for (const auto& [gap, weight] :
         {std::pair(&winRate, 3.0), {&survival, 3}, {&killers, 1}, {&level, 1}, {&alive, 1}, {&hp, 1}}) {
        if (*gap) {
            const bool isOfCounts = gap == &winRate || gap == &survival || gap == &killers;
            sum += std::max(0.0, (*gap)->size - (isOfCounts ? (*gap)->chance / 2 : 0)) * weight;
            weights += weight;
        }
    }
    return weights > 0 ? sum / weights : 0;
}

Gaps gapsBetween(const Batch& real, const Batch& bot, const GameData& data, bool isEndless, double doubt) {
    const double error = errorOf(real.runs(), bot.runs()) * doubt;
    Gaps gaps;
    constexpr double vagueError = 0.2;
    gaps.isVague = errorOf(real.runs(), bot.runs()) > vagueError;
    if (!isEndless && endedRuns(real) > 0) {
        const Interval more = independentDifference({bot.wins(), endedRuns(bot)}, {real.wins(), endedRuns(real)});
        gaps.winRate = graded({std::abs(more.mean), {}, real.winRate().mean, bot.winRate().mean}, winBounds,
                              (more.mean > 0 ? more.mean - more.low : more.high - more.mean) * doubt);
    }
    // To the end of the longest run: an early death differs from a bot in what comes after it.
    const std::vector<double> secs = trackSecs(real, &bot);
    if (std::optional<Gap> gap = gapOfCurves(survivalAt(real, secs), survivalAt(bot, secs))) {
        constexpr double smirnov = 1.36; // The 5% point of the Kolmogorov-Smirnov test.
        gap->size = std::abs(gap->real - gap->bot) / 100;
        gaps.survival = graded(*gap, survivalBounds, smirnov * error);
    }
    addKillers(gaps, deathsByKiller(data, real), deathsByKiller(data, bot), doubt);
    const auto grade = [&](const std::optional<Gap>& gap, Bounds bounds) {
        // Runs of one player differ by about a third in such figures.
        return gap ? std::optional(graded(*gap, bounds, 0.7 * error)) : std::nullopt;
    };
    // Waves end at different times in each run, so an arena goes by them.
    const std::vector<int> waves = bot.waves().empty() ? std::vector<int>() : real.waves();
    const auto ofMeasure = [&](Measure measure) {
        std::optional<Gap> gap = gapOfCurves(mediansOf(real, measure, waves), mediansOf(bot, measure, waves));
        if (gap && !waves.empty()) {
            gap->wave = waves.at(static_cast<std::size_t>(gap->sec) / trackStepSec);
        }
        return gap;
    };
    gaps.level = grade(ofMeasure(Measure::Level), levelBounds);
    gaps.alive = grade(ofMeasure(Measure::Alive), aliveBounds);
    gaps.hp = grade(ofMeasure(Measure::Hp), hintBounds);
    gaps.length = grade(gapOfFigures(medianWonSec(real), medianWonSec(bot)), lengthBounds);
    gaps.kills = grade(gapOfFigures(perMinute(real, &RunRecord::kills), perMinute(bot, &RunRecord::kills)), hintBounds);
    gaps.damageTaken = grade(
        gapOfFigures(perMinute(real, &RunRecord::damageTaken), perMinute(bot, &RunRecord::damageTaken)), hintBounds);
    return gaps;
}

} // namespace hs::lab
