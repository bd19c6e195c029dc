#pragma once

// Splits CSV text into records and fields. It is our own because export needs each field's exact source bytes,
// which CSV libraries do not keep.

#include <string>
#include <string_view>
#include <vector>

namespace hs::db {

enum class QuoteFault { None, Unclosed, Backslash, Stray };

struct Field {
    /// As in the file, quotes and padding included.
    std::string_view source;
    bool quoted = false;
    /// A faulty field is taken as it stands, up to the next separator, so that no quote vanishes.
    QuoteFault fault = QuoteFault::None;

    std::string text() const;
};

struct Record {
    /// With its line end.
    std::string_view source;
    std::string_view lineEnd;
    std::vector<Field> fields;

    std::vector<std::string> texts() const;
    bool isBlank() const;

    bool isComment() const;
};

/// Begins with #, //, or _ before a number.
bool isCommentText(std::string_view firstCell);

/// Reads the first record of `text` into `record`, and removes it from `text`. Past the limit of columns, the
/// rest of the line is one field.
void takeRecord(std::string_view& text, char separator, Record& record);

/// Comma, semicolon or tab: the one that splits the first records most evenly.
char detectSeparator(std::string_view text);

/// `text` as a field, quoted if it needs to be or if `quoted` says so.
std::string fieldSource(std::string_view text, char separator, bool quoted);

} // namespace hs::db
