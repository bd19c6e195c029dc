#pragma once

#include "db/formats/xlsx/references.h"
#include "db/formats/xlsx/workbook_index.h"
#include "db/formats/xlsx/xml_part.h"

#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace hs::db {

/// Where a sheet's rows and cells are in its XML.
struct SheetElements {
    std::map<std::size_t, const XmlElement*> rows;
    std::map<CellPlace, const XmlElement*> cells;
    /// Each in full, also where cells share one.
    std::map<CellPlace, QString> formulas;
    /// The cells that one array formula fills.
    std::vector<Area> arrays;
    std::vector<Area> merged;
};

/// Cells by the number of their sheet.
using CellSets = std::map<std::size_t, std::set<CellPlace>>;

/// A workbook that is being edited, in steps. Each step edits parts, and commit() shows the result to the next.
class OpenWorkbook {
public:
    /// `bytes` must outlive it. Like the functions below, it throws Error.
    OpenWorkbook(const std::string& fileName, std::string_view bytes) : package_(fileName, bytes), index_(package_) {}

    Package& package() { return package_; }
    const WorkbookIndex& index() const { return index_; }

    /// The next three are valid until commit().
    XmlPart& part(const QString& name);
    XmlPart& sheetPart(std::size_t sheet) { return part(index_.sheets[sheet].part); }
    const SheetElements& elements(std::size_t sheet);

    /// The number of the sheet that a formula calls so, if the workbook has it.
    std::optional<std::size_t> sheetNamed(const QString& name) const;
    /// The parts of one type, such as `table`, that belong to a sheet.
    QStringList partsOf(std::size_t sheet, const QString& type);
    StoredCell stored(const XmlElement& cell) const;

    void commit();

private:
    Package package_;
    WorkbookIndex index_;
    std::map<QString, XmlPart> parts_;
    /// By the sheet's part.
    std::map<QString, SheetElements> elements_;
};

} // namespace hs::db
