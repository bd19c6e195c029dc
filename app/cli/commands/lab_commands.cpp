#include "app/cli/batch_options.h"
#include "app/cli/edit_session.h"
#include "app/cli/terminal_text.h"
#include "app/lab/compare.h"
#include "app/lab/sweep.h"
#include "app/lab/tuning/tune.h"
#include "core/base/limits.h"

#include <QFileInfo>

namespace hs::cli {
namespace {

struct CompareCall : Invocation {
    PlayOptions play{{this}, "200"};
    Option grant{this, "--grant CARD",
                 "AFTER starts with this card, or a level of Weapon:ID or Passive:ID. May be repeated."};
    Option ban{this, "--ban CARD", "AFTER leaves this card out of the decks. May be repeated."};
};

ExitStatus runCompare(const CompareCall& call) {
    const lab::Plan plan = call.play.batch.plan();
    db::ProjectState first = loadVersion(call, call.projectPath());
    const QString second = versionName(call, call.operands().value(0, call.projectPath()));
    db::ProjectState state = loadWithSets(call, call.play.set, second);
    // If only one of two projects is calibrated, its bot plays both.
    if (lab::calibrationHash(first).empty()) {
        first = lab::withCalibrationOf(std::move(first), state);
    } else if (lab::calibrationHash(state).empty()) {
        state = lab::withCalibrationOf(std::move(state), first);
    }
    const lab::Trial before = call.play.trial(first);
    const Selection selection = [&] {
        try {
            return call.play.select(state);
        } catch (const db::Error& error) {
            throw db::Error(second.toStdString(), error.what());
        }
    }();
    const lab::Trial after(selection.state, call.play.setup(selection), before.bot().id);
    const lab::Comparison comparison = inLab(call, call.play.batch.jobs, lab::compare, before,
                                             after.withCards(call.grant.texts(), call.ban.texts()), plan);
    return call.print(comparison.json, findingsText(comparison.findings));
}

struct SweepCall : Invocation {
    PlayOptions play{{this}, "100"};
};

ExitStatus runSweep(const SweepCall& call) {
    const std::vector<lab::SweepAxis> axes = transformed(toStdStrings(call.operands()), lab::parseSweep);
    const lab::Trial trial = call.play.trial();
    const lab::Sweep result = inLab(call, call.play.batch.jobs, lab::sweep, trial, axes, call.play.batch.plan());
    call.print(result.json, findingsText(result.findings));
    return result.isStopped ? ExitStatus::Interrupted : ExitStatus::Done;
}

struct TuneCall : Invocation {
    PlayOptions play{{this}, "500"};
    Option winRate{this, "--win-rate PERCENT", "Aim for this win rate, verified on --runs fresh seeds."};
    Option danger{this, "--danger N", "Aim for this danger, where 1 is a loss: of the run, or of --only-wave."};
    Option spike{this, "--spike", "Bring the worst spike of danger down to what is round it."};
    Option count{this, "--count N", "Aim for this count: as played, where there are refills."};
    Option difficulty{this, "--difficulty N", "Aim for this score."};
    Option waves{this, "--waves",
                 "Aim for the waves' TargetCount and TargetDifficulty. With no aim: these and the Target rows."};
    Option onlyWave{this, "--only-wave N", "Aim for this wave's targets, or its --danger, and move only its rows."};
    Option tolerance{this, "--tolerance PERCENT", "How far off a danger, count or score may end. Default 10.", "10"};
    Option previewOnly{this, "--preview-only", "Also move cells that the game does not read."};
    Option apply{this, "--apply", "Make the change, if it meets the targets."};
    Option force = forceOption(this);
};

ExitStatus runTune(const TuneCall& call) {
    if (call.apply && (call.play.set || !QFileInfo::exists(call.projectPath()))) {
        throw UsageError("--apply changes the project as it is, so it goes with neither --set nor a snapshot.");
    }
    const lab::Plan plan = call.play.batch.plan();
    const lab::TuneRequest request{call.winRate.number(0, 100),
                                   {call.count.number(1, 1e9), call.difficulty.number(0.001, 1e12),
                                    call.waves || (call.onlyWave && !call.danger),
                                    call.onlyWave.integer(1, limits::waveNumber)},
                                   toStdStrings(call.operands()),
                                   call.previewOnly.isSet(),
                                   *call.tolerance.number(0.1, 100) / 100,
                                   plan.seed,
                                   plan.runs,
                                   call.danger.number(0, 1000),
                                   call.spike.isSet()};
    const lab::Trial trial = call.play.trial();
    lab::Proposal proposal = inLab(call, call.play.batch.jobs, lab::tune, trial, lab::withOwnTargets(request, trial));
    bool isApplied = false;
    if (call.apply && proposal.isReached) {
        EditSession session(call, call.force); // It prints nothing, since the proposal lists the edits.
        isApplied = session.store(lab::assignAll(session.state(), proposal.assignments, "Tune"));
    }
    proposal.json["applied"] = isApplied;
    const char* outcome = isApplied                           ? "\nApplied.\n"
                          : proposal.isReached && !call.apply ? "\nNothing was changed. --apply makes the change.\n"
                                                              : "\nNothing was changed.\n";
    return call.print(proposal.json, findingsText(proposal.findings) + outcome,
                      call.apply ? isApplied : proposal.isReached);
}

} // namespace

std::vector<Command> labCommands() {
    return {{"compare BEFORE [AFTER]",
             "Play two projects, PROJECT@SNAPSHOTs or a what-if on the same seeds. --set changes AFTER.", runCompare},
            {"sweep PROJECT CELL=VALUES [CELL=VALUES]",
             "Win rate and danger over one or two cells: 'Monster[Bat].Hp=10,20,40', or FROM:TO:STEPS.", runSweep},
            {"tune PROJECT [CELL=LOW:HIGH]...",
             "Propose round numbers that meet targets, or remove a spike. Fails if they are out of reach.", runTune}};
}

} // namespace hs::cli
