// Programs that carry their own libraries: a playtest build, and the relocatable archive.
#pragma once

#include <QStringList>

#include <optional>

namespace hs::app {

/// Where the running program's own libraries, plug-ins and fonts are. None when it uses the system's.
std::optional<QString> carriedFolder();

/// Copies what `programs` need beyond a plain desktop into `root`/lib/hordesmith, and points them at it.
/// They lie together, in `root` or in `root`/bin. Throws db::Error.
void carryLibraries(const QStringList& programs, const QString& root);

/// Replaces an older file, even a running program. Throws db::Error.
void copyFile(const QString& from, const QString& to);

} // namespace hs::app
