// The rows of wave arenas and elites.
#pragma once

#include "core/model/rows/behavior.h"
#include "core/model/rows/stage_rows.h"
#include "core/model/rows/stat.h"

namespace hs {

HS_NAMED_ENUM(WaveKind, Normal, Boss, Bonus, Survival)
HS_NAMED_ENUM(WaveEnding, Any, All)

struct WaveRow {
    RowId row{};
    StageId stage{};
    int number = 0;
    std::optional<double> durationSec;
    WaveKind kind{};
    std::optional<int> maxAlive;
    std::string desc;
    std::optional<double> targetCount;
    std::optional<double> targetDifficulty;
    bool timeoutIsDefeat = false;
    std::optional<double> elitePercent;
    double growthPerMin = 0;
    std::optional<int> killTarget;
    std::optional<int> spawnTarget;
    WaveEnding endsOn{};
    bool mustClear = false;
    bool breakAfter = true;

    bool hasTarget() const { return killTarget || spawnTarget; }
    bool operator==(const WaveRow&) const = default;
};

struct WaveSpawnRow {
    RowId row{};
    StageId stage{};
    int wave = 0;
    std::string monster;
    double chancePercent = 0;
    double startSec = 0;
    Varying intervalSec;
    std::optional<Varying> intervalMaxSec;
    Varying amount;
    double areaRadius = 0;
    std::optional<double> endSec;
    std::string desc;
    std::optional<Varying> amountMax;
    std::string affix;
    std::string squad;
    SquadPlace place{};
    std::optional<int> budget;
    std::optional<Varying> aliveCap;
    Varying minAlive;
    SpawnTraits traits;
};

struct WaveDefaultRow {
    RowId row{};
    int fromWave = 0;
    double durationSec = 0;
    int maxAlive = 0;
    int amount = 0;
    double intervalSec = 0;
};

struct WaveTemplateRow {
    RowId row{};
    std::string id;
    bool isBoss = false;
    double startSec = 0;
    double intervalSec = 0;
    int amount = 0;
    std::optional<double> endSec;
};

struct SquadRow {
    RowId row{};
    std::string id;
    std::string name;
    int firstWave = 0;
    int threat = 0;
};

struct SquadMemberRow {
    RowId row{};
    std::string squad;
    Behavior behavior{};
    int amount = 0;
    std::optional<int> amountMax;
    SquadPlace place{};
};

struct CountGuideRow {
    RowId row{};
    double durationSec = 0;
    double minCount = 0;
    double maxCount = 0;
};

struct AffixRow {
    RowId row{};
    std::string id;
    double weight = 0;
    std::string color;
    double sizeFactor = 0;
    double dropFactor = 0;
    double chestPercent = 0;
};

struct AffixEffectRow {
    RowId row{};
    std::string affix;
    Stat stat{};
    ModifierOp op{};
    double value = 0;
    std::string element;
};

} // namespace hs
