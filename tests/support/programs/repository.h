#pragma once

#include "tests/support/programs/commands.h"

#include <gtest/gtest.h>

namespace hs::test {

/// Runs git in `folder`, with none of the user's own configuration.
inline Outcome runGit(const QString& folder, const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("GIT_CONFIG_GLOBAL", "/dev/null");
    environment.insert("GIT_CONFIG_NOSYSTEM", "1");
    return runProgram(
        "git",
        QStringList{"-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "init.defaultBranch=main"} +
            arguments,
        folder, environment);
}

/// The same for commands that must succeed, one for each line of words.
inline void git(const QString& folder, const QStringList& commands) {
    for (const QString& command : commands) {
        const Outcome outcome = runGit(folder, command.split(' '));
        EXPECT_EQ(outcome.status, 0) << command.toStdString() << ": " << outcome.out << outcome.err;
    }
}

} // namespace hs::test
