#include "app/cli/event_log.h"

#include "db/base/files.h"

#include <QFileDevice>

namespace hs::cli {

EventLog::EventLog(const QString& path) : file_(db::outputFile(path)) {
    if (!file_->open(QIODevice::WriteOnly)) {
        fail();
    }
}

void EventLog::write(const std::string& lines) {
    file_->write(lines.data(), static_cast<qint64>(lines.size()));
}

void EventLog::commit() {
    if (!db::commitOutput(*file_)) {
        fail();
    }
}

void EventLog::fail() const {
    throw db::Error(file_->fileName().toStdString(), "The events cannot be written (" +
                                                         file_->errorString().toStdString() +
                                                         "). Check the folder and its free space.");
}

} // namespace hs::cli
