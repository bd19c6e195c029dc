#pragma once

#include "db/base/files.h"
#include "db/formats/base/file_format.h"

namespace hs::db {

class XlsxFormat final : public WorkbookFormat {
public:
    std::string name() const override { return "Excel"; }
    Suffixes suffixes() const override { return {"xlsx", "xlsm", "xls"}; }
    bool takes(const std::string&, std::string_view bytes) const override { return isWorkbook(bytes); }
    /// A formula gives its stored result. A cell that has a fault gives what it shows, or its formula.
    std::vector<Sheet> read(const std::string& fileName, std::string_view bytes) const override;
    SheetFormulas formulas(const std::string& fileName, std::string_view bytes) const override;
    EditedWorkbook write(const std::string& fileName, std::string_view bytes, const SheetEdits& edits) const override;
};

} // namespace hs::db
