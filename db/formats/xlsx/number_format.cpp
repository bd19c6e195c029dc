#include "db/formats/xlsx/number_format.h"

#include "core/base/text.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>
#include <QTimeZone>

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

namespace hs::db {
namespace {

constexpr double secondsInDay = 86400;
/// Excel counts a 29 February 1900, so that its earlier days are one off.
constexpr double phantomLeapDay = 60;

/// The section of a format that positive numbers have, in lower case.
struct FormatParts {
    /// Digits, and the letters of dates and times.
    QString code;
    /// What shows as it is written.
    QString words;
};

FormatParts partsOfFormat(const QString& format) {
    // Padding, colours and locales say nothing of what the number is. [h], [m] and [s] do.
    static const QRegularExpression token(
        R"re("([^"]*)"|\\(.)|[_*].|\[(?![hms]+\])[^\]]*\]|general|;.*|([^\x00-\x7F])|(.))re");
    FormatParts parts;
    for (const QRegularExpressionMatch& match : token.globalMatch(format.toLower())) {
        parts.words += match.captured(1) + match.captured(2) + match.captured(3);
        parts.code += match.captured(4);
    }
    return parts;
}

/// Sums leave an error far below any digit that is typed: (8.1 - 8) * 100 is 9.999999999999964.
std::string withoutNoise(double value) {
    static const QRegularExpression manyDigits(R"([1-9](\.?\d){12})");
    const QString digits = QString::number(value, 'g', 15);
    const double near = std::round(value * 1e6) / 1e6;
    const bool isNoise = std::abs(value - near) < (near == 0 ? 1e-12 : 1e-9) && manyDigits.match(digits).hasMatch();
    return formatNumber(isNoise ? QString::number(near, 'g', 15).toDouble() : digits.toDouble());
}

QDate firstDayOf(Epoch epoch) {
    return epoch == Epoch::Year1904 ? QDate(1904, 1, 1) : QDate(1899, 12, 30);
}

std::string dateText(double days, Epoch epoch) {
    const double sinceFirst = days + (epoch == Epoch::Year1900 && days >= 1 && days < phantomLeapDay ? 1 : 0);
    return QDateTime(firstDayOf(epoch), QTime(0, 0), QTimeZone::utc())
        .addSecs(std::llround(sinceFirst * secondsInDay))
        .toString(days == std::floor(days) ? "yyyy-MM-dd" : "yyyy-MM-dd HH:mm:ss")
        .toStdString();
}

std::string timeText(double days, const FormatParts& format) {
    const qint64 ms = std::llround(days * secondsInDay * 1000);
    const auto part = [](qint64 number) { return (number < 10 ? "0" : "") + std::to_string(number); };
    const std::string seconds = part(ms / 1000 % 60) + formatNumber(static_cast<double>(ms % 1000) / 1000).substr(1);
    if (!format.code.contains('h')) {
        return part(ms / 60'000) + ":" + seconds;
    }
    const std::string minutes = part(ms / 60'000 % 60);
    if (!format.code.contains(':') && !format.words.contains(':')) { // [h], or h"시간" mm"분": they are hours.
        return std::to_string(ms / 3'600'000) + "h " + minutes + "m" + (ms % 60'000 != 0 ? " " + seconds + "s" : "");
    }
    // Excel takes a typed 05:00 for five hours, and goes on showing what was typed.
    return part(ms / 3'600'000) + ":" + minutes + (format.code.contains('s') ? ":" + seconds : "");
}

/// As a cell spells it. Empty for words that change no number's meaning, such as a currency.
std::string unitShownBy(const QString& words) {
    static const std::map<std::string, std::vector<std::string>> spellings{
        {"%", {"%", "％"}},
        {"시간", {"시간"}},
        {"분", {"분", "분간"}},
        {"초", {"초", "초간"}},
        {"h", {"h", "hr", "hrs", "hour", "hours", "時間", "小时"}},
        {"m", {"m"}},
        {"min", {"min", "mins", "minute", "minutes", "分", "分钟"}},
        {"s", {"s", "sec", "secs", "second", "seconds", "秒"}},
        {"ms", {"ms", "msec", "밀리초"}}};
    const std::string shown = QString(words).remove('.').trimmed().toStdString();
    const auto found = std::ranges::find_if(spellings, [&](const auto& unit) { return contains(unit.second, shown); });
    return found != spellings.end() ? found->first : "";
}

/// In days. The zone is dropped, as Excel drops it.
std::optional<double> daysInIso(const QString& iso, Epoch epoch) {
    static const QRegularExpression moment(
        R"(^(\d{4}-\d\d-\d\d)?T?(?:(\d\d):(\d\d)(?::(\d\d(?:\.\d+)?))?)?(?:Z|[+-]\d\d:\d\d)?$)");
    static const QRegularExpression duration(R"(^P(?:(\d+)D)?T?(?:([\d.]+)H)?(?:([\d.]+)M)?(?:([\d.]+)S)?$)");
    const bool isDuration = iso.startsWith('P');
    const QRegularExpressionMatch match = (isDuration ? duration : moment).match(iso);
    double days = match.captured(1).toDouble();
    if (!isDuration && !match.captured(1).isEmpty()) {
        const QDate date = QDate::fromString(match.captured(1), Qt::ISODate);
        if (!date.isValid()) {
            return std::nullopt;
        }
        days = static_cast<double>(firstDayOf(epoch).daysTo(date));
        days -= epoch == Epoch::Year1900 && days >= 1 && days <= phantomLeapDay ? 1 : 0;
    }
    const double seconds =
        match.captured(2).toDouble() * 3600 + match.captured(3).toDouble() * 60 + match.captured(4).toDouble();
    return match.lastCapturedIndex() > 0 ? std::optional(days + seconds / secondsInDay) : std::nullopt;
}

} // namespace

QString builtInFormat(int id) {
    switch (id) {
    case 9:
    case 10: return "0%";
    case 18:
    case 20: return "h:mm";
    case 19:
    case 21:
    case 46: return "h:mm:ss";
    case 32:
    case 33: return R"(h"시" mm"분" ss"초")";
    case 45:
    case 47: return "mm:ss";
    case 49: return "@";
    default: return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58) ? "y-m-d" : "";
    }
}

std::string workbookNumberText(double value, const QString& format, Epoch epoch) {
    if (format.isEmpty()) {
        return withoutNoise(value);
    }
    const FormatParts parts = partsOfFormat(format);
    const QString& code = parts.code;
    // An m is a month, unless it stands with hours or seconds, or in brackets.
    const bool isTime = code.contains('h') || code.contains('s') || code.contains("[m");
    if (value >= 0 && value < 3e6) {
        if (code.contains('y') || code.contains('d') || (code.contains('m') && !isTime)) {
            return dateText(value, epoch);
        }
        if (isTime) {
            return timeText(value, parts);
        }
    }
    if (code.contains('%')) {
        return withoutNoise(value * 100) + "%";
    }
    std::string text = withoutNoise(value);
    if (const auto digits = static_cast<std::size_t>(code.size());
        code.count('0') == code.size() && value >= 0 && value == std::floor(value) && text.size() < digits) {
        text.insert(0, digits - text.size(), '0');
    }
    // Each comma that ends the digits shows a thousandth, so the unit is not that of the stored number.
    return text + (code.trimmed().endsWith(',') ? "" : unitShownBy(parts.words));
}

std::vector<double> numbersShownLike(const std::string& text, std::optional<double> meant, Epoch epoch) {
    static const QRegularExpression leadingNumber(R"(^-?\d+(\.\d+)?)");
    QString typed = QString::fromStdString(text);
    std::vector<double> numbers;
    const QRegularExpressionMatch digits = leadingNumber.match(typed);
    for (const std::optional<double>& number :
         {meant, digits.hasMatch() ? std::optional(digits.captured().toDouble()) : std::nullopt}) {
        // As it is, as a percentage, and in each unit of time. Under h:mm, a minute is stored as an hour.
        for (const double unit : {1.0, 100.0, 0.01, 60.0, 3600.0, 0.001, secondsInDay, secondsInDay / 60}) {
            if (number && std::isfinite(*number / unit)) {
                numbers.push_back(unit < 1000 ? QString::number(*number / unit, 'g', 15).toDouble() : *number / unit);
            }
        }
    }
    if (const std::optional<double> days = daysInIso(typed.replace(' ', 'T'), epoch)) {
        numbers.push_back(*days);
    }
    return numbers;
}

QString storedNumberText(double value) {
    const bool isWhole = value == std::floor(value) && std::abs(value) < 1e15;
    return QString::number(value == 0 ? 0 : value, isWhole ? 'f' : 'G', QLocale::FloatingPointShortest);
}

std::optional<std::string> workbookDateText(const QString& iso, const QString& format, Epoch epoch) {
    const std::optional<double> days = daysInIso(iso, epoch);
    if (!days) {
        return std::nullopt;
    }
    static const QRegularExpression calendar("[ymdhs]");
    if (*days < 0) {
        return iso.toStdString();
    }
    return workbookNumberText(*days,
                              partsOfFormat(format).code.contains(calendar) ? format
                              : *days >= 1 && !iso.startsWith('P')          ? "y-m-d"
                                                                            : "mm:ss",
                              epoch);
}

} // namespace hs::db
