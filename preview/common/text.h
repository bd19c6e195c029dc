#pragma once

#include "core/base/text.h"

#include <QCoreApplication>

namespace hs::preview {

/// The translation context of what is shown during play.
struct HudText {
    Q_DECLARE_TR_FUNCTIONS(Hud)
};

inline QString toQt(const std::string& text) {
    return QString::fromStdString(text);
}

/// Gold or experience, with a decimal only where it has one.
inline QString amountText(double amount) {
    return toQt(rounded(amount, 1));
}

inline QString clockText(int sec) {
    return toQt(formatClock(sec));
}

inline QString onOneLine(const std::string& text) {
    return toQt(text).replace('\n', "; ");
}

/// Joins the parts that are not empty.
inline QString listText(QStringList parts, const QString& separator = ", ") {
    parts.removeAll(QString());
    return parts.join(separator);
}

} // namespace hs::preview
