#include "core/game/maps/chunks.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

namespace hs {
namespace {

/// The purposes for rollAt. They are negative, so that they differ from those that the preview uses for pictures.
enum RollPurpose { SiteX = -1, SiteY = -2, SiteBiome = -3, WarpX = -4, WarpY = -5 };

bool areWithin(const CellRect& a, const CellRect& b, int gap) {
    return a.x < b.x + b.width + gap && b.x < a.x + a.width + gap && a.y < b.y + b.height + gap &&
           b.y < a.y + a.height + gap;
}

/// Value noise: from -0.5 to 0.5, and smooth between whole coordinates.
double noiseAt(const Chunks& chunks, double x, double y, int purpose) {
    const Cell corner{static_cast<int>(std::floor(x)), static_cast<int>(std::floor(y))};
    const auto alongRow = [&](int row) {
        const double left = chunks.rollAt({corner.x, row}, purpose);
        return left + (chunks.rollAt({corner.x + 1, row}, purpose) - left) * (x - corner.x);
    };
    const double top = alongRow(corner.y);
    return top + (alongRow(corner.y + 1) - top) * (y - corner.y) - 0.5;
}

} // namespace

Chunks::Chunks(std::shared_ptr<const Map> map, Seed seed)
    : map_(std::move(map)), seed_(seed), slots_(std::size_t{side} * side) {}

double Chunks::rollAt(Cell cell, int purpose) const {
    return static_cast<double>(Hasher().add(seed_, cell.x, cell.y, purpose).value() >> 11U) * 0x1p-53;
}

// Each square of a grid has one site at a random place, and a cell belongs to the nearest. Noise frays the borders.
std::size_t Chunks::biomeAt(Cell cell) const {
    constexpr double frayMetres = 9;
    const std::vector<BiomeRow>& biomes = map_->biomes;
    const auto warped = [&](int metres, int purpose) {
        return (metres + frayMetres * noiseAt(*this, cell.x / frayMetres, cell.y / frayMetres, purpose)) /
               map_->biomeSize;
    };
    const double x = warped(cell.x, WarpX);
    const double y = warped(cell.y, WarpY);
    std::pair nearest(std::numeric_limits<double>::max(), Cell());
    for (int around = 0; around < 9; ++around) {
        const Cell square{static_cast<int>(std::floor(x)) + around % 3 - 1,
                          static_cast<int>(std::floor(y)) + around / 3 - 1};
        const double dx = square.x + rollAt(square, SiteX) - x;
        const double dy = square.y + rollAt(square, SiteY) - y;
        nearest = std::min(nearest, {dx * dx + dy * dy, square});
    }
    double roll = rollAt(nearest.second, SiteBiome) *
                  std::accumulate(biomes.begin(), biomes.end(), 0.0,
                                  [](double sum, const BiomeRow& biome) { return sum + biome.weight; });
    std::size_t index = 0;
    for (; index + 1 < biomes.size() && roll >= biomes[index].weight; ++index) {
        roll -= biomes[index].weight;
    }
    return index;
}

void Chunks::generate(Cell place, Slot& slot) const {
    constexpr int lane = 2;
    constexpr int tries = 256;
    constexpr int triesForRoom = 4;
    constexpr CellRect startClearing{-3, -3, 7, 7};
    const CellRect area = cellsOfChunk(place);
    std::vector<Obstacle>& obstacles = slot.chunk.obstacles;
    slot.place = place;
    slot.chunk.cellKinds.fill(CellKind::Open);
    obstacles.clear();
    Random random(seed_, "chunk", Hasher().add(place.x, place.y).value());
    for (int attempt = 0; attempt < tries; ++attempt) {
        const Cell spot =
            area.cellAt(static_cast<std::size_t>(random.wholeBetween(0, static_cast<int>(area.area()) - 1)));
        const std::size_t index = biomeAt(spot);
        const BiomeRow& biome = map_->biomes[index];
        const int size = random.wholeBetween(1, biome.obstacleSize);
        const double meanArea = (biome.obstacleSize + 1) * (2 * biome.obstacleSize + 1) / 6.0;
        const bool isWanted =
            random.unit() < biome.obstaclePercent / 100 * static_cast<double>(area.area()) / meanArea / tries;
        for (int shift = 0; isWanted && shift < triesForRoom; ++shift) {
            // Half a lane from the chunk's edge, so that no chunk needs to know its neighbours.
            const auto near = [&](int line, int low) {
                return std::clamp(line + random.wholeBetween(-2 * shift, 2 * shift) - size / 2, low + lane / 2,
                                  low + chunkCells - lane / 2 - size);
            };
            const CellRect box{near(spot.x, area.x), near(spot.y, area.y), size, size};
            if (!areWithin(box, startClearing, 0) && std::ranges::none_of(obstacles, [&](const Obstacle& other) {
                    return areWithin(box, other.box, lane);
                })) {
                obstacles.push_back({box, index});
                break;
            }
        }
    }
    for (const auto& [box, biome] : obstacles) {
        const CellRect rim{box.x - 1, box.y - 1, box.width + 2, box.height + 2};
        for (std::size_t i = 0; i < rim.area(); ++i) {
            slot.chunk.cellKinds[area.indexOf(rim.cellAt(i))] =
                box.contains(rim.cellAt(i)) ? CellKind::Wall : CellKind::BesideWall;
        }
    }
}

} // namespace hs
