#include "db/formats/csv/csv_format.h"

#include "db/base/files.h"
#include "db/formats/csv/other_formats.h"
#include "db/formats/csv/records.h"
#include "db/formats/grid/encoding.h"

#include <memory>

namespace hs::db {

Grid CsvFormat::read(const std::string& fileName, std::string_view bytes, const std::string& encoding) const {
    DecodedText decoded = decode(fileName, bytes, encoding);
    const std::string_view text = decoded.text;
    refuseByContent(fileName, text);
    const bool namesSeparator =
        text.size() > 4 && lowercase(text.substr(0, 4)) == "sep=" && contains(std::string_view(",;\t|"), text[4]);
    const char separator = namesSeparator ? text[4] : detectSeparator(text);
    const std::size_t start = namesSeparator ? recordIn(text, separator).source.size() : 0;
    return {std::move(decoded.text),
            csvRecords(separator),
            {decoded.encoding, decoded.bom, separator},
            start,
            decoded.guessed};
}

void CsvFormat::checkReadsBack(const Table& table, std::vector<Problem>& problems) const {
    const std::size_t first = table.columnOrder().front();
    for (const RowId row : rowsNotReadBack(table)) {
        problems.push_back({Severity::Warning, "comment-text",
                            FileText::tr("%1 makes its line a comment or a total, so the row would not be read back. "
                                         "Begin it with something else, or delete it if it is no row.")
                                .arg(inQuotes(table.row(row).cells[first])),
                            table.name(), row, table.columns()[first].name});
    }
    const auto hasQuotes = [](const Row& row) { return row.source.find('"') != std::string::npos; };
    if (!table.layout().isImported() || std::ranges::any_of(table.rows(), hasQuotes)) {
        return;
    }
    table.forEachExportedCell([&](RowId row, const std::string& column, const std::string& text) {
        if (text.find_first_of(std::string{textLayoutOf(table).separator, '\n'}) != std::string::npos) {
            problems.push_back(
                {Severity::Warning, "quoted-text",
                 FileText::tr("%1 holds the separator or a line break, so it is written in quotes, which this file has "
                              "never had. If your game splits lines itself, reword it.")
                     .arg(inQuotes(text)),
                 table.name(), row, column});
        }
    });
}

Grid gridOfSheet(std::map<CellPlace, Field> cells) {
    std::size_t width = 0;
    for (const auto& cell : cells) {
        width = std::max(width, cell.first.second + 1);
    }
    std::string text;
    std::vector<std::size_t> rowStarts;
    for (auto next = cells.begin(); next != cells.end();) {
        rowStarts.push_back(text.size());
        for (std::size_t c = 0; c < width; ++c) {
            if (next != cells.end() && next->first == CellPlace(rowStarts.size() - 1, c)) {
                Field& field = (next++)->second;
                const bool needsQuotes = fieldSource(field.text, ',', false) != field.text;
                // Quotes keep a semicolon or tab from being taken for the separator.
                field.quoted =
                    field.quoted || needsQuotes || (width == 1 && field.text.find_first_of(";\t") != std::string::npos);
                field.hasSpareQuotes = field.quoted && !needsQuotes;
                text += fieldSource(field.text, ',', field.quoted);
            }
            text += c + 1 < width ? "," : "\r\n";
        }
    }
    rowStarts.push_back(text.size());
    const auto sheet =
        std::make_shared<const std::pair<decltype(cells), decltype(rowStarts)>>(std::move(cells), std::move(rowStarts));
    return {std::move(text), [sheet, width](std::string_view& rest, Record& record) {
                const auto& [fields, starts] = *sheet;
                const auto start = std::lower_bound(starts.begin(), starts.end(), starts.back() - rest.size());
                const auto row = static_cast<std::size_t>(start - starts.begin());
                record = {rest.substr(0, rest.empty() ? 0 : start[1] - start[0]), "\r\n", std::vector<Field>(width)};
                for (auto cell = fields.lower_bound({row, 0}); cell != fields.end() && cell->first.first == row;
                     ++cell) {
                    record.fields[cell->first.second] = cell->second;
                }
                rest.remove_prefix(record.source.size());
            }};
}

void refuseIfCutShort(const std::string& place, const Table& now, const std::string& bytes, const Table& before,
                      const std::string& bytesBefore) {
    const auto lastWidth = [](const Table& table) {
        const TextLayout& layout = textLayoutOf(table);
        return recordIn(table.rows().empty() ? layout.headerSource : table.rows().back().source, layout.separator)
            .fields.size();
    };
    const bool isShort =
        lastWidth(now) < now.layout().sourceFields && lastWidth(before) >= before.layout().sourceFields;
    const bool stopsInLine = bytes.size() < bytesBefore.size() && bytesBefore.starts_with(bytes) &&
                             bytesBefore.find_first_of("\r\n", bytes.size()) != bytes.size();
    if (!textLayoutOf(now).endsWithNewline &&
        (isShort || (stopsInLine && (textLayoutOf(before).endsWithNewline || now.rowCount() < before.rowCount())) ||
         (now.rows().empty() && now.layout().sourceFields < before.layout().sourceFields))) {
        throw Error(place, FileText::tr("The file stops in the middle of a line, as if half written. If it is "
                                        "complete, end it with a line break."));
    }
}

} // namespace hs::db
