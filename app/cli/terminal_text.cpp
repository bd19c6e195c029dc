#include "app/cli/terminal_text.h"

#include <QList>
#include <QString>
#include <unicode/uchar.h>

namespace hs::cli {

namespace {

/// In a terminal's columns. Wide East Asian characters take two. Combining marks take none, and neither do the vowel
/// and the final consonant of a decomposed Hangul syllable.
std::size_t displayWidth(const std::string& text) {
    std::size_t width = 0;
    for (const uint codePoint : QString::fromStdString(text).toUcs4()) {
        const auto c = static_cast<UChar32>(codePoint);
        const int syllablePart = u_getIntPropertyValue(c, UCHAR_HANGUL_SYLLABLE_TYPE);
        const int eastAsian = u_getIntPropertyValue(c, UCHAR_EAST_ASIAN_WIDTH);
        const bool combines = (U_GET_GC_MASK(c) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) != 0 ||
                              syllablePart == U_HST_VOWEL_JAMO || syllablePart == U_HST_TRAILING_JAMO;
        width += combines ? 0 : eastAsian == U_EA_WIDE || eastAsian == U_EA_FULLWIDTH ? 2 : 1;
    }
    return width;
}

} // namespace

std::string formatGrid(const Grid& rows) {
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t c = 0; c < row.size(); ++c) {
            widths[c] = std::max(widths[c], displayWidth(row[c]));
        }
    }
    return linesOf(rows, [&](const std::vector<std::string>& row) {
        std::string line;
        for (std::size_t c = 0; c < row.size(); ++c) {
            line += row[c] + std::string(widths[c] - displayWidth(row[c]) + 2, ' ');
        }
        std::ranges::replace_if(line, [](char c) { return c >= 0 && c < ' '; }, ' ');
        return line.substr(0, line.find_last_not_of(' ') + 1);
    });
}

std::string sheetsText(const std::vector<lab::Sheet>& sheets) {
    return joined(transformed(sheets, [](const lab::Sheet& s) { return "\n" + s.title + "\n" + formatGrid(s.rows); }),
                  "");
}

std::string findingsText(const lab::Findings& findings) {
    return findings.headline + "\n" + linesOf(findings.advice, [](const std::string& line) { return "- " + line; }) +
           linesOf(findings.notes, std::identity()) + sheetsText(findings.sheets);
}

} // namespace hs::cli
