#pragma once

#include "core/game/fwd.h"
#include "core/game/state/warning.h"
#include "core/model/maps/grid.h"

#include <QColor>

#include <deque>

namespace hs::preview {

/// The afterimage of a hit on an area. It stays where the hit was.
struct Swing {
    /// A Nova spreads from its middle, a Smite comes from above, and a Drain is a beam that heals.
    enum class Look { Slash, Lash, Nova, Smite, Beam, Drain, Chain, Blast };

    Look look{};
    /// What was hit, in metres from the run's origin.
    Warning area;
    QColor color;
    Tick born = 0;

    double lifeSec() const { return look == Look::Slash || look == Look::Lash || look == Look::Beam ? 0.22 : 0.34; }
};

/// The swings that are still to be seen. They are kept apart from the particles, so that no crowd's damage numbers
/// push them out.
class Swings {
public:
    /// Call after each step.
    void update(const Run& run);
    const std::deque<Swing>& all() const { return swings_; }

private:
    std::deque<Swing> swings_;
    Cell origin_;
};

} // namespace hs::preview
