#pragma once

#include "core/base/named_enum.h"

#include <array>
#include <cstddef>

namespace hs {

/// Where gold and experience come from, or gold goes. Waves is a wave's plain reward, Fights that of a campaign's node,
/// and Draws the gold that is taken in place of a card.
HS_NAMED_ENUM(Account, Drops, Waves, Bonuses, Bosses, Fights, Usables, Effects, Draws, Purchases, Rerolls)
constexpr std::size_t accountCount = static_cast<std::size_t>(Account::Rerolls) + 1;

/// An amount for each account. What is spent is negative.
struct Accounts {
    std::array<double, accountCount> amounts{};

    double& operator[](Account account) { return amounts[static_cast<std::size_t>(account)]; }
    double operator[](Account account) const { return amounts[static_cast<std::size_t>(account)]; }

    void add(const Accounts& more, double times) {
        for (std::size_t i = 0; i < accountCount; ++i) {
            amounts[i] += more.amounts[i] * times;
        }
    }
};

/// What has been earned and spent, with GoldGain and XpGain applied. No rule reads it.
struct Ledger {
    Accounts gold;
    Accounts xp;

    void add(const Ledger& more, double times) {
        gold.add(more.gold, times);
        xp.add(more.xp, times);
    }
};

} // namespace hs
