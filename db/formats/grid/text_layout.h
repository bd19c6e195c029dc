#pragma once

#include "db/model/table.h"

namespace hs::db {

/// A blank, comment or type line. It has an order among the rows, so it stays when they are deleted.
struct Filler {
    double order = 0;
    std::string source;

    bool operator==(const Filler&) const = default;
};

/// How a file with a line for each row, such as CSV, looks. The defaults are those of a new table.
struct TextLayout {
    std::string encoding = "UTF-8";
    bool bom = true;
    char separator = ',';
    std::string newline = "\r\n";
    bool endsWithNewline = true;
    /// All that stands above the header.
    std::string preamble{};
    std::string headerSource{};
    std::vector<Filler> fillers{};
    /// The line that the designer named as the header, from 1. With 0 it is detected.
    std::size_t headerLine = 0;

    bool operator==(const TextLayout&) const = default;
};

inline const TextLayout& textLayoutOf(const Table& table) {
    return table.layout().format.get<TextLayout>();
}

inline TextLayout& textLayoutOf(TableHeader& header) {
    return header.layout.format.edit<TextLayout>();
}

} // namespace hs::db
