#pragma once

#include "db/base/files.h"

namespace hs::ui {

inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// "place: message".
inline QString describe(const db::Error& error) {
    return toQt(error.place()) + ": " + toQt(error.what());
}

} // namespace hs::ui
