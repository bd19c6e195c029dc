#include "core/game/horde/crowd_grid.h"

namespace hs {

void CrowdGrid::build(const RunState& state) {
    const std::vector<Monster>& monsters = state.monsters;
    float radii = 0;
    largestRadius_ = 0;
    for (const Monster& monster : monsters) {
        radii += monster.radius;
        largestRadius_ = std::max(largestRadius_, monster.radius);
    }
    // A cell is as wide as an average monster, and there are at least two cells for each.
    cellsPerMetre_ = monsters.empty() ? 1 : static_cast<float>(monsters.size()) / (2 * radii);
    std::size_t side = 4;
    while (side * side < 2 * monsters.size()) {
        side *= 2;
    }
    side_ = static_cast<int>(side);

    const auto cellFor = [&](const Monster& m) { return cellOf(lineOf(m.position.x), lineOf(m.position.y)); };
    starts_.assign(side * side + 1, 0);
    for (const Monster& monster : monsters) {
        starts_[cellFor(monster)] += state.hasEntered(monster) ? 1 : 0;
    }
    for (std::size_t cell = 1; cell < starts_.size(); ++cell) {
        starts_[cell] += starts_[cell - 1];
    }
    // Each entry is now its cell's end. Filling backwards moves it to the start, and leaves the cell in id order.
    members_.resize(starts_.back());
    for (auto i = static_cast<std::uint32_t>(monsters.size()); i-- > 0;) {
        if (state.hasEntered(monsters[i])) {
            members_[--starts_[cellFor(monsters[i])]] = i;
        }
    }
}

} // namespace hs
