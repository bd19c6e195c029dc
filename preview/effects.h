#pragma once

#include "core/game/run/run.h"

#include <QColor>

#include <deque>

namespace hs::preview {

/// Something that is only seen, and has no part in the run.
struct Effect {
    enum class Kind { Number, Spark, Corpse, Slash, Puff, LevelRing, Plus, Blast, Smoke, Mote, Stone, Crack, Trail };

    Kind kind{};
    /// Metres from the run's origin; for a slash or a ring, from the player.
    Vec2 position{};
    /// Metres a second; for a slash or a crack, its heading.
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
    bool isUnderActors() const { return kind == Kind::Crack || kind == Kind::Smoke || kind == Kind::Trail; }
};

/// Tells the player that a synergy, an evolution or a late contract has begun.
struct Notice {
    QString title;
    QString text;
    std::string icon;
    Tick born = 0;
};

/// Turns a run's events into effects. They age in game time, so they freeze in a pause.
class Effects {
public:
    /// What bosses' phases do to the whole picture, each from 0 to 1. It eases in and out.
    struct Mood {
        double dimming = 0;
        double floorCracks = 0;
        double vignette = 0;
    };

    /// Call after each step.
    void observe(const Run& run);

    /// Call after a menu's command. A step includes it.
    void announce(const Run& run);
    const std::deque<Notice>& notices() const { return notices_; }
    /// The announcer's lines, of which the first is being shown since its `born`.
    const std::deque<Notice>& speech() const { return speech_; }
    const std::deque<Effect>& all() const { return effects_; }
    const Mood& mood() const { return mood_; }
    double shakeMetres() const { return shakeMetres_; }

private:
    void add(Effect effect, Tick now);
    void burst(Vec2 position, const QColor& color, int sparks, Tick now);
    // effects_world.cpp
    void observeWorld(const Run& run);
    void followSpeech(const Run& run);
    // effects_bosses.cpp
    void observeBosses(const Run& run);
    void addPhaseParticles(const RunState& state, const BossFight& fight, const Monster& body);
    void addImpact(const event::Impact& impact, Tick now);

    std::deque<Effect> effects_;
    std::deque<Notice> notices_;
    std::deque<Notice> speech_;
    Cell origin_;
    Random random_;
    Mood mood_;
    double shakeMetres_ = 0;
    Vec2 lastCrack_;
};

} // namespace hs::preview
