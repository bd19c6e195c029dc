#include "tests/support/programs/commands.h"

#include <QDir>
#include <gmock/gmock.h>

#include <utility>

namespace hs::test {
namespace {

using testing::HasSubstr;

/// The build, installed into a temporary folder.
class Installed : public testing::Test, protected CliScratch {
protected:
    void SetUp() override {
        const Outcome outcome = runProgram("cmake", {"--install", HORDESMITH_BIN_DIR "/..", "--prefix", path("first")});
        ASSERT_EQ(outcome.status, 0) << outcome.err;
    }
};

TEST_F(Installed, HasAValidMenuEntryFileTypeAndManPages) {
    const Outcome entry = runProgram("desktop-file-validate", {path("first/share/applications/hordesmith.desktop")});
    EXPECT_EQ(entry.status, 0);
    EXPECT_EQ(entry.out, "");
    EXPECT_THAT(read("first/share/icons/hicolor/scalable/apps/hordesmith.svg"), HasSubstr("<svg"));
    ASSERT_EQ(runProgram("update-mime-database", {path("first/share/mime")}).status, 0);
    EXPECT_THAT(read("first/share/mime/globs2"), HasSubstr("application/x-hordesmith-project:*.horde"));
    query("new");
    EXPECT_EQ(read("game.horde").substr(68, 4), "Hord") << "The file type knows a project by these bytes.";
    for (const auto& [program, words] : {std::pair("hordesmith", "HORDESMITH_PROJECTS"),
                                         {"hordesmith-cli", "simulate PROJECT"},
                                         {"hordesmith-play", "Results"}}) {
        const Outcome page = runProgram("sh", {"-c", "zcat \"$0.1.gz\" | groff -man -ww -Tascii -P-cbou", program},
                                        path("first/share/man/man1"));
        EXPECT_THAT(page.out, HasSubstr(words));
        EXPECT_EQ(page.err, "");
    }
}

TEST_F(Installed, CarriesItsQtWhenMovedAndHandsItOnToAPlaytestBuild) {
    ASSERT_EQ(runProgram(path("first/bin/hordesmith-cli"), {"carry-libraries"}).status, 0);
    ASSERT_TRUE(QDir(path()).rename("first", "옮긴 곳"));
    const QString cli = path("옮긴 곳/bin/hordesmith-cli");
    ASSERT_EQ(runProgram(cli, {"new", project(), "--sample"}).status, 0);
    EXPECT_EQ(runProgram(cli, {"simulate", project(), "--stage", "5", "--runs", "4", "--json"}).json()["digest"],
              query("simulate", {"--stage", "5", "--runs", "4"})["digest"]);
    ASSERT_EQ(runProgram(cli, {"playtest-build", project(), path("out")}).status, 0);
    for (const auto& [program, folder] :
         {std::pair("옮긴 곳/bin/hordesmith", "옮긴 곳/bin/../lib/hordesmith/"), {"out/Play", "out/lib/hordesmith/"}}) {
        const std::string libraries = runProgram("ldd", {path(program)}).out;
        for (const char* library : {"libQt6Widgets.so.6", "libQt6DBus.so.6", "libbox2d.so", "libsqlite3.so"}) {
            EXPECT_THAT(libraries, HasSubstr((path(folder) + library).toStdString()));
        }
    }
    EXPECT_TRUE(list("out/lib/hordesmith/plugins/platforms").contains("libqxcb.so"));
    EXPECT_TRUE(list("out/lib/hordesmith/fonts").contains("NanumBarunGothic.ttf"));
    EXPECT_TRUE(list("out/lib/hordesmith/licences").contains("fonts-nanum"));
}

} // namespace
} // namespace hs::test
