#pragma once

#include "db/base/names.h"
#include "db/formats/grid/text_layout.h"

#include <algorithm>
#include <functional>

namespace hs::db {

enum class QuoteFault { None, Unclosed, Backslash, Stray };

struct Field {
    std::string text{};
    /// As in the file, quotes and padding included.
    std::string_view source{};
    bool quoted = false;
    /// The text could be written without its quotes, so someone meant something by them.
    bool hasSpareQuotes = false;
    /// A faulty field is taken as it stands, up to the next separator, so that no quote vanishes.
    QuoteFault fault = QuoteFault::None;
};

/// A line of a file, or a row of a sheet. It has at least one field.
struct Record {
    /// With its line end.
    std::string_view source{};
    std::string_view lineEnd{};
    std::vector<Field> fields{};

    std::vector<std::string> texts() const { return transformed(fields, &Field::text); }
    /// The text of the column's field, or `absent` if the record has none.
    std::string textOf(const TableColumn& column, const std::string& absent) const {
        return column.field && *column.field < fields.size() ? fields[*column.field].text : absent;
    }
    bool isBlank() const {
        return std::ranges::all_of(fields, [](const Field& field) { return trimmed(field.text).empty(); });
    }
    bool isComment() const { return isCommentText(fields.front().text); }
};

/// Reads the first record of `rest`, and removes it. `rest` is a grid's text from where a record begins to its end.
using RecordReader = std::function<void(std::string_view& rest, Record& record)>;

/// A file or a sheet as records of cells, before anything is known of its header or its table.
struct Grid {
    /// UTF-8. Each row keeps its piece of this, into which its edits are spliced.
    std::string text;
    RecordReader take;
    /// What the format knows without the header: the encoding, the separator and the like.
    TextLayout layout{};
    /// The offset in `text` at which the search for the header begins.
    std::size_t start = 0;
    bool isEncodingGuessed = false;
};

} // namespace hs::db
