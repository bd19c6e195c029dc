#include "core/game/cards/renames.h"

#include "core/model/game_data.h"
#include "core/model/shared_rows.h"

#include <algorithm>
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
            const auto same = std::ranges::find_if(after, [&](const Row& row) { return row.row == old->row; });
            if (same != after.end() && same->id != old->id && after.find(old->id) == nullptr &&
                before.find(same->id) == nullptr) {
                ids_[old->id] = same->id;
            }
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
    const IdChanges cards(before.cards, after.cards);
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
    IdChanges(before.dolls, after.dolls).apply(chosen.doll);
    IdChanges(before.decks, after.decks).apply(chosen.decks);
    contracts.apply(chosen.contracts);
    upgrades.apply(chosen.upgrades);

    cards.applyToEffects(Holder::Card, build);
    relics.applyToEffects(Holder::Relic, build);
    contracts.applyToEffects(Holder::Contract, build);
    upgrades.applyToEffects(Holder::Upgrade, build);
    IdChanges(before.synergies, after.synergies).applyToEffects(Holder::Synergy, build);
}

} // namespace hs
