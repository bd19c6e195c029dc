#include "app/analysis/analyzer.h"
#include "core/model/rows/monster_row.h"
#include "db/formats/png/png_crop.h"
#include "db/store/project_file.h"
#include "tests/support/programs/commands.h"

#include <gmock/gmock.h>

#include <string>

namespace hs::test {
namespace {

/// Grey pixels: 10 20 30 40 above 50 60 70 80.
const std::string greySheet =
    QByteArray::fromBase64(
        "iVBORw0KGgoAAAANSUhEUgAAAAQAAAACCAAAAABawyK/AAAAEklEQVR4nGPgEpHTYDCycQsAAAUeAWliO74fAAAAAElFTkSuQmCC")
        .toStdString();
/// 10 20 above 50 60.
const std::string greyFrame =
    QByteArray::fromBase64(
        "iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAAAAABX3VL4AAAADklEQVR4nGPgEmEwsgEAASgAjSzjHBgAAAAASUVORK5CYII=")
        .toStdString();

std::string enemyScene(const std::string& picture) {
    return "[gd_scene format=3]\n\n[ext_resource type=\"Script\" path=\"res://enemy.gd\" id=\"1\"]\n"
           "[ext_resource type=\"Texture2D\" path=\"res://" +
           picture +
           "\" id=\"2\"]\n\n"
           "[node name=\"Enemy\" type=\"Node2D\"]\nscript = ExtResource(\"1\")\nhp = 5\n\n"
           "[node name=\"Sprite\" type=\"Sprite2D\" parent=\".\"]\ntexture = ExtResource(\"2\")\nhframes = 2\n";
}

TEST(GameSprites, AViewedMonsterGetsItsFirstFrameAndNoOtherPictureComesIn) {
    const CliScratch scratch;
    scratch.write("game/project.godot", "");
    scratch.write("game/imp.tscn", enemyScene("art/sheet.png"));
    scratch.write("game/lost.tscn", enemyScene("art/gone.png"));
    scratch.write("game/spy.tscn", enemyScene("../secret.png"));
    for (const char* picture : {"game/art/sheet.png", "game/art/title.png", "secret.png"}) {
        scratch.write(picture, greySheet);
    }
    scratch.query("import", {scratch.path("game")});
    scratch.write("views/View.csv", "ViewId,Table,Source\nmonsters,Monster,enemy\n");
    scratch.write("views/ViewColumn.csv", "ViewId,Column,Formula\nmonsters,MonsterId,object\nmonsters,Hp,hp\n");
    scratch.query("import", {scratch.path("views")});

    const db::ProjectState state = db::ProjectFile(scratch.project()).load();
    ASSERT_THAT(state.assets, testing::ElementsAre(testing::Key("sprites/imp.png")));
    EXPECT_EQ(*state.assets.at("sprites/imp.png").bytes, db::croppedPng(greyFrame, {}).value());
    EXPECT_EQ(app::Analyzer().analyze(state).data->monsters.front().sprite, "imp");
}

TEST(GameSprites, APartOutsideItsPictureOrADamagedPictureGivesNothing) {
    EXPECT_TRUE(db::croppedPng(greySheet, {.rect = db::PictureRect{2, 0, 2, 2}}));
    EXPECT_FALSE(db::croppedPng(greySheet, {.rect = db::PictureRect{3, 0, 2, 2}}));
    EXPECT_FALSE(db::croppedPng(greySheet, {.columns = 5}));
    EXPECT_FALSE(db::croppedPng(greySheet.substr(0, 45), {}));
}

} // namespace
} // namespace hs::test
