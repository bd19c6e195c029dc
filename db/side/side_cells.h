#pragma once

// The side file for what a table's rows hold beyond the game's file: preview-only values, formulas and notes.
//
// It is a CSV file with the table's own key, and where keys may repeat its other cells too. So a line finds its row as
// rows of two versions do, after the game's file was edited without Hordesmith, and git merges it like any table.

#include "db/model/table.h"

namespace hs::db {

/// One line, by the file's headers.
using SideLine = std::map<std::string, std::string>;

/// Lines whose rows are gone. They stay in the file, and go back to a row that returns exactly as it was.
struct Unplaced {
    std::vector<SideLine> lines;
    /// How many of them had a row when the file was written.
    std::size_t fresh = 0;
};

/// The side file's text, guarded against spreadsheets (spreadsheet_text.h). Empty when there is nothing to keep.
std::string writeSideCells(const Table& table, const Unplaced& unplaced);

/// Puts the file's contents into `table`. Throws Error, with `path`, when the file is damaged.
/// `renamed` has the columns that the file calls by another name than the table does.
Unplaced readSideCells(const std::string& path, std::string_view bytes, bool isGuarded, Table& table,
                       const std::map<std::string, std::string>& renamed = {});

/// Gives rows of `table` that have another key than in `older` what the side file held for them, and takes their lines
/// out of `unplaced`. The side file alone cannot follow a row that is renamed in the game's file.
void followRenamedRows(const Table& older, Table& table, Unplaced& unplaced);

} // namespace hs::db
