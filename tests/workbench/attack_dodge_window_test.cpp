#include "tests/workbench/window_fixture.h"

#include <gmock/gmock.h>

namespace hs::test {
namespace {

using AttackDodgeWindow = Window;

TEST_F(AttackDodgeWindow, AnAttackWithNoEscapeIsMarkedAtItsCellUntilItIsMended) {
    write("in/Stage.csv", "StageId,DurationSec\n1,60\n");
    write("in/Monster.csv", "MonsterId\nGolem\n");
    write("in/MonsterAttack.csv", "MonsterId,Motion,Range,WindupSec\nGolem,Circle,8,3\n");
    window->flows().start({path("in")});
    const RowId row = window->document().state().table(TableId::MonsterAttack).rows().front().id;
    emit window->document().revealRequested({"MonsterAttack", row}, true);
    const auto finding = [&] { return window->document().analysis().problemAt("MonsterAttack", row, "WindupSec"); };

    enter(0, "WindupSec", "0.1");
    ASSERT_TRUE(eventually([&] { return finding() != nullptr; }));
    EXPECT_THAT(finding()->message, testing::HasSubstr("No escape was found from the Circle attack of Golem"));
    window->document().goToStep(window->document().project()->stepsDone() - 1);
    EXPECT_TRUE(eventually([&] { return finding() == nullptr; }));
}

} // namespace
} // namespace hs::test
