#include "app/exchange/import/folder_import.h"

#include "app/exchange/files/folder_files.h"
#include "app/exchange/files/folder_project.h"
#include "app/exchange/files/folder_workbooks.h"
#include "app/exchange/sources/source_update.h"
#include "db/formats/sheet_path.h"
#include "db/merge/merge.h"
#include "db/split/table_files.h"

#include <utility>

namespace hs::app {

db::ProjectState importProjectFolder(const QString& folder, const db::Choices& choices, FileMemory& memory,
                                     ImportedTables& tables) {
    const db::Files files = readFilesAndSheets(folder, searchFor(folder, tables.state()), tables.state());
    db::ProjectState held = projectInFiles(files, tables.state());
    const db::ProjectState before = db::withTablePerFile(projectInFiles(memory.filesIn(folder), tables.state()));
    db::ProjectState freed = tables.state();
    for (const auto& entry : held.tables()) {
        freeTableName(freed, entry.first);
    }
    tables.continueFrom(std::move(freed));
    const db::ProjectState ours = db::withTablePerFile(tables.state());
    const db::ProjectState theirs = db::withTablePerFile(held);
    std::map<std::string, std::string> tableByFile;
    for (const db::Table* table : theirs.tableOrder()) {
        if (!table->isInUse()) {
            continue;
        }
        const std::string& fileName = table->layout().fileName;
        tableByFile[fileName] = table->name();
        const db::Table* old = entryOf(ours.tables(), table->name());
        if (old == nullptr) {
            tables.put(fileName, *table, false);
            continue;
        }
        const Overlay incoming = [&](const db::Table& earlier) {
            const db::Choices folders{.all = db::Side::Theirs};
            db::ConflictResolver resolver{folders};
            return db::mergeTablesIfAny(&earlier, &earlier, table, resolver).value_or(*table);
        };
        const db::Table* base = entryOf(before.tables(), table->name());
        const db::SeenFile* last = old->layout().isImported() ? memory.lastRead(old->layout().fileName) : nullptr;
        const Ancestry ancestry{base != nullptr && base->isInUse() ? std::optional(*base) : std::nullopt,
                                last != nullptr ? readLike(*old, *last) : std::nullopt};
        tables.take(fileName, updateTable(*old, incoming, ancestry, choices), [&] { return incoming(*old); });
    }
    memory.forgetMissing(folder);
    for (const auto& [path, bytes] : files) {
        const std::string* table = entryOf(tableByFile, path);
        if (table != nullptr) {
            memory.noteVersion(path, seenAs(bytes, *table, db::isSheetPath(path)), true);
        }
        // A side file is said to hold a table of its own path, so that it is never taken for a game's file.
        if (table != nullptr || (path.starts_with(db::sideFolder) && !db::assetAtSidePath(path))) {
            memory.noteRead(QDir(folder).filePath(QString::fromStdString(path)),
                            seenAs(bytes, table != nullptr ? *table : path, db::isSheetPath(path)));
        }
    }
    return held;
}

} // namespace hs::app
