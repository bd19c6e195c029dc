#include "app/workbench/bosses/boss_page.h"
#include "app/workbench/bosses/pattern_grid.h"
#include "app/workbench/bosses/step_timeline.h"
#include "app/workbench/charts/chart_card.h"
#include "app/workbench/document/dodge_watch.h"
#include "core/model/game_data.h"
#include "tests/support/bosses.h"
#include "tests/workbench/window_fixture.h"

#include <QLabel>
#include <QTabWidget>
#include <gmock/gmock.h>

namespace hs::test {
namespace {

using testing::HasSubstr;

class BossWindow : public Window {
protected:
    void SetUp() override {
        Window::SetUp();
        openSample();
        document().reveal({"Boss", document().data()->bossPlans.at("Norciel").row.row});
        settle();
    }
    ui::Document& document() const { return window->document(); }
    const PhasePlan& phase(int number) const { return document().data()->bossPlans.at("Norciel").phaseFrom(number); }

    /// Row 0 has the entry moves, and 1 Throw.
    QTableWidgetItem& gridItem(int row, int number) const { return *find<ui::PatternGrid>().item(row, number - 1); }
    void choose(int row, int number) const {
        auto& patterns = find<ui::PatternGrid>();
        QTest::mouseClick(patterns.viewport(), Qt::LeftButton, {},
                          patterns.visualItemRect(&gridItem(row, number)).center());
        QApplication::processEvents();
    }
    void dragWindup(RowId step, double bySec) const {
        auto& timeline = find<ui::StepTimeline>();
        const QPoint from = timeline.edgeRect(step, "WindupSec").center();
        drag(*timeline.viewport(), from, from + QPoint(timeline.xOf(bySec) - timeline.xOf(0), 0));
    }
    void awaitDodge() const {
        ASSERT_TRUE(eventually([&] { return document().analysis().dodge().isDone(); }));
    }
};

using BossWindowWithPreview = WithPreview<BossWindow>;

TEST_F(BossWindowWithPreview, TheGridPicksThePatternThatThePreviewLoops) {
    EXPECT_THAT(gridItem(1, 1).text().toStdString(), testing::StartsWith("Throw · 25%"));
    EXPECT_EQ(gridItem(5, 1).text(), "–");
    choose(2, 3);
    window->play().setSpeed(16);
    int loops = 0;
    QObject listener;
    QObject::connect(&window->play(), &preview::PlayController::ticked, &listener, [&] {
        for (const Event& happened : window->play().run()->events()) {
            if (const auto* begun = std::get_if<event::BossPattern>(&happened)) {
                EXPECT_EQ(std::tuple(begun->phase, begun->pattern), std::tuple(3, "Smash"));
            }
        }
        loops = static_cast<int>(state().setup.seed) - 1;
    });
    EXPECT_TRUE(eventually([&] { return loops >= 2; }));
    EXPECT_EQ(state().setup.rehearsal()->pattern, "Smash");
    pressButton("Me");
    EXPECT_FALSE(state().setup.rehearsal()->once);
    window->play().setWantsTypicalBuild(false);
    pressButton("Fight");
    EXPECT_EQ(std::tuple(state().stage.id, state().setup.bossPhase, state().setup.rehearsal() != nullptr),
              std::tuple(norcielsStage, 3, false));
}

TEST_F(BossWindow, DraggingAnEdgeIsOneEditThatTheDodgeCheckFollows) {
    choose(4, 1);
    awaitDodge();
    const int before = document().analysis().dodge().find("Norciel", 1, "Dash")->windowMs().value();
    dragWindup(phase(1).findPattern("Dash")->steps.front().row, 0.5);
    EXPECT_EQ(phase(1).findPattern("Dash")->steps.front().windupSec, 1.3);
    EXPECT_EQ(document().project()->stepsDone(), 1);
    awaitDodge();
    EXPECT_NEAR(document().analysis().dodge().find("Norciel", 1, "Dash")->windowMs().value(), before + 500, 1);
    EXPECT_THAT(find<QLabel>("dodgeFacts").text().toStdString(), HasSubstr("opening 4400 ms"));
    const QList<QPointF> bars = find<ui::ChartCard>("dodge").plot()->drawnPoints("Phase 1");
    EXPECT_TRUE(std::any_of(bars.begin(), bars.end(),
                            [&](QPointF point) { return qRound(point.x()) == 3 && point.y() == before + 500; }));
}

TEST_F(BossWindow, APatternWithNoEscapeShowsInProblemsUntilItIsUndone) {
    choose(7, 2);
    const auto isFlagged = [&] {
        return std::any_of(document().analysis().problems().begin(), document().analysis().problems().end(),
                           [](const Problem& p) { return p.code == "no-escape"; });
    };
    document().selection().select({"BossStep", phase(2).findPattern("Grab")->steps.front().row});
    find<ui::StepTimeline>().setFocus();
    press("Left, Left");
    EXPECT_EQ(phase(2).findPattern("Grab")->steps.front().windupSec, 0.2);
    ASSERT_TRUE(eventually(isFlagged));
    EXPECT_FALSE(gridItem(7, 2).icon().isNull());
    document().goToStep(0);
    EXPECT_FALSE(isFlagged());
}

TEST_F(BossWindow, ANewBossWithATimeComesInTheChosenStage) {
    document().selection().setStage(stageOne);
    const std::size_t stages = document().stageRows().size();
    find<QAction>("newBoss").trigger();
    answer("Old Ogre 2:30");
    EXPECT_EQ(document().stageRows().size(), stages);
    const db::Table& rules = *document().table("StageMonster");
    EXPECT_EQ(rules.keyOf(rules.rows().back()), "1,Old Ogre");
    EXPECT_EQ(rules.rows().back().cells[rules.columnNamed("SpawnStartSec").value()], "150");
}

TEST_F(BossWindow, ANewBossTakesItsTimeAsACellDoesAndABareNumberIsPartOfItsName) {
    document().selection().setStage(stageOne);
    find<QAction>("newBoss").trigger();
    answer("Ogre 2:75");
    EXPECT_EQ(document().project()->stepsDone(), 0);
    answer("Ogre 2 1min 30s");
    const db::Table& rules = *document().table("StageMonster");
    EXPECT_EQ(rules.keyOf(rules.rows().back()), "1,Ogre 2");
    EXPECT_EQ(rules.rows().back().cells[rules.columnNamed("SpawnStartSec").value()], "90");
    find<QAction>("newBoss").trigger();
    answer("Ogre 3");
    EXPECT_EQ(find<ui::BossPage>().boss(), "Ogre 3");
}

TEST_F(BossWindow, ABossGrowsByPhasesPatternsAndVariants) {
    pressButton("New boss");
    answer("Golem");
    ASSERT_EQ(find<ui::BossPage>().boss(), "Golem");
    const auto golem = [&]() -> const BossPlan& { return document().data()->bossPlans.at("Golem"); };
    const auto onlyNumbers = [&] {
        return std::count_if(document().analysis().problems().begin(), document().analysis().problems().end(),
                             [](const Problem& p) { return p.code == "phase-only-numbers"; });
    };
    find<QAction>("addPhase").trigger();
    EXPECT_EQ(golem().phases.at(1).row.fromHpPercent, 50);
    EXPECT_EQ(onlyNumbers(), 1);
    find<QAction>("addPattern").trigger();
    answer("LeapSmash");
    EXPECT_EQ(onlyNumbers(), 0);

    find<QAction>("makeVariant").trigger();
    dragWindup(golem().phases.at(1).findPattern("LeapSmash")->steps.front().row, 0.5);
    EXPECT_EQ(golem().phases.at(1).findPattern("LeapSmash")->steps.front().windupSec, 1);
    EXPECT_EQ(phase(3).findPattern("LeapSmash")->steps.front().windupSec, 0.5);
    find<QAction>("deletePhase").trigger();
    EXPECT_EQ(golem().phases.size(), 1);
}

TEST_F(BossWindowWithPreview, TheStepsThatAMoveRunsHaveLanesAndAnErrorInOneStopsTheLoop) {
    choose(2, 3);
    const BossStepRow slam = phase(1).findPattern("Smash")->steps.at(3);
    ASSERT_EQ(slam.kind, StepKind::Area);
    dragWindup(slam.row, 0.5);
    EXPECT_DOUBLE_EQ(phase(1).findPattern("Smash")->steps.at(3).windupSec, slam.windupSec + 0.5);
    document().setCell({"BossStep", slam.row, document().table("BossStep")->columnNamed("WindupSec")}, "abc");
    EXPECT_EQ(window->play().run(), nullptr);
    EXPECT_FALSE(gridItem(2, 1).icon().isNull());
}

TEST_F(BossWindow, MuteIsAKey) {
    press("Ctrl+M");
    EXPECT_TRUE(window->play().presentation().options().muted);
    press("Ctrl+M");
    EXPECT_FALSE(window->play().presentation().options().muted);
}

} // namespace
} // namespace hs::test
