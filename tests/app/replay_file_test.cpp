#include "app/replay/replay.h"
#include "core/model/game_data.h"
#include "db/base/files.h"
#include "tests/support/programs/lab.h"

#include <QDir>

namespace hs::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

using Replays = LabProject;

// docs/architecture.md says how to record them again after a change to the rules.
TEST(RecordedReplays, OfEachModeStillPlayExactly) {
    std::set<StageMode> modes;
    for (const QFileInfo& file : QDir(HORDESMITH_SOURCE_DIR "/tests/replays").entryInfoList({"*.hreplay"})) {
        const lab::Replay replay =
            lab::readReplay(file.fileName().toStdString(), db::readFile(file.filePath()), nullptr);
        EXPECT_EQ(replay.divergesAt, std::nullopt) << replay.caption();
        if (const StageId* stage = replay.recording.setup.stage()) {
            modes.insert(replay.recording.data->stages.find(*stage)->mode);
        }
    }
    EXPECT_EQ(modes.size(), 6);
}

TEST_F(Replays, PlayBackTheRunOfSimulateAndSayWhenTheDataHasChanged) {
    make(skirmish());
    const json played = query("simulate", {"--stage", "1", "--seed", "9", "--replay", path("a.hreplay")});
    const auto replayed = [&] {
        return runCli({"replay", path("a.hreplay"), "--project", project(), "--at", "1", "--json"}).json();
    };
    EXPECT_EQ(replayed()["digest"], played["digest"]);
    EXPECT_EQ(replayed()["dataChanged"], false);
    EXPECT_EQ(replayed()["at"]["alive"], 4);
    query("set", {"Monster[Imp].Hp=1"});
    EXPECT_EQ(replayed()["dataChanged"], true);
    EXPECT_EQ(replayed()["exact"], true);
}

TEST_F(Replays, HoldLiveEditsAndEveryKindOfValue) {
    db::ProjectState state = stateOf(skirmish());
    std::map<GameDataPtr, lab::Json> games;
    const auto version = [&] { return games.emplace(gameOf(state), lab::gameJson(state)).first->first; };
    RecordedRun recorded(version(), {stageOne, Seed{4}});
    set(state, "Monster[Imp].Hp=500");
    for (const Command& command :
         std::vector<Command>{command::SetInvulnerable{true}, Input{-127, 40, true, true, true},
                              command::SwapData{version()}, command::GrantCard{"Might"}, Input{}}) {
        recorded.apply(command);
        for (int tick = 0; tick < 200; ++tick) {
            recorded.step();
        }
    }
    const lab::Replay replay = lab::readReplay(
        "a", lab::replayBytes(recorded.recording(), 1000, "", [&](const GameDataPtr& data) { return games.at(data); }),
        &state);
    EXPECT_THAT(replay.warnings(&state), testing::IsEmpty());
    EXPECT_EQ(digestOf(RecordedRun(replay.recording, {1000}).run().state()), digestOf(recorded.run().state()));
    EXPECT_EQ(digestOf(RecordedRun(replay.recording, {700}).run().state()),
              digestOf(playBack(recorded.recording(), {700}).state()));
}

TEST_F(Replays, UnderOtherRulesKeepTheirResultAndSayThatTheyAreNotExact) {
    const std::string bytes =
        lab::botReplayBytes({stateOf(skirmish("1")), lab::setupFor(stageOne), "average"}, Seed{1});
    lab::Json changed = lab::unpacked(bytes.substr(8), "");
    changed["rules"] = 0;
    changed["checksums"][1][1] = 1;
    const Outcome outcome = runCli({"replay", write("old.hreplay", bytes.substr(0, 8) + lab::packed(changed))});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, HasSubstr("won at 00:20"));
    EXPECT_THAT(outcome.out, HasSubstr("other rules (version 0), and is not exact: it has gone another way by 00:20"));

    changed["log"][0][1] = "dance";
    for (const auto& [content, words] : {std::pair(bytes.substr(0, 300), "cut short"),
                                         {"StageId,Hp", "not a Hordesmith replay"},
                                         {bytes.substr(0, 8) + lab::packed(changed), "damaged"},
                                         {bytes.substr(0, 8) + lab::packed({{"format", 99}}), "newer version"}}) {
        EXPECT_THAT(runCli({"replay", write("bad.hreplay", content)}).err, HasSubstr(words));
    }
}

} // namespace
} // namespace hs::test
