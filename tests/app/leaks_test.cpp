// What leaves the designer's machine: playtest builds, replays and reports.
#include "app/analysis/built_ins.h"
#include "app/lab/runs/game_cut.h"
#include "app/playtest/playtest_build.h"
#include "app/replay/replay.h"
#include "core/balance/bot.h"
#include "core/model/game_data.h"
#include "db/store/project_file.h"
#include "tests/support/programs/lab.h"
#include "tests/support/tiled.h"
#include "tests/support/wav.h"

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace hs::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// All that stage 1 does not need has "Secret" in it.
class Leaks : public LabProject {
protected:
    void SetUp() override {
        const std::string tileset = R"(<tileset firstgid="1" name="Secret" tilewidth="16" tileheight="16">
            <image source="C:/Users/Secret/ground.png"/></tileset>
            <tileset firstgid="9" source="C:/Users/Secret/lost.tsx"/>)";
        const std::string hidden = R"(<imagelayer visible="0"><image source="sketch.png"/></imagelayer>
            <objectgroup name="Secret" visible="0"><object name="SecretDoor"><text>Secret</text></object>
            <object name="Secret" type="Shrine" x="40" y="24"/></objectgroup><!-- Secret -->)";
        write("tables/ground.png", pngStart + "GroundPixels");
        write("tables/sketch.png", pngStart + "Secret");
        write("tables/field.tmx", tmxOf({"#.......", "........", "..@..#..", "........"}, tileset + hidden));
        write("tables/SecretMap.tmx", tmxOf({"#.@"}));
        write("tables/Secret.tiled-project", R"({"folders": ["C:/Users/Secret"]})");
        write("tables/sprites/imp.png", pngStart + "ImpPixels");
        write("tables/sprites/SecretArt.png", pngStart + "Secret");
        write("tables/sounds/SecretSong.wav", wavOf("abcd", 8000, 1, 16));
        write("tables/sounds/theme.wav", wavOf("abcd", 8000, 1, 16));
        Tables tables = skirmish();
        tables["Stage"] =
            "StageId,DurationSec,TilemapResource,Music,Affixes,ForcedCards,Name,Memo\n# Secret\n"
            "1,20,C:/Secret/field.tmx,theme,Quick,,One,Secret\n2,20,SecretMap,SecretSong,,SecretCurse,Secret,\n";
        tables["StageMonster"] = spawnHeader + "\n1,Mix,0,2,4,0,4,36,99\n2,SecretKing,0,2,1,0,1,1,1\n";
        tables["MonsterPool"] = "PoolId,MonsterId\nMix,Imp\nSecretPool,Imp\n";
        tables["Monster"] = "MonsterId,Behavior,SplitInto,BossId,Sprite\nSecretKing,Boss,,SecretBoss,SecretArt\n"
                            "Imp,Splitter,Impling,SecretBoss,imp\nImpling,,,,\n";
        tables["Boss"] = "BossId\nSecretBoss\n";
        tables["BossPattern"] = "BossId,PhaseNo,PatternId,MoveId\nSecretBoss,1,Slam,SecretMove\n";
        tables["BossMove"] = "MoveId\nSecretMove\n";
        tables["BossStep"] = "MoveId,Kind\nSecretMove,Windup\n";
        tables["Affix"] = "AffixId\nQuick\nSecretAffix\n";
        tables["Usable"] = "UsableId\nShrine\nSecretAltar\n";
        tables["Card"] = "CardId,Source\nMight,\nSecretCurse,None\n";
        tables["Weapon"] += "\nSecretGun,Sword,99,1,2";
        tables["AnnouncerLine"] = "Cue,Text,StageId\nBoss,Secret,2\n";
        tables["Campaign"] = "CampaignId,Name\n1,Secret\n";
        tables["Constant"] = "ConstantId,Value\nSecretRate,2\n";
        tables["Setting"] = "Key,Value\nSecretServer,Secret";
        tables["SecretPlans"] = "Id,Plan\n1,Secret\n";
        make(tables);
    }

    std::string digestIn(const QString& file) const {
        return runCli({"simulate", file, "--stage", "1", "--seed", "3", "--json"}).json().at("digest");
    }
};

TEST_F(Leaks, ABuildHasOnlyWhatItsStagesNeedAndItsRunsAreKnownAsTheProjects) {
    query("playtest-build", {path("out"), "--stage", "1"});
    const std::string shipped = read("out/game.horde");
    for (const std::string& word : {std::string("Secret"), std::string("secret"), path().toStdString()}) {
        EXPECT_EQ(shipped.find(word), std::string::npos) << shipped.substr(shipped.find(word) - 40, 80);
    }
    const db::ProjectState game = db::ProjectFile(path("out/game.horde")).load();
    std::string art;
    for (const auto& [name, asset] : game.assets) {
        art += name + *asset.bytes;
    }
    EXPECT_THAT(art, testing::AllOf(HasSubstr("GroundPixels"), HasSubstr("ImpPixels"), HasSubstr("theme.wav")));
    EXPECT_EQ(digestIn(path("out/game.horde")), digestIn(project()));

    const std::string run = lab::botReplayBytes({game, lab::setupFor(stageOne), "average"}, Seed{1});
    const db::ProjectState before = db::ProjectFile(project()).load();
    const lab::Replay replay = lab::readReplay("run", run, &before);
    EXPECT_THAT(replay.warnings(&before), testing::IsEmpty());
    const auto ground = replay.recording.data->assets.drawings.at("field")->tilesets.at(0).sheet.value_or(Picture());
    EXPECT_TRUE(ground.bytes) << "The project lends its picture.";
    query("set", {"Monster[Imp].Hp=31"});
    const db::ProjectState after = db::ProjectFile(project()).load();
    EXPECT_THAT(replay.warnings(&after), testing::ElementsAre(HasSubstr("has changed since")));
}

TEST_F(Leaks, AReplayHasNoMoreAndAReportHasNoPaths) {
    query("simulate", {"--stage", "1", "--replay", path("a.hreplay")});
    const std::vector<std::uint8_t> bytes = lab::Json::to_cbor(lab::unpacked(read("a.hreplay").substr(8), ""));
    EXPECT_THAT(std::string(bytes.begin(), bytes.end()),
                testing::AllOf(HasSubstr("Impling"), Not(HasSubstr("Secret")), Not(HasSubstr("secret"))));
    EXPECT_EQ(runCli({"replay", path("a.hreplay"), "--json"}).json()["exact"], true);
    query("report", {path("a.html"), "--stage", "1", "--runs", "1"});
    EXPECT_THAT(read("a.html"),
                testing::AllOf(HasSubstr("lost.tsx"), Not(HasSubstr("Users")), Not(HasSubstr(path().toStdString()))));
}

TEST_F(Leaks, ABuildReplacesOnlyWhatABuildMade) {
    query("playtest-build", {path("out"), "--stage", "1"});
    const std::string game = read("out/game.horde");
    const Outcome overItself = runCli({"playtest-build", path("out/game.horde"), path("out/../out")});
    EXPECT_EQ(overItself.status, 1);
    EXPECT_THAT(overItself.err, HasSubstr("This is the project itself"));
    for (const char* name : {"README.txt", "game.horde", "mine.horde"}) {
        const QString file = QString("out/") + name;
        const bool wasThere = QFileInfo::exists(path(file));
        const std::string before = wasThere ? read(file) : "";
        write(file, "my own");
        EXPECT_THAT(cli("playtest-build", {path("out"), "--stage", "1"}).err,
                    HasSubstr(std::string(name) + ": error: This file is not as a playtest build left it"));
        EXPECT_EQ(read(file), "my own");
        write(file, before);
    }
    EXPECT_TRUE(read("out/game.horde") == game);
}

TEST(CutGames, PlayEachStageAndCampaignOfTheSampleToTheSameDigest) {
    const db::ProjectState& sample = app::sampleProject();
    const auto digestOfBot = [](const GameDataPtr& data, StageOrCampaign played) {
        RunSetup setup = lab::setupFor(played);
        setup.seed = Seed{5};
        setup.invulnerable = true;
        hs::Run run(data, setup);
        for (Bot bot(*data->bots.find("expert"), setup.seed);
             !run.state().isOver() && run.state().tick < 70 * ticksPerSec;) {
            const Command command = bot.decide(run);
            run.apply(command);
            if (std::holds_alternative<Input>(command)) {
                run.step();
            }
        }
        return digestOf(run.state());
    };
    for (StageOrCampaign played : app::playtestChoices(sample, *sampleGame(), {})) {
        const Compiled cut = compile(lab::GameCutter({played}).cut(sample, *sampleGame()));
        ASSERT_TRUE(cut.data->isPlayable(played)) << numberOf(played);
        for (const Problem& problem : cut.problems) {
            EXPECT_THAT(problem.code, testing::AnyOf("unknown-target", Not(HasSubstr("unknown-")))) << problem.message;
        }
        EXPECT_LT(cut.data->stages.size(), sampleGame()->stages.size());
        EXPECT_EQ(digestOfBot(cut.data, played), digestOfBot(sampleGame(), played)) << numberOf(played);
    }
}

} // namespace
} // namespace hs::test
