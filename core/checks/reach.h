#pragma once

#include "core/base/counts.h"
#include "core/checks/prerequisites.h"
#include "core/model/fwd.h"
#include "core/model/rows/build_rows.h"

#include <map>
#include <optional>
#include <set>
#include <string>
#include <unordered_set>
#include <vector>

namespace hs {

/// The decks that hold `cards` or their prerequisites, in the table's order.
std::vector<std::string> decksOfCards(const GameData& data, const std::vector<std::string>& cards);

/// The recipe's cards and passives, and the cards that raise its weapon to its level.
std::vector<std::string> cardsOfRecipe(const GameData& data, const EvolutionRow& recipe);

/// What a player could come to hold in some run, with everything unlocked. In doubt it answers that they could, so that
/// no check warns wrongly.
class Reach {
public:
    explicit Reach(const GameData& data);

    /// Whether an effect or a rule brings the card into a run.
    bool isPutIn(const std::string& card) const { return putIn_.contains(card); }
    bool canHold(const std::string& weapon) const;
    int highestLevel(const std::string& weapon) const;
    int mostOfTag(const std::string& tag) const;
    /// How many passives one doll can hold.
    int mostPassives() const;
    bool hasChests() const { return hasChests_; }
    /// Why those passives can never be held together, with the fix.
    std::optional<std::string> whyNoPassives(const std::vector<std::string>& passives) const;

    /// Why those cards, and that weapon if one is named, can never be held together; with the fix.
    std::optional<std::string> whyNotHeld(const std::vector<std::string>& cards, const std::string& weapon) const;

private:
    /// The card's copies, counted as if its prerequisites were held.
    int copiesOffered(const CardRow& card) const;
    int copiesOf(const std::string& card) const;
    void addCardsPutIn();
    void addWeapons();

    const GameData& data_;
    /// How many copies effects and rules can put in, and how often a card can be refilled; an empty id is all cards.
    Counts putIn_;
    Counts refills_;
    std::unordered_set<const CardRow*> neverOffered_;
    /// In the table's order.
    std::map<std::string, std::vector<const CardRow*>> cardsByTag_;
    /// How often effects can grant or level each weapon.
    Counts grants_;
    Counts levelUps_;
    /// The weapons that a doll, a deck or an evolution brings.
    std::unordered_set<std::string> brought_;
    bool hasChests_ = false;
};

} // namespace hs
