#include "app/playtest/playtest_build.h"

#include "app/analysis/analyzer.h"
#include "app/lab/runs/game_cut.h"
#include "app/playtest/build_folder.h"
#include "app/playtest/bundle.h"
#include "app/present/describe.h"
#include "core/game/rules/loadout.h"
#include "db/store/project_file.h"

#include <QCoreApplication>
#include <QDir>

#include <array>

namespace hs::app {
namespace {

/// "stage 1|campaign 2".
constexpr const char* choicesProperty = "playtestCourses";

#ifdef Q_OS_WIN
const QString programSuffix = ".exe";
#else
const QString programSuffix;
#endif

std::string keyOfChoice(StageOrCampaign played) {
    return lowercase(nameOf(tableOf(played))) + " " + std::to_string(numberOf(played));
}

/// Every stage and campaign that a player could choose, including those with errors.
std::set<StageOrCampaign> everyChoice(const GameData& data) {
    std::set<StageOrCampaign> choices;
    for (const StageRow& stage : data.stages) {
        choices.insert(stage.id);
    }
    choices.insert(data.blockedStages.begin(), data.blockedStages.end());
    for (const CampaignRow& campaign : data.campaigns) {
        choices.insert(campaign.id);
    }
    // A campaign's fights are met in the campaign.
    for (const CampaignNodeRow& node : data.campaignNodes) {
        if (node.stage && data.isPlayable(node.campaign)) {
            choices.erase(*node.stage);
        }
    }
    return choices;
}

db::Error nothingToPlay(const QString& place) {
    return {place.toStdString(),
            LabText::tr("The game has no stage that can be played. Add one, or fix the errors in Problems.")};
}

} // namespace

std::vector<StageOrCampaign> playtestChoices(const db::ProjectState& state, const GameData& data,
                                             const QString& place) {
    std::set<StageOrCampaign> choices = everyChoice(data);
    if (const std::string* listed = entryOf(state.properties, choicesProperty)) {
        for (const StageRow& stage : data.stages) {
            choices.insert(stage.id);
        }
        const std::vector<std::string> keys = splitList(*listed, "|");
        std::erase_if(choices, [&](StageOrCampaign played) { return !contains(keys, keyOfChoice(played)); });
    }
    std::erase_if(choices, [&](StageOrCampaign played) { return whyUnplayable(data, played).has_value(); });
    if (choices.empty()) {
        throw nothingToPlay(place);
    }
    return {choices.begin(), choices.end()};
}

PlaytestBuild makePlaytestBuild(const db::ProjectState& state, const QString& project, const QString& folder,
                                const std::vector<StageOrCampaign>& wanted) {
    const QDir root(folder);
    const QString title = QFileInfo(project).completeBaseName();
    const GameDataPtr data = Analyzer().analyze(state).data;
    PlaytestBuild build{root.absoluteFilePath("Play" + programSuffix), {}, {}};
    for (StageOrCampaign played : wanted.empty() ? everyChoice(*data) : std::set(wanted.begin(), wanted.end())) {
        if (const std::optional<std::string> reason = whyUnplayable(*data, played); !reason) {
            build.choices.push_back(played);
        } else if (wanted.empty()) {
            build.leftOut.push_back(*reason);
        } else {
            throw db::Error(title.toStdString(), *reason);
        }
    }
    if (build.choices.empty()) {
        throw nothingToPlay(title);
    }
    // A tester may choose any of these.
    for (const auto& [row, fault] : data->faults) {
        using enum TableId;
        const bool isChoice = contains(std::array{Doll, Deck, Contract, Upgrade}, row.first);
        if (const auto reason = isChoice ? whyUnusable(*data, row.first, row.second) : std::nullopt) {
            throw db::Error(title.toStdString(), *reason);
        }
    }
    const QString player = QCoreApplication::applicationDirPath() + "/hordesmith-play" + programSuffix;
    if (!QFileInfo::exists(player)) {
        throw db::Error(player.toStdString(), LabText::tr("This program is missing. Install Hordesmith again."));
    }
    db::ProjectState game = lab::GameCutter(build.choices).cut(state, *data);
    game.properties[choicesProperty] = joined(transformed(build.choices, keyOfChoice), "|");
    fillBuildFolder(folder, {title + ".horde", "Play" + programSuffix, "qt.conf", "README.txt"}, project, [&] {
        db::ProjectFile::create(root.filePath(title + ".horde"), game);
        copyFile(player, build.program);
        carryLibraries({build.program}, folder);
        db::writeFile(root.filePath("README.txt"), db::readFile(":/playtest/README.txt"));
        db::writeFile(root.filePath("lib/hordesmith/LICENSE"), db::readFile(":/playtest/LICENSE"));
    });
    return build;
}

Json PlaytestBuild::json() const {
    Json all = {{"program", program.toStdString()},
                {"stages", Json::array()},
                {"campaigns", Json::array()},
                {"leftOut", leftOut}};
    for (const StageOrCampaign played : choices) {
        all[std::holds_alternative<StageId>(played) ? "stages" : "campaigns"].push_back(numberOf(played));
    }
    return all;
}

} // namespace hs::app
