#include "app/lab/targets.h"

#include "app/analysis/analyzer.h"
#include "app/lab/target_meter.h"
#include "app/lab/target_verdict.h"
#include "app/present/describe.h"
#include "core/balance/median_interval.h"
#include "core/checks/problem_place.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <utility>

namespace hs::lab {
namespace {

bool isInPoints(Metric metric) {
    return metric == Metric::WinRate || metric == Metric::CardWorth || metric == Metric::PickWorth;
}

std::string figureOf(const TargetRow& row) {
    switch (row.metric) {
    case Metric::WinRate: return LabText::tr("%1 bot's win rate").arg(row.bot);
    case Metric::SurvivedSec: return LabText::tr("%1 bot's median time").arg(row.bot);
    case Metric::Danger: return LabText::tr("%1 bot's danger").arg(row.bot);
    case Metric::TotalCount: return LabText::tr("count");
    case Metric::Difficulty: return LabText::tr("score");
    case Metric::CardWorth: return LabText::tr("worth of %1").arg(row.card);
    case Metric::PickWorth: break;
    }
    return row.card.empty() ? LabText::tr("worth of each pick") : LabText::tr("worth of picking %1").arg(row.card);
}

std::string wantedOf(const TargetRow& row) {
    const std::string value = formatNumber(row.value.value());
    return isInPoints(row.metric)
               ? LabText::tr("%1 ± %2 points").arg(value + (row.metric == Metric::WinRate ? "%" : ""), row.tolerance)
               : value + " ± " + formatNumber(row.tolerance) + "%";
}

/// The runs in all that would settle an inconclusive target, if its Runs can give them, and the advice.
std::pair<std::optional<int>, std::string> settling(const TargetRow& row, const TargetRange& range,
                                                    const TargetReading& reading) {
    if (!isBotMetric(row.metric)) {
        return {std::nullopt, LabText::tr("The refills vary that much from run to run. Widen its Tolerance.")};
    }
    if (!std::isfinite(reading.found.front().high)) {
        return {std::nullopt,
                LabText::tr("So few runs give no interval. Give it at least %1 Runs.").arg(fewestForMedianInterval)};
    }
    const std::optional<int> runs = range.runsToSettle(reading.runs, [&](int more) { return reading.foundWith(more); });
    if (!runs) {
        return {runs, LabText::tr("It lies on the bound, where more runs may not settle it. Change its Value or its "
                                  "Tolerance.")};
    }
    return {runs,
            LabText::tr("About %n more run(s) would settle it: set its Runs to %1.", nullptr, *runs - reading.runs)
                .arg(*runs)};
}

class TargetChecker {
public:
    TargetChecker(Lab& lab, const db::ProjectState& state, const TargetScope& scope)
        : lab_(lab), state_(state), playsBots_(scope.playsBots), shelf_(scope.played) {}

    void check(TargetRow row, const GameData& data) {
        row.bot = row.bot.empty() ? data.defaultBot() : row.bot;
        if (!playsBots_ && isBotMetric(row.metric)) {
            leaveOut(row, titleIn(data, row));
            return;
        }
        std::optional<Trial> trial;
        try {
            trial = trialOf(state_, row);
        } catch (const db::Error& error) {
            giveUp(row, titleIn(data, row), error.what());
            return;
        }
        if (!playsBots_ && trial->forecast().value().hasRefills) {
            leaveOut(row, trial->title());
        } else if (const TargetReading reading = measureTarget(lab_, shelf_, *trial, row); reading.found.empty()) {
            giveUp(row, trial->title(), reading.text);
        } else {
            judge(row, trial->title(), reading);
            append(standIns_, trial->standIns());
            if (isBotMetric(row.metric)) {
                check_.findings.notes.push_back(trial->trust().text);
            }
        }
    }

    TargetCheck finish(const std::string& whenNone) {
        const std::size_t rows = check_.json.size();
        std::vector<std::string> others;
        for (const auto& [verdict, count] : counts_) {
            if (verdict != TargetVerdict::Met) {
                others.push_back(LabText::tr("%1 %2").arg(count, LabText::tr(verdictName(verdict))));
            }
        }
        check_.findings.headline =
            rows == 0 ? whenNone
                      : LabText::tr("%1 of %2 met.")
                            .arg(counts_[TargetVerdict::Met], LabText::tr("%n target(s)", nullptr, rows));
        check_.findings.headline += others.empty() ? "" : " " + joined(others) + ".";
        check_.findings.notes = distinct(check_.findings.notes);
        check_.findings.restOn(distinct(standIns_));
        check_.findings.add(std::move(sheet_));
        return std::move(check_);
    }

private:
    static std::string titleIn(const GameData& data, const TargetRow& row) {
        if (!row.stage && !row.campaign) {
            return "";
        }
        const StageOrCampaign played = row.stage ? StageOrCampaign(*row.stage) : *row.campaign;
        return app::titleOf(played, data.isPlayable(played) ? data.givenNameOf(played) : "");
    }

    void warn(const TargetRow& row, const char* code, const std::string& message) {
        check_.problems.push_back(warningAt({TableId::Target, row.row, &TargetRow::value}, code, message));
    }

    /// Gives the row's JSON, with nothing measured.
    Json& list(const TargetRow& row, const std::string& played, const std::string& found, TargetVerdict verdict,
               const std::string& advice = {}) {
        ++counts_[verdict];
        const std::string name = LabText::tr(verdictName(verdict));
        sheet_.rows.push_back({row.id, played, figureOf(row), row.value ? wantedOf(row) : "", found,
                               advice.empty() ? name : name + ". " + advice});
        check_.json.push_back({{"id", row.id},
                               {"target", orNull(row.value)},
                               {"value", nullptr},
                               {"met", nullptr},
                               {"verdict", verdictName(verdict)},
                               {"low", nullptr},
                               {"high", nullptr},
                               {"runs", 0},
                               {"runsToSettle", nullptr}});
        return check_.json.back();
    }

    void leaveOut(const TargetRow& row, const std::string& played) {
        list(row, played, "", TargetVerdict::NotMeasured, LabText::tr("Bots must play it."));
        ++check_.unplayed;
    }

    void giveUp(const TargetRow& row, const std::string& played, const std::string& why) {
        warn(row, "unmeasured-target", LabText::tr("%1 cannot be measured.").arg(row.id) + " " + why);
        list(row, played, "", TargetVerdict::NotMeasured, why)["met"] = false;
        sheet_.markLastCell();
    }

    /// The warning, and with it the exit status of `check --strict`, goes by the estimate alone. So a gate neither
    /// opens nor closes because its target has few runs.
    void judge(const TargetRow& row, const std::string& played, const TargetReading& reading) {
        const double wanted = row.value.value();
        const TargetRange range{wanted, isInPoints(row.metric) ? row.tolerance : wanted * row.tolerance / 100};
        const TargetVerdict verdict = range.judge(reading.found);
        const Interval& found = reading.found.front();
        const bool isWithin = range.holds(found.mean);
        const auto [runs, advice] = verdict == TargetVerdict::Inconclusive
                                        ? settling(row, range, reading)
                                        : std::pair<std::optional<int>, std::string>();
        const auto bound = [](double value) { return std::isfinite(value) ? Json(value) : Json(); };
        list(row, played, reading.text, verdict, advice)
            .update({{"value", found.mean},
                     {"met", isWithin},
                     {"low", bound(found.low)},
                     {"high", bound(found.high)},
                     {"runs", reading.runs},
                     {"runsToSettle", orNull(runs)}});
        if (verdict == TargetVerdict::Missed) {
            warn(row, "missed-target",
                 LabText::tr("%1: the %2 is %3, and its target is %4. Tune it, or change the target.")
                     .arg(played, figureOf(row), reading.text, wantedOf(row)));
        } else if (verdict == TargetVerdict::Inconclusive) {
            const std::string message = LabText::tr("%1: the %2 is %3, and its target is %4. That is inconclusive.")
                                            .arg(played, figureOf(row), reading.text, wantedOf(row)) +
                                        " " + advice;
            isWithin ? check_.doubts.push_back(message) : warn(row, "inconclusive-target", message);
        }
        if (!isWithin) {
            sheet_.markLastCell();
        }
    }

    Lab& lab_;
    const db::ProjectState& state_;
    bool playsBots_;
    RunShelf shelf_;
    TargetCheck check_;
    Sheet sheet_{LabText::tr("Targets"),
                 {{LabText::tr("Target"), LabText::tr("Of"), LabText::tr("Figure"), LabText::tr("Wanted"),
                   LabText::tr("Found (95% interval)"), LabText::tr("Verdict")}}};
    std::map<TargetVerdict, int> counts_;
    std::vector<std::string> standIns_;
};

} // namespace

bool isAbout(const TargetRow& row, const RunSetup& setup) {
    return row.stage ? setup.kind == RunKind(*row.stage) : row.campaign && setup.kind == RunKind(*row.campaign);
}

TargetCheck checkTargets(Lab& lab, const db::ProjectState& state, const TargetScope& scope) {
    const GameDataPtr data = app::Analyzer().analyze(state).data;
    TargetChecker checker(lab, state, scope);
    for (const TargetRow& row : data->targets) {
        const auto isItsSetup = [&](const RunSetup& setup) { return isAbout(row, setup); };
        if (scope.setups.empty() || std::ranges::any_of(scope.setups, isItsSetup)) {
            checker.check(row, *data);
        }
    }
    return checker.finish(data->targets.empty() ? LabText::tr("There are no targets yet. Add rows to the Target table.")
                                                : LabText::tr("No Target row is about this stage or campaign."));
}

} // namespace hs::lab
