#pragma once

#include "core/game/run/run.h"

#include <QColor>

#include <deque>

namespace hs::preview {

/// Something that is only seen, and has no part in the run.
struct Effect {
    enum class Kind { Number, Spark, Corpse, Slash, Puff, LevelRing, Plus, Blast };

    Kind kind{};
    /// Metres from the run's origin; for a slash or a ring, from the player.
    Vec2 position{};
    /// Metres a second; for a slash, its heading.
    Vec2 velocity{};
    /// Metres.
    float size = 0;
    float lifeSec = 0;
    QColor color = Qt::white;
    /// A number's digits, or a corpse's sprite.
    std::string text{};
    /// A slash's width.
    float arcDeg = 0;
    Tick born = 0;

    bool followsPlayer() const { return kind == Kind::Slash || kind == Kind::LevelRing; }
};

/// Turns a run's events into effects. They age in game time, so they freeze in a pause.
class Effects {
public:
    /// Call after each step.
    void observe(const Run& run);
    const std::deque<Effect>& all() const { return effects_; }

private:
    void add(Effect effect, Tick now);
    void burst(Vec2 position, const QColor& color, int sparks, Tick now);

    std::deque<Effect> effects_;
    Cell origin_;
    Random random_;
};

} // namespace hs::preview
