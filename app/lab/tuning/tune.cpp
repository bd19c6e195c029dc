#include "app/lab/tuning/tune.h"

#include "app/lab/runs/run_json.h"
#include "app/lab/targets.h"
#include "app/lab/tuning/danger_search.h"
#include "app/lab/tuning/levers.h"
#include "app/lab/tuning/win_rate_search.h"
#include "app/present/figures.h"
#include "app/present/forecast_change.h"
#include "core/balance/spikes.h"
#include "db/base/files.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

namespace hs::lab {
namespace {

/// Points by which a verified win rate may miss. About 1 honest result in 50 is farther off by chance alone.
constexpr double winRateSlack = 7;
constexpr double leastDangerSlack = 0.05;
constexpr int mostDangerRuns = 36;
/// Far above the seeds of any search.
constexpr std::uint64_t freshSeeds = 1'000'000;

class Tuner {
public:
    Tuner(Lab& lab, const Trial& trial, const TuneRequest& request)
        : lab_(lab), start_(trial), request_(request), tuned_(trial),
          fresh_{std::min(request.runs, Sampling().runs), request.seed + freshSeeds} {}

    Proposal run() && {
        const std::optional<Forecast> planned = start_.forecast();
        const bool hasGoals = planned && !goalsOf(*planned, request_.forecast).empty();
        requireSense(planned);
        const std::optional<DangerAim> aim = dangerAim(!hasGoals && !request_.winRate);
        if (hasGoals) {
            tuneForecast();
        }
        // A win rate and the whole run's danger are two views of one thing, so the one is tuned and the other measured.
        if (aim && (!request_.winRate || !aim->spot.isWhole())) {
            tuneDanger(*aim, hasGoals);
        }
        if (request_.winRate) {
            tuneWinRate(hasGoals);
        }
        if (aim || !draft_.assignments().empty()) {
            showDanger(aim);
        }
        if (hasGoals) {
            judgeForecast();
        }
        return std::move(draft_).finish(start_);
    }

private:
    static db::Error refusal(const std::string& why) { return {LabText::tr("Tune"), why}; }

    void requireSense(const std::optional<Forecast>& planned) const {
        const std::optional<int> wave = request_.forecast.onlyWave;
        if (request_.removesSpike && (request_.danger || wave || !planned)) {
            throw refusal(planned ? LabText::tr("A spike has its own place and aim, so give no danger or wave with it.")
                                  : LabText::tr("Spikes are found in stages. Choose one of the campaign's stages."));
        }
        if (wave && request_.danger &&
            (!planned || start_.data()->findWave(planned->stage, *wave) == nullptr ||
             *wave < start_.setup().startWave)) {
            throw refusal(LabText::tr("No wave %1 is played here. Choose another.").arg(*wave));
        }
        if (wave && !request_.danger && (!planned || goalsOf(*planned, {.waves = true, .onlyWave = wave}).empty())) {
            throw refusal(
                LabText::tr("There is no wave %1 with a target here. Choose another, or give it a TargetCount.")
                    .arg(*wave));
        }
        if (request_.winRate && start_.isEndless()) {
            throw refusal(LabText::tr("An Endless stage is never won, so it has no win rate. "
                                      "Aim for a danger, a count or a score, or sweep a cell."));
        }
    }

    std::optional<DangerAim> dangerAim(bool hasNoOtherTarget) {
        if (request_.danger) {
            return DangerAim{{request_.forecast.onlyWave.value_or(0)},
                             *request_.danger,
                             std::max(leastDangerSlack, *request_.danger * request_.tolerance)};
        }
        std::optional<Spike> spike;
        if ((request_.removesSpike || hasNoOtherTarget) && start_.setup().stage() != nullptr) {
            const std::shared_ptr<const Played> played = playedOf(start_);
            spike = worstSpike(start_.forecast(played).value(), *played);
        }
        if (!spike && hasNoOtherTarget && !request_.removesSpike) {
            throw refusal(LabText::tr("There is no target, and no spike. Give a danger or a win rate, or for a stage a "
                                      "count or a score; or add Target rows, or a TargetCount to its waves."));
        }
        if (!spike) {
            return std::nullopt;
        }
        draft_.note(spike->text());
        draft_.json()["spike"] = {{"wave", spike->spot.wave > 0 ? Json(spike->spot.wave) : Json()},
                                  {"fromSec", spike->spot.isStretch() ? Json(spike->spot.fromSec) : Json()},
                                  {"toSec", spike->spot.isStretch() ? Json(spike->spot.toSec) : Json()},
                                  {"danger", spike->danger},
                                  {"around", spike->around}};
        // It stays a little above its neighbours, and well below what would stand out.
        const double room = spikeBound(spike->around) - spike->around;
        return DangerAim{spike->spot, spike->around + 0.2 * room, 0.25 * room, spikeBound(spike->around)};
    }

    std::shared_ptr<const Played> playedOf(const Trial& trial) const {
        return measureFor(lab_, trial, {.seed = request_.seed}, LabText::tr("Playing it as it is"));
    }

    /// `ownChoice` serves unless the request names cells. Throws if none may move.
    std::vector<Knob> knobsFor(const std::vector<std::string>& ownChoice) {
        std::vector<std::string> notes;
        std::vector<Knob> knobs = knobsOf(tuned_.state(), request_.cells.empty() ? ownChoice : request_.cells,
                                          request_.movesPreviewOnly, notes);
        if (knobs.empty()) {
            throw refusal(LabText::tr("No cell may move.") + " " +
                          (notes.empty()
                               ? LabText::tr("Name cells that hold a number above 0, with bounds that leave room.")
                               : joined(notes, " ")));
        }
        std::ranges::for_each(notes, [this](const std::string& note) { draft_.note(note); });
        return knobs;
    }

    void adopt(const std::vector<Knob>& knobs, const std::vector<double>& numbers) {
        draft_.move(knobs, numbers);
        tuned_ = start_.with(draft_.assignments());
    }

    std::vector<Goal> missedBy(const Trial& trial, const ForecastTargets& targets) const {
        std::vector<Goal> goals = goalsOf(forecastToTune(lab_, trial, {.seed = request_.seed}), targets);
        std::erase_if(goals, [&](const Goal& goal) { return goal.isMet(request_.tolerance); });
        return goals;
    }

    void tuneForecast() {
        const ForecastTargets& all = request_.forecast;
        const Forecast planned = start_.forecast().value();
        // Every index is measured against the first wave, so that is settled before the rest.
        if (all.waves && !all.onlyWave && planned.waves.size() > 1) {
            fit({.waves = true, .onlyWave = planned.waves.front().row.number});
        }
        fit(all);
    }

    /// By how many come. A score that this cannot meet gets the HP of its heaviest monster too.
    void fit(const ForecastTargets& targets) {
        if (missedBy(tuned_, targets).empty()) {
            return;
        }
        const auto numbersFor = [&](const std::vector<Knob>& knobs) {
            return fitForecast(lab_, tuned_, knobs, targets, request_.tolerance, request_.seed);
        };
        std::vector<std::string> cells = countCells(tuned_, targets.onlyWave);
        std::vector<std::string> notes;
        std::vector<Knob> knobs =
            request_.cells.empty() ? knobsOf(tuned_.state(), cells, request_.movesPreviewOnly, notes) : knobsFor({});
        std::vector<double> numbers = knobs.empty() ? std::vector<double>() : numbersFor(knobs);
        const std::size_t counting = cells.size();
        for (const Goal& goal : missedBy(tuned_.with(assignmentsOf(knobs, numbers)), targets)) {
            if (goal.isScore && request_.cells.empty()) {
                const auto heaviest =
                    heaviestAt(tuned_, tuned_.forecast().value(), {goal.wave}, request_.movesPreviewOnly);
                append(cells, heaviest ? heaviest->cells : std::vector<std::string>());
            }
        }
        if (knobs.empty() && cells.size() == counting && targets.onlyWave != request_.forecast.onlyWave) {
            return; // The other waves may have cells.
        }
        knobs = knobsFor(cells);
        adopt(knobs, cells.size() > counting ? numbersFor(knobs) : numbers);
    }

    /// Without those that would undo the forecast's fit.
    std::vector<Knob> sparingForecast(std::vector<Knob> knobs) {
        const auto figuresAt = [&](const Knob& knob, double number) {
            lab_.report(LabText::tr("Finding cells that leave the forecast alone"));
            return transformed(
                goalsOf(tuned_.with(assignmentsOf({knob}, {number})).forecast().value(), request_.forecast),
                &Goal::value);
        };
        std::erase_if(knobs, [&](const Knob& knob) {
            try {
                return figuresAt(knob, knob.low) != figuresAt(knob, knob.high);
            } catch (const db::Error&) {
                return true;
            }
        });
        return knobs;
    }

    void noteNoCellLeft() {
        draft_.note(LabText::tr("Every cell that may move also moves the forecast, so none was left for the danger or "
                                "the win rate. Allow one that does not, such as a MoveSpeed or a doll's Hp."));
    }

    void tuneDanger(const DangerAim& aim, bool keepsForecast) {
        const std::shared_ptr<const Played> played = playedOf(tuned_);
        const std::optional<Forecast> forecast = request_.cells.empty() ? tuned_.forecast(played) : std::nullopt;
        std::vector<std::vector<Lever>> choices;
        if (forecast) {
            choices = leversFor(tuned_, *forecast, aim.spot, causeAt(*forecast, *played, aim.spot),
                                request_.movesPreviewOnly);
        }
        choices.resize(std::max<std::size_t>(1, choices.size())); // With no levers, the cells are tried out.
        fresh_.runs = std::min(request_.runs, mostDangerRuns);
        std::optional<std::pair<KnobPath, DangerFit>> found;
        for (const std::vector<Lever>& levers : choices) {
            std::vector<Knob> knobs =
                knobsFor(levers.empty() ? strengthCells(tuned_, request_.movesPreviewOnly, request_.forecast.onlyWave)
                                        : transformed(levers, &Lever::cell));
            knobs = keepsForecast ? sparingForecast(std::move(knobs)) : knobs;
            if (knobs.empty() || (found && !found->second.isOutOfReach)) {
                continue;
            }
            const KnobPath path =
                levers.empty()
                    ? probePath(lab_, tuned_, knobs, aim.spot, request_.seed, !request_.cells.empty())
                    : KnobPath{knobs, transformed(knobs, [&](const Knob& knob) { return levers[knob.group].way; })};
            found.emplace(path, searchDanger(lab_, tuned_, path, aim, request_.seed, fresh_));
        }
        if (!found) {
            noteNoCellLeft();
            return;
        }
        const auto& [path, result] = *found;
        std::vector<std::string> shared;
        for (std::size_t i = 0; i < path.knobs.size(); ++i) {
            const Knob& knob = path.knobs[i];
            if (knob.group < choices.back().size() && choices.back()[knob.group].isShared &&
                result.numbers[i] != knob.value) {
                shared.push_back(knob.address);
            }
        }
        if (!shared.empty()) {
            draft_.note(LabText::tr("Its own cells were not enough. These hold elsewhere in the game too: %1.")
                            .arg(joined(shared)));
        }
        fresh_ = result.fresh;
        isDangerInReach_ = !result.isOutOfReach;
        adopt(path.knobs, result.numbers);
    }

    void tuneWinRate(bool keepsForecast) {
        std::vector<Knob> knobs = knobsFor(strengthCells(tuned_, request_.movesPreviewOnly,
                                                         request_.danger ? std::nullopt : request_.forecast.onlyWave));
        knobs = keepsForecast ? sparingForecast(std::move(knobs)) : knobs;
        if (knobs.empty()) {
            noteNoCellLeft();
        } else {
            adopt(knobs,
                  searchWinRate(lab_, tuned_, knobs, *request_.winRate / 100, request_.seed, !request_.cells.empty()));
        }
        const Plan fresh{request_.runs, request_.seed + freshSeeds};
        const Interval after = lab_.play(tuned_, fresh, LabText::tr("Verifying on fresh seeds")).winRate();
        const Interval before =
            draft_.assignments().empty()
                ? after
                : lab_.play(start_, {std::min(request_.runs, 100), fresh.seed}, LabText::tr("Playing it as it is"))
                      .winRate();
        const double target = *request_.winRate;
        const bool isMet = std::abs(after.mean * 100 - target) <= winRateSlack;
        draft_.add({LabText::tr("Win rate, %"),
                    target,
                    before.mean * 100,
                    after.mean * 100,
                    {rounded(target, 1), rounded(before.mean * 100, 1), rateText(after)},
                    isMet});
        if (!isMet && after.holds(target / 100)) {
            draft_.excuse(LabText::tr("so few runs cannot verify the win rate. Use more."));
        }
        draft_.json()["verified"] = {{"runs", fresh.runs}, {"seed", fresh.seed}, {"winRate", intervalJson(after)}};
        draft_.note(LabText::tr("The %1 bot verified the win rate on %n fresh seed(s), from %2.", nullptr, fresh.runs)
                        .arg(start_.bot().id, fresh.seed));
    }

    /// What the proposal does in play, whatever it aimed at.
    void showDanger(const std::optional<DangerAim>& aim) {
        const auto after = measureFor(lab_, tuned_, fresh_, LabText::tr("Verifying on fresh seeds"));
        const auto before = measureFor(lab_, start_, fresh_, LabText::tr("Playing it as it is"));
        const Spot spot = aim ? aim->spot : Spot{request_.forecast.onlyWave.value_or(0)};
        const Interval was = meanDanger(dangersAt(*before, spot));
        const Interval is = meanDanger(dangersAt(*after, spot));
        const app::StageChange change(start_.forecast(before), before, tuned_.forecast(after), after);
        draft_.show(change.findings());
        draft_.json()["danger"] = {{"runs", fresh_.runs},
                                   {"seed", fresh_.seed},
                                   {"before", intervalJson(was)},
                                   {"after", intervalJson(is)},
                                   {"waves", change.dangerJson()}};
        draft_.note(LabText::tr("Danger in %1: %2 now and %3 after, as the %4 bot played %n fresh seed(s).", nullptr,
                                fresh_.runs)
                        .arg(spot.text(), formatDanger(was.mean), formatDanger(is.mean), start_.bot().id));
        if (!aim) {
            return;
        }
        const double target = aim->ceiling.value_or(aim->value);
        const auto next = aim->ceiling ? worstSpike(tuned_.forecast(after).value(), *after) : std::nullopt;
        const bool stillStandsOut = next && spot.wave > 0 && next->spot.wave == spot.wave;
        const bool isMet = aim->isMetBy(is) && !stillStandsOut;
        draft_.add({spot.isWhole() ? LabText::tr("Danger").arg() : LabText::tr("Danger, %1").arg(spot.text()),
                    target,
                    was.mean,
                    is.mean,
                    {aim->ceiling ? LabText::tr("at most %1").arg(formatDanger(target)) : formatDanger(target),
                     formatDanger(was.mean), app::dangerWithInterval(is)},
                    isMet});
        if (!isMet && request_.winRate) {
            draft_.excuse(LabText::tr("the danger does not go with that win rate. Aim for one of them."));
        } else if (!isMet && isDangerInReach_) {
            draft_.excuse(LabText::tr("the danger came near, but fresh runs do not confirm it. Use more runs, or allow "
                                      "cells that move in finer steps."));
        }
        if (next && !stillStandsOut) {
            draft_.note(LabText::tr("After that, the worst spike is %1, with danger %2.")
                            .arg(next->spot.text(), formatDanger(next->danger)));
        }
    }

    void judgeForecast() {
        const Sampling sampling = draft_.assignments().empty() ? Sampling{.seed = request_.seed} : fresh_;
        const Forecast forecast = forecastToTune(lab_, tuned_, sampling);
        const std::vector<Goal> before = goalsOf(forecastToTune(lab_, start_, sampling), request_.forecast);
        const std::vector<Goal> after = goalsOf(forecast, request_.forecast);
        std::vector<std::string> heavy;
        std::vector<std::string> atOdds;
        for (std::size_t i = 0; i < std::min(before.size(), after.size()); ++i) {
            const Goal& goal = after[i];
            const bool isMet = goal.isMet(request_.tolerance);
            draft_.add(
                {goal.name,
                 goal.target,
                 before[i].value,
                 goal.value,
                 {app::exactFigure(goal.target), app::exactFigure(before[i].value), app::exactFigure(goal.value)},
                 isMet,
                 goal.isScore && goal.wave == 0 ? nameOf(Metric::Difficulty) : ""});
            const auto pullsAgainst = [&](const Goal& score) {
                return score.isScore && score.wave == goal.wave && !score.isMet(request_.tolerance) &&
                       (score.value > score.target) != (goal.value > goal.target);
            };
            if (!isMet && !goal.isScore && std::ranges::any_of(before, pullsAgainst)) {
                atOdds.push_back(goal.name);
            }
            if (const auto heaviest = !isMet && goal.isScore
                                          ? heaviestAt(tuned_, forecast, {goal.wave}, request_.movesPreviewOnly)
                                          : std::nullopt;
                heaviest && heaviest->cells.empty() && !start_.data()->standInMonsters.contains(heaviest->monster)) {
                heavy.push_back("Monster[" + heaviest->monster + "].Hp");
            }
        }
        if (!atOdds.empty()) {
            draft_.note(
                LabText::tr("%1: the count and the score pull opposite ways. Tune never adds monsters to lower a "
                            "score, or takes any out to raise one. Settle the score first, then tune again.")
                    .arg(joined(atOdds)));
        }
        if (!heavy.empty() && request_.cells.empty()) {
            draft_.note(
                LabText::tr("For the score, allow the HP of the heaviest monster, which holds wherever it comes: %1.")
                    .arg(joined(distinct(heavy))));
        }
        if (forecast.hasRefills) {
            draft_.note(
                LabText::tr("It has refills, so its counts are those that the %1 bot played.").arg(start_.bot().id));
        }
    }

    Lab& lab_;
    const Trial& start_;
    const TuneRequest& request_;
    Trial tuned_;
    /// The runs that show what the proposal does.
    Sampling fresh_;
    bool isDangerInReach_ = false;
    ProposalDraft draft_;
};

} // namespace

TuneRequest withOwnTargets(TuneRequest request, const Trial& trial) {
    if (request.hasTargets()) {
        return request;
    }
    const RunSetup& setup = trial.setup();
    request.forecast.waves = true;
    for (const TargetRow& row : trial.data()->targets) {
        if (!isAbout(row, setup)) {
            continue;
        }
        const bool isPlayedAlike = (row.bot.empty() ? trial.data()->defaultBot() : row.bot) == trial.bot().id &&
                                   (row.decks.empty() || std::ranges::is_permutation(row.decks, setup.loadout.decks));
        request.winRate = row.metric == Metric::WinRate && isPlayedAlike ? row.value : request.winRate;
        request.danger = row.metric == Metric::Danger && isPlayedAlike ? row.value : request.danger;
        request.forecast.count = row.metric == Metric::TotalCount ? row.value : request.forecast.count;
        request.forecast.difficulty = row.metric == Metric::Difficulty ? row.value : request.forecast.difficulty;
    }
    return request;
}

Proposal tune(Lab& lab, const Trial& trial, const TuneRequest& request) {
    return Tuner(lab, trial, request).run();
}

} // namespace hs::lab
