#pragma once

#include "app/exchange/files/folder_files.h"
#include "app/exchange/files/folder_workbooks.h"
#include "app/exchange/link/link.h"

#include <map>
#include <set>
#include <vector>

namespace hs::app {

/// Null is a file that is not there.
inline bool isSameFile(const std::string* a, const std::string* b) {
    return a != nullptr && b != nullptr ? *a == *b : a == b;
}

/// A linked folder beside the project's base, at one moment.
struct Survey {
    /// `state` has a table for each file. Without `findsNewFiles`, no subfolder is searched. Throws db::Error when
    /// nothing can be read or written now.
    Survey(const db::ProjectState& state, const QString& folder, Purpose purpose, bool findsNewFiles);

    FoundFiles found;
    FolderWorkbooks workbooks;
    /// These three have the tables' files and sheets, and the side folder. Source files are too many to be read for
    /// each edit.
    db::Files disk;
    db::Files base;
    /// The disk's files, except that a side file which has not changed there, or is gone with its whole folder, is the
    /// base's. That one knows its rows as they were after the last change to the game's file.
    db::Files current;
    /// The side folder was there and is not now: on another git branch, say. Writing it would stop git from switching
    /// back.
    bool sideFolderIsGone = false;
    /// The names of the tables that the folder, the base or the project has.
    std::set<std::string> tables;
    /// Each with its side files: the one that is written now, then any under the name that release 0.1.0 gave it.
    std::map<std::string, std::vector<std::string>> assets;

    /// All that the table has, or had in the base.
    std::set<std::string> pathsOf(const std::string& table) const;
    bool areUnchanged(const auto& paths) const {
        return std::ranges::all_of(
            paths, [&](const std::string& path) { return isSameFile(entryOf(base, path), entryOf(current, path)); });
    }
    bool isTableUnchanged(const std::string& table) const { return areUnchanged(pathsOf(table)); }
    /// Makes `bytes` the base of `path`, with `onDisk` as what the disk has. Either may be null.
    void setBase(db::ChangeSet& record, const std::string& path, const std::string* bytes,
                 const std::string* onDisk) const;

private:
    const db::ProjectState& state_;
};

/// In the base, in place of a path: what the files that a search finds, and that hold no table, were like.
inline const std::string unusedSourcesKey = "#unused";

LinkNotice noticeOf(LinkNotice::Kind kind, const db::Error& error, const std::string& table = {});

} // namespace hs::app
