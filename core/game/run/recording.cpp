#include "core/game/run/recording.h"

#include "core/model/rows/monster_row.h"

#include <algorithm>

namespace hs {

namespace {

const Keyframe* keyframeBy(const Recording& recording, Tick tick) {
    const auto after =
        std::ranges::find_if(recording.keyframes, [&](const Keyframe& keyframe) { return keyframe.state.tick > tick; });
    return after != recording.keyframes.begin() ? &*std::prev(after) : nullptr;
}

} // namespace

RecordedRun::RecordedRun(const Recording& whole, Moment moment)
    : run_(playBack(whole, moment, keyframeBy(whole, moment.tick))), recording_{whole.data, whole.setup, {}, {}} {
    for (std::size_t i = 0;
         i < whole.log.size() && whole.log[i].tick <= run_.state().tick && !moment.precedes(whole.log[i], i); ++i) {
        recording_.log.push_back(whole.log[i]);
    }
}

void RecordedRun::apply(const Command& command) {
    const auto* input = std::get_if<Input>(&command);
    if (input == nullptr || *input != run_.state().input) {
        recording_.log.push_back({run_.state().tick, command});
    }
    run_.apply(command);
}

void addKeyframe(std::vector<Keyframe>& keyframes, const RecordedRun& recorded) {
    constexpr std::size_t mostBytes = std::size_t{64} << 20U;
    keyframes.push_back({recorded.run().data(), recorded.run().state(), recorded.recording().log.size()});
    std::size_t bytes = 0;
    for (const Keyframe& keyframe : keyframes) {
        const RunState& state = keyframe.state;
        bytes += sizeof(state) + state.monsters.size() * sizeof(Monster) + state.orbs.size() * sizeof(Orb) +
                 state.spawners.size() * sizeof(Spawner) + state.kinds.size() * sizeof(MonsterRow);
    }
    if (bytes > mostBytes && keyframes.size() > 2) {
        // The keyframes closest to their predecessor go first, so that the rest stay evenly spread.
        const Tick gap =
            2 * (keyframes.back().state.tick - keyframes.front().state.tick) / static_cast<Tick>(keyframes.size());
        Tick last = -gap;
        std::erase_if(keyframes, [&](const Keyframe& keyframe) {
            const bool goes = keyframe.state.tick < last + gap;
            last = goes ? last : keyframe.state.tick;
            return goes;
        });
    }
}

Run playBack(const Recording& recording, Moment until, const Keyframe* from) {
    Run run = from != nullptr ? Run(from->data, from->state) : Run(recording.data, recording.setup);
    for (std::size_t next = from != nullptr ? from->commandsDone : 0;; run.step()) {
        for (; next < recording.log.size() && recording.log[next].tick == run.state().tick &&
               !until.precedes(recording.log[next], next);
             ++next) {
            run.apply(recording.log[next].command);
        }
        if (run.state().tick >= until.tick || !run.canStep()) {
            return run;
        }
    }
}

} // namespace hs
