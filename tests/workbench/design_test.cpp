#include "app/workbench/charts/chart_card.h"
#include "app/workbench/common/theme.h"
#include "app/workbench/panes/design_page.h"
#include "app/workbench/panes/problems_pane.h"
#include "app/workbench/tables/cell_editor.h"
#include "tests/workbench/window_fixture.h"

#include <QAction>
#include <QApplication>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMouseEvent>
#include <QTextBlock>
#include <QTextBrowser>
#include <QToolTip>

namespace hs::test {
namespace {

using testing::HasSubstr;

TEST_F(Window, TheChartFollowsEachKeystrokeAndEscapeTakesItBack) {
    openTheirGame();
    clickCell(0, "TotalBudget");
    type("8");
    EXPECT_EQ(chartEnd("Imp"), 38);
    press("Esc");
    EXPECT_EQ(chartEnd("Imp"), 50);
    EXPECT_EQ(window->document().project()->nextUndo(), nullptr);
}

TEST_F(Window, ABadCellIsKeptAndItsProblemLeadsBackToIt) {
    openSample();
    enter(1, "WaveIntervalSec", "0");
    EXPECT_EQ(window->document().forecasts().current(), nullptr);
    window->document().selection().setStage(StageId{2});
    auto& problems = find<ui::ProblemsPane>();
    QTest::mouseClick(problems.viewport(), Qt::LeftButton, {}, problems.visualItemRect(problems.item(0, 1)).center());
    EXPECT_EQ(grid().currentIndex(), cell(1, "WaveIntervalSec"));
    EXPECT_EQ(textAt(1, "WaveIntervalSec"), "0");
}

TEST_F(Window, AClickOnAChartSelectsTheRuleAndTheInspectorEditsIt) {
    openTheirGame();
    settle();
    ui::TimePlot& plot = *find<ui::ChartCard>("enemies").plot();
    QTest::mouseClick(plot.viewport(), Qt::LeftButton, {}, plot.positionOf(200, 10));
    EXPECT_EQ(grid().currentIndex().row(), 2);
    auto& field = *find<QWidget>("inspector").findChildren<ui::CellEditor*>("TotalBudget").back();
    field.setFocus();
    press("Ctrl+A");
    type("12");
    press("Return");
    EXPECT_EQ(textAt(2, "TotalBudget"), "12");
}

TEST_F(Window, AChartIsReadAndPickedFromTheKeyboard) {
    openTheirGame();
    ui::TimePlot& plot = *find<ui::ChartCard>("enemies").plot();
    plot.plot({"",
               "",
               app::Chart::Axis::Waves,
               {},
               {1, 2, 3},
               {},
               {{"Count", app::ChartSeries::Style::Bars, 0, {11, 22, 33}}}});
    std::vector<double> picks;
    QObject::connect(&plot, &ui::TimePlot::picked, &plot, [&](double wave) { picks.push_back(wave); });
    plot.setFocus(Qt::TabFocusReason);
    EXPECT_THAT(QToolTip::text().toStdString(), testing::AllOf(HasSubstr("Wave 1"), HasSubstr(">11<")));
    press("Right, Right, Right, Left");
    EXPECT_THAT(QToolTip::text().toStdString(), testing::AllOf(HasSubstr("Wave 2"), HasSubstr(">22<")));
    press("Return");
    EXPECT_THAT(picks, testing::ElementsAre(2));
    plot.disconnect(&plot);
}

TEST_F(Window, AChartsGridFollowsItsSize) {
    openTheirGame();
    ui::TimePlot& plot = *find<ui::ChartCard>("enemies").plot();
    plot.plot({"", "", {}, {}, {0, 60}});
    for (const int width : {600, 630}) {
        plot.setFixedSize(width, 200);
        const QPoint end = plot.positionOf(60, 0.9);
        EXPECT_EQ(plot.grab().toImage().pixelColor(end).rgb(), ui::theme().grid.rgb()) << width;
    }
}

TEST_F(Window, ACountHasWholeTicks) {
    openTheirGame();
    ui::TimePlot& plot = *find<ui::ChartCard>("enemies").plot();
    plot.setFixedSize(600, 400);
    settle();
    const auto ticksFor = [&](double value, bool isCount) {
        app::Chart chart{"", "", {}, {}, {0, 60}};
        chart.add({"Imp", app::ChartSeries::Style::Line, 0, {0, value}});
        chart.quantity = isCount ? app::Chart::Quantity::Count : app::Chart::Quantity::Amount;
        plot.plot(chart);
        return plot.valueLabels().join(' ').toStdString();
    };
    EXPECT_EQ(ticksFor(2, false), "0 1 2 3");
    EXPECT_EQ(ticksFor(2.4, true), "0 1 2 3");
    EXPECT_EQ(ticksFor(2.4, false), "0 0.5 1 1.5 2 2.5");
}

TEST_F(Window, AShareEndsAtAHundredPercent) {
    openTheirGame();
    ui::TimePlot& plot = *find<ui::ChartCard>("enemies").plot();
    for (const double highest : {90.0, 97.5, 100.0, 100 + 1e-13}) {
        app::Chart chart{"", "% of runs", app::Chart::Axis::Draws, {}, {1, 2}};
        chart.quantity = app::Chart::Quantity::Percent;
        chart.add({"Thin", app::ChartSeries::Style::Line, 0, {0, highest}});
        plot.plot(chart);
        EXPECT_EQ(plot.valueLabels().back(), "100") << highest;
    }
}

TEST_F(Window, TheReadOutOfAMarkedPatternTellsOfNoEscapeInAnyPhase) {
    openTheirGame();
    ui::TimePlot& plot = *find<ui::ChartCard>("enemies").plot();
    app::Chart chart{"", "", app::Chart::Axis::Names, {}, {0}, {"Grab"}};
    chart.warnings = {1};
    for (const char* phase : {"Phase 1", "Phase 2"}) {
        chart.add({phase, app::ChartSeries::Style::Grouped, 0, {300}});
    }
    plot.plot(chart);
    const QPoint at = plot.positionOf(0, 100);
    QMouseEvent hover(QEvent::MouseMove, at, plot.mapToGlobal(at), Qt::NoButton, Qt::NoButton, {});
    QApplication::sendEvent(plot.viewport(), &hover);
    EXPECT_THAT(QToolTip::text().toStdString(), HasSubstr("No escape was found"));
}

TEST_F(Window, AChartExportsWhatItShows) {
    openTheirGame();
    find<ui::ChartCard>("enemies").exportTo(path("chart.csv"));
    EXPECT_THAT(read("chart.csv"), HasSubstr("Sec,Imp,Ogre\r\n0,2,0\r\n1,2,0\r\n2,4,0\r\n"));
    find<ui::ChartCard>("enemies").exportTo(path("chart.png"));
    EXPECT_FALSE(QImage(path("chart.png")).isNull());
}

TEST_F(Window, AFaultyFolderIsListedAndCanBeImportedAnyway) {
    write("bad/Stage.csv", "StageId,Time,Tilemap\n1,soon,\n");
    window->flows().start({path("bad")});
    EXPECT_THAT(banner(), HasSubstr("Nothing was imported: 1 error"));
    EXPECT_EQ(window->document().project(), nullptr);
    pressButton("Import anyway");
    EXPECT_EQ(countErrors(window->document().analysis().problems()), 1);
}

TEST_F(Window, TheSameFolderReopensWithItsEdits) {
    openTheirGame();
    enter(0, "TotalBudget", "9");
    openSample();
    openTheirGame();
    EXPECT_EQ(textAt(0, "TotalBudget"), "9");
}

TEST_F(WindowWithPreview, ALayoutFromALargeScreenLeavesTheEditorItsWidthOnASmallOne) {
    const auto openAt = [&](QSize size) {
        window.reset();
        window = std::make_unique<ui::MainWindow>();
        window->setWindowState(Qt::WindowNoState);
        window->resize(size);
        window->show();
        settle();
        openSample();
        settle();
    };
    openAt({1920, 1080});
    find<QDockWidget>("inspector").hide();
    window->close();
    openAt({1366, 768});
    EXPECT_TRUE(find<QDockWidget>("inspector").isHidden());
    const int restored = window->centralWidget()->width();
    find<QAction>("resetLayout").trigger();
    settle();
    EXPECT_GE(restored, window->centralWidget()->width());
}

TEST_F(WindowWithPreview, AWindowThatIsMadeNarrowerLeavesTheProjectPaneItsWidth) {
    const auto resizeTo = [&](QSize size) {
        window->resize(size);
        settle();
    };
    window->setWindowState(Qt::WindowNoState);
    resizeTo({1920, 1080});
    openSample();
    settle();
    const int before = find<QDockWidget>("navigator").width();
    resizeTo({1366, 768});
    EXPECT_EQ(window->width(), 1366);
    EXPECT_GE(find<QDockWidget>("navigator").width(), before);
}

TEST_F(WindowWithPreview, TheKeyboardFollowsIntoAWorkspace) {
    openSample();
    for (const char* keys : {"Ctrl+2", "Ctrl+1", "Ctrl+3", "Ctrl+2"}) {
        press(keys);
        EXPECT_TRUE(window->centralWidget()->isAncestorOf(QApplication::focusWidget())) << keys;
    }
}

TEST_F(Window, TheManualOpensAndItsLinksLeadToPagesAndHeadings) {
    press("F1");
    auto& manual = find<QTextBrowser>();
    EXPECT_TRUE(manual.isVisible());
    emit manual.anchorClicked(QUrl("docs/lead.md"));
    EXPECT_THAT(manual.toPlainText().toStdString(), HasSubstr("From the overview to a report"));
    EXPECT_FALSE(manual.document()
                     ->resource(QTextDocument::ImageResource, QUrl("pictures/overview.png"))
                     .value<QImage>()
                     .isNull());
    emit manual.anchorClicked(QUrl("topics/lab.md#compare"));
    EXPECT_EQ(manual.cursorForPosition({30, 10}).block().text(), "Compare");
    emit manual.anchorClicked(QUrl("../../installer/packages.txt"));
    EXPECT_THAT(manual.toPlainText().toStdString(), HasSubstr("libbox2d-dev"));
}

TEST_F(Window, ThePaletteOpensFromATextField) {
    openSample();
    const auto opensFrom = [](QWidget& field) {
        field.setFocus();
        EXPECT_TRUE(field.hasFocus());
        press("Ctrl+K");
        QWidget* palette = QApplication::activePopupWidget();
        return palette != nullptr && palette->close();
    };
    EXPECT_TRUE(opensFrom(*find<QWidget>("rows").findChild<QLineEdit*>("filter")));
    press("Ctrl+2");
    EXPECT_TRUE(opensFrom(find<QWidget>("runs")));
}

TEST_F(Window, ThePaletteLeadsToPagesTablesRowsAndCommands) {
    openSample();
    const auto go = [&](const QString& words) {
        find<QAction>("palette").trigger();
        QWidget* palette = QApplication::activePopupWidget();
        ASSERT_NE(palette, nullptr);
        QTest::keyClicks(palette->findChild<QLineEdit*>(), words);
        QTest::keyClick(palette->findChild<QLineEdit*>(), Qt::Key_Return);
        QApplication::processEvents();
    };
    const ui::DesignPage& design = find<ui::DesignPage>();
    go("sweep");
    EXPECT_TRUE(find<QWidget>("sweepPage").isVisible());
    go("decks"); // Not the setting MinDecks.
    EXPECT_TRUE(design.isVisible());
    EXPECT_EQ(design.subject(), (ui::Subject{ui::Subject::Kind::Family, "Deck"}));
    go("table CampaignNode");
    EXPECT_EQ(design.subject(), (ui::Subject{ui::Subject::Kind::Table, "CampaignNode"}));
    go("stage cave");
    EXPECT_EQ(window->document().stage(), StageId{2});
    go("new wave arena");
    EXPECT_EQ(window->document().stageRows().size(), 14);

    go("no such thing");
    QWidget* palette = QApplication::activePopupWidget();
    ASSERT_NE(palette, nullptr) << "Enter had nothing to run";
    const auto* results = palette->findChild<QListWidget*>();
    ASSERT_EQ(results->count(), 1);
    EXPECT_THAT(results->item(0)->text().toStdString(), HasSubstr("Nothing matches"));
    palette->close();
}

} // namespace
} // namespace hs::test
