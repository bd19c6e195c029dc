#include "app/workbench/builds/library_dialog.h"
#include "core/model/game_data.h"
#include "tests/workbench/window_fixture.h"

#include <QPushButton>
#include <QTreeWidget>

namespace hs::test {
namespace {

using LibraryWindow = Window;

TEST_F(LibraryWindow, AddsWhatIsTickedAsOneUndoStep) {
    openSample();
    ui::Document& document = window->document();
    const auto lineOf = [&](const QString& title) {
        return find<QTreeWidget>("libraryItems").findItems(title, Qt::MatchRecursive).at(0);
    };
    find<QAction>("library").trigger();
    pressButton("Tick none");
    EXPECT_FALSE(find<QPushButton>("addFromLibrary").isEnabled());
    lineOf("Pyre Ball")->setCheckState(0, Qt::Checked);
    QTest::mouseClick(&find<QPushButton>("addFromLibrary"), Qt::LeftButton);
    EXPECT_THAT(banner(), testing::HasSubstr("Added 2 item"));
    EXPECT_NE(document.data()->weapons.find("Fireball"), nullptr);
    EXPECT_NE(document.data()->statuses.find("Burning"), nullptr);
    EXPECT_EQ(document.data()->weapons.find("Lash"), nullptr);
    EXPECT_EQ(document.project()->stepsDone(), 1);

    ASSERT_TRUE(eventually([&] { return window->findChild<ui::LibraryDialog*>() == nullptr; }));
    emit document.libraryRequested();
    EXPECT_TRUE(lineOf("Pyre Ball")->isDisabled());
    EXPECT_FALSE(lineOf("Thorn Lash")->isDisabled());
    pressButton("Cancel");
    document.undo();
    EXPECT_EQ(document.data()->weapons.find("Fireball"), nullptr);
    EXPECT_EQ(document.state().table(TableId::WeaponLevel).rowCount(), 0);
}

TEST_F(LibraryWindow, TheStartPageOffersTheGraveyardFirst) {
    const QList<QPushButton*> buttons = window->findChildren<QPushButton*>();
    auto* const* first =
        findIf(buttons, [](const QPushButton* button) { return button->property("role") == "choice"; });
    ASSERT_NE(first, nullptr);
    QTest::mouseClick(*first, Qt::LeftButton);
    ASSERT_NE(window->document().project(), nullptr);
    EXPECT_TRUE(window->document().project()->path().endsWith("Graveyard.horde"));
    EXPECT_EQ(window->document().data()->stages.front().name, "Moonlit Graveyard");
}

} // namespace
} // namespace hs::test
