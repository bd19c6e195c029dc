#include "db/formats/xlsx/row_map.h"

#include <algorithm>

namespace hs::db {

RowMap::RowMap(const SheetEdits& edits)
    : newOf_(edits.rowCount), oldOf_(transformed(edits.rows, &EditedRow::from)), body_(edits.body),
      newBody_(edits.newBody), changesRows_(edits.rows.size() != edits.rowCount) {
    std::size_t appended = oldOf_.size();
    while (appended > 0 && !oldOf_[appended - 1]) {
        --appended;
    }
    for (std::size_t row = 0; row < oldOf_.size(); ++row) {
        changesRows_ = changesRows_ || oldOf_[row] != row;
        if (row >= appended) {
            oldOf_[row] = newOf_.size();
            newOf_.emplace_back(row);
        } else if (oldOf_[row]) {
            newOf_.at(*oldOf_[row]) = row;
        }
    }
}

std::optional<std::size_t> RowMap::operator()(std::size_t row) const {
    return row < newOf_.size()   ? newOf_[row]
           : row == lastSheetRow ? row
                                 : std::min(row - newOf_.size() + oldOf_.size(), lastSheetRow);
}

std::vector<Area> RowMap::runsOf(const Area& area) const {
    std::vector<Area> runs;
    const auto add = [&](std::size_t first, std::size_t last, bool joins) {
        if (!joins) {
            runs.push_back(area);
            runs.back().top.index = first;
        }
        runs.back().bottom.index = last;
    };
    std::vector<std::size_t> rows;
    for (std::size_t row = area.top.index; row <= area.bottom.index && row < newOf_.size(); ++row) {
        if (newOf_[row]) {
            rows.push_back(*newOf_[row]);
        }
    }
    std::ranges::sort(rows);
    const auto followsLastRun = [&](std::size_t row) {
        std::size_t between = runs.empty() ? 0 : runs.back().bottom.index + 1;
        while (!runs.empty() && between < row && between < oldOf_.size() && !oldOf_[between]) {
            ++between;
        }
        return !runs.empty() && between == row;
    };
    for (const std::size_t row : rows) {
        add(row, row, followsLastRun(row));
    }
    if (area.bottom.index >= newOf_.size()) {
        const std::size_t first = (*this)(std::max(area.top.index, newOf_.size())).value();
        add(first, (*this)(area.bottom.index).value(), followsLastRun(first));
    }
    return runs;
}

bool RowMap::keepsWhole(const Area& area) const {
    const std::optional<std::size_t> top = (*this)(area.top.index);
    for (std::size_t row = area.top.index; top && row <= std::min(area.bottom.index, newOf_.size()); ++row) {
        if ((*this)(row) != *top + (row - area.top.index)) {
            return false;
        }
    }
    return top.has_value();
}

bool RowMap::coversBody(const Area& area) const {
    return area.top.index < area.bottom.index && body_.begin < body_.end && area.top.index <= body_.begin &&
           area.bottom.index + 1 >= body_.end;
}

std::optional<Area> RowMap::grown(const Area& area) const {
    const std::vector<Area> runs = runsOf(area);
    std::size_t top = runs.empty() ? lastSheetRow : runs.front().top.index;
    std::size_t bottom = runs.empty() ? 0 : runs.back().bottom.index;
    if (newBody_.begin < newBody_.end) {
        top = std::min(top, newBody_.begin);
        bottom = std::max(bottom, newBody_.end - 1);
    }
    Area result = area;
    result.top.index = top;
    result.bottom.index = bottom;
    return top <= bottom ? std::optional(result) : std::nullopt;
}

} // namespace hs::db
