#include "db/model/edits.h"

#include "core/data/limits.h"
#include "core/data/text.h"
#include "db/files.h"

#include <algorithm>

namespace hs::db {
namespace {

/// Fills cells, and notes the columns that this brings into the table's file.
class CellWriter {
public:
    explicit CellWriter(const Table& table)
        : table_(table), columns_(table.columns()), fields_(table.header().fieldCount()) {}

    void write(Row& row, std::size_t index, const std::string& text) {
        TableColumn& column = columns_[index];
        if (text.size() > limits::cellBytes) {
            throw Error(table_.name() + "." + column.name,
                        "The text is over the limit of 64 KB for a cell. Shorten it.");
        }
        if (text == row.cells[index]) {
            return;
        }
        row.cells[index] = column.builtIn != nullptr ? spelled(index, text) : text;
        if (!text.empty() && !column.field && !table_.layout().isImported()) {
            column.field = fields_++;
        }
    }

    void addHeaderChange(ChangeSet& set) const {
        if (columns_ != table_.columns()) {
            set.changes.emplace_back(SwapHeader{table_.name(), {columns_, table_.layout()}});
        }
    }

private:
    /// A game's loader may not read 1,200 or 01:30, so they are stored as 1200 and 90, unless the column has such
    /// already.
    std::string spelled(std::size_t index, const std::string& typed) const {
        const Column& column = *columns_[index].builtIn;
        const DecimalMark mark = table_.decimalMark();
        const auto fancyNumber = [&](std::string_view text) {
            return column.isNumeric() && !isPlainNumber(trimmed(text), mark)
                       ? toNumber(parseCell(column, text, mark).value)
                       : std::nullopt;
        };
        const std::string text = inTableSpelling(column, typed, mark);
        const std::optional<double> number = fancyNumber(text);
        const bool keeps = !number || std::any_of(table_.rows().begin(), table_.rows().end(), [&](const Row& row) {
            return fancyNumber(row.cells[index]).has_value();
        });
        return keeps ? text : inTableSpelling(column, formatNumber(*number), mark);
    }

    const Table& table_;
    std::vector<TableColumn> columns_;
    std::size_t fields_;
};

} // namespace

ChangeSet setCells(const Table& table, const std::vector<CellEdit>& edits) {
    CellWriter writer(table);
    std::map<std::size_t, Row> edited;
    for (const CellEdit& edit : edits) {
        const std::size_t at = table.findRow(edit.row).value();
        writer.write(edited.try_emplace(at, table.rows()[at]).first->second, edit.column, edit.text);
    }
    ChangeSet set{"Edit " +
                  (edits.size() == 1 ? table.columns()[edits.front().column].name : counted(edits.size(), "cell"))};
    for (auto& [at, row] : edited) {
        if (row != table.rows()[at]) {
            set.changes.emplace_back(SwapRow{table.name(), table.rowId(at), std::move(row)});
        }
    }
    writer.addHeaderChange(set);
    return set;
}

ChangeSet insertRows(const Table& table, std::optional<RowId> after, const std::vector<NamedCells>& rows) {
    const std::vector<Row>& existing = table.rows();
    const std::size_t place = after ? table.findRow(*after).value() + 1 : existing.size();
    // Imported rows and fillers have whole orders from 1, so a row added at the end stays above trailing blank lines.
    // The lines between the header and the first row have orders below 0.
    const double low = place > 0 ? existing[place - 1].order : 0;
    double high = place < existing.size() ? existing[place].order : low + static_cast<double>(rows.size()) + 1;
    for (const Filler& filler : table.layout().fillers) {
        high = filler.order > low ? std::min(high, filler.order) : high;
    }
    CellWriter writer(table);
    ChangeSet set{"Add " + counted(rows.size(), table.name() + " row")};
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const double order = low + (high - low) * static_cast<double>(i + 1) / static_cast<double>(rows.size() + 1);
        const RowId id{static_cast<std::int64_t>(table.nextRowId()) + static_cast<std::int64_t>(i)};
        // When the gap has run out of digits, the row shares the order above it and its higher id puts it after.
        Row row{id, order < high ? order : low, std::vector<std::string>(table.columns().size())};
        for (const auto& [column, text] : rows[i]) {
            writer.write(row, table.findColumn(column).value(), text);
        }
        set.changes.emplace_back(SwapRow{table.name(), id, std::move(row)});
    }
    writer.addHeaderChange(set);
    return set;
}

ChangeSet removeRows(const Table& table, const std::vector<RowId>& rows) {
    ChangeSet set{"Delete " + counted(rows.size(), table.name() + " row")};
    for (const RowId id : rows) {
        set.changes.emplace_back(SwapRow{table.name(), id, std::nullopt});
    }
    return set;
}

NamedCells cellsOf(const Table& table, const Row& row) {
    NamedCells cells;
    for (const std::size_t column : table.columnOrder()) {
        if (!row.cells[column].empty()) {
            cells.emplace_back(table.columns()[column].name, row.cells[column]);
        }
    }
    return cells;
}

const Row* findSettingRow(const Table& settings, const Column& setting) {
    for (const Row& row : settings.rows()) {
        if (settingsSchema().findColumn(row.cells.front()) == &setting) {
            return &row;
        }
    }
    return nullptr;
}

ChangeSet setSetting(const Table& settings, const Column& setting, const std::string& text) {
    const std::string value = inTableSpelling(setting, text, settings.decimalMark());
    ChangeSet set;
    if (const Row* row = findSettingRow(settings, setting)) {
        set = setCells(settings, {{row->id, settings.findColumn("Value").value(), value}});
    } else if (!value.empty()) {
        set = insertRows(settings, std::nullopt, {{{"Key", setting.name}, {"Value", value}}});
    }
    set.label = "Set " + setting.name;
    return set;
}

ChangeSet setGameReads(const Table& table, std::optional<std::size_t> column, bool reads) {
    TableHeader header = table.header();
    const std::string name = table.name() + (column ? "." + header.columns[*column].name : "");
    const bool imported = header.layout.isImported();
    if (column && !imported) {
        throw Error(name, "The table has no file of the game's, so its columns go with it. Name the table alone.");
    }
    const std::optional<std::size_t> field = column ? header.columns[*column].field : std::nullopt;
    if (!reads && imported && (!column || (field && *field < header.layout.sourceFields))) {
        throw Error(name, "The game's own file has this, and what came in always goes out. Remove it from the file, "
                          "and import that again.");
    }
    if (!column) {
        header.layout.gameReads = reads && !imported;
    } else if (reads && !field) {
        header.columns[*column].field = header.fieldCount();
    } else if (!reads && field) {
        header.columns[*column].field.reset();
        for (TableColumn& other : header.columns) {
            if (other.field && *other.field > *field) {
                --*other.field;
            }
        }
    }
    ChangeSet set{reads ? "Export " + name : "Keep " + name + " for the preview"};
    if (header != table.header()) {
        set.changes.emplace_back(SwapHeader{table.name(), std::move(header)});
    }
    return set;
}

ChangeSet convertToUtf8(const Table& table) {
    TableHeader header = table.header();
    header.layout.encoding = "UTF-8";
    header.layout.bom = true;
    return {"Convert " + table.layout().fileName + " to UTF-8", {SwapHeader{table.name(), std::move(header)}}};
}

} // namespace hs::db
