#include "tests/support/programs/commands.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <string>

namespace hs::test {
namespace {

using testing::HasSubstr;

class WeaponsCommand : public testing::Test, protected CliScratch {
protected:
    void SetUp() override {
        ASSERT_EQ(cli("new").status, 0);
        const QString weapons = write("Weapon.csv", "WeaponId,Attack,CooldownSec,Pierce\nDart,10,1,2\nSling,6,0.5,0\n");
        const QString levels = write("WeaponLevel.csv", "WeaponId,Level,Stat,Value\nDart,2,Attack,5\n");
        ASSERT_EQ(cli("import", {weapons, levels}).status, 0);
    }
};

TEST_F(WeaponsCommand, GivesEachLevelOfEachWeapon) {
    const nlohmann::json weapons = query("weapons")["weapons"];
    EXPECT_EQ(weapons[0], nlohmann::json::parse(R"({"id": "Dart", "levels": [{"level": 1, "single": 10, "crowd": 30},
                                                    {"level": 2, "single": 15, "crowd": 45}]})"));
    // With no level table it has five levels, each of which adds a quarter.
    EXPECT_EQ(weapons[1]["levels"].back(), nlohmann::json::parse(R"({"level": 5, "single": 24, "crowd": 24})"));
}

TEST_F(WeaponsCommand, NarrowsTriesAValueAndCharts) {
    const Outcome csv = cli(
        "weapons", {"--weapon", "dart", "--set", "Weapon[Dart].Pierce=1", "--crowd", "--csv", "-o", path("dps.html")});
    EXPECT_THAT(csv.out, testing::ContainsRegex("Level,Dart\r?\n1,20\r?\n2,30"));
    EXPECT_THAT(read("dps.html"), HasSubstr("DPS on a crowd"));
}

TEST_F(WeaponsCommand, NamesAWeaponThatIsUnknownOrHasAnError) {
    const Outcome unknown = cli("weapons", {"--weapon", "Dort"});
    EXPECT_EQ(unknown.status, 2);
    EXPECT_THAT(unknown.err, HasSubstr("Dart"));

    ASSERT_EQ(cli("set", {"Weapon[Sling].Attack=lots", "--force"}).status, 0);
    const Outcome rest = cli("weapons");
    EXPECT_THAT(rest.err, HasSubstr("lots"));
    EXPECT_THAT(rest.out, testing::AllOf(HasSubstr("Dart"), testing::Not(HasSubstr("Sling"))));
    EXPECT_NE(cli("weapons", {"--weapon", "Sling"}).status, 0);
}

} // namespace
} // namespace hs::test
