#pragma once

// A table as the designer has it: cells as text, and enough of the source file to write it back byte for byte.
//
// Invariants:
// - Every row has one cell for each column, and rows are in ascending (order, id).
// - A built-in table has all its schema's columns first, in the schema's order, whether or not its file has them.
// - All text is UTF-8, source text too; the file's encoding is applied on the way out.

#include "core/base/ids.h"
#include "core/model/tables/built_in_schemas.h"
#include "core/schema/column_type.h"
#include "db/model/format_data.h"

#include <algorithm>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <utility>

namespace hs {
class RowCells;
}

namespace hs::db {

struct TableColumn {
    /// Our name for a built-in column; otherwise the header, made unique.
    std::string name{};
    /// Null for a column of the designer's own.
    const Column* builtIn = nullptr;
    /// The header as the file spells it.
    std::string header{};
    /// Its place in the exported file. None: the file lacks it.
    std::optional<std::size_t> field{};
    /// The designer said what this header means, so later imports follow that.
    bool mapped = false;
    /// For every cell that has no formula of its own and is not fixed. Without the =.
    std::string formula{};
    /// Our value is the file's times this: 0.001 for a file in milliseconds. Cells hold our value.
    double scale = 1;
    /// What each row of the file has here, when the file lacks the column.
    std::string fill{};
    /// The list column whose further items this field holds, in a file that repeats that header. Its own cells stay
    /// empty.
    std::string continues{};
    /// For a column of the designer's own: the type that they gave it here, and the one that its file gives it, in the
    /// header or a type row. The first comes before the second.
    ColumnType type{};
    ColumnType fileType{};
    /// The column is the designer's alone, and stays out of exports.
    bool designerOnly = false;

    /// The declaration by which its cells are read, ours or the designer's. Null for a column with no type.
    const Column* declared() const { return builtIn != nullptr ? builtIn : type ? type.column() : fileType.column(); }
    bool operator==(const TableColumn&) const = default;
};

/// What a cell holds beside its text. The game's files have no place for it.
struct CellExtra {
    /// Without the =. The cell's text is its latest result.
    std::string formula{};
    /// The text was given by hand, so no formula changes it.
    bool fixed = false;
    std::string note{};

    bool operator==(const CellExtra&) const = default;
};

/// A cell's text with its column: one of ours by its handle, any other by its name.
struct NamedCell {
    NamedCell(std::string name, std::string cell) : column(std::move(name)), text(std::move(cell)) {}
    NamedCell(ColumnHandle handle, std::string cell) : NamedCell(nameOf(handle), std::move(cell)) {}
    NamedCell(ColumnHandle handle, NamedEnum auto choice) : NamedCell(handle, nameOf(choice)) {}

    std::string column;
    std::string text;

    bool operator==(const NamedCell&) const = default;
};

using NamedCells = std::vector<NamedCell>;

/// The ids of the rows that views make lie below this. Such rows are worked out (db/views), and are in no file.
constexpr RowId viewedRowsEnd{-(1LL << 40U)};
/// And their orders begin here, below the table's own rows.
constexpr double firstViewedOrder = 1e12;

constexpr bool isViewed(RowId id) {
    return id < viewedRowsEnd;
}

struct Row {
    RowId id{};
    double order = 0;
    std::vector<std::string> cells{};
    /// The record as it was read, with its line end; empty for a new row.
    std::string source{};
    /// By column name. None is empty.
    std::map<std::string, CellExtra> extras{};
    /// In a table that several files fill, the one that it was read from. Otherwise empty.
    std::string file{};

    const CellExtra& extra(const std::string& column) const;
    void setExtra(const std::string& column, CellExtra extra);
    bool operator==(const Row&) const = default;
};

/// Where a table's file is and what it had, for a model that does not know the file's format.
struct Layout {
    std::string fileName{};
    /// How the cells' text writes fractions.
    DecimalMark decimalMark = DecimalMark::Point;
    /// How many fields the imported file had. Later ones were appended here.
    std::size_t sourceFields = 0;
    /// The hash of the imported file; empty for a table that was made here.
    std::string sourceHash{};
    /// The designer said that their game reads this table, although its files lacked it.
    bool gameReads = false;
    /// The table came from a sheet, so its file's form is ours and the next workbook may replace it whole.
    bool fromWorkbook = false;
    /// The table was worked out from the project's source files (db/sources), and has no file of its own.
    bool fromSources = false;
    /// For a list inside another table's rows: that table. Each row then has a `parent`.
    std::string parentTable{};
    FormatData format{};

    bool isImported() const { return !sourceHash.empty(); }
    bool operator==(const Layout&) const = default;
};

struct TableHeader {
    std::vector<TableColumn> columns;
    Layout layout;
    /// The further files that fill the table, each with the columns that it has. See table_files.h.
    std::vector<TableHeader> moreFiles{};

    /// The column of exactly this name, or null.
    const TableColumn* column(std::string_view name) const;
    /// How many fields the exported file has.
    std::size_t fieldCount() const;
    bool operator==(const TableHeader&) const = default;
};

class Table {
public:
    /// `schema` is null for a plain table.
    Table(std::string name, const TableSchema* schema, TableHeader header, std::vector<Row> rows = {});
    /// An empty built-in table whose file has the standard columns.
    explicit Table(const TableSchema& schema);

    const std::string& name() const { return name_; }
    const TableSchema* schema() const { return schema_; }
    const TableHeader& header() const { return header_; }
    const std::vector<TableColumn>& columns() const { return header_.columns; }
    const Layout& layout() const { return header_.layout; }
    const std::vector<Row>& rows() const { return *rows_; }

    /// Those that no view makes. They come first.
    std::span<const Row> ownRows() const;
    Table withoutViewedRows() const;
    /// The same table with other contents. It goes on counting row ids from where this one is.
    Table rebuilt(TableHeader header, std::vector<Row> rows) const;
    Table renamed(std::string name) const;
    /// The same table with `change` applied to each row.
    template <class Change>
    Table withEachRow(const Change& change) const {
        std::vector<Row> changed = rows();
        std::ranges::for_each(changed, change);
        return rebuilt(header_, std::move(changed));
    }
    /// Views' rows aside.
    bool hasSameContents(const Table& other) const {
        return header_ == other.header_ && (rows_ == other.rows_ || std::ranges::equal(ownRows(), other.ownRows()));
    }
    /// The row must exist.
    const Row& row(RowId id) const { return rows()[findRow(id).value()]; }
    /// The formula that gives the cell its text: its own or its column's. Empty when none does.
    const std::string& formulaAt(const Row& row, std::size_t column) const;
    /// What an editor opens with: the cell's own formula behind an =, or else its text.
    std::string entryAt(const Row& row, std::size_t column) const;
    /// The index of a built-in column, which the table must have.
    std::size_t columnOf(ColumnHandle column) const { return schema_->indexOf(column); }
    /// The column of exactly this name.
    std::optional<std::size_t> columnNamed(std::string_view name) const;
    /// The names of the file's columns, in its order.
    std::vector<std::string> fieldNames() const;
    /// False for a built-in table with no rows and no file, which has nothing to write.
    bool isInUse() const { return schema_ == nullptr || !ownRows().empty() || layout().isImported(); }
    std::vector<std::string> columnNames() const { return transformed(columns(), &TableColumn::name); }
    /// The different keys that the rows have.
    std::set<std::string> keys() const;
    /// Each row's key as an address has it, with #2 and so on where the key repeats.
    std::vector<std::string> rowAddresses() const;

    /// How many lines of text each row's exported cells take. 0 for a new row that is still empty: it is not written.
    const std::vector<std::uint32_t>& lineCounts() const;

    /// By our name, an alias or the file's header, whatever the case, spaces and underscores.
    std::optional<std::size_t> findColumn(std::string_view wanted) const;
    std::optional<std::size_t> findRow(RowId id) const;
    /// Column indexes as the file has them, then those that it lacks.
    std::vector<std::size_t> columnOrder() const;
    /// The index of the column at each field of the file.
    std::vector<std::size_t> fieldColumns() const;
    /// Whether the file names the column, the designer added it, or any row has something in it.
    bool isPresent(std::size_t column) const;
    /// Calls `visit` with the row, the column's name and the text of each exported cell that is not empty.
    template <class Visit>
    void forEachExportedCell(const Visit& visit) const {
        for (const Row& row : rows()) {
            for (std::size_t c = 0; c < row.cells.size(); ++c) {
                if (columns()[c].field && !row.cells[c].empty()) {
                    visit(row.id, columns()[c].name, row.cells[c]);
                }
            }
        }
    }
    /// A built-in table's are its first columns. Those of the designer's own table are the ones that are declared so,
    /// or else its first column.
    const std::vector<std::size_t>& keyColumns() const { return keyColumns_; }
    std::size_t keyCount() const { return keyColumns_.size(); }
    bool isKeyColumn(std::size_t column) const { return contains(keyColumns_, column); }
    /// Whether two rows with one key are an error, so that a key names a row.
    bool hasUniqueKey() const;
    /// A cell in its canonical spelling: `7` for `007` in an integer column.
    std::string keyPart(const Row& row, std::size_t column) const;
    /// `1,Bat`.
    std::string keyOf(const Row& row) const;
    /// The part of the key that names what the row belongs to: a rule's stage, a spawn row's wave, an effect's card.
    std::string ownerOf(const Row& row) const;
    /// The rows that have that owner, in order. Valid until the next edit.
    std::span<const RowId> rowsOwnedBy(const std::string& owner) const;
    std::size_t ownerKeyCount() const { return std::max<std::size_t>(2, keyCount()) - 1; }
    /// The key columns' names, each with its part of `key`, which holds `count` parts.
    NamedCells keyCells(const std::string& key, std::size_t count) const;
    /// Whether the game reads this cell, given the row's behaviour or kind.
    bool applies(const Row& row, std::size_t column) const;
    /// What the cell stands for while it is empty: its preset in this row, its default, or words.
    std::string describeEmpty(const Row& row, std::size_t column) const;
    /// For a built-in table. The row and the table must outlive the result.
    RowCells cellsOf(const Row& row) const;
    /// No row has had this id since the project was opened, so a running game never mistakes a new row for an old one.
    RowId nextRowId() const { return nextRowId_; }

    /// Exchanges the row `id` with `row`. On either side, none means that the row does not exist.
    void swapRow(RowId id, std::optional<Row>& row);
    /// The new header must have the same columns; only their places in the file may differ.
    void swapHeader(TableHeader& header);
    /// For a table that is not in a project yet: this is no undoable change.
    Layout& editLayout();

    /// Unique across all tables and their copies, so equal revisions mean equal contents.
    std::uint64_t revision() const { return revision_; }
    std::uint64_t rowRevision(std::size_t row) const { return rowRevisions_[row]; }
    DecimalMark decimalMark() const { return header_.layout.decimalMark; }
    std::size_t rowCount() const { return rows().size(); }
    RowId rowId(std::size_t row) const { return rows()[row].id; }
    std::string_view cell(std::size_t row, std::size_t column) const { return rows()[row].cells[column]; }

private:
    std::uint32_t lineCountOf(const Row& row) const;
    bool fills(const Row& row, std::size_t column) const;

    std::string name_;
    const TableSchema* schema_;
    TableHeader header_;
    std::vector<std::size_t> keyColumns_;
    /// Shared between copies of the table, until one of them is edited.
    std::shared_ptr<std::vector<Row>> rows_;
    std::vector<std::uint64_t> rowRevisions_;
    RowId nextRowId_{1};
    std::uint64_t revision_;
    /// Ids with their rows' indexes, sorted. Built on demand, and emptied when rows move.
    mutable std::vector<std::pair<RowId, std::size_t>> index_;
    /// Caches, built on demand: see lineCounts(), rowsOwnedBy() and isPresent().
    mutable std::vector<std::uint32_t> lineCounts_;
    mutable std::shared_ptr<const std::map<std::string, std::vector<RowId>>> rowsByOwner_;
    mutable std::set<std::size_t> emptyColumns_;
};

/// The schema's columns, none of them in a file yet.
std::vector<TableColumn> builtInColumns(const TableSchema& schema);

/// Takes the column and its cells out. The other columns keep their fields.
void eraseColumn(TableHeader& header, std::vector<Row>& rows, std::size_t column);

} // namespace hs::db
