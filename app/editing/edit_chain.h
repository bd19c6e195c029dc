#pragma once

#include "app/analysis/analyzer.h"
#include "db/edit/assignment.h"
#include "db/edit/edits.h"

#include <string>

namespace hs::app {

/// Makes edits one after another, each on the result of the last, and gives them as one change set.
class EditChain {
public:
    EditChain(db::ProjectState state, std::string label) : state_(std::move(state)), changes_{std::move(label)} {}

    const db::ProjectState& state() const { return state_; }
    const db::Table& table(TableId id) const { return state_.table(id); }
    GameDataPtr data() { return analyzer_.analyze(state_).data; }
    db::ChangeSet finish() { return std::move(changes_); }

    void add(db::ChangeSet more);
    /// Also brings the formulas of state() up to date, for a next edit that reads their results.
    void addAndRecalculate(db::ChangeSet more);
    /// The same for an assignment. A built-in bot that it names first gets a row of its own. Throws db::Error.
    void assign(const db::Assignment& assignment);
    void append(TableId id, const std::vector<db::NamedCells>& rows) { add(db::insertRows(table(id), {}, rows)); }
    /// Adds a copy of each of the rows, if there are any, with the `changed` cells.
    void copy(TableId id, std::span<const RowId> rows, const db::NamedCells& changed);
    bool has(TableId id, const std::string& key) const;

    /// Whether the table is one of the game's files, which must not get the sample's monsters unasked.
    bool isTheGames(TableId id) const;

    /// Copies the sample's row of that key, if the project lacks it, with all that it uses: a monster's offspring and
    /// its boss, a boss's phases, patterns and moves, and a move's steps. Where Monster is the game's, the monsters
    /// that it uses stay out, and play as stand-ins.
    void borrow(TableId id, const std::string& key);

private:
    db::ProjectState state_;
    db::ChangeSet changes_;
    Analyzer analyzer_;
};

} // namespace hs::app
