#pragma once

#include "core/model/fwd.h"
#include "core/model/rows/build_rows.h"

#include <array>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace hs {

/// Those whose effects all come at once, and those whose effects come level by level.
constexpr std::array allHolders{Holder::Card, Holder::Relic, Holder::Synergy, Holder::Contract, Holder::Upgrade};
constexpr std::array levelHolders{Holder::Weapon, Holder::Passive, Holder::Doll};
constexpr std::size_t holderCount = allHolders.size() + levelHolders.size();

/// Card, Weapon and so on; and CardEffect, WeaponLevel and so on.
TableId tableOf(Holder holder);
TableId effectTableOf(Holder holder);

/// The effects of everything, by id, with those that cards have through their Effect names. Copies share
/// their contents.
class EffectBook {
public:
    EffectBook();
    explicit EffectBook(const GameData& data);

    std::span<const EffectRow> of(Holder holder, const std::string& id) const;

    /// The prerequisites whose place the card takes.
    std::span<const std::string> replacedBy(const std::string& card) const;

private:
    struct Contents;

    std::shared_ptr<const Contents> contents_;
};

/// The effects of a card with that Value, under the EffectReading row for its Effect name.
std::vector<EffectRow> readEffects(const GameData& data, const ReadingRow& reading, double value);

/// The effect with its change multiplied by `times`: +10% twice is +20%.
EffectRow strengthened(EffectRow effect, double times);

/// A contract's effect at that tier.
EffectRow atTier(EffectRow effect, int tier);

/// Whether weapons have the stat. The doll and monsters have the others, and monsters also Attack and AttackSpeed.
bool isWeaponStat(Stat stat);

/// Whether the stat is a share that starts at 0 or 1, so that adding 0.2 reads as +20%.
bool isShare(Stat stat);

} // namespace hs
