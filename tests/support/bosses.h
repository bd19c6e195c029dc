// Boss fights, filmed tick by tick.
#pragma once

#include "app/analysis/built_ins.h"
#include "tests/support/games.h"

#include <functional>

namespace hs::test {

constexpr StageId norcielsStage{5};

/// The player's input for the next tick, given the last state and the ticks since the move began.
using Keys = std::function<Input(const RunState&, Tick)>;

/// One boss move. Ticks count from the one on which it began, which is the first of `states`.
struct Film {
    std::vector<RunState> states;
    std::vector<std::pair<Tick, Event>> events;

    template <class Kind>
    std::vector<std::pair<Tick, Kind>> all() const {
        std::vector<std::pair<Tick, Kind>> found;
        for (const auto& [tick, happened] : events) {
            if (const auto* wanted = std::get_if<Kind>(&happened)) {
                found.emplace_back(tick, *wanted);
            }
        }
        return found;
    }
    template <class Kind>
    std::vector<Tick> ticksOf() const {
        std::vector<Tick> ticks;
        for (const auto& entry : all<Kind>()) {
            ticks.push_back(entry.first);
        }
        return ticks;
    }
    /// The impacts that struck the ground.
    std::vector<std::pair<Tick, event::Impact>> slams() const;
    /// Of each hit by a step.
    std::vector<double> damages() const;

    const RunState& at(Tick tick) const { return states.at(static_cast<std::size_t>(tick)); }
    Vec2 boss(Tick tick) const { return at(tick).monsters.front().position; }
    Vec2 player(Tick tick) const { return at(tick).player.position; }
    const BossFight& fight(Tick tick) const { return at(tick).bosses.front(); }
    Tick end() const { return static_cast<Tick>(states.size()) - 1; }
};

/// From the next move's start to its end. The player holds fire, and with no `keys` stands still.
Film filmMove(Run& run, const Keys& keys = {});

/// One of Norciel's patterns from that distance: on stage 1's map if `onStageOne`, or else on an open field.
Film filmNorciel(const GameDataPtr& data, int phase, const std::string& pattern, double distance, const Keys& keys = {},
                 bool onStageOne = false, Seed seed = Seed{1});

/// Holds that direction from a tick on, and on that tick presses what `press` has.
Keys fromTick(Tick tick, Vec2 direction, Input press = {});

/// From `a` to `b`, clockwise on the screen.
double degreesBetween(Vec2 a, Vec2 b);

/// Stage 1 as a Boss stage with B, which stands still with 1000 HP and 10 attack. It waits 1 s and plays the move M,
/// whose BossStep columns after MoveId are `header`. `more` replaces tables.
Tables bossArena(const std::string& header, const std::string& steps, Tables more = {});

/// A walled room for `onMap`, with the player in its middle.
std::vector<std::string> room(int width, int height);

} // namespace hs::test
