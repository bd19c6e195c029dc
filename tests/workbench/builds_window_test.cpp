#include "app/playtest/profile_store.h"
#include "app/workbench/builds/face_view.h"
#include "app/workbench/charts/chart_card.h"
#include "app/workbench/lab/balance_workspace.h"
#include "core/model/game_data.h"
#include "db/edit/edits.h"
#include "db/edit/references.h"
#include "tests/workbench/window_fixture.h"

#include <QMenu>
#include <QSpinBox>
#include <QToolButton>
#include <QTreeWidget>

namespace hs::test {
namespace {

using testing::ElementsAre;

using Phase = preview::PlayController::Phase;

class BuildsWindow : public Window {
protected:
    ui::Document& document() const { return window->document(); }
    preview::PlayController& play() const { return window->play(); }

    void show(const std::string& table, const std::string& key) const {
        document().reveal({table, db::findTarget(document().state(), {table, key})->id});
        settle();
    }

    void write(const std::string& table, const std::string& key, const std::string& column, const QString& text) const {
        document().setCell(
            {table, db::findTarget(document().state(), {table, key})->id, document().table(table)->columnNamed(column)},
            text);
    }

    void openInPlay(StageId stage) {
        openSample();
        document().selection().setStage(stage);
        press("Ctrl+3");
        settle();
    }

    void clickAll(const QStringList& labels) const {
        for (const QString& label : labels) {
            clickInMenu(label);
        }
    }

    /// The player stands, and takes the first card of each draw.
    void playOut() const {
        play().setSpeed(16);
        while (play().phase() == Phase::Playing && state().isFighting()) {
            play().advance(0.1);
            if (!state().offer.empty()) {
                press("1");
            }
        }
    }

    double highest(const QString& chart, const QString& series) const {
        const QList<QPointF> points = find<ui::ChartCard>(chart).plot()->drawnPoints(series);
        return points.isEmpty() ? -1 : std::max_element(points.begin(), points.end(), [](QPointF a, QPointF b) {
                                           return a.y() < b.y();
                                       })->y();
    }
};

using BuildsWindowWithPreview = WithPreview<BuildsWindow>;

TEST_F(BuildsWindowWithPreview, TheSetUpScreenPicksDecksThinsThemAndTakesContracts) {
    openInPlay(StageId{1});
    press("U");
    clickAll({"Witch", "Decks", "Bolt", "Start"});
    EXPECT_EQ(std::tuple(play().phase(), state().doll.id), std::tuple(Phase::Ready, "Knight"))
        << "a locked doll, and too few decks";
    clickAll({"Ember", "Spirit", "Cards", "Whetstone", "Contracts", "Fury", "Fury", "Nightfall", "Start"});
    EXPECT_EQ(play().phase(), Phase::Playing);
    EXPECT_THAT(state().loadout.decks, ElementsAre("Blade", "Yoyo", "Ember", "Spirit"));
    EXPECT_EQ(state().pile.at("Whetstone"), 2);
    EXPECT_EQ(state().loadout.contracts, (Counts{{"Fury", 2}}));
    EXPECT_EQ(state().monsters.at(0).attack, 4 * 1.3);
}

TEST_F(BuildsWindowWithPreview, AClearPaysTheProfileWhichBuysADollAndCanBeBypassedAndReset) {
    openInPlay(StageId{10});
    const QString file = app::profilePath(document().project()->path());
    play().setInvulnerable(true);
    press("U");
    clickAll({"Contracts", "Vigour", "Vigour", "Frenzy", "Start"});
    playOut();
    EXPECT_EQ(app::loadProfile(file).points, 2 + 2);
    clickAll({"Set up", "Upgrades", "The Coven", "Might", "Doll", "Witch", "Start"});
    EXPECT_EQ(app::loadProfile(file), (Profile{1, 0, {{"Coven", 1}}}));
    EXPECT_EQ(std::tuple(state().doll.id, state().build.relics.size()), std::tuple("Witch", 1));

    play().openSetup();
    play().showSetupPage(std::nullopt);
    clickInMenu("Watch a bot");
    EXPECT_TRUE(state().loadout.upgrades.empty());
    playOut();
    EXPECT_EQ(std::tuple(state().result, play().account().profile().points), std::tuple(RunResult::Clear, 1))
        << "a bot earns nothing";

    play().setBot("");
    pressButton("Reset");
    play().restart();
    EXPECT_EQ(std::tuple(QFile::exists(file), state().doll.id), std::tuple(false, "Knight"));
    pressButton("Bypass");
    play().restart();
    EXPECT_EQ(state().doll.id, "Witch");
}

TEST_F(BuildsWindowWithPreview, TheDrawScreenHasAKeyForEachRule) {
    openInPlay(StageId{10});
    write("Monster", "Slime", "Xp", "5"); // Enough for three draws before the stage ends.
    for (const auto& setting : {std::pair("DrawBank", "true"), {"DrawSwap", "true"}, {"CardSlots", "1"}}) {
        document().edit([&] {
            return db::setSetting(*document().table("Setting"), *settingsSchema().findColumn(setting.first),
                                  setting.second);
        });
    }
    play().setInvulnerable(true);
    play().grant(command::GrantCard{"Wildfire"});
    press("Return");
    while (state().drawsOwed < 3 && !state().isOver()) {
        play().advance(0.1);
    }
    press("Q");
    const std::string locked = state().offer.at(1);
    press("Right, L, R");
    EXPECT_EQ(std::tuple(state().offer.at(0), state().draw.rerollsUsed), std::tuple(locked, 1));
    const double gold = state().player.gold;
    press("G, Q");
    EXPECT_EQ(std::tuple(state().player.gold, state().offer.size(), state().drawsOwed), std::tuple(gold + 20, 0, 2));
    press("Q, 1, 1");
    EXPECT_THAT(state().build.cards, ElementsAre(locked));
}

TEST_F(BuildsWindowWithPreview, ACampaignIsChartedAcrossActsAndPlayedFromItsMap) {
    openSample();
    show("Campaign", "1");
    pressButton("HP");
    EXPECT_GT(highest("campaignActs", "Act 3"), 1.5 * highest("campaignActs", "Act 1"));
    press("Ctrl+3");
    settle();
    play().setInvulnerable(true);
    press("Return, 2");
    EXPECT_THAT(state().campaign->path, ElementsAre(1));
    playOut();
    clickInMenu("Continue");
    while (!state().offer.empty()) {
        press("1");
    }
    EXPECT_TRUE(state().isIn(CampaignPhase::Map));
    write("Campaign", "1", "Acts", "2");
    EXPECT_EQ(std::tuple(state().campaign->row.acts, state().campaign->path.size()), std::tuple(2, 1)) << "a live edit";
    document().selection().setStage(StageId{1});
    EXPECT_FALSE(state().campaign);
}

TEST_F(BuildsWindowWithPreview, DiamondsAreKeptAtOnceAndTheBuildCanBeRead) {
    openSample();
    write("Campaign", "1", "Floors", "0");
    write("Monster", "SlimeKing", "Defence", "0");
    const db::Table& nodes = *document().table("CampaignNode");
    document().setCell({"CampaignNode", nodes.rows().back().id, nodes.columnNamed("Relics")}, "1"); // The boss.
    document().selection().setCampaign(CampaignId{1});
    press("Ctrl+3");
    settle();
    play().setInvulnerable(true);
    press("Return, 1");
    playOut();
    ASSERT_TRUE(state().isIn(CampaignPhase::Reward));
    press("B");
    clickAll(
        {"Wand", QString::fromStdString(document().data()->relics.find(state().build.relics.at(0))->title()), "Back"});
    play().restart();
    EXPECT_EQ(app::loadProfile(app::profilePath(document().project()->path())).diamonds, 3);
}

TEST_F(BuildsWindow, BalanceForecastsUnderAnActAndContracts) {
    openSample();
    document().selection().setStage(StageId{10});
    window->balance().showPage("forecastPage");
    press("Ctrl+2");
    settle();
    find<QSpinBox>("forecastAct").setValue(2);
    EXPECT_EQ(highest("scaling", "Slime"), 72);
    QMenu* contracts = find<QToolButton>("forecastContracts").menu();
    emit contracts->aboutToShow();
    contracts->actions().at(3)->menu()->actions().at(2)->trigger();
    EXPECT_EQ(highest("scaling", "Slime"), 72 * 1.5) << "Vigour 2";
}

TEST_F(BuildsWindow, ACardIsShownWithTheTextOfItsEffectsOrItsOwn) {
    openSample();
    show("Card", "Whetstone");
    write("CardEffect", "Whetstone", "Value", "1.4");
    EXPECT_EQ(find<ui::FaceView>().face()->text, "+40% attack");
    write("Card", "Whetstone", "Desc", "날을 간다");
    EXPECT_EQ(find<ui::FaceView>().face()->text, "날을 간다");
}

TEST_F(BuildsWindow, TheDeckViewChartsThinBesideFull) {
    openSample();
    show("Deck", "Ember");
    EXPECT_GT(highest("odds", "Thin, 35 cards"), highest("odds", "Full, 53 cards"));
    EXPECT_LE(find<ui::ChartCard>("odds").plot()->valueLabels().back().toDouble(), 100);
    QTreeWidgetItem* kindling = find<QTreeWidget>("deckCards").findItems("Kindling", Qt::MatchRecursive).at(0);
    kindling->setData(2, Qt::EditRole, 0);
    EXPECT_TRUE(eventually([&] { return highest("odds", "Thin, 34 cards") > 0; }));
    EXPECT_EQ(document().project()->stepsDone(), 0);
}

TEST_F(BuildsWindowWithPreview, AGamesEffectNameIsGivenItsMeaningFromItsWarning) {
    Scratch::write("game/LevelUpCard.csv",
                   "ID,Ratio,Required,Icon,Desc,Effect,Value\n1,30,,icon_card,화력 10% 증가,AttackUp,110\n");
    openTheirGame();
    document().reveal({"EffectReading"});
    settle();
    pressButton("Take all guesses");
    EXPECT_THAT(column("Reading"), ElementsAre("PercentOfBase"));
    play().grant(command::GrantCard{"1"});
    EXPECT_DOUBLE_EQ(state().weapons.at(0).stats.attack, 12 * 1.1);
}

} // namespace
} // namespace hs::test
