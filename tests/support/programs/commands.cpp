#include "tests/support/programs/commands.h"

#include "app/cli/cli.h"

#include <QProcess>
#include <gtest/gtest.h>

#include <sstream>

namespace hs::test {

Outcome runCli(const QStringList& arguments) {
    std::ostringstream out;
    std::ostringstream err;
    const auto status = static_cast<int>(cli::runCommandLine(arguments, out, err));
    return {status, out.str(), err.str()};
}

Outcome runProgram(const QString& program, const QStringList& arguments, const QString& folder,
                   const QProcessEnvironment& environment) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setProcessEnvironment(environment);
    return runToEnd(process, program, arguments);
}

Outcome runToEnd(QProcess& process, const QString& program, const QStringList& arguments) {
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit) {
        return {-1, "", program.toStdString() + ": " + process.errorString().toStdString()};
    }
    return {process.exitCode(), process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

Outcome CliScratch::cli(const QString& command, const QStringList& arguments) const {
    const bool isPlanned = command == "forecast" && !arguments.contains("--runs") && !arguments.contains("--no-play");
    return runCli(QStringList{command, project()} + (isPlanned ? QStringList("--no-play") : QStringList()) + arguments);
}

nlohmann::json CliScratch::query(const QString& command, const QStringList& arguments) const {
    const Outcome outcome = cli(command, arguments + QStringList("--json"));
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome.json();
}

} // namespace hs::test
