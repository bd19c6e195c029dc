#include "app/editing/spawn_edits.h"
#include "app/workbench/charts/chart_card.h"
#include "app/workbench/panes/design_page.h"
#include "app/workbench/panes/problems_pane.h"
#include "app/workbench/tables/table_editor.h"
#include "app/workbench/timeline/timeline.h"
#include "app/workbench/views/formula_field.h"
#include "core/balance/forecast.h"
#include "db/edit/view_edits.h"
#include "tests/workbench/window_fixture.h"

#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QRadioButton>
#include <QTabBar>
#include <QTextDocument>
#include <QTreeWidget>

#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

namespace hs::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;
using testing::StartsWith;

// Names that no proposal can make anything of. The rows follow one another: 3 × 2 imps, and then 4 × 5 ogres.
const std::string oddPlan = "aa,bb,cc,dd\r\nImp,30,10,2\r\nOgre,20,5,5\r\n";
const db::View oddSpawns{.id = "spawns",
                         .table = "StageMonster",
                         .source = "Odd",
                         .columns = {{"StageId", "1"},
                                     {"MonsterId", "aa"},
                                     {"SpawnStartSec", "before(bb)"},
                                     {"SpawnEndSec", "before(bb) + bb"},
                                     {"WaveIntervalSec", "cc"},
                                     {"WaveSizeStart", "dd"}}};

const std::string jsonWaves = R"({
  "waves": [
    {"startTime": 0, "endTime": 20, "spawns": [{"enemy": "bat", "count": 3, "interval": 2}]},
    {"startTime": 20, "endTime": 40, "spawns": [{"enemy": "wolf", "count": 4, "interval": 5}]}
  ]
}
)";

class ViewsWindow : public Window {
protected:
    void dropOnWindow(const QString& dropped) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(dropped)});
        QDragEnterEvent enters({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drops({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window.get(), &enters);
        QApplication::sendEvent(window.get(), &drops);
        settle();
        ASSERT_TRUE(QTest::qWaitForWindowActive(window.get(), 60'000));
    }

    void setViews(const std::vector<db::View>& views) {
        window->document().edit([&] { return db::setViews(window->document().state(), views); });
    }

    void openOddGame() {
        write("odd/Odd.csv", oddPlan);
        dropOnWindow(path("odd"));
    }

    void openViewedGame() {
        openOddGame();
        setViews({oddSpawns});
        press("Ctrl+1");
        settle();
    }

    void openJsonGame() {
        write("json/package.json", "{}");
        write("json/data/level.json", jsonWaves);
        write("json/data/broken.json", "{\n\"a\": [1,\n");
        dropOnWindow(path("json"));
    }

    double total() const {
        const Forecast* forecast = window->document().forecasts().stage();
        return forecast != nullptr ? forecast->totalCount : -1;
    }

    /// Without markup, and empty while it is not seen.
    std::string label(const QString& name) const {
        const auto& shown = find<QLabel>(name);
        QTextDocument text;
        shown.textFormat() == Qt::RichText ? text.setHtml(shown.text()) : text.setPlainText(shown.text());
        return shown.isVisible() ? text.toPlainText().toStdString() : "";
    }

    void typeFormula(const char* field, const char* formula) const {
        find<ui::FormulaField>(field).setFocus();
        answer(formula);
    }

    /// Opens the field's list, goes down the path of entries, and gives what stood beside the last.
    std::string pick(const char* field, const QStringList& entries) const {
        find<ui::FormulaField>(field).setFocus();
        press("Down");
        QString beside;
        for (const QString& entry : entries) {
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            const QList<QAction*> actions = menu != nullptr ? menu->actions() : QList<QAction*>();
            const auto* found =
                findIf(actions, [&](const QAction* any) { return any->text().section('\t', 0, 0) == entry; });
            if (found == nullptr) {
                throw std::runtime_error("The list has no " + entry.toStdString());
            }
            beside = (*found)->text().section('\t', 1);
            menu->setActiveAction(*found); // This opens a submenu.
            if ((*found)->menu() == nullptr) {
                QTest::keyClick(menu, Qt::Key_Return);
            }
        }
        EXPECT_TRUE(QTest::qWaitForWindowActive(window.get(), 60'000));
        return beside.toStdString();
    }

    std::vector<std::string> shownUnder(const QTreeWidgetItem* parent) const {
        std::vector<std::string> texts;
        for (int c = 0; c < parent->childCount(); ++c) {
            if (!parent->child(c)->isHidden()) {
                texts.push_back(parent->child(c)->text(0).toStdString());
            }
        }
        return texts;
    }
};

TEST_F(ViewsWindow, AGameGoesFromTheDropThroughItsQuestionsToAChangedLine) {
    openJsonGame();
    ASSERT_EQ(window->workspaces().current(), ui::Workspace::Views);
    EXPECT_THAT(find<QPlainTextEdit>().toPlainText().toStdString(), HasSubstr("broken.json:"));
    EXPECT_THAT(label("glanceTotals"), StartsWith("Guess"));

    // Each time: 10 × 3 bats and 4 × 4 wolves. In all: 3 and 4.
    const auto answerCount = [&](const char* id) {
        QTest::mouseClick(&find<QRadioButton>(id), Qt::LeftButton, {}, {6, 10});
        settle();
    };
    answerCount("count=total");
    EXPECT_EQ(total(), 7);
    EXPECT_EQ(chartEnd("bat", "glance"), 3);
    answerCount("count=each");
    EXPECT_EQ(chartEnd("bat", "glance"), 30);
    EXPECT_EQ(total(), 46);

    for (const char* keys : {"Ctrl+1", "Ctrl+2", "Ctrl+3"}) {
        press(keys);
        EXPECT_THAT(label("strip"), HasSubstr("a guess")) << keys;
    }
    EXPECT_THAT(find<QDockWidget>("preview").windowTitle().toStdString(), StartsWith("Guess"));
    press("Ctrl+1");
    settle();
    EXPECT_LE(window->minimumSizeHint().width(), 1280);
    pressButton("Answer the questions");
    pressButton("Confirm");
    EXPECT_EQ(window->workspaces().current(), ui::Workspace::Design);
    EXPECT_THAT(label("totals"), Not(HasSubstr("Guess")));
    EXPECT_EQ(label("strip"), "Your edits are not written to the game's files yet.");

    const auto& problems = find<ui::ProblemsPane>();
    EXPECT_EQ(problems.findItems("broken.json:", Qt::MatchStartsWith).size(), 1);

    pressButton("Link the folder");
    EXPECT_EQ(label("strip"), "");
    enter(1, "WaveSizeStart", "6");
    EXPECT_EQ(total(), 54);
    const std::string edited = replaced(jsonWaves, "\"count\": 4", "\"count\": 6");
    EXPECT_TRUE(eventually([&] { return read("json/data/level.json") == edited; }));
}

TEST_F(ViewsWindow, AGameThatIsDroppedOnAnotherGetsAProjectOfItsOwn) {
    openSample();
    openJsonGame();
    EXPECT_TRUE(window->document().project()->path().endsWith("/json.horde"));
    EXPECT_EQ(window->document().stageRows().size(), 1);

    // A folder of tables may as well be more of the open game, so the dialog asks.
    write("odd/Odd.csv", oddPlan);
    window->flows().drop({path("odd")});
    pressButton("Open as a game of its own");
    EXPECT_TRUE(eventually([&] { return window->document().project()->path().endsWith("/odd.horde"); }));
}

TEST_F(ViewsWindow, WhereNothingIsProposedTheDesignerPicksATableAndItsColumns) {
    openOddGame();
    ASSERT_EQ(window->workspaces().current(), ui::Workspace::Views);
    EXPECT_EQ(find<ui::ProblemsPane>().item(0, 0)->text(), "Nothing to chart");
    pressButton("This table holds the spawns");
    settle();
    EXPECT_EQ(find<ui::TableEditor>("theirs").scope().table, "Odd");
    EXPECT_THAT(label("under MonsterId"), HasSubstr("Every row needs this"));

    const std::size_t steps = window->document().project()->stepsDone();
    EXPECT_EQ(pick("MonsterId", {"aa"}), "Imp, Ogre");
    EXPECT_EQ(pick("SpawnStartSec", {"The sum of the rows before", "before(bb)"}), "0, 30");
    typeFormula("SpawnEndSec", "=before(bb) + bb");
    pick("WaveIntervalSec", {"cc"});
    pick("WaveSizeStart", {"dd"});
    EXPECT_THAT(label("under SpawnEndSec"), StartsWith("30, 50"));
    EXPECT_EQ(chartEnd("Ogre", "glance"), 26);
    EXPECT_EQ(window->document().project()->stepsDone(), steps + 5);

    typeFormula("Where", "ee > 1");
    EXPECT_THAT(label("under Where"), HasSubstr("\"ee\", which is neither a column of Odd"));
    EXPECT_THAT(label("glanceEmpty"), HasSubstr("No chart yet"));
    press("Ctrl+Z");
    EXPECT_EQ(find<ui::FormulaField>("Where").text(), "");
    typeFormula("WaveSizeStart", "dd - 2");
    EXPECT_THAT(label("under WaveSizeStart"), HasSubstr("Odd[Imp].dd"));
    press("Ctrl+Z");
    typeFormula("Where", "dd > 2");
    EXPECT_EQ(total(), 20);
}

TEST_F(ViewsWindow, SlotsAndParentsArePickedFromLists) {
    write("odd/Odd.csv", "aa1,bb1,aa2,bb2\nImp,3,Ogre,4\n");
    dropOnWindow(path("odd"));
    setViews({{"spawns", "StageMonster", "Odd", {}, {}, {}, {{"StageId", "1"}}}});
    emit window->document().viewRequested("spawns");
    pick("Each", {R"(split("1 2", " "))"});
    pick("MonsterId", {"[aa{item}]"});
    pick("TotalBudget", {"[bb{item}]"});
    EXPECT_EQ(total(), 7);

    openJsonGame();
    find<QTabBar>("viewTabs").setCurrentIndex(1);
    settle();
    EXPECT_EQ(pick("Hp", {"Columns of parent", "parent.endTime"}), "20, 40");
    EXPECT_THAT(label("under Hp"), StartsWith("20, 40"));
    auto& tables = find<QComboBox>("readTables");
    EXPECT_EQ(find<ui::TableEditor>("theirs").scope().table, "level.waves.spawns");
    emit tables.activated(tables.findData("level.waves"));
    EXPECT_EQ(find<ui::TableEditor>("theirs").scope().table, "level.waves");
}

TEST_F(ViewsWindow, ViewsAreAddedRenamedRemovedAndSavedAsARecipe) {
    openViewedGame();
    emit window->document().viewRequested("spawns");
    auto& menu = *find<QComboBox>("views").parentWidget()->findChild<QMenu*>();
    menu.actions().at(1)->trigger();
    settle();
    pick("MonsterId", {"aa"});
    pick("Hp", {"bb"});
    EXPECT_EQ(window->document().forecasts().stage()->totalHp, 6 * 30 + 20 * 20);

    const auto ids = [&] { return transformed(db::viewsOf(window->document().state()), &db::View::id); };
    pressButton("Rename");
    answer("foes");
    EXPECT_THAT(ids(), ElementsAre("spawns", "foes"));
    EXPECT_EQ(find<ui::FormulaField>("Hp").text(), "bb");
    pressButton("Save as a recipe");
    answer("Ours");
    EXPECT_THAT(banner(), HasSubstr("Saved the recipe"));
    pressButton("Remove");
    EXPECT_THAT(ids(), ElementsAre("spawns"));

    write("sequel/Odd.csv", oddPlan);
    window->flows().start({path("sequel")});
    EXPECT_THAT(label("reading"), HasSubstr("Spawns from Odd"));
    EXPECT_EQ(total(), 26);
}

TEST_F(ViewsWindow, AViewedCellIsTypedIntoOrLeadsToItsSource) {
    openViewedGame();
    EXPECT_FALSE(cell(1, "WaveSizeStart").data(Qt::BackgroundRole).isValid());
    EXPECT_TRUE(cell(1, "SpawnStartSec").data(Qt::BackgroundRole).isValid());
    EXPECT_THAT(cell(1, "WaveSizeStart").data(Qt::ToolTipRole).toString().toStdString(), HasSubstr("Odd[Ogre].dd"));
    enter(1, "SpawnEndSec", "60");
    EXPECT_EQ(fileOf("Odd"), replaced(oddPlan, "Ogre,20", "Ogre,30"));
    press("Ctrl+Z");

    enter(1, "SpawnStartSec", "40");
    EXPECT_THAT(banner(), HasSubstr("=before(bb)"));
    EXPECT_EQ(fileOf("Odd"), oddPlan);
    pressButton("Go to the source");
    const db::Table& odd = *window->document().table("Odd");
    EXPECT_EQ(window->document().selection().cell().table, "Odd");
    EXPECT_EQ(window->document().selection().cell().row, odd.rowId(1));

    find<ui::DesignPage>().setSubject({});
    clickCell(0, "WaveIntervalSec");
    EXPECT_THAT(label("origin"), HasSubstr("An edit here changes Odd[Imp].cc."));
    press("Ctrl+G");
    EXPECT_EQ(window->document().selection().cell(), (ui::CellRef{"Odd", odd.rowId(0), 2}));
}

TEST_F(ViewsWindow, ViewedRowsAreDuplicatedAndDeletedInTheirSource) {
    openViewedGame();
    clickCell(0, "WaveSizeStart");
    press("Ctrl+Shift+D");
    EXPECT_EQ(fileOf("Odd"), replaced(oddPlan, "Ogre", "Imp,30,10,2\r\nOgre"));
    EXPECT_EQ(grid().currentIndex().row(), 1);
    press("Ctrl+-");
    EXPECT_EQ(fileOf("Odd"), oddPlan);
    clickCell(1, "WaveSizeStart");
    pressButton("Add row");
    EXPECT_EQ(fileOf("Odd"), oddPlan + "Ogre,20,5,5\r\n");
}

TEST_F(ViewsWindow, AViewedWaveIsNotCopiedForThePreviewAlone) {
    openOddGame();
    setViews({{"waves", "Wave", "Odd", {}, {}, {}, {{"StageId", "1"}, {"WaveNo", "dd"}, {"DurationSec", "bb"}}}});
    press("Ctrl+1");
    find<QAction>("duplicateWave").trigger();
    EXPECT_THAT(banner(), HasSubstr("Duplicate it there"));
    EXPECT_EQ(fileOf("Odd"), oddPlan);
    EXPECT_EQ(window->document().table("Wave")->rowCount(), 2);
}

TEST_F(ViewsWindow, AProblemOfAViewedCellLeadsToTheGamesCell) {
    openViewedGame();
    const ui::CellRef interval{"Odd", window->document().table("Odd")->rowId(1), 2};
    window->document().setCell(interval, "0");
    auto& problems = find<ui::ProblemsPane>();
    EXPECT_THAT(problems.item(0, 0)->text().toStdString(), StartsWith("Odd.csv:3"));
    emit problems.cellClicked(0, 0);
    EXPECT_EQ(window->document().selection().cell(), interval);

    db::View wrong = oddSpawns;
    wrong.columns.back().formula = "dd +";
    setViews({wrong});
    EXPECT_EQ(problems.item(0, 0)->text(), "View spawns  WaveSizeStart");
    emit problems.cellClicked(0, 0);
    EXPECT_TRUE(find<ui::FormulaField>("WaveSizeStart").isVisible());
}

TEST_F(ViewsWindow, ADragChangesTheSourceOrSaysWhyNot) {
    openViewedGame();
    auto& timeline = find<ui::Timeline>();
    const auto dragImps = [&](ui::Grip grip, int bySec, const std::function<void()>& meanwhile) {
        const QPoint from =
            timeline.gripRect(window->document().forecasts().stage()->rules.front().rule, grip).center();
        drag(*timeline.viewport(), from, from + QPoint(timeline.xOf(bySec) - timeline.xOf(0), 0), meanwhile);
        settle();
    };
    dragImps(ui::Grip::Body, 10, {});
    EXPECT_THAT(banner(), HasSubstr("=before(bb)"));
    EXPECT_EQ(fileOf("Odd"), oddPlan);
    dragImps(ui::Grip::End, 10, [&] { EXPECT_EQ(total(), 28); });
    EXPECT_EQ(fileOf("Odd"), replaced(oddPlan, "Imp,30", "Imp,40"));
    EXPECT_EQ(window->document().table("ViewCell")->rowCount(), 0);
}

TEST_F(ViewsWindow, ScalingChangesWholeRowsOfTheSourceOrSaysWhyNot) {
    openViewedGame();
    const auto scale = [&](TimeRange range, double percent) {
        ui::Document& document = window->document();
        document.edit(
            [&] { return app::scaleTimeRange(document.state(), *document.data(), StageId{1}, range, percent); });
    };
    scale({0, 40}, 20);
    EXPECT_THAT(banner(), HasSubstr("spawns Ogre from 00:30 to 00:46"));
    EXPECT_EQ(fileOf("Odd"), oddPlan);
    // 2 × 1.25 imps are no whole number, so they come more often.
    scale({0, 50}, 25);
    EXPECT_EQ(fileOf("Odd"), "aa,bb,cc,dd\r\nImp,30,8,2\r\nOgre,20,5,6\r\n");
    EXPECT_EQ(window->document().table("ViewCell")->rowCount(), 0);
}

TEST_F(ViewsWindow, TheProjectPaneLeadsWithTheTablesThatViewsRead) {
    for (int i = 1; i <= 20; ++i) {
        write(QStringLiteral("json/data/Item%1.json").arg(i),
              "[{\"k" + std::to_string(i) + "\": 1}, {\"k" + std::to_string(i) + "\": 2}]");
    }
    openJsonGame();
    press("Ctrl+1");
    auto& tree = find<QTreeWidget>("outline");
    EXPECT_THAT(shownUnder(tree.invisibleRootItem()),
                ElementsAre("Your tables", "Stages", "Monsters", "Settings", "Unused pages", "All tables"));
    const QTreeWidgetItem* theirs = tree.topLevelItem(0);
    EXPECT_THAT(shownUnder(theirs), ElementsAre("level.waves", "20 more"));
    EXPECT_THAT(shownUnder(theirs->child(0)), ElementsAre("spawns"));
    EXPECT_FALSE(theirs->child(1)->isExpanded());
    EXPECT_THAT(shownUnder(tree.topLevelItem(4)), IsSupersetOf({"Bosses", "Cards"}));

    QTest::keyClicks(&find<QLineEdit>("outlineFilter"), "item2");
    ASSERT_THAT(shownUnder(theirs->child(1)), ElementsAre("Item2", "Item20"));
    QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.visualItemRect(theirs->child(1)->child(1)).center());
    EXPECT_EQ(find<ui::TableEditor>("rows").scope().table, "Item2");
}

} // namespace
} // namespace hs::test
