#pragma once

// A spreadsheet's line of sums. CsvTotals in HordesmithCsv.cs has the same rules.

#include "db/formats/grid/grid.h"

#include <limits>
#include <utility>

namespace hs::db {

/// Total, 합계 and the like.
bool isTotalLabel(std::string_view text);

/// Tells a line of sums from a row that happens to be called Total. Edits here leave the line as it is, so it must also
/// be known when its sums are out of date.
class TotalLines {
public:
    enum class Verdict { No, Doubtful, Yes };

    /// `width` is the number of headers.
    explicit TotalLines(RecordReader take = {}, std::size_t width = 0) : take_(std::move(take)), fields_(width) {}

    /// `rest` is the text from the row on, and must outlive this.
    void addRow(std::string_view rest) { uncounted_.push_back(rest); }
    /// Whether `record`, which follows the rows that were added, is their total.
    Verdict judge(const Record& record);

private:
    struct FieldSums {
        std::size_t numbers = 0;
        std::size_t words = 0;
        double sum = 0;
        double sumSinceTotal = 0;
        double most = std::numeric_limits<double>::lowest();
    };

    void countRows();
    bool isSumOf(const FieldSums& field, double number) const;

    RecordReader take_;
    std::vector<FieldSums> fields_;
    /// Few files have such a line, so rows are summed only when one is met.
    std::vector<std::string_view> uncounted_;
    std::size_t rows_ = 0;
    bool followsTotal_ = false;
};

} // namespace hs::db
