#pragma once

#include <QStringList>

#include <functional>

namespace hs::app {

/// Removes an earlier build's files from `folder`, and calls `make`, which makes the files `names` there. The folder
/// keeps a list of those, so that the next build replaces them and no others. Throws db::Error, and changes nothing, if
/// that would lose `project` or a file that is not as a build left it, or if the folder holds files and no build.
void fillBuildFolder(const QString& folder, const QStringList& names, const QString& project,
                     const std::function<void()>& make);

} // namespace hs::app
