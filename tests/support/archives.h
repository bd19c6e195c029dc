#pragma once

#include <map>
#include <string>

namespace hs::test {

/// The bytes of each file, by its path.
using ArchiveParts = std::map<std::string, std::string>;

std::string zipped(const ArchiveParts& parts);
ArchiveParts unzipped(const std::string& bytes);

/// A workbook of one sheet, as Excel stores it, whose first row is A and B. `after` follows the rows. Styles 1 to 5 are
/// h:mm, mm:ss, a date, 000 and a percentage.
ArchiveParts workbookParts(const std::string& rows, const std::string& after = "");

} // namespace hs::test
