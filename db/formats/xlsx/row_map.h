#pragma once

#include "db/formats/base/sheet_edits.h"
#include "db/formats/xlsx/references.h"

#include <optional>
#include <vector>

namespace hs::db {

/// Where the edits put each row of a sheet. Rows that are added at the end take the empty ones that are there.
class RowMap {
public:
    explicit RowMap(const SheetEdits& edits);

    /// Nothing for a row that is removed.
    std::optional<std::size_t> operator()(std::size_t row) const;
    /// The rows that are left of an area, with any new ones between them, as an area for each run of them.
    std::vector<Area> runsOf(const Area& area) const;
    /// Whether all its rows go the same way, with none taken out or put in.
    bool keepsWhole(const Area& area) const;
    /// Whether it reaches over all the table's rows. It is then meant for new ones too.
    bool coversBody(const Area& area) const;
    /// What such an area becomes. Nothing if it is left with no row.
    std::optional<Area> grown(const Area& area) const;
    /// Whether any row is added, removed or moved.
    bool changesRows() const { return changesRows_; }

private:
    std::vector<std::optional<std::size_t>> newOf_;
    std::vector<std::optional<std::size_t>> oldOf_;
    RowSpan body_;
    RowSpan newBody_;
    bool changesRows_ = false;
};

} // namespace hs::db
