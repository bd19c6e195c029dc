#include "core/model/effect_book.h"

#include "core/base/time.h"
#include "core/model/game_data.h"

#include <algorithm>
#include <map>
#include <string_view>
#include <unordered_map>
#include <utility>

namespace hs {
namespace {

/// A weapon's own value of a stat that a reading may set.
double baseOf(const WeaponRow* weapon, Stat stat) {
    if (weapon == nullptr) {
        return 0;
    }
    const std::map<Stat, double> bases{{Stat::Attack, weapon->attack},
                                       {Stat::ProjectileCount, weapon->count},
                                       {Stat::Range, weapon->range},
                                       {Stat::Knockback, weapon->knockback},
                                       {Stat::Pierce, weapon->pierce},
                                       {Stat::ProjectileSpeed, weapon->speed},
                                       {Stat::Size, weapon->radius},
                                       {Stat::Duration, weapon->durationSec},
                                       {Stat::AttackSpeed, 1},
                                       {Stat::Cooldown, weapon->cooldownSec},
                                       {Stat::BurstCount, weapon->bursts},
                                       {Stat::Chain, weapon->chain}};
    return bases.contains(stat) ? bases.at(stat) : 0;
}

EffectRow withValueRead(EffectRow effect, ValueReading reading, double value) {
    const bool isPercent = reading != ValueReading::Flat;
    const bool startsAtNothing = effect.stat == Stat::CritChance || effect.stat == Stat::LifeSteal ||
                                 effect.stat == Stat::Darkness || effect.stat == Stat::DodgeChance;
    const bool multiplies =
        isPercent && (effect.kind == EffectKind::Heal || (effect.kind == EffectKind::Stat && !startsAtNothing));
    effect.op = multiplies ? ModifierOp::Multiply : ModifierOp::Add;
    const bool addsToWhole = effect.kind == EffectKind::Stat && multiplies && reading == ValueReading::AddedPercent;
    effect.value = snapDecimal(isPercent ? value / 100 + (addsToWhole ? 1 : 0) : value);
    return effect;
}

} // namespace

TableId tableOf(Holder holder) {
    return enumNamed<TableId>(nameOf(holder)).value();
}

TableId effectTableOf(Holder holder) {
    return enumNamed<TableId>(nameOf(holder) + (contains(levelHolders, holder) ? "Level" : "Effect")).value();
}

std::vector<EffectRow> readEffects(const GameData& data, const ReadingRow& reading, double value) {
    EffectRow plain = static_cast<const EffectRow&>(reading);
    if (reading.fixedValue && reading.trigger != Trigger::Held) {
        plain.chancePercent = std::clamp(std::exchange(value, *reading.fixedValue), 0.0, 100.0);
    }
    std::vector<EffectRow> effects{withValueRead(plain, reading.reading, value)};
    if (reading.kind == EffectKind::GrantWeapon && reading.weaponStat) {
        EffectRow sets = plain;
        sets.kind = EffectKind::Stat;
        sets.target = reading.weapon;
        sets.stat = *reading.weaponStat;
        const double base =
            reading.reading == ValueReading::Flat ? baseOf(data.weapons.find(reading.weapon), sets.stat) : 0;
        sets = withValueRead(sets, reading.reading, value - base);
        if (sets.value != (sets.op == ModifierOp::Add ? 0 : 1)) {
            effects.push_back(sets);
        }
    }
    return effects;
}

struct EffectBook::Contents {
    /// The effects of one owner. They mostly stand side by side in their table, and only the others are copied.
    struct EffectList {
        std::span<const EffectRow> inTable;
        std::vector<EffectRow> copies;

        std::span<const EffectRow> all() const { return copies.empty() ? inTable : copies; }

        void add(const EffectRow& effect) {
            if (copies.empty() && (inTable.empty() || &inTable.back() + 1 == &effect)) {
                inTable = {inTable.empty() ? &effect : inTable.data(), inTable.size() + 1};
            } else {
                append(copies, std::exchange(inTable, {}));
                copies.push_back(effect);
            }
        }
    };

    /// The ids and most effects are not copied, and point into these.
    Rows<CardRow> cards;
    std::array<Rows<EffectRow>, holderCount> rows;
    std::array<std::unordered_map<std::string_view, EffectList>, holderCount> effects;
    std::unordered_map<std::string_view, std::vector<std::string>> replaced;
};

EffectBook::EffectBook() : contents_(std::make_shared<const Contents>()) {}

EffectBook::EffectBook(const GameData& data) {
    auto contents = std::make_shared<Contents>();
    contents->cards = data.cards;
    contents->rows = data.effectRows;
    contents->effects.front().reserve(data.cards.size());
    for (const CardRow& card : data.cards) {
        const ReadingRow* reading = data.readingOf(card);
        if (reading != nullptr) {
            contents->effects.front()[card.id].copies = readEffects(data, *reading, card.effectValue);
        }
        if (card.levels && card.levels->first == Holder::Weapon) {
            EffectRow& raises = contents->effects.front()[card.id].copies.emplace_back();
            raises.kind = EffectKind::LevelWeapon;
            raises.owner = card.id;
            raises.weapon = card.levels->second;
        }
        for (const std::string& id : card.prerequisites) {
            const CardRow* before = reading != nullptr && reading->replaces ? data.cards.find(id) : nullptr;
            if (card.replaces || (before != nullptr && data.readingOf(*before) == reading)) {
                contents->replaced[card.id].push_back(id);
            }
        }
    }
    for (std::size_t holder = 0; holder < holderCount; ++holder) {
        for (const EffectRow& effect : data.effectRows[holder]) {
            contents->effects[holder][effect.owner].add(effect);
        }
    }
    contents_ = std::move(contents);
}

std::span<const EffectRow> EffectBook::of(Holder holder, const std::string& id) const {
    const auto* list = entryOf(contents_->effects[static_cast<std::size_t>(holder)], id);
    return list != nullptr ? list->all() : std::span<const EffectRow>();
}

std::span<const std::string> EffectBook::replacedBy(const std::string& card) const {
    return listAt(contents_->replaced, card);
}

EffectRow strengthened(EffectRow effect, double times) {
    if (times != 1) {
        effect.value = snapDecimal(effect.kind == EffectKind::Stat && effect.op == ModifierOp::Multiply
                                       ? std::max(0.0, 1 + (effect.value - 1) * times)
                                       : effect.value * times);
    }
    return effect;
}

EffectRow atTier(EffectRow effect, int tier) {
    const std::optional<double> own = tier == 2   ? effect.tierTwoValue
                                      : tier == 3 ? effect.tierThreeValue
                                                  : std::nullopt;
    effect.value = own.value_or(effect.value);
    return strengthened(std::move(effect), own ? 1 : tier);
}

bool isWeaponStat(Stat stat) {
    using enum Stat;
    constexpr std::array stats{Attack, AttackSpeed, ProjectileCount, Range,     Knockback, Pierce,     ProjectileSpeed,
                               Size,   Duration,    CritChance,      LifeSteal, Cooldown,  BurstCount, Chain};
    return contains(stats, stat);
}

bool isShare(Stat stat) {
    constexpr std::array shares{Stat::XpGain,     Stat::AttackSpeed, Stat::CritChance,  Stat::LifeSteal, Stat::GoldGain,
                                Stat::SpawnCount, Stat::Darkness,    Stat::DodgeChance, Stat::Luck};
    return contains(shares, stat);
}

} // namespace hs
