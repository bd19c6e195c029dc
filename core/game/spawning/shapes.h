#pragma once

#include "core/game/maps/terrain.h"
#include "core/model/rows/settings.h"

namespace hs {

/// The place of the `index`-th in a packed disc round zero, like a sunflower's seeds: even for any count.
Vec2 placeInDisc(int index, float monsterRadius);
float radiusOfDisc(int count, float monsterRadius);

/// Lays one firing out round the player.
class Formation {
public:
    Formation(SpawnShape shape, int count, float monsterRadius, const Settings& settings, Random& random);

    /// The place of the `index`-th monster: in the ring (a large shape reaches farther), out of walls and in the
    /// player's sight. Where the shape gives no such place, it is scattered. In a room too small for the
    /// ring, it is as far away as the room allows.
    Vec2 place(int index, Vec2 player, const Terrain& terrain);

    /// Keeps the monsters as far from this point as from the player, where there is room.
    void keepOff(Vec2 point) { keptOff_ = point; }

private:
    Vec2 shapeOffset(int index);
    Vec2 scatterOffset();

    SpawnShape shape_;
    float count_;
    float radius_;
    float inner_;
    float outer_;
    Random& random_;
    Vec2 heading_;
    std::optional<Vec2> keptOff_;
};

} // namespace hs
