#include "app/workbench/charts/chart_card.h"
#include "app/workbench/lab/balance_workspace.h"
#include "app/workbench/panes/problems_pane.h"
#include "app/workbench/timeline/timeline.h"
#include "app/workbench/waves/wave_strip.h"
#include "core/model/game_data.h"
#include "preview/preview_widget.h"
#include "tests/support/arenas.h"
#include "tests/workbench/window_fixture.h"

#include <QAction>
#include <QLabel>
#include <QMenu>
#include <QTableWidget>
#include <QToolButton>
#include <gmock/gmock.h>

namespace hs::test {
namespace {

using testing::ElementsAre;

class ArenaWindow : public Window {
protected:
    void SetUp() override {
        Window::SetUp();
        openSample();
        document().selection().setStage(sampleArena);
        settle();
    }

    ui::Document& document() const { return window->document(); }

    void clickWave(int wave) const {
        const auto& strip = find<ui::WaveStrip>();
        QTest::mouseClick(strip.viewport(), Qt::LeftButton, {}, strip.rectOf(wave).center());
        QApplication::processEvents();
    }
};

using ArenaWindowWithPreview = WithPreview<ArenaWindow>;

TEST_F(ArenaWindow, TheStripPicksTheWaveWhoseRowsAndChartAreShown) {
    clickWave(1);
    EXPECT_THAT(column("MonsterId"), ElementsAre("Chaser", "Wanderer"));
    press("Right, Right, Right");
    EXPECT_THAT(column("SpawnChance"), ElementsAre("40", "30", "30"));
    EXPECT_DOUBLE_EQ(chartEnd("Ranged"), 16);
    enter(2, "SpawnChance", "100");
    EXPECT_DOUBLE_EQ(chartEnd("Ranged"), 8.8 + 4.5 + 9);
    pressButton("Add row");
    EXPECT_EQ(document().data()->findWave(sampleArena, 4)->rules.size(), 4);
}

TEST_F(ArenaWindow, WavesAreAddedDuplicatedDeletedAndFilledInOneStepEach) {
    const std::string before = fileOf("WaveSpawn");
    pressButton("Add wave");
    EXPECT_EQ(document().wave(), 21);
    clickWave(7);
    find<QAction>("duplicateWave").trigger();
    EXPECT_EQ(document().wave(), 8);
    EXPECT_EQ(document().forecasts().current()->totalCount, 17.4);
    EXPECT_EQ(document().forecasts().wave(13)->forecast.totalCount, 16);
    find<QAction>("deleteWave").trigger();
    EXPECT_EQ(document().forecasts().wave(12)->forecast.totalCount, 16);
    EXPECT_EQ(document().project()->stepsDone(), 3);
    document().goToStep(0);
    EXPECT_EQ(fileOf("WaveSpawn"), before);

    find<QAction>("newArena").trigger();
    EXPECT_EQ(document().stage(), StageId{14});
    EXPECT_EQ(document().forecasts().waves().size(), 20);
}

TEST_F(ArenaWindow, AnInsertedSquadMovesAsOneInTheTimeline) {
    clickWave(1);
    for (const QToolButton* button : window->findChildren<QToolButton*>()) {
        if (button->text() == "Insert") {
            button->menu()->popup(button->mapToGlobal(QPoint()));
        }
    }
    chooseInMenu("Tanks and a healer\tfrom wave 12, threat 4");
    EXPECT_THAT(column("SpawnStartTime"), ElementsAre("1", "1", "15", "15"));
    settle();
    auto& timeline = find<ui::Timeline>();
    const QPoint from = timeline.gripRect(document().forecasts().current()->rules.at(2).rule, ui::Grip::Body).center();
    drag(*timeline.viewport(), from, from + QPoint(timeline.xOf(5) - timeline.xOf(0), 0));
    EXPECT_THAT(column("SpawnStartTime"), ElementsAre("1", "1", "20", "20"));
    EXPECT_THAT(column("SpawnInterval"), ElementsAre("3", "4", "0", "0"));
}

TEST_F(ArenaWindow, BalanceNamesTheMissesAndLeadsToTheirRows) {
    window->balance().showPage("forecastPage");
    press("Ctrl+2");
    EXPECT_THAT(find<QLabel>("verdict").text().toStdString(), testing::HasSubstr("count&nbsp;-60%"));
    const auto at = [&](const char* chart, const char* series, int wave) {
        return find<ui::ChartCard>(chart).plot()->drawnPoints(series).value(wave - 1).y();
    };
    EXPECT_EQ(at("count", "Target", 12), 40);
    EXPECT_EQ(at("index", "Target", 3), 300);
    EXPECT_EQ(at("growth", "Intended DPS", 11), 300);
    EXPECT_EQ(at("scaling", "Chaser", 10), 24);
    find<ui::ChartCard>("count").exportTo(path("count.csv"));
    EXPECT_THAT(read("count.csv"), testing::HasSubstr("\r\n1,10,15,7,2.4,0,"));

    ui::TimePlot& plot = *find<ui::ChartCard>("count").plot();
    QTest::mouseClick(plot.viewport(), Qt::LeftButton, {}, plot.positionOf(7, 3));
    EXPECT_EQ(document().wave(), 7);
    EXPECT_EQ(grid().currentIndex().data().toString(), "Chaser");
}

TEST_F(ArenaWindow, AProblemLeadsToItsWaveAndCell) {
    document().selection().setStage(stageOne);
    auto& problems = find<ui::ProblemsPane>();
    emit problems.cellActivated(problems.findItems("Wave 12 of stage 3 brings", Qt::MatchStartsWith).at(0)->row(), 1);
    EXPECT_EQ(document().stage(), sampleArena);
    EXPECT_EQ(document().wave(), 12);
    EXPECT_EQ(document().selection().cell().column, document().table("Wave")->findColumn("TargetCount"));
}

TEST_F(ArenaWindowWithPreview, TheShopIsUsedByKeyboardAndMouse) {
    document().setCell({"Wave", document().data()->findWave(sampleArena, 9)->wave.row, 2}, "1");
    clickWave(9);
    window->play().setWantsTypicalBuild(false);
    pressButton("Play this wave");
    ASSERT_TRUE(eventually([&] { return state().isIn(WavePhase::Summary); }));
    clickInMenu("Continue");
    while (!state().offer.empty()) {
        press("1");
    }
    ASSERT_TRUE(state().isIn(WavePhase::Shop));
    const double gold = state().player.gold;
    press("Right, L");
    clickInMenu("Lock (");
    EXPECT_TRUE(state().shop.offers.at(0).locked && state().shop.offers.at(1).locked);
    press("R");
    EXPECT_EQ(state().player.gold, gold - 46); // 8 × (1 + 0.6 × 8), rounded.
    const std::vector<ShopOffer> offers = state().shop.offers;
    const auto cheapest = std::min_element(offers.begin(), offers.end(),
                                           [](const ShopOffer& a, const ShopOffer& b) { return a.price < b.price; });
    press(std::to_string(cheapest - offers.begin() + 1).c_str());
    EXPECT_EQ(state().player.gold, gold - 46 - cheapest->price);
    EXPECT_EQ(state().build.cards.back(), cheapest->card);
    clickInMenu("Boss wave 10");
    EXPECT_EQ(state().wave->row.number, 10);
}

} // namespace
} // namespace hs::test
