#pragma once

// The rows that a view would make from one table, with every field that its formulas could read for them: their own,
// their parents', those of the rows that they name, and the game's settings.

#include "app/proposal/guess/catalog.h"
#include "app/proposal/guess/numbers.h"
#include "db/views/view.h"

#include <cstddef>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace hs::app::guess {

/// The tier of the game's settings, which lie above all else.
constexpr int settingsTier = 20;

/// One table whose row belongs to each of the frame's.
struct Level {
    const db::Table* table = nullptr;
    /// The source of a view that makes one row for each of this level's. Null for a list that Each goes through.
    const db::Table* home = nullptr;
    /// Levels that are one thing to the designer share a tier. A higher tier holds several rows of a lower.
    int tier = 0;
    /// What stands round a column's name to read it: `parent.` and nothing, or `first(Game.` and `)`.
    std::string before{};
    std::string after{};
    /// What its rows are, as Words::head() says.
    std::string head{};
    /// For a row that an id names: the column that holds that id.
    std::string key{};

    std::string read(const std::string& path) const { return before + path + after; }
};

struct Field {
    std::string formula;
    /// As the designer knows it, for questions.
    std::string label;
    Words words;
    Words context;
    int tier = 0;
    /// Where its cells are. `table` is null for a field that is worked out.
    Reach cells{};
    bool isNumeric = false;
    /// How many items the list has that it is an item of, and their sum. Empty if it is not in a list.
    std::string siblings{};
    std::string sum{};
    /// For one of several numbered columns: the formula of each.
    std::vector<std::string> columns{};

    /// For a number beside a monster that has no name to say whether it is a count.
    bool mayBeWeight = false;
    /// For a monster in a list that gives each its weight: the whole list, as a mix of ours.
    std::string mix{};

    bool isSetting() const { return tier == settingsTier; }
};

class Frame {
public:
    /// `source` is one table. If it is one of a series, the frame reads them all.
    Frame(Catalog& catalog, const db::Table& source);

    /// Makes a row of each item of a list, which has these fields. They take the place of `replaced`.
    void setEach(std::string each, std::vector<Field> fields, const std::set<std::string>& replaced = {});
    /// The same, for a list somewhere inside the rows of one of the levels. `owner` is the level in the frame that this
    /// one is a copy of, since this one's own levels move as more are added.
    void setEach(const Level& owner, const db::Table& list);
    /// Adds the rows that ids name, a table that runs alongside, and the settings. These cost more to find.
    void addSurroundings();

    Catalog& catalog() const { return *catalog_; }
    const db::Table& source() const { return *source_; }
    /// The table that has a row for each of the frame's, or for each list of them.
    const db::Table& leaf() const { return *leaf_; }
    const std::string& series() const { return catalog_->seriesOf(*source_); }
    bool hasEach() const { return !each_.empty(); }
    const std::vector<Level>& levels() const { return levels_; }
    const std::vector<Field>& fields() const { return fields_; }
    /// Null if the table is not among the levels.
    const Level* levelOf(const db::Table* table) const;

    /// How well the field fits the role, by its name and its cells. 0 for one that has been taken.
    int fit(Role role, const Field& field) const;
    /// The field in these tiers that fits best.
    std::optional<Field> find(Role role, int fromTier = 0, int toTier = settingsTier) const;
    /// The same, and no other role gets it.
    std::optional<Field> take(Role role, int fromTier = 0, int toTier = settingsTier);
    void take(const Field& field) { taken_.insert(field.formula); }

    /// Leaves out the rows for which the condition does not hold. It becomes part of the view's Where.
    void keep(const std::string& condition);
    /// Leaves out the rows that a flag switches off.
    void keepSwitchedOn();
    /// One for each row, of the first few thousand. Empty where the formula fails.
    std::vector<db::FormulaValue> values(const std::string& formula) const;
    /// As FormulaValue::key() has them. Empty for what is neither a number nor a text.
    std::vector<std::string> keys(const std::string& formula) const;
    Numbers numbers(const std::string& formula) const;
    /// The formula, made to give `fallback` in the rows, if there are any, where it gives nothing above 0.
    std::string positiveOr(const std::string& formula, const std::string& fallback) const;
    /// The same, for the rows where it gives no number.
    std::string numberOr(const std::string& formula, const std::string& fallback) const;
    std::size_t rowCount() const { return rows().size(); }

    /// A view that makes the frame's rows, with no columns yet.
    db::View view(std::string id, TableId table) const;

private:
    void addChain(const db::Table& table, const std::string& before, const std::string& after, int tier);
    void addLevel(const Level& level);
    void addReferenced(const Level& from);
    void addListsAlongside(const db::Table& list, const Level& owner, const std::string& place);
    void addLookUp(Role role, const std::string& head);
    void addTableAlongside();
    void addSettings();
    const std::vector<db::RowContext>& rows() const;

    Catalog* catalog_;
    const db::Table* source_;
    const db::Table* leaf_;

    std::string each_;
    std::string where_;
    std::vector<Level> levels_;
    std::vector<Field> fields_;
    std::set<std::string> taken_;
    /// Made on demand. The rows point into the lists.
    mutable std::optional<std::vector<db::RowContext>> rows_;
    mutable std::vector<std::shared_ptr<const db::ValueList>> lists_;
};

/// Binds the column, unless the formula is empty.
void setColumn(db::View& view, ColumnHandle column, const std::string& formula);

} // namespace hs::app::guess
