#include "db/formats/csv/csv_writer.h"

#include "db/formats/csv/records.h"
#include "db/formats/grid/field_text.h"
#include "db/formats/grid/line_sorter.h"

#include <algorithm>
#include <set>
#include <utility>

namespace hs::db {
namespace {

/// The first cell of the line that has any text. `fields` holds the column at each field of the file.
const std::string* firstTextOf(const Row& row, const std::vector<std::size_t>& fields) {
    const auto first = std::ranges::find_if(fields, [&](std::size_t c) { return !row.cells[c].empty(); });
    return first != fields.end() ? &row.cells[*first] : nullptr;
}

LineSorter sorterOf(const Table& table, std::string_view text) {
    const TextLayout& layout = textLayoutOf(table);
    return {table.columns(), text, layout.preamble.size(), csvRecords(layout.separator)};
}

class CsvWriter {
public:
    /// The rows in `forced` get quotes round their first cell.
    CsvWriter(const Table& table, const std::set<RowId>& forced)
        : table_(table), layout_(textLayoutOf(table)), fields_(table.fieldColumns()),
          lists_(spreadLists(table.columns())), text_(layout_.preamble) {
        takeRecordOf(layout_.headerSource);
        addRecord(transformed(table.columns(), &TableColumn::header), false, false);

        auto filler = layout_.fillers.begin();
        for (const Row& row : table.rows()) {
            for (; filler != layout_.fillers.end() && filler->order < row.order; ++filler) {
                addFiller(*filler);
            }
            addRow(row, forced.contains(row.id));
        }
        std::for_each(filler, layout_.fillers.end(), [&](const Filler& rest) { addFiller(rest); });
        if (!layout_.endsWithNewline) {
            text_.resize(text_.size() - (text_.ends_with("\r\n") ? 2 : 1));
        }
    }

    std::string takeText() { return std::move(text_); }

    /// The rows to which quotes should be added. A line that is as it came in stays so, unless it begins like a
    /// comment: whether that is a row may depend on the other lines.
    std::set<RowId> rowsToQuote() const {
        std::set<RowId> rows;
        for (const MisreadLine& line : misread(doubtsEnd_)) {
            std::string_view source = line.row != nullptr ? std::string_view(line.row->source) : "";
            source = source.substr(0, source.find_last_not_of("\r\n") + 1);
            if (line.row != nullptr && !line.isMisquoted &&
                (line.text != source || isCommentText(line.row->cells[fields_.front()]))) {
                rows.insert(line.row->id);
            }
        }
        return rows;
    }

    /// The misread lines among those that begin before the offset `end`.
    std::vector<MisreadLine> misread(std::size_t end) const {
        std::vector<MisreadLine> lines;
        LineSorter sorter = sorterOf(table_, text_);
        auto start = rowStarts_.begin();
        Record record;
        for (std::size_t at = 0; (at = text_.size() - sorter.rest().size()) < std::min(end, text_.size());) {
            const LineKind kind = sorter.take(record);
            start = std::find_if(start, rowStarts_.end(), [&](const auto& row) { return row.first >= at; });
            const Row* row = start != rowStarts_.end() && start->first == at ? start->second : nullptr;
            const bool isMisquoted =
                row != nullptr && isRow(kind) &&
                std::ranges::any_of(record.fields, [](const Field& field) { return field.fault != QuoteFault::None; });
            if (isMisquoted || (kind != LineKind::Blank && isRow(kind) != (row != nullptr))) {
                lines.push_back({row,
                                 std::string(record.source.substr(0, record.source.size() - record.lineEnd.size())),
                                 isMisquoted});
            }
        }
        return lines;
    }

private:
    void addFiller(const Filler& filler) {
        text_ += filler.source;
        text_ += filler.source.ends_with('\n') || filler.source.ends_with('\r') ? "" : layout_.newline;
    }

    void takeRecordOf(std::string_view source) { takeRecord(source, layout_.separator, record_); }

    void addRow(const Row& row, bool isForcedRow) {
        const std::string* first = firstTextOf(row, fields_);
        if (row.source.empty() && first == nullptr) {
            return; // A new row that is still empty would come back as a blank line.
        }
        if (rowStarts_.empty() || (first != nullptr && mayBeNoRow(*first))) {
            doubtsEnd_ = text_.size() + 1;
        }
        rowStarts_.emplace_back(text_.size(), &row);
        takeRecordOf(row.source);
        if (lists_.empty()) {
            addRecord(row.cells, true, isForcedRow);
        } else {
            addRecord(withListsSpread(row.cells), true, isForcedRow);
        }
    }

    /// A list that has the names of its source keeps them in their fields.
    std::vector<std::string> withListsSpread(std::vector<std::string> cells) const {
        for (const std::vector<std::size_t>& list : lists_) {
            const auto old = transformed(list, [&](std::size_t c) { return record_.textOf(table_.columns()[c], ""); });
            const std::string names = joinedList(transformed(list, [&](std::size_t c) { return cells[c]; }));
            std::vector<std::string> fields = names == joinedList(old) ? old : spreadList(names, list.size());
            for (std::size_t i = 0; i < list.size(); ++i) {
                cells[list[i]] = std::move(fields[i]);
            }
        }
        return cells;
    }

    /// Each field keeps its source unless its cell differs. A short record stays short while its missing cells are
    /// empty, and a long one keeps its trailing empty fields.
    void addRecord(const std::vector<std::string>& cells, bool hasUnits, bool quotesFirst) {
        const TableColumn unscaled;
        const auto unitsAt = [&](std::size_t i) -> const TableColumn& {
            return hasUnits ? table_.columns()[fields_[i]] : unscaled;
        };
        const std::vector<Field>& old = record_.fields;
        std::size_t count =
            record_.source.empty() || fields_.size() > table_.layout().sourceFields ? fields_.size() : 0;
        for (std::size_t i = 0; i < fields_.size(); ++i) {
            count = cells[fields_[i]].empty() ? count : std::max(count, i + 1);
        }
        for (std::size_t i = 0; i < std::max(count, old.size()); ++i) {
            text_.append(i > 0 ? 1 : 0, layout_.separator);
            const bool addsQuotes = quotesFirst && i == 0;
            if (i < old.size() && !addsQuotes &&
                (i >= fields_.size() ||
                 fromFileUnits(unitsAt(i), old[i].text, table_.decimalMark()) == cells[fields_[i]])) {
                text_ += old[i].source;
            } else {
                text_ += fieldSource(toFileUnits(unitsAt(i), cells[fields_[i]], table_.decimalMark()),
                                     layout_.separator, addsQuotes || (i < old.size() && old[i].quoted));
            }
        }
        text_ += record_.lineEnd.empty() ? layout_.newline : record_.lineEnd;
    }

    const Table& table_;
    const TextLayout& layout_;
    /// The column at each field of the file.
    std::vector<std::size_t> fields_;
    std::vector<std::vector<std::size_t>> lists_;
    std::string text_;
    /// Where each row begins in the text.
    std::vector<std::pair<std::size_t, const Row*>> rowStarts_;
    /// No row that begins at or after this offset can be mistaken, so a long table is seldom read again.
    std::size_t doubtsEnd_ = 0;
    /// The source of the line that is being written.
    Record record_;
};

CsvWriter writtenToReadBack(const Table& table) {
    CsvWriter plain(table, {});
    if (const std::set<RowId> forced = plain.rowsToQuote(); !forced.empty()) {
        return {table, forced};
    }
    return plain;
}

} // namespace

std::string csvText(const Table& table) {
    return writtenToReadBack(table).takeText();
}

std::vector<MisreadLine> misreadLines(const Table& table) {
    return writtenToReadBack(table).misread(std::string::npos);
}

std::vector<RowId> rowsNotReadBack(const Table& table) {
    const std::vector<std::size_t> fields = table.columnOrder();
    const std::vector<Row>& rows = table.rows();
    const bool hasDoubts = rows.size() <= 2 || std::ranges::any_of(rows, [&](const Row& row) {
                               const std::string* first = firstTextOf(row, fields);
                               return first != nullptr && mayBeNoRow(*first);
                           });
    // Otherwise only the first can be mistaken, for a description of the second, and a long table is not laid out.
    const Table part = hasDoubts ? table : table.rebuilt(table.header(), {rows[0], rows[1]});
    std::vector<RowId> lost;
    for (const MisreadLine& line : misreadLines(part)) {
        if (line.row != nullptr && !line.isMisquoted) {
            lost.push_back(line.row->id);
        }
    }
    return lost;
}

DecimalMark decimalMarkOfFile(const Table& table) {
    const char separator = textLayoutOf(table).separator;
    const std::string text = separator == ',' ? "" : csvText(table);
    std::vector<Row> rows;
    Record record;
    for (LineSorter sorter = sorterOf(table, text); !sorter.rest().empty();) {
        if (isRow(sorter.take(record))) {
            rows.push_back(
                {.cells = transformed(table.columns(), [&](const TableColumn& c) { return record.textOf(c, ""); })});
        }
    }
    return detectDecimalMark(separator, table.columns(), rows);
}

} // namespace hs::db
