#pragma once

#include "core/base/text.h"
#include "db/base/files.h"

#include <QStringList>

namespace hs::ui {

inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// "place: message".
inline QString describe(const db::Error& error) {
    return toQt(error.place()) + ": " + toQt(error.what());
}

/// The text that `textOf`, which may be a pointer to a member, gives for each item.
template <class Items, class Function = decltype(&toQt)>
QStringList toQtList(const Items& items, const Function& textOf = &toQt) {
    QStringList texts;
    std::ranges::transform(items, std::back_inserter(texts), textOf);
    return texts;
}

/// "2:30", without the fraction of a second.
inline QString clockText(double sec) {
    return toQt(formatClock(static_cast<int>(sec)));
}

/// "3 cells".
inline QString cellCount(std::size_t count) {
    return toQt(EditText::tr("%n cell(s)", nullptr, count));
}

} // namespace hs::ui
