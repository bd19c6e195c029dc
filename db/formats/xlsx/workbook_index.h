#pragma once

#include "db/formats/xlsx/number_format.h"
#include "db/formats/xlsx/package.h"

#include <optional>
#include <string>
#include <vector>

namespace hs::db {

struct SheetEntry {
    /// As a Sheet has it.
    std::string name;
    /// As formulas have it.
    QString exactName;
    QString part;
    bool isHidden = false;
};

struct SharedString {
    std::string text{};
    /// It has no fonts or phonetic guides of its own.
    bool isPlain = true;
};

/// A cell as it is stored.
struct StoredCell {
    QString type;
    QString format;
    std::optional<QString> value{};
    /// Empty in a cell that shares another's.
    std::optional<QString> formula{};
    /// Its formula is marked as one that needs calculating.
    bool isMarked = false;

    bool isNumber() const { return (type.isEmpty() || type == "n" || type == "d") && value && !value->isEmpty(); }
    /// Only text may be empty.
    bool lacksResult() const {
        return formula && (!value || (value->isEmpty() && type != "str" && type != "inlineStr"));
    }
};

/// Which sheets a workbook has, and what their cells share.
struct WorkbookIndex {
    /// Throws Error.
    explicit WorkbookIndex(Package& package);

    QString part = "xl/workbook.xml";
    std::vector<SheetEntry> sheets;
    std::vector<SharedString> strings;
    /// The number format of each cell style.
    QStringList formats;
    Epoch epoch = Epoch::Year1900;
    /// Excel is to work out every formula when it opens the file.
    bool asksToCalculate = false;

    /// Reads on to the end of the cell's element.
    StoredCell readCell(QXmlStreamReader& xml) const;
    /// Nothing if the value is not of its type.
    std::optional<std::string> textOf(const StoredCell& cell) const;
};

/// XML cannot hold control characters, so workbooks write them as _x000D_.
QString withEscapes(QString text);
QString withoutEscapes(QString text);

} // namespace hs::db
