#pragma once

#include "db/model/table.h"

#include <compare>
#include <cstddef>
#include <string>

namespace hs::db {

/// A row by its index. Valid for as long as the table is unchanged.
struct RowAt {
    const Table* table = nullptr;
    std::size_t row = 0;

    const Row& get() const { return table->rows()[row]; }
    auto operator<=>(const RowAt&) const = default;
};

/// The path of the file that the row came from.
inline const std::string& fileOf(RowAt row) {
    return row.get().file.empty() ? row.table->layout().fileName : row.get().file;
}

} // namespace hs::db
