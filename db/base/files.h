#pragma once

#include "core/base/translation.h"
#include "core/schema/problem.h"

#include <QString>

#include <memory>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

class QFileDevice;

namespace hs::db {

/// A refusal that is meant for the user: it names the place and the fix, and nothing was changed.
class Error : public std::runtime_error {
public:
    /// `place` is a file or a cell address.
    Error(std::string place, const std::string& message) : std::runtime_error(message), place_(std::move(place)) {}
    const std::string& place() const { return place_; }

private:
    std::string place_;
};

/// A problem with a file or another place that is no cell.
inline Problem errorIn(std::string file, std::string code, std::string message) {
    return {.code = std::move(code), .message = std::move(message), .file = std::move(file)};
}

inline Problem warningIn(std::string file, std::string code, std::string message) {
    return {Severity::Warning, std::move(code), std::move(message), {}, {}, {}, std::move(file)};
}

/// Throws the first error among `problems`, with its file and line.
void refuseFaults(const std::vector<Problem>& problems);

/// The project's file is not whole, so that no second try will open it.
class Damaged : public Error {
public:
    /// `what` is a sentence that says how. The way to a backup is added to it.
    Damaged(const QString& project, const std::string& what)
        : Error(project.toStdString(),
                what + " " +
                    FileText::tr("It was left as it is. Restore a backup (File > Restore a backup, or `hordesmith-cli "
                                 "restore`), or import the CSV files into a new project.")) {}
};

/// Throws Error if it is no readable file, or is over the size limit.
std::string readFile(const QString& path);

/// Replaces the file atomically: a reader, or a crash, sees the old bytes or the new. Throws Error.
void writeFile(const QString& path, std::string_view bytes);

struct FileToWrite {
    QString path;
    std::string bytes;
};

/// All or none: no file is replaced until each has been written in full beside its place, and if one then cannot be,
/// the others are put back. Makes the folders above them. Throws Error.
void writeFiles(const std::vector<FileToWrite>& files);

/// Differs whenever the file has been written or replaced. Empty when there is none.
QString stampOf(const QString& path);

/// SHA-256, in hexadecimal.
std::string hashOf(std::string_view bytes);

/// By its first bytes, whatever the file is called. The old .xls format counts too, so that it is refused by name.
bool isWorkbook(std::string_view bytes);

/// An unopened file to write `path` through. An ordinary file is replaced, whole, by commitOutput(). A pipe or a
/// device is written in place: a rename would put an ordinary file where it stood.
std::unique_ptr<QFileDevice> outputFile(const QString& path);

/// False if this or any earlier write failed; errorString() then says why.
[[nodiscard]] bool commitOutput(QFileDevice& file);

} // namespace hs::db
