#include "core/data/schema_named.h"
#include "core/data/schema_tables.h"

namespace hs::schema_detail {

using enum CellType;

namespace {

template <class R>
std::vector<Column> itemColumns() {
    return {
        columnIn<R, &Item::rarity>("Rarity", Choice, "Picks its weight and its price from the settings.")
            .choices("Common Rare Epic")
            .byDefault("Common"),
        columnIn<R, &Item::weight>("Weight", Number, "The weight of each copy in a draw or a shop.")
            .alias("Ratio")
            .range(0, 1e9)
            .emptyMeans("by rarity"),
        columnIn<R, &Item::price>("Price", Number, "Its gold price in the first shop.")
            .atLeast(0)
            .emptyMeans("by rarity"),
        columnIn<R, &Item::tags>("Tags", List, "Tags that synergies count: fire|swift."),
    };
}

} // namespace

TableSchema deckTable() {
    using R = DeckRow;
    return {
        TableId::Deck, "Deck",
        "Decks. Each is a weapon with the cards whose DeckId names it. With no decks, all cards form one pool.",
        namedColumns<R>(
            "DeckId", "icon_deck",
            {
                column<&R::weapon>("WeaponId", Text, "The weapon that the player holds from the start for bringing it.")
                    .references("Weapon")
                    .emptyMeans("none"),
                column<&R::costLimit>("CostLimit", Integer, "The most that the cards brought in it may cost together.")
                    .range(0, 1e6)
                    .emptyMeans("no limit"),
            },
            "its weapon")};
}

TableSchema cardTable() {
    using R = CardRow;
    TableSchema schema{
        TableId::Card, "Card",
        "The cards that draws offer and shops sell. CardEffect says what each does. A game's LevelUpCard.csv is read "
        "as this table.",
        namedColumns<R>(
            "CardId", "icon_card",
            concatenated(
                {{column<&R::deck>(
                      "DeckId", Text,
                      "Its deck. Where there are decks, a card of none is drawn only if it is added or forced.")
                      .references("Deck"),
                  column<&R::copies>("Copies", Integer, "How many of it the full deck, or the shop, holds.")
                      .range(0, 1000)
                      .byDefault("1"),
                  column<&R::cost>("Cost", Integer, "What each copy counts against its deck's CostLimit.")
                      .range(0, 1000)
                      .byDefault("1")},
                 itemColumns<R>(),
                 {column<&R::source>("Source", Choice,
                                     "Where it is offered: in draws and shops, in one of them, as a boss wave's "
                                     "special item, or only where an effect or a stage puts it.")
                      .choices("Any Draw Shop Boss None")
                      .byDefault("Any"),
                  column<&R::returns>("Returns", Flag, "Whether it stays in the deck or the shop when it is taken.")
                      .byDefault("false"),
                  column<&R::prerequisites>("Requires", List, "Cards that must be held before it is offered.")
                      .alias("Required")
                      .references("Card"),
                  column<&R::replaces>("Replaces", Flag, "Whether its effects take the place of theirs.")
                      .byDefault("false"),
                  column<&R::effectName>("Effect", Text,
                                         "An effect in your game's own words. EffectReading says what each name means.")
                      .references("EffectReading"),
                  column<&R::effectValue>("Value", Number, "That effect's number.").byDefault("0")}}))};
    schema.columns.front().aliases = {"Id"};
    schema.alias = "LevelUpCard";
    return schema;
}

TableSchema relicTable() {
    return {TableId::Relic, "Relic",
            "Relics, which are held outside the decks, once each. Shops sell them, and campaign fights give them.",
            namedColumns<RelicRow>("RelicId", "relic_idol", itemColumns<RelicRow>())};
}

TableSchema synergyTable() {
    using R = SynergyRow;
    return {
        TableId::Synergy, "Synergy", "Bonuses for holding so many cards of a tag, a named hand of cards, or both.",
        namedColumns<R>("SynergyId", "icon_star",
                        {
                            column<&R::tag>("Tag", Text, "The tag that is counted among the cards and relics held."),
                            column<&R::count>("Count", Integer, "How many must have it. Each copy counts.")
                                .range(1, 1000)
                                .byDefault("3"),
                            column<&R::hand>("Hand", List, "Cards that must all be held. Name one twice for two.")
                                .references("Card"),
                        })};
}

TableSchema evolutionTable() {
    using R = EvolutionRow;
    return {TableId::Evolution,
            "Evolution",
            "Recipes. Once one is held, its weapon becomes another for the rest of the run, and keeps its level and "
            "its cards.",
            {
                column<&R::id>("EvolutionId", Text, "The recipe's name.").key(),
                column<&R::weapon>("WeaponId", Text, "The weapon that is replaced.").standard().references("Weapon"),
                column<&R::into>("IntoWeapon", Text, "The weapon that replaces it.").standard().references("Weapon"),
                column<&R::weaponLevel>("WeaponLevel", Integer, "The level that it must have.")
                    .range(1, 100)
                    .byDefault("1"),
                column<&R::cards>("Cards", List, "Cards that must be held. Name one twice for two.").references("Card"),
                column<&R::relics>("Relics", List, "Relics that must be held.").references("Relic"),
            }};
}

} // namespace hs::schema_detail
