#pragma once

// What is known of a game's own tables before any is taken for anything. Each fact is worked out once, when asked for.

#include "app/proposal/guess/vocabulary.h"
#include "db/formula/evaluator.h"

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace hs::app::guess {

/// What a column's cells hold.
struct Profile {
    std::size_t filled = 0;
    std::size_t numbers = 0;
    std::size_t positives = 0;
    /// The different values, as FormulaValue::key() has them.
    std::set<std::string> keys{};
    /// The tables of the objects that its cells refer to.
    std::vector<const db::Table*> targets{};
    bool isReference = false;

    bool isNumeric() const { return !isReference && numbers > 0 && numbers * 5 >= filled * 4; }
    bool isUnique() const { return keys.size() == filled; }
};

/// A column, as a formula gets to it from some row.
struct Reach {
    /// `enemy.data.hp`.
    std::string path;
    const db::Table* table = nullptr;
    std::size_t column = 0;
};

/// A table whose rows have an HP or refer to something that has, with a formula that may name them.
struct Roster {
    const db::Table* table = nullptr;
    std::string key;
    std::set<std::string> keys{};
    /// How like an id the key is, and how like monsters the rows.
    int score = 0;
    bool isNamedSo = false;
};

class Catalog {
public:
    /// `state` has no viewed rows. It must outlive the catalog, and stay as it is.
    explicit Catalog(const db::ProjectState& state);

    const db::ProjectState& state() const { return state_; }
    db::Evaluator& evaluator() { return evaluator_; }
    /// The game's own tables that have rows, in natural order.
    const std::vector<const db::Table*>& tables() const { return tables_; }

    /// Null unless the table is a list inside another.
    const db::Table* parentOf(const db::Table& table) const;
    /// The lists directly inside the table's rows.
    std::vector<const db::Table*> listsOf(const db::Table& table) const;
    /// Whether the table is a list of numbers, texts or references.
    bool isScalarList(const db::Table& table) const;

    const Words& wordsOf(const std::string& name);
    /// The words of a column. Those of a list's items are the list's.
    const Words& wordsOf(const db::Table& table, std::size_t column);
    /// The words that say what the table's rows are.
    const Words& wordsOf(const db::Table& table);
    bool isReference(const db::Table& table, std::size_t column);
    const Profile& profileOf(const db::Table& table, std::size_t column);

    /// The columns of the objects that a reference leads to, and of those that they lead to if they have no HP.
    /// The paths begin at the objects.
    const std::vector<Reach>& reachedBy(const db::Table& table, std::size_t column);
    /// Whether one of those is an HP.
    bool leadsToHp(const db::Table& table, std::size_t column);
    bool hasHp(const db::Table& table);

    /// Every way to name a monster. A Monster table that was imported as ours is among them.
    const std::vector<Roster>& rosters();
    /// The names in them that are no numbers, in lower case.
    const std::set<std::string>& monsterNames();

    /// `stage*_waves` for a table that is one of several of one shape with a number in their names. Otherwise empty.
    const std::string& seriesOf(const db::Table& table);

private:
    using ColumnAt = std::pair<const db::Table*, std::size_t>;

    bool isHp(const db::Table& table, std::size_t column);
    void addRostersOf(const db::Table& table);

    const db::ProjectState& state_;
    db::Evaluator evaluator_;
    std::vector<const db::Table*> tables_;
    std::map<std::string, std::vector<const db::Table*>> lists_;
    std::map<std::string, Words> words_;
    std::map<ColumnAt, Profile> profiles_;
    std::map<ColumnAt, std::vector<Reach>> reached_;
    std::optional<std::vector<Roster>> rosters_;
    std::set<std::string> monsterNames_;
    std::map<const db::Table*, std::string> series_;
};

/// A list's name inside its parent, or else the table's without its folder.
std::string shortNameOf(const db::Table& table);

/// Whether the column is one that the reader added, and no field of the game's.
bool isBookkeeping(const db::Table& table, std::size_t column);

} // namespace hs::app::guess
