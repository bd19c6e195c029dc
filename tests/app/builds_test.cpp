#include "app/playtest/profile_store.h"
#include "db/base/files.h"
#include "tests/support/programs/commands.h"
#include "tests/support/their_game.h"

#include <gmock/gmock.h>

#include <sstream>
#include <tuple>

namespace hs::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Builds : public testing::Test, protected CliScratch {
protected:
    void importCards(const std::string& rows) const {
        writeTheirGame(*this);
        write("game/LevelUpCard.csv", "\xEF\xBB\xBFID,Ratio,Required,Icon,Desc,Effect,Value\r\n" + rows);
        write("game/LevelXP.csv", "Level,NeedXP\r\n1,1\r\n9,0\r\n");
        ASSERT_EQ(cli("import", {path("game")}).status, 0);
    }

    /// Of one run, by name.
    std::map<std::string, std::vector<nlohmann::json>> eventsOf(const QStringList& arguments) const {
        query("simulate", arguments + QStringList{"--events", path("events")});
        std::map<std::string, std::vector<nlohmann::json>> events;
        std::istringstream lines(read("events"));
        for (std::string line; std::getline(lines, line);) {
            const auto event = nlohmann::json::parse(line);
            events[event["event"]].push_back(event);
        }
        return events;
    }
};

TEST_F(Builds, ACardWithATriggerASynergyAndAContractComeFromCsvRowsAloneAndAct) {
    write("in/Stage.csv", "StageId,DurationSec\n1,60\n");
    write("in/StageMonster.csv", "StageId,MonsterId,SpawnStartSec,WaveIntervalSec,WaveSizeStart,WaveSizeGrowth,"
                                 "WaveSizeMax,TotalBudget,MaxAliveCap\n1,Imp,0,2,2,0,2,60,60\n");
    write("in/Monster.csv", "MonsterId,Hp,Xp\nImp,40,50\n");
    write("in/Card.csv", "CardId,Copies,Tags\n불꽃,2,fire\n");
    write("in/CardEffect.csv", "CardId,Effect,Value,Trigger\n불꽃,Damage,3,Hit\n");
    write("in/Synergy.csv", "SynergyId,Tag,Count\nPyre,fire,2\n");
    write("in/SynergyEffect.csv", "SynergyId,Effect,Value,Radius,Trigger,EverySec\nPyre,Damage,1,50,Interval,1\n");
    write("in/Contract.csv", "ContractId,Points\nHard,4\n");
    write("in/ContractEffect.csv", "ContractId,Target,Stat,Op,Value\nHard,Imp,MaxHp,Multiply,150%\n");
    ASSERT_EQ(cli("import", {path("in")}).status, 0);
    const QStringList run{"--stage", "1", "--invulnerable", "--contract", "Hard=2"};
    auto events = eventsOf(run);
    EXPECT_EQ(events["spawn"].at(0)["hp"], 80);
    ASSERT_EQ(events["card"].size(), 2);
    EXPECT_EQ(events["synergy"].at(0)["tick"], events["card"][1]["tick"]);
    const nlohmann::json result = query("simulate", run);
    EXPECT_GT(result["damage"]["dealtBy"]["불꽃"], 100);
    EXPECT_GT(result["damage"]["dealtBy"]["Pyre"], 10);
    EXPECT_EQ(result["loadout"]["points"], 8);
}

TEST_F(Builds, ACampaignIsSimulatedAndForecastActByActAndChangesNoRow) {
    query("new", {"--sample"});
    const std::string before = read("game.horde");
    auto events = eventsOf({"--campaign", "1", "--invulnerable"});
    EXPECT_EQ(events["act_start"].size(), 3);
    EXPECT_EQ(events["stage_start"].size(), events["stage_end"].size());
    EXPECT_EQ(events["stage_start"].back()["act"], 3);
    ASSERT_EQ(events["run_end"].size(), 1);
    EXPECT_EQ(events["run_end"][0]["result"], "clear");
    EXPECT_EQ(eventsOf({"--campaign", "1", "--act", "3", "--max-sec", "1"})["act_start"].at(0)["act"], 3);
    EXPECT_EQ(eventsOf({"--stage", "10", "--act", "3", "--max-sec", "1"})["spawn"].at(0)["hp"], 99);
    EXPECT_EQ(query("forecast", {"--stage", "13", "--act", "2"})["monsters"][0]["hp"], 192);
    EXPECT_EQ(query("forecast", {"--stage", "10", "--act", "2", "--contract", "Vigour"})["monsters"][0]["hp"],
              72 * 1.25);
    EXPECT_EQ(query("forecast", {"--campaign", "1"})["acts"][2]["stages"][3]["monsters"][0]["hp"], 264);
    EXPECT_EQ(read("game.horde"), before);
}

TEST_F(Builds, AWrongChoiceIsRefusedWithItsFix) {
    query("new", {"--sample"});
    for (const auto& [arguments, status, text] : std::vector<std::tuple<QString, int, const char*>>{
             {"--campaign 2", 1, "The campaigns are: 1"},
             {"--campaign 1 --stage 1", 2, "not both"},
             {"--campaign 1 --act 4", 2, "3"},
             {"--stage 1 --contract Armor", 2, "Did you mean Armour?"},
             {"--stage 1 --contract Fury=4", 2, "N from 1 to 3"},
             {"--stage 1 --contract Fury,Nightfall", 1, "exclude each other"},
             {"--stage 1 --deck Blade,Bolt,Yoyo,Ember,Spirit", 1, "at most 4 decks"},
             {"--stage 1 --thin Kindred=0", 1, "Add its deck"},
             {"--stage 5 --phase 9", 2, "3"}}) {
        const Outcome refused = cli("simulate", arguments.split(' '));
        EXPECT_EQ(refused.status, status) << arguments.toStdString();
        EXPECT_THAT(refused.err, HasSubstr(text));
    }
}

TEST_F(Builds, TheSampleHasItsContentAndOddsCompareThinWithFull) {
    query("new", {"--sample"});
    for (const auto& [table, count] :
         {std::pair("Doll", 3), {"Deck", 8}, {"Relic", 8}, {"Synergy", 4}, {"Evolution", 3}, {"Contract", 12}}) {
        EXPECT_EQ(query("show", {table}).size(), count) << table;
    }
    EXPECT_GE(query("show", {"Card"}).size(), 50);
    EXPECT_THAT(cli("check").err,
                testing::Not(testing::ContainsRegex("Card|Deck|Relic|Synergy|Evolution|Contract|Upgrade|Campaign")));
    const nlohmann::json odds = query("odds", {"Kindred", "--thin", "Whetstone=0", "--draws", "3"});
    EXPECT_EQ(odds["loadout"]["decks"][0], "Spirit");
    EXPECT_EQ(odds["full"]["cards"].get<int>() - odds["thin"]["cards"].get<int>(), 3);
    EXPECT_EQ(odds["thin"]["offeredBy"].size(), 3);
    EXPECT_THAT(query("odds", {"Sunblade"})["wanted"], ElementsAre("LongBlade", "SunShard", "HoneTheSword"));
    EXPECT_THAT(cli("odds", {"Thunderclap", "--upgrade", "StormLore", "--set", "Deck[Bolt].CostLimit=26"}).err,
                HasSubstr("a limit on cost"));
}

TEST_F(Builds, AGamesOwnCardsDoNothingUntilTheirNamesAreReadAndExportAsTheyCame) {
    importCards("1,30,,Atk,화력 10% 증가,AttackUp,110\r\n2,15,1,Atk,화력 20% 증가,AttackUp,120\r\n3,5,0,Spd,탄속 20% "
                "증가,BulletSpeed,20\r\n4,1,,Q,수수께끼,Zzz,7\r\n");
    EXPECT_EQ(query("show", {"LevelUpCard"})[1]["Weight"], 15);
    EXPECT_THAT(cli("check").err, HasSubstr("LevelUpCard.csv:2: warning: Effect: \"AttackUp\" has no meaning yet"));
    const nlohmann::json plain = query("simulate", {"--stage", "1"});
    const nlohmann::json names = query("effects");
    EXPECT_EQ(names[0]["meaning"], "Attack, percent of base, stacks");
    EXPECT_THAT(names[0]["results"], ElementsAre("card 1 (110): +10% attack", "card 2 (120): +32% attack"));
    EXPECT_THAT(names[1]["results"], ElementsAre("card 3 (20): +20% projectile speed"));
    EXPECT_EQ(names[2]["status"], "unknown");

    ASSERT_EQ(cli("effects", {"--accept"}).status, 0);
    EXPECT_THAT(cli("check").err, testing::AllOf(HasSubstr("Zzz"), testing::Not(HasSubstr("AttackUp"))));
    EXPECT_NE(query("simulate", {"--stage", "1"})["digest"], plain["digest"]);
    EXPECT_EQ(eventsOf({"--stage", "1"})["card"].size(), 4) << "with no decks, all form one pool";
    ASSERT_EQ(cli("export", {path("out")}).status, 0);
    EXPECT_THAT(list("out"), ElementsAre("LevelUpCard.csv", "LevelXP.csv", "Stage.csv", "StageMonster.csv"));
    EXPECT_EQ(read("out/LevelUpCard.csv"), read("game/LevelUpCard.csv"));
}

TEST_F(Builds, ValuesThatReplaceOneAnotherAreGuessedAndCanBeCorrected) {
    importCards("1,1,,I,화력이 150%가 된다,ATK,150\r\n2,1,1,I,화력이 200%가 된다,ATK,200\r\n3,1,2,I,화력이 250%가 "
                "된다,ATK,250\r\n4,1,,I,준 대미지의 20%를 회복,HEAL,20\r\n5,1,,I,일정 확률로 "
                "터진다,EXPLODE,30\r\n6,1,,I,,ORBIT,1\r\n");
    EXPECT_EQ(query("effects")[2]["results"][0], "card 5 (30): On a kill, 30%: 20 damage within 1.5 m");
    EXPECT_EQ(query("effects")[3]["results"][0], "card 6 (1): Spirits with ProjectileCount 1");
    EXPECT_EQ(query("effects")[1]["meaning"], "LifeSteal, added percent, stacks");
    EXPECT_EQ(query("effects")[0]["results"][2], "card 3 (250): +150% attack");
    ASSERT_EQ(cli("effects", {"ATK", "--accept"}).status, 0);
    ASSERT_EQ(cli("set", {"EffectReading[ATK].Replaces=false", "EffectReading[ATK].Reading=Flat"}).status, 0);
    EXPECT_EQ(query("effects")[0]["results"][2], "card 3 (250): +600 attack");
    EXPECT_EQ(query("effects")[1]["status"], "guess");
}

TEST_F(Builds, APrerequisiteMayBeSpelledAsAFractionAndARowThatIsNoCardIsFlagged) {
    importCards("1,1,-1.0,I,,ATK,110\r\n2,1,1.0,I,증가,ATK,120\r\nTotal,2,,,,,230\r\nSpare,1,,,,,\r\n");
    EXPECT_EQ(query("effects")[0]["results"][1], "card 2 (120): +32% attack");
    EXPECT_THAT(cli("check").err,
                testing::AllOf(HasSubstr("\"Spare\" is offered as a card"), testing::Not(HasSubstr("\"Total\"")),
                               testing::Not(HasSubstr("Requires"))));
}

TEST_F(Builds, AnotherGamesCardTableStaysPlain) {
    ASSERT_EQ(cli("import", {write("Card.csv", "ID,Rarity,Mana\n1,Legendary,3\n")}).status, 0);
    EXPECT_EQ(query("show", {"Card"}).size(), 0);
}

TEST_F(Builds, AProfileLivesOutsideTheProjectAndNoBotReadsIt) {
    query("new", {"--sample"});
    const nlohmann::json fresh = query("simulate", {"--stage", "10"});
    const QString file = app::profilePath(project());
    const Profile profile{5, 2, {{"Might", 5}, {"Gone", 1}}};
    app::saveProfile(file, profile);
    EXPECT_EQ(app::loadProfile(file), profile);
    EXPECT_EQ(query("profile")["points"], 5);
    EXPECT_EQ(query("simulate", {"--stage", "10"})["digest"], fresh["digest"]);
    EXPECT_NE(query("simulate", {"--stage", "10", "--upgrade", "Might=5"})["digest"], fresh["digest"]);

    db::writeFile(file, "{");
    EXPECT_THAT(cli("profile").err, HasSubstr("damaged"));
    EXPECT_EQ(query("profile", {"--reset"})["points"], 0);
    EXPECT_EQ(db::readFile(file + ".bak"), "{");
}

TEST_F(Builds, TheFirstProfileFormatOpens) {
    EXPECT_EQ(
        app::loadProfile(write("p.json", R"({"format": 1, "points": 3, "diamonds": 4, "upgrades": {"Might": 2}})")),
        (Profile{3, 4, {{"Might", 2}}}));
    EXPECT_THROW(app::loadProfile(write("p.json", R"({"format": 2})")), db::Error);
}

} // namespace
} // namespace hs::test
