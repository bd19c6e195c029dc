#include "core/game/cards/renames.h"

#include <algorithm>

namespace hs {
namespace {

/// From old ids to new ones.
class IdChanges {
public:
    template <class Row>
    IdChanges(const Rows<Row>& before, const Rows<Row>& after) {
        for (auto old = before.begin(); !before.isSharedWith(after) && old != before.end(); ++old) {
            const auto same =
                std::find_if(after.begin(), after.end(), [&](const Row& row) { return row.row == old->row; });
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

private:
    std::map<std::string, std::string> ids_;
};

} // namespace

void followRenames(const GameData& before, const GameData& after, RunState& state) {
    Build& build = state.build;
    Loadout& wish = state.setup.loadout;
    const IdChanges cards(before.cards, after.cards);
    const IdChanges relics(before.relics, after.relics);
    cards.applyToAll(build.cards, build.taken, build.added, build.boosts, wish.copies, state.offer, state.draw.locked,
                     state.draw.aside);
    relics.apply(build.relics);
    for (ShopOffer& offer : state.shop.offers) {
        (offer.holder == Holder::Relic ? relics : cards).apply(offer.card);
    }
    IdChanges(before.evolutions, after.evolutions).apply(build.evolutions);
    IdChanges(before.dolls, after.dolls).apply(wish.doll);
    IdChanges(before.decks, after.decks).apply(wish.decks);
    IdChanges(before.contracts, after.contracts).apply(wish.contracts);
}

} // namespace hs
