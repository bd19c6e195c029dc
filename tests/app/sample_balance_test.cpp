// A few seeded runs, which notice when the sample has become far easier or harder. `./dev balance` measures it.

#include "tests/support/programs/commands.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <iosfwd>

namespace hs::test {
namespace {

using nlohmann::json;

struct WinRateTarget {
    const char* id;
    /// What `simulate` is to play.
    QStringList options;
    double percent;
};

std::ostream& operator<<(std::ostream& out, const WinRateTarget& target) {
    return out << target.id;
}

class SampleGame : public testing::TestWithParam<WinRateTarget>, protected CliScratch {};

TEST_P(SampleGame, IsWonAboutAsOftenAsItsTargetSays) {
    query("new", {"--sample"});
    const json rows = query("show", {"Target"});
    const auto row = std::ranges::find(rows, GetParam().id, [](const json& any) { return any["TargetId"]; });
    ASSERT_NE(row, rows.end());
    EXPECT_EQ(row->at("Value"), GetParam().percent);

    // The 95% interval of these runs has to reach the target's range.
    const json winRate = query("simulate", GetParam().options + QStringList{"--runs", "30", "--seed", "1"})["winRate"];
    const double tolerance = row->at("Tolerance");
    EXPECT_LE(100 * winRate["low"].get<double>(), GetParam().percent + tolerance);
    EXPECT_GE(100 * winRate["high"].get<double>(), GetParam().percent - tolerance);
}

INSTANTIATE_TEST_SUITE_P(Targets, SampleGame,
                         testing::Values(WinRateTarget{"Forest", {"--stage", "1"}, 90},
                                         WinRateTarget{"Cave", {"--stage", "2"}, 70},
                                         WinRateTarget{"Norciel", {"--stage", "5"}, 50},
                                         WinRateTarget{"SlimeRoad", {"--campaign", "1"}, 40}));

TEST(SampleBots, RankByTheirSkillAgainstTheBoss) {
    const CliScratch scratch;
    scratch.query("new", {"--sample"});
    const auto rateOf = [&](const QString& bot, const QStringList& more = {}) {
        const QStringList options{"--stage", "5", "--runs", "30", "--seed", "1", "--bot", bot};
        return scratch.query("simulate", options + more)["winRate"];
    };
    const json average = rateOf("average");
    EXPECT_GT(rateOf("expert")["low"], average["high"]);
    EXPECT_LT(rateOf("novice")["high"], average["low"]);
    EXPECT_LT(rateOf("average", {"--set", "Monster[*].Attack*=3"})["high"], average["low"]);
    EXPECT_EQ(rateOf("dummy")["mean"], 0);
}

} // namespace
} // namespace hs::test
