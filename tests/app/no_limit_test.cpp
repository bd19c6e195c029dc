#include "app/lab/tuning/knobs.h"
#include "tests/support/games.h"
#include "tests/support/programs/commands.h"

#include <gmock/gmock.h>

#include <string>
#include <vector>

namespace hs::test {
namespace {

TEST(NoLimitCommands, TheWordIsShownAndExportedAsItIs) {
    const CliScratch folder;
    folder.write("in/Stage.csv", "StageId,DurationSec\n1,60\n");
    folder.write("in/StageMonster.csv", spawnHeader + "\n1,Bat,0,3,10,0,none,None,none\n");
    ASSERT_EQ(folder.cli("import", {folder.path("in")}).status, 0);
    EXPECT_EQ(folder.query("show", {"StageMonster"})[0]["TotalBudget"], "none");
    EXPECT_EQ(folder.query("forecast", {"--stage", "1"})["totalCount"], 200);

    ASSERT_EQ(folder.cli("export", {folder.path("out"), "--format", "xlsx"}).status, 0);
    const CliScratch again;
    ASSERT_EQ(again.cli("import", {folder.path("out/Tables.xlsx")}).status, 0);
    EXPECT_EQ(again.query("show", {"StageMonster"})[0]["TotalBudget"], "none");
}

TEST(NoLimitCommands, TheTunerLeavesItAlone) {
    std::vector<std::string> notes;
    const std::vector<lab::Knob> knobs = lab::knobsOf(stateOf(arena("1,A,0,3,1,0,1,none,9\n1,B,0,3,1,0,1,50,9")),
                                                      {"StageMonster[1,*].TotalBudget"}, true, notes);
    ASSERT_EQ(knobs.size(), 1);
    EXPECT_EQ(knobs[0].value, 50);
}

} // namespace
} // namespace hs::test
