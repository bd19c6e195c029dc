#include "core/game/cards/renames.h"

#include "core/model/game_data.h"
#include "core/model/levels.h"
#include "core/model/shared_rows.h"

#include <algorithm>
#include <type_traits>
#include <utility>

namespace hs {
namespace {

/// Replaces the prefix `from` in the keys of charges, timers and gains.
void renameEffectKeys(Build& build, const std::string& from, const std::string& to) {
    const auto renamed = [&](const std::string& key) {
        return key.starts_with(from) ? to + key.substr(from.size()) : key;
    };
    const auto renameKeys = [&](auto& byKey) {
        for (const auto& [key, value] : std::exchange(byKey, {})) {
            byKey[renamed(key)] = value;
        }
    };
    renameKeys(build.chargesUsed);
    renameKeys(build.readyAt);
    renameKeys(build.levelsBegun);
    for (Gain& gain : build.gains) {
        gain.key = renamed(gain.key);
    }
}

/// Maps the old ids of one table's renamed rows to their new ones.
class IdChanges {
public:
    template <class Row>
    IdChanges(const Rows<Row>& before, const Rows<Row>& after) {
        for (auto old = before.begin(); !before.isSharedWith(after) && old != before.end(); ++old) {
            if constexpr (std::is_same_v<Row, CardRow>) {
                if (old->levels) { // It has no row to be known by.
                    continue;
                }
            }
            const auto same = std::ranges::find_if(after, [&](const Row& row) { return row.row == old->row; });
            if (same != after.end() && same->id != old->id && after.find(old->id) == nullptr &&
                before.find(same->id) == nullptr) {
                ids_[old->id] = same->id;
            }
        }
    }

    /// The cards that offer the levels of renamed weapons or passives are renamed with them.
    void addLevelCards(Holder holder, const IdChanges& rows) {
        for (const auto& [from, to] : rows.ids_) {
            ids_[levelCardId(holder, from)] = levelCardId(holder, to);
        }
    }

    void apply(std::string& id) const {
        if (const auto found = ids_.find(id); found != ids_.end()) {
            id = found->second;
        }
    }

    void apply(std::vector<std::string>& ids) const {
        for (std::string& id : ids) {
            apply(id);
        }
    }

    template <class Value>
    void apply(std::map<std::string, Value>& byId) const {
        for (const auto& [from, to] : ids_) {
            if (auto node = byId.extract(from)) {
                node.key() = to;
                byId.insert(std::move(node));
            }
        }
    }

    template <class... Places>
    void applyToAll(Places&... places) const {
        (apply(places), ...);
    }

    /// Without this, a renamed row would give its one-off effects and its used charges again.
    void applyToEffects(Holder holder, Build& build) const {
        for (const auto& [from, to] : ids_) {
            if (build.begun.erase({holder, from}) > 0) {
                build.begun.emplace(holder, to);
            }
            renameEffectKeys(build, effectKeyPrefix(holder, from), effectKeyPrefix(holder, to));
        }
    }

private:
    std::map<std::string, std::string> ids_;
};

} // namespace

void followRenames(const GameData& before, const GameData& after, RunState& state) {
    Build& build = state.build;
    Loadout& chosen = state.setup.loadout;
    const IdChanges weapons(before.weapons, after.weapons);
    const IdChanges passives(before.passives, after.passives);
    const IdChanges statuses(before.statuses, after.statuses);
    const IdChanges dolls(before.dolls, after.dolls);
    IdChanges cards(before.cards, after.cards);
    cards.addLevelCards(Holder::Weapon, weapons);
    cards.addLevelCards(Holder::Passive, passives);
    const IdChanges relics(before.relics, after.relics);
    const IdChanges contracts(before.contracts, after.contracts);
    const IdChanges upgrades(before.upgrades, after.upgrades);
    cards.applyToAll(build.cards, build.taken, build.added, build.boosts, chosen.copies, state.offer, state.draw.locked,
                     state.draw.bankedOffer);
    relics.apply(build.relics);
    const auto followInShop = [&](Shop& shop) {
        for (ShopOffer& offer : shop.offers) {
            (offer.holder == Holder::Relic ? relics : cards).apply(offer.card);
        }
    };
    followInShop(state.shop);
    for (Usable& usable : state.world.usables) {
        if (usable.stock) {
            followInShop(*usable.stock);
        }
    }
    IdChanges(before.evolutions, after.evolutions).apply(build.evolutions);
    dolls.apply(chosen.doll);
    IdChanges(before.decks, after.decks).apply(chosen.decks);
    contracts.apply(chosen.contracts);
    upgrades.apply(chosen.upgrades);

    // The run's copies of rows.
    const auto followInEffect = [&](EffectRow& effect) {
        weapons.applyToAll(effect.weapon, effect.target);
        statuses.apply(effect.status);
    };
    for (Gain& gain : build.gains) {
        followInEffect(gain.effect);
    }
    std::ranges::for_each(state.drops, followInEffect);
    for (StatusRow& status : state.statuses) {
        statuses.apply(status.id);
    }

    cards.applyToEffects(Holder::Card, build);
    weapons.applyToEffects(Holder::Weapon, build);
    passives.applyToEffects(Holder::Passive, build);
    dolls.applyToEffects(Holder::Doll, build);
    relics.applyToEffects(Holder::Relic, build);
    contracts.applyToEffects(Holder::Contract, build);
    upgrades.applyToEffects(Holder::Upgrade, build);
    IdChanges(before.synergies, after.synergies).applyToEffects(Holder::Synergy, build);
}

} // namespace hs
