// Columns that several tables share. For the schema's own files only.
#pragma once

#include "core/data/column_builder.h"
#include "core/data/rows_builds.h"
#include "core/data/schema.h"

#include <initializer_list>
#include <vector>

namespace hs::schema_detail {

inline std::vector<Column> concatenated(std::initializer_list<std::vector<Column>> groups) {
    std::vector<Column> all;
    for (const std::vector<Column>& group : groups) {
        all.insert(all.end(), group.begin(), group.end());
    }
    return all;
}

/// The key and Name, then `own`, then Icon and Desc.
template <class R>
std::vector<Column> namedColumns(const char* key, const char* icon, const std::vector<Column>& own,
                                 const char* noDesc = "from its effects") {
    return concatenated(
        {{columnIn<R, &Named::id>(key, CellType::Text, "The name by which other rows call it.").key(),
          columnIn<R, &Named::name>("Name", CellType::Text, "Its title.").emptyMeans("its id")},
         own,
         {columnIn<R, &Named::icon>("Icon", CellType::Text, "Its picture.").names(AssetKind::Sprite).byDefault(icon),
          columnIn<R, &Named::desc>("Desc", CellType::Text, "Its text.").emptyMeans(noDesc)}});
}

template <class R>
std::vector<Column> deckRuleColumns() {
    using enum CellType;
    return {
        columnIn<R, &R::rules, &DeckRules::maxCards>(
            "MaxCards", Integer, "The most cards that all decks together may hold, forced ones included.")
            .range(0, 100'000)
            .emptyMeans("no limit"),
        columnIn<R, &R::rules, &DeckRules::fixedCards>("FixedCards", Integer, "They must hold exactly so many.")
            .range(0, 100'000)
            .emptyMeans("any number"),
        columnIn<R, &R::rules, &DeckRules::forcedCards>(
            "ForcedCards", List, "Cards that are put into the decks, such as curses. Name one twice for two.")
            .references("Card"),
        columnIn<R, &R::rules, &DeckRules::forcedDecks>("ForcedDecks", List, "Decks that the player must bring.")
            .references("Deck"),
        columnIn<R, &R::rules, &DeckRules::forcedContracts>("ForcedContracts", List,
                                                            "Contracts that always apply, and pay their points.")
            .references("Contract"),
        columnIn<R, &R::rules, &DeckRules::forcedTier>("ForcedTier", Integer, "Their tier, as far as each goes.")
            .range(1, 3)
            .byDefault("1"),
    };
}

} // namespace hs::schema_detail
