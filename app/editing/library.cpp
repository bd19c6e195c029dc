#include "app/editing/library.h"

#include "app/analysis/analyzer.h"
#include "app/analysis/built_ins.h"
#include "core/base/translation.h"
#include "core/game/rules/card_text.h"
#include "core/game/rules/parts_text.h"
#include "core/game/rules/stats.h"
#include "core/model/game_data.h"
#include "core/model/levels.h"

#include <QString>

#include <algorithm>
#include <utility>

namespace hs::app {
namespace {

void addLibraryRows(LibraryItem& item, TableId id, const std::string& key) {
    const db::Table& table = libraryTables().table(id);
    for (const db::Row& row : table.rows()) {
        if (table.keyPart(row, 0) == key) {
            item.parts.push_back({id, &row});
        }
    }
}

void needStatus(LibraryItem& item, const std::string& status) {
    if (!status.empty()) {
        item.needs.push_back(status);
    }
}

LibraryItem weaponItem(const GameData& data, const CardRow& card) {
    const WeaponRow& weapon = *data.weapons.find(data.effects.of(Holder::Card, card.id).front().weapon);
    LibraryItem item{TableId::Weapon, weapon.id, weapon.name, weapon.icon, card.desc};
    item.card = card.id;
    addLibraryRows(item, TableId::Weapon, weapon.id);
    addLibraryRows(item, TableId::WeaponLevel, weapon.id);
    needStatus(item, weapon.status);
    return item;
}

LibraryItem evolutionItem(const GameData& data, const EvolutionRow& recipe) {
    const WeaponRow& into = *data.weapons.find(recipe.into);
    const std::string& passive = recipe.passives.front();
    LibraryItem item{
        TableId::Evolution, recipe.id, into.name, into.icon,
        EditText::tr("%1 at level %2 and %3 become this, at the next chest.")
            .arg(weaponTitle(data, recipe.weapon), recipe.weaponLevel, data.passives.find(passive)->title())};
    addLibraryRows(item, TableId::Evolution, recipe.id);
    addLibraryRows(item, TableId::Weapon, into.id);
    item.needs = {recipe.weapon, passive, std::ranges::find(data.drops, EffectKind::Chest, &DropRow::kind)->name};
    needStatus(item, into.status);
    return item;
}

LibraryItem passiveItem(const GameData& data, const PassiveRow& passive) {
    const std::string gain = joined(describeLevel(data, Holder::Passive, passive.id, 1));
    const int levels = maxLevelOf(data, passive);
    LibraryItem item{TableId::Passive, passive.id, passive.title(), passive.icon,
                     levels == 1 ? gain + "." : EditText::tr("%1 at each level, up to level %2.").arg(gain, levels)};
    addLibraryRows(item, TableId::Passive, passive.id);
    addLibraryRows(item, TableId::PassiveLevel, passive.id);
    return item;
}

/// Rows of one name are one item.
void addDropItem(const GameData& data, const DropRow& drop, std::vector<LibraryItem>& items) {
    if (items.back().id != drop.name) {
        items.push_back({TableId::Drop, drop.name, drop.name, drop.sprite, describePickup(data, drop) + "."});
        needStatus(items.back(), drop.status);
    }
    items.back().parts.push_back({TableId::Drop, &libraryTables().table(TableId::Drop).row(drop.row)});
    items.back().text += " ";
    items.back().text += drop.owner == eliteTag ? EditText::tr("From %1% of elites.").arg(drop.chancePercent)
                                                : EditText::tr("From %1% of monsters.").arg(drop.chancePercent);
}

/// A row's cells as they compare: without names and texts, which are in some language, and with decimal points.
std::vector<std::string> comparedCells(const db::Table& table, const db::Row& row) {
    std::vector<std::string> cells(table.schema()->columns.size());
    for (std::size_t c = 0; c < cells.size(); ++c) {
        if (const std::string& name = table.columns()[c].name; name != "Name" && name != "Desc") {
            cells[c] = row.cells[c];
            std::ranges::replace(cells[c], ',', '.');
        }
    }
    return cells;
}

/// A drop with the same effect counts if it has the same name or the same monsters, since either may have been changed.
bool hasDropLike(const db::Table& drops, const db::Row& wanted) {
    const db::Table& library = libraryTables().table(TableId::Drop);
    return std::ranges::any_of(drops.rows(), [&](const db::Row& row) {
        const auto isSame = [&](ColumnHandle handle) {
            return drops.keyPart(row, drops.columnOf(handle)) == library.keyPart(wanted, library.columnOf(handle));
        };
        return isSame(&EffectRow::kind) && isSame(&EffectRow::stat) &&
               (isSame(&EffectRow::owner) || isSame(&DropRow::name));
    });
}

} // namespace

std::vector<LibraryItem> libraryItems() {
    const GameDataPtr data = Analyzer().compile(libraryTables()).data;
    std::vector<LibraryItem> items;
    for (const CardRow& card : data->cards) {
        if (!card.levels) {
            items.push_back(weaponItem(*data, card));
        }
    }
    append(items, transformed(data->evolutions, [&](const EvolutionRow& row) { return evolutionItem(*data, row); }));
    append(items, transformed(data->passives, [&](const PassiveRow& row) { return passiveItem(*data, row); }));
    for (const StatusRow& status : data->statuses) {
        items.push_back({TableId::Status, status.id, status.title(), status.icon, describeStatus(status)});
        addLibraryRows(items.back(), TableId::Status, status.id);
    }
    for (const DropRow& drop : data->drops) {
        addDropItem(*data, drop, items);
    }
    return items;
}

Presence presenceOf(const db::ProjectState& state, const LibraryItem& item) {
    if (item.kind == TableId::Drop) {
        const auto isThere = [&](const LibraryItem::Part& part) {
            return hasDropLike(state.table(TableId::Drop), *part.row);
        };
        return std::ranges::any_of(item.parts, isThere) ? Presence::Same : Presence::Absent;
    }
    std::vector<std::vector<std::string>> ours;
    std::vector<std::vector<std::string>> theirs;
    std::optional<TableId> last;
    for (const auto& [id, row] : item.parts) {
        const db::Table& source = libraryTables().table(id);
        ours.push_back(comparedCells(source, *row));
        if (std::exchange(last, id) == id) {
            continue;
        }
        for (const db::Table& table = state.table(id); const db::Row& own : table.rows()) {
            if (table.keyPart(own, 0) == source.keyPart(*row, 0)) {
                theirs.push_back(comparedCells(table, own));
            }
        }
    }
    return theirs.empty() ? Presence::Absent : theirs == ours ? Presence::Same : Presence::Different;
}

std::vector<std::string> libraryIdsOf(const std::vector<std::string>& names) {
    const std::vector<LibraryItem> items = libraryItems();
    const std::vector<std::string> all = transformed(items, &LibraryItem::id);
    std::vector<std::string> ids;
    for (const std::string& name : names) {
        const auto is = [&](const std::string& other) {
            return QString::fromStdString(name).compare(QString::fromStdString(other), Qt::CaseInsensitive) == 0;
        };
        if (const auto* item = findIf(items, [&](const LibraryItem& any) { return is(any.id) || is(any.title); })) {
            ids.push_back(item->id);
        } else if (is("all")) {
            append(ids, all);
        } else {
            throw db::Error(EditText::tr("Library"),
                            std::string(EditText::tr("It has nothing named %1.").arg(inQuotes(name))) +
                                suggestion(name, all));
        }
    }
    return ids;
}

} // namespace hs::app
