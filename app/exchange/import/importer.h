#pragma once

#include "app/exchange/files/read_options.h"
#include "app/present/table_json.h"
#include "db/project.h"

#include <QStringList>

#include <algorithm>

namespace hs::app {

struct ImportOptions {
    SourceOptions all{};
    /// Options for single files, by ImportedFile::file, which replace `all` for those.
    std::map<std::string, SourceOptions> each{};
    /// The one sheet to take from a workbook.
    std::string sheet{};
    /// The side that stands where the project and a file have changed the same thing.
    std::optional<db::Side> prefer{};
    /// The files' tables are taken as they are, whatever edits that undoes.
    bool replace = false;
};

struct ImportedFile {
    /// "Stage.csv", or "Tables.xlsx [Stage]".
    std::string file;
    /// Empty for a map or a picture, and for what was skipped or could not be read.
    std::string table{};
    bool plain = false;
    std::size_t rows = 0;
    std::string encoding{};
    /// The table as it was read, for showing its header and columns.
    std::shared_ptr<const db::Table> read{};
    bool isSheet = false;
    bool hasOptions = false;
};

/// What the designer has agreed to. Each includes those before it.
enum class Consent { None, BadCells, Overwriting };

/// What an import would do. Nothing has been changed yet.
struct ImportPlan {
    db::ChangeSet changes;
    std::vector<ImportedFile> files;
    /// The problems of the imported tables, and any that the import would cause elsewhere.
    std::vector<Problem> problems;
    /// Some file could not be read at all, so not even forcing the import can apply it.
    bool unreadable = false;
    /// Some of the errors say that `changes` would lose edits or rows, which only the designer may decide.
    bool overwrites = false;
    /// Replacing was asked for, and does lose something.
    bool discardsEdits = false;
    /// What `changes` does to a project that had rows. Empty for one that had none.
    std::vector<db::Difference> differences{};

    /// Whether preferring a side would settle some of the errors.
    bool hasConflicts() const { return std::ranges::count(problems, "conflict", &Problem::code) > 0; }
    bool isClean() const { return countErrors(problems) == 0; }
    bool mayApply(Consent given) const {
        return isClean() || (!unreadable && given >= (overwrites ? Consent::Overwriting : Consent::BadCells));
    }
    /// To call before applying it. Keeps a copy of a project that would lose something, and gives the copy's path.
    QString backUp(db::Project& project) const;
    Json json(bool isApplied, const std::vector<db::Difference>& listed, const std::string& copy) const;
};

/// `paths` are files or folders. A folder gives its CSV and TSV files and its maps, the maps in its `maps` folder, and
/// all that its side folder holds. One with no CSV file gives its workbooks. One with neither, and an engine's project,
/// is searched (game_search.h), and a fault in what is found there is only a warning. What a file has changed since it
/// was last seen is merged with the edits that were made here.
ImportPlan planImport(const db::ProjectState& state, const QString& projectPath, const QStringList& paths,
                      const ImportOptions& options = {});

/// The tables, columns and rows that the import takes out.
std::vector<db::Difference> removalsOf(const ImportPlan& plan);

/// A unit scale as it is typed: 60, 0.001 or 1/60. Nothing unless it is above 0.
std::optional<double> parseScale(std::string_view text);

/// The folder from which a path's files come: itself, or a file's.
QString folderOf(const QString& path);

/// The folder of the game's files that the project was begun from, if it was.
std::optional<QString> gameFolderOf(const db::ProjectState& state, const QString& projectPath);

} // namespace hs::app
