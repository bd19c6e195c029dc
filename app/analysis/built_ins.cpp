#include "app/analysis/built_ins.h"

#include "app/analysis/asset_files.h"
#include "app/analysis/composed_text.h"
#include "core/checks/row_reader.h"
#include "core/model/rows/monster_row.h"
#include "db/base/files.h"
#include "db/edit/edits.h"
#include "db/formats/table_file.h"

#include <QDir>

#include <mutex>

namespace hs::app {
namespace {

QFileInfoList resourceFiles(const char* folder, const char* pattern) {
    return QDir(QLatin1String(folder)).entryInfoList({QLatin1String(pattern)}, QDir::Files, QDir::Name);
}

/// The source is dropped, so that the tables count as made here and not as a game's files.
void addResourceTables(db::ProjectState& state, const char* folder) {
    for (const QFileInfo& info : resourceFiles(folder, "*.csv")) {
        const TableSchema* schema = builtInSchemas().find(info.completeBaseName().toStdString());
        std::vector<Problem> problems;
        const db::Table read = db::openTable(info.fileName().toStdString(), db::readFile(info.filePath()))
                                   .read(schema->name, schema, {}, problems);
        db::TableHeader header{read.columns(), state.table(schema->id).layout()};
        std::vector<db::Row> rows = read.rows();
        for (db::Row& row : rows) {
            row.source.clear();
            for (const char* prose : {"Name", "Desc", "Text", "Line"}) {
                if (const std::optional<std::size_t> column = read.findColumn(prose)) {
                    row.cells[*column] = Message("Sample", row.cells[*column], -1);
                }
            }
        }
        state.put(db::Table(schema->name, schema, std::move(header), std::move(rows)));
    }
}

/// What `make` gives, made once in each language and kept, since callers hold references. Each lambda has its own.
template <class Make>
const db::ProjectState& inThisLanguage(const Make& make) {
    static std::mutex mutex;
    static std::map<std::string, db::ProjectState> made;
    const std::scoped_lock lock(mutex);
    const std::string language = FileText::tr("en");
    return (made.contains(language) ? made.find(language) : made.emplace(language, make()).first)->second;
}

void addEverySetting(db::ProjectState& state) {
    for (const Column& setting : settingsSchema().columns) {
        if (db::findSettingRow(state.table(TableId::Setting), setting) == nullptr) {
            db::setSetting(state.table(TableId::Setting), setting, setting.defaultText).swapWith(state);
        }
    }
}

AssetMap resourceMaps() {
    AssetMap assets;
    for (const QFileInfo& info : resourceFiles(":/maps", "*.tmx")) {
        assets.merge(readAssetFile(info.filePath(), std::nullopt));
    }
    return assets;
}

} // namespace

const db::ProjectState& standInTables() {
    return inThisLanguage([] {
        db::ProjectState state;
        addResourceTables(state, ":/stand_ins");
        return state;
    });
}

const Assets& builtInAssets() {
    static const Assets assets = [] {
        Assets loaded;
        std::vector<Problem> problems;
        AssetLoader().load(resourceMaps(), loaded, problems);
        for (const auto& entry : loaded.drawings) {
            loaded.builtInMaps.insert(entry.first);
        }
        for (const QFileInfo& info : resourceFiles(":/sprites", "*.svg")) {
            loaded.sprites[info.completeBaseName().toStdString()] = nullptr;
        }
        for (const QFileInfo& info : resourceFiles(":/sounds", "*.score")) {
            loaded.sounds[info.completeBaseName().toStdString()] = nullptr;
        }
        return loaded;
    }();
    return assets;
}

const db::ProjectState& libraryTables() {
    return inThisLanguage([] {
        db::ProjectState state;
        addResourceTables(state, ":/library");
        return state;
    });
}

const db::ProjectState& graveyardProject() {
    return inThisLanguage([] {
        db::ProjectState state = libraryTables();
        for (const TableId id : {TableId::AnnouncerLine, TableId::Bot}) {
            state.put(standInTables().table(id));
        }
        addResourceTables(state, ":/graveyard");
        addEverySetting(state);
        return state;
    });
}

const db::ProjectState& sampleProject() {
    return inThisLanguage([] {
        db::ProjectState state = standInTables();
        addResourceTables(state, ":/sample");
        state.assets = resourceMaps();
        addEverySetting(state);
        return state;
    });
}

const Rows<MonsterRow>& bestiary() {
    static const Rows<MonsterRow> monsters = [] {
        Rows<MonsterRow> rows;
        readRows(schemaOf(TableId::Monster), ComposedText(sampleProject().table(TableId::Monster)), rows);
        return rows;
    }();
    return monsters;
}

} // namespace hs::app
