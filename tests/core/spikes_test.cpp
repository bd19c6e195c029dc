// Spikes and steps of danger, in runs that are written out and not played.
#include "core/balance/played_checks.h"
#include "core/base/random.h"
#include "core/model/game_data.h"
#include "tests/support/arenas.h"

#include <gmock/gmock.h>

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace hs::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Each second takes that share of the HP, and heals it again. A deals three quarters of it, and S the rest.
FightProfile fightLosing(int wave, const std::vector<double>& shares) {
    FightProfile fight;
    fight.stage = stageOne;
    fight.wave = wave;
    fight.minutes.resize(shares.size() / secsPerMinute + 1);
    for (const double share : shares) {
        FightSecond& second = fight.seconds.emplace_back();
        second.ticks = ticksPerSec;
        second.maxHp = 100;
        second.takenShare = share;
        second.lowestShare = 1 - share;
        second.takenFrom = {25 * share, 75 * share};
    }
    return fight;
}

struct WrittenRuns {
    GameDataPtr data;
    Played played{};

    WrittenRuns(const Tables& tables, const std::function<std::vector<FightProfile>(int run)>& fightsOf)
        : data(gameOf(stateOf(tables))) {
        Batch batch;
        for (int run = 0; run < 12; ++run) {
            RunRecord record;
            record.profile = RunProfile{{"S", "A"}, fightsOf(run)};
            batch.add(record);
        }
        played = summarizePlayed(batch, "average", 30);
    }

    std::optional<Spike> spike() const { return worstSpike(forecastStage(*data, stageOne), played); }
    int spikeWave() const { return spike().value_or(Spike()).spot.wave; }
    std::vector<std::string> steps() const {
        return transformed(
            checkPlayedDesign(*data, forecastStage(*data, stageOne), played, {}),
            [](const Problem& found) { return found.code + " " + found.message.substr(0, found.message.find(" of")); });
    }
};

/// Waves with these dangers, which only the first `hitRuns` runs meet; the others have 0.05 throughout.
WrittenRuns wavesWith(const std::vector<double>& dangers, const std::map<int, std::string>& kinds = {},
                      int hitRuns = 12) {
    std::string waves;
    std::string spawns;
    for (std::size_t i = 1; i <= dangers.size(); ++i) {
        const std::string* kind = entryOf(kinds, static_cast<int>(i));
        waves.append("1,").append(std::to_string(i)).append(",10,").append(kind != nullptr ? *kind : "").append("\n");
        spawns.append("1,")
            .append(std::to_string(i))
            .append(kind != nullptr && *kind == "Boss" ? ",B" : ",A")
            .append(",100,0,0,1\n");
    }
    return {waveArena(waves, spawns), [&](int run) {
                std::vector<FightProfile> fights;
                fights.reserve(dangers.size());
                for (const double danger : dangers) {
                    fights.push_back(fightLosing(static_cast<int>(fights.size()) + 1, {run < hitRuns ? danger : 0.05}));
                }
                return fights;
            }};
}

/// A stage of 300 s, where S comes throughout and A at 2:25.
WrittenRuns stageWith(const std::function<double(int second)>& lossAt) {
    return {arena("1,S,0,10,1,0,1,30,99\n1,A,145,1,5,0,5,5,99",
                  {{"Stage", "StageId,DurationSec\n1,300"}, {"Monster", "MonsterId\nA\nS"}}),
            [&](int /*run*/) {
                std::vector<double> shares(300);
                for (std::size_t i = 0; i < shares.size(); ++i) {
                    shares[i] = lossAt(static_cast<int>(i));
                }
                return std::vector{fightLosing(0, shares)};
            }};
}

TEST(Spikes, TheWorstIsTheWaveThatStandsOutMostWithItsCause) {
    const Spike spike = wavesWith({0.1, 0.5, 0.1, 0.1, 0.1, 0.8, 0.2, 0.2}).spike().value();
    EXPECT_EQ(spike.text(),
              "The worst spike is wave 6: danger 0.80, against 0.15 round it. A deals 75% of the damage there.");
    ASSERT_EQ(spike.cause.culprits.front().rules.size(), 1);
    EXPECT_EQ(spike.cause.culprits.front().rules.front().inWave.value().wave, 6);
}

TEST(Spikes, ARiseALullAndATrifleAreNone) {
    EXPECT_EQ(wavesWith({0.1, 0.3, 0.5, 0.7, 0.9}).spikeWave(), 0);
    EXPECT_EQ(wavesWith({0.05, 0.1, 0.2, 0.4, 0.8}).spikeWave(), 0);
    EXPECT_EQ(wavesWith({0.5, 0.5, 0.05, 0.5, 0.5}).spikeWave(), 0);
    EXPECT_EQ(wavesWith({0.01, 0.01, 0.1, 0.01}).spikeWave(), 0);
    EXPECT_EQ(wavesWith({0.1, 0.1, 0.1, 0.9}).spikeWave(), 4) << "a wall at the end is no steady rise";
    EXPECT_EQ(wavesWith({0.1, 0.1, 0.1, 1.1, 1.6, 1.6, 1.6}).spikeWave(), 4) << "nor is one that stays";
}

TEST(Spikes, TwoUnluckyRunsMakeNone) {
    EXPECT_EQ(wavesWith({0.05, 0.05, 3, 0.05, 0.05}, {}, 2).spikeWave(), 0);
    EXPECT_EQ(wavesWith({0.05, 0.05, 3, 0.05, 0.05}, {}, 9).spikeWave(), 3);
}

TEST(Spikes, ABossWaveIsSetAgainstTheOthers) {
    const std::map<int, std::string> bosses{{2, "Boss"}, {4, "Boss"}, {6, "Boss"}};
    EXPECT_EQ(wavesWith({0.1, 0.5, 0.1, 0.5, 0.1, 0.6}, bosses).spikeWave(), 0);
    EXPECT_EQ(wavesWith({0.1, 0.3, 0.1, 0.9, 0.1, 0.4}, bosses).spikeWave(), 4);
    EXPECT_EQ(wavesWith({0.1, 0.6, 0.6, 0.6, 0.1, 0.6}, bosses).spikeWave(), 3);
    EXPECT_EQ(wavesWith({0.1, 0.6, 0.1}, {{2, "Boss"}}).spikeWave(), 0);
    EXPECT_EQ(wavesWith({0.1, 2, 0.1}, {{2, "Boss"}}).spikeWave(), 2);
}

TEST(Spikes, WithoutWavesItIsTheStretchThatHasTheBurstInItsMiddle) {
    const WrittenRuns runs = stageWith([](int second) { return second >= 148 && second < 152 ? 0.15 : 0.0; });
    const Spike spike = runs.spike().value();
    EXPECT_EQ(spike.spot.text(), "2:15 to 2:45");
    EXPECT_NEAR(spike.danger, 0.6, 1e-9);
    EXPECT_THAT(runs.steps(), ElementsAre(testing::StartsWith("difficulty-spike Stage 1 has danger 0.60 from 2:15")));
    EXPECT_EQ(spike.cause.culprits.front().rules.front().startSec, 145);
    EXPECT_FALSE(stageWith([](int second) { return second * second * 4e-7; }).spike());
}

TEST(Spikes, HitsThatFallByChanceSeldomMakeOne) {
    Random random(Seed{1}, "hits");
    int found = 0;
    for (int stage = 0; stage < 20; ++stage) {
        found += stageWith([&](int /*second*/) { return random.unit() < 0.05 ? 0.2 : 0.0; }).spike() ? 1 : 0;
    }
    EXPECT_LE(found, 1);
}

TEST(PlayedChecks, AJumpOrADipIsToldOnceAndNotForABossWave) {
    EXPECT_THAT(wavesWith({0.2, 0.6, 0.2, 0.3, 0.45, 0.15, 0.45}).steps(),
                ElementsAre("difficulty-spike Wave 2", "difficulty-dip Wave 6"));
    EXPECT_THAT(wavesWith({0.1, 0.8, 0.1, 0.8, 0.7}, {{2, "Boss"}, {4, "Boss"}}).steps(), IsEmpty());
    EXPECT_THAT(wavesWith({0.01, 0.03, 0.2, 0.04}).steps(), IsEmpty());
}

} // namespace
} // namespace hs::test
