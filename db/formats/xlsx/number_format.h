#pragma once

#include <QString>

#include <optional>
#include <string>
#include <vector>

namespace hs::db {

/// The day from which a workbook counts its dates.
enum class Epoch { Year1900, Year1904 };

/// A workbook's number as text, without the noise of its arithmetic. A time, a date, a percentage, a number with a unit
/// of time and a zero-padded id are written as they show, since the stored number alone would be misread. Other
/// formats only decorate, and are ignored.
std::string workbookNumberText(double value, const QString& format, Epoch epoch);

/// The text of a date, time or duration that a Strict workbook stores in ISO 8601. Nothing if `iso` is none of these.
std::optional<std::string> workbookDateText(const QString& iso, const QString& format, Epoch epoch);

/// The numbers that some format may show as `text`, which means the number `meant` where it stands.
std::vector<double> numbersShownLike(const std::string& text, std::optional<double> meant, Epoch epoch);

/// A number as a cell stores it.
QString storedNumberText(double value);

/// The code of a format that workbooks name by number alone, if it does more than decorate.
QString builtInFormat(int id);

} // namespace hs::db
