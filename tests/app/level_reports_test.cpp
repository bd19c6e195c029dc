#include "tests/support/builds.h"
#include "tests/support/programs/lab.h"

#include <gmock/gmock.h>

namespace hs::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

/// A weak weapon that its one level makes deadly, a passive that burns, and a level-up at the first kill.
class LevelReports : public LabProject {
protected:
    void SetUp() override {
        make(cardArena(
            atOnce("F") + atOnce("S", 3),
            {{"Stage", "StageId,DurationSec\n1,10"},
             {"Card", "CardId"},
             {"LevelXP", "Level,NeedXP\n1,1\n3,0"},
             {"Weapon", "WeaponId,Name,Kind,Attack,Range\nW,Thorn Lash,Aura,10,50"},
             {"WeaponLevel", "WeaponId,Level,Stat,Value\nW,2,Attack,990"},
             {"Passive", "PassiveId,Name,MaxLevel\nCoal,Hot Coal,1"},
             {"PassiveLevel", "PassiveId,Effect,Value,Radius,Trigger,EverySec\nCoal,Damage,1,50,Interval,0.1"},
             {"Target", "TargetId,StageId,Metric,CardId,Runs,Value,Tolerance\nT,1,CardWorth,Passive:Coal,4,0,100"}}));
    }
};

TEST_F(LevelReports, StatisticsEventsAndTextsNameTheWeaponOrThePassive) {
    query("report", {path("report.html"), "--runs", "2"});
    query("simulate", {"--stage", "1", "--events", path("events")});
    const std::string report = read("report.html");
    EXPECT_THAT(report, HasSubstr("Weapon:W: Thorn Lash"));
    EXPECT_THAT(report, HasSubstr("Passive:Coal: Hot Coal"));
    EXPECT_THAT(read("events"), testing::ContainsRegex(R"("card": ?"Weapon:W".*"weapon": ?"W", ?"level": ?2)"));
    EXPECT_EQ(query("cards")[0], json::parse(R"({"table": "Weapon", "id": "W", "title": "Thorn Lash", "note": "Weapon",
        "text": "Hits all within 50 m. 10 damage every 1 s.\nLevel 2: +990 attack"})"));
}

TEST_F(LevelReports, ALevelIsMeasuredByBanningOrGrantingIt) {
    const QStringList runs{"--stage", "1", "--runs", "4"};
    const json kills = query("compare", runs + QStringList{"--ban", "Weapon:W"})["outcomes"][4];
    EXPECT_EQ(kills["id"], "kills");
    EXPECT_EQ(kills["change"]["mean"], -3);
    EXPECT_THAT(cli("compare", runs + QStringList{"--grant", "Coal"}).err, HasSubstr("Did you mean Passive:Coal?"));
    EXPECT_THAT(cli("compare", runs + QStringList{"--grant", "Passive:Coal"}).out, HasSubstr("granted at the start"));
    EXPECT_EQ(query("check", {"--targets"})["targets"][0]["met"], true);
}

} // namespace
} // namespace hs::test
