// An infinite map. All of it is a function of the seed, the biomes and the place, so nothing needs to be kept.
//
// Obstacles are squares with lanes of 2 m between them, also across chunks. Squares that do not touch cannot enclose
// anything, so every free cell can be walked to.
#pragma once

#include "core/base/random.h"
#include "core/model/maps/map.h"

namespace hs {

struct Obstacle {
    CellRect box;
    /// Index into the map's biomes.
    std::size_t biome = 0;

    bool operator==(const Obstacle&) const = default;
};

struct Chunk {
    std::vector<Obstacle> obstacles;
    std::array<CellKind, std::size_t{chunkCells} * chunkCells> cellKinds{};

    bool operator==(const Chunk&) const = default;
};

/// Generates chunks, and caches the recent ones in a fixed amount of memory. Not thread-safe.
class Chunks {
public:
    Chunks(std::shared_ptr<const Map> map, Seed seed);

    /// The reference is valid until another chunk is asked for.
    const Chunk& at(Cell chunk) {
        Slot& slot = slots_[CellRect{0, 0, side, side}.indexOf({chunk.x & (side - 1), chunk.y & (side - 1)})];
        if (slot.place != chunk) {
            generate(chunk, slot);
        }
        return slot.chunk;
    }
    CellKind kindAt(Cell cell) { return at(chunkOf(cell)).cellKinds[cellsOfChunk(chunkOf(cell)).indexOf(cell)]; }

    /// Index into the map's biomes.
    std::size_t biomeAt(Cell cell) const;
    /// Uniform in [0, 1), and the same each time: for choosing a cell's pictures.
    double rollAt(Cell cell, int purpose) const;
    const Map& map() const { return *map_; }
    Seed seed() const { return seed_; }

private:
    /// A power of two. Chunks this far apart share a slot.
    static constexpr int side = 8;

    struct Slot {
        std::optional<Cell> place;
        Chunk chunk;
    };

    void generate(Cell place, Slot& slot) const;

    std::shared_ptr<const Map> map_;
    Seed seed_;
    std::vector<Slot> slots_;
};

} // namespace hs
