#pragma once

#include "core/game/run/recording.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace hs::preview {

/// A recording that is being watched, and how far its log has been played.
class Playback {
public:
    /// `recording` has its keyframes.
    Playback(Recording recording, Tick endTick) : recording_(std::move(recording)), endTick_(endTick) {}

    /// The run as it was at that moment. The recording has the controls from there.
    RecordedRun seek(Moment moment);
    Tick endTick() const { return endTick_; }
    bool hasControls() const { return nextCommand_.has_value(); }
    void releaseControls() { nextCommand_.reset(); }

    /// Applies the inputs that are due. Gives the first other command that is: those come one at a time, so that each
    /// menu is seen.
    std::optional<Command> nextCommand(RecordedRun& run);
    /// Whether the recording has nothing more for a run whose due commands have been given.
    bool hasEnded(const Run& run) const { return run.state().tick >= endTick_ || !run.canStep(); }

private:
    Recording recording_;
    Tick endTick_;
    /// Index into the log.
    std::optional<std::size_t> nextCommand_;
};

} // namespace hs::preview
