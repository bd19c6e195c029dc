#include "app/exchange/export/pictures.h"

#include "app/analysis/asset_files.h"
#include "app/analysis/built_ins.h"
#include "app/art/built_in_png.h"
#include "app/exchange/export/csharp.h"
#include "core/model/rows/monster_row.h"
#include "core/schema/row_cells.h"
#include "db/base/names.h"
#include "db/model/namesakes.h"

#include <algorithm>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <utility>

namespace hs::app {
namespace {

constexpr int builtInPicturePx = 128;

/// The names in the cell as the game reads it, if they are pictures'.
std::vector<std::string> picturesInCell(const db::Table& table, const db::Row& row, std::size_t c) {
    const db::TableColumn& column = table.columns()[c];
    const Column* declared = column.declared();
    const bool isScenery =
        column.builtIn != nullptr && table.schema()->id == TableId::Biome && column.builtIn->type == CellType::List;
    // A game whose own file lacks one of our columns has no use for its default.
    // One that has our younger tables plays by their presets.
    const bool isRead = column.field || !column.fill.empty() || !table.layout().isImported() ||
                        (table.schema() != nullptr && db::isYoungTable(table.schema()->name));
    if (declared == nullptr || (declared->asset != AssetKind::Sprite && !isScenery) || column.designerOnly || !isRead) {
        return {};
    }
    const std::string& cell = column.field ? row.cells[c] : column.fill;
    const bool isUnused = trimmed(cell).empty() && !table.applies(row, c);
    const bool isPreset = declared->presetBy && trimmed(cell).empty();
    const std::string text = isUnused   ? ""
                             : isPreset ? table.cellsOf(row).defaultOf(*declared)
                                        : db::composed(toText(effectiveValue(*declared, cell, table.decimalMark())));
    return splitList(text, declared->type == CellType::List ? "|;," : "");
}

/// `sprites` is as in Assets. The names have no suffix.
std::set<std::string> namesOfPictures(const db::ProjectState& written, const decltype(Assets::sprites)& sprites) {
    std::set<std::string> names;
    const auto add = [&](const std::string& name) {
        if (sprites.contains(name)) {
            names.insert(name.ends_with(".png") ? name.substr(0, name.rfind('.')) : name);
        }
    };
    for (const db::Table* table : tablesThatGameReads(written)) {
        const bool isMonsters = table->schema() != nullptr && table->schema()->id == TableId::Monster;
        for (const db::Row& row : table->rows()) {
            for (std::size_t c = 0; c < row.cells.size(); ++c) {
                for (const std::string& name : picturesInCell(*table, row, c)) {
                    add(name);
                }
            }
            // With no Sprite, a monster has the imported picture of its own name.
            if (isMonsters && picturesInCell(*table, row, table->columnOf(&MonsterRow::sprite)).empty()) {
                const auto* own = entryOf(sprites, table->keyOf(row));
                add(own != nullptr && *own ? table->keyOf(row) : "");
            }
        }
    }
    return names;
}

decltype(Assets::sprites) spritesOf(const db::ProjectState& written, std::vector<Problem>& problems) {
    AssetMap imported = written.assets;
    std::erase_if(imported, [](const auto& asset) { return !asset.first.starts_with("sprites/"); });
    Assets assets;
    assets.sprites = builtInAssets().sprites;
    AssetLoader().load(imported, assets, problems);
    return std::move(assets.sprites);
}

/// Each picture's file, without its suffix, by its name. Neither Resources.Load nor Windows tells Bat from bat, so the
/// later of two such names gets a number. Imported pictures come first.
std::map<std::string, std::string> fileStemsOf(const db::ProjectState& written,
                                               const decltype(Assets::sprites)& sprites) {
    const std::set<std::string> named = namesOfPictures(written, sprites);
    std::vector<std::string> names(named.begin(), named.end());
    std::stable_partition(names.begin(), names.end(),
                          [&](const std::string& name) { return sprites.at(name) != nullptr; });
    std::map<std::string, std::string> stems;
    std::set<std::string> taken;
    for (const std::string& name : names) {
        std::string& stem = stems[name] = name;
        for (int repeat = 2; !taken.insert(lowercase(stem)).second; ++repeat) {
            stem = name + ("_" + std::to_string(repeat));
        }
    }
    return stems;
}

} // namespace

std::vector<ExportedFile> picturesNamedIn(const db::ProjectState& written, std::vector<Problem>& problems) {
    const auto sprites = spritesOf(written, problems);
    return transformed(fileStemsOf(written, sprites), [&](const auto& entry) {
        const std::shared_ptr<const std::string>& bytes = sprites.at(entry.first);
        return ExportedFile{"Pictures/" + db::portablePath(entry.second) + ".png",
                            bytes ? *bytes : builtInPng(entry.first, builtInPicturePx), "",
                            bytes ? ExportedFile::Kind::Picture : ExportedFile::Kind::BuiltInPicture};
    });
}

std::map<std::string, std::string> renamedPictures(const db::ProjectState& written) {
    std::vector<Problem> reportedWithThePictures;
    std::map<std::string, std::string> stems = fileStemsOf(written, spritesOf(written, reportedWithThePictures));
    std::erase_if(stems, [](const auto& entry) { return entry.first == entry.second; });
    return stems;
}

} // namespace hs::app
