// Runs hordesmith-cli and other programs, and keeps what they print.
#pragma once

#include "tests/support/scratch.h"

#include <QProcessEnvironment>
#include <nlohmann/json.hpp>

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

/// A temporary folder whose project the command line works on.
class CliScratch : public Scratch {
public:
    /// Runs `command` on `project()`. To keep tests quick, `forecast` plays only if it is given --runs.
    Outcome cli(const QString& command, const QStringList& arguments = {}) const;
    /// The same with --json. The test fails unless it succeeds.
    nlohmann::json query(const QString& command, const QStringList& arguments = {}) const;
};

} // namespace hs::test
