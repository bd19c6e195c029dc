#pragma once

// What the commands that let bots play have in common.

#include "app/cli/run_options.h"
#include "app/lab/runs/lab.h"
#include "app/report/guarded_output.h"

namespace hs::cli {

Option jobsOption(Invocation* owner);

/// Calls `work` with a lab that shows its progress on a terminal, and in which Ctrl-C throws lab::Cancelled.
void useLab(const Invocation& call, const Option& jobs, const std::function<void(lab::Lab&)>& work);

/// Gives `useCase(lab, arguments...)` with such a lab. Its progress line is gone before the result is printed.
template <class UseCase, class... Arguments>
auto inLab(const Invocation& call, const Option& jobs, const UseCase& useCase, const Arguments&... arguments) {
    std::invoke_result_t<const UseCase&, lab::Lab&, const Arguments&...> result;
    useLab(call, jobs, [&](lab::Lab& lab) { result = std::invoke(useCase, lab, arguments...); });
    return result;
}

/// How many runs are played, and by which bot.
struct BatchOptions {
    Invocation* call;
    const char* defaultRuns;
    Option runs{call, "--runs N", "How many runs. Default " + std::string(defaultRuns) + ".", defaultRuns};
    Option seed{call, "--seed S", "The first run's seed; run i has seed S + i. Default 1.", "1"};
    Option bot{call, "--bot NAME",
               "novice, average, expert, still, dummy, or a row of the Bot table. Default: calibrated if there is one, "
               "or else average."};
    Option jobs = jobsOption(call);

    lab::Plan plan() const;
    /// The BotId that was named, or else the project's default. Throws db::Error.
    std::string botIn(const GameData& data) const;
};

/// All that a batch of one stage or campaign needs.
struct PlayOptions : SelectionOptions {
    const char* defaultRuns;
    Option act{call, "--act N", "With the scaling of this act; a campaign starts in it."};
    Option wave{call, "--wave N", "Start at this wave, with what the waves before it pay."};
    Option phase{call, "--phase N", "Bosses start in this phase, with the HP at which it begins."};
    Option typicalBuild{call, "--typical-build",
                        "With --wave, or a campaign's --act: start with the build that the bot typically has there."};
    Option invulnerable{call, "--invulnerable", "The player takes no damage."};
    Option maxSec{call, "--max-sec T", "End a run as a timeout after this much game time. Default 3600.", "3600"};
    BatchOptions batch{call, defaultRuns};

    RunSetup setup(const Selection& selection) const;
    /// `version` is as for select().
    lab::Trial trial(const std::optional<db::ProjectState>& version = std::nullopt) const;
};

/// The file that a command writes its result to. It is never a project, even with --force. Throws db::Error.
lab::GuardedOutput guardOutput(const Invocation& call, const QString& file, lab::OutputKind kind, const Option& force);
/// Gives the path to write, and says where the copy of a replaced file is. Throws db::Error.
QString makeRoomFor(const Invocation& call, const lab::GuardedOutput& output);

} // namespace hs::cli
