#include "app/exchange/export/loggers.h"

#include "core/base/translation.h"
#include "db/base/files.h"

#include <QDir>
#include <QFileInfo>

namespace hs::app {

const std::vector<Logger>& loggers() {
    static const std::vector<Logger> all{{"Unity", ":/unity/HordesmithLogger.cs"},
                                         {"Godot", ":/loggers/hordesmith_logger.gd"},
                                         {"JavaScript", ":/loggers/hordesmith-logger.js"}};
    return all;
}

QString saveLogger(const Logger& logger, const QString& folder) {
    QString file = QDir(folder).filePath(QFileInfo(logger.path).fileName());
    const std::string code = db::readFile(logger.path);
    if (QFileInfo::exists(file) && db::readFile(file) != code) {
        throw db::Error(
            file.toStdString(),
            EditText::tr(
                "A different file of this name is here already. Move or delete it, or choose another folder."));
    }
    QDir().mkpath(folder);
    db::writeFile(file, code);
    return file;
}

} // namespace hs::app
