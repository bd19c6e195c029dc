// compare, sweep, tune and report.

#include "app/cli/edit_session.h"
#include "app/cli/lab_session.h"
#include "app/cli/output_option.h"
#include "app/lab/compare.h"
#include "app/lab/sweep.h"
#include "app/lab/tuning/tune.h"
#include "app/report/report.h"
#include "core/base/limits.h"
#include "core/model/game_data.h"
#include "db/base/files.h"

#include <QFileInfo>

#include <sstream>

namespace hs::cli {
namespace {

std::vector<std::string> textsOf(const QStringList& list) {
    std::vector<std::string> texts;
    for (const QString& text : list) {
        texts.push_back(text.toStdString());
    }
    return texts;
}

/// `@NAME` is a snapshot of the command's project.
QString versionName(const Invocation& call, const QString& name) {
    return name.startsWith('@')
               ? (QFileInfo::exists(call.projectPath()) ? call.projectPath() : call.projectPath().section('@', 0, -2)) +
                     name
               : name;
}

} // namespace

ExitStatus runCompare(const Invocation& call) {
    const lab::Plan plan = planOption(call);
    const lab::Trial before = trialOption(call, loadVenue(call, loadVersion(call, call.projectPath())));
    const QString second = versionName(call, call.operands().value(0, call.projectPath()));
    const Venue venue = [&, state = withSets(call, loadVersion(call, second))] {
        try {
            return loadVenue(call, state);
        } catch (const db::Error& error) {
            throw db::Error(second.toStdString(), error.what());
        }
    }();
    const lab::Trial after(venue.state,
                           lab::withCards(*venue.data, setupOption(call, venue), textsOf(call.parser.values("grant")),
                                          textsOf(call.parser.values("ban"))),
                           before.bot().id);
    const lab::Comparison comparison =
        withLab(call, [&](lab::Lab& session) { return lab::compare(session, before, after, plan); });
    Json json = comparison.json();
    json.update({{"changes", differencesJson(comparison.cells)},
                 {"runs", plan.runs},
                 {"bot", after.bot().id},
                 {"standIns", venue.standIns}});
    call.print(json, findingsText(comparison.findings));
    return ExitStatus::Done;
}

ExitStatus runSweep(const Invocation& call) {
    std::vector<lab::SweepAxis> axes;
    for (const std::string& text : textsOf(call.operands())) {
        axes.push_back(lab::parseSweep(text));
    }
    const lab::Trial trial = trialOption(call, loadVenue(call));
    const lab::Sweep result =
        withLab(call, [&](lab::Lab& session) { return lab::sweep(session, trial, axes, planOption(call)); });
    call.print({{"points", result.points}, {"bot", trial.bot().id}, {"standIns", trial.standIns()}},
               findingsText(result.findings));
    return result.isStopped ? ExitStatus::Interrupted : ExitStatus::Done;
}

ExitStatus runTune(const Invocation& call) {
    if (call.has("apply") && (call.has("set") || !QFileInfo::exists(call.projectPath()))) {
        throw UsageError("--apply changes the project as it is, so it goes with neither --set nor a snapshot.");
    }
    const lab::Plan plan = planOption(call);
    const auto onlyWave = call.has("only-wave")
                              ? std::optional(static_cast<int>(call.integer("only-wave", 1, limits::waveNumber)))
                              : std::nullopt;
    const lab::TuneRequest request{numberWithin(call, "win-rate", 0, 100),
                                   {numberWithin(call, "count", 1, 1e9), numberWithin(call, "difficulty", 0.001, 1e12),
                                    call.has("waves") || onlyWave, onlyWave},
                                   textsOf(call.operands()),
                                   call.has("preview-only"),
                                   numberWithin(call, "tolerance", 0.1, 100).value_or(10) / 100,
                                   plan.seed,
                                   plan.runs};
    const lab::Trial trial = trialOption(call, loadVenue(call));
    lab::Proposal proposal = withLab(
        call, [&](lab::Lab& session) { return lab::tune(session, trial, lab::withOwnTargets(request, trial)); });
    bool isApplied = false;
    if (call.has("apply") && proposal.isReached) {
        std::ostringstream edits; // The proposal lists them already.
        const Invocation quiet{call.parser, edits, call.err};
        EditSession session(quiet);
        session.add(lab::assignAll(session.state(), proposal.assignments, "Tune"));
        isApplied = session.finish() == ExitStatus::Done;
    }
    proposal.json["applied"] = isApplied;
    call.print(proposal.json,
               findingsText(proposal.findings) +
                   (isApplied ? "\nApplied.\n"
                              : "\nNothing was changed." + std::string(proposal.isReached && !call.has("apply")
                                                                           ? " --apply makes the change.\n"
                                                                           : "\n")));
    return proposal.isReached && isApplied == call.has("apply") ? ExitStatus::Done : ExitStatus::Refused;
}

ExitStatus runReport(const Invocation& call) {
    const QString file = call.operands().front();
    const lab::GuardedOutput output = guardOutput(call, file, lab::OutputKind::Report);
    const db::ProjectState state = loadWithSets(call);
    const GameDataPtr data = app::Analyzer().analyze(state).data;
    lab::ReportRequest request{QFileInfo(call.projectPath()).completeBaseName().toStdString(),
                               {},
                               rowNamed(data->bots, call.text("bot"), "bot").id,
                               planOption(call)};
    for (const bool isStage : {true, false}) {
        for (const QString& text : call.parser.values(isStage ? "stage" : "campaign")) {
            bool isNumber = false;
            const int id = text.toInt(&isNumber);
            if (!isNumber) {
                throw UsageError("--stage and --campaign need a whole number, not " + inQuotes(text.toStdString()) +
                                 ".");
            }
            request.setups.push_back(lab::setupFor(isStage ? StageOrCampaign(StageId{id}) : CampaignId{id}));
        }
    }
    if (const QString against = call.parser.value("against"); call.has("against")) {
        request.base = loadVersion(call, versionName(call, against));
        request.baseName = QFileInfo(against).fileName().section('@', -1).toStdString();
    }
    const std::string page = withLab(call, [&](lab::Lab& session) { return lab::makeReport(session, state, request); });
    db::writeFile(makeRoomFor(call, output), page);
    call.print({{"output", file.toStdString()}}, "Wrote " + file.toStdString() + ".\n");
    return ExitStatus::Done;
}

} // namespace hs::cli
