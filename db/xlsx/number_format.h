#pragma once

#include <QString>

#include <string>

namespace hs::db {

/// A workbook's number as text. Noise past Excel's 15 digits goes. A time, a date or a zero-padded id is written as it
/// shows, since its stored number means nothing to a game; other formats only decorate, and are ignored.
std::string workbookNumberText(double value, const QString& format, bool datesFrom1904);

/// The code of a format that workbooks name by number alone, if it is a time or a date.
QString builtInFormat(int id);

} // namespace hs::db
