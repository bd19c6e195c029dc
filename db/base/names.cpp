#include "db/base/names.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <QString>

#include <algorithm>
#include <utility>

namespace hs::db {

bool mayCompose(std::string_view text) {
    // By the first byte in UTF-8: nothing below U+0300 joins the letter before it, nor do ideographs and syllables.
    return std::ranges::any_of(text, [](unsigned char c) { return c >= 0xCC && (c < 0xE4 || c > 0xED); });
}

std::string composed(std::string_view text) {
    return mayCompose(text) ? QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()))
                                  .normalized(QString::NormalizationForm_C)
                                  .toStdString()
                            : std::string(text);
}

std::string naturalSortKey(std::string_view name) {
    // Each number gets its length in front, so that plain order does the rest.
    const std::string text = lowercase(name);
    std::string key;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find_first_not_of("0123456789", at), text.size());
        const std::size_t first = std::min(text.find_first_not_of('0', at), end);
        key += end == at ? text.substr(at, 1)
                         : std::string{'0', static_cast<char>(end - first)} + text.substr(first, end - first);
        at = std::max(end, at + 1);
    }
    return key;
}

bool comesNaturallyBefore(std::string_view a, std::string_view b) {
    return std::pair(naturalSortKey(a), a) < std::pair(naturalSortKey(b), b);
}

std::string portablePath(std::string_view path) {
    // Forbidden characters, the dot or space that ends a name, and the first character of a hidden file or a device.
    static const QRegularExpression refused(
        R"([<>:"|?*\\\x00-\x1F]|[. ](?=/|\z))"
        R"(|(?<![^/])(?=\.|git~1(/|\z)|(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *([./]|\z)).)",
        QRegularExpression::CaseInsensitiveOption);
    const QString text = QString::fromUtf8(path.data(), static_cast<qsizetype>(path.size()));
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : refused.globalMatch(text)) {
        result += text.mid(done, match.capturedStart() - done) + '%' + match.captured().toLatin1().toHex().toUpper();
        done = match.capturedEnd();
    }
    return (result + text.mid(done)).toStdString();
}

bool staysInFolder(std::string_view path) {
    const std::string folders = '/' + std::string(path.substr(0, path.rfind('/') + 1));
    const std::string_view name = path.substr(folders.size() - 1);
    return !name.empty() && name != "." && name != ".." && path.find('\\') == std::string_view::npos &&
           folders.find("/.") == std::string::npos && folders.find("//") == std::string::npos &&
           folders.find(':') == std::string::npos;
}

std::string flattenedPath(std::string_view path) {
    std::string name;
    for (const char c : path) {
        name += c == '/' ? "%2F" : std::string(1, c);
    }
    return name;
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

std::string doubleQuoted(std::string_view text) {
    std::string quoted = "\"";
    for (const char c : text) {
        quoted.append(c == '"' ? 2 : 1, c);
    }
    return quoted + '"';
}

} // namespace hs::db
