#include "db/formats/csv/records.h"

#include "core/base/limits.h"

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

bool needsQuotes(std::string_view text, char separator) {
    return fieldEnd(text, 0, separator) != text.size() || text.find('"') != std::string_view::npos;
}

Field plainField(std::string_view source, QuoteFault fault = QuoteFault::None) {
    return {.text = std::string(source), .source = source, .fault = fault};
}

Field firstField(std::string_view text, char separator) {
    const std::size_t open = text.find_first_not_of(' ');
    const std::string_view upToSeparator = text.substr(0, fieldEnd(text, 0, separator));
    if (open == std::string_view::npos || text[open] != '"') {
        return plainField(upToSeparator);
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
        return plainField(upToSeparator, usesBackslash         ? QuoteFault::Backslash
                                         : close < line.size() ? QuoteFault::Stray
                                                               : QuoteFault::Unclosed);
    }
    Field field{.source = text.substr(0, end), .quoted = true};
    for (std::size_t i = open + 1; i < close; i += text[i] == '"' ? 2 : 1) {
        field.text += text[i];
    }
    field.hasSpareQuotes = !needsQuotes(field.text, separator);
    return field;
}

} // namespace

void takeRecord(std::string_view& text, char separator, Record& record) {
    record.fields.clear();
    std::size_t at = 0;
    for (;; ++at) {
        const std::string_view rest = text.substr(at);
        const bool isPastLimit = record.fields.size() == limits::columns;
        record.fields.push_back(isPastLimit ? plainField(rest.substr(0, fieldEnd(rest, 0, '\n')))
                                            : firstField(rest, separator));
        at += record.fields.back().source.size();
        if (at == text.size() || text[at] != separator) {
            break;
        }
    }
    record.lineEnd = text.substr(at, text.substr(at).starts_with("\r\n") ? 2 : 1);
    record.source = text.substr(0, at + record.lineEnd.size());
    text.remove_prefix(record.source.size());
}

RecordReader csvRecords(char separator) {
    return [separator](std::string_view& rest, Record& record) { takeRecord(rest, separator, record); };
}

Record recordIn(std::string_view source, char separator) {
    Record record;
    takeRecord(source, separator, record);
    return record;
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
    return quoted || needsQuotes(text, separator) ? doubleQuoted(text) : std::string(text);
}

} // namespace hs::db
