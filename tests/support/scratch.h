#pragma once

#include "app/cli/cli.h"

#include <QProcessEnvironment>
#include <QTemporaryDir>
#include <nlohmann/json.hpp>

#include <string>

namespace hs::test {

/// What a command printed, and how it ended.
struct Outcome {
    int status = 0;
    std::string out;
    std::string err;

    nlohmann::json json() const { return nlohmann::json::parse(out); }
};

/// Runs hordesmith-cli's code in this process.
Outcome runCli(const QStringList& arguments);
/// Runs another program to its end.
Outcome runProgram(const QString& program, const QStringList& arguments, const QString& folder = {},
                   const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment());

/// The same with a process that has been set up.
Outcome runToEnd(QProcess& process, const QString& program, const QStringList& arguments);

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
    /// Runs `command` on that project.
    Outcome cli(const QString& command, const QStringList& arguments = {}) const;
    /// The same with --json. The test fails unless it succeeds.
    nlohmann::json query(const QString& command, const QStringList& arguments = {}) const;

private:
    QTemporaryDir folder_;
};

/// `text` with the first `from` replaced. The test fails if there is none.
std::string replaced(std::string text, std::string_view from, std::string_view to);

} // namespace hs::test
