#pragma once

#include "db/formats/base/file_format.h"
#include "db/formats/csv/csv_writer.h"

namespace hs::db {

/// Text with a line for each row, and commas, semicolons or tabs between its cells.
class CsvFormat final : public TableFormat {
public:
    std::string name() const override { return "CSV"; }
    Suffixes suffixes() const override { return {"csv", "tsv"}; }
    Suffixes sharedSuffixes() const override { return {"txt"}; }
    /// Refuses JSON, an engine's asset and the like.
    Grid read(const std::string& fileName, std::string_view bytes, const std::string& encoding) const override;
    std::string write(const Table& table) const override { return csvText(table); }
    void checkReadsBack(const Table& table, std::vector<Problem>& problems) const override;
};

/// A sheet's cells as records. The text is the CSV file that the sheet is exported as, without its BOM.
Grid gridOfSheet(std::map<CellPlace, Field> cells);

/// Throws Error, with `place`, if the file stops in the middle of its last line, as far as that can be told from what
/// it was before.
void refuseIfCutShort(const std::string& place, const Table& now, const std::string& bytes, const Table& before,
                      const std::string& bytesBefore);

} // namespace hs::db
