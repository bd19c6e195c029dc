#include "core/game/cards/cards.h"

#include "core/game/cards/effects.h"
#include "core/model/game_data.h"
#include "core/model/levels.h"

#include <algorithm>
#include <numeric>

namespace hs {
namespace {

bool isWasted(const GameData& data, const RunState& state, const EffectRow& effect, bool isOnlyEffect) {
    const HeldWeapon* held = findIf(state.weapons, [&](const HeldWeapon& any) { return any.isOrWas(effect.weapon); });
    if (effect.kind == EffectKind::GrantWeapon) {
        return held != nullptr
                   ? isOnlyEffect
                   : data.weapons.find(effect.weapon) == nullptr || std::ssize(state.weapons) >= state.doll.weaponSlots;
    }
    return effect.kind == EffectKind::LevelWeapon && (held == nullptr || held->level >= held->stats.maxLevel);
}

template <class Row, class Weight>
std::vector<std::string> pickAmong(const Rows<Row>& rows, std::size_t count, Random& random, const Weight& weigh) {
    std::vector<double> weights = transformed(rows, weigh);
    return transformed(pickByWeight(weights, count, random), [&](std::size_t index) {
        return std::next(rows.begin(), static_cast<std::ptrdiff_t>(index))->id;
    });
}

/// A card that acts only once, such as one that heals or pays, takes no slot. Nor does the level of a weapon or
/// passive.
bool takesSlot(const GameData& data, const std::string& card) {
    const std::span<const EffectRow> effects = data.effects.of(Holder::Card, card);
    return !data.cards.find(card)->levels &&
           (effects.empty() || std::ranges::any_of(effects, [](const EffectRow& effect) {
                return effect.lasts() || effect.trigger != Trigger::Held;
            }));
}

/// For a card that offers a level: whether there is a next one, and a slot for a new passive.
bool hasNextLevel(const GameData& data, const RunState& state, Holder holder, const std::string& id) {
    if (holder == Holder::Weapon) {
        // Of the forms that a weapon has had, the last with a level table offers its levels.
        const HeldWeapon* held = findIf(state.weapons, [&](const HeldWeapon& any) { return any.isOrWas(id); });
        const auto last = std::find_if(state.levels.rbegin(), state.levels.rend(), [&](const HeldLevel& form) {
            return held != nullptr && form.holder == holder && held->isOrWas(form.id) &&
                   !data.effects.of(holder, form.id).empty();
        });
        return last != state.levels.rend() && last->id == id;
    }
    const int level = levelOfPassive(state.build, id);
    return level > 0 ? level < maxLevelOf(data, *data.passives.find(id))
                     : std::ranges::count(state.levels, holder, &HeldLevel::holder) < state.doll.passiveSlots;
}

/// Only a test tool or the lab takes the level of a weapon that is not held. That gives the weapon. Says whether it
/// has.
bool grantIfNotHeld(RunState& state, const CardRow& card) {
    if (!card.levels || card.levels->first != Holder::Weapon ||
        std::ranges::any_of(state.weapons, [&](const HeldWeapon& any) { return any.isOrWas(card.levels->second); })) {
        return false;
    }
    EffectRow grant;
    grant.kind = EffectKind::GrantWeapon;
    grant.weapon = card.levels->second;
    state.build.gains.push_back({effectKeyPrefix(Holder::Card, card.id), grant, 1, {}});
    return true;
}

double weightAtLuck(const World& world, const Item& item) {
    return weightOf(world.data.settings, item) * (item.rarity == Rarity::Common ? 1 : world.state.player.luck);
}

} // namespace

double weightOf(const Settings& settings, const Item& item) {
    return item.weight.value_or(byRarity(item.rarity, settings.commonWeight, settings.rareWeight, settings.epicWeight));
}

std::vector<std::size_t> pickByWeight(std::span<double> weights, std::size_t count, Random& random) {
    std::vector<std::size_t> picked;
    while (picked.size() < count) {
        const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
        if (total <= 0) {
            break;
        }
        double roll = random.unit() * total;
        std::size_t last = 0;
        for (std::size_t i = 0; i < weights.size() && roll >= 0; ++i) {
            last = weights[i] > 0 ? i : last;
            roll -= weights[i];
        }
        weights[picked.emplace_back(last)] = 0;
    }
    return picked;
}

bool offersLevels(const GameData& data, const Loadout& loadout, const CardRow& card) {
    const int* copies = entryOf(loadout.copies, card.id);
    return card.levels && (copies == nullptr || *copies > 0) && lockOf(data, loadout, card) == nullptr;
}

int copiesLeft(const GameData& data, const RunState& state, const CardRow& card, CardSource where) {
    if (card.levels) {
        return where != CardSource::Boss && offersLevels(data, state.loadout, card) &&
                       hasNextLevel(data, state, card.levels->first, card.levels->second)
                   ? 1
                   : 0;
    }
    int copies = countIn(state.pile, card.id) + countIn(state.build.added, card.id);
    if (where != CardSource::Draw) {
        if (card.source != where && (card.source != CardSource::Any || where != CardSource::Shop)) {
            return 0;
        }
        const bool isStocked = !isDeckCard(data, card) && lockOf(data, state.loadout, card) == nullptr &&
                               (card.deck.empty() || data.decks.empty() || state.loadout.hasDeck(card.deck));
        copies += isStocked ? card.copies : 0;
    }
    return std::max(0, copies - countIn(state.build.taken, card.id));
}

std::vector<std::string> slottedCards(const GameData& data, const Build& build) {
    std::vector<std::string> cards;
    for (const std::string& id : build.cards) {
        if (!contains(cards, id) && data.cards.find(id) != nullptr && takesSlot(data, id) &&
            !isReplaced(data, build, id)) {
            cards.push_back(id);
        }
    }
    return cards;
}

bool lacksSlot(const GameData& data, const Build& build, const CardRow& card) {
    if (!data.settings.cardSlots) {
        return false;
    }
    Build after{build.cards};
    after.cards.push_back(card.id);
    return std::ssize(slottedCards(data, after)) >
           std::max<std::ptrdiff_t>(*data.settings.cardSlots, std::ssize(slottedCards(data, build)));
}

bool canTake(const GameData& data, const RunState& state, const CardRow& card, CardSource where) {
    const std::span<const EffectRow> effects = data.effects.of(Holder::Card, card.id);
    return copiesLeft(data, state, card, where) > 0 && holdsAll(state.build.cards, card.prerequisites) &&
           std::ranges::none_of(
               effects, [&](const EffectRow& effect) { return isWasted(data, state, effect, effects.size() == 1); }) &&
           ((where == CardSource::Draw && data.settings.drawSwap) || !lacksSlot(data, state.build, card));
}

std::vector<std::string> pickCards(const World& world, CardSource where, std::size_t count, Random& random,
                                   const std::vector<std::string>& except) {
    return pickAmong(world.data.cards, count, random, [&](const CardRow& card) {
        return !contains(except, card.id) && canTake(world.data, world.state, card, where)
                   ? weightAtLuck(world, card) * copiesLeft(world.data, world.state, card, where)
                   : 0;
    });
}

std::vector<std::string> pickRelics(const World& world, std::size_t count, Random& random,
                                    const std::vector<std::string>& except) {
    return pickAmong(world.data.relics, count, random, [&](const RelicRow& relic) {
        return !contains(except, relic.id) && !contains(world.state.build.relics, relic.id) ? weightAtLuck(world, relic)
                                                                                            : 0;
    });
}

void takeCard(World& world, const std::string& id, std::optional<double> price) {
    if (const CardRow* card = world.data.cards.find(id)) {
        world.events.emplace_back(event::Gained{Holder::Card, id, price});
        if (!grantIfNotHeld(world.state, *card)) {
            world.state.build.cards.push_back(id);
        }
        world.state.build.taken[id] += card->returns ? 0 : 1;
        beginHolding(world, Holder::Card, id);
    }
}

void takeRelic(World& world, const std::string& id, std::optional<double> price) {
    if (world.data.relics.find(id) != nullptr && !contains(world.state.build.relics, id)) {
        world.events.emplace_back(event::Gained{Holder::Relic, id, price});
        world.state.build.relics.push_back(id);
        beginHolding(world, Holder::Relic, id);
    }
}

} // namespace hs
