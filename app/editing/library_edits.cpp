#include "app/editing/library_edits.h"

#include "app/analysis/built_ins.h"
#include "app/editing/edit_chain.h"
#include "app/editing/free_names.h"
#include "app/editing/library.h"
#include "app/editing/row_edits.h"
#include "core/base/translation.h"
#include "core/model/game_data.h"
#include "db/edit/references.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace hs::app {
namespace {

/// A row of some table, by that table's name.
using TableRow = std::pair<std::string, RowId>;

/// What earlier attempts found to have a problem in this project.
struct LeftOut {
    /// By item id: the problem.
    std::map<std::string, std::string> items;
    /// Rows of standInTables(). The checks pass over stand-ins, some of which name weapons that the project lacks.
    std::set<TableRow> standIns;
};

/// One attempt at adding items, which knows where each new row came from.
class LibraryAttempt : public EditChain {
public:
    LibraryAttempt(const db::ProjectState& state, const GameData& before, const std::vector<LibraryItem>& items,
                   const LeftOut& leftOut)
        : EditChain(state, EditText::tr("Add from the library")), before_(before), items_(items), leftOut_(leftOut) {}

    /// With what it needs. Says whether the project has it afterwards.
    bool addItem(const std::string& id) {
        if (const bool* known = entryOf(isHad_, id)) {
            return *known;
        }
        const auto item = std::ranges::find(items_, id, &LibraryItem::id);
        return isHad_[id] = item != items_.end() && addIfAbsent(*item);
    }

    /// A status that nothing leaves could not be had in play.
    void addUsersOfStatuses() {
        for (const LibraryItem& status : items_) {
            const auto usesIt = [&](const LibraryItem& item) { return contains(item.needs, status.id); };
            if (status.kind == TableId::Status && contains(added_, status.id) &&
                db::findUses(state(), {nameOf(TableId::Status), status.id}).empty()) {
                addItem(std::ranges::find_if(items_, usesIt)->id);
            }
        }
    }

    /// Says whether any of the problems lies in a new row, which is then left out of the next attempt.
    bool blame(const std::vector<Problem>& problems, LeftOut& next) const {
        bool found = false;
        for (const Problem& problem : problems) {
            const TableRow place{problem.table, problem.row.value_or(RowId())};
            if (const std::string* item = entryOf(itemOf_, place)) {
                found = next.items.try_emplace(*item, problem.message).second || found;
            } else if (const RowId* source = entryOf(standInOf_, place)) {
                found = next.standIns.emplace(problem.table, *source).second || found;
            }
        }
        return found;
    }

    LibraryAddition result() {
        for (const TableId id : filled_) {
            if (isTheGames(id)) {
                notes_.push_back(EditText::tr("%1 is one of your game's files, so its new rows are exported with it.")
                                     .arg(nameOf(id)));
            }
        }
        return {finish(), std::move(added_), std::move(notes_)};
    }

private:
    bool addIfAbsent(const LibraryItem& item) {
        if (const Presence presence = presenceOf(state(), item); presence != Presence::Absent) {
            if (presence == Presence::Different) {
                notes_.push_back(EditText::tr("The project has its own %1, which stays as it is. To get the "
                                              "library's, rename yours first.")
                                     .arg(item.id));
            }
            return true;
        }
        if (const std::string* problem = entryOf(leftOut_.items, item.id)) {
            notes_.push_back(EditText::tr("%1 was left out, since it would not work here. %2").arg(item.id, *problem));
            return false;
        }
        for (const std::string& need : item.needs) {
            if (!addItem(need)) {
                notes_.push_back(EditText::tr("%1 was left out, since it needs %2.").arg(item.id, need));
                return false;
            }
        }
        for (const auto& [id, row] : item.parts) {
            addRowOf(item, id, db::cellsOf(libraryTables().table(id), *row));
        }
        if (!item.card.empty()) {
            addCardOf(item);
        }
        added_.push_back(item.id);
        return true;
    }

    void addRowOf(const LibraryItem& item, TableId id, const db::NamedCells& cells) {
        if (filled_.insert(id).second) {
            keepWhatPlays(id);
        }
        itemOf_[{nameOf(id), table(id).nextRowId()}] = item.id;
        append(id, {cells});
    }

    /// Where there are decks it joins the first, which a new player brings, and costs nothing there.
    void addCardOf(const LibraryItem& item) {
        // A game's loader may read only ids like its own.
        const db::Table& cards = table(TableId::Card);
        const bool countsOn = isTheGames(TableId::Card) && !cards.ownRows().empty();
        const std::string id =
            FreeNames(state()).key(cards, countsOn ? cards.keyOf(cards.ownRows().back()) : item.card);
        for (const TableId part : {TableId::Card, TableId::CardEffect}) {
            const db::Table& source = libraryTables().table(part);
            db::NamedCells cells = db::cellsOf(source, source.row(source.rowsOwnedBy(item.card).front()));
            cells.front().text = id;
            if (part == TableId::Card && !before_.decks.empty()) {
                cells.emplace_back(&CardRow::deck, before_.decks.front().id);
                cells.emplace_back(&CardRow::cost, "0");
            }
            addRowOf(item, part, cells);
        }
    }

    /// Before the table gets its first new row.
    void keepWhatPlays(TableId id) {
        const auto isStandIn = [&](TableId any) {
            return before_.standInTables.contains(any) && table(any).rows().empty();
        };
        if (id == TableId::Weapon && isStandIn(id)) {
            add(adoptStandIns(state(), before_, table(id)));
            notes_.push_back(EditText::tr("The stand-in weapons were copied into Weapon, so that they stay in play."));
        } else if (id == TableId::Weapon && table(id).ownRows().empty()) {
            keepFirstWeapon();
        } else if ((id == TableId::Card || id == TableId::Passive) && isStandIn(TableId::Card)) {
            copyStandInCards();
            notes_.push_back(EditText::tr("The stand-in cards that work here were copied into Card, so that they stay "
                                          "in play."));
        }
        if (id == TableId::Card && !before_.decks.empty()) {
            notes_.push_back(EditText::tr("The cards that grant the weapons are in the deck %1, at no cost.")
                                 .arg(before_.decks.front().title()));
        }
    }

    /// A doll with no weapon holds the first, and a table's own rows come before those of views.
    void keepFirstWeapon() {
        const auto exists = [&](const std::string& weapon) { return before_.weapons.find(weapon) != nullptr; };
        if (std::ranges::any_of(before_.decks, exists, &DeckRow::weapon)) {
            return;
        }
        for (const DollRow& doll : before_.dolls) {
            if (std::ranges::any_of(doll.weapons, exists)) {
                continue;
            }
            add(adoptStandIns(state(), before_, table(TableId::Doll)));
            if (const db::Row* row = db::findTarget(state(), {nameOf(TableId::Doll), doll.id})) {
                const db::Table& dolls = table(TableId::Doll);
                add(db::setCells(dolls, {{row->id, dolls.columnOf(&DollRow::weapons), before_.weapons.front().id}}));
                notes_.push_back(EditText::tr("%1 now names %2 as its weapon, which it held as the table's first.")
                                     .arg(doll.id, before_.weapons.front().id));
            }
        }
    }

    void copyStandInCards() {
        const db::Table& cards = standInTables().table(TableId::Card);
        const db::Table& effects = standInTables().table(TableId::CardEffect);
        const auto isKept = [&](const db::Table& source, RowId row) {
            return !leftOut_.standIns.contains({source.name(), row});
        };
        const auto copyRow = [&](const db::Table& source, RowId row, const db::NamedCells& cells) {
            standInOf_[{source.name(), table(source.schema()->id).nextRowId()}] = row;
            append(source.schema()->id, {cells});
        };
        for (const db::Row& card : cards.rows()) {
            const std::span<const RowId> all = effects.rowsOwnedBy(cards.keyOf(card));
            std::vector<RowId> kept(all.begin(), all.end());
            std::erase_if(kept, [&](RowId row) { return !isKept(effects, row); });
            if (kept.empty() || !isKept(cards, card.id)) {
                continue;
            }
            db::NamedCells cells = db::cellsOf(cards, card);
            // They are in no deck, so only shops offer them where there are decks.
            if (!before_.decks.empty() && card.cells[cards.columnOf(&CardRow::source)] == CardSource::Any) {
                cells.emplace_back(&CardRow::source, CardSource::Shop);
            }
            copyRow(cards, card.id, cells);
            for (const RowId row : kept) {
                copyRow(effects, row, db::cellsOf(effects, effects.row(row)));
            }
        }
    }

    const GameData& before_;
    const std::vector<LibraryItem>& items_;
    const LeftOut& leftOut_;
    std::map<std::string, bool> isHad_;
    std::set<TableId> filled_;
    std::map<TableRow, std::string> itemOf_;
    std::map<TableRow, RowId> standInOf_;
    std::vector<std::string> added_;
    std::vector<std::string> notes_;
};

} // namespace

LibraryAddition addFromLibrary(const db::ProjectState& state, const std::vector<std::string>& ids) {
    const std::vector<LibraryItem> items = libraryItems();
    Analyzer analyzer;
    const Compiled before = analyzer.analyze(state);
    // Each further attempt leaves out more, so this ends.
    for (LeftOut leftOut;;) {
        LibraryAttempt attempt(state, *before.data, items, leftOut);
        for (const std::string& id : ids) {
            attempt.addItem(id);
        }
        attempt.addUsersOfStatuses();
        if (!attempt.blame(analyzer.analyze(attempt.state()).problems, leftOut)) {
            return attempt.result();
        }
    }
}

std::string describeAddition(const LibraryAddition& addition) {
    std::vector<std::string> sentences{
        addition.added.empty() ? EditText::tr("Nothing new was added.")
                               : EditText::tr("Added %n item(s) from the library.", nullptr, addition.added.size())};
    append(sentences, addition.notes);
    return joined(sentences, " ");
}

} // namespace hs::app
