#include "tests/support/programs/commands.h"

#include <QFile>
#include <gmock/gmock.h>

#include <utility>

namespace hs::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// Runs the installer against stand-ins for the system's tools, which only print what they were asked.
Outcome install(const std::string& system, int userId, const std::string& installed) {
    const Scratch scratch;
    for (const auto& [tool, script] : {std::pair("apt-get", std::string("echo apt-get \"$@\"")),
                                       {"sudo", "echo sudo; exec \"$@\""},
                                       {"id", "echo " + std::to_string(userId)},
                                       {"dpkg-query", "printf '" + installed + "'"}}) {
        QFile::setPermissions(scratch.write(tool, "#!/bin/sh\n" + script), QFile::ReadOwner | QFile::ExeOwner);
    }
    QProcessEnvironment environment;
    environment.insert("PATH", scratch.path() + ":/usr/bin:/bin");
    environment.insert("HORDESMITH_OS_RELEASE", scratch.write("os-release", "ID=" + system));
    return runProgram(HORDESMITH_SOURCE_DIR "/installer/install_packages.sh", {"lint"}, {}, environment);
}

TEST(Installer, InstallsOnlyWhatIsMissing) {
    const Outcome outcome = install("debian", 0,
                                    "installed other a (= 1), clang-tidy-22\\ninstalled clang-22 \\ninstalled "
                                    "clang-tools-22 \\nconfig-files shellcheck \\n");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err,
                AllOf(HasSubstr("recommends clang-format-19 shellcheck mypy flake8\n"), Not(HasSubstr("sudo"))));
}

TEST(Installer, UsesSudoForAUserAndOnlyWhenSomethingIsMissing) {
    EXPECT_THAT(install("ubuntu", 1000, "").err, HasSubstr("sudo\napt-get install"));
    EXPECT_EQ(install("ubuntu", 1000,
                      "installed clang-format-19 \\ninstalled llvm clang-tidy-22, clang-tools-22, clang-22\\ninstalled "
                      "other shellcheck, mypy, flake8\\n")
                  .err,
              "");
}

TEST(Installer, ElsewhereItSaysWhatToInstall) {
    const Outcome outcome = install("fedora", 0, "");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("shellcheck"), Not(HasSubstr("apt-get"))));
}

} // namespace
} // namespace hs::test
