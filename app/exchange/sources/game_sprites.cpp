#include "app/exchange/sources/game_sprites.h"

#include "app/exchange/files/folder_files.h"
#include "core/base/limits.h"
#include "db/base/files.h"
#include "db/base/names.h"
#include "db/derived/derived.h"
#include "db/formats/base/file_format.h"
#include "db/formats/png/png_crop.h"
#include "db/sources/sources.h"
#include "db/views/trace.h"
#include "db/views/viewed_rows.h"

#include <QDir>

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace hs::app {
namespace {

std::optional<db::SourcePicture> pictureBehind(const db::ProjectState& state, const db::SourceCell& cell) {
    const db::Table* table = entryOf(state.tables(), cell.table);
    const std::optional<std::size_t> row = table != nullptr ? table->findRow(cell.row) : std::nullopt;
    if (!row || !table->layout().fromSources) {
        return std::nullopt;
    }
    const std::optional<std::size_t> column = table->columnNamed(cell.column);
    return column ? db::pictureOf(state, {table, *row}, *column) : db::pictureOf(state, {table, *row});
}

std::optional<db::SourcePicture> pictureOfMonster(const db::ProjectState& state, RowId row, std::size_t spriteColumn) {
    const db::Table& monsters = state.table(TableId::Monster);
    for (const std::size_t column : {spriteColumn, std::size_t{0}}) {
        const std::optional<db::Trace> trace = db::traceOf(state, monsters, row, column);
        if (auto picture =
                trace && !trace->source.column.empty() ? pictureBehind(state, trace->source) : std::nullopt) {
            return picture;
        }
    }
    const db::ViewedRow* viewed = db::viewedRow(state, row);
    return viewed != nullptr && !viewed->from.empty()
               ? pictureBehind(state, {viewed->from.front().row->origin.table, viewed->from.front().row->origin.row})
               : std::nullopt;
}

std::optional<std::string> spriteBytes(const QString& root, const db::SourcePicture& picture) {
    const QFileInfo file(QDir(root).filePath(QString::fromStdString(picture.path)));
    const bool isUsable = db::suffixOf(picture.path) == "png" && db::staysInFolder(picture.path) && file.isFile() &&
                          file.isReadable() && std::cmp_less_equal(file.size(), limits::fileBytes) &&
                          !leadsOutOf(root, picture.path);
    return isUsable ? db::croppedPng(db::readFile(file.filePath()), picture) : std::nullopt;
}

bool changesViews(const db::Change& change) {
    const auto* row = std::get_if<db::SwapRow>(&change);
    const auto* table = std::get_if<db::SwapTable>(&change);
    const std::string name = row != nullptr ? row->table : table != nullptr ? table->table : "";
    return name == nameOf(TableId::View) || name == nameOf(TableId::ViewColumn);
}

} // namespace

db::ChangeSet missingSprites(const db::ProjectState& state, const QString& root) {
    // A wrong view may make a monster of each of a scene's thousands of objects.
    constexpr std::size_t mostMonsters = 300;
    const db::Table& monsters = state.table(TableId::Monster);
    const std::vector<Column>& columns = monsters.schema()->columns;
    const auto spriteColumn =
        static_cast<std::size_t>(std::ranges::find(columns, AssetKind::Sprite, &Column::asset) - columns.begin());
    db::ChangeSet changes;
    std::set<std::string> done;
    for (const db::Row& row : monsters.rows()) {
        const std::string sprite = monsters.keyPart(row, spriteColumn);
        const std::string name = sprite.empty() ? monsters.keyOf(row) : sprite;
        const std::string path = "sprites/" + name + (db::suffixOf(name) == "png" ? "" : ".png");
        if (!db::isViewed(row.id) || name.find_first_of("/\\") != std::string::npos || state.assets.contains(path) ||
            done.size() >= mostMonsters || !done.insert(path).second) {
            continue;
        }
        const std::optional<db::SourcePicture> picture = pictureOfMonster(state, row.id, spriteColumn);
        if (std::optional<std::string> bytes = picture ? spriteBytes(root, *picture) : std::nullopt) {
            // It does not follow its file, which would bring back the whole sheet.
            changes.changes.emplace_back(
                db::SwapAsset{path, db::Asset{std::make_shared<const std::string>(std::move(*bytes)), ""}});
        }
    }
    return changes;
}

db::ChangeSet withGameSprites(const db::ProjectState& state, const QString& projectPath, db::ChangeSet changes) {
    const auto bringsSources = [](const db::Change& change) { return std::holds_alternative<db::SwapSource>(change); };
    if (std::ranges::none_of(changes.changes, changesViews) ||
        (state.sources.empty() && std::ranges::none_of(changes.changes, bringsSources))) {
        return changes;
    }
    const db::ProjectState after = db::withChanges(state, changes);
    for (const char* property : {db::property::linkedFolder, db::property::gameFolder}) {
        if (const std::optional<QString> root = folderInProperty(after, property, projectPath)) {
            changes.append(missingSprites(after, *root));
            break;
        }
    }
    return changes;
}

} // namespace hs::app
