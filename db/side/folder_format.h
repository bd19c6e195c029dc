#pragma once

// A project as the files of a game's folder. docs/topics/linked-folder.md describes them.

#include "core/schema/problem.h"
#include "db/model/project_state.h"
#include "db/side/side_cells.h"

namespace hs::db {

/// Bytes by their path in the folder.
using Files = std::map<std::string, std::string>;

/// Unity ignores a folder whose name begins with a dot.
inline const std::string sideFolder = ".hordesmith/";
inline const std::string sideProjectFile = sideFolder + "project.json";

/// Throws Error, with `path`, for a file in which a merge has left its markers.
void refuseMergeMarkers(const std::string& path, std::string_view bytes);

std::string manifestPath(const std::string& table);
std::string sideCellsPath(const std::string& table);
/// The table that `path` is the manifest of, if it is one.
std::optional<std::string> manifestsTable(const std::string& path);
std::string sideAssetPath(const std::string& asset);
/// The asset that a side file holds. Nothing for any other path.
std::optional<std::string> assetAtSidePath(const std::string& path);

/// Says which file holds the table and how to read it. With `withSideData`, also its formulas and its own columns.
std::string writeManifest(const Table& table, bool previewOnly, bool withSideData);
/// Whether the file could not be read the same without it.
bool isManifestNeeded(const std::string& manifest);
/// Whether it says that the file's headers may mean our younger columns (db/model/namesakes.h).
bool knowsParts(const std::string& manifest);
/// Makes a manifest that does not say so declare the designer's columns of those names: the ones that `known` has, or
/// all where that is null or empty. Throws Error.
void declareNamesakes(const std::string& name, Files& files, const Table* known);
/// Where the manifest in `files` says that the table's rows are. Throws Error.
std::string dataPathOf(const std::string& table, const Files& files);

struct FolderTable {
    Table table;
    bool previewOnly = false;
    Unplaced unplaced{};
    /// Errors in the form of its file.
    std::vector<Problem> faults{};
};

/// Throws Error when a file is missing or unreadable.
FolderTable readFolderTable(const std::string& name, const Files& files);
/// Throws Error when the table's encoding cannot hold its text.
Files writeFolderTable(const Table& table, bool previewOnly, const Unplaced& unplaced);

std::string writeSideProject(const ProjectState& state);
/// The project file of a side folder into which this version has written, so that earlier ones leave it alone.
std::string inCurrentFormat(const std::string& sideProject);
/// The project file of a folder whose game has files in subfolders, or source files, so that it is searched.
std::string asSearchedFolder(const std::string& sideProject);
bool isSearchedFolder(const std::string& sideProject);
/// Whether the project was begun from a game's files. Throws Error if the side folder is damaged or too new.
bool readSideProject(const std::string& bytes);

} // namespace hs::db
