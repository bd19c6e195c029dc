#pragma once

#include <QStringList>

namespace hs::app {

/// Makes `program` git's merge and diff driver for the CSV and .horde files in `folder` and below: in that folder's
/// .gitattributes, which the team shares, and in this clone's own configuration. Gives the attributes file's path.
/// Throws db::Error.
QString setUpGit(const QString& folder, const QString& program);

} // namespace hs::app
