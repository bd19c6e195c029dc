#include "db/formats/grid/total_lines.h"

#include "db/formats/grid/field_text.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>

namespace hs::db {
namespace {

std::string totalWordIn(std::string_view text) {
    return foldedName(text.substr(0, text.find('(')));
}

/// A bot or a difficulty may well be called so.
bool isAverageWord(const std::string& word) {
    return word == "average" || word == "avg" || word == "mean";
}

} // namespace

bool isTotalLabel(std::string_view text) {
    static const std::set<std::string> words{"total", "totals", "subtotal", "grandtotal", "sum",  "합계",  "총계",
                                             "소계",  "총합",   "총합계",   "누계",       "합",   "계",    "평균",
                                             "合計",  "合计",   "总计",     "小計",       "小计", "summe", "gesamt"};
    if (text.empty() || (text.front() >= '0' && text.front() <= '9')) {
        return false;
    }
    const std::string word = totalWordIn(text);
    return words.contains(word) || isAverageWord(word);
}

void TotalLines::countRows() {
    Record record;
    for (std::string_view source : uncounted_) {
        take_(source, record);
        for (std::size_t i = 0; i < std::min(fields_.size(), record.fields.size()); ++i) {
            FieldSums& field = fields_[i];
            const std::string& text = record.fields[i].text;
            if (const std::optional<double> number = numberInEitherMark(text)) {
                ++field.numbers;
                field.sum += *number;
                field.sumSinceTotal += *number;
                field.most = std::max(field.most, *number);
            } else if (!trimmed(text).empty()) {
                ++field.words;
            }
        }
    }
    rows_ += uncounted_.size();
    followsTotal_ = followsTotal_ && uncounted_.empty();
    uncounted_.clear();
}

bool TotalLines::isSumOf(const FieldSums& field, double number) const {
    const auto equals = [&](double sum) { return number != 0 && std::abs(number - sum) <= 1e-6 * std::abs(sum); };
    const bool wasTheSum = rows_ > 1 && number > field.most && number >= field.sum / 2 && number <= field.sum * 2;
    return equals(field.sum) || equals(field.sumSinceTotal) || wasTheSum;
}

TotalLines::Verdict TotalLines::judge(const Record& record) {
    std::size_t label = 0;
    while (label + 1 < record.fields.size() && trimmed(record.fields[label].text).empty()) {
        ++label;
    }
    if (label >= fields_.size() || !isTotalLabel(record.fields[label].text)) {
        return Verdict::No;
    }
    std::vector<std::string> cells = record.texts();
    cells.resize(fields_.size());
    countRows();
    bool hasNumbers = false;
    bool lacksWords = false;
    bool sumsUp = false;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const std::string_view text = trimmed(cells[i]);
        const std::optional<double> number = numberInEitherMark(cells[i]);
        if (text.empty() || text == "-") {
            lacksWords = lacksWords || fields_[i].words == rows_;
        } else if (number || text.starts_with('=')) {
            hasNumbers = true;
            sumsUp = sumsUp || !number || isSumOf(fields_[i], *number);
        } else if (i != label) {
            return Verdict::No;
        }
    }
    const bool isAverage = isAverageWord(totalWordIn(cells[label]));
    const bool isAmongNumbers = rows_ > 0 && fields_[label].numbers == rows_;
    const bool standsOut = isAmongNumbers || followsTotal_ || (!isAverage && (lacksWords || sumsUp));
    if (!hasNumbers || !standsOut) {
        return hasNumbers && !isAverage && rows_ > 0 ? Verdict::Doubtful : Verdict::No;
    }
    followsTotal_ = true;
    for (FieldSums& field : fields_) {
        field.sumSinceTotal = 0;
    }
    return Verdict::Yes;
}

} // namespace hs::db
