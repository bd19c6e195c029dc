#include "db/base/files.h"

#include "core/base/limits.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <algorithm>
#include <optional>

namespace hs::db {
namespace {

[[noreturn]] void refuseWriting(const QFileDevice& file, const QString& path) {
    throw Error(
        path.toStdString(),
        FileText::tr(
            "The file cannot be written (%1). Check permissions and free space, and close any program that locks it.")
            .arg(file.errorString().toStdString()));
}

std::unique_ptr<QFileDevice> draftOf(const QString& path, std::string_view bytes) {
    std::unique_ptr<QFileDevice> file = outputFile(path);
    const auto size = static_cast<qint64>(bytes.size());
    if (!file->open(QIODevice::WriteOnly) || file->write(bytes.data(), static_cast<qint64>(bytes.size())) != size ||
        !file->flush()) {
        refuseWriting(*file, path);
    }
    return file;
}

void commitDraft(QFileDevice& file, const QString& path) {
    if (!commitOutput(file)) {
        refuseWriting(file, path);
    }
}

} // namespace

void refuseFaults(const std::vector<Problem>& problems) {
    if (const auto fault = std::ranges::find_if(problems, &Problem::isError); fault != problems.end()) {
        throw Error(fault->file + ":" + std::to_string(fault->line), fault->message);
    }
}

std::string readFile(const QString& path) {
    const QFileInfo info(path);
    if (!info.isFile()) {
        throw Error(path.toStdString(), info.exists() ? FileText::tr("This is not an ordinary file. Name a file.")
                                                      : FileText::tr("There is no such file. Check the path."));
    }
    if (std::cmp_greater(info.size(), limits::fileBytes)) {
        throw Error(path.toStdString(), FileText::tr("The file is over the limit of 256 MB. Split it."));
    }
    QFile file(path);
    std::string bytes(static_cast<std::size_t>(info.size()), '\0');
    if (!file.open(QIODevice::ReadOnly) || file.read(bytes.data(), info.size()) != info.size()) {
        throw Error(
            path.toStdString(),
            FileText::tr("The file cannot be read (%1). Check its permissions, and close any program that locks it.")
                .arg(file.errorString().toStdString()));
    }
    return bytes;
}

void writeFile(const QString& path, std::string_view bytes) {
    commitDraft(*draftOf(path, bytes), path);
}

void writeFiles(const std::vector<FileToWrite>& files) {
    constexpr std::size_t mostOpen = 200; // Each draft is an open file, of which a process may have only 256 on macOS.
    std::vector<std::optional<std::string>> replaced;
    try {
        for (std::size_t first = 0; first < files.size(); first += mostOpen) {
            std::vector<std::unique_ptr<QFileDevice>> drafts;
            for (std::size_t i = first; i < std::min(first + mostOpen, files.size()); ++i) {
                QDir().mkpath(QFileInfo(files[i].path).path());
                drafts.push_back(draftOf(files[i].path, files[i].bytes));
            }
            for (const auto& draft : drafts) {
                const QString& path = files[replaced.size()].path;
                auto old = QFileInfo(path).isFile() ? std::optional(readFile(path)) : std::nullopt;
                commitDraft(*draft, path);
                replaced.push_back(std::move(old));
            }
        }
    } catch (const Error&) {
        for (std::size_t i = 0; i < replaced.size(); ++i) {
            if (const std::optional<std::string>& old = replaced[i]) {
                writeFile(files[i].path, *old);
            } else if (QFileInfo(files[i].path).isFile()) {
                QFile::remove(files[i].path);
            }
        }
        throw;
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

bool isWorkbook(std::string_view bytes) {
    return bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0");
}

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
