#include "tests/support/programs/commands.h"
#include "tests/support/their_game.h"

#include <QFile>
#include <gmock/gmock.h>

#include <string>

namespace hs::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class LibraryCli : public testing::Test, protected CliScratch {};

TEST_F(LibraryCli, ListsAddsAndSaysWhatTheProjectHas) {
    EXPECT_THAT(runCli({"library"}).out, HasSubstr("Thorn Lash"));
    query("new");
    EXPECT_EQ(query("library", {"--add", "Lash", "Plate"})["added"], json({"Lash", "Plate"}));
    EXPECT_EQ(query("library")["items"][0]["inProject"], "same");
    EXPECT_EQ(query("library")["items"][1]["inProject"], "no");
    EXPECT_EQ(cli("library", {"--add", "Lash"}).out, "Nothing new was added.\n");

    const Outcome typo = cli("library", {"--add", "Rod", "Firebal"});
    EXPECT_NE(typo.status, 0);
    EXPECT_THAT(typo.err, HasSubstr("Fireball"));
    EXPECT_EQ(query("library")["items"][1]["inProject"], "no");
    EXPECT_EQ(cli("library", {"Rod"}).status, 2);
}

TEST_F(LibraryCli, ALinkedFolderGetsRowsOnlyInTheFilesThatItHasAndIsToldSo) {
    const QString folder = writeTheirGame(*this);
    write("game/LevelUpCard.csv", "Id,Name\n101,Luck\n");
    query("import", {folder});
    query("link", {folder});
    const json result = query("library", {"--add", "Rod"});
    EXPECT_THAT(result["notes"].dump(), HasSubstr("Card is one of your game's files"));
    EXPECT_EQ(read("game/LevelUpCard.csv"), "Id,Name\n101,Luck\n102,Spark Rod\n");
    EXPECT_EQ(read("game/StageMonster.csv"), theirSpawns);
    EXPECT_FALSE(QFile::exists(path("game/Weapon.csv")));
}

TEST_F(LibraryCli, NewMakesTheGraveyardByName) {
    EXPECT_EQ(cli("new", {"--sample", "crypt"}).status, 2);
    EXPECT_EQ(cli("new", {"graveyard"}).status, 2);
    query("new", {"--sample", "graveyard"});
    EXPECT_EQ(query("show", {"Stage"})[0]["Name"], "Moonlit Graveyard");
    EXPECT_THAT(cli("check").out, HasSubstr("0 errors, 0 warnings"));
}

} // namespace
} // namespace hs::test
