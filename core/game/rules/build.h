// The part of a run's state that cards make. All of it lasts from one fight to the next.
#pragma once

#include "core/base/counts.h"
#include "core/base/time.h"
#include "core/model/rows/build_rows.h"

#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace hs {

/// One effect of something that is held, at its strength.
struct HeldEffect {
    EffectRow effect;
    Holder holder{};
    /// The holder's id.
    std::string id;
    /// `Card[Spark]#2/0`: the holder, which copy of it, and which of its effects.
    std::string key;
};

/// A weapon, a passive or the doll, at the level up to which its level table applies.
struct HeldLevel {
    Holder holder{};
    std::string id;
    int level = 0;
};

/// A stat, a weapon or a level that a trigger has given.
struct Gain {
    std::string key;
    EffectRow effect;
    int stacks = 0;
    /// The first tick on which it is over. Nothing: it lasts for the run.
    std::optional<Tick> until;
};

struct Build {
    /// In the order taken.
    std::vector<std::string> cards{};
    std::vector<std::string> relics{};
    /// Copies that have left the decks or the shop, and copies that effects have put into the decks.
    Counts taken{};
    Counts added{};
    /// The share by which each card has been made stronger.
    std::map<std::string, double> boosts{};
    /// The ids of the evolutions that have happened, in order.
    std::vector<std::string> evolutions{};
    /// The synergies, contracts and upgrades that have begun, so that what each gives once is given once.
    std::set<std::pair<Holder, std::string>> begun{};
    std::vector<Gain> gains{};
    /// Both by HeldEffect::key.
    Counts chargesUsed{};
    std::map<std::string, Tick> readyAt{};
    /// The player's level, as far as its effects have been played.
    int level = 1;
    /// By `effectKeyPrefix` of a weapon, a passive or the doll: the last level whose one-off effects have happened.
    Counts levelsBegun{};
    int revivalsUsed = 0;
};

/// What the optional rules add to a draw.
struct DrawState {
    /// The locked card stays through rerolls, and is offered again in the next draw.
    std::string locked;
    int rerollsUsed = 0;
    /// The card that was chosen, while the player picks a held one to give up for it.
    std::string swapsFor;
    /// The offer of a draw that was put back into the bank.
    std::vector<std::string> bankedOffer;
};

/// HP lost over the whole run. Damage beyond a monster's last HP does not count.
struct DamageTally {
    /// By WeaponId, or by the id of what had the effect.
    std::map<std::string, double> dealtBy;
    /// Both by MonsterId.
    std::map<std::string, double> dealtTo;
    std::map<std::string, double> takenFrom;
};

} // namespace hs
