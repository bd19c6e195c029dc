#pragma once

// Finds a game's data files below its folder.

#include "core/schema/problem.h"
#include "db/model/project_state.h"

#include <QString>

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace hs::app {

/// Past these a search is refused. docs/files.md lists them.
struct SearchLimits {
    /// Files and folders of any kind that are not left out.
    std::size_t entries = 500'000;
    std::size_t tableFiles = 2'000;
    std::size_t folderDepth = 64;
};

/// Paths from the root.
struct FoundFiles {
    /// CSV and TSV files, and workbooks, in natural order.
    std::vector<std::string> tables{};
    /// What db::readSources may take.
    std::vector<std::string> sources{};

    bool empty() const { return tables.empty() && sources.empty(); }
};

/// Whether the folder is the top of a Unity, Godot, Unreal, Node or Rust project.
bool isEngineRoot(const QString& folder);
/// The nearest Unity or Godot project that the file lies in.
std::optional<QString> engineRootOver(const QString& file);
/// Whether an import searches the folder, and does not only read the tables that lie directly in it.
bool isSearched(const QString& folder);

/// Leaves out hidden folders, what git ignores, engines' caches, builds and packages, tools' own files, and every
/// symbolic link. Throws db::Error past a limit.
FoundFiles searchGame(const QString& root, const SearchLimits& limits = {});

/// The files by which the others' guids and paths get their meaning: Unity's .meta files, and project.godot.
std::vector<std::string> namingFilesIn(const QString& root);

/// The bytes of those of `paths` that are there, but for Tiled's maps. One that cannot be read gets an error in
/// `problems`. Throws db::Error if together they are over the limit of 1 GB.
db::SourceFiles readSourceFiles(const QString& root, const std::vector<std::string>& paths,
                                std::vector<Problem>& problems);

/// Whether the way from `root` to `path` passes through a symbolic link that leads out of `root`.
bool leadsOutOf(const QString& root, const std::string& path);
/// Throws db::Error if it does.
void refuseIfOutside(const QString& root, const std::string& path);

/// The folder above `folder` in which one of `paths` is a file that lies below `folder` too: the root of a game, of
/// which `folder` is only a part. With `orBeside`, it is enough that both lie in the same folder of that root, such as
/// Assets.
std::optional<QString> gameRootOver(const QString& folder, const std::vector<std::string>& paths, bool orBeside);

/// The names of the folders in a path, from the root down.
std::vector<std::string> foldersAbove(const std::string& path);

} // namespace hs::app
