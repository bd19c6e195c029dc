// The played figures of the sample against runs on other seeds.

#include "app/analysis/analyzer.h"
#include "app/analysis/built_ins.h"
#include "app/lab/runs/measure.h"
#include "app/lab/tuning/tune.h"
#include "core/model/game_data.h"

#include <gtest/gtest.h>

#include <cstdint>
#include <iostream>
#include <sstream>
#include <string>
#include <tuple>
#include <vector>

namespace hs::test {
namespace {

constexpr std::uint64_t otherSeeds = 1001;

std::vector<lab::Trial> sampleStages() {
    const db::ProjectState& sample = app::sampleProject();
    const GameDataPtr data = app::Analyzer().analyze(sample).data;
    return transformed(data->stages,
                       [&](const StageRow& stage) { return lab::Trial(sample, lab::setupFor(stage.id), "average"); });
}

/// Means over the runs. All but the damage, which no event tells, is counted from their logs.
struct Logged {
    double count = 0;
    double meanAlive = 0;
    double level = 0;
    double meanDps = 0;
};

Logged loggedRuns(lab::Lab& lab, const lab::Trial& trial, int runs) {
    RunSetup setup = trial.setup();
    setup.goesOnAfterLoss = true;
    setup.maxTick = trial.isEndless() ? tickAt(trial.forecast().value().durationSec) : setup.maxTick;
    Logged logged;
    int seconds = 0;
    const auto read = [&](QIODevice& file) {
        const std::string log = file.readAll().toStdString();
        std::istringstream lines(log);
        for (std::string line; std::getline(lines, line);) {
            const lab::Json event = lab::Json::parse(line);
            if (event["event"] == "spawn" && (event["source"] == "table" || event["source"] == "event")) {
                logged.count += 1.0 / runs;
            } else if (event["event"] == "status") {
                logged.meanAlive += event["alive"].get<double>();
                ++seconds;
            }
        }
        const std::size_t last = log.rfind('\n', log.rfind(R"("event":"status")")) + 1;
        logged.level += lab::Json::parse(log.substr(last, log.find('\n', last) - last))["level"].get<double>() / runs;
    };
    const Batch batch = lab.play(trial.setUpAs(setup), {.runs = runs, .seed = otherSeeds, .takeEvents = read}, "");
    logged.meanAlive /= seconds;
    for (const RunRecord& run : batch.records()) {
        for (const FightProfile& fight : run.profile.value().fights) {
            for (const FightSecond& second : fight.seconds) {
                logged.meanDps += second.dealt / seconds;
            }
        }
    }
    return logged;
}

TEST(SampleForecast, IsWithinAQuarterOfTwentyOtherRuns) {
    lab::Lab lab(0, {});
    for (const lab::Trial& trial : sampleStages()) {
        const PlayedSpan played = lab::measure(lab, trial)->whole;
        const Logged other = loggedRuns(lab, trial, 20);
        std::cout << trial.title();
        for (const auto& [name, forecast, found] : {std::tuple("count", played.count, other.count),
                                                    {"alive", played.meanAlive, other.meanAlive},
                                                    {"level", played.level, other.level},
                                                    {"DPS", played.meanDps, other.meanDps}}) {
            std::cout << ", " << name << " " << rounded(forecast, 1) << " against " << rounded(found, 1);
            EXPECT_NEAR(forecast, found, found / 4) << trial.title() << ": " << name;
        }
        std::cout << '\n';
    }
}

TEST(SampleForecast, DangerOrdersTheStagesAsTheirLossRatesDo) {
    struct Stage {
        double danger = 0;
        double lossRate = 0;
    };
    lab::Lab lab(0, {});
    std::vector<Stage> stages;
    for (const lab::Trial& trial : sampleStages()) {
        const Batch batch = lab.play(trial, {.runs = 60, .seed = otherSeeds}, "");
        const Stage& stage =
            stages.emplace_back(Stage{lab::measure(lab, trial)->whole.danger.mean,
                                      static_cast<double>(batch.count(RunResult::Fail)) / batch.runs()});
        std::cout << trial.title() << ": danger " << rounded(stage.danger) << ", lost " << rounded(stage.lossRate)
                  << '\n';
    }
    int pairs = 0;
    int inOrder = 0;
    for (const Stage& harder : stages) {
        for (const Stage& easier : stages) {
            if (harder.lossRate - easier.lossRate > 0.15) {
                ++pairs;
                inOrder += harder.danger > easier.danger ? 1 : 0;
            }
        }
    }
    std::cout << inOrder << " of " << pairs << " pairs are in order\n";
    EXPECT_GT(pairs, 0);
    EXPECT_GE(inOrder * 10, pairs * 9);
}

TEST(SampleForecast, TuneRemovesTheArenasSpikeThoughItsFirstCellIsNotEnough) {
    lab::Lab lab(0, {});
    lab::TuneRequest request;
    request.removesSpike = true;
    const lab::Proposal proposal = lab::tune(lab, sampleStages().at(2), request);
    EXPECT_TRUE(proposal.isReached) << proposal.findings.headline;
    EXPECT_LT(proposal.json["danger"]["after"]["mean"].get<double>(),
              proposal.json["spike"]["danger"].get<double>() / 3);
}

} // namespace
} // namespace hs::test
