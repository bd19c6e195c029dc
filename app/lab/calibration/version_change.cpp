#include "app/lab/calibration/version_change.h"

#include "app/lab/compare.h"
#include "app/lab/runs/run_json.h"
#include "core/base/translation.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <utility>

namespace hs::lab {
namespace {

/// In points, or in an Endless stage in seconds.
Interval realChange(const Batch& before, const Batch& after, bool isEndless) {
    if (isEndless) {
        const Interval was = meanInterval(before.sortedSecs());
        const Interval is = meanInterval(after.sortedSecs());
        const double margin = std::hypot(was.high - was.mean, is.high - is.mean);
        return {is.mean - was.mean, is.mean - was.mean - margin, is.mean - was.mean + margin};
    }
    const auto winsOf = [](const Batch& batch) {
        return Successes{batch.wins(), batch.runs() - batch.count(RunResult::Running)};
    };
    const Interval share = independentDifference(winsOf(after), winsOf(before));
    return {share.mean * 100, share.low * 100, share.high * 100};
}

/// The real change is measured too, so both have their say in what is chance.
bool agree(const Interval& predicted, const Interval& real) {
    return std::abs(predicted.mean - real.mean) <= std::hypot(predicted.high - predicted.low, real.high - real.low) / 2;
}

std::string agreementText(const Interval& predicted, const Interval& real) {
    return predicted.holds(real.mean) ? LabText::tr("inside the predicted interval")
           : agree(predicted, real)   ? LabText::tr("outside it, but within the real runs' chance")
                                      : LabText::tr("outside the predicted interval");
}

} // namespace

void addVersionChanges(Lab& lab, const std::vector<VersionRuns>& versions, const Plan& plan, BotMatch& match) {
    const VersionRuns& base = versions.front();
    const Trial& before = match.trial.value();
    const auto nameOfVersion = [](const VersionRuns& any) {
        return any.version.empty() ? LabText::tr("no version") : any.version;
    };
    constexpr int mostRuns = 600;
    // As many as there are real ones, so that the prediction is about as sharp.
    const Plan paired{std::max(plan.runs, std::min(base.real.batch.runs(), mostRuns)), plan.seed};
    std::optional<MeasuredBatch> was;
    Sheet sheet{before.isEndless()
                    ? LabText::tr("The change in seconds survived, against %1").arg(nameOfVersion(base))
                    : LabText::tr("The change in points of win rate, against %1").arg(nameOfVersion(base)),
                {{LabText::tr("Version"), LabText::tr("Real runs"), LabText::tr("Real change"),
                  LabText::tr("Predicted by the %1 bot").arg(before.bot().id), LabText::tr("Verdict")}}};
    match.json["version"] = base.version.empty() ? Json() : Json(base.version);
    match.json["versions"] = Json::array();
    for (const VersionRuns& other : std::span(versions).subspan(1)) {
        const Interval real = realChange(base.real.batch, other.real.batch, before.isEndless());
        std::optional<Interval> predicted;
        // A version whose tables are unknown is taken to be today's, so at most one of the two may be such.
        if ((base.hasTables || other.hasTables) &&
            fingerprintOf(other.real.trial.state()) != fingerprintOf(base.real.trial.state())) {
            const Trial after(withCalibrationOf(other.real.trial.state(), before.state()), before.setup(),
                              before.bot().id);
            if (!was) {
                was = {lab.play(before, paired, nameOfVersion(base)), nullptr};
            }
            predicted = compareBatches(before, *was, after, {lab.play(after, paired, nameOfVersion(other)), nullptr})
                            .outcomes.front()
                            .change;
        }
        sheet.rows.push_back(
            {nameOfVersion(other), std::to_string(other.real.batch.runs()), changeText(real),
             predicted ? changeText(*predicted) : "",
             predicted ? agreementText(*predicted, real) : LabText::tr("no snapshot tells its tables apart").arg()});
        if (predicted && !agree(*predicted, real)) {
            sheet.markLastCell();
        }
        if (predicted && !other.hasTables) {
            match.findings.notes.push_back(
                LabText::tr("No snapshot holds %1, so its prediction rests on today's tables.")
                    .arg(nameOfVersion(other)));
        }
        match.json["versions"].push_back({{"version", other.version.empty() ? Json() : Json(other.version)},
                                          {"runs", other.real.batch.runs()},
                                          {"wins", other.real.batch.wins()},
                                          {"realChange", intervalJson(real)},
                                          {"predictedChange", predicted ? intervalJson(*predicted) : Json()}});
    }
    if (sheet.rows.size() > 1) {
        match.findings.sheets.insert(match.findings.sheets.begin(), std::move(sheet));
        ++match.findings.leadingSheets;
    }
}

} // namespace hs::lab
