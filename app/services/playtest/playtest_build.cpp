#include "app/services/playtest/playtest_build.h"

#include "app/services/analysis/analyzer.h"
#include "app/services/describe.h"
#include "app/services/lab/game_cut.h"
#include "app/services/playtest/build_folder.h"
#include "app/services/playtest/bundle.h"
#include "core/data/text.h"
#include "db/store/project_file.h"

#include <QCoreApplication>
#include <QDir>

namespace hs::app {
namespace {

/// "stage 1|campaign 2".
constexpr const char* coursesProperty = "playtestCourses";

#ifdef Q_OS_WIN
const QString programSuffix = ".exe";
#else
const QString programSuffix;
#endif

std::string keyOfCourse(const Course& course) {
    return course.campaign ? "campaign " + std::to_string(static_cast<int>(*course.campaign))
                           : "stage " + toText(course.stage);
}

std::optional<std::string> whyNot(const GameData& data, const Course& course) {
    return course.campaign ? whyUnplayable(data, *course.campaign) : whyUnplayable(data, course.stage);
}

/// Also those with errors.
std::set<Course> everyCourse(const GameData& data) {
    std::set<Course> courses;
    for (const StageRow& stage : data.stages) {
        courses.insert({stage.id});
    }
    for (const StageId stage : data.blockedStages) {
        courses.insert({stage});
    }
    for (const CampaignRow& campaign : data.campaigns) {
        courses.insert({{}, campaign.id});
    }
    // A campaign's fights are met in the campaign.
    for (const CampaignNodeRow& node : data.campaignNodes) {
        if (node.stage && data.isPlayable(node.campaign)) {
            courses.erase({*node.stage});
        }
    }
    return courses;
}

db::Error nothingToPlay(const QString& place) {
    return {place.toStdString(),
            say("The game has no stage that can be played. Add one, or fix the errors in Problems.")};
}

db::ProjectState gameAlone(const db::ProjectState& state, const GameData& data, const std::vector<Course>& courses) {
    db::ProjectState game = lab::GameCutter(courses).cut(state, data);
    std::vector<std::string> keys(courses.size());
    std::transform(courses.begin(), courses.end(), keys.begin(), keyOfCourse);
    game.properties[coursesProperty] = joined(keys, "|");
    return game;
}

} // namespace

std::vector<Course> playtestCourses(const db::ProjectState& state, const GameData& data, const QString& place) {
    std::set<Course> courses = everyCourse(data);
    if (const auto listed = state.properties.find(coursesProperty); listed != state.properties.end()) {
        for (const StageRow& stage : data.stages) {
            courses.insert({stage.id});
        }
        std::erase_if(courses, [keys = splitList(listed->second, "|")](const Course& course) {
            return !contains(keys, keyOfCourse(course));
        });
    }
    std::erase_if(courses, [&](const Course& course) { return whyNot(data, course).has_value(); });
    if (courses.empty()) {
        throw nothingToPlay(place);
    }
    return {courses.begin(), courses.end()};
}

PlaytestBuild makePlaytestBuild(const db::ProjectState& state, const QString& project, const QString& folder,
                                const std::vector<Course>& wanted) {
    const QDir root(folder);
    const QString title = QFileInfo(project).completeBaseName();
    const GameDataPtr data = Analyzer().analyze(state).data;
    PlaytestBuild build{root.absoluteFilePath("Play" + programSuffix), {}, {}};
    for (const Course& course : wanted.empty() ? everyCourse(*data) : std::set(wanted.begin(), wanted.end())) {
        if (const std::optional<std::string> reason = whyNot(*data, course); !reason) {
            build.courses.push_back(course);
        } else if (wanted.empty()) {
            build.leftOut.push_back(*reason);
        } else {
            throw db::Error(title.toStdString(), *reason);
        }
    }
    if (build.courses.empty()) {
        throw nothingToPlay(title);
    }
    const QString player = QCoreApplication::applicationDirPath() + "/hordesmith-play" + programSuffix;
    if (!QFileInfo::exists(player)) {
        throw db::Error(player.toStdString(), say("This program is missing. Install Hordesmith again."));
    }
    const db::ProjectState game = gameAlone(state, *data, build.courses);
    const BuildFolder made(folder, {title + ".horde", "Play" + programSuffix, "qt.conf", "README.txt"}, project);
    db::ProjectFile::create(root.filePath(title + ".horde"), game);
    copyFile(player, build.program);
    carryLibraries({build.program}, folder);
    db::writeFile(root.filePath("README.txt"), db::readFile(":/playtest/README.txt"));
    db::writeFile(root.filePath("lib/hordesmith/LICENSE"), db::readFile(":/playtest/LICENSE"));
    made.finish();
    return build;
}

} // namespace hs::app
