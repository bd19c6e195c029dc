#include "app/analysis/analyzer.h"
#include "app/analysis/built_ins.h"
#include "app/editing/new_thing.h"
#include "core/balance/forecast.h"
#include "core/game/rules/loadout.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"
#include "db/derived/derived.h"
#include "db/edit/assignment.h"
#include "db/edit/edits.h"
#include "db/views/trace.h"
#include "tests/support/games.h"

#include <gmock/gmock.h>

#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace hs::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Things : public testing::Test {
protected:
    void use(const Tables& tables) { state = db::withChanges(stateOf(tables), {}); }
    const db::Table& table(const std::string& name) const { return state.tables().at(name); }
    const db::Row& row(const std::string& name, const std::string& key) const {
        return table(name).row(db::findTarget(state, {name, key})->id);
    }
    std::vector<std::string> column(const std::string& name, const std::string& header) const {
        return transformed(table(name).rows(),
                           [&](const db::Row& each) { return each.cells[*table(name).findColumn(header)]; });
    }
    app::MadeThings apply(app::MadeThings made) {
        db::applyChanges(state, made.changes);
        return made;
    }
    app::MadeThings duplicate(const std::string& name, const std::string& key, const std::string& newKey = {}) {
        return apply(app::duplicateThings(state, table(name), {row(name, key).id}, newKey));
    }
    app::Deletion remove(const std::string& name, const std::string& key) {
        app::Deletion deletion = app::deleteThings(state, table(name), {row(name, key).id});
        db::applyChanges(state, deletion.changes);
        return deletion;
    }
    static std::tuple<double, double> totals(const GameData& data, int stage) {
        const Forecast forecast = forecastStage(data, StageId{stage});
        return {forecast.totalCount, forecast.totalHp};
    }

    db::ProjectState state = app::sampleProject();
};

TEST_F(Things, EachCopyOfASampleStageForecastsAsItsOriginalAndGoesWithoutATrace) {
    const db::ProjectState before = state;
    const std::vector<RowId> stages = transformed(table("Stage").rows(), &db::Row::id);
    const int count = static_cast<int>(stages.size());
    apply(app::duplicateThings(state, table("Stage"), stages));
    const GameDataPtr data = gameOf(state);
    for (int stage = 1; stage <= count; ++stage) {
        EXPECT_GT(std::get<0>(totals(*data, stage)), 0);
        EXPECT_EQ(totals(*data, count + stage), totals(*data, stage)) << stage;
        EXPECT_EQ(data->stages.find(StageId{count + stage})->tilemap, data->stages.find(StageId{stage})->tilemap);
    }
    for (const char* parts : {"StageMonster", "StageQuota", "StageEvent", "StageUsable", "Wave", "WaveSpawn"}) {
        EXPECT_EQ(table(parts).rowCount(), 2 * before.tables().at(parts).rowCount()) << parts;
    }
    EXPECT_EQ(column("Stage", "Name").at(stages.size()), column("Stage", "Name").front() + " 2");
    EXPECT_EQ(data->targets.find(std::string("Forest2"))->stage, StageId{count + 1});

    for (int stage = count + 1; stage <= 2 * count; ++stage) {
        EXPECT_THAT(remove("Stage", std::to_string(stage)).uses, IsEmpty());
    }
    for (const auto& [name, was] : before.tables()) {
        EXPECT_TRUE(table(name).rows() == was.rows()) << name;
    }
}

TEST_F(Things, ACopyKeepsFormulasAndNotes) {
    use(arena("1,Bat,0,2,3,0,3,30,50\n2,Bat", {{"Stage", "StageId,DurationSec\n1,60\n2,60"},
                                               {"Campaign", "CampaignId,Floors\n1,0"},
                                               {"CampaignNode", "CampaignId,Kind,StageId\n1,Boss,1"}}));
    set(state, "StageMonster[1,Bat].TotalBudget==WaveSizeStart * 5");
    db::applyChanges(state, db::setNote(table("StageMonster"), table("StageMonster").rowId(0), 2, "early"));
    EXPECT_THAT(duplicate("Stage", "1").keys, ElementsAre("3"));
    EXPECT_THAT(column("StageMonster", "StageId"), ElementsAre("1", "2", "3"));
    EXPECT_EQ(row("StageMonster", "3,Bat").extra("SpawnStartSec").note, "early");
    set(state, "StageMonster[3,Bat].WaveSizeStart=2");
    EXPECT_THAT(column("StageMonster", "TotalBudget"), ElementsAre("15", "", "10"));
    EXPECT_THROW(duplicate("Stage", "1", "02"), db::Error);

    const app::Deletion deletion = remove("Stage", "1");
    EXPECT_EQ(deletion.partsText(), "1 StageMonster row");
    EXPECT_THAT(transformed(deletion.uses, &db::Use::table), ElementsAre("CampaignNode"));
}

TEST_F(Things, ADecksCopyHasItsOwnCardsWhichRequireOneAnother) {
    use({{"Deck", "DeckId,Name\nFire,Fire\nIce,Ice"},
         {"Card", "CardId,DeckId,Requires\nSpark,Fire\nBlaze,Fire,Spark|Frost\nFrost,Ice\nC_009,Fire"},
         {"CardEffect", "CardId,Effect,OtherCard,Value\nSpark,AddCard,Blaze,1\nFrost,AddCard,Spark,1"},
         {"Upgrade", "UpgradeId,UnlocksCards\nKey,Blaze"}});
    duplicate("Deck", "Fire");
    EXPECT_THAT(column("Deck", "Name"), ElementsAre("Fire", "Ice", "Fire 2"));
    EXPECT_THAT(column("Card", "CardId"), ElementsAre("Spark", "Blaze", "Frost", "C_009", "Spark2", "Blaze2", "C_010"));
    EXPECT_EQ(column("Card", "Requires").at(5), "Spark2|Frost");
    EXPECT_THAT(column("CardEffect", "OtherCard"), ElementsAre("Blaze", "Spark", "Blaze2"));
    EXPECT_THAT(column("Upgrade", "UnlocksCards"), ElementsAre("Blaze|Blaze2"));

    const app::Deletion deletion = remove("Deck", "Fire");
    EXPECT_EQ(deletion.partsText(), "3 Card rows, 1 CardEffect row");
    EXPECT_THAT(transformed(deletion.named, &db::Target::key), ElementsAre("Spark"));
    EXPECT_THAT(column("Upgrade", "UnlocksCards"), ElementsAre("Blaze2"));
    EXPECT_THAT(column("Card", "DeckId"), ElementsAre("Ice", "Fire2", "Fire2", "Fire2"));
}

TEST_F(Things, ABossTakesItsMonsterAndTheMovesThatNoOtherUses) {
    use({{"Monster", "MonsterId,Behavior,BossId\nOgre,Boss,Ogre\nBigOgre,Boss,Ogre\nLich,Boss,Undead"},
         {"Boss", "BossId\nOgre\nUndead"},
         {"BossPhase", "BossId,PhaseNo\nOgre,1\nUndead,1"},
         {"BossPattern", "BossId,PhaseNo,PatternId,MoveId\nOgre,1,A,OgreCombo\nOgre,1,B,Slam\nUndead,1,A,Slam"},
         {"BossMove", "MoveId\nOgreCombo\nKick\nSlam\nSpare"},
         {"BossStep", "MoveId,Kind,RunMove\nOgreCombo,Run,Kick\nKick,Area\nSlam,Area\nSpare,Area"}});
    duplicate("Boss", "Ogre", "Troll");
    const GameDataPtr data = gameOf(state);
    EXPECT_EQ(data->bossOf(*data->monsters.find(std::string("Troll")))->row.id, "Troll");
    EXPECT_THAT(column("BossPattern", "MoveId"), ElementsAre("OgreCombo", "Slam", "TrollCombo", "Slam", "Slam"));
    EXPECT_THAT(column("BossStep", "RunMove"), ElementsAre("Kick", "", "Kick2", "", "", ""));

    EXPECT_THAT(transformed(remove("Boss", "Ogre").uses, &db::Use::table), ElementsAre("Monster")) << "BigOgre";
    remove("Boss", "Undead");
    EXPECT_THAT(column("Monster", "MonsterId"), ElementsAre("Troll", "BigOgre"));
    EXPECT_THAT(column("BossMove", "MoveId"), ElementsAre("TrollCombo", "Kick2", "Slam", "Spare"));
}

TEST_F(Things, AWeaponTakesItsEvolutionsAndTheLooseCardsThatAreAboutItAlone) {
    use({{"Weapon", "WeaponId\nAxe\nHalberd"},
         {"Evolution", "EvolutionId,WeaponId,IntoWeapon,Cards\nAxeGrows,Axe,Halberd,AxeEdge"},
         {"Card", "CardId,DeckId\nAxeEdge\nBoth\nInDeck,D"},
         {"CardEffect", "CardId,Effect,WeaponId,Target\nAxeEdge,LevelWeapon,Axe\nAxeEdge,Stat,,Axe\n"
                        "Both,LevelWeapon,Axe\nBoth,Heal\nInDeck,LevelWeapon,Axe"}});
    duplicate("Weapon", "Axe", "Pick");
    EXPECT_THAT(column("Card", "CardId"), ElementsAre("AxeEdge", "PickEdge", "Both", "InDeck"));
    EXPECT_THAT(column("CardEffect", "Target"), ElementsAre("", "Axe", "", "Pick", "", "", ""));
    EXPECT_THAT(db::cellsOf(table("Evolution"), row("Evolution", "PickGrows")),
                ElementsAre(db::NamedCell("EvolutionId", "PickGrows"), db::NamedCell("WeaponId", "Pick"),
                            db::NamedCell("IntoWeapon", "Halberd"), db::NamedCell("Cards", "PickEdge")));
}

TEST_F(Things, RowsOfTheDesignersThatAreKeyedByAThingGoWithIt) {
    use(arena("1,Bat", {{"Reward", "StageId,Gold\n1,50"}}));
    db::TableHeader header = table("Reward").header();
    header.columns.front().type = ColumnType::parse("int key ref(Stage)");
    state.put(table("Reward").rebuilt(header, table("Reward").rows()));
    duplicate("Stage", "1");
    remove("Stage", "1");
    ASSERT_EQ(table("Reward").rowCount(), 1);
    EXPECT_THAT(table("Reward").rows().front().cells, ElementsAre("2", "50"));
}

TEST_F(Things, ARowWithARepeatedKeyLeavesThePartsToTheOther) {
    use(arena("1,Bat", {{"Stage", "StageId\n1\n1"}}));
    EXPECT_THAT(remove("Stage", "1").parts, IsEmpty());
    EXPECT_EQ(table("StageMonster").rowCount(), 1);
}

TEST_F(Things, ANewOneBringsNoProblemInTheSampleOrInAnEmptyProject) {
    for (const db::ProjectState& project : {app::sampleProject(), db::ProjectState()}) {
        const std::vector<Problem> known = compile(project).problems;
        for (const char* name : {"Stage", "Monster", "Boss", "BossMove", "Deck", "Weapon", "Card", "Relic", "Synergy",
                                 "Contract", "Upgrade", "Campaign", "Affix", "Squad", "Doll", "Bot"}) {
            state = project;
            const std::string key = apply(app::newThing(state, table(name))).keys.front();
            const Compiled compiled = compile(state);
            EXPECT_THAT(transformed(app::newProblems(known, compiled.problems), formatProblem), IsEmpty()) << name;
            if (name == TableId::Stage) {
                EXPECT_EQ(forecastStage(*compiled.data, StageId{std::stoi(key)}).totalCount, 200) << "2 every 3 s";
            }
            EXPECT_TRUE(name != TableId::Campaign || compiled.data->isPlayable(CampaignId{std::stoi(key)}));
        }
    }
}

TEST_F(Things, AFirstWeaponOrDeckLeavesInPlayWhatPlayedBefore) {
    use(arena("1,Bat"));
    const GameDataPtr before = gameOf(state);
    apply(app::newThing(state, table("Weapon")));
    apply(app::newThing(state, table("Deck")));
    const GameDataPtr after = gameOf(state);
    EXPECT_EQ(after->weapons.size(), before->weapons.size() + 1);
    Counts pile = pileOf(*before, {}, fitLoadout(*before, {}, {}));
    pile["NewWeaponCard"] = 1;
    EXPECT_EQ(pileOf(*after, {}, fitLoadout(*after, {}, {})), pile);
}

class ViewedThings : public Things {
protected:
    void useRounds(const std::string& rounds, const std::string& hp) {
        use({{"Round", rounds},
             {"Level", "No,Life\n1,10\n2,20"},
             {"View", "ViewId,Table,Source\nv,StageMonster,Round"},
             {"ViewColumn", "ViewId,Column,Formula\nv,StageId,Map\nv,MonsterId,Foe\nv,TotalBudget,Count\nv,Hp," + hp}});
    }
};

TEST_F(ViewedThings, AStageIsCopiedAndDeletedInTheGamesOwnTable) {
    useRounds("Map,Foe,Count\n1,Imp,4\n1,Orc,2\n2,Imp,9", "7");
    EXPECT_EQ(duplicate("Stage", "1").notice, "");
    EXPECT_THAT(column("Round", "Map"), ElementsAre("1", "1", "2", "3", "3"));
    EXPECT_THAT(table("StageMonster").ownRows(), IsEmpty());
    EXPECT_EQ(totals(*gameOf(state), 3), std::tuple(6, 42));
    remove("Stage", "1");
    EXPECT_THAT(column("Round", "Map"), ElementsAre("2", "3", "3"));
    EXPECT_THAT(column("Stage", "StageId"), ElementsAre("2", "3"));
}

TEST_F(ViewedThings, WhereTheGamesRowsWouldGiveNoTrueCopyItIsForThePreviewOnly) {
    for (const auto& [rounds, hp] :
         {std::pair("Map,Foe,Count\n1,Imp,4\n1,Orc,2", R"x("xlookup(Map, Level.No, Level.Life)")x"),
          {"Id,Map,Foe,Count\n7,1,Imp,4\n8,1,Orc,2", "10"}}) {
        useRounds(rounds, hp);
        state.properties[db::property::gameFolder] = ".";
        EXPECT_THAT(duplicate("Stage", "1").notice, HasSubstr("preview only"));
        EXPECT_EQ(table("Round").rowCount(), 2);
        EXPECT_EQ(totals(*gameOf(state), 2), std::tuple(6, 60));
    }
}

TEST_F(ViewedThings, ASourceRowThatMakesMoreThanTheThingIsNotDeleted) {
    useRounds("Map,Foe,Count\n1,Imp,4", "7");
    db::applyChanges(state,
                     db::insertRows(table("View"), {}, {{{"ViewId", "m"}, {"Table", "Monster"}, {"Source", "Round"}}}));
    db::applyChanges(state, db::insertRows(table("ViewColumn"), {},
                                           {{{"ViewId", "m"}, {"Column", "MonsterId"}, {"Formula", "Foe"}}}));
    EXPECT_THROW(remove("Stage", "1"), db::EditAtSource);
}

} // namespace
} // namespace hs::test
