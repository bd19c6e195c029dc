#include "tests/support/programs/commands.h"

#include <gmock/gmock.h>

namespace hs::test {
namespace {

using testing::HasSubstr;

class AttackDodgeCommand : public testing::Test, protected CliScratch {};

TEST_F(AttackDodgeCommand, DodgeAndCheckNameTheRowOfAnAttackWithNoEscape) {
    write("in/Stage.csv", "StageId,DurationSec\n1,60\n");
    write("in/Monster.csv", "MonsterId,Behavior\nSpitter,Ranged\n골렘,Chaser\nBat,Chaser\n");
    write("in/MonsterAttack.csv", "MonsterId,Motion,Range,WindupSec\n골렘,Band,3,1\n골렘,Circle,8,0.1\n");
    ASSERT_EQ(cli("import", {path("in")}).status, 0);

    const Outcome failed = cli("dodge");
    EXPECT_EQ(failed.status, 1);
    const std::string finding =
        "MonsterAttack.csv:3: warning: WindupSec: No escape was found from the Circle attack of 골렘";
    EXPECT_THAT(failed.err, HasSubstr(finding));
    EXPECT_THAT(failed.out, HasSubstr("1 with no escape found"));
    EXPECT_THAT(cli("check").err, HasSubstr(finding));

    const nlohmann::json one = query("dodge", {"--monster", "spitter"});
    EXPECT_EQ(one["noEscape"], 0);
    ASSERT_EQ(one["attacks"].size(), 1);
    EXPECT_EQ(one["attacks"][0]["response"], "run sideways");
    EXPECT_THAT(cli("dodge", {"--monster", "Bat"}).err, HasSubstr("is no monster with attacks"));
    EXPECT_EQ(query("dodge", {"--set", "MonsterAttack[골렘#2].WindupSec=2"})["noEscape"], 0);
}

} // namespace
} // namespace hs::test
