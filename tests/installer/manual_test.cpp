#include "db/base/files.h"
#include "db/base/names.h"
#include "tests/support/programs/repository.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <map>
#include <vector>

namespace hs::test {
namespace {

QString pageText(const QString& page) {
    return QString::fromStdString(db::readFile(QDir(HORDESMITH_SOURCE_DIR).filePath(page)));
}

/// By their paths below the sources.
QStringList manualPages() {
    QStringList pages{"README.md", "CHANGELOG.md"};
    for (QDirIterator found(HORDESMITH_SOURCE_DIR "/docs", {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
         found.hasNext();) {
        pages += QDir(HORDESMITH_SOURCE_DIR).relativeFilePath(found.next());
    }
    pages.sort();
    return pages;
}

/// The first group of each match.
QStringList capturesIn(const QString& text, const char* pattern) {
    QStringList captures;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text)) {
        captures += match.captured(1);
    }
    return captures;
}

QString commandsOn(const QString& page) {
    return capturesIn(pageText(page), R"(^```sh\n([^`]*)^```)").filter("hordesmith-cli").join('\n');
}

std::vector<std::string> pagesWithCommands() {
    std::vector<std::string> pages;
    for (const QString& page : manualPages()) {
        if (!commandsOn(page).isEmpty()) {
            pages.push_back(page.toStdString());
        }
    }
    return pages;
}

class ManualPage : public testing::TestWithParam<std::string>, protected CliScratch {};

TEST_P(ManualPage, HasCommandsThatWork) {
    // What the pages suppose that the reader has.
    for (const char* project : {"game.horde", "base.horde", "theirs.horde"}) {
        ASSERT_EQ(runCli({"new", path(project), "--sample"}).status, 0);
    }
    write("Assets/Tables/Stage.csv", "StageId,DurationSec\n1,60\n");
    git(path(), {"init"});
    query("export", {path(), "--format", "assets"});
    write("world.tmx", db::readFile(HORDESMITH_SOURCE_DIR "/resources/maps/TM_Hall_C.tmx"));
    write("Results/run.hreplay", db::readFile(HORDESMITH_SOURCE_DIR "/tests/replays/playtest.hreplay"));
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PATH", HORDESMITH_BIN_DIR ":" + environment.value("PATH"));
    environment.insert("HOME", path());
    environment.insert("SLURM_CPUS_PER_TASK", "1");
    environment.insert("SLURM_ARRAY_TASK_ID", "1");
    const Outcome outcome =
        runProgram("sh", {"-exc", commandsOn(QString::fromStdString(GetParam()))}, path(), environment);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out, testing::Not(testing::IsEmpty()));
}

INSTANTIATE_TEST_SUITE_P(Manual, ManualPage, testing::ValuesIn(pagesWithCommands()));

class ManualViews : public testing::Test, protected CliScratch {};

TEST_F(ManualViews, EachExampleGivesTheCountThatItStates) {
    static const QRegularExpression block(R"(^```(csv|json|view) (\S+?)(?:: (\d+) monsters)?\n([^`]*)^```)",
                                          QRegularExpression::MultilineOption);
    int examples = 0;
    for (const QRegularExpressionMatch& match : block.globalMatch(pageText("docs/topics/views.md"))) {
        const QString folder = QString::number(examples);
        if (match.captured(1) != "view") {
            write(folder + "/" + match.captured(2) + "." + match.captured(1), match.captured(4).toStdString());
            continue;
        }
        std::map<QString, std::string> parts;
        std::string columns = "ViewId,Column,Formula\n";
        for (const QString& line : match.captured(4).split('\n', Qt::SkipEmptyParts)) {
            const QString name = line.section(' ', 0, 0);
            const std::string formula = parts[name] = db::doubleQuoted(line.section(' ', 1).trimmed().toStdString());
            columns += QStringList{"GroupBy", "Each", "Where"}.contains(name)
                           ? ""
                           : "v," + name.toStdString() + "," + formula + "\n";
        }
        write(folder + "v/ViewColumn.csv", columns);
        write(folder + "v/View.csv", "ViewId,Table,Source,GroupBy,Each,Where\nv,StageMonster," +
                                         match.captured(2).toStdString() + "," + parts["GroupBy"] + "," +
                                         parts["Each"] + "," + parts["Where"] + "\n");
        const QString project = path(folder + ".horde");
        ASSERT_EQ(runCli({"import", project, path(folder)}).status, 0);
        ASSERT_EQ(runCli({"import", project, path(folder + "v")}).status, 0);
        const Outcome forecast = runCli({"forecast", project, "--stage", "1", "--no-play", "--json"});
        EXPECT_NEAR(nlohmann::json::parse(forecast.out).value("totalCount", 0.0), match.captured(3).toInt(), 1)
            << match.captured(2).toStdString() << forecast.err;
        ++examples;
    }
    EXPECT_EQ(examples, 7);
}

TEST(Manual, LinksLeadToFilesAndHeadings) {
    for (const QString& page : manualPages()) {
        for (const QString& link : capturesIn(pageText(page), R"(\]\(([^)]+)\))")) {
            const QString file = link.section('#', 0, 0);
            const QString target = file.isEmpty() ? page : QFileInfo(page).path() + '/' + file;
            ASSERT_TRUE(QDir(HORDESMITH_SOURCE_DIR).exists(target)) << page.toStdString() << ": " << link.toStdString();
            if (link.contains('#')) {
                QStringList anchors = capturesIn(pageText(target).toLower(), "^#+ (.*)");
                anchors.replaceInStrings(QRegularExpression(R"([^\w -])"), "").replaceInStrings(" ", "-");
                EXPECT_TRUE(anchors.contains(link.section('#', 1))) << page.toStdString() << ": " << link.toStdString();
            }
        }
    }
}

TEST(Manual, NamesEveryCommandAndOnlyThoseOfDevThatExist) {
    const QStringList commands = capturesIn(QString::fromStdString(runCli({"--help"}).out), R"(^  ([a-z-]+))");
    ASSERT_TRUE(commands.contains("simulate"));
    for (const QString& command : commands) {
        EXPECT_TRUE(pageText("docs/cli.md").contains('`' + command)) << command.toStdString();
    }
    const std::string help = runProgram(HORDESMITH_SOURCE_DIR "/dev", {"help"}).out + "  help";
    for (const QString& page : manualPages()) {
        for (const QString& command : capturesIn(pageText(page), R"(\./dev ([a-z]+))")) {
            EXPECT_THAT(help, testing::HasSubstr("  " + command.toStdString())) << page.toStdString();
        }
    }
}

} // namespace
} // namespace hs::test
