#pragma once

// A game's folder on the disk, and the project that it holds.

#include "db/side/folder_format.h"

#include <QString>

namespace hs::app {

/// The folder that a property of the project names, as an absolute path. Nothing if it is not set.
std::optional<QString> folderInProperty(const db::ProjectState& state, const char* name, const QString& projectPath);

bool hasSideFolder(const QString& folder);

/// The folder's table files, and all that is in its side folder. Throws db::Error.
db::Files readFolderFiles(const QString& folder);

/// Differs whenever one of those files, or a lock on one, comes, goes or changes.
QString folderStamp(const QString& folder);

/// Whether Excel or LibreOffice has marked the file as open.
bool isOpenInSpreadsheet(const QString& path);
/// Whether git is in the middle of changing the files of the repository that the folder is in.
bool isGitAtWork(const QString& folder);

/// Writes a file, and the folders above it. No bytes removes it. Throws db::Error.
void putFolderFile(const QString& folder, const std::string& path, const std::string* bytes);

/// Gives each table file that has no manifest the one that `known` would write for it, or else a detected one.
/// `known` has a table for each file.
void addMissingManifests(db::Files& files, const db::ProjectState& known);

/// The project that the files hold. Throws db::Error at the first that cannot be read.
db::ProjectState projectInFiles(db::Files files, const db::ProjectState& known);

} // namespace hs::app
