#include "db/base/output_file.h"

#include <QFileInfo>
#include <QSaveFile>

namespace hs::db {

std::unique_ptr<QFileDevice> outputFile(const QString& path) {
    const QFileInfo info(path);
    if (info.exists() && !info.isFile()) {
        return std::make_unique<QFile>(path);
    }
    return std::make_unique<QSaveFile>(path);
}

bool commitOutput(QFileDevice& file) {
    if (auto* staged = qobject_cast<QSaveFile*>(&file)) {
        return staged->commit();
    }
    return file.error() == QFileDevice::NoError && file.flush();
}

} // namespace hs::db
