#pragma once

#include "core/game/maps/terrain.h"
#include "core/model/rows/settings.h"

namespace hs {

/// Lays one firing of a wave out: in the spawn ring, and within the row's radius of one point.
class Cluster {
public:
    /// `shared` picks the point, so the rows of a squad, which pass equal streams, get the same.
    Cluster(const WavePart& part, Vec2 player, const Terrain& terrain, const Settings& settings, Random shared);

    /// A monster whose place in the formation is in a wall stands elsewhere in the area.
    Vec2 place(int index, int count, float monsterRadius, Random& random) const;

private:
    Vec2 formationOffset(int index, int count, float monsterRadius) const;

    SquadPlace place_;
    bool keepsFormation_;
    float radius_;
    float inner_;
    float outer_;
    Vec2 player_;
    Terrain terrain_;
    Vec2 centre_;
};

} // namespace hs
