#include "core/model/tables/declarations.h"
#include "core/model/tables/shared_columns.h"

namespace hs::tables {

using enum CellType;

namespace {

template <class R>
std::vector<Column> itemColumns() {
    return {
        columnIn<R, &Item::rarity>("Rarity", Choice, Help::noop("Picks its weight and its price from the settings."),
                                   byDefault("Common")),
        columnIn<R, &Item::weight>("Weight", Number, Help::noop("The weight of each copy in a draw or a shop."),
                                   alias("Ratio"), range(0, 1e9), emptyMeans(Help::noop("by rarity"))),
        columnIn<R, &Item::price>("Price", Number, Help::noop("Its gold price in the first shop."), atLeast(0),
                                  emptyMeans(Help::noop("by rarity"))),
        columnIn<R, &Item::tags>("Tags", List, Help::noop("Tags that synergies count: fire|swift.")),
    };
}

} // namespace

TableSchema deckTable() {
    using R = DeckRow;
    return {
        TableId::Deck,
        Help::noop(
            "Decks. Each is a weapon with the cards whose DeckId names it. With no decks, all cards form one pool."),
        namedColumns<R>(
            "DeckId", "icon_deck",
            {
                column<&R::weapon>("WeaponId", Text,
                                   Help::noop("The weapon that the player holds from the start for bringing it."),
                                   references(TableId::Weapon), emptyMeans(Help::noop("none"))),
                column<&R::costLimit>("CostLimit", Integer,
                                      Help::noop("The most that the cards brought in it may cost together."),
                                      range(0, 1e6), emptyMeans(Help::noop("no limit"))),
            },
            Help::noop("its weapon"))};
}

TableSchema cardTable() {
    using R = CardRow;
    TableSchema schema{
        TableId::Card,
        Help::noop("The cards that draws offer and shops sell. CardEffect says what each does. A game's "
                   "LevelUpCard.csv is read as this table."),
        namedColumns<R>(
            "CardId", "icon_card",
            concatenated(
                {{column<&R::deck>(
                      "DeckId", Text,
                      Help::noop(
                          "Its deck. Where there are decks, a card of none is drawn only if it is added or forced."),
                      references(TableId::Deck)),
                  column<&R::copies>("Copies", Integer, Help::noop("How many of it the full deck, or the shop, holds."),
                                     range(0, 1000), byDefault("1")),
                  column<&R::cost>("Cost", Integer, Help::noop("What each copy counts against its deck's CostLimit."),
                                   range(0, 1000), byDefault("1"))},
                 itemColumns<R>(),
                 {column<&R::source>("Source", Choice,
                                     Help::noop("Where it is offered: in draws and shops, in one of them, as a boss "
                                                "wave's special item, or only where an effect or a stage puts it."),
                                     byDefault("Any")),
                  column<&R::returns>("Returns", Flag,
                                      Help::noop("Whether it stays in the deck or the shop when it is taken."),
                                      byDefault("false")),
                  column<&R::prerequisites>("Requires", List,
                                            Help::noop("Cards that must be held before it is offered."),
                                            alias("Required"), references(TableId::Card)),
                  column<&R::replaces>("Replaces", Flag, Help::noop("Whether its effects take the place of theirs."),
                                       byDefault("false")),
                  column<&R::effectName>(
                      "Effect", Text,
                      Help::noop("An effect in your game's own words. EffectReading says what each name means."),
                      references(TableId::EffectReading)),
                  column<&R::effectValue>("Value", Number, Help::noop("That effect's number."), byDefault("0"))}}))};
    schema.columns.front().aliases = {"Id"};
    schema.alias = "LevelUpCard";
    return schema;
}

TableSchema relicTable() {
    return {TableId::Relic,
            Help::noop(
                "Relics, which are held outside the decks, once each. Shops sell them, and campaign fights give them."),
            namedColumns<RelicRow>("RelicId", "relic_idol", itemColumns<RelicRow>())};
}

TableSchema passiveTable() {
    using R = PassiveRow;
    return {TableId::Passive,
            Help::noop("Passive items. Each takes one of the doll's PassiveSlots, and is offered level by level with "
                       "no cards. PassiveLevel says what the levels do."),
            namedColumns<R>("PassiveId", "icon_card",
                            concatenated({{column<&R::givenMaxLevel>(
                                              "MaxLevel", Integer, Help::noop("Its highest level."), range(1, 100),
                                              emptyMeans(Help::noop("its last PassiveLevel, or 5")))},
                                          itemColumns<R>()}))};
}

TableSchema synergyTable() {
    using R = SynergyRow;
    return {
        TableId::Synergy, Help::noop("Bonuses for holding so many cards of a tag, a named hand of cards, or both."),
        namedColumns<R>(
            "SynergyId", "icon_star",
            {
                column<&R::tag>("Tag", Text, Help::noop("The tag that is counted among the cards and relics held.")),
                column<&R::count>("Count", Integer, Help::noop("How many must have it. Each copy counts."),
                                  range(1, 1000), byDefault("3"), whenFilled(&R::tag)),
                column<&R::hand>("Hand", List, Help::noop("Cards that must all be held. Name one twice for two."),
                                 references(TableId::Card)),
            })};
}

TableSchema evolutionTable() {
    using R = EvolutionRow;
    return {
        TableId::Evolution,
        Help::noop("Recipes. Once one is held, its weapon becomes another for the rest of the run, and keeps its "
                   "level and its cards."),
        {
            column<&R::id>("EvolutionId", Text, Help::noop("The recipe's name."), isKey),
            column<&R::weapon>("WeaponId", Text, Help::noop("The weapon that is replaced."), isStandard,
                               references(TableId::Weapon)),
            column<&R::into>("IntoWeapon", Text, Help::noop("The weapon that replaces it."), isStandard,
                             references(TableId::Weapon)),
            column<&R::weaponLevel>("WeaponLevel", Integer, Help::noop("The level that it must have."), range(1, 100),
                                    byDefault("1")),
            column<&R::cards>("Cards", List, Help::noop("Cards that must be held. Name one twice for two."),
                              references(TableId::Card)),
            column<&R::relics>("Relics", List, Help::noop("Relics that must be held."), references(TableId::Relic)),
            column<&R::passives>("Passives", List, Help::noop("Passives that must be held, at any level."),
                                 references(TableId::Passive)),
            column<&R::fromChest>("FromChest", Flag,
                                  Help::noop("Whether it waits for a chest, and takes the place of that chest's draw."),
                                  byDefault("false")),
        }};
}

} // namespace hs::tables
