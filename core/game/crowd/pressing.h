// What the crowd's portable code and its AVX2 code share.
#pragma once

#include "core/game/crowd/crowd.h"

namespace hs {

constexpr int laneCount = 8;
/// The most neighbours read from three cells in a row. A packed crowd has 4 there.
constexpr std::uint32_t mostInRun = 3 * laneCount;
/// Metres: discs that are nearer than this have no direction between them.
constexpr float leastDistance = 1e-6F;

struct Pressing {
    std::span<const CrowdDisc> discs;
    const CrowdGrid& grid;
    const Crowd::Columns& columns;
    std::span<CrowdPush> pushes;
    std::uint32_t round;
};

/// The push on the disc in one slot, from those of common size. This is the rule.
void pressOne(const Pressing& work, std::uint32_t slot);

// These two are only for where hasWideVectorUnits().

/// As pressOne() for every slot, to the bit.
void pressWide(const Pressing& work);
/// Writes the indexes of those of the first `count` whose edge is within `reach` of `centre`. Says how many they are.
std::size_t findWide(const Crowd::Settled& places, std::uint32_t count, Vec2 centre, float reach, std::uint32_t* found);

} // namespace hs
