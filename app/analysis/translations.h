#pragma once

#include <QStringList>

namespace hs::app {

/// Routes all text through Qt Linguist's catalogues: the English one, which has the plural forms, and over it those
/// in `files`. It replaces any that were installed before. Call it once the application object exists.
void installTranslations(const QStringList& files = {});

} // namespace hs::app
