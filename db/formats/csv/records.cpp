#include "db/formats/csv/records.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <algorithm>
#include <map>
#include <utility>

namespace hs::db {
namespace {

std::size_t fieldEnd(std::string_view text, std::size_t from, char separator) {
    while (from < text.size() && text[from] != separator && text[from] != '\n' && text[from] != '\r') {
        ++from;
    }
    return from;
}

Field firstField(std::string_view text, char separator) {
    const std::size_t open = text.find_first_not_of(' ');
    const auto asItStands = [&](QuoteFault fault) {
        return Field{text.substr(0, fieldEnd(text, 0, separator)), false, fault};
    };
    if (open == std::string_view::npos || text[open] != '"') {
        return asItStands(QuoteFault::None);
    }
    std::size_t close = text.find('"', open + 1);
    while (close != std::string_view::npos && text.substr(close).starts_with("\"\"")) {
        close = text.find('"', close + 2);
    }
    const std::size_t end = close == std::string_view::npos ? close : fieldEnd(text, close + 1, separator);
    if (close == std::string_view::npos ||
        text.substr(close + 1, end - close - 1).find_first_not_of(' ') != std::string_view::npos) {
        const std::string_view line = text.substr(0, fieldEnd(text, 0, '\n'));
        const bool usesBackslash = line.find("\\\"") < close;
        return asItStands(usesBackslash         ? QuoteFault::Backslash
                          : close < line.size() ? QuoteFault::Stray
                                                : QuoteFault::Unclosed);
    }
    return {text.substr(0, end), true};
}

} // namespace

std::string Field::text() const {
    if (!quoted) {
        return std::string(source);
    }
    std::string result;
    const std::size_t close = source.rfind('"');
    for (std::size_t i = source.find('"') + 1; i < close; i += source[i] == '"' ? 2 : 1) {
        result += source[i];
    }
    return result;
}

std::vector<std::string> Record::texts() const {
    std::vector<std::string> all;
    all.reserve(fields.size());
    for (const Field& field : fields) {
        all.push_back(field.text());
    }
    return all;
}

bool Record::isBlank() const {
    return std::ranges::all_of(fields, [](const Field& field) { return trimmed(field.text()).empty(); });
}

bool Record::isComment() const {
    return isCommentText(fields.front().text());
}

bool isCommentText(std::string_view firstCell) {
    const std::string_view text = trimmed(firstCell);
    const bool isExcelError = text == "#N/A" || text == "#NAME?" || text == "#REF!" || text == "#VALUE!" ||
                              text == "#DIV/0!" || text == "#NUM!" || text == "#NULL!" || text == "#SPILL!" ||
                              text == "#CALC!";
    return (text.starts_with('#') && !isExcelError) || text.starts_with("//") ||
           (text.size() > 1 && text.front() == '_' &&
            text.find_first_not_of("0123456789", 1) == std::string_view::npos);
}

void takeRecord(std::string_view& text, char separator, Record& record) {
    record.fields.clear();
    std::size_t at = 0;
    for (;; ++at) {
        const std::string_view rest = text.substr(at);
        const bool isPastLimit = record.fields.size() == limits::columns;
        at += record.fields
                  .emplace_back(isPastLimit ? Field{rest.substr(0, fieldEnd(rest, 0, '\n'))}
                                            : firstField(rest, separator))
                  .source.size();
        if (at == text.size() || text[at] != separator) {
            break;
        }
    }
    record.lineEnd = text.substr(at, text.substr(at).starts_with("\r\n") ? 2 : 1);
    record.source = text.substr(0, at + record.lineEnd.size());
    text.remove_prefix(record.source.size());
}

char detectSeparator(std::string_view text) {
    constexpr int recordsToSee = 50;
    char best = ',';
    std::pair<int, std::size_t> bestEvenness;
    for (const char separator : {',', ';', '\t'}) {
        std::string_view rest = text.substr(0, std::size_t{1} << 20U);
        std::map<std::size_t, int> recordsByWidth;
        Record record;
        for (int seen = 0; seen < recordsToSee && !rest.empty(); ++seen) {
            takeRecord(rest, separator, record);
            const auto isSound = [](const Field& field) { return field.fault == QuoteFault::None; };
            if (record.fields.size() > 1 && !record.isComment() && std::ranges::all_of(record.fields, isSound)) {
                const std::pair evenness(++recordsByWidth[record.fields.size()], record.fields.size());
                best = evenness > bestEvenness ? separator : best;
                bestEvenness = std::max(bestEvenness, evenness);
            }
        }
    }
    return best;
}

std::string fieldSource(std::string_view text, char separator, bool quoted) {
    if (!quoted && fieldEnd(text, 0, separator) == text.size() && text.find('"') == std::string_view::npos) {
        return std::string(text);
    }
    std::string source = "\"";
    for (const char c : text) {
        source.append(c == '"' ? 2 : 1, c);
    }
    return source + '"';
}

} // namespace hs::db
