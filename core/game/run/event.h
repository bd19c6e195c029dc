#pragma once

#include "core/game/run/state.h"

#include <variant>

/// What happened during a step, read after it. `kind`, `weapon` and `card` are indexes into the run's state.
namespace hs::event {

struct StageStart {};
struct Spawn {
    std::uint32_t spawner = 0;
    std::uint32_t kind = 0;
    ScaledStats stats;
};
struct Kill {
    std::uint32_t kind = 0;
    Vec2 position;
};
struct Hit {
    Vec2 position;
    double damage = 0;
};
struct Swing {
    std::uint32_t weapon = 0;
    Vec2 heading;
};
struct Hurt {
    double damage = 0;
};
struct LevelUp {};
struct CardTaken {
    std::uint32_t card = 0;
};
/// Once a second.
struct Status {
    double hp = 0;
    int level = 0;
    int alive = 0;
};
struct End {
    RunResult result{};
};

} // namespace hs::event

namespace hs {

/// It belongs to the tick that the run is at when it is read. Positions in it are from the run's origin at that time.
using Event = std::variant<event::StageStart, event::Spawn, event::Kill, event::Hit, event::Swing, event::Hurt,
                           event::LevelUp, event::CardTaken, event::Status, event::End>;

/// Builds a visitor for std::visit from lambdas.
template <class... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};
template <class... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

} // namespace hs
