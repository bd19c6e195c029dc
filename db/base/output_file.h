#pragma once

#include <QFileDevice>

#include <memory>

namespace hs::db {

/// An unopened file to write `path` through. An ordinary file is replaced, whole, by commitOutput(). A pipe or a
/// device is written in place: a rename would put an ordinary file where it stood.
std::unique_ptr<QFileDevice> outputFile(const QString& path);

/// False if this or any earlier write failed; errorString() then says why.
[[nodiscard]] bool commitOutput(QFileDevice& file);

} // namespace hs::db
