#pragma once

#include "core/base/ids.h"
#include "core/base/named_enum.h"

#include <optional>
#include <string>

namespace hs {

HS_NAMED_ENUM(AliveCapScope, Row, Monster, Stage)
HS_NAMED_ENUM(AreaReach, Edge, Centre)
HS_NAMED_ENUM(ChestOffers, Any, Held)
HS_NAMED_ENUM(ClockEnd, Text, Hidden)

/// The Setting table's values. core/model/tables/setting_tables.cpp declares each, with its default and its meaning.
struct Settings {
    AliveCapScope aliveCapScope{};
    bool earlyClear = false;
    double spawnMinDistance = 0;
    double spawnMaxDistance = 0;
    /// Whether a row gives either of those two. It is no setting itself.
    bool hasOwnSpawnRing = false;
    double spawnMarkerSec = 0;
    double clockWarnSec = 0;
    bool clockPulse = false;
    bool clockBar = false;
    ClockEnd clockEnd{};
    std::string doll;
    int cardsOffered = 0;
    int minDecks = 0;
    int maxDecks = 0;
    int drawRerolls = 0;
    bool drawLock = false;
    bool drawForGold = false;
    double drawGold = 0;
    std::optional<int> cardSlots;
    bool drawSwap = false;
    bool drawBank = false;
    double critFactor = 0;
    double darkSight = 0;
    double actGrowth = 0;
    double commonWeight = 0;
    double rareWeight = 0;
    double epicWeight = 0;
    double orbSpeed = 0;
    double orbMergeSec = 0;
    double orbMergeDistance = 0;
    double staminaDelaySec = 0;
    int knockbackBodies = 0;
    double knockbackDrag = 0;
    double knockbackBounce = 0;
    std::optional<double> orbLifetimeSec;
    AreaReach areaReach{};
    double viewWidth = 0;
    double viewHeight = 0;
    double leastDamage = 0;
    double mostDodge = 0;
    double reviveHeal = 0;
    double reviveInvulnerableSec = 0;
    ChestOffers chestOffers{};

    double unitsPerMetre = 0;
    double returnDistance = 0;
    double biomeSize = 0;
    double useDistance = 0;
    double defenceAggroDistance = 0;
    double endlessHpGrowth = 0;
    double endlessAttackGrowth = 0;
    double pursuerSpeedGrowth = 0;
    bool announcer = false;
    double threatGapSec = 0;
    bool minimap = false;
    bool edgeArrows = false;
    double forecastEndlessSec = 0;

    double waveHpGrowth = 0;
    double waveAttackGrowth = 0;
    double waveSpeedGrowth = 0;
    double waveHeal = 0;
    int bossEveryWaves = 0;
    double bossWaveSec = 0;
    double bonusWaveSec = 0;
    double survivalWaveSec = 0;
    double waveGold = 0;
    double waveXp = 0;
    double noDamageBonus = 0;
    double fastClearBonus = 0;
    double fastClearShare = 0;
    double fullClearBonus = 0;
    double bossGold = 0;
    int bossDiamonds = 0;
    int bossChestsMin = 0;
    int bossChestsMax = 0;
    double bossItemPercent = 0;

    int shopOffers = 0;
    int shopRelics = 0;
    double commonPrice = 0;
    double rarePrice = 0;
    double epicPrice = 0;
    double rerollPrice = 0;
    double priceGrowth = 0;
    double priceStepSec = 0;

    double forecastTargets = 0;
    bool levelDraws = false;
    double forecastDpsPerWave = 0;
    double forecastHpPerWave = 0;
    double difficultyWindowSec = 0;
    double targetTolerance = 0;
    double spikeFactor = 0;
    double dipFactor = 0;
    double silenceSec = 0;
    double dodgeReactionSec = 0;

    double musicFadeSec = 0;
    std::string hitSound;
    std::string hurtSound;
    std::string pickupSound;
    std::string levelUpSound;
    std::string warningSound;
    std::string blastSound;

    bool operator==(const Settings&) const = default;
};

/// One row of the Setting table, before its value is read by that setting's type.
struct SettingRow {
    RowId row{};
    std::string key;
    std::string value;
};

/// Formulas are worked out before the game sees a table, so the game reads their results and not these.
struct ConstantRow {
    RowId row{};
    std::string id;
    double value = 0;
};

} // namespace hs
