#pragma once

// A built-in table that several files fill, such as a spawn file for each stage.
//
// The designer and the game see one table, whose rows know their files. All that reads, writes or merges files sees a
// table for each file: the first under the table's name, and each further one as `StageMonster+Stage2.csv`.

#include "db/model/project_state.h"

namespace hs::db {

/// Of a built-in table, or of one of its further files. Null for any other name.
const TableSchema* schemaByFileTableName(const std::string& name);
/// `StageMonster` for a further file of that table. Any other name is itself.
std::string wholeTableName(const std::string& name);

/// Views' rows are in no file, and are left out.
/// A table for each file, each with all the columns. A new row goes to the file that has its stage or other owner, or
/// else to that of the row above it. A file gets a column appended that another has, once it has a value there.
std::vector<Table> splitByFile(const Table& whole);

/// Makes one table of its files, which are given in order. Rows that `former` had in the same file keep their ids.
Table joinFiles(const std::vector<Table>& files, const Table& former);

ProjectState withTablePerFile(ProjectState state);
/// `former` is the state that was split. Its tables whose files are unchanged are kept as they are.
ProjectState withFilesJoined(ProjectState perFile, const ProjectState& former);

/// `after`, in which a row that has gone from one of its files to another has the notes, formulas and preview-only
/// values that it had in `before`.
Table withMovedRowsKept(const Table& before, const Table& after);

/// Whether most keys of the smaller table are the other's too, as in two versions of one file.
bool sharesMostKeys(const Table& a, const Table& b);
/// A key that rows of both have, if there is any.
std::optional<std::string> sharedKey(const Table& a, const Table& b);

} // namespace hs::db
