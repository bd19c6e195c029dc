#include "app/lab/calibration/logged_player.h"

#include "app/editing/my_game.h"
#include "app/present/figures.h"
#include "db/base/files.h"
#include "db/derived/derived.h"

#include <QString>

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

namespace hs::lab {
namespace {

float valueAt(const TrackPoint& point, Measure measure) {
    return point[static_cast<std::size_t>(measure)];
}

/// The level at which the step to that point began. None if the log lacks it, or the step's DPS.
std::optional<int> levelOfStep(const RunRecord& run, std::size_t point) {
    const double level = valueAt(run.track[point - 1], Measure::Level);
    return std::isnan(level + valueAt(run.track[point], Measure::Dps))
               ? std::nullopt
               : std::optional(static_cast<int>(std::clamp(level, 1.0, 1e6)));
}

/// Each list has a value for each step of a track that began at that level.
struct LevelSteps {
    std::vector<double> dps;
    /// The most HP that the run has had by then.
    std::vector<double> fullHp;
    /// HP/s, where the step began with room to heal and HP did not fall.
    std::vector<double> healing;

    void add(const LevelSteps& more) {
        append(dps, more.dps);
        append(fullHp, more.fullHp);
        append(healing, more.healing);
    }
};

std::map<int, LevelSteps> stepsByLevel(const Batch& real) {
    constexpr double hurtBelow = 0.8;
    std::map<int, LevelSteps> levels;
    for (const RunRecord& run : real.records()) {
        double fullHp = 0;
        for (std::size_t i = 1; i < run.track.size(); ++i) {
            const std::optional<int> level = levelOfStep(run, i);
            const double hp = valueAt(run.track[i - 1], Measure::Hp);
            const double dps = valueAt(run.track[i], Measure::Dps);
            fullHp = std::fmax(fullHp, hp);
            if (!level) {
                continue;
            }
            LevelSteps& steps = levels[*level];
            steps.dps.push_back(std::max(0.0, dps));
            if (fullHp > 0) {
                steps.fullHp.push_back(fullHp);
            }
            if (const double rise = valueAt(run.track[i], Measure::Hp) - hp; rise >= 0 && hp < fullHp * hurtBelow) {
                steps.healing.push_back(rise / trackStepSec);
            }
        }
    }
    return levels;
}

double threeDigits(double value) {
    return QString::number(value, 'g', 3).toDouble();
}

/// Neighbouring levels share a row until it rests on enough steps, so a table has about a dozen rows.
std::vector<PlayerDpsRow> rowsOf(const std::map<int, LevelSteps>& levels, double spread) {
    constexpr std::size_t fewestSteps = 10;
    constexpr std::size_t mostRows = 16;
    std::size_t all = 0;
    for (const auto& entry : levels) {
        all += entry.second.dps.size();
    }
    const auto meanOf = [](const std::vector<double>& values) {
        return values.empty() ? std::nullopt : std::optional(threeDigits(meanInterval(values).mean));
    };
    std::vector<PlayerDpsRow> rows;
    LevelSteps steps;
    double levelSum = 0;
    for (const auto& [level, own] : levels) {
        steps.add(own);
        levelSum += level * static_cast<double>(own.dps.size());
        const bool isLast = level == levels.rbegin()->first;
        if (steps.dps.size() >= std::max(fewestSteps, isLast ? 0 : all / mostRows) || (isLast && rows.empty())) {
            rows.push_back({{},
                            static_cast<int>(std::lround(levelSum / static_cast<double>(steps.dps.size()))),
                            meanOf(steps.dps).value(),
                            meanOf(steps.fullHp),
                            meanOf(steps.healing),
                            spread});
            steps = {};
            levelSum = 0;
        }
    }
    return rows;
}

std::vector<PlayerDpsRow> withDpsTimes(std::vector<PlayerDpsRow> rows, double factor) {
    for (PlayerDpsRow& row : rows) {
        row.dps = threeDigits(row.dps * factor);
    }
    return rows;
}

/// Half the width of an even spread that varies as much as the runs do: each by its DPS over half a minute, as a
/// multiple of the mean at its levels.
double spreadOf(const Batch& real, const std::map<int, LevelSteps>& levels) {
    constexpr std::size_t steps = 6;
    constexpr double widest = 0.9;
    std::map<int, double> means;
    for (const auto& [level, own] : levels) {
        means[level] = meanInterval(own.dps).mean;
    }
    std::vector<double> squares;
    for (const RunRecord& run : real.records()) {
        for (std::size_t first = 1; first + steps <= run.track.size(); first += steps) {
            double dealt = 0;
            double usual = 0;
            for (std::size_t i = first; i < first + steps; ++i) {
                if (const std::optional<int> level = levelOfStep(run, i)) {
                    dealt += valueAt(run.track[i], Measure::Dps);
                    usual += means.at(*level);
                }
            }
            if (usual > 0) {
                squares.push_back(std::pow(dealt / usual - 1, 2));
            }
        }
    }
    return std::min(widest, std::round(std::sqrt(3 * meanInterval(squares).mean) * 100) / 100);
}

/// Above 0 where the bot's runs have more enemies alive. None if the logs do not count them.
std::optional<double> crowdExcess(const Batch& real, const Batch& bot) {
    const std::vector<double> ofReal = real.band(Measure::Alive).median;
    const std::vector<double> ofBot = bot.band(Measure::Alive).median;
    std::vector<double> excesses;
    for (std::size_t i = 0; i < std::min(ofReal.size(), ofBot.size()); ++i) {
        if (const double excess = std::log((1 + ofBot[i]) / (1 + ofReal[i])); !std::isnan(excess)) {
            excesses.push_back(excess);
        }
    }
    return excesses.empty() ? std::nullopt : std::optional(meanInterval(excesses).mean);
}

double dpsFactor(Lab& lab, const RealRuns& real, const std::vector<PlayerDpsRow>& rows) {
    constexpr int halvings = 5;
    constexpr int runs = 32;
    double low = 0; // Powers of two. Weapons can deal at least what they did.
    double high = 4;
    RunSetup setup = real.trial.setup();
    setup.invulnerable = true; // So that a weak try is seen to the end too.
    setup.maxTick = std::ranges::max(real.batch.records(), {}, &RunRecord::ticks).ticks + 1;
    const db::ProjectState& state = real.trial.state();
    for (int i = 0; i < halvings; ++i) {
        const double middle = (low + high) / 2;
        const Trial trial(db::withChanges(state, app::setPlayerByLevel(state, withDpsTimes(rows, std::exp2(middle)))),
                          setup, "average");
        const std::optional<double> excess = crowdExcess(
            real.batch, lab.play(trial, {runs}, LabText::tr("Fitting the DPS, try %1 of %2").arg(i + 1, halvings)));
        if (!excess) {
            return 1;
        }
        (*excess > 0 ? low : high) = middle;
    }
    return threeDigits(std::exp2((low + high) / 2));
}

} // namespace

LoggedPlayer playerFromLogs(Lab& lab, const Trial& trial, const std::optional<std::string>& version) {
    const std::vector<VersionRuns> versions = loggedVersions(trial, version);
    const auto levels = versions.empty() ? std::map<int, LevelSteps>() : stepsByLevel(versions.front().real.batch);
    if (levels.empty()) {
        throw db::Error(trial.title(), LabText::tr("No log of this stage has the player's level and DPS. Call the "
                                                   "logger's Update and Damage, and import a log."));
    }
    const RealRuns& real = versions.front().real;
    real.requireOneVersion();
    const std::vector<PlayerDpsRow> logged = rowsOf(levels, spreadOf(real.batch, levels));
    const double factor = dpsFactor(lab, real, logged);
    const std::vector<PlayerDpsRow> rows = withDpsTimes(logged, factor);
    LoggedPlayer player{{LabText::tr("The player is now that of %1 of %2.")
                             .arg(LabText::tr("%n real run(s)", nullptr, real.batch.runs()), trial.title()),
                         real.notes},
                        {{"runs", real.batch.runs()}, {"dpsFactor", factor}},
                        [rows](const db::ProjectState& now) { return app::setPlayerByLevel(now, rows); }};
    append(player.findings.notes, real.warnings);
    player.findings.notes.push_back(LabText::tr("Its Dps is %1 times what the logs show. With that, the enemies alive "
                                                "come nearest to the logs. Calibrate next.")
                                        .arg(factor));
    return player;
}

} // namespace hs::lab
