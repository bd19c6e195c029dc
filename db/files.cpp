#include "db/files.h"

#include "core/data/limits.h"
#include "core/data/words.h"
#include "db/output_file.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>

#include <utility>

namespace hs::db {

std::string readFile(const QString& path) {
    const QFileInfo info(path);
    if (!info.isFile()) {
        throw Error(path.toStdString(), info.exists() ? say("This is not an ordinary file. Name a file.")
                                                      : say("There is no such file. Check the path."));
    }
    if (std::cmp_greater(info.size(), limits::fileBytes)) {
        throw Error(path.toStdString(), say("The file is over the limit of 256 MB. Split it."));
    }
    QFile file(path);
    std::string bytes(static_cast<std::size_t>(info.size()), '\0');
    if (!file.open(QIODevice::ReadOnly) || file.read(bytes.data(), info.size()) != info.size()) {
        throw Error(path.toStdString(),
                    say("The file cannot be read (%1). Check its permissions, and close any program that locks it.",
                        file.errorString().toStdString()));
    }
    return bytes;
}

void writeFile(const QString& path, std::string_view bytes) {
    const auto output = outputFile(path);
    QFileDevice& file = *output;
    const auto size = static_cast<qint64>(bytes.size());
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), static_cast<qint64>(bytes.size())) != size ||
        !commitOutput(file)) {
        throw Error(path.toStdString(), say("The file cannot be written (%1). Check permissions and free space, and "
                                            "close any program that locks it.",
                                            file.errorString().toStdString()));
    }
}

QString stampOf(const QString& path) {
    const QFileInfo info(path);
    return info.exists() ? QStringLiteral("%1 %2 %3")
                               .arg(info.size())
                               .arg(info.lastModified().toMSecsSinceEpoch())
                               .arg(info.birthTime().isValid() ? info.birthTime().toMSecsSinceEpoch() : 0)
                         : QString();
}

std::string hashOf(std::string_view bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes.data(), static_cast<qsizetype>(bytes.size())),
                                    QCryptographicHash::Sha256)
        .toHex()
        .toStdString();
}

} // namespace hs::db
