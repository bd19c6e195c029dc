#include "tests/support/scratch.h"

#include "db/base/files.h"

#include <QDir>
#include <gtest/gtest.h>

namespace hs::test {

QString Scratch::write(const QString& name, std::string_view bytes) const {
    QDir().mkpath(QFileInfo(path(name)).absolutePath());
    db::writeFile(path(name), bytes);
    return path(name);
}

std::string Scratch::read(const QString& name) const {
    return db::readFile(path(name));
}

QStringList Scratch::list(const QString& name) const {
    return QDir(path(name)).entryList(QDir::Files, QDir::Name);
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    const std::size_t at = text.find(from);
    EXPECT_NE(at, std::string::npos) << from << " is not in " << text;
    return at == std::string::npos ? text : text.replace(at, from.size(), to);
}

} // namespace hs::test
