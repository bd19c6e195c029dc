#include "app/workbench/charts/chart_card.h"
#include "app/workbench/document/played_runs.h"
#include "app/workbench/lab/balance_workspace.h"
#include "app/workbench/lab/lab_page.h"
#include "tests/support/programs/spiked.h"
#include "tests/workbench/window_fixture.h"

#include <QAction>
#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <gmock/gmock.h>

#include <string>

namespace hs::test {
namespace {

using testing::HasSubstr;

class DangerWindow : public Window {
protected:
    void SetUp() override {
        Window::SetUp();
        for (const auto& [name, csv] : spikedArena()) {
            write(QString::fromStdString("game/" + name + ".csv"), csv);
        }
        window->flows().start({path("game")});
        find<QSpinBox>("runs").setValue(4);
    }

    void TearDown() override {
        ui::PlayedRuns::setAutomatic(false);
        Window::TearDown();
    }

    ui::LabPage& open(const char* name) const {
        find<QAction>(name).trigger();
        return find<ui::LabPage>(name);
    }

    std::string headlineOf(const ui::LabPage& page) const {
        EXPECT_TRUE(eventually([&] { return !page.isBusy(); }));
        settle();
        return page.findChild<QLabel*>("headline")->text().toStdString();
    }
};

TEST_F(DangerWindow, TuneOffersTheSpikeUntilAnotherTargetIsGivenOrItIsGone) {
    ui::PlayedRuns::setAutomatic(true);
    ui::LabPage& page = open("tunePage");
    const QCheckBox& spike = *page.findChild<QCheckBox*>("spike");
    ASSERT_TRUE(eventually([&] { return spike.isChecked(); }));
    EXPECT_EQ(spike.text(), "Remove the spike: wave 3");
    page.findChild<QDoubleSpinBox*>("danger")->setValue(0.4);
    EXPECT_FALSE(spike.isChecked());
    page.findChild<QDoubleSpinBox*>("danger")->setValue(0);
    EXPECT_TRUE(spike.isChecked());

    page.begin();
    EXPECT_THAT(headlineOf(page), HasSubstr("changing 1 cell meets the targets"));
    ui::TimePlot& plot = *page.findChild<ui::ChartCard*>("Danger by wave")->plot();
    EXPECT_LT(plot.drawnPoints("After").at(2).y(), plot.drawnPoints("Before").at(2).y() / 2);
    pressButton("Apply");
    EXPECT_TRUE(eventually([&] { return !spike.isChecked(); }));
}

TEST_F(DangerWindow, TheWayFromASpikeClearsOtherTargetsAndStarts) {
    ui::LabPage& page = open("tunePage");
    page.findChild<QDoubleSpinBox*>("winRate")->setValue(50);
    window->findChild<ui::BalanceWorkspace*>()->tuneSpike();
    headlineOf(page);
    EXPECT_THAT(page.findChild<QLabel*>("notes")->text().toStdString(),
                testing::AllOf(HasSubstr("The worst spike is wave 3"), testing::Not(HasSubstr("win rate"))));
}

TEST_F(DangerWindow, TuneAimsAtOneWavesDanger) {
    ui::LabPage& page = open("tunePage");
    page.findChild<QDoubleSpinBox*>("danger")->setValue(0.3);
    page.findChild<QSpinBox*>("onlyWave")->setValue(2);
    page.begin();
    headlineOf(page);
    EXPECT_NEAR(page.findChild<ui::ChartCard*>("Danger by wave")->plot()->drawnPoints("After").at(1).y(), 0.3, 0.05);
}

TEST_F(DangerWindow, CompareAndSweepShowDanger) {
    ui::LabPage& compare = open("comparePage");
    compare.findChild<QLineEdit*>("whatIf")->setText("Monster[Brute].Attack=6");
    compare.begin();
    EXPECT_THAT(headlineOf(compare),
                testing::AllOf(HasSubstr(": easier. It wins 100% against 100%"), HasSubstr("Danger is")));
    ui::LabPage& sweep = open("sweepPage");
    sweep.findChild<QLineEdit*>("across")->setText("Monster[Brute].Attack=6,12");
    sweep.begin();
    headlineOf(sweep);
    const auto points = sweep.findChild<ui::ChartCard*>("Danger by Monster[Brute].Attack=")->plot()->drawnPoints("Bot");
    EXPECT_NEAR(points.back().y(), 2 * points.front().y(), 0.04);
}

} // namespace
} // namespace hs::test
