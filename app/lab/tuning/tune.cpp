#include "app/lab/tuning/tune.h"

#include "app/lab/runs/run_json.h"
#include "app/lab/targets.h"
#include "app/lab/tuning/win_rate_search.h"
#include "db/base/files.h"

#include <cmath>

namespace hs::lab {
namespace {

/// Points by which a verified win rate may miss. About 1 honest result in 50 is farther off by chance alone.
constexpr double winRateSlack = 7;
/// Far above the seeds of any search.
constexpr std::uint64_t freshSeeds = 1'000'000;

class Tuner {
public:
    Tuner(Lab& lab, const Trial& trial, const TuneRequest& request)
        : lab_(lab), start_(trial), request_(request), tuned_(trial) {}

    Proposal run() {
        const std::optional<Forecast> forecast = start_.forecast();
        const std::vector<Goal> goals = forecast ? goalsOf(*forecast, request_.forecast) : std::vector<Goal>();
        if (const std::optional<int> wave = request_.forecast.onlyWave;
            wave && (!forecast || goalsOf(*forecast, {.waves = true, .onlyWave = wave}).empty())) {
            throw refusal(
                LabText::tr("There is no wave %1 with a target here. Choose another, or give it a TargetCount.")
                    .arg(*wave));
        }
        if (goals.empty() && !request_.winRate) {
            throw refusal(LabText::tr("There is no target. Give a win rate, or for a stage a count or a difficulty; "
                                      "or add Target rows, or a TargetCount to its waves."));
        }
        if (request_.winRate && start_.isEndless()) {
            throw refusal(LabText::tr("An Endless stage is never won, so it has no win rate. "
                                      "Aim for a count or a difficulty, or sweep a cell."));
        }
        proposal_.isReached = true;
        if (std::ranges::any_of(
                goals, [&](const Goal& goal) { return std::abs(goal.value / goal.target - 1) > request_.tolerance; })) {
            const std::vector<Knob> knobs = knobsFor(countCells(start_, request_.forecast.onlyWave));
            adopt(knobs, fitForecast(lab_, start_, knobs, request_.forecast, request_.tolerance));
        }
        if (request_.winRate) {
            tuneWinRate(!goals.empty());
        }
        const std::vector<Goal> after = goals.empty() ? goals : goalsOf(*tuned_.forecast(), request_.forecast);
        for (std::size_t i = 0; i < std::min(goals.size(), after.size()); ++i) {
            judge(goals[i].name, goals[i].target, goals[i].value, after[i].value, rounded(after[i].value, 1),
                  std::abs(after[i].value / after[i].target - 1) <= request_.tolerance);
        }
        if (forecast) {
            noteDilution(*forecast, *tuned_.forecast());
        }
        return finish();
    }

private:
    static db::Error refusal(const std::string& why) { return {LabText::tr("Tune"), why}; }

    std::vector<Knob> knobsFor(const std::vector<std::string>& ownChoice) {
        std::vector<std::string> notes;
        std::vector<Knob> knobs = knobsOf(start_.state(), request_.cells.empty() ? ownChoice : request_.cells,
                                          request_.movesPreviewOnly, notes);
        if (knobs.empty()) {
            throw refusal(LabText::tr("No cell may move.") + " " +
                          (notes.empty()
                               ? LabText::tr("Name cells that hold a number above 0, with bounds that leave room.")
                               : joined(notes, " ")));
        }
        proposal_.findings.notes = notes;
        return knobs;
    }

    void adopt(const std::vector<Knob>& knobs, const std::vector<double>& numbers) {
        for (std::size_t i = 0; i < knobs.size(); ++i) {
            if (numbers[i] != knobs[i].value) {
                changes_.rows.push_back({knobs[i].address, formatNumber(knobs[i].value), formatNumber(numbers[i])});
                proposal_.json["changes"].push_back(
                    {{"cell", knobs[i].address}, {"from", knobs[i].value}, {"to", numbers[i]}});
                proposal_.assignments.push_back(knobs[i].address + "=" + formatNumber(numbers[i]));
            }
        }
        tuned_ = start_.with(proposal_.assignments);
    }

    /// Whether moving the knob would undo the forecast's fit.
    bool swaysForecast(const Knob& knob) const {
        lab_.report(LabText::tr("Finding cells that leave the forecast alone"));
        const auto figuresOf = [&](const Trial& trial) {
            return transformed(goalsOf(*trial.forecast(), request_.forecast), &Goal::value);
        };
        try {
            return figuresOf(start_.with(assignmentsOf({knob}, {knob.low}))) !=
                   figuresOf(start_.with(assignmentsOf({knob}, {knob.high})));
        } catch (const db::Error&) {
            return true;
        }
    }

    void tuneWinRate(bool keepsForecast) {
        std::vector<Knob> knobs =
            knobsFor(strengthCells(start_, request_.movesPreviewOnly, request_.forecast.onlyWave));
        std::erase_if(knobs, [&](const Knob& knob) { return keepsForecast && swaysForecast(knob); });
        if (knobs.empty()) {
            proposal_.findings.notes.emplace_back(
                LabText::tr("Every cell that may move also moves the forecast, so none was left for the win rate. "
                            "Allow one that does not, such as a MoveSpeed or a doll's Hp."));
        } else {
            adopt(knobs,
                  searchWinRate(lab_, tuned_, knobs, *request_.winRate / 100, request_.seed, !request_.cells.empty()));
        }
        const Plan fresh{request_.runs, request_.seed + freshSeeds};
        const Interval after = lab_.play(tuned_, fresh, LabText::tr("Verifying on fresh seeds")).winRate();
        const Interval before =
            proposal_.assignments.empty()
                ? after
                : lab_.play(start_, {std::min(request_.runs, 100), fresh.seed}, LabText::tr("Playing it as it is"))
                      .winRate();
        judge(LabText::tr("Win rate, %"), *request_.winRate, before.mean * 100, after.mean * 100, rateText(after),
              std::abs(after.mean * 100 - *request_.winRate) <= winRateSlack);
        isUnsure_ = !proposal_.isReached && after.holds(*request_.winRate / 100);
        proposal_.json["verified"] = {{"runs", fresh.runs}, {"seed", fresh.seed}, {"winRate", intervalJson(after)}};
        proposal_.findings.notes.push_back(
            LabText::tr("The %1 bot verified the win rate on %n fresh seed(s), from %2.", nullptr, fresh.runs)
                .arg(start_.bot().id, fresh.seed));
    }

    /// Difficulty is total HP times the mean attack, so adding weak monsters can lower it.
    void noteDilution(const Forecast& before, const Forecast& after) {
        std::vector<std::string> waves;
        std::vector<std::string> cells;
        for (std::size_t i = 0; i < std::min(before.waves.size(), after.waves.size()); ++i) {
            const Forecast& was = before.waves[i].forecast;
            const Forecast& is = after.waves[i].forecast;
            if (is.totalHp > was.totalHp && is.difficulty < was.difficulty) {
                waves.push_back(std::to_string(after.waves[i].row.number));
                const auto hpOf = [](const ForecastMonster& monster) { return monster.count * monster.mean.hp; };
                const auto strongest = std::ranges::max_element(was.monsters, {}, hpOf);
                cells.push_back("Monster[" + strongest->id + "].Hp");
            }
        }
        if (!waves.empty()) {
            proposal_.findings.notes.push_back(
                LabText::tr(
                    "Wave %1: the index falls only because more weak monsters lower the mean attack. To make it easier "
                    "to play, lower its strongest monster's HP, which holds for every wave that has it: %2")
                    .arg(joined(waves), joined(distinct(cells))));
        }
    }

    void judge(const std::string& name, double target, double before, double after, const std::string& afterText,
               bool isMet) {
        proposal_.isReached = proposal_.isReached && isMet;
        results_.addVerdict({name, rounded(target, 1), rounded(before, 1), afterText}, isMet);
        proposal_.json["targets"].push_back(
            {{"name", name}, {"target", target}, {"before", before}, {"after", after}, {"met", isMet}});
    }

    Proposal finish() {
        Findings& findings = proposal_.findings;
        const std::size_t changed = proposal_.assignments.size();
        findings.headline =
            start_.title() + ": " +
            (isUnsure_              ? LabText::tr("so few runs cannot verify the win rate. Use more.")
             : !proposal_.isReached ? LabText::tr("the target is out of reach of these cells within their bounds. "
                                                  "Allow more cells, or wider bounds.")
             : changed == 0
                 ? LabText::tr("it meets its targets as it is.")
                 : LabText::tr("changing %1 meets the targets.").arg(LabText::tr("%n cell(s)", nullptr, changed)));
        if (!start_.standIns().empty()) {
            findings.notes.push_back(LabText::tr("Warning: this rests on stand-ins (%1), so it may not hold in your "
                                                 "game. Replace them under My game first.")
                                         .arg(joined(start_.standIns())));
        }
        changes_.title = proposal_.isReached ? LabText::tr("Proposed") : LabText::tr("The nearest that was found");
        findings.add(std::move(results_));
        findings.add(std::move(changes_));
        proposal_.json.update(
            {{"reached", proposal_.isReached}, {"notes", findings.notes}, {"standIns", start_.standIns()}});
        return std::move(proposal_);
    }

    Lab& lab_;
    const Trial& start_;
    const TuneRequest& request_;
    Trial tuned_;
    /// The win rate is off by more than its slack, and may be so by chance.
    bool isUnsure_ = false;
    Proposal proposal_{{}, false, {{"changes", Json::array()}, {"targets", Json::array()}, {"verified", nullptr}}, {}};
    Sheet changes_{"", {{LabText::tr("Cell"), LabText::tr("Now"), LabText::tr("Proposed")}}};
    Sheet results_{LabText::tr("Targets"),
                   {{LabText::tr("Figure"), LabText::tr("Target"), LabText::tr("Now"), LabText::tr("After"),
                     LabText::tr("Verdict")}}};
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
        const bool isPlayedAlike = row.bot == trial.bot().id &&
                                   (row.decks.empty() || std::ranges::is_permutation(row.decks, setup.loadout.decks));
        request.winRate = row.metric == Metric::WinRate && isPlayedAlike ? row.value : request.winRate;
        request.forecast.count = row.metric == Metric::TotalCount ? row.value : request.forecast.count;
        request.forecast.difficulty = row.metric == Metric::Difficulty ? row.value : request.forecast.difficulty;
    }
    return request;
}

Proposal tune(Lab& lab, const Trial& trial, const TuneRequest& request) {
    return Tuner(lab, trial, request).run();
}

} // namespace hs::lab
