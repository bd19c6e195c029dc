#pragma once

#include <QStringList>
#include <QTemporaryDir>

#include <string>
#include <string_view>

namespace hs::test {

/// A temporary folder. Names are paths below it.
class Scratch {
public:
    QString path(const QString& name = {}) const { return name.isEmpty() ? folder_.path() : folder_.filePath(name); }
    /// Makes the folders above it, and gives its path.
    QString write(const QString& name, std::string_view bytes) const;
    std::string read(const QString& name) const;
    QStringList list(const QString& name) const;

    /// `game.horde`, which need not exist.
    QString project() const { return path("game.horde"); }

private:
    QTemporaryDir folder_;
};

/// `text` with the first `from` replaced. The test fails if there is none.
std::string replaced(std::string text, std::string_view from, std::string_view to);

} // namespace hs::test
