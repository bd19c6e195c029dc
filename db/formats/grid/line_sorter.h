#pragma once

// Which lines below a header are rows. CsvLines in HordesmithCsv.cs has the same rules.

#include "db/formats/grid/total_lines.h"

#include <optional>

namespace hs::db {

enum class LineKind {
    Row,
    RowLikeTotal, ///< A row, since nothing but its name says that it is a line of sums.
    Blank,
    Comment,
    SwitchedOff, ///< A comment that has the shape of a row.
    Types,
    Description,
    Total,
    Fence,
    Outside, ///< Below the fence that closes the table.
};

inline bool isRow(LineKind kind) {
    return kind == LineKind::Row || kind == LineKind::RowLikeTotal;
}

/// What the cells of a column are, as far as that tells a row from another line.
HS_NAMED_ENUM(CellRole, Text, Name, Number, Color, Choice)

CellRole roleOf(const TableColumn& column);

/// Markdown's ``` or ~~~, which a table that is copied from a chat or a wiki has round it.
bool isFence(const Record& record);

/// Whether a line that begins with this text may be anything but a row, when it is not the first.
bool mayBeNoRow(std::string_view firstText);

/// Takes a file's lines one by one. Quotes that a first cell does not need say that its line is a row.
class LineSorter {
public:
    /// `text` is the whole file, with its header at `headerOffset`, and must outlive this.
    LineSorter(const std::vector<TableColumn>& columns, std::string_view text, std::size_t headerOffset,
               RecordReader take);

    /// The lines that have not been taken.
    std::string_view rest() const { return rest_; }
    LineKind take(Record& record);

private:
    /// What the first cells are like, in the lines that do not begin like a comment.
    struct FirstCells {
        bool any = false;
        bool anyNumber = false;
    };

    LineKind kindOf(const Record& record);
    LineKind kindOfMarked(const Record& record, bool isForcedRow);
    bool isUnitsRow(const std::vector<std::string>& cells) const;
    const FirstCells& firstCells();

    RecordReader take_;
    std::string_view rest_;
    std::string_view body_;
    std::size_t width_ = 1;
    bool quotesHeader_ = false;
    CellRole firstRole_ = CellRole::Text;
    std::vector<std::size_t> numberFields_;
    std::optional<FirstCells> firstCells_;
    TotalLines totals_;
    bool hasRows_ = false;
    bool isFenced_ = false;
    bool isClosed_ = false;
};

} // namespace hs::db
