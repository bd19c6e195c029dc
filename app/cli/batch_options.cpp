#include "app/cli/batch_options.h"

#include "app/lab/typical_build.h"
#include "app/present/findings.h"

#include <QDir>
#include <QScopeGuard>

#include <csignal>
#include <iostream>
#include <optional>
#include <utility>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace hs::cli {

Option jobsOption(Invocation* owner) {
    return {owner, "--jobs J", "How many worker processes. Default: one for each core."};
}

void useLab(const Invocation& call, const Option& jobs, const std::function<void(lab::Lab&)>& work) {
    static volatile std::sig_atomic_t interrupted = 0;
    const bool isTerminal = call.errStream == &std::cerr && isatty(2) != 0;
    const std::string eraseLine = "\x1B[K";
    std::string shown;
    const auto showProgress = [&](const std::string& task, const Batch& partial, int runs) {
        const std::string line =
            task + (runs > 0 ? ": " + std::to_string(partial.runs()) + " of " + std::to_string(runs) + " runs, " +
                                   lab::percentText(partial.winRate().mean) + " won"
                             : "");
        call.err() << (std::exchange(shown, line) != line ? eraseLine + line + '\r' : "");
    };
    lab::Lab lab(
        jobs.integer(1, 1024).value_or(0),
        {isTerminal ? showProgress : decltype(lab::Lab::Observer::progress)(), [] { return interrupted != 0; }});
    const auto restore = qScopeGuard([&, earlierHandler = std::signal(SIGINT, [](int) { interrupted = 1; })] {
        std::signal(SIGINT, earlierHandler);
        interrupted = 0;
        call.err() << (isTerminal ? eraseLine : "");
    });
    work(lab);
}

lab::Plan BatchOptions::plan() const {
    return {*runs.integer(1, 100'000'000),
            static_cast<std::uint64_t>(*seed.longInteger(0, std::numeric_limits<std::int64_t>::max()))};
}

std::string BatchOptions::botIn(const GameData& data) const {
    return bot ? rowNamed(data, TableId::Bot, data.bots, bot.text()).id : data.defaultBot();
}

RunSetup PlayOptions::setup(const Selection& selection) const {
    if (maxSec.seconds() == 0) {
        throw UsageError("--max-sec needs a time above 0.");
    }
    int highestPhase = 1;
    for (const auto& [id, plan] : selection.data->bossPlans) {
        highestPhase = std::max(highestPhase, plan.phases.back().row.number);
    }
    const WavePlan* first = selection.waveOf(wave, call->projectPath());
    return {.kind = runKindOf(selection.played),
            .invulnerable = invulnerable.isSet(),
            .maxTick = tickAt(*maxSec.seconds()),
            .startWave = first != nullptr ? first->wave.number : 1,
            .bossPhase = phase.integer(1, highestPhase).value_or(1),
            .act = selection.actOf(act).value_or(1),
            .loadout = loadout(*selection.data, selection.rules())};
}

lab::Trial PlayOptions::trial(const std::optional<db::ProjectState>& version) const {
    const Selection selection = select(version);
    lab::Trial plain(selection.state, setup(selection), batch.botIn(*selection.data));
    if (!typicalBuild.isSet()) {
        return plain;
    }
    if (!lab::startsLate(*plain.data(), plain.setup())) {
        throw UsageError("--typical-build needs a late start. Add --wave with a later wave, or --act for a campaign.");
    }
    std::optional<std::pair<lab::Trial, std::string>> typical;
    useLab(*call, batch.jobs, [&](lab::Lab& lab) { typical = lab::withTypicalBuild(lab, plain); });
    call->err() << "note: " << typical->second << '\n';
    return typical->first;
}

lab::GuardedOutput guardOutput(const Invocation& call, const QString& file, lab::OutputKind kind, const Option& force) {
    const QString project = projectOf(call.projectPath());
    if (QFileInfo(file) == QFileInfo(project) || file.endsWith(".horde", Qt::CaseInsensitive)) {
        throw UsageError(inQuotes(file.toStdString()) +
                         " names the project itself, or another one. Name another file.");
    }
    return {project, file, kind, force.isSet()};
}

QString makeRoomFor(const Invocation& call, const lab::GuardedOutput& output) {
    if (const QString copy = output.makeRoom(); !copy.isEmpty()) {
        call.err() << output.path().toStdString() << ": note: The file that this replaces is kept as "
                   << QDir::toNativeSeparators(copy).toStdString() << '\n';
    }
    return output.path();
}

} // namespace hs::cli
