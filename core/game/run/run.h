#pragma once

#include "core/game/horde/horde.h"
#include "core/game/physics/physics.h"
#include "core/game/run/run_map.h"
#include "core/game/state/command.h"

namespace hs {

/// One play of one stage or campaign: a pure function of its data, its set-up and the commands given between steps.
class Run {
public:
    /// Every this many ticks the Box2D world is rebuilt, so a copy of the state at such a tick is a keyframe.
    static constexpr Tick keyframeTicks = 600;

    /// Starts the stage, the campaign or the rehearsal, which must be playable, and plays the spawns of its first tick.
    Run(GameDataPtr data, const RunSetup& setup);
    /// Resumes from a state that was copied straight after a step for which `isAtKeyframe()` held.
    /// `known` may be the `chunks()` of an earlier run on this thread, so that they are not generated again.
    Run(GameDataPtr data, RunState keyframe, std::shared_ptr<Chunks> known = nullptr);

    void apply(const Command& command);
    /// Plays one tick, unless the run is over, or waits in a draw, in a shop or between fights.
    void step();

    bool canStep() const {
        return !state_.isOver() && state_.offer.empty() && state_.isFighting() && !state_.world.visiting;
    }
    bool isAtKeyframe() const { return state_.tick % keyframeTicks == 0; }
    /// Whether a live edit to this data would be taken.
    bool accepts(const GameData& data) const;

    const RunState& state() const { return state_; }
    const GameDataPtr& data() const { return data_; }
    /// Null on an open field.
    const std::shared_ptr<const Map>& map() const { return map_.map(); }
    /// Null unless the map is infinite.
    const std::shared_ptr<Chunks>& chunks() const { return map_.chunks(); }
    Terrain terrain() const { return map_.terrain(state_); }
    /// What the last step or command caused, or the start.
    const std::vector<Event>& events() const { return events_; }

private:
    World makeWorld() { return {*data_, state_, terrain(), events_, scratch_.get()}; }
    void swapData(GameDataPtr data);
    void equip();
    void beginStage();
    void enterFight(StageId stage);

    void finishTick();
    void applyResult(RunResult result);

    GameDataPtr data_;
    RunState state_;
    RunMap map_;
    Physics physics_;
    Horde horde_;
    std::vector<Event> events_;
    std::unique_ptr<std::pmr::memory_resource> scratch_ =
        std::make_unique<std::pmr::unsynchronized_pool_resource>(std::pmr::pool_options{0, std::size_t{1} << 16U});
};

} // namespace hs
