#include "app/lab/runs/game_cut.h"

#include "app/analysis/asset_files.h"
#include "app/analysis/built_ins.h"
#include "app/lab/runs/game_pack.h"
#include "core/checks/usage.h"
#include "core/game/rules/stats.h"
#include "core/game/state/run_setup.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"
#include "core/schema/list_cell.h"
#include "core/schema/row_cells.h"
#include "db/formats/tiled/map_writer.h"

#include <QFileInfo>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

namespace hs::lab {
namespace {

/// Tables that only the designer uses, and no run reads.
bool isWorkbenchTable(TableId id) {
    using enum TableId;
    return contains(std::array{WaveTemplate, SquadMember, CountGuide, Target, Constant, View, ViewColumn, ViewCell},
                    id);
}

/// Tables whose rows, with the rows that belong to them, are needed only where something names them.
bool isNeededByName(const std::string& table) {
    using enum TableId;
    return contains(std::array{Stage, Campaign, Monster, MonsterPool, Affix, Boss, BossMove, Usable, Squad, Weapon,
                               Card, MapSetting, Status, Drop},
                    table);
}

/// The column by which the game reads the cell. Null if it does not.
const Column* gameColumnAt(const db::Table& table, const db::Row& row, std::size_t column) {
    const TableId id = table.schema()->id;
    const Column* declared = table.columns()[column].builtIn;
    if (id == TableId::Setting && column == 1) {
        return settingsSchema().findColumn(row.cells.front());
    }
    const bool isRemark = declared->handle == &WaveSpawnRow::desc || declared->handle == &BossMoveRow::desc ||
                          (id == TableId::Squad && !declared->isKey);
    // A bare map has its walls and its start worked out.
    const bool isInMap =
        id == TableId::MapSetting && !declared->isKey && declared->handle != &MapSettingRow::metresPerTile;
    const bool isText = declared->type == CellType::Text || declared->type == CellType::List;
    return isRemark || isInMap || (isText && !table.applies(row, column)) ? nullptr : declared;
}

/// Calls `visit` with each name that the game reads in the row, defaults too, and with its column.
template <class Visit>
void forEachNameIn(const db::Table& table, const db::Row& row, const Visit& visit) {
    for (std::size_t c = 0; c < table.schema()->columns.size(); ++c) {
        const Column& own = table.schema()->columns[c];
        const bool mayHoldNames = own.type == CellType::Text || own.type == CellType::List || !own.references.empty();
        if (const Column* column = mayHoldNames ? gameColumnAt(table, row, c) : nullptr) {
            const std::string text =
                db::composed(toText(column->presetBy ? table.cellsOf(row).valueOf(*column)
                                                     : effectiveValue(*column, row.cells[c], table.decimalMark())));
            for (const std::string& name : splitList(text, column->type == CellType::List ? "|;," : "")) {
                visit(*column, name);
            }
            for (const MixItem& item :
                 mixItems(column->mayMix && text.find('|') != std::string::npos ? std::string_view(text) : "")) {
                visit(*column, std::string(item.name));
            }
        }
    }
}

/// The pictures and sounds that cells name, as `sprites/NAME.png` and `sounds/NAME.wav`.
std::set<std::string> artNamedIn(const db::ProjectState& state) {
    std::set<std::string> paths;
    for (const TableSchema& schema : builtInSchemas()) {
        const db::Table& table = state.table(schema.id);
        for (const db::Row& row : table.rows()) {
            if (schema.id == TableId::Monster) { // With no Sprite, it has the picture of its own name.
                paths.insert("sprites/" + table.keyOf(row) + ".png");
            }
            forEachNameIn(table, row, [&](const Column& column, const std::string& name) {
                if (column.asset == AssetKind::Sound) {
                    paths.insert({"sounds/" + name, "sounds/" + name + ".wav"});
                } else if (column.asset == AssetKind::Sprite ||
                           (schema.id == TableId::Biome && column.type == CellType::List)) {
                    paths.insert({"sprites/" + name, "sprites/" + name + ".png"});
                }
            });
        }
    }
    return paths;
}

void addPicturesAndSounds(const db::ProjectState& state, db::ProjectState& game) {
    const std::set<std::string> used = artNamedIn(game);
    const std::set<std::string> named = artNamedIn(state);
    const Assets& builtIn = app::builtInAssets();
    for (const auto& [stored, asset] : state.assets) {
        const std::string path = db::composed(stored);
        const std::string name = QFileInfo(QString::fromStdString(path)).completeBaseName().toStdString();
        // The game also uses its own art with no cell naming it, and a file of the same name replaces that.
        const bool replacesOurs = (path.starts_with("sprites/") && builtIn.sprites.contains(name)) ||
                                  (path.starts_with("sounds/") && builtIn.sounds.contains(name));
        if (used.contains(path) || (replacesOurs && !named.contains(path))) {
            game.assets[path].bytes = asset.bytes;
        }
    }
}

/// A table with no rows would play with the built-in ones. This row keeps those out, and does nothing.
db::NamedCells idleRowFor(const db::Table& table) {
    switch (table.schema()->id) {
    case TableId::Usable: return {{&UsableRow::id, "None"}};
    case TableId::Affix: return {{&AffixRow::id, "None"}, {&AffixRow::weight, "0"}};
    case TableId::Card: return {{table.columns().front().name, "None"}, {&CardRow::source, CardSource::None}};
    case TableId::AnnouncerLine: {
        const db::Row& other = table.rows().front();
        return {{&AnnouncerRow::cue, other.cells.front()},
                {&AnnouncerRow::stage, other.cells[table.columnOf(&AnnouncerRow::stage)]}};
    }
    default: return {};
    }
}

/// Writes out what the compiler works out from rows that are cut, and takes the folders out of a map's name.
void settleCells(const db::Table& table, const GameData& data, db::Row& row) {
    const auto cell = [&](ColumnHandle column) -> std::string& { return row.cells[table.columnOf(column)]; };
    if (table.schema()->id == TableId::Stage) {
        const std::string map = data.assets.mapName(db::composed(trimmed(cell(&StageRow::tilemap))));
        cell(&StageRow::tilemap) = data.assets.maps.contains(map) ? map : "";
    } else if (const MonsterRow* monster =
                   table.schema()->id == TableId::Monster ? data.monsters.find(table.keyPart(row, 0)) : nullptr) {
        cell(&MonsterRow::color) = monster->color;
        cell(&MonsterRow::sprite) = monster->sprite;
    }
}

bool needs(const NeededRows& needed, const std::string& table, const std::string& key) {
    const std::set<std::string>* keys = entryOf(needed, table);
    return keys != nullptr && keys->contains(key);
}

bool isNeeded(const NeededRows& needed, const db::Table& table, const db::Row& row) {
    const TableSchema& schema = *table.schema();
    if (schema.id == TableId::AnnouncerLine) {
        const std::string stage = table.keyPart(row, table.columnOf(&AnnouncerRow::stage));
        return stage.empty() || needs(needed, nameOf(TableId::Stage), stage);
    }
    if (schema.id == TableId::Setting) {
        return settingsSchema().findColumn(row.cells.front()) != nullptr;
    }
    const std::string& owner = nameOf(ownerTableOf(schema.id));
    return !isWorkbenchTable(schema.id) && (!isNeededByName(owner) || needs(needed, owner, table.keyPart(row, 0)));
}

void needWhatIsOffered(NeededRows& needed, const GameData& data) {
    // A doll that names no weapon holds the first. Built-in dolls and cards have no rows here that would name theirs.
    needed[nameOf(TableId::Weapon)].insert(data.weapons.front().id);
    for (const DollRow& doll : data.dolls) {
        needed[nameOf(TableId::Weapon)].insert(doll.weapons.begin(), doll.weapons.end());
    }
    for (const CardRow& card : data.cards) {
        if (card.source != CardSource::None || needs(needed, nameOf(TableId::Card), card.id)) {
            needed[nameOf(TableId::Card)].insert(card.id);
            for (const EffectRow& effect : data.effects.of(Holder::Card, card.id)) {
                needed[nameOf(TableId::Weapon)].insert(effect.weapon);
            }
        }
    }
}

void needWhatStagesImply(NeededRows& needed, const GameData& data) {
    for (const StageRow& stage : data.stages) {
        if (!needs(needed, nameOf(TableId::Stage), toText(stage.id))) {
            continue;
        }
        for (const AffixRow& affix : data.affixes) {
            if (stage.affixes.empty() && affix.weight > 0) {
                needed[nameOf(TableId::Affix)].insert(affix.id);
            }
        }
        const std::shared_ptr<const Map> map = data.assets.findMap(stage.tilemap);
        if (!map) {
            continue;
        }
        needed[nameOf(TableId::MapSetting)].insert(data.assets.mapName(stage.tilemap));
        for (const UsableRow& usable : data.usables) {
            const std::string name = foldedName(usable.id);
            if (!name.empty() &&
                std::ranges::any_of(map->markers, [&](const Marker& marker) { return marker.isCalled(name); })) {
                needed[nameOf(TableId::Usable)].insert(usable.id);
            }
        }
    }
}

/// A Drop row is kept under its first cell, which may be a tag. Any monster may come as an elite.
void needDrops(NeededRows& needed, const GameData& data) {
    std::set<std::string>& drops = needed[nameOf(TableId::Drop)];
    drops.insert({std::string(monsterTag), std::string(eliteTag)});
    for (const MonsterRow& monster : data.monsters) {
        if (needs(needed, nameOf(TableId::Monster), monster.id)) {
            drops.insert({monster.id, monster.isBoss() ? std::string(bossTag) : monster.id});
            drops.insert(monster.tags.begin(), monster.tags.end());
        }
    }
}

void needWhatRowsName(NeededRows& needed, const db::ProjectState& state) {
    const auto follow = [&](const Column& column, const std::string& name) {
        // A drop's MonsterId says who leaves it, and brings no monster.
        if (isNeededByName(column.references) && &column != &schemaOf(TableId::Drop).columns.front()) {
            needed[column.references].insert(name);
        }
        // An effect that may name a monster or a weapon brings neither into a run.
        if (contains(column.mayName, TableId::MonsterPool)) {
            needed[nameOf(TableId::MonsterPool)].insert(name);
        }
    };
    for (const TableSchema& schema : builtInSchemas()) {
        const db::Table& table = state.table(schema.id);
        for (const db::Row& row : table.rows()) {
            if (isNeeded(needed, table, row)) {
                forEachNameIn(table, row, follow);
            }
        }
    }
}

/// Who gets the cut.
enum class Receiver { Outsider, Worker };

db::Table cutTable(const NeededRows& needed, const db::Table& table, const GameData& data, Receiver receiver) {
    const TableSchema& schema = *table.schema();
    const db::Table blank(schema);
    db::TableHeader header = blank.header();
    header.layout.decimalMark = table.decimalMark();
    std::vector<db::Row> rows;
    const auto addRow = [&](RowId id) -> db::Row& {
        // The cut has no views, so their rows become its own.
        const bool isRenumbered = db::isViewed(id) && receiver == Receiver::Outsider;
        return rows.emplace_back(db::Row{isRenumbered ? RowId{-static_cast<long long>(id)} : id,
                                         static_cast<double>(rows.size()),
                                         std::vector<std::string>(schema.columns.size())});
    };
    for (const db::Row& row : table.rows()) {
        // The built-in maps are not made bare, and so need their settings whole.
        const bool isWhole = schema.id == TableId::MapSetting &&
                             (receiver == Receiver::Worker || data.assets.builtInMaps.contains(table.keyOf(row)));
        if (!isNeeded(needed, table, row)) {
            continue;
        }
        db::Row& kept = addRow(row.id);
        for (std::size_t c = 0; c < kept.cells.size(); ++c) {
            kept.cells[c] = isWhole || gameColumnAt(table, row, c) != nullptr ? row.cells[c] : "";
        }
        settleCells(table, data, kept);
    }
    // Weapon levels keep the stand-in cards out too, and may all have been cut.
    const bool barsStandIns = schema.id == TableId::Card && !data.standInTables.contains(schema.id);
    if (rows.empty() && (!table.rows().empty() || barsStandIns)) {
        for (const auto& [column, text] : idleRowFor(table)) {
            (rows.empty() ? addRow(table.rows().empty() ? table.nextRowId() : table.rows().front().id) : rows.front())
                .cells[table.columnNamed(column).value()] = text;
        }
    }
    return blank.rebuilt(std::move(header), std::move(rows));
}

void addMaps(const NeededRows& needed, const db::ProjectState& state, const GameData& data, db::ProjectState& game) {
    std::set<std::string> markerNames{"objective"};
    for (const UsableRow& usable : data.usables) {
        if (needs(needed, nameOf(TableId::Usable), usable.id)) {
            markerNames.insert(foldedName(usable.id));
        }
    }
    markerNames.erase("");
    for (const auto& [name, map] : data.assets.maps) {
        if (!needs(needed, nameOf(TableId::MapSetting), name) || !map->drawing ||
            data.assets.builtInMaps.contains(name)) {
            continue;
        }
        db::BareMap bare = db::bareMapOf(*map, markerNames);
        const std::string group = "maps/" + name + "/";
        game.assets[group + name + ".tmx"].bytes = std::make_shared<const std::string>(std::move(bare.tmx));
        for (const auto& [path, asset] : state.assets) {
            if (const std::string picture = barePathOf(path);
                picture.starts_with(group) && bare.pictures.contains(picture.substr(group.size()))) {
                game.assets[picture].bytes = asset.bytes;
            }
        }
    }
}

} // namespace

GameCutter::GameCutter(const std::vector<StageOrCampaign>& choices, const std::vector<std::string>& cards) {
    for (StageOrCampaign played : choices) {
        needed_[nameOf(tableOf(played))].insert(std::to_string(numberOf(played)));
    }
    needed_[nameOf(TableId::Card)].insert(cards.begin(), cards.end());
}

void GameCutter::findNeeded(const db::ProjectState& state, const GameData& data) {
    for (NeededRows before; before != needed_;) {
        before = needed_;
        needWhatIsOffered(needed_, data);
        needWhatStagesImply(needed_, data);
        needDrops(needed_, data);
        needWhatRowsName(needed_, state);
    }
}

db::ProjectState GameCutter::cutForWorkers(const db::ProjectState& state, const GameData& data) {
    findNeeded(state, data);
    db::ProjectState game;
    for (const TableSchema& schema : builtInSchemas()) {
        game.put(cutTable(needed_, state.table(schema.id), data, Receiver::Worker));
    }
    for (const std::string& map : needed_[nameOf(TableId::MapSetting)]) {
        for (const auto& [path, asset] : state.assets) {
            if (shapesAMap(path) && app::isInGroup(path, "maps/" + map + "/")) {
                game.assets[path].bytes = asset.bytes;
            }
        }
    }
    return game;
}

db::ProjectState GameCutter::cut(const db::ProjectState& state, const GameData& data) {
    findNeeded(state, data);
    db::ProjectState game;
    for (const TableSchema& schema : builtInSchemas()) {
        game.put(cutTable(needed_, state.table(schema.id), data, Receiver::Outsider));
    }
    addMaps(needed_, state, data, game);
    addPicturesAndSounds(state, game);
    inheritFingerprint(game, state);
    return game;
}

std::vector<std::string> cardsNamedIn(const RunSetup& setup) {
    std::vector<std::string> cards = setup.grants;
    if (setup.headStart) {
        append(cards, setup.headStart->cards);
    }
    return cards;
}

std::string barePathOf(const std::string& picture) {
    const std::string group = app::assetGroup(picture);
    return picture.starts_with("maps/") ? db::composed(group) + db::barePictureName(picture.substr(group.size()))
                                        : picture;
}

} // namespace hs::lab
