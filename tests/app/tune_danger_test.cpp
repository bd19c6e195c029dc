#include "tests/support/programs/lab.h"
#include "tests/support/programs/spiked.h"

#include <map>
#include <string>
#include <vector>

namespace hs::test {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class ByDanger : public LabProject {
protected:
    json tuned(const QStringList& more) const {
        return cli("tune", QStringList{"--stage", "1", "--runs", "12", "--json"} + more).json();
    }

    static std::vector<std::string> cellsOf(const json& proposal) {
        return transformed(proposal["changes"], [](const json& change) { return change["cell"].get<std::string>(); });
    }

    /// On seeds that no search uses.
    double dangerOfWave(std::size_t number) const {
        return query("compare",
                     {"--stage", "1", "--runs", "12", "--seed", "777"})["danger"]["waves"][number - 1]["after"];
    }

    std::map<std::string, double> countsOfWave(std::size_t number) const {
        const json wave = query("forecast", {"--stage", "1", "--no-play"})["waves"][number - 1];
        std::map<std::string, double> counts;
        for (const json& monster : wave["monsters"]) {
            counts[monster["id"].get<std::string>()] = monster["count"];
        }
        return counts;
    }

    /// Wave 2 has a boss among a few weak monsters. Wave 1 scores 10 × 1 × 1 ÷ 10 s = 1.
    void makeBossWave(const std::string& targets, const std::string& weakRow = "50,0,2,1") const {
        make(waveArena(
            "", "1,1,Weak,100,0,0,1\n1,2,Giant,100,0,0,1\n1,2,Weak," + weakRow,
            {{"Wave", "StageId,WaveNo,DurationSec,TargetCount,TargetDifficulty\n1,1,10,,100\n1,2,10," + targets},
             {"Monster", "MonsterId,Hp,Attack,HpPerWave,AttackPerWave\nWeak,10,1,0,0\nGiant,1000,20,0,0"}}));
    }
};

TEST_F(ByDanger, TuneRemovesTheSpikeWithACellOfThatWaveAlone) {
    make(spikedArena());
    const double before = dangerOfWave(3);
    ASSERT_GT(before, 3 * dangerOfWave(2));
    const json result = tuned({"--spike", "--apply"});
    EXPECT_EQ(result["spike"]["wave"], 3);
    EXPECT_THAT(cellsOf(result), ElementsAre("WaveSpawn[1,3,Brute].AttackFactor"));
    EXPECT_NEAR(result["danger"]["before"]["mean"], before, 0.1);
    EXPECT_LT(dangerOfWave(3), dangerOfWave(2) + 0.15);
    EXPECT_THAT(cli("tune", {"--stage", "1", "--spike"}).out, HasSubstr("no spike to remove"));
    EXPECT_THAT(cli("tune", {"--stage", "1"}).err, HasSubstr("no target, and no spike"));
}

TEST_F(ByDanger, TuneRaisesOneWaveToADanger) {
    make(spikedArena());
    const double other = dangerOfWave(1);
    EXPECT_THAT(cellsOf(tuned({"--only-wave", "2", "--danger", "0.3", "--apply"})),
                ElementsAre("WaveSpawn[1,2,Rat].AttackFactor"));
    EXPECT_NEAR(dangerOfWave(2), 0.3, 0.05);
    EXPECT_EQ(dangerOfWave(1), other);
    EXPECT_THAT(cli("tune", {"--stage", "1", "--danger", "0.3", "--only-wave", "9"}).err, HasSubstr("No wave 9"));
    EXPECT_THAT(cli("tune", {"--stage", "1", "--danger", "0.3", "--spike"}).err, HasSubstr("its own place and aim"));
}

TEST_F(ByDanger, TuneFollowsATargetRowWithTheCellsThatAreNamed) {
    make(spikedArena());
    make({{"Target", "TargetId,StageId,Metric,Value\nCalm,1,Danger,0.3"}});
    const json result = tuned({"Doll[Hero].Hp"});
    EXPECT_EQ(result["reached"], true);
    // Danger is a share of the HP.
    EXPECT_NEAR(result["danger"]["before"]["mean"].get<double>() * 100 / result["changes"][0]["to"].get<double>(), 0.3,
                0.05);
    EXPECT_THAT(cli("tune", {"--stage", "1", "--runs", "2", "Doll[Hero].Hp=90:110"}).out, HasSubstr("out of reach"));
}

TEST_F(ByDanger, TuneTakesASharedCellLastAndSaysSo) {
    Tables tables = spikedArena();
    tables["WaveSpawn"] =
        waveSpawnHeader + "\n1,1,Rat,100,0,0,1\n1,2,Rat,100,0,0,1\n1,3,Brute,100,0,0,1\n1,4,Rat,100,0,0,1";
    make(tables); // The game's file has no factors, and there is but one Brute.
    const json result = tuned({"--spike"});
    EXPECT_THAT(cellsOf(result), testing::Contains("Monster[Brute].Attack"));
    EXPECT_THAT(result["notes"].dump(), HasSubstr("hold elsewhere in the game too"));
}

TEST_F(ByDanger, TuneLowersAnIndexWithoutAddingWeakMonsters) {
    // The index is 1,025 HP × 6.43 attack ÷ 10 s × 100 = 65,900. Twice the weak monsters would meet both targets.
    makeBossWave("6,43000");
    const std::map<std::string, double> before = countsOfWave(2);
    const json result = tuned({"--only-wave", "2"});
    for (const json& change : result["changes"]) {
        query("set", {QString::fromStdString(change["cell"].get<std::string>()) + "=" +
                      QString::number(change["to"].get<double>())});
    }
    for (const auto& [monster, count] : countsOfWave(2)) {
        EXPECT_LE(count, before.at(monster)) << monster;
    }
    EXPECT_THAT(cellsOf(result), testing::Contains("Monster[Giant].Hp"));
    EXPECT_EQ(result["targets"][1]["met"], true);
    EXPECT_THAT(result["notes"].dump(),
                testing::AllOf(HasSubstr("pull opposite ways"), HasSubstr("Danger in wave 2:")));
}

TEST_F(ByDanger, TuneRaisesAnIndexWithoutTakingWeakMonstersOut) {
    makeBossWave(",100000");
    // Not with cells that are named either, nor through wave 1, against which the index is measured.
    const json result = tuned({"--waves", "WaveSpawn[1,2,Weak].SpawnChance", "WaveSpawn[1,1,Weak].SpawnChance"});
    EXPECT_THAT(cellsOf(result), IsEmpty());
    EXPECT_EQ(result["reached"], false);
}

TEST_F(ByDanger, TuneCountsRefillsAsTheyArePlayed) {
    make(arena("", {{"Stage", "StageId,DurationSec\n1,20"},
                    {"StageQuota", "StageId,FromSec,MonsterId,MinAlive,IntervalSec,Amount\n1,0,A,8,4,0"},
                    {"Monster", "MonsterId,Hp,Attack\nA,1,1"},
                    {"Weapon", "WeaponId,Attack,CooldownSec,Range\nW,1000,0.05,30"}}));
    // Nearly all die before the next of the five top-ups. Unplayed, only the first would bring any.
    const json result = tuned({"--count", "80", "--apply"});
    EXPECT_NEAR(result["targets"][0]["before"], 5 * 8, 4);
    EXPECT_NEAR(query("forecast", {"--stage", "1", "--runs", "4"})["totalCount"], 80, 12);
    EXPECT_EQ(result["reached"], true);
}

TEST_F(ByDanger, CompareTellsApartTwoVersionsThatAreAlwaysWon) {
    make(spikedArena());
    const QStringList halved{"--stage", "1", "--runs", "12", "--set", "Monster[Brute].Attack=6"};
    const json result = query("compare", halved);
    EXPECT_EQ(result["outcomes"][0]["before"], 100);
    EXPECT_EQ(result["outcomes"][0]["after"], 100);
    EXPECT_EQ(result["verdict"], "easier");
    EXPECT_EQ(result["verdictBy"], "danger");
    EXPECT_NEAR(result["danger"]["after"], result["danger"]["before"].get<double>() / 2, 0.02);
    EXPECT_THAT(transformed(result["danger"]["waves"], [](const json& wave) { return wave["clear"].get<bool>(); }),
                ElementsAre(false, false, true, false, false));
    EXPECT_THAT(cli("compare", halved).out, HasSubstr("Clearly easier in play: wave 3."));
}

TEST_F(ByDanger, ASweepGivesDangerByPointAndWave) {
    make(spikedArena());
    const json points = query("sweep", {"Monster[Brute].Attack=6,12", "--stage", "1", "--runs", "4"})["points"];
    EXPECT_EQ(points[0]["wins"], points[1]["wins"]);
    EXPECT_NEAR(points[1]["dangerChange"]["mean"], points[0]["danger"]["mean"].get<double>(), 0.02);
    EXPECT_EQ(points[1]["waves"][2]["danger"]["mean"], points[1]["danger"]["mean"]);
    EXPECT_EQ(points[1]["waves"][0], points[0]["waves"][0]);
}

} // namespace
} // namespace hs::test
