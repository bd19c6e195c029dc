#pragma once

// From the paths that a designer names to the files that an import reads.

#include "app/exchange/files/file_memory.h"
#include "core/schema/problem.h"

#include <QStringList>

#include <optional>
#include <set>
#include <string>
#include <vector>

namespace hs::app {

/// A table's file, a workbook, a map, a picture or a sound.
struct ImportFile {
    QString path;
    /// Its folder below the game's root: empty, or with a slash at its end.
    std::string folder{};
    /// A search found it, so what is wrong with it stops nothing.
    bool isFound = false;
};

/// The source files (db/sources) under one root.
struct ImportRoot {
    QString folder;
    std::vector<std::string> paths{};
    /// Those that the designer named. With none, the folder was searched.
    std::set<std::string> named{};
};

class ImportPaths {
public:
    /// `state` and `memory` must outlive it.
    ImportPaths(const db::ProjectState& state, const FileMemory& memory, const QString& projectPath);

    /// Adds a file, or a folder's. Those that are left out get a warning. Throws db::Error.
    void add(const QString& path, std::vector<Problem>& problems);

    std::vector<ImportFile> files;
    std::vector<ImportRoot> roots;
    /// Those with a side folder, which says how their tables are read.
    QStringList linkedFolders;
    /// What the first path's files are named from.
    QString firstRoot;
    bool hasSearched = false;

private:
    /// Each gives the root.
    QString addFolder(const QString& folder, std::vector<Problem>& problems);
    QString addSourceFile(const QString& file);
    QString addOtherFile(const QString& file);
    void addFile(ImportFile file);
    std::optional<QString> gameFolderOver(const QString& file) const;

    const db::ProjectState& state_;
    const FileMemory& memory_;
    /// The linked folder and the game's, if the project's files were found by searching.
    QStringList gameFolders_;
    std::set<QString> added_;
    /// The roots whose naming files have been added.
    std::set<QString> explained_;
};

/// The maps in the folder and in its `maps`, the sounds in it and in its `sounds`, and the pictures in its `sprites`.
QStringList assetFilesIn(const QString& folder);

} // namespace hs::app
