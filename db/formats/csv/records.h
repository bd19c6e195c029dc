#pragma once

// Splits CSV text into records and fields. It is our own because export needs each field's exact source bytes,
// which CSV libraries do not keep.

#include "db/formats/grid/grid.h"

namespace hs::db {

/// Reads the first record of `text` into `record`, and removes it from `text`. Past the limit of columns, the
/// rest of the line is one field.
void takeRecord(std::string_view& text, char separator, Record& record);

RecordReader csvRecords(char separator);
/// The first record of `source`.
Record recordIn(std::string_view source, char separator);

/// Comma, semicolon or tab: the one that splits the first records most evenly.
char detectSeparator(std::string_view text);

/// `text` as a field, quoted if it needs to be or if `quoted` says so.
std::string fieldSource(std::string_view text, char separator, bool quoted);

} // namespace hs::db
