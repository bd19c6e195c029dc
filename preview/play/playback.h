#pragma once

#include "core/game/run/recording.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace hs::preview {

/// A recording that is being watched, and how far its log has been played.
class Playback {
public:
    /// `recording` must have its keyframes.
    Playback(Recording recording, Tick endTick) : recording_(std::move(recording)), endTick_(endTick) {}

    /// The run as it was at that moment. The recording has the controls from there.
    RecordedRun seek(Moment moment) {
        RecordedRun run(recording_, {std::min(moment.tick, endTick_), moment.commandsDone});
        nextCommand_ = run.recording().log.size();
        return run;
    }

    Tick endTick() const { return endTick_; }
    bool hasControls() const { return nextCommand_.has_value(); }
    void releaseControls() { nextCommand_.reset(); }

    /// Applies the inputs that are due. Returns the first other command that is due: those come one at a time, so
    /// that each menu is seen.
    std::optional<Command> nextCommand(RecordedRun& run) {
        const std::vector<LoggedCommand>& log = recording_.log;
        while (*nextCommand_ < log.size() && log[*nextCommand_].tick == run.run().state().tick) {
            const Command& command = log[(*nextCommand_)++].command;
            if (!std::holds_alternative<Input>(command)) {
                return command;
            }
            run.apply(command);
        }
        return std::nullopt;
    }

    /// Call once the due commands have been given.
    bool hasEnded(const Run& run) const { return run.state().tick >= endTick_ || !run.canStep(); }

private:
    Recording recording_;
    Tick endTick_;
    /// Index into the log. Nothing once the person has taken over.
    std::optional<std::size_t> nextCommand_;
};

} // namespace hs::preview
