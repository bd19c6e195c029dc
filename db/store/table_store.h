#pragma once

// A table as SQL: one typed column for each of its own, so that it can be queried, and six hidden ones:
//   _hs_id, _hs_order   the row's identity and place
//   _hs_source          the record as it was imported
//   _hs_text            JSON: the cells whose text is not the plain spelling of their value (007, 2.50, a bad cell)
//   _hs_extra           JSON: the cells' formulas and notes
//   _hs_file            the file that it is from, where several fill the table
// The text is the truth. If outside SQL has changed a value so that its text no longer gives it, the value wins.

#include "db/model/table.h"
#include "db/store/sqlite.h"

namespace hs::db {

/// Writes rows of one table.
class RowWriter {
public:
    RowWriter(Database& database, const std::string& table, std::vector<TableColumn> columns, DecimalMark mark);

    void put(const Row& row);
    void remove(RowId id);

private:
    std::vector<TableColumn> columns_;
    DecimalMark mark_;
    Statement put_;
    Statement remove_;
};

void writeHeader(Database& database, const std::string& table, const TableHeader& header);
void writeTable(Database& database, const Table& table);
void dropTable(Database& database, const std::string& table);
void dropAllTables(Database& database);

/// False for a project that was stored before a built-in table or column was added.
bool hasAllBuiltInColumns(Database& database);

/// Built-in columns that the file does not have yet come back empty.
std::vector<Table> readTables(Database& database);

} // namespace hs::db
