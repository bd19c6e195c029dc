#pragma once

#include "core/game/run/run.h"

#include <limits>

namespace hs {

/// Raise this with each change to the rules that makes an old log play differently.
constexpr int rulesVersion = 1;

struct LoggedCommand {
    /// The command was given after this tick had been played.
    Tick tick = 0;
    Command command;
};

/// A point in a recording. Time stands still in a menu, so a tick alone does not say which menu was open.
struct Moment {
    static constexpr std::size_t allCommands = std::numeric_limits<std::size_t>::max();

    Tick tick = 0;
    /// How many commands of the log had been given. Only commands of this tick can be left out.
    std::size_t commandsDone = allCommands;

    /// Whether that command of the log, which is not of a later tick, is still to come.
    bool precedes(const LoggedCommand& logged, std::size_t index) const {
        return logged.tick == tick && index >= commandsDone;
    }
};

struct Keyframe {
    GameDataPtr data;
    RunState state;
    /// How many commands of the log it already holds.
    std::size_t commandsDone = 0;
};

/// All that is needed to play a run again, exactly.
struct Recording {
    GameDataPtr data;
    RunSetup setup;
    std::vector<LoggedCommand> log;
    std::vector<Keyframe> keyframes;
};

/// A run that keeps its log. It keeps no keyframes, so that hours of play take next to no memory.
class RecordedRun {
public:
    RecordedRun(const GameDataPtr& data, const RunSetup& setup) : run_(data, setup), recording_{data, setup, {}, {}} {}
    /// The recorded run as it was then. What came later is no part of it.
    RecordedRun(const Recording& whole, Moment moment);

    void apply(const Command& command);
    void step() { run_.step(); }

    const Run& run() const { return run_; }
    const Recording& recording() const { return recording_; }

private:
    Run run_;
    Recording recording_;
};

/// Adds the run, which must be at a keyframe. Past 64 MB the keyframes are thinned out, and seeking takes longer.
void addKeyframe(std::vector<Keyframe>& keyframes, const RecordedRun& recorded);

/// Plays the recording from its start, or from one of its keyframes, up to that moment.
Run playBack(const Recording& recording, Moment until, const Keyframe* from = nullptr);

} // namespace hs
