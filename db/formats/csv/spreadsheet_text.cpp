#include "db/formats/csv/spreadsheet_text.h"

#include "db/formats/grid/field_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace hs::db {
namespace {

/// Text that begins with apostrophes and then needs a guard gets one more, so that taking one off is always right.
bool needsGuard(std::string_view text) {
    text = trimmed(text.substr(std::min(text.find_first_not_of('\''), text.size())));
    return text.size() > 1 && text.find_first_of("=+-@") == 0 && !numberInEitherMark(text);
}

} // namespace

bool isExecutableText(std::string_view text) {
    // A function, or another program as in +cmd|'x'!A0.
    static const QRegularExpression call(R"([A-Za-z][A-Za-z0-9_.]*\(|\|.*!)");
    text = trimmed(text);
    return text.size() > 1 &&
           (text.find_first_of("=@") == 0 ||
            (text.find_first_of("+-") == 0 && call.match(QString::fromStdString(std::string(text))).hasMatch()));
}

std::string guardedText(std::string text) {
    return needsGuard(text) ? text.insert(0, 1, '\'') : text;
}

std::string unguardedText(std::string text) {
    return text.starts_with('\'') && needsGuard(text) ? text.erase(0, 1) : text;
}

} // namespace hs::db
