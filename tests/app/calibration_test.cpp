// Fitting bots to logs, the verdict, and versions of the data.
#include "tests/support/programs/lab.h"

#include <string>

namespace hs::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class Calibration : public LabProject {
protected:
    /// Logs of a player that is none of the project's bots. Gives their win rate.
    double logHidden(const QString& file, int runs, const QStringList& more = {}) const {
        return hiddenWinRate(runs, QStringList{"--events", path(file)} + more);
    }

    double hiddenWinRate(int runs, const QStringList& more) const {
        return winRate(QStringList{"--seed", "5000", "--bot", "novice", "--set", "Bot[novice].ReactionSec=0.35",
                                   "--set", "Bot[novice].Awareness=0.8", "--set", "Bot[novice].Judgement=0.5"} +
                           more,
                       runs);
    }

    /// Runs that last `sec` at that level and among that many enemies, with the first `wins` won.
    QString logOf(const QString& file, int runs, int wins, const json& status, const json& start = json::object(),
                  const std::string& killer = "Imp", int sec = 20) const {
        std::string lines;
        for (int run = 0; run < runs; ++run) {
            const auto add = [&](int tick, const char* event, json fields) {
                fields.update({{"run", run}, {"tick", tick}, {"event", event}, {"stage", 1}});
                lines += fields.dump();
                lines += '\n';
            };
            add(0, "stage_start", start);
            const int end = run < wins ? sec : sec * 3 / 4;
            for (int second = 0; second <= end; second += 5) {
                add(second * 60, "status", status);
            }
            add(end * 60, "stage_end", {{"result", run < wins ? "clear" : "fail"}, {"monster", killer}});
        }
        return write(file, lines);
    }

    static bool holds(const json& interval, double value) {
        return interval["low"] <= value && value <= interval["high"];
    }
};

TEST_F(Calibration, ItPredictsAHiddenBotsWhatIfsWithinItsIntervals) {
    make(skirmish());
    const double real = logHidden("hidden.jsonl", 400);
    EXPECT_EQ(query("simulate", {"--stage", "1"})["trust"]["level"], "direction");
    const json fit = query("logs", {path("hidden.jsonl"), "--stage", "1", "--calibrate", "--runs", "2200"});
    EXPECT_EQ(fit["verdict"], "matches");
    EXPECT_EQ(fit["calibration"]["heldOut"]["runs"], 100);

    const json fresh = query("simulate", {"--stage", "1", "--runs", "420"});
    EXPECT_EQ(fresh["bot"], "calibrated");
    EXPECT_EQ(fresh["trust"]["level"], "calibrated");
    EXPECT_NEAR(fresh["winRate"]["mean"], real, 0.07);
    EXPECT_EQ(query("simulate", {"--stage", "1", "--act", "2"})["trust"]["level"], "direction");
    for (const char* whatIf : {"Monster[Imp].Attack*=0.7", "Monster[Imp].Hp*=1.5"}) {
        const double change = (hiddenWinRate(400, {"--set", whatIf}) - real) * 100;
        const json predicted =
            query("compare", {"--stage", "1", "--runs", "120", "--set", whatIf})["outcomes"][0]["change"];
        EXPECT_TRUE(holds(predicted, change)) << whatIf << ": " << change << " against " << predicted;
        EXPECT_FALSE(holds(predicted, 0)) << whatIf << ": " << predicted;
    }
}

TEST_F(Calibration, LogsOfAnotherGameMatchNoBotAndNothingIsKept) {
    make(skirmish());
    const QString other =
        logOf("other.jsonl", 40, 20, {{"hp", 100}, {"level", 9}, {"alive", 150}}, json::object(), "Dragon");
    const Outcome outcome = cli("logs", {other, "--stage", "1", "--calibrate", "--runs", "400"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out,
                testing::AllOf(HasSubstr("no bot matches"), HasSubstr("More are alive than these tables ever bring"),
                               HasSubstr("Levels come more slowly here"),
                               HasSubstr("the Monster table lacks, such as Dragon"),
                               HasSubstr("its level, the enemies alive.")));
    EXPECT_EQ(query("simulate", {"--stage", "1"})["bot"], "average");

    query("logs", {"--stage", "1", "--calibrate", "--runs", "400", "--force"});
    const json forced = query("simulate", {"--stage", "1"});
    EXPECT_EQ(forced["bot"], "calibrated");
    EXPECT_EQ(forced["trust"]["level"], "direction");
}

TEST_F(Calibration, AFitToAFewRunsGivesTheDirectionOnly) {
    make(skirmish());
    logHidden("few.jsonl", 6);
    EXPECT_EQ(query("logs", {path("few.jsonl"), "--stage", "1", "--calibrate", "--runs", "400"})["verdict"],
              "may match");
    EXPECT_THAT(query("simulate", {"--stage", "1"})["trust"]["text"],
                HasSubstr("Direction only: the bot is fitted to 6 real runs"));
}

TEST_F(Calibration, APlayerWhoStandsStillIsFoundAndStaysUsableAcrossSnapshotsUntilEdited) {
    make(skirmish("2"));
    query("snapshot", {"before"});
    winRate({"--bot", "still", "--seed", "900", "--events", path("e.jsonl")}, 40);
    EXPECT_EQ(query("logs", {path("e.jsonl"), "--stage", "1", "--runs", "40"})["closestBot"], "still");
    EXPECT_EQ(query("logs", {"--stage", "1", "--calibrate", "--runs", "2200"})["calibration"]["fits"], 1);

    const json same = json::parse(
        runCli({"compare", project() + "@before", project(), "--stage", "1", "--runs", "12", "--json"}).out);
    EXPECT_EQ(same["bot"], "calibrated");
    EXPECT_EQ(same["changes"], json::array());
    EXPECT_EQ(query("forecast", {"--stage", "1", "--runs", "2"})["played"]["bot"], "calibrated");
    EXPECT_EQ(query("simulate", {"--stage", "1", "--set", "Bot[calibrated_1].Moves=true"})["trust"]["level"],
              "direction");
}

TEST_F(Calibration, TheDesignersOwnBotTakesPartAndIsNeverReplaced) {
    Tables tables = skirmish();
    tables["Bot"] = "BotId,Blunders,Aggression\ncalibrated,0.6,0";
    make(tables);
    winRate({"--bot", "calibrated", "--seed", "900", "--events", path("e.jsonl")}, 40);
    EXPECT_EQ(query("simulate", {"--stage", "1"})["bot"], "average");
    EXPECT_EQ(query("logs", {path("e.jsonl"), "--stage", "1", "--runs", "40"})["closestBot"], "calibrated");
    EXPECT_THAT(cli("logs", {"--stage", "1", "--calibrate"}).err, HasSubstr("Rename it first"));
}

TEST_F(Calibration, TwoVersionsNeverPoolAndThePredictedChangeStandsBesideTheRealOne) {
    make(skirmish());
    const double first = winRate({"--seed", "900", "--events", path("1.jsonl")}, 80);
    query("logs", {path("1.jsonl")});
    query("set", {"Monster[Imp].Attack=9"});
    const double second = winRate({"--seed", "700", "--events", path("2.jsonl")}, 60);
    EXPECT_EQ(query("logs", {path("2.jsonl")})[0]["versions"].size(), 2);

    const json match = query("logs", {"--stage", "1", "--runs", "60"});
    EXPECT_EQ(match["runs"], 60) << "Those of today's tables, although they are fewer.";
    const json& older = match["versions"][0];
    EXPECT_NEAR(older["realChange"]["mean"], (first - second) * 100, 1e-6);
    EXPECT_GT(older["predictedChange"]["low"], 0);

    const json ofOlder =
        query("logs", {"--stage", "1", "--runs", "20", "--data-version", QString::fromStdString(older["version"])});
    EXPECT_EQ(ofOlder["runs"], 80);
    EXPECT_THAT(ofOlder["notes"].dump(), HasSubstr("so the bots play the snapshot"));
}

TEST_F(Calibration, FilesWithoutAVersionArePooledOnlyWithANoteAndCanBeNamed) {
    make(skirmish());
    const json status = {{"hp", 100}};
    EXPECT_THAT(cli("logs", {logOf("easy.jsonl", 30, 28, status), logOf("hard.jsonl", 20, 3, status)}).err,
                HasSubstr("easy.jsonl is won 93.3%"));
    EXPECT_THAT(cli("logs", {"--stage", "1", "--runs", "4"}).out,
                HasSubstr("But easy.jsonl is won 93.3% of the time, and the rest 15%"));
    EXPECT_THAT(cli("logs", {"--stage", "1", "--calibrate", "--force"}).err, HasSubstr("under one version's name"));
    EXPECT_EQ(query("simulate", {"--stage", "1"})["bot"], "average");
    EXPECT_EQ(query("logs", {path("hard.jsonl"), "--data-version", "tough"})[0]["versions"],
              R"([{"version": null, "runs": 30, "wins": 28}, {"version": "tough", "runs": 20, "wins": 3}])"_json);
    EXPECT_EQ(query("logs", {"--stage", "1", "--runs", "4"})["versions"][0]["predictedChange"], json());
    EXPECT_THAT(cli("logs", {"--stage", "1", "--data-version", "soft"}).err, HasSubstr("no version, version tough"));
}

TEST_F(Calibration, ThePlayerIsTakenFromLogsByLevel) {
    make({{"Stage", "StageId,DurationSec\n1,30"}, {"StageMonster", spawnHeader + "\n1,Imp,0,1,1,0,1,30,99"}});
    std::string lines;
    for (int run = 0; run < 4; ++run) {
        lines += R"({"tick":0,"event":"stage_start","stage":1})";
        // Level 1 deals 10 at its full 80 HP. Level 2 deals 30, and heals 10 HP in each 5 s.
        for (int point = 0; point <= 8; ++point) {
            lines += '\n';
            lines += json{{"tick", point * 300},
                          {"event", "status"},
                          {"level", point < 4 ? 1 : 2},
                          {"hp", point < 4 ? 80 : point * 10 - 20},
                          {"dps", point <= 4 ? 10 : 30}}
                         .dump();
        }
        lines += '\n';
    }
    query("logs", {write("a.jsonl", lines)});
    const json page = query("my-game", {"--from-logs", "1", "--spawn-ring", "18-20"});
    EXPECT_EQ(page["byLevel"], R"([{"level": 1, "dps": 10, "maxHp": 80, "regen": null, "spread": 0},
                                   {"level": 2, "dps": 30, "maxHp": 80, "regen": 2, "spread": 0}])"_json);
    EXPECT_EQ(page["neutral"], json({"cards"}));
    EXPECT_THAT(page["standIns"].dump(),
                testing::AllOf(HasSubstr("Doll.PickupRadius"), testing::Not(HasSubstr("spawn ring"))));
    const json run = query("simulate", {"--stage", "1"});
    EXPECT_EQ(run["bands"]["hp"]["median"][0], 80);
    EXPECT_TRUE(run["damage"]["dealtBy"].contains("Stream"));
}

TEST_F(Calibration, ABuiltInBotCanBeSetAndAWrongMixIsNamed) {
    make(skirmish());
    const auto digestWith = [&](const QStringList& more) {
        return query("simulate", QStringList{"--stage", "1"} + more)["digest"];
    };
    EXPECT_EQ(digestWith({"--set", "Bot[average].Moves=false"}), digestWith({"--bot", "still"}));
    EXPECT_EQ(digestWith({"--bot", "expert", "--set", "Bot[expert].Greed*=1"}), digestWith({"--bot", "expert"}));
    EXPECT_THAT(cli("simulate", {"--stage", "1", "--set", "Bot[average].Mix=novice|nobody"}).err, HasSubstr("nobody"));
}

} // namespace
} // namespace hs::test
