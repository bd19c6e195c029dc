#pragma once

#include "core/game/run/run.h"

namespace hs {

/// It goes up with each change to the rules that makes an old log play differently.
constexpr int rulesVersion = 1;

struct LoggedCommand {
    /// It was given after this tick had been played.
    Tick tick = 0;
    Command command;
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
    /// The recorded run as it was at `tick`, with the commands given then. What came later is no part of it.
    RecordedRun(const Recording& whole, Tick tick);

    void apply(const Command& command);
    void step() { run_.step(); }

    const Run& run() const { return run_; }
    const Recording& recording() const { return recording_; }

private:
    Run run_;
    Recording recording_;
};

/// Adds the run, which must be at a keyframe. Past 64 MB of them they are thinned out, and seeking takes longer.
void addKeyframe(std::vector<Keyframe>& keyframes, const RecordedRun& recorded);

/// Plays the recording from its start, or from one of its keyframes, to the end of `untilTick` and its commands.
Run playBack(const Recording& recording, Tick untilTick, const Keyframe* from = nullptr);

} // namespace hs
