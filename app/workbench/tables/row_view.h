#pragma once

#include "db/model/table.h"

#include <QString>

#include <set>

namespace hs::ui {

/// How a table's rows are sorted and filtered on the screen. The stored order never changes.
/// As in a spreadsheet, both are worked out when they are asked for, so a row does not jump away while it is edited.
class RowView {
public:
    /// Numbers by value, text in natural order, empty cells last.
    void sort(const db::Table& table, std::size_t column, Qt::SortOrder order);
    void unsort();
    /// Keeps the rows that pass every word: some text in any cell, or a test such as Hp>20 or MonsterId=Bat.
    void filter(const db::Table& table, const QString& words);

    /// `rows`, in their stored order, as they are shown. A new row stays below the one that it was added after.
    std::vector<RowId> arrange(const std::vector<RowId>& rows) const;

    const std::string& sortedColumn() const { return sortedColumn_; }
    const QString& words() const { return words_; }
    Qt::SortOrder order() const { return order_; }
    bool isStoredOrder() const { return ranks_.empty() && hidden_.empty(); }

private:
    std::string sortedColumn_;
    Qt::SortOrder order_{};
    QString words_;
    std::map<RowId, std::size_t> ranks_;
    std::set<RowId> hidden_;
};

} // namespace hs::ui
