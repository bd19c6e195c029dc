#include "core/game/run/recording.h"

namespace hs {

void RecordedRun::apply(const Command& command) {
    const auto* input = std::get_if<Input>(&command);
    if (input == nullptr || *input != run_.state().input) {
        recording_.log.push_back({run_.state().tick, command});
    }
    run_.apply(command);
}

void RecordedRun::step() {
    const bool steps = run_.canStep();
    run_.step();
    if (steps && run_.isAtKeyframe()) {
        recording_.keyframes.push_back({run_.data(), run_.state(), recording_.log.size()});
    }
}

Run playBack(const Recording& recording, Tick untilTick, const Keyframe* from) {
    Run run = from != nullptr ? Run(from->data, from->state) : Run(recording.data, recording.setup);
    for (std::size_t next = from != nullptr ? from->commandsDone : 0;; run.step()) {
        for (; next < recording.log.size() && recording.log[next].tick == run.state().tick; ++next) {
            run.apply(recording.log[next].command);
        }
        if (run.state().tick >= untilTick || !run.canStep()) {
            return run;
        }
    }
}

} // namespace hs
