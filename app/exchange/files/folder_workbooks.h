#pragma once

#include "app/exchange/search/game_search.h"
#include "core/schema/problem.h"
#include "db/model/change_set.h"
#include "db/side/folder_format.h"

#include <QString>

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace hs::app {

struct WrittenSheet {
    /// The sheet's CSV file with the edits that were taken. The sheet itself may spell them otherwise, and have new
    /// results: the next merge brings those in.
    std::string bytes;
    /// An error for each edit that is held back, with the sheet's path as its file.
    std::vector<Problem> heldBack{};
};

/// The workbooks of a game's folder, read as CSV files and edited in memory. Paths are from the folder.
class FolderWorkbooks {
public:
    /// `known` must outlive it.
    FolderWorkbooks(QString folder, const db::ProjectState& known);

    /// Adds to the folder's `files` the sheets of the workbooks that hold its tables. One that cannot be read is
    /// left out, and is in faults().
    void addSheets(db::Files& files, const FoundFiles& found);
    /// Errors for the workbooks and sheets that were left out, and warnings about the others.
    const std::vector<Problem>& faults() const { return faults_; }
    /// Why the sheet with this path was left out, if it was.
    const Problem* faultOf(const std::string& path) const;

    /// As it is now. Nothing if it is not there. Like the next, it throws db::Error.
    std::optional<std::string> sheet(const std::string& path);
    /// Makes the sheet, whose CSV file was `before`, what `table` is.
    WrittenSheet write(const std::string& path, const std::string& before, const db::Table& table);

    /// The bytes of a workbook with the edits so far.
    const std::string& bytes(const std::string& workbook);
    /// To record once the edited workbook has been saved. Undoing its edits then gives back the very file.
    db::ChangeSet changesOnSaving(const std::string& workbook) const;

private:
    struct Workbook {
        std::string bytes;
        /// As it was before the first of the edits that it has from here.
        std::string unedited;
    };

    Workbook& open(const std::string& workbook);
    void addSheetsOf(const std::string& workbook, const std::set<std::string>& named, db::Files& files);

    QString folder_;
    const db::ProjectState* known_;
    std::map<std::string, Workbook> workbooks_;
    std::vector<Problem> faults_;
};

/// The folder's table files and sheets, and its side folder. Throws db::Error if one that a table has is unreadable.
db::Files readFilesAndSheets(const QString& folder, const FoundFiles& found, const db::ProjectState& known);

/// For linking the folder: the changes that make a table's file the sheet that it came from, if the folder has that and
/// no CSV file for it, and otherwise a CSV file.
db::ChangeSet sheetTiesFor(const db::ProjectState& state, const QString& folder);

} // namespace hs::app
