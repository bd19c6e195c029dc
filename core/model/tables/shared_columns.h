// Columns that several tables share. For the schema's own files only.
#pragma once

#include "core/model/rows/build_rows.h"
#include "core/model/rows/stage_rows.h"
#include "core/model/tables/column_builder.h"

#include <initializer_list>
#include <vector>

namespace hs::tables {

inline std::vector<Column> concatenated(std::initializer_list<std::vector<Column>> groups) {
    std::vector<Column> all;
    for (const std::vector<Column>& group : groups) {
        append(all, group);
    }
    return all;
}

constexpr const char* describedByEffects = Help::noop("from its effects");

/// The key and Name, then `own`, then Icon and Desc.
template <class R>
std::vector<Column> namedColumns(const char* key, const char* icon, const std::vector<Column>& own,
                                 const char* noDesc = describedByEffects) {
    return concatenated(
        {{columnIn<R, &Named::id>(key, CellType::Text, Help::noop("The name by which other rows call it."), isKey),
          columnIn<R, &Named::name>("Name", CellType::Text, Help::noop("Its title."),
                                    emptyMeans(Help::noop("its id")))},
         own,
         {columnIn<R, &Named::icon>("Icon", CellType::Text, Help::noop("Its picture."), namesAsset(AssetKind::Sprite),
                                    byDefault(icon)),
          columnIn<R, &Named::desc>("Desc", CellType::Text, Help::noop("Its text."), emptyMeans(noDesc))}});
}

/// A table of spawn rows: its own columns, then those that all such tables have.
template <class R>
std::vector<Column> withSpawnTraits(const std::vector<Column>& own,
                                    const char* speedHelp = Help::noop("Multiplies their speed.")) {
    using enum CellType;
    using T = SpawnTraits;
    return concatenated(
        {own,
         {columnIn<R, &R::traits, &T::share>("Share", Ratio,
                                             Help::noop("The part of each firing that this row brings. A fraction of a "
                                                        "monster is carried to the next firing."),
                                             range(0, 1000), byDefault("1")),
          columnIn<R, &R::traits, &T::hpFactor>("HpFactor", Ratio, Help::noop("Multiplies the HP of its monsters."),
                                                range(limits::leastHpFactor, limits::statFactor), byDefault("1")),
          columnIn<R, &R::traits, &T::attackFactor>("AttackFactor", Ratio, Help::noop("Multiplies their attack."),
                                                    range(0, limits::statFactor), byDefault("1")),
          columnIn<R, &R::traits, &T::speedFactor>("SpeedFactor", Ratio, speedHelp, range(0, limits::speedFactor),
                                                   byDefault("1")),
          columnIn<R, &R::traits, &T::holdsClock>(
              "HoldsClock", Flag,
              Help::noop("While one of its monsters lives, the clock and all spawners stand still, as for a boss."),
              byDefault("false"))}});
}

/// The upper ends of a random interval and a random size.
template <auto Most>
Column intervalMaxColumn(const char* name, ColumnHandle least) {
    return column<Most>(name, CellType::Duration,
                        Help::noop("Each interval is any time from the row's interval up to this."), notBelow(least),
                        atLeast(0), emptyMeans(Help::noop("same")));
}

template <auto Most>
Column sizeUpToColumn(const char* name, ColumnHandle least) {
    return column<Most>(name, CellType::Integer,
                        Help::noop("Each firing brings any number from the row's size up to this."), notBelow(least),
                        range(0, limits::monstersAlive), emptyMeans(Help::noop("same")));
}

template <class R>
std::vector<Column> deckRuleColumns() {
    using enum CellType;
    return {
        columnIn<R, &R::rules, &DeckRules::maxCards>(
            "MaxCards", Integer, Help::noop("The most cards that all decks together may hold, forced ones included."),
            range(0, 100'000), emptyMeans(Help::noop("no limit"))),
        columnIn<R, &R::rules, &DeckRules::fixedCards>("FixedCards", Integer,
                                                       Help::noop("They must hold exactly so many."), range(0, 100'000),
                                                       emptyMeans(Help::noop("any number"))),
        columnIn<R, &R::rules, &DeckRules::forcedCards>(
            "ForcedCards", List,
            Help::noop("Cards that are put into the decks, such as curses. Name one twice for two."),
            references(TableId::Card)),
        columnIn<R, &R::rules, &DeckRules::forcedDecks>(
            "ForcedDecks", List, Help::noop("Decks that the player must bring."), references(TableId::Deck)),
        columnIn<R, &R::rules, &DeckRules::forcedContracts>(
            "ForcedContracts", List, Help::noop("Contracts that always apply, and pay their points."),
            references(TableId::Contract)),
        columnIn<R, &R::rules, &DeckRules::forcedTier>(
            "ForcedTier", Integer, Help::noop("Their tier, as far as each goes."), range(1, 3), byDefault("1")),
    };
}

} // namespace hs::tables
