#pragma once

#include <QDir>
#include <QStringList>

namespace hs::app {

/// The folder of a playtest build. It keeps a list of the files that were made in it, so that the next build replaces
/// those and no others.
class BuildFolder {
public:
    /// Removes an earlier build's files, to make way for `names`. Throws db::Error, and changes nothing, if that would
    /// lose `project` or a file that is not as a build left it, or if the folder holds files and no build.
    BuildFolder(const QString& folder, QStringList names, const QString& project);

    /// Call it once the files are made. Throws db::Error.
    void finish() const;

private:
    void writeList(bool withHashes) const;

    QDir root_;
    QStringList names_;
};

} // namespace hs::app
