#pragma once

// Versions of a game's source files (db/sources) as things to compare and to merge. A scene holds much that is in no
// table, so cells are merged only where that loses nothing.

#include "db/merge/conflict.h"
#include "db/side/folder_format.h"

#include <QString>

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace hs::app {

struct MergedFile {
    std::string bytes;
    std::vector<db::Conflict> conflicts;
};

/// `state` with the tables of these files, and what `side` has for them. Throws db::Error for a damaged side file.
db::ProjectState withSourceTables(db::ProjectState state, const db::SourceFiles& files, const db::Files& side = {});

/// One source file among the others that explain it, such as Unity's .meta files.
class SourceFileVersions {
public:
    SourceFileVersions(std::string path, db::SourceFiles others) : path_(std::move(path)), others_(std::move(others)) {}
    /// For a file that lies, or for git would lie, at `name`.
    explicit SourceFileVersions(const QString& name);

    /// The tables of one version. No bytes have none. Throws db::Error, with the line, if it is broken.
    db::ProjectState read(const std::string& bytes) const;
    /// Whether `newer` is `older` with changes to cells and rows, and no others. Throws db::Error.
    bool differOnlyInTables(const std::string& older, const std::string& newer) const;
    /// Where conflicts remain, it has our side. Nothing if both sides have changed more than cells and rows. Throws
    /// db::Error.
    std::optional<MergedFile> merge(const std::string& base, const std::string& ours, const std::string& theirs,
                                    const db::Choices& choices) const;

private:
    db::SourceFiles filesWith(const std::string& bytes) const;
    /// Nothing if the file cannot hold the state's edits.
    std::optional<std::string> written(const db::ProjectState& state) const;

    std::string path_;
    db::SourceFiles others_;
};

} // namespace hs::app
