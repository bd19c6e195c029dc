#include "db/xlsx/number_format.h"

#include "core/data/text.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>

#include <cmath>

namespace hs::db {

QString builtInFormat(int id) {
    switch (id) {
    case 18:
    case 20:
    case 32: return "h:mm";
    case 19:
    case 21:
    case 33:
    case 46: return "h:mm:ss";
    case 45:
    case 47: return "mm:ss";
    default: return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58) ? "y-m-d" : "";
    }
}

std::string workbookNumberText(double value, const QString& format, bool datesFrom1904) {
    // Quoted text, escapes, colours and locales say nothing of what the number is. [h], [m] and [s] do.
    static const QRegularExpression decoration(R"("[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|;.*)");
    const QString code = format.isEmpty() ? format : format.toLower().remove(decoration);
    const bool isCalendar = value >= 0 && value < 3e6;
    if (isCalendar && (code.contains('y') || code.contains('d'))) {
        const QDateTime start(datesFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, 30), QTime(0, 0), QTimeZone::utc());
        return start.addSecs(std::llround(value * 86400))
            .toString(value == std::floor(value) ? "yyyy-MM-dd" : "yyyy-MM-dd HH:mm:ss")
            .toStdString();
    }
    if (isCalendar && (code.contains('h') || code.contains('s'))) {
        const qint64 ms = std::llround(value * 86'400'000);
        const auto part = [](qint64 number) { return (number < 10 ? "0" : "") + std::to_string(number); };
        const std::string seconds =
            part(ms / 1000 % 60) + formatNumber(static_cast<double>(ms % 1000) / 1000).substr(1);
        if (!code.contains('h')) {
            return part(ms / 60'000) + ":" + seconds;
        }
        // Excel takes a typed 05:00 for five hours, and goes on showing what was typed.
        return part(ms / 3'600'000) + ":" + part(ms / 60'000 % 60) + (code.contains('s') ? ":" + seconds : "");
    }
    std::string text = formatNumber(QString::number(value, 'g', 15).toDouble());
    if (const auto digits = static_cast<std::size_t>(code.size());
        code.count('0') == code.size() && value >= 0 && value == std::floor(value) && text.size() < digits) {
        text.insert(0, digits - text.size(), '0');
    }
    return text;
}

} // namespace hs::db
