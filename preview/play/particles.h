#pragma once

#include "core/base/random.h"
#include "core/base/time.h"
#include "core/game/fwd.h"
#include "core/model/maps/grid.h"
#include "core/model/rows/build_rows.h"

#include <QColor>

#include <deque>
#include <optional>
#include <string>

namespace hs::preview {

/// A short-lived picture, which has no influence on the run.
struct Particle {
    enum class Kind {
        Number,
        Spark,
        Corpse,
        Puff,
        LevelRing,
        Plus,
        Blast,
        Smoke,
        Mote,
        Stone,
        Crack,
        Trail,
        Wave,
        Pull,
        Pillar
    };

    Kind kind{};
    /// Metres from the run's origin; unused for one that follows the player.
    Vec2 position{};
    /// Metres a second; for a crack, its heading.
    Vec2 velocity{};
    /// Metres.
    float size = 0;
    float lifeSec = 0;
    QColor color = Qt::white;
    /// A number's digits, or a corpse's sprite.
    std::string text{};
    Tick born = 0;

    bool followsPlayer() const { return kind == Kind::LevelRing || kind == Kind::Pull || kind == Kind::Pillar; }
    bool isUnderActors() const { return kind == Kind::Crack || kind == Kind::Smoke || kind == Kind::Trail; }
};

/// Turns a run's events into particles. They age in game time, so they freeze in a pause.
class Particles {
public:
    /// Call after each step.
    void update(const Run& run);
    const std::deque<Particle>& all() const { return particles_; }
    /// Behind shots that change their course: a piece for each tick, which ends at its `position`.
    const std::deque<Particle>& trails() const { return trails_; }

private:
    void add(Particle particle);
    void addSparks(Vec2 position, const QColor& color, int count);
    void addNumber(Vec2 position, double amount, const QColor& color, float metres = 0.62F);
    void addForPickup(const Run& run, const DropRow& drop);
    void addTrails(const RunState& state);
    void addForEvents(const Run& run);
    void addForPhase(const RunState& state, const BossFight& fight, const Monster& body);
    void addDust(const RunState& state);

    std::deque<Particle> particles_;
    std::deque<Particle> trails_;
    /// Of the burst that a pick-up makes on the tick after it is taken.
    std::optional<QColor> pickupColor_;
    Tick now_ = 0;
    Cell origin_;
    Random random_;
    Vec2 lastCrack_;
};

} // namespace hs::preview
