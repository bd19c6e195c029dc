#include "app/services/lab/targets.h"

#include "app/services/analyzer.h"
#include "app/services/lab/compare.h"
#include "core/data/text.h"

#include <cmath>

namespace hs::lab {
namespace {

struct Measured {
    double value = 0;
    std::string text;
};

bool isPlayed(Metric metric) {
    return metric != Metric::TotalCount && metric != Metric::Difficulty;
}

/// The trial of a card's worth is the one that starts with the card.
Measured measure(Lab& lab, const Trial& trial, const TargetRow& row) {
    if (row.metric == Metric::CardWorth) {
        RunSetup without = trial.setup();
        without.grants.clear();
        const Interval gain = compare(lab, {trial.state(), without, row.bot}, trial, {row.runs}).outcomes[0].change;
        return {gain.mean, changeText(gain)};
    }
    if (!isPlayed(row.metric)) {
        const Forecast forecast = trial.forecast().value();
        const double value = row.metric == Metric::TotalCount ? forecast.totalCount : forecast.difficulty;
        return {value, rounded(value, 1)};
    }
    const Batch batch = lab.play(trial, {row.runs}, say("Target %1", row.id));
    if (row.metric == Metric::WinRate) {
        return {batch.winRate().mean * 100, rateText(batch.winRate())};
    }
    const double median = batch.sortedSecs().empty() ? 0 : quantile(batch.sortedSecs(), 0.5);
    return {median, say("%1 s", rounded(median, 0))};
}

/// Throws db::Error.
Trial trialOf(const db::ProjectState& state, const TargetRow& row) {
    if (!row.value || (!row.stage && !(isPlayed(row.metric) && row.campaign))) {
        throw db::Error("Target", row.value ? say("Give it a StageId, or for a bot's figure a CampaignId.")
                                            : say("Give it a Value."));
    }
    Trial trial(state, setupFor(row.stage.value_or(StageId{}), row.stage ? std::nullopt : row.campaign),
                isPlayed(row.metric) ? row.bot : "average");
    if (row.metric != Metric::CardWorth) {
        return trial;
    }
    if (row.card.empty() || trial.isEndless()) {
        throw db::Error("Target", say("Give it a CardId, and a stage that can be won."));
    }
    return {state, withCards(*trial.data(), trial.setup(), {row.card}, {}), row.bot};
}

} // namespace

TargetCheck checkTargets(Lab& lab, const db::ProjectState& state, const std::optional<RunSetup>& only) {
    const GameDataPtr data = app::Analyzer().analyze(state).data;
    std::vector<TargetRow> rows;
    std::copy_if(data->targets.begin(), data->targets.end(), std::back_inserter(rows), [&](const TargetRow& row) {
        return !only || (only->campaign ? !row.stage && row.campaign == only->campaign : row.stage == only->stage);
    });
    TargetCheck check;
    Sheet sheet{say("Targets"),
                {{say("Target"), say("Of"), say("Figure"), say("Wanted"), say("Found"), say("Verdict")}}};
    std::vector<std::string> standIns;
    for (const TargetRow& row : rows) {
        const std::string figure = std::array{say("%1 bot's win rate", row.bot), say("%1 bot's median time", row.bot),
                                              say("count"), say("difficulty"), say("worth of %1", row.card)}
                                       .at(static_cast<std::size_t>(row.metric));
        const auto warn = [&](const char* code, const std::string& message) {
            check.problems.push_back({Severity::Warning, code, message, "Target", row.row, "Value"});
        };
        std::optional<Trial> trial;
        try {
            trial = trialOf(state, row);
        } catch (const db::Error& error) {
            warn("unmeasured-target", say("%1 cannot be measured.", row.id) + " " + error.what());
            sheet.rows.push_back({row.id, "", figure, "", error.what(), say("missed")});
            check.json.push_back({{"id", row.id},
                                  {"target", row.value ? Json(*row.value) : Json()},
                                  {"value", nullptr},
                                  {"met", false}});
            continue;
        }
        const Measured found = measure(lab, *trial, row);
        const bool inPoints = row.metric == Metric::WinRate || row.metric == Metric::CardWorth;
        const bool isMet = onPaper(std::abs(found.value - *row.value)) <=
                           (inPoints ? row.tolerance : onPaper(*row.value * row.tolerance / 100));
        const std::string wanted =
            inPoints ? say("%1 ± %2 points", formatNumber(*row.value) + (row.metric == Metric::WinRate ? "%" : ""),
                           formatNumber(row.tolerance))
                     : formatNumber(*row.value) + " ± " + formatNumber(row.tolerance) + "%";
        if (!isMet) {
            warn("missed-target", say("%1: the %2 is %3, and its target is %4. Tune it, or change the target.",
                                      trial->title(), figure, found.text, wanted));
        }
        sheet.rows.push_back({row.id, trial->title(), figure, wanted, found.text, isMet ? say("met") : say("missed")});
        check.json.push_back({{"id", row.id}, {"target", *row.value}, {"value", found.value}, {"met", isMet}});
        for (const std::string& name : trial->standIns()) {
            if (!contains(standIns, name)) {
                standIns.push_back(name);
            }
        }
    }
    check.findings.headline =
        rows.empty() && !data->targets.empty() ? say("No Target row is about this stage or campaign.")
        : rows.empty()
            ? say("There are no targets yet. Add rows to the Target table.")
            : say("%1 of %2 met.", std::to_string(rows.size() - check.problems.size()), counted(rows.size(), "target"));
    check.findings.restOn(standIns);
    check.findings.add(std::move(sheet));
    return check;
}

} // namespace hs::lab
