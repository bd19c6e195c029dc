#include "app/lab/calibration/calibrate.h"

#include "app/lab/calibration/bot_fit.h"
#include "app/lab/calibration/skill_fit.h"
#include "app/lab/runs/run_json.h"
#include "db/base/files.h"
#include "db/derived/derived.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hs::lab {
namespace {

constexpr int fewestRealRuns = 5;
constexpr int fewestToHoldOut = 20;
/// The runs are shared out equally: each round has one part, the built-in bots a half, and the check one and a half.
constexpr int parts = searchRounds + settlingRounds + 2;
/// Far from the seeds that anyone types, so that later results rest on fresh ones.
constexpr std::uint64_t firstSeed = 7'000'000'000;

/// To fit on, and to check on: every fourth.
std::pair<Batch, Batch> splitRuns(const Batch& real) {
    std::pair<Batch, Batch> split;
    for (std::size_t i = 0; i < real.records().size(); ++i) {
        (i % 4 == 3 && real.runs() >= fewestToHoldOut ? split.second : split.first).add(real.records()[i]);
    }
    return split;
}

/// It goes by the real runs' length and crowds, so that the machine has no say in the result.
int affordableRuns(const Batch& real) {
    constexpr double budget = 1.15e6; // Seconds of play on an empty field.
    constexpr double crowdThatDoubles = 40;
    double cost = 0;
    for (const RunRecord& run : real.records()) {
        cost += run.sec();
        for (const TrackPoint& point : run.track) {
            cost += std::fmax(0, point[static_cast<std::size_t>(Measure::Alive)]) / crowdThatDoubles * trackStepSec;
        }
    }
    return static_cast<int>(std::clamp(budget / std::max(1.0, cost / real.runs()), 1000.0, 4400.0));
}

/// In an Endless stage, what a bot does long after the last real run has ended says nothing more.
Trial searchedTrial(const RealRuns& real) {
    RunSetup setup = real.trial.setup();
    if (real.trial.isEndless()) {
        setup.maxTick = std::ranges::max(real.batch.records(), {}, &RunRecord::ticks).ticks + ticksPerSec;
    }
    return real.trial.narrowed().setUpAs(setup);
}

/// Wins, or the median time in an Endless stage.
double mainFigureOf(const Batch& batch, bool isEndless) {
    const std::vector<double> secs = batch.sortedSecs();
    return isEndless && !secs.empty() ? quantile(secs, 0.5) : batch.winRate().mean;
}

Sheet fitsSheet(const std::vector<BotRow>& fits, const Batch& batch, bool isEndless) {
    Sheet sheet{LabText::tr("The fits, which take the runs of calibrated in turn"),
                {{LabText::tr("Bot"), isEndless ? LabText::tr("Time survived") : LabText::tr("Its win rate")}}};
    for (std::size_t i = 0; i < fits.size(); ++i) {
        Batch own;
        for (const RunRecord& run : batch.records()) {
            if (std::cmp_equal(run.turn, i)) {
                own.add(run);
            }
        }
        const double figure = mainFigureOf(own, isEndless);
        sheet.rows.push_back(
            {app::fitId(i + 1), isEndless ? formatClock(static_cast<int>(figure)) : percentText(figure)});
        for (const db::NamedCell& cell : cellsOf(fits[i])) {
            if (cell.column != nameOf(&BotRow::moves) && cell.column != nameOf(&BotRow::attacks)) {
                sheet.rows.back().push_back(cell.text);
                if (i == 0) {
                    sheet.rows.front().push_back(cell.column);
                }
            }
        }
    }
    return sheet;
}

class Calibration {
public:
    Calibration(Lab& lab, const RealRuns& real, int runs, std::uint64_t seed)
        : lab_(lab), real_(real), runsPerFit_(std::max(6, runs / parts / static_cast<int>(fitCount))), seed_(seed),
          nextSeed_(firstSeed + seed * 1'000'000) {}

    BotMatch run() {
        const auto [fitted, heldOut] = splitRuns(real_.batch);
        // An earlier calibration has seen the runs that are now held out.
        const RealRuns afresh{
            real_.name, real_.batch, {withCalibrationOf(real_.trial.state(), {}), real_.trial.setup(), "average"}};
        std::vector<Contender> contenders = playContenders(lab_, afresh, takePlan(std::max(4, runsPerFit_ * 3 / 4)));
        const std::vector<BotRow> fits = fitTo(fitted, contenders);
        const bool isEndless = real_.trial.isEndless();
        CalibrationRecord record{real_.trial.setup().played(), real_.batch.runs(), mainFigureOf(real_.batch, isEndless),
                                 0, isEndless};
        const db::ProjectState& state = real_.trial.state();
        const Trial trial(db::withChanges(state, storeCalibration(state, fits, record)), real_.trial.setup(),
                          calibratedBot);
        const Batch batch = lab_.play(trial, takePlan(runsPerFit_ * static_cast<int>(fitCount) * 3 / 2),
                                      LabText::tr("Checking the fits on fresh seeds"));
        const Gaps gaps = gapsBetween(real_.batch, batch, *trial.data(), isEndless);
        // The fits share the chance of the runs that they were fitted to, which adds to that of the others.
        constexpr double heldOutDoubt = 1.5;
        const std::optional<Gaps> check =
            heldOut.runs() > 0 ? std::optional(gapsBetween(heldOut, batch, *trial.data(), isEndless, heldOutDoubt))
                               : std::nullopt;
        const Match match = check && check->match() == Match::No ? Match::No : gaps.match();
        record.fitted = mainFigureOf(batch, isEndless);
        record.match = match;
        record.version = fingerprintOf(state);
        record.differs = gaps.differs();

        contenders.insert(contenders.begin(), {trial, batch, gaps});
        BotMatch result = verdictOn(real_, std::move(contenders), match, true);
        result.findings.notes.insert(result.findings.notes.begin(), heldOutText(heldOut, check));
        result.findings.sheets.insert(result.findings.sheets.begin() + 1, fitsSheet(fits, batch, isEndless));
        result.json["calibration"] = {
            {"fits", fits.size()},
            {"winRate", intervalJson(batch.winRate())},
            {"heldOut",
             check ? Json{{"runs", heldOut.runs()}, {"wins", heldOut.wins()}, {"gaps", gapsJson(*check)}} : Json()}};
        result.keep = [fits, record](const db::ProjectState& now) { return storeCalibration(now, fits, record); };
        return result;
    }

private:
    Plan takePlan(int runs) { return {runs, std::exchange(nextSeed_, nextSeed_ + static_cast<std::uint64_t>(runs))}; }

    std::vector<BotRow> fitTo(const Batch& runs, const std::vector<Contender>& contenders) {
        // No trait makes a bot stand still.
        if (const BotRow& nearest = contenders.front().trial.bot();
            !nearest.moves && nearest.mix.empty() && contenders.front().gaps.match() != Match::No) {
            return {nearest};
        }
        constexpr std::size_t mostStarts = 4;
        std::vector<Traits> starts;
        for (const Contender& each : contenders) {
            if (const BotRow& bot = each.trial.bot(); bot.moves && bot.mix.empty() && starts.size() < mostStarts) {
                starts.push_back(traitsOf(bot));
            }
        }
        const Trial trial = searchedTrial(real_);
        const auto play = [&](int round, const std::vector<Traits>& bots) {
            Plan plan = takePlan(static_cast<int>(bots.size()));
            plan.traits = bots;
            return lab_.play(trial, plan,
                             LabText::tr("Fitting bots, round %1 of %2").arg(round + 1, searchRounds + settlingRounds));
        };
        const std::vector<FitFigure> figures = fitFiguresOf(runs, *trial.data(), trial.isEndless());
        const int perRound = runsPerFit_ * static_cast<int>(fitCount);
        return transformed(
            settleSkill(figures, searchBots(figures, starts, perRound, Seed{seed_}, play), perRound, play), botWith);
    }

    static std::string heldOutText(const Batch& heldOut, const std::optional<Gaps>& gaps) {
        if (!gaps) {
            return LabText::tr("With fewer than %1 real runs, none was held out to check the fit on.")
                .arg(fewestToHoldOut);
        }
        std::vector<std::string> sentences{LabText::tr("The fit never saw %1 of the real runs.").arg(heldOut.runs())};
        if (gaps->winRate) {
            sentences.push_back(LabText::tr("Those are won %1 of the time.").arg(rateText(heldOut.winRate())));
        }
        const std::string apart = rounded(gaps->survival ? gaps->survival->size * 100 : 0, 1);
        sentences.push_back(
            gaps->match() == Match::No
                ? ruledOutText(*gaps)
                : LabText::tr(
                      "The bot's survival is up to %1 points off theirs. For so many runs, that does not rule it out.")
                      .arg(apart));
        return joined(sentences, " ");
    }

    Lab& lab_;
    const RealRuns& real_;
    int runsPerFit_;
    std::uint64_t seed_;
    std::uint64_t nextSeed_;
};

} // namespace

BotMatch calibrate(Lab& lab, const RealRuns& real, std::optional<int> runs, std::uint64_t seed) {
    if (const int ended = real.batch.runs() - real.batch.count(RunResult::Running); ended < fewestRealRuns) {
        throw db::Error(real.trial.title(), LabText::tr("Only %1 of its real runs have ended, and a fit needs %2. "
                                                        "Import more: 100 give a win rate to within 10 points.")
                                                .arg(ended, fewestRealRuns));
    }
    real.requireOneVersion();
    storeCalibration(real.trial.state(), {}, {}); // What would keep it from being stored is better known now.
    return Calibration(lab, real, runs.value_or(affordableRuns(real.batch)), seed).run();
}

} // namespace hs::lab
