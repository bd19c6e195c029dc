#include "app/services/lab/targets.h"

#include "app/services/analyzer.h"
#include "core/data/text.h"

#include <cmath>

namespace hs::lab {
namespace {

struct Measured {
    double value = 0;
    std::string text;
};

Measured measure(Lab& lab, const Trial& trial, const TargetRow& row) {
    if (row.metric == Metric::TotalCount || row.metric == Metric::Difficulty) {
        const Forecast forecast = trial.forecast().value();
        const double value = row.metric == Metric::TotalCount ? forecast.totalCount : forecast.difficulty;
        return {value, rounded(value, 1)};
    }
    const Batch batch = lab.play(trial, {row.runs}, "Target " + row.id);
    if (row.metric == Metric::WinRate) {
        return {batch.winRate().mean * 100, rateText(batch.winRate())};
    }
    const double median = batch.sortedSecs().empty() ? 0 : quantile(batch.sortedSecs(), 0.5);
    return {median, rounded(median, 0) + " s"};
}

/// Throws db::Error.
Trial trialOf(const db::ProjectState& state, const TargetRow& row) {
    const bool isPlayed = row.metric == Metric::WinRate || row.metric == Metric::SurvivedSec;
    if (!row.value || (!row.stage && !(isPlayed && row.campaign))) {
        throw db::Error("Target",
                        row.value ? "Give it a StageId, or for a bot's figure a CampaignId." : "Give it a Value.");
    }
    return {state, setupFor(row.stage.value_or(StageId{}), row.stage ? std::nullopt : row.campaign),
            isPlayed ? row.bot : "average"};
}

} // namespace

TargetCheck checkTargets(Lab& lab, const db::ProjectState& state) {
    const GameDataPtr data = app::Analyzer().analyze(state).data;
    TargetCheck check;
    Sheet sheet{"Targets", {{"Target", "Of", "Figure", "Wanted", "Found", "Verdict"}}};
    std::vector<std::string> standIns;
    for (const TargetRow& row : data->targets) {
        const std::string figure = std::array<std::string, 4>{row.bot + " bot's win rate",
                                                              row.bot + " bot's median time", "count", "difficulty"}
                                       .at(static_cast<std::size_t>(row.metric));
        const auto warn = [&](const char* code, const std::string& message) {
            check.problems.push_back({Severity::Warning, code, message, "Target", row.row, "Value"});
        };
        std::optional<Trial> trial;
        try {
            trial = trialOf(state, row);
        } catch (const db::Error& error) {
            warn("unmeasured-target", row.id + " cannot be measured. " + error.what());
            sheet.rows.push_back({row.id, "", figure, "", error.what(), "missed"});
            check.json.push_back({{"id", row.id},
                                  {"target", row.value ? Json(*row.value) : Json()},
                                  {"value", nullptr},
                                  {"met", false}});
            continue;
        }
        const Measured found = measure(lab, *trial, row);
        const bool isRate = row.metric == Metric::WinRate;
        const bool isMet = onPaper(std::abs(found.value - *row.value)) <=
                           (isRate ? row.tolerance : onPaper(*row.value * row.tolerance / 100));
        const std::string wanted = formatNumber(*row.value) + (isRate ? "% ± " : " ± ") + formatNumber(row.tolerance) +
                                   (isRate ? " points" : "%");
        if (!isMet) {
            warn("missed-target", joined({trial->title() + ": the", figure, "is", found.text + ", and its target is",
                                          wanted + ". Tune it, or change the target."},
                                         " "));
        }
        sheet.rows.push_back({row.id, trial->title(), figure, wanted, found.text, isMet ? "met" : "missed"});
        check.json.push_back({{"id", row.id}, {"target", *row.value}, {"value", found.value}, {"met", isMet}});
        for (const std::string& name : trial->standIns()) {
            if (!contains(standIns, name)) {
                standIns.push_back(name);
            }
        }
    }
    check.findings.headline = data->targets.empty() ? "There are no targets yet. Add rows to the Target table."
                                                    : std::to_string(data->targets.size() - check.problems.size()) +
                                                          " of " + counted(data->targets.size(), "target") + " met.";
    check.findings.restOn(standIns);
    check.findings.add(std::move(sheet));
    return check;
}

} // namespace hs::lab
