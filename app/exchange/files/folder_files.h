#pragma once

// A game's folder on the disk.

#include "app/exchange/search/game_search.h"
#include "db/side/folder_format.h"

#include <QString>

namespace hs::app {

/// The folder that a property of the project names, as an absolute path. Nothing if it is not set.
std::optional<QString> folderInProperty(const db::ProjectState& state, const char* name, const QString& projectPath);

bool hasSideFolder(const QString& folder);
/// Whether the path is that of a file in one of the game's subfolders.
bool isNested(const std::string& path);

/// The paths of the project's source files, and of its tables' files that lie below the game's own folder.
FoundFiles searchedFilesOf(const db::ProjectState& state);
/// Whether its side folder says that the folder is searched. Nothing if it has none. Throws db::Error.
std::optional<bool> sideSaysSearched(const QString& folder);
/// As isSearched, unless the side folder says otherwise, or the folder has files that `known` found by searching.
bool isSearchedFor(const QString& folder, const db::ProjectState& known);
/// `found`, with those of `known` that are in the folder, although a search may have left them out.
FoundFiles withKnownFiles(FoundFiles found, const QString& folder, const FoundFiles& known);
/// What a search finds, with the files of `known`. Nothing unless isSearchedFor. Throws db::Error.
FoundFiles searchFor(const QString& folder, const db::ProjectState& known);

/// The folder's table files, those of `found` and of its manifests, and all that is in its side folder. Throws
/// db::Error.
db::Files readFolderFiles(const QString& folder, const FoundFiles& found = {});

/// Differs whenever one of those files, or a lock on one, comes, goes or changes. Below the folder it looks only at
/// the project's own files and the folders above them, so a large game costs no more than its data.
QString folderStamp(const QString& folder, const db::ProjectState& state);

/// Whether Excel or LibreOffice has marked the file as open.
bool isOpenInSpreadsheet(const QString& path);
/// Whether git is in the middle of changing the files of the repository that the folder is in.
bool isGitAtWork(const QString& folder);

/// Writes a file, and the folders above it. No bytes removes it. Throws db::Error.
void putFolderFile(const QString& folder, const std::string& path, const std::string* bytes);

} // namespace hs::app
