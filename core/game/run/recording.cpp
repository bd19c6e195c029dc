#include "core/game/run/recording.h"
#include <algorithm>

namespace hs {

namespace {

const Keyframe* keyframeBy(const Recording& recording, Tick tick) {
    const auto after = std::find_if(recording.keyframes.begin(), recording.keyframes.end(),
                                    [&](const Keyframe& keyframe) { return keyframe.state.tick > tick; });
    return after != recording.keyframes.begin() ? &*std::prev(after) : nullptr;
}

} // namespace

RecordedRun::RecordedRun(const Recording& whole, Tick tick)
    : run_(playBack(whole, tick, keyframeBy(whole, tick))), recording_{whole.data, whole.setup, {}, {}} {
    std::copy_if(whole.log.begin(), whole.log.end(), std::back_inserter(recording_.log),
                 [&](const LoggedCommand& logged) { return logged.tick <= run_.state().tick; });
    std::copy_if(whole.keyframes.begin(), whole.keyframes.end(), std::back_inserter(recording_.keyframes),
                 [&](const Keyframe& keyframe) { return keyframe.state.tick <= run_.state().tick; });
}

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
