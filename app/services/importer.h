#pragma once

#include "core/data/problem.h"
#include "db/model/change_set.h"

#include <QStringList>

namespace hs::app {

struct ImportOptions {
    /// The table for the one file given.
    std::string table{};
    bool plain = false;
    /// Their header and our column. With no column, the header stays the designer's own.
    std::vector<std::pair<std::string, std::string>> columnMap{};
    std::string encoding{};
};

struct ImportedFile {
    std::string file;
    /// Empty for a map or a picture.
    std::string table{};
    bool plain = false;
    std::size_t rows = 0;
    std::string encoding{};
};

/// What an import would do. Nothing has been changed yet.
struct ImportPlan {
    db::ChangeSet changes;
    std::vector<ImportedFile> files;
    /// Those of the imported tables, and any that the import would cause elsewhere.
    std::vector<Problem> problems;
    /// Some file could not be read at all, so not even forcing the import can apply it.
    bool unreadable = false;

    bool isClean() const { return countErrors(problems) == 0; }
};

/// `paths` are files or folders. A folder gives its CSV, TSV and TMX files, and the maps in its `maps` folder.
ImportPlan planImport(const db::ProjectState& state, const QString& projectPath, const QStringList& paths,
                      const ImportOptions& options = {});

/// The folder from which a path's files come: itself, or a file's.
QString folderOf(const QString& path);

/// The folder of the game's files that the project was begun from, if it was.
std::optional<QString> gameFolderOf(const db::ProjectState& state, const QString& projectPath);

} // namespace hs::app
