#include "core/checks/blocking.h"

#include "core/checks/usage.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"
#include "core/model/rows/view_rows.h"
#include "core/model/tables/built_in_schemas.h"
#include "core/schema/list_cell.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <iterator>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <unordered_map>
#include <utility>
#include <vector>

namespace hs {
namespace {

class Blocker {
public:
    Blocker(GameData& data, const TableSource& tables) : data_(data), tables_(tables), usage_(data, tables) {}

    void passOn(const Problem& error, TableId table) {
        const std::size_t* row = error.row ? entryOf(placesIn(table), *error.row) : nullptr;
        fault_ = (row != nullptr ? addressOf(table, *row) : error.table) + (error.column.empty() ? "" : ".") +
                 error.column + ": " + error.message;
        if (row == nullptr) {
            spoilTable(table);
        } else if (const Used owner = usage_.ownerOf(table, *row); owner.first == TableId::View) {
            spoilView(owner.second);
        } else {
            spoil(owner);
            spoilStandIns(table);
            if (table == TableId::Upgrade) {
                spoilWhatItLocks(*row);
            }
        }
    }

private:
    const std::unordered_map<RowId, std::size_t>& placesIn(TableId table) {
        const auto [entry, isNew] = places_.try_emplace(table);
        const TableText& text = tables_(schemaOf(table));
        for (std::size_t r = 0; isNew && r < text.rowCount(); ++r) {
            entry->second.emplace(text.rowId(r), r);
        }
        return entry->second;
    }

    std::string addressOf(TableId table, std::size_t row) const {
        const TableSchema& schema = schemaOf(table);
        std::vector<std::string> key(schema.keyCount());
        for (std::size_t c = 0; c < key.size(); ++c) {
            key[c] = trimmed(tables_(schema).cell(row, c));
        }
        return schema.name + "[" + joined(key, ",") + "]";
    }

    void spoil(const Used& first) {
        for (std::vector<Used> open{first}; !open.empty();) {
            const Used used = std::move(open.back());
            open.pop_back();
            if (data_.faults.try_emplace(used, fault_).second) {
                append(open, listAt(usage_.usersOf(used.first), used.second));
            }
        }
    }

    /// Built-in rows fill a table whose own were all dropped, and are not what the designer meant.
    void spoilStandIns(TableId table) {
        const auto spoilIf = [&](TableId id, const auto& rows) {
            for (auto row = rows.begin(); id == table && data_.standInTables.contains(id) && row != rows.end(); ++row) {
                spoil({id, row->id});
            }
        };
        spoilIf(TableId::Card, data_.cards);
        spoilIf(TableId::Weapon, data_.weapons);
        spoilIf(TableId::Affix, data_.affixes);
        spoilIf(TableId::Usable, data_.usables);
    }

    /// Without the upgrade's row, its cards would be free.
    void spoilWhatItLocks(std::size_t upgrade) {
        const std::string cards = usage_.valueAt(TableId::Upgrade, upgrade, &UpgradeRow::cards);
        for (const std::string_view card : listItems(cards)) {
            spoil({TableId::Card, std::string(card)});
        }
    }

    /// Any row of the table may be wrong or missing.
    void spoilTable(TableId table) {
        using enum TableId;
        const TableId owner = ownerTableOf(table);
        // No stage uses a row of these unless a cell names it.
        if (!contains(std::array{Monster, MonsterPool, Boss, BossMove, Contract, EffectReading, Campaign, MapSetting,
                                 Bot, Squad, WaveTemplate, CountGuide, AnnouncerLine, Target, Status},
                      owner)) {
            spoil(owner == Stage ? Usage::everyStage() : Usage::everyFight());
        }
        for (const std::string& key : usage_.keysOf(owner)) {
            spoil({owner, key});
        }
        for (const auto& named : usage_.usersOf(owner)) {
            spoil({owner, named.first});
        }
    }

    /// Which rows a faulty view would have made is unknown, unless it gives them all one number, such as a StageId.
    void spoilView(const std::string& view) {
        const std::vector<std::string> views = usage_.keysOf(TableId::View);
        const auto at = static_cast<std::size_t>(std::ranges::find(views, view) - views.begin());
        const std::optional<TableId> filled =
            at < views.size() ? enumNamed<TableId>(usage_.valueAt(TableId::View, at, &ViewRow::table)) : std::nullopt;
        if (!filled || *filled == TableId::Own) {
            spoil(Usage::everyFight());
            return;
        }
        const Column& key = schemaOf(*filled).columns.front();
        for (std::size_t r = 0; key.type == CellType::Integer && r < usage_.rowCount(TableId::ViewColumn); ++r) {
            const auto cell = [&](ColumnHandle column) { return usage_.valueAt(TableId::ViewColumn, r, column); };
            const std::string number = toText(effectiveValue(key, cell(&ViewColumnRow::formula), DecimalMark::Point));
            if (usage_.ownerOf(TableId::ViewColumn, r).second == view && cell(&ViewColumnRow::column) == key.name &&
                !number.empty() && ownerTableOf(*filled) == TableId::Stage) {
                spoil({TableId::Stage, number});
                return;
            }
        }
        spoilTable(*filled);
    }

    GameData& data_;
    const TableSource& tables_;
    Usage usage_;
    std::map<TableId, std::unordered_map<RowId, std::size_t>> places_;
    /// The error that is being passed on.
    std::string fault_;
};

void blockFaulty(GameData& data) {
    for (const auto& [used, fault] : data.faults) {
        const auto& [table, key] = used;
        int number = 0;
        const bool isNumber = std::from_chars(key.data(), key.data() + key.size(), number).ec == std::errc();
        if (table == TableId::Monster) {
            data.blockedMonsters.insert(key);
        } else if (table == TableId::Stage && isNumber) {
            data.blockedStages.insert(StageId{number});
        } else if (table == TableId::Campaign && isNumber) {
            data.blockedCampaigns.insert(CampaignId{number});
        }
    }
    if (data.faults.contains(Usage::everyFight())) {
        for (const MonsterRow& monster : data.monsters) {
            data.blockedMonsters.insert(monster.id);
        }
    }
    // A built-in bot would otherwise play in place of the designer's of that name.
    std::vector<BotRow> bots;
    std::ranges::copy_if(data.bots, std::back_inserter(bots),
                         [&](const BotRow& bot) { return data.faultOf(TableId::Bot, bot.id) == nullptr; });
    data.bots = Rows<BotRow>(std::move(bots));
}

} // namespace

void blockWhatUsesErrors(GameData& data, const TableSource& tables, std::span<const Problem> problems) {
    Blocker blocker(data, tables);
    for (const Problem& problem : problems) {
        // The designer's tables and constants do harm only through formulas and views, which have errors of their own.
        const std::optional<TableId> table = problem.isError() ? enumNamed<TableId>(problem.table) : std::nullopt;
        if (table && *table != TableId::Own && *table != TableId::Constant) {
            blocker.passOn(problem, *table);
        }
    }
    if (!data.faults.empty()) {
        blockFaulty(data);
    }
}

} // namespace hs
