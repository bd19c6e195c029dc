// The small loggers that a game calls, one for each engine.
#pragma once

#include <QString>

#include <string>
#include <vector>

namespace hs::app {

struct Logger {
    std::string engine;
    /// In the program's resources.
    QString path;
};

const std::vector<Logger>& loggers();

/// Writes it into the folder, which is made if it is missing, and gives the file's path. Throws db::Error, also where
/// a different file of that name is there already.
QString saveLogger(const Logger& logger, const QString& folder);

} // namespace hs::app
