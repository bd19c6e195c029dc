#include "app/lab/runs/lab.h"
#include "core/model/game_data.h"
#include "tests/support/programs/lab.h"

#include <csignal>

namespace hs::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class Batches : public LabProject {
protected:
    QString shard(const QString& part, const QStringList& more = {}) const {
        const QString file = path(QString(part).replace('/', '-') + more.join("").right(1) + ".json");
        query("simulate", QStringList{"--stage", "1", "--runs", "10", "--shard", part, "-o", file} + more);
        return file;
    }
};

TEST_F(Batches, OneJobTwoJobsAndFourShardsUnderGnuParallelGiveTheSameResult) {
    make(skirmish());
    const json alone = query("simulate", {"--stage", "1", "--runs", "200", "--jobs", "1"});
    EXPECT_EQ(query("simulate", {"--stage", "1", "--runs", "200", "--jobs", "2"}), alone);
    const QString program = HORDESMITH_BIN_DIR "/hordesmith-cli";
    const Outcome sharded =
        runProgram("parallel", {"--will-cite", "-q",  program,  "simulate", "game.horde", "--stage", "1",
                                "--runs",      "200", "--jobs", "1",        "--shard",    "{}/4",    "-o",
                                "part{}.json", ":::", "1",      "2",        "3",          "4"},
                   path());
    ASSERT_EQ(sharded.status, 0) << sharded.err;
    EXPECT_EQ(
        runCli({"collect", path("part3.json"), path("part1.json"), path("part4.json"), path("part2.json"), "--json"})
            .json(),
        alone);

    const GameDataPtr data = gameOf(stateOf(skirmish()));
    Batch here;
    for (std::uint64_t seed = 1; seed <= 200; ++seed) {
        here.add(playWithBot(data, {stageOne, Seed{seed}}, *data->bots.find("average")));
    }
    EXPECT_EQ(alone["digest"], here.digest());
}

TEST_F(Batches, CollectRefusesAMissingRepeatedMismatchedOrDamagedShard) {
    make(skirmish());
    const QString first = shard("1/2");
    const QString second = shard("2/2");
    for (const auto& [files, words] : std::vector<std::pair<QStringList, std::string>>{
             {{first}, "missing: 2"},
             {{first, second, first}, "shard 1 again"},
             {{first, shard("2/2", {"--seed", "7"})}, "their seed"},
             {{first, shard("2/2", {"--set", "Monster[Imp].Hp=5"})}, "their data"},
             {{first, shard("2/3")}, "their shards"},
             {{first, write("cut.json", read("2-2.json").substr(0, 500))}, "not a whole shard"}}) {
        const Outcome outcome = runCli(QStringList("collect") + files);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr(words));
    }
    EXPECT_EQ(cli("simulate", {"--stage", "1", "--shard", "0/2"}).status, 2);
}

TEST_F(Batches, ATargetErrorStopsAtTheSameRunWhateverTheJobs) {
    make(skirmish());
    const json result = query("simulate", {"--stage", "1", "--until-error", "8", "--jobs", "1"});
    EXPECT_LE(result["winRate"]["high"].get<double>() - result["winRate"]["low"].get<double>(), 0.16);
    EXPECT_LE(result["runs"], 147); // What a rate of one half needs.
    EXPECT_EQ(query("simulate", {"--stage", "1", "--until-error", "8", "--jobs", "3"}), result);
}

TEST_F(Batches, DeathsNameTheirMonsterAndTheBandsFollowTheRules) {
    make(skirmish("1000"));
    const json result = query("simulate", {"--stage", "1", "--runs", "5", "--bot", "dummy"});
    EXPECT_EQ(result["lossesByMonster"], R"([{"monster": "Imp", "runs": 5}])"_json);
    EXPECT_EQ(result["survival"].back()["alive"]["mean"], 0);
    const json bands = query("simulate", {"--stage", "1", "--runs", "5", "--bot", "dummy", "--invulnerable"})["bands"];
    EXPECT_EQ(bands["alive"]["median"], json({4, 12, 24, 32, 36}));
    EXPECT_EQ(bands["playing"], json({5, 5, 5, 5, 5}));
}

/// Kills every worker as often as `isDue` says, which is asked after each run and while waiting.
Batch playWhileKilling(const lab::Trial& trial, int runs, const std::function<bool(int done)>& isDue) {
    int done = 0;
    const lab::Lab* running = nullptr;
    const auto killIfDue = [&] {
        for (const qint64 id : running->pool().processIds().empty() || !isDue(done) ? std::vector<qint64>()
                                                                                    : running->pool().processIds()) {
            kill(static_cast<pid_t>(id), SIGKILL);
        }
        return false;
    };
    lab::Lab lab(2, {[&](const std::string&, const Batch& partial, int) { done = partial.runs(); }, killIfDue});
    running = &lab;
    return lab.play(trial, {runs}, "");
}

TEST(Workers, KillingThemLosesNoResult) {
    const lab::Trial trial(stateOf(skirmish()), lab::setupFor(stageOne), "average");
    int kills = 0;
    const Batch disturbed = playWhileKilling(trial, 900, [&](int done) {
        const bool isDue = done > 300 * kills;
        kills += isDue ? 1 : 0;
        return isDue;
    });
    EXPECT_EQ(kills, 3);
    EXPECT_EQ(disturbed.digest(), lab::Lab(2, {}).play(trial, {900}, "").digest());
}

TEST(Workers, ASeedThatKillsTwoIsReportedAsCrashed) {
    db::ProjectState state =
        stateOf(arena("1,A,0,1,3000,0,3000,3000,3000", {{"Stage", "StageId,DurationSec\n1,3600"}}));
    RunSetup setup = lab::setupFor(stageOne);
    setup.invulnerable = true;
    int polls = 0;
    const Batch batch = playWhileKilling({state, setup, "dummy"}, 1, [&](int) { return ++polls % 15 == 0; });
    EXPECT_EQ(batch.count(RunResult::Running), 1);
    EXPECT_EQ(batch.records().at(0).seed, Seed{1});
}

TEST(Workers, CancellingGivesTheRunsThatWereDone) {
    int done = 0;
    lab::Lab lab(
        2, {[&](const std::string&, const Batch& partial, int) { done = partial.runs(); }, [&] { return done >= 10; }});
    try {
        lab.play({stateOf(skirmish()), lab::setupFor(stageOne), "average"}, {1'000'000}, "");
        FAIL();
    } catch (const lab::Cancelled& stop) {
        EXPECT_EQ(stop.partial.runs(), done);
        EXPECT_EQ(stop.partial.records().at(9).seed, Seed{10});
    }
}

} // namespace
} // namespace hs::test
