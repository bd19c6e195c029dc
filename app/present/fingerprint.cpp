#include "app/present/fingerprint.h"

#include "core/balance/batch.h"
#include "core/base/hasher.h"
#include "core/model/rows/player_rows.h"

#include <algorithm>
#include <string_view>
#include <utility>

namespace hs::app {
namespace {

/// In the order of the first release, whose fingerprints are in testers' runs. There, Knockback followed Range.
std::vector<std::size_t> hashedColumns(const db::Table& table) {
    std::vector<std::size_t> columns =
        table.name() != TableId::Target ? filledColumns(table) : std::vector<std::size_t>();
    if (table.name() == TableId::Weapon) {
        std::ranges::stable_sort(columns, {}, [&](std::size_t c) {
            return c == table.columnOf(&WeaponRow::knockback) ? table.columnOf(&WeaponRow::range) : c;
        });
    }
    return columns;
}

} // namespace

std::vector<std::size_t> filledColumns(const db::Table& table) {
    std::vector<std::size_t> filled;
    for (std::size_t c = 0; table.schema() != nullptr && c < table.schema()->columns.size(); ++c) {
        if (std::ranges::any_of(table.rows(), [&](const db::Row& row) { return !row.cells[c].empty(); })) {
            filled.push_back(c);
        }
    }
    return filled;
}

bool shapesAMap(const std::string& path) {
    const std::string name = lowercase(path);
    const auto pictures = {".png", ".jpg", ".jpeg", ".gif", ".bmp"};
    return name.starts_with("maps/") &&
           std::ranges::none_of(pictures, [&](const char* suffix) { return name.ends_with(suffix); });
}

std::string fitId(std::size_t number) {
    return std::string(calibratedBot) + "_" + std::to_string(number);
}

bool isOfCalibration(const db::Table& bots, const db::Row& row) {
    const std::string_view id = trimmed(row.cells[bots.columnOf(&BotRow::id)]);
    constexpr std::size_t mostFits = 9;
    for (std::size_t number = 1; number <= mostFits; ++number) {
        if (id == fitId(number)) {
            return true;
        }
    }
    return id == calibratedBot && !row.cells[bots.columnOf(&BotRow::mix)].empty();
}

std::string fingerprintOf(const db::ProjectState& state) {
    const db::Table& bots = state.table(TableId::Bot);
    std::vector<db::Row> ownRows = bots.rows();
    std::erase_if(ownRows, [&](const db::Row& row) { return isOfCalibration(bots, row); });
    const db::Table ownBots = bots.rebuilt(bots.header(), std::move(ownRows));
    Hasher hash;
    for (const db::Table* listed : state.tableOrder()) {
        const db::Table* table = listed == &bots ? &ownBots : listed;
        for (const std::size_t c : hashedColumns(*table)) {
            hash.add(table->name(), table->columns()[c].name);
            for (const db::Row& row : table->rows()) {
                hash.add(row.cells[c]);
            }
        }
    }
    for (const auto& [path, asset] : state.assets) {
        if (shapesAMap(path)) {
            hash.add(path, *asset.bytes);
        }
    }
    const std::string own = hexText(hash.value());
    const std::string* origin = entryOf(state.properties, cutProperty);
    return origin != nullptr && origin->starts_with(own + ' ') ? origin->substr(own.size() + 1) : own;
}

void inheritFingerprint(db::ProjectState& cut, const db::ProjectState& whole) {
    cut.properties.erase(cutProperty);
    std::string both = fingerprintOf(cut) + ' ' + fingerprintOf(whole);
    cut.properties[cutProperty] = std::move(both);
}

} // namespace hs::app
