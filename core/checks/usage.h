#pragma once

#include "core/model/fwd.h"
#include "core/schema/table_text.h"

#include <map>
#include <string>
#include <utility>
#include <vector>

namespace hs {

/// A table and a key in it. It stands for that row with the rows that belong to it, such as a card with its effects.
using Used = std::pair<TableId, std::string>;

/// The table whose key the first cell of a row holds.
TableId ownerTableOf(TableId table);

/// What a run with no choices made can come to use. It reads the tables' text, and so knows of dropped rows too. In
/// doubt it answers that a row is used.
///
/// A name in a cell is a use, by the schema's `references`. The rest is what the rules bring in unnamed: the first
/// doll and decks, a deck's cards, a shop's stock and so on. A table's users are gathered when first asked for.
class Usage {
public:
    /// What every stage uses, and what a boss's rehearsal uses too. Neither is a row.
    static Used everyStage() { return {TableId::Own, "stage"}; }
    static Used everyFight() { return {TableId::Own, "fight"}; }

    using Users = std::map<std::string, std::vector<Used>>;

    Usage(const GameData& data, const TableSource& tables) : data_(data), tables_(tables) {}

    /// By key: those that use it directly.
    const Users& usersOf(TableId table);
    Used ownerOf(TableId table, std::size_t row) const;
    /// The cell in its canonical spelling, or its default. Empty if it is unreadable.
    std::string valueAt(TableId table, std::size_t row, ColumnHandle column) const;
    std::size_t rowCount(TableId table) const;
    /// The first cell of each row, in order.
    std::vector<std::string> keysOf(TableId table) const;

private:
    void addNamed(TableId table, Users& users) const;
    void addUnnamed(TableId table, Users& users) const;
    void addSharedParts(Users& users) const;
    void addCards(Users& users) const;
    void addDrops(Users& users) const;
    void addDecks(Users& users) const;
    void addWeapons(Users& users) const;
    void addSynergies(Users& users) const;
    void addMapMarkers(Users& users) const;

    const GameData& data_;
    const TableSource& tables_;
    std::map<TableId, Users> users_;
};

} // namespace hs
