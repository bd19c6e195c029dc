#include "tests/support/programs/commands.h"

#include <gmock/gmock.h>

#include <map>
#include <sstream>
#include <utility>
#include <vector>

namespace hs::test {
namespace {

using testing::HasSubstr;

class Arena : public testing::Test, protected CliScratch {
protected:
    void SetUp() override { query("new", {"--sample"}); }

    nlohmann::json wave(int stage, int number) const {
        return query("forecast", {"--stage", QString::number(stage)})["waves"][static_cast<std::size_t>(number - 1)];
    }

    /// The wave's expected monsters at each second.
    std::map<double, double> firings(int stage, int number) const {
        std::map<double, double> counts;
        const nlohmann::json forecast = wave(stage, number);
        for (const auto& spawn : forecast["spawns"]) {
            counts[spawn["sec"]] += spawn["count"].get<double>();
        }
        return counts;
    }
};

TEST_F(Arena, TheSamplesGivenWavesHaveTheirFigures) {
    for (const auto& [number, count] : {std::pair(1, 9.4), {5, 8.5}, {7, 17.4}, {10, 5.65}, {12, 16}}) {
        EXPECT_EQ(wave(3, number)["totalCount"], count);
    }
    EXPECT_NEAR(wave(3, 1)["difficulty"].get<double>(), 3.13, 0.005);
    EXPECT_EQ(wave(3, 1)["index"], 100);
    EXPECT_EQ(wave(3, 10)["monsters"][1],
              nlohmann::json::parse(R"({"id": "Ranged", "count": 3.6, "hp": 24, "attack": 2, "moveSpeed": 1.45})"));
    EXPECT_EQ(wave(3, 10)["monsters"][0]["hp"], 2 * wave(3, 5)["monsters"][0]["hp"].get<int>());
    EXPECT_EQ(query("forecast", {"--stage", "3", "--wave", "7"})["totalCount"], 17.4);
    EXPECT_THAT(cli("forecast", {"--stage", "3", "--wave", "21"}).err, HasSubstr("no wave 21. Name one from 1 to 20"));
}

TEST_F(Arena, CheckReportsTheSamplesKnownFaultsAndNoneInTheTunedArena) {
    const Outcome check = cli("check");
    EXPECT_EQ(check.status, 0);
    for (const char* text :
         {"Wave 12 of stage 3 brings 16 monsters, 60% short of its target of 40", "Healer comes in wave 5 of stage 3",
          "from 0:30 to 1:00 in stage 1", "from 1:20 to 2:00 in stage 1"}) {
        EXPECT_THAT(check.err, HasSubstr(text));
    }
    EXPECT_THAT(check.err, testing::Not(HasSubstr("stage 4")));
}

TEST_F(Arena, EventsHaveWavesScaledSpawnsCullsAndRewards) {
    const nlohmann::json result =
        query("simulate", {"--stage", "3", "--bot", "dummy", "--invulnerable", "--wave", "9", "--set",
                           "WaveSpawn[3,10,Ranged].SpawnChance=100", "--events", path("events")});
    EXPECT_EQ(result["lossesByWave"], nlohmann::json::parse(R"([{"wave": 10, "runs": 1}])"));
    std::map<std::string, nlohmann::json> last;
    std::istringstream lines(read("events"));
    for (std::string line; std::getline(lines, line);) {
        const auto event = nlohmann::json::parse(line);
        last[event["event"].get<std::string>() +
             (event["event"] == "spawn" ? event["monster"].get<std::string>() : "")] = event;
    }
    EXPECT_EQ(last["wave_end"]["gold"], 9 * 50 * 1.5);
    EXPECT_EQ(last["wave_end"]["xp"], 900);
    EXPECT_EQ(last["wave_start"]["wave"], 10);
    EXPECT_EQ(last["wave_start"]["tick"], 3600);
    EXPECT_EQ(last["spawnRanged"]["hp"], 24);
    EXPECT_EQ(last["spawnRanged"]["source"], "table");
    EXPECT_TRUE(last.contains("cull"));
    EXPECT_EQ(last["run_end"]["tick"], 3600 + 5400);
}

TEST_F(Arena, AddedWavesFitTheirNumbersAndHaveNoProblems) {
    const nlohmann::json before = query("check")["warnings"];
    ASSERT_EQ(cli("add-waves", {"--stage", "14", "--to", "20"}).status, 0);
    EXPECT_EQ(query("check")["warnings"], before);
    const nlohmann::json waves = query("forecast", {"--stage", "14"})["waves"];
    for (int n = 1; n <= 20; ++n) {
        const nlohmann::json& added = waves[static_cast<std::size_t>(n - 1)];
        EXPECT_EQ(added["durationSec"], n % 5 == 0 ? 90 : n <= 3 ? 30 : n <= 6 ? 45 : 60);
        EXPECT_EQ(added["maxAlive"], n <= 3 ? 10 : n <= 6 ? 15 : n <= 9 ? 20 : 25);
        EXPECT_EQ(added["kind"], n % 5 == 0 ? "Boss" : "Normal");
        const auto [slowest, fastest] = n % 5 == 0 ? std::pair(24 / 90.0, 24 / 90.0)
                                        : n <= 5   ? std::pair(1 / 3.0, 1 / 2.0)
                                        : n <= 15  ? std::pair(1 / 2.0, 2.0)
                                                   : std::pair(2.0, 6.0);
        const double perSec = added["totalCount"].get<double>() / added["durationSec"].get<double>();
        EXPECT_GE(perSec, slowest * 0.97) << n; // The first firing is at 1 s.
        EXPECT_LE(perSec, fastest) << n;
    }
    for (const std::size_t boss : {9U, 14U, 19U}) {
        EXPECT_GT(waves[boss]["monsters"][0]["hp"], waves[boss - 5]["monsters"][0]["hp"]) << "wave " << boss + 1;
    }
    EXPECT_THAT(cli("add-waves", {"--stage", "1"}).err, HasSubstr("Its Mode is not Waves"));
    EXPECT_THAT(cli("add-waves", {"--stage", "14", "--to", "3"}).err, HasSubstr("Its next wave is 21"));
}

TEST_F(Arena, AnEmptyProjectGetsTheMonstersThatItsWavesNeed) {
    const QString other = path("empty.horde");
    ASSERT_EQ(runCli({"new", other}).status, 0);
    ASSERT_EQ(runCli({"add-waves", other, "--stage", "1"}).status, 0) << "one wave first, which needs few of them";
    ASSERT_EQ(runCli({"add-waves", other, "--stage", "1", "--to", "20"}).status, 0);
    EXPECT_EQ(runCli({"show", other, "Monster", "--json"}).json().size(), 10 + 4 + 1)
        << "each behaviour, four bosses, and the splitter's offspring";
    EXPECT_EQ(runCli({"check", other, "--json"}).json()["errors"], 0);
}

TEST_F(Arena, TemplatesAndSquadsAreInsertedAsTheRulesGiveThem) {
    write("in/Wave.csv",
          "StageId,WaveNo,DurationSec\n3,1,10\n3,2,60\n3,3,42\n3,4,90\n3,5,60\n3,6,60\n3,7,60\n3,8,60\n3,9,60\n");
    write("in/WaveSpawn.csv", "StageId,WaveNo,MonsterId\n");
    ASSERT_EQ(cli("import", {path("in")}).status, 0);
    int number = 0;
    for (const char* name : {"even", "rush", "ramp", "boss"}) {
        ASSERT_EQ(cli("insert", {"--stage", "3", "--wave", QString::number(++number), "--template", name}).status, 0);
    }
    using Counts = std::map<double, double>;
    EXPECT_EQ(firings(3, 1), (Counts{{0, 2}, {3, 2}, {6, 2}, {9, 2}}));
    EXPECT_EQ(firings(3, 2), (Counts{{0, 5}, {10, 3}, {20, 3}, {25, 5}}));
    EXPECT_EQ(wave(3, 3)["totalCount"], 10 + 20 * 2 + 4 * 3);
    EXPECT_EQ(firings(3, 4), (Counts{{0, 1}, {15, 3}, {30, 5}, {45, 5}, {60, 10}}));

    using Members = std::map<std::string, double>;
    for (const auto& [squad, expected] : std::vector<std::pair<const char*, Members>>{
             {"ShieldWall", {{"Tank", 1.5}, {"Ranged", 3.5}}},
             {"WarBand", {{"Buffer", 1}, {"Chaser", 10}}},
             {"Bulwark", {{"Tank", 2}, {"Healer", 1}}},
             {"Assault", {{"Charger", 2.5}, {"Exploder", 3.5}}},
             {"Escort", {{"GiantSlime", 1}, {"Healer", 1.5}, {"Buffer", 1}}}}) {
        ASSERT_EQ(
            cli("insert", {"--stage", "3", "--wave", QString::number(++number), "--squad", squad, "--at", "5"}).status,
            0);
        Members members;
        const nlohmann::json forecast = wave(3, number);
        for (const auto& monster : forecast["monsters"]) {
            members[monster["id"]] = monster["count"];
        }
        EXPECT_EQ(members, expected);
        EXPECT_EQ(firings(3, number).begin()->first, 5);
    }
    EXPECT_THAT(cli("insert", {"--stage", "3", "--wave", "1", "--template", "x"}).err,
                HasSubstr("Even, Rush, Ramp, Boss"));
}

TEST_F(Arena, ATemplateTakesAMonsterThatNoTableHas) {
    write("in/Wave.csv",
          "StageId,WaveNo,DurationSec\n3,1,10\n3,2,60\n3,3,42\n3,4,90\n3,5,60\n3,6,60\n3,7,60\n3,8,60\n3,9,60\n");
    write("in/WaveSpawn.csv", "StageId,WaveNo,MonsterId\n");
    ASSERT_EQ(cli("import", {path("in")}).status, 0);
    const Outcome outcome = cli("insert", {"--stage", "3", "--wave", "1", "--template", "even", "--monster", "Gorgon"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, HasSubstr("\"Gorgon\" is not in the Monster table"));
    EXPECT_EQ(wave(3, 1)["totalCount"], 4 * 2); // Two at 0, 3, 6 and 9 s.
}

TEST_F(Arena, SpawnRowsFollowTheirWavesNumber) {
    ASSERT_EQ(cli("rename", {"Wave[3,12]", "3,21"}).status, 0);
    EXPECT_EQ(query("forecast", {"--stage", "3", "--wave", "21"})["totalCount"], 16);
}

} // namespace
} // namespace hs::test
