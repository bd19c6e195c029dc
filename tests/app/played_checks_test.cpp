#include "tests/support/arenas.h"
#include "tests/support/programs/lab.h"

#include <map>
#include <string>

namespace hs::test {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Key;
using testing::Not;

class CheckInPlay : public LabProject {
protected:
    /// What only `--play` finds, by code, each as its cell and its message.
    std::map<std::string, std::string> found() const {
        const json planned = query("check")["problems"];
        const json all = query("check", {"--play", "--jobs", "1"})["problems"];
        std::map<std::string, std::string> played;
        for (const json& problem : all) {
            if (!contains(planned, problem)) {
                played[problem["code"].get<std::string>()] =
                    json::array({problem["table"], problem["column"], problem["message"]}).dump();
            }
        }
        return played;
    }

    /// The weapon never gets a monster down, and the monsters never move.
    static Tables stalemate(const std::string& spawns, Tables more) {
        more.insert({{"Stage", "StageId,DurationSec\n1,12"},
                     {"Monster", "MonsterId,Hp,Attack,MoveSpeed\nRock,1000000,0,0"},
                     {"Weapon", "WeaponId,Attack,CooldownSec,Range\nW,1,1,20"}});
        return arena(spawns, more);
    }
};

TEST_F(CheckInPlay, FindsAStageThatIsWonStandingStillAndAnEmptyField) {
    make(waveArena("1,1,16\n1,2,16,Bonus\n1,3,16", "1,1,A,100,0,4,1\n1,2,P,100,0,4,1\n1,3,A,100,0,4,1",
                   {{"Monster", "MonsterId,Behavior,Hp,Attack,MoveSpeed\nA,Chaser,10,1,1\nP,Supply,1,0,0"}}));
    const std::map<std::string, std::string> problems = found();
    ASSERT_THAT(problems, ElementsAre(Key("empty-field"), Key("won-standing-still")));
    EXPECT_THAT(problems.at("empty-field"), HasSubstr("Waves 1, 3 of stage 1: no monster is alive for"));
    EXPECT_THAT(problems.at("won-standing-still"), HasSubstr("in 5 of 5 runs"));

    EXPECT_THAT(cli("check").out, HasSubstr("Not played: 1 stage, for spikes"));
    EXPECT_EQ(cli("check", {"--strict"}).status, 0);
    EXPECT_EQ(cli("check", {"--strict", "--play"}).status, 1);
}

TEST_F(CheckInPlay, AStageThatKillsAStillPlayerIsNotWonSo) {
    make(arena("1,Rock,0,1,8,0,8,8,99", {{"Stage", "StageId,DurationSec\n1,15"},
                                         {"Monster", "MonsterId,Hp,Attack,MoveSpeed\nRock,1000000,60,1.5"},
                                         {"Weapon", "WeaponId,Attack,CooldownSec,Range\nW,1,1,20"}}));
    ASSERT_GT(winRate({}, 12), 0.5);
    EXPECT_THAT(found(), Not(testing::Contains(Key("won-standing-still"))));
}

TEST_F(CheckInPlay, IsQuietWithStandInWeapons) {
    Tables tables = waveArena("1,1,12", "1,1,A,100,0,10,1");
    tables.erase("Weapon");
    make(tables);
    EXPECT_THAT(found(), IsEmpty());
    EXPECT_THAT(cli("check", {"--play"}).out, HasSubstr("because the weapons are stand-ins"));
}

TEST_F(CheckInPlay, FindsABossThatDiesBeforeItsPatterns) {
    make(waveArena("1,1,25,Boss", "1,1,B,100,0,0,1",
                   {{"Monster", "MonsterId,Behavior,Hp,Attack,MoveSpeed,BossId\nB,Boss,100,1,0,King"},
                    {"Boss", "BossId,IntervalSec\nKing,1"},
                    {"BossPattern", "BossId,PhaseNo,PatternId,MoveId\nKing,1,Left,Nap\nKing,1,Right,Nap"},
                    {"BossMove", "MoveId\nNap"},
                    {"BossStep", "MoveId,Kind,DurationSec\nNap,Recover,0.2"}}));
    EXPECT_THAT(found()["boss-dies-early"],
                testing::AllOf(HasSubstr(R"("Monster","Hp")"), HasSubstr("having shown 0 of its 2 patterns")));
    query("set", {"Monster[B].Hp=120000"}); // 12 s at 10,000 DPS.
    EXPECT_EQ(found().count("boss-dies-early"), 0);
}

TEST_F(CheckInPlay, FindsACapThatBindsOnlyInPlay) {
    make(stalemate("1,Rock,0,1,2,0,2,24,4", {}));
    EXPECT_THAT(found()["cap-blocks"], HasSubstr("a cap of 4 lets only 4 of this row's 24 Rock spawn"));
    query("set", {"StageMonster[1,Rock].MaxAliveCap=14"});
    EXPECT_THAT(found(), IsEmpty());
}

TEST_F(CheckInPlay, FindsAWaveWhoseCapCullsMostOfIt) {
    make(waveArena("1,1,10,Normal,4", "1,1,Rock,100,0,1,2",
                   {{"Monster", "MonsterId,Hp,Attack,MoveSpeed\nRock,1000000000,0,0"}}));
    EXPECT_THAT(found()["cap-blocks"], HasSubstr("has a cap of 4, which culls 80% of its monsters"));
}

TEST_F(CheckInPlay, FindsKillsThatRefillsDoNotReach) {
    make(stalemate("", {{"Stage", "StageId,Mode,DurationSec,KillTarget\n1,Kills,10,50"},
                        {"StageQuota", "StageId,FromSec,MonsterId,MinAlive\n1,0,Rock,5"}}));
    EXPECT_THAT(found()["unreachable-kills"], HasSubstr("asks for 50 kills, and the average bot makes about 0"));
}

} // namespace
} // namespace hs::test
