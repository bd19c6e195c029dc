#pragma once

// Cells' addresses, and the pieces of a workbook's formulas.

#include "db/formats/base/file_format.h"

#include <QString>

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace hs::db {

constexpr std::size_t lastSheetRow = 1'048'575;
constexpr std::size_t lastSheetColumn = 16'383;

CellPlace placeNamed(QStringView reference);
/// "B7".
std::string referenceOf(CellPlace place);

/// A row or a column in a reference.
struct Coordinate {
    std::size_t index = 0;
    /// It has a $.
    bool isFixed = false;

    bool operator==(const Coordinate&) const = default;
};

/// `B7`, `$B$2:C9`, `B:C` or `2:9`.
struct Area {
    enum class Shape { Cell, Block, Columns, Rows };

    Shape shape = Shape::Cell;
    Coordinate top{};
    Coordinate left{};
    Coordinate bottom{};
    Coordinate right{};

    static Area named(const QString& text);
    QString text() const;
    /// In Excel's other notation, as a formula in that cell has it: `R[-1]C2`.
    QString textFrom(CellPlace place) const;
    bool holds(CellPlace place) const;
    /// As it reads when its formula is copied from one cell to another.
    Area copied(CellPlace from, CellPlace to) const;
    bool operator==(const Area&) const = default;
};

struct FormulaToken {
    /// A call is a function's name with its opening bracket. A table's part is as in `Waves[Hp]`.
    enum class Kind { Text, Reference, TablePart, Number, Call, Name, Sign };

    Kind kind{};
    /// What follows `prefix`.
    QString text{};
    /// The sheet of a reference or a name as it is written, such as `'Wave 1'!`.
    QString prefix{};

    /// Empty for the formula's own.
    QString sheet() const;
};

/// Together they spell the formula.
std::vector<FormulaToken> tokensOfFormula(const QString& formula);

/// The formula with each reference as `change` spells it. That gets the reference's sheet too.
QString withReferences(const QString& formula, const std::function<QString(const Area&, const QString&)>& change);

} // namespace hs::db
