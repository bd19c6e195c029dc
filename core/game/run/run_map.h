#pragma once

#include "core/game/state/world.h"

#include <memory>
#include <utility>

namespace hs {

/// The map that a run is on. It puts the player onto it, and follows a live edit of it.
class RunMap {
public:
    /// `known` are chunks that need not be generated again, or null.
    explicit RunMap(std::shared_ptr<Chunks> known = nullptr) : chunks_(std::move(known)) {}

    /// Null on an open field.
    const std::shared_ptr<const Map>& map() const { return map_; }
    /// Null unless the map is infinite.
    const std::shared_ptr<Chunks>& chunks() const { return chunks_; }
    Terrain terrain(const RunState& state) const { return {map_.get(), state.origin, chunks_.get(), window_.get()}; }

    /// Takes the map of the state's stage.
    void load(const GameData& data, const RunState& state);
    /// Keeps the terrain's window round the player.
    void followPlayer(const RunState& state);
    /// Loads the map, and puts the player on its start, and everything else round the player.
    void enter(World world);
    /// On a new version of the same map the fight stays where it is. To another map it moves with the player.
    void followEdit(World world, const std::string& nameBefore);

private:
    void moveToStart(World& world) const;
    void freeFromWalls(World& world, bool movesAll) const;

    std::shared_ptr<const Map> map_;
    std::shared_ptr<Chunks> chunks_;
    /// On the heap, so that a Terrain outlasts a move of the run.
    std::unique_ptr<WallWindow> window_ = std::make_unique<WallWindow>();
};

} // namespace hs
