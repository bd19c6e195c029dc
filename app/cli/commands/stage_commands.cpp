#include "app/cli/edit_session.h"
#include "app/editing/boss_edits.h"
#include "app/editing/spawn_edits.h"
#include "app/editing/wave_edits.h"
#include "app/present/describe.h"
#include "app/present/figures.h"
#include "core/balance/forecast.h"
#include "core/base/limits.h"

#include <ostream>

namespace hs::cli {
namespace {

struct StageCall : Invocation {
    Option stage{this, "--stage ID", "The stage's StageId. Required."};

    StageId stageId() const { return StageId{*stage.required().integer()}; }
};

/// A blank time, as from a script's unset variable, counts as none.
double secondsOr(const Option& time, double ifBlank) {
    return trimmed(time.text()).empty() ? ifBlank : *time.seconds();
}

struct ScaleCall : StageCall {
    Option by{this, "--by PERCENT", "The change in percent: 20, or -10. Required."};
    Option from{this, "--from TIME", "The range's start. Default 0."};
    Option to{this, "--to TIME", "The range's end. Default: the stage's."};
    Option force = forceOption(this);
};

ExitStatus runScale(const ScaleCall& call) {
    const StageId stage = call.stageId();
    const double percent = *call.by.required().number();
    const TimeRange range{secondsOr(call.from, 0), secondsOr(call.to, limits::stageSec)};
    EditSession session(call, call.force);
    const GameDataPtr data = session.data();
    if (const auto reason = app::whyUnplayable(*data, stage)) {
        throw db::Error(call.projectPath().toStdString(), *reason);
    }
    const bool isStored = session.store(app::scaleTimeRange(session.state(), *data, stage, range, percent));
    const ExitStatus status = session.print();
    // Whole numbers and refills can keep the result from the percentage.
    if (const GameDataPtr after = session.data(); isStored && after->isPlayable(stage)) {
        const Forecast now = forecastStage(*after, stage);
        call.err() << "The stage's forecast goes from " << app::exactFigure(forecastStage(*data, stage).totalCount)
                   << " to " << app::exactFigure(now.totalCount) << " monsters"
                   << (now.hasRefills ? ", without refills.\n" : ".\n");
    }
    return status;
}

struct AddWavesCall : StageCall {
    Option to{this, "--to N", "The last wave to add. Default: the next."};
    Option kind{this, "--kind KIND", "Normal, Boss, Bonus or Survival. Default: by number."};
    Option force = forceOption(this);
};

ExitStatus runAddWaves(const AddWavesCall& call) {
    const StageId stage = call.stageId();
    const auto kind = enumNamed<WaveKind>(toText(call.kind.cell(schemaOf(TableId::Wave)[&WaveRow::kind])));
    EditSession session(call, call.force);
    return session.finish(app::addWaves(session.state(), stage, call.to.integer(1, limits::waveNumber), kind));
}

struct ProposeSpawnsCall : StageCall {
    Option wave{this, "--wave N", "One wave alone. Default: all."};
    Option replace{this, "--replace", "Also for waves that have spawn rows, in place of those."};
    Option force = forceOption(this);
};

ExitStatus runProposeSpawns(const ProposeSpawnsCall& call) {
    const StageId stage = call.stageId();
    EditSession session(call, call.force);
    return session.finish(app::proposeSpawns(session.state(), stage, call.wave.integer(1, limits::waveNumber),
                                             call.replace ? app::OwnSpawns::Replace : app::OwnSpawns::Keep));
}

struct InsertCall : StageCall {
    Option wave{this, "--wave N", "The wave. Required."};
    Option timing{this, "--template NAME", "Even, Rush, Ramp, Boss, or one of the WaveTemplate table."};
    Option monster{this, "--monster ID", "The template's monster. Default: the stage's chaser."};
    Option squad{this, "--squad NAME", "A SquadId."};
    Option at{this, "--at TIME", "When the squad comes. Default: mid-wave."};
    Option force = forceOption(this);
};

ExitStatus runInsert(const InsertCall& call) {
    const StageId stage = call.stageId();
    if (!call.wave || call.timing.isSet() == call.squad.isSet() || (call.squad ? call.monster : call.at)) {
        throw UsageError("Give --wave N, and either --template NAME [--monster ID] or --squad NAME [--at TIME].");
    }
    const int wave = *call.wave.integer(1, limits::waveNumber);
    const std::optional<double> sec = call.at ? std::optional(secondsOr(call.at, 0)) : std::nullopt;
    EditSession session(call, call.force);
    return session.finish(
        call.timing ? app::insertTemplate(session.state(), stage, wave, call.timing.text(), call.monster.text())
                    : app::insertSquad(session.state(), stage, wave, call.squad.text(), sec));
}

struct AddBossCall : Invocation {
    Option stage{this, "--stage ID", "The stage in which it comes. Default: a new one of its own."};
    Option at{this, "--at TIME", "When it comes there."};
    Option force = forceOption(this);
};

ExitStatus runAddBoss(const AddBossCall& call) {
    if (call.stage.isSet() != call.at.isSet()) {
        throw UsageError("Give both --stage ID and --at TIME, or neither.");
    }
    const auto entrance =
        call.at ? std::optional(app::BossEntrance{StageId{*call.stage.integer()}, *call.at.seconds()}) : std::nullopt;
    EditSession session(call, call.force);
    return session.finish(app::addBoss(session.state(), call.operands().front().toStdString(), entrance));
}

} // namespace

std::vector<Command> stageCommands() {
    return {{"scale PROJECT", "Make a time range spawn more or fewer monsters.", runScale},
            {"add-waves PROJECT", "Add waves that fit their numbers. Makes the stage if it is missing.", runAddWaves},
            {"propose-spawns PROJECT", "Give spawn rows to the waves that have none.", runProposeSpawns},
            {"insert PROJECT", "Add a timing template or a squad to a wave.", runInsert},
            {"add-boss PROJECT NAME", "Add a boss with one pattern. A sample boss's name copies that.", runAddBoss}};
}

} // namespace hs::cli
