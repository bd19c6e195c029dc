// The part of a run's state that things to use, the objective, overtime and the announcer have.
#pragma once

#include "core/game/state/wave_state.h"
#include "core/model/rows/world_rows.h"

#include <map>

namespace hs {

enum class UsableId : std::uint32_t {};

struct Usable {
    UsableId id{};
    UsableRow row;
    /// The StageUsable row that placed it. None for an object of the map.
    std::optional<RowId> placedBy;
    Vec2 position;
    Tick since = 0;
    std::optional<Tick> leavesAt;
    int timesUsed = 0;
    /// A shop's offers, kept between visits so that leaving is no free reroll. Nothing before the first visit.
    std::optional<Shop> stock;
    /// For an object of the map: its index among the map's objects with this UsableId, in file order.
    std::size_t spot = 0;
};

/// A node being gathered, or an altar's trial.
struct Task {
    UsableId usable{};
    Tick since = 0;
    Tick until = 0;
    /// For a trial: an index into `RunState::spawners`.
    std::uint32_t spawner = 0;
};

struct Objective {
    Vec2 position;
    float radius = 0;
    double hp = 0;
    double maxHp = 0;
    std::optional<Tick> hurtAt;
};

struct AnnouncerState {
    /// The time that the player's weapons need for all that is alive.
    double threatSec = 0;
    /// The FromThreatSec of the last report.
    double reportedSec = 0;
    std::optional<Tick> spokeAt;
};

struct WorldState {
    std::vector<Usable> usables;
    std::uint32_t usablesPlaced = 0;
    /// By UsableId, how many of the map's objects have placed one, so that a map edit brings no spent one back.
    std::map<std::string, std::size_t> spotsFilled;
    std::optional<Task> gathering;
    std::optional<Task> trial;
    /// The shop that is open. Time stands still.
    std::optional<UsableId> visiting;
    bool useWasHeld = false;

    std::optional<Objective> objective;
    /// In this stage.
    int kills = 0;
    /// The time for which caps have blocked the spawn rows that bank it.
    double bankedSec = 0;
    /// The stage is cleared, and the pursuer hunts.
    std::optional<Tick> overtimeSince;
    AnnouncerState announcer;

    /// A usable that is in use is never removed.
    bool isUsing(UsableId id) const {
        return (gathering && gathering->usable == id) || (trial && trial->usable == id) || visiting == id;
    }
};

} // namespace hs
