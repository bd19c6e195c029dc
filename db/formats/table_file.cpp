#include "db/formats/table_file.h"

#include "core/base/translation.h"
#include "db/formats/csv/csv_format.h"
#include "db/formats/grid/encoding.h"
#include "db/formats/registry.h"

namespace hs::db {

TableReader openTable(const std::string& fileName, std::string_view bytes, const std::string& encoding) {
    return {fileName, bytes, formatFor<TableFormat>(fileName, bytes).read(fileName, bytes, encoding)};
}

TableReader openTableLike(const Table& like, const std::string& fileName, std::string_view bytes) {
    return openTable(fileName, bytes, stillFitting(textLayoutOf(like).encoding, bytes, textLayoutOf(like).bom));
}

TableReader openSheet(const std::string& fileName, std::string_view bytes, const Grid& sheet) {
    // What CSV refuses could not be read again once exported. And a sheet whose cells are whole lines of a semicolon
    // file must split as its remembered text will.
    const Grid asCsv = CsvFormat().read(fileName, bytes, {});
    return {fileName, bytes, asCsv.layout == sheet.layout && asCsv.start == 0 ? sheet : asCsv};
}

const TableFormat& formatOf(const Table& table) {
    return formatFor<TableFormat>(table.layout().fileName);
}

std::optional<std::string> tableBytes(const Table& table, std::vector<Problem>* problems) {
    const TextLayout& layout = textLayoutOf(table);
    std::optional<std::string> bytes = encode(formatOf(table).write(table), layout.encoding, layout.bom);
    if (!bytes && problems != nullptr) {
        table.forEachExportedCell([&](RowId row, const std::string& column, const std::string& text) {
            if (!encode(text, layout.encoding, false)) {
                problems->push_back({Severity::Error, "unencodable",
                                     FileText::tr("%1 has a character that %2 cannot hold. Change the text, or choose "
                                                  "an encoding that your game reads (--encoding UTF-8, or CP949).")
                                         .arg(inQuotes(text), layout.encoding),
                                     table.name(), row, column});
            }
        });
    }
    return bytes;
}

} // namespace hs::db
