#include "core/model/game_data.h"
#include "db/edit/references.h"
#include "preview/hud/hud.h"
#include "preview/menus/menu.h"
#include "tests/workbench/window_fixture.h"

#include <QComboBox>

#include <algorithm>
#include <tuple>

namespace hs::test {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

class LevelsWindow : public WindowWithPreview {
protected:
    preview::PlayController& play() const { return window->play(); }

    /// The card Draw gives a level, and Open a chest.
    void begin() {
        Scratch::write("game/Doll.csv", "DollId,Weapons,WeaponSlots,PassiveSlots\nHero,Lash,3,2\n");
        Scratch::write("game/Weapon.csv", "WeaponId,Name,Motion\nLash,Thorn Lash,Band\nKing,Briar King,Band\nRod,,\n");
        Scratch::write("game/WeaponLevel.csv", "WeaponId,Level,Stat,Value\nLash,2,Attack,5\nRod,2,Attack,1\n");
        Scratch::write("game/Passive.csv", "PassiveId,Name,MaxLevel\nFeather,Dawn Feather,2\n");
        Scratch::write("game/PassiveLevel.csv", "PassiveId,Stat,Value\nFeather,Revivals,1\n");
        Scratch::write("game/Evolution.csv",
                       "EvolutionId,WeaponId,IntoWeapon,WeaponLevel,Passives,FromChest\nE,Lash,King,2,Feather,true\n");
        Scratch::write("game/LevelXP.csv", "Level,NeedXP\n1,1000\n9,0\n");
        Scratch::write("game/Card.csv", "CardId,Source\nDraw,None\nOpen,None\n");
        Scratch::write("game/CardEffect.csv", "CardId,Effect,Value\nDraw,Xp,1000\nOpen,Chest,\n");
        openTheirGame();
        press("Ctrl+3");
        settle();
        play().setInvulnerable(true);
        clickInMenu("Play");
    }

    void grantFromTools(const QString& label) const {
        const QList<QComboBox*> lists = window->findChildren<QComboBox*>();
        const auto list = std::ranges::find(lists, QString("Grant"), &QWidget::accessibleName);
        ASSERT_NE(list, lists.end());
        const int index = (*list)->findText(label);
        ASSERT_GE(index, 0) << label.toStdString();
        (*list)->setCurrentIndex(index);
        emit(*list)->activated(index);
        play().advance(0.1);
    }

    std::vector<std::string> menuLabels() const {
        const preview::menus::Screen screen = preview::menus::Menu(play(), [] { return QSize(1280, 720); }).screen();
        return transformed(screen.items, [](const auto& item) { return item.label.toStdString(); });
    }

    /// How many separate things the HUD's holdings put on a line that is so far above the bottom.
    int slotsAt(int height) const {
        QImage image(960, 540, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        {
            preview::Canvas canvas(image, play().run()->data()->assets, 1);
            preview::drawHoldings(canvas, *play().run());
        }
        int count = 0;
        for (int x = 1, y = image.height() - height; x < image.width(); ++x) {
            count += qAlpha(image.pixel(x, y)) > 0 && qAlpha(image.pixel(x - 1, y)) == 0 ? 1 : 0;
        }
        return count;
    }
};

TEST_F(LevelsWindow, LevelsAreDrawnShownInTheirSlotsAndEvolvedByAChest) {
    begin();
    EXPECT_EQ(std::tuple(slotsAt(35), slotsAt(78)), std::tuple(3, 1)) << "three for weapons, one for the only passive";
    grantFromTools("Draw");
    EXPECT_THAT(menuLabels(), UnorderedElementsAre("Thorn Lash", "Dawn Feather"));
    clickInMenu("Thorn Lash");
    grantFromTools("Passive: Dawn Feather");
    grantFromTools("Weapon: Rod");
    EXPECT_EQ(std::tuple(slotsAt(35), slotsAt(78)), std::tuple(3, 1)) << "a level is no card among the holdings";
    grantFromTools("Open");
    const auto& evolutions = play().presentation().notices().evolutions();
    ASSERT_EQ(evolutions.size(), 1);
    EXPECT_EQ(std::tuple(evolutions[0].cause.toStdString(), evolutions[0].notice.title.toStdString()),
              std::tuple("The chest holds an evolution!", "Briar King"));
    play().showBuildPage(0);
    EXPECT_THAT(menuLabels(), ElementsAre("Back (B)", "Briar King", "Rod", "Dawn Feather", "Hero"));
}

TEST_F(LevelsWindow, RenamingAHeldWeaponAndPassiveKeepsTheirLevels) {
    begin();
    grantFromTools("Weapon: Thorn Lash");
    grantFromTools("Passive: Dawn Feather");
    ui::Document& document = window->document();
    for (const auto& [table, id] : {std::pair("Weapon", "Lash"), {"Passive", "Feather"}}) {
        document.setCell({table, db::findTarget(document.state(), {table, id})->id, 0}, QString("New") + id);
    }
    ASSERT_TRUE(eventually([&] { return play().run()->data()->passives.find("NewFeather") != nullptr; }));
    EXPECT_EQ(std::tuple(state().weapons.at(0).stats.id, state().weapons.at(0).stats.attack, state().player.revivals),
              std::tuple("NewLash", 15, 1));
}

} // namespace
} // namespace hs::test
