// The part of a run's state that only a Waves stage has.
#pragma once

#include "core/base/random.h"
#include "core/base/time.h"
#include "core/model/rows/build_rows.h"
#include "core/model/rows/wave_rows.h"

namespace hs {

/// The phases come in this order. Time passes only in the Fight.
enum class WavePhase { Fight, Summary, Draws, Shop };

/// What a wave paid, item by item. A bonus that was not earned is nothing; one that was may be 0.
struct WaveReward {
    double baseGold = 0;
    double baseXp = 0;
    std::optional<double> noDamageGold;
    std::optional<double> fastClearGold;
    std::optional<double> fullClearXp;
    double bossGold = 0;
    int diamonds = 0;
    int chests = 0;
    /// The special item's card, if there was one.
    std::string item;

    double gold() const {
        return snapDecimal(baseGold + noDamageGold.value_or(0) + fastClearGold.value_or(0) + bossGold);
    }
    double xp() const { return snapDecimal(baseXp + fullClearXp.value_or(0)); }
};

struct WaveState {
    /// These five are copied from the WavePlan.
    WaveRow row;
    StageRow fight;
    int maxAlive = 0;
    int bossNumber = 0;
    std::optional<double> limitSec;

    Tick startTick = 0;
    WavePhase phase{};
    bool playerWasHurt = false;

    /// By its WaveSpawn rows.
    int spawned = 0;
    /// The run's kills when it began.
    std::uint32_t killsBefore = 0;
    /// It has reached its end, and waits for an empty field. Nothing more spawns.
    bool isClosing = false;
    int culled = 0;
    /// These two are set when the fight ends.
    int leftAlive = 0;
    WaveReward reward;
};

struct ShopOffer {
    /// The id of a card or a relic.
    std::string card;
    Holder holder{};
    double price = 0;
    /// A locked offer stays through rerolls and into the next shop, at this price.
    bool locked = false;
    bool sold = false;
};

struct Shop {
    std::vector<ShopOffer> offers;
    int rerolls = 0;
    Random random;
};

} // namespace hs
