#pragma once

#include "core/schema/column_handle.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace hs {

/// A cell's typed value. Empty is monostate; a flag is 0 or 1; a choice is its name as the schema spells it;
/// a number that varies is its formula's text.
using Value = std::variant<std::monostate, std::int64_t, double, std::string>;

enum class CellType {
    Integer,
    Number,
    Duration, ///< Seconds; also reads 05:00 and 5분.
    Ratio,    ///< A fraction; also reads 70% as 0.7.
    Flag,
    Choice,
    Text,
    List, ///< Names separated by |, or by a semicolon or comma.
    Color,
};

/// What a text cell names, when that is not a table's row.
enum class AssetKind { None, Map, Sprite, Sound };

/// Holds in a row whose column `column` is read, and has one of the choices; or, with no choices, is filled.
struct ReadCondition {
    ColumnHandle column;
    std::vector<std::string> choices;
};

/// The one declaration of a column. SQL, CSV, editors, validation and the table reference all derive from it.
/// The help, the unit and `emptyMeans` are in English: show them through `Help::tr`.
struct Column {
    std::string name{};
    CellType type = CellType::Text;
    /// For a list: what each item is. The range, the choices and the reference then hold for each.
    CellType itemType = CellType::Text;
    /// An integer of 64 bits, or a number of any size: `long` and `double` in C#.
    bool isWide = false;
    std::string help{};
    std::vector<std::string> aliases{};
    std::string unit{};
    std::optional<double> min{};
    std::optional<double> max{};
    bool minExcluded = false;
    /// The column is a limit, and reads the word `none` as limits::none.
    bool allowsNone = false;
    /// The text that an empty cell stands for. Without one, `emptyMeans` says what empty does. With both, the game
    /// works the value out, and it is the default in all but the rows that `emptyMeans` tells of.
    std::string defaultText{};
    std::string emptyMeans{};
    /// In place of one default: the row's column whose choice is a preset, and the text that an empty cell stands for
    /// under each choice. A choice that is not listed leaves the cell empty.
    std::optional<ColumnHandle> presetBy{};
    std::map<std::string, std::string> presets{};
    /// What the column is in someone else's game, where the default is a rule of ours: `none` for a budget. A view that
    /// leaves the column out gets it, and so does a newly imported file that lacks it.
    std::string neutralText{};
    /// A cell may hold a formula over `t`, `wave` and `level`. The member is then a Varying.
    bool mayVary = false;
    /// A cell may name several rows with weights, as in `Bat:3|Wolf:1`.
    bool mayMix = false;
    /// The names of the member's enumerators that a cell may hold.
    std::vector<std::string> choices{};
    /// The table whose first key column this one names.
    std::string references{};
    /// Tables whose keys it may hold, among other words.
    std::vector<std::string> mayName{};
    AssetKind asset = AssetKind::None;
    bool isKey = false;
    /// Games' own files have the column: it is always shown and written, and a file that lacks it gets a warning.
    bool isStandard = false;
    /// The game reads the column only in rows where all the conditions of one of these lists hold. None: in all rows.
    std::vector<std::vector<ReadCondition>> readWhen{};
    /// Another column of the row, which this one's value must not be less than.
    std::optional<ColumnHandle> notBelow{};
    /// These two bind a built-in column to its member of the row struct. A column of the designer's has neither.
    std::optional<ColumnHandle> handle{};
    /// Writes a non-empty value into the member of the row struct at `row`.
    void (*store)(void* row, const Value& value) = nullptr;

    /// Whether the column runs from 0 to 100, so that 70% is 70.
    bool isPercent() const { return unit == "%"; }
    bool isNumeric() const {
        return type == CellType::Integer || type == CellType::Number || type == CellType::Duration ||
               type == CellType::Ratio;
    }
};

/// The declaration of one item of a list. Any other column is its own item.
Column itemOf(Column column);

/// Empty for monostate; numbers in their shortest form.
std::string toText(const Value& value);
/// The value of an integer or a number, else nothing.
std::optional<double> toNumber(const Value& value);
/// "1 to 100", "more than 0", "at most 5", "1 or more, or none", the choices, or nothing.
std::string describeRange(const Column& column);
/// The default, or what an empty cell means.
std::string describeEmpty(const Column& column);

} // namespace hs
