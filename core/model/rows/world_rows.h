// The rows of maps, quotas, events and things to use.
#pragma once

#include "core/model/rows/stage_rows.h"

namespace hs {

HS_NAMED_ENUM(UsableKind, Altar, Node, Shop, BloodAltar)
/// What the announcer can call.
HS_NAMED_ENUM(Cue, Swarm, Rumble, Ring, Elite, Boss, Trial, Overtime, TrialWon, TrialLost, Threat, Objective)

struct MapSettingRow {
    RowId row{};
    std::string id;
    std::vector<std::string> wallLayers;
    bool wallTiles = false;
    bool wallShapes = false;
    bool wallObjects = false;
    bool emptyIsWall = false;
    std::optional<int> startX;
    std::optional<int> startY;
    int metresPerTile = 0;

    bool operator==(const MapSettingRow&) const = default;
};

struct BiomeRow {
    RowId row{};
    std::string map;
    std::string id;
    double weight = 0;
    std::string color;
    std::vector<std::string> ground;
    std::vector<std::string> obstacles;
    double obstaclePercent = 0;
    int obstacleSize = 0;
    std::vector<std::string> decor;
    double decorPercent = 0;

    bool operator==(const BiomeRow&) const = default;
};

struct PoolRow {
    RowId row{};
    std::string id;
    std::string monster;
    double weight = 0;
};

struct QuotaRow {
    RowId row{};
    StageId stage{};
    double fromSec = 0;
    std::string monster;
    Varying minAlive;
    Varying intervalSec;
    std::optional<Varying> intervalMaxSec;
    Varying amount;
    std::optional<Varying> amountMax;
    SpawnTraits traits;
};

struct EventRow {
    RowId row{};
    StageId stage{};
    /// Its `chance` is not read from a column: `chancePercent` is.
    EventPart part;
    std::string monster;
    double atSec = 0;
    Varying amount;
    std::optional<Varying> amountMax;
    double chancePercent = 0;
    Varying everySec;
    std::optional<Varying> everyMaxSec;
    std::optional<int> times;
    std::string affix;
    std::optional<int> wave;
    SpawnTraits traits;
};

struct AnnouncerRow {
    RowId row{};
    Cue cue{};
    std::string text;
    double fromThreatSec = 0;
    double belowHpPercent = 0;
    std::string sound;
    std::optional<StageId> stage;
};

struct UsableRow {
    RowId row{};
    std::string id;
    std::string name;
    UsableKind kind{};
    std::optional<int> uses;
    double useSec = 0;
    double hpCostPercent = 0;
    std::string monster;
    int amount = 0;
    std::string affix;
    double trialSec = 0;
    double gold = 0;
    double xp = 0;
    double heal = 0;
    int draws = 0;
    int relics = 0;
    std::vector<std::string> cards;
    std::string sprite;

    const std::string& title() const { return name.empty() ? id : name; }
};

struct StageUsableRow {
    RowId row{};
    StageId stage{};
    std::string usable;
    double atSec = 0;
    int amount = 0;
    double everySec = 0;
    int maxPresent = 0;
    double minDistance = 0;
    double maxDistance = 0;
    std::optional<double> lifetimeSec;
};

/// An event's cue has its kind's name, except that the pursuer's coming begins overtime.
inline Cue cueOf(EventKind kind) {
    return kind == EventKind::Pursuer ? Cue::Overtime : enumNamed<Cue>(nameOf(kind)).value();
}

} // namespace hs
