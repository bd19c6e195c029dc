// Seeded properties of whatever passes validation.

#include "app/analysis/analyzer.h"
#include "app/analysis/built_ins.h"
#include "core/balance/bot.h"
#include "core/balance/forecast.h"
#include "core/base/text.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"
#include "db/edit/edits.h"
#include "tests/support/games.h"
#include "tests/support/property.h"

#include <iostream>

namespace hs::test {
namespace {

template <class List>
const auto& anyOf(const List& list, Random& random) {
    return *std::next(list.begin(), random.wholeBetween(0, static_cast<int>(list.size()) - 1));
}

/// An end of the column's range, or another value that a formula may stumble over.
std::string extremeOf(const Column& column, Random& random) {
    if (!column.isNumeric()) {
        return column.type == CellType::Flag ? (random.unit() < 0.5 ? "0" : "1")
               : column.choices.empty()      ? ""
                                             : anyOf(column.choices, random);
    }
    const bool isWhole = column.type == CellType::Integer;
    const double least = column.min.value_or(isWhole ? -2e9 : -1e300) + (column.minExcluded ? 1e-9 : 0);
    const double most = column.max.value_or(isWhole ? 2147483647 : 1e300);
    return formatNumber(std::clamp(anyOf(std::array{least, least, most, most, 0.0, 1.0, 1000.0}, random), least, most));
}

/// Puts an extreme into a setting, or into half of a column's cells. Says what it did.
std::pair<db::ChangeSet, std::string> anyExtremeEdit(const db::ProjectState& state, Random& random) {
    const db::Table& table =
        state.table(anyOf(std::vector(builtInSchemas().begin(), builtInSchemas().end()), random).get().id);
    const bool isSetting = table.rowCount() == 0 || &table == &state.table(TableId::Setting);
    const Column& column = anyOf((isSetting ? settingsSchema() : *table.schema()).columns, random);
    const std::string text = extremeOf(column, random);
    if (isSetting) {
        return {db::setSetting(state.table(TableId::Setting), column, text), column.name + "=" + text};
    }
    std::vector<db::CellEdit> edits;
    for (const db::Row& row : table.rows()) {
        if (!column.isKey && random.unit() < 0.5) {
            edits.push_back({row.id, *table.columnNamed(column.name), text});
        }
    }
    return {db::setCells(table, edits), table.name() + "." + column.name + "=" + text};
}

bool isFinite(const RunState& state) {
    const auto placed = [](const auto& thing) { return std::isfinite(thing.position.x + thing.position.y); };
    const auto allPlaced = [&](const auto& things) { return std::all_of(things.begin(), things.end(), placed); };
    return placed(state.player) && allPlaced(state.monsters) && allPlaced(state.projectiles) &&
           allPlaced(state.shots) && allPlaced(state.orbs) &&
           std::isfinite(state.player.hp + state.player.xp + state.player.gold + state.player.stamina) &&
           std::all_of(state.monsters.begin(), state.monsters.end(),
                       [](const Monster& monster) { return std::isfinite(monster.hp + monster.attack); });
}

/// The expert plays for that long, or less in a great crowd. `look` sees the run after each command and step.
void playAndLook(hs::Run& run, int seconds, const std::function<void()>& look) {
    Bot bot(*run.data()->bots.find("expert"), Seed{1});
    const Tick end = run.state().tick + seconds * ticksPerSec;
    look();
    for (std::size_t work = 0;
         work < 300'000 && run.state().tick < end && !run.state().isOver() && !testing::Test::HasFailure();) {
        const Command command = bot.decide(run);
        run.apply(command);
        if (std::holds_alternative<Input>(command)) {
            run.step();
        }
        look();
        const RunState& state = run.state();
        work += 20 + state.monsters.size() + state.projectiles.size() + state.orbs.size() + state.shots.size() +
                state.build.cards.size();
    }
}

TEST(AnyProject, ThatPassesValidationIsForecastAndPlayedWithNoNaN) {
    int played = 0;
    for (const Seed seed : seedsToTry(40)) {
        Random random(seed, "extremes");
        db::ProjectState state = app::sampleProject();
        app::Analyzer analyzer;
        std::cout << "Seed " << static_cast<std::uint64_t>(seed) << ":"; // An assert of Box2D's prints no trace.
        for (int i = 0; i < 25; ++i) {
            auto [edit, words] = anyExtremeEdit(state, random);
            edit.swapWith(state);
            if (countErrors(analyzer.analyze(state).problems) > 0) {
                edit.swapWith(state);
            } else {
                std::cout << ' ' << words;
            }
        }
        std::cout << '\n' << std::flush;
        const GameDataPtr data = analyzer.review(state).data;
        for (int i = 0; i < 3; ++i) {
            const StageId stage{random.wholeBetween(1, 9)};
            RunSetup setup{stage, seed, random.unit() < 0.7};
            setup.startWave = random.wholeBetween(1, 20);
            setup.bossPhase = random.wholeBetween(1, 3);
            setup.startTick = random.wholeBetween(0, 2) * 55 * ticksPerSec;
            setup.kind = random.unit() < 0.1 ? CampaignId{1} : setup.kind;
            for (int card = 0; card < 8; ++card) {
                setup.grants.push_back(anyOf(state.table(TableId::Card).rows(), random).cells.front());
            }
            if (!data->isPlayable(stage) || !data->isPlayable(setup.played())) {
                continue; // Such as an arena with no waves yet, which is a warning.
            }
            ++played;
            const Forecast forecast = forecastStage(*data, stage);
            EXPECT_TRUE(std::isfinite(forecast.totalHp + forecast.totalCount + forecast.difficulty));
            hs::Run run(data, setup);
            playAndLook(run, 25, [&] {
                EXPECT_TRUE(isFinite(run.state())) << "Stage " << toText(stage) << ", tick " << run.state().tick;
            });
        }
        ASSERT_FALSE(HasFailure());
    }
    EXPECT_GE(played, casesToTry(40));
}

TEST(AnyProject, HasAtMostAHundredBossesAnd256DashesAtOnce) {
    hs::Run run = passiveRun(
        gameOf(stateOf(arena("1,B,0,1,90,0,90,9999,9999\n1,C,0,1,900,0,900,900,900",
                             {{"Monster", "MonsterId,Behavior,Range,Radius\nB,Boss,,\nC,Charger,50,0.2"}}))));
    std::ptrdiff_t mostDashes = 0;
    std::set<EntityId> haveDashed;
    while (run.state().tick < 6 * ticksPerSec) {
        run.step();
        mostDashes = std::max(mostDashes, std::ranges::count(run.state().monsters, Action::Dash, &Monster::action));
        for (const Monster& monster : run.state().monsters) {
            if (monster.action == Action::Dash) {
                haveDashed.insert(monster.id);
            }
        }
    }
    EXPECT_EQ(std::ranges::count(run.state().monsters, true, &Monster::isBoss), 100);
    EXPECT_EQ(mostDashes, 256);
    EXPECT_EQ(haveDashed.size(), 900);
}

TEST(AnyProject, DrawsAtMostAThousandCards) {
    hs::Run run(gameOf(stateOf(arena("1,A,0,1,9,0,9,99,99", {{"Monster", "MonsterId,Hp,Xp\nA,1,1e9"},
                                                             {"Card", "CardId,Returns\nAgain,true"},
                                                             {"LevelXP", "Level,NeedXP\n1,1"}}))),
                RunSetup{stageOne, Seed{1}, true});
    while (run.state().tick < 40 * ticksPerSec && !run.state().isOver()) {
        run.state().offer.empty() ? run.step() : run.apply(command::ChooseCard{0});
    }
    EXPECT_GT(run.state().player.level, 2000);
    EXPECT_EQ(run.state().build.cards.size(), 1000);
}

TEST(AnyProject, HasTheSameProblemsEditByEditAsWhenItIsOpened) {
    db::ProjectState state = app::sampleProject();
    app::Analyzer following;
    for (const Seed seed : seedsToTry(60)) {
        Random random(seed, "edits");
        const auto monster = [&] {
            return "Monster[" + anyOf(state.table(TableId::Monster).rows(), random).cells.front() + "].";
        };
        const std::string value = std::to_string(random.wholeBetween(1, 300));
        const std::string edit =
            anyOf(std::array<std::string, 5>{monster() + "Hp=" + value, monster() + "Xp=" + value,
                                             monster() + "Attack=" + value, "Card[*].Copies=" + value.substr(0, 1),
                                             "StageMonster[1,Bat].TotalBudget=" + value},
                  random);
        set(state, edit);
        ASSERT_TRUE(following.review(state).problems == app::Analyzer().review(state).problems) << edit;
    }
}

TEST(AnyProject, SpawnsNoMoreThanABudgetOrACapAllows) {
    int budgetsSpent = 0;
    int capsReached = 0;
    for (const Seed seed : seedsToTry(60)) {
        Random random(seed, "rules");
        const auto any = [&](int least, int most) { return std::to_string(random.wholeBetween(least, most)); };
        std::vector<int> left;
        std::vector<int> caps;
        std::string rules = spawnHeader + ",MinAlive";
        for (int i = random.wholeBetween(1, 5); i > 0; --i) {
            left.push_back(random.wholeBetween(1, 60));
            caps.push_back(random.wholeBetween(1, 20));
            rules += "\n1,M" + any(1, 2) + "," + any(0, 9) + "," + any(0, 2) + "." + any(1, 9) + "," + any(1, 5) + "," +
                     any(0, 3) + "," + any(5, 30) + "," + std::to_string(left.back()) + "," +
                     std::to_string(caps.back()) + "," + any(0, 25);
        }
        const auto stageCap = static_cast<std::size_t>(random.wholeBetween(5, 60));
        hs::Run run(
            gameOf(stateOf(arena("", {{"StageMonster", rules},
                                      {"Stage", "StageId,DurationSec,MaxAlive\n1,60," + std::to_string(stageCap)}}))),
            RunSetup{stageOne, seed, true});
        playAndLook(run, 40, [&] {
            for (const Event& happened : run.events()) {
                if (const auto* spawn = std::get_if<event::Spawn>(&happened)) {
                    EXPECT_GE(--left.at(spawn->spawner), 0) << rules;
                }
            }
            std::vector<int> room = caps;
            for (const Monster& monster : run.state().monsters) {
                EXPECT_GE(--room.at(monster.spawner), 0) << rules;
            }
            EXPECT_LE(run.state().monsters.size(), stageCap) << rules;
            capsReached += static_cast<int>(std::count(room.begin(), room.end(), 0));
        });
        budgetsSpent += static_cast<int>(std::count(left.begin(), left.end(), 0));
    }
    EXPECT_GT(budgetsSpent, 0);
    EXPECT_GT(capsReached, 0);
}

TEST(AnyProject, ConservesExperience) {
    std::ptrdiff_t merges = 0;
    for (const Seed seed : seedsToTry(30)) {
        Random random(seed, "experience");
        const auto any = [&](int least, int most) { return random.wholeBetween(least, most); };
        const std::map<std::string, double> worth{{"A", any(1, 999) / 100.0}, {"B", any(0, 70)}};
        const int need = any(3, 200);
        const GameDataPtr data =
            gameOf(stateOf(arena("1,A,0,0.5,4,0,4,999,40\n1,B,0,1,2,0,2,999,20",
                                 {{"Monster", "MonsterId,Hp,Xp\nA,3," + formatNumber(worth.at("A")) + "\nB,9," +
                                                  formatNumber(worth.at("B"))},
                                  {"LevelXP", "Level,NeedXP\n1," + std::to_string(need)},
                                  {"Setting", "Key,Value\nLevelDraws,0\nOrbMergeSec," + std::to_string(any(0, 3)) +
                                                  "\nOrbMergeDistance," + std::to_string(any(1, 6))}})));
        hs::Run run(data, RunSetup{stageOne, seed, true});
        double dropped = 0;
        double taken = 0;
        playAndLook(run, 40, [&] {
            const RunState& state = run.state();
            for (const Event& happened : run.events()) {
                const auto* kill = std::get_if<event::Kill>(&happened);
                const auto* pickup = std::get_if<event::Pickup>(&happened);
                dropped += kill != nullptr ? worth.at(state.kinds[kill->kind].id) : 0;
                taken += pickup != nullptr && pickup->kind == OrbKind::Xp ? pickup->value : 0;
                merges += std::holds_alternative<event::Merge>(happened) ? 1 : 0;
            }
            double lying = 0;
            for (const Orb& orb : state.orbs) {
                lying += orb.kind == OrbKind::Xp ? orb.value : 0;
            }
            EXPECT_NEAR(lying + taken, dropped, 1e-6);
            EXPECT_NEAR(state.player.xp + need * (state.player.level - 1), taken, 1e-6);
        });
        EXPECT_GT(taken, 0);
    }
    EXPECT_GT(merges, 0);
}

} // namespace
} // namespace hs::test
