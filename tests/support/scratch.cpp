#include "tests/support/scratch.h"

#include "db/files.h"

#include <QDir>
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

Outcome Scratch::cli(const QString& command, const QStringList& arguments) const {
    return runCli(QStringList{command, project()} + arguments);
}

nlohmann::json Scratch::query(const QString& command, const QStringList& arguments) const {
    const Outcome outcome = cli(command, arguments + QStringList("--json"));
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome.json();
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    const std::size_t at = text.find(from);
    EXPECT_NE(at, std::string::npos) << from << " is not in " << text;
    return at == std::string::npos ? text : text.replace(at, from.size(), to);
}

} // namespace hs::test
