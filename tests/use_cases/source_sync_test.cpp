#include "app/exchange/link/link.h"
#include "app/exchange/search/game_search.h"
#include "db/sources/sources.h"
#include "tests/support/property.h"
#include "tests/support/searched_games.h"

#include <gmock/gmock.h>

#include <cstddef>
#include <map>
#include <memory>
#include <random>
#include <string>
#include <vector>

namespace hs::test {
namespace {

std::unique_ptr<db::Project> linkedProject(const Scratch& scratch, const QString& name) {
    db::ProjectFile::create(scratch.path(name), {});
    auto project = std::make_unique<db::Project>(scratch.path(name));
    project->record(app::linkChanges(project->state(), project->path(), scratch.path("game")));
    app::syncNow(*project);
    return project;
}

/// A table with a column that tells its rows apart, and one that is edited.
struct Edited {
    std::string table;
    std::string name;
    std::string value;
};

const std::vector<Edited> editedTables{
    {"Enemy", "object", "hp"}, {"Spawner.waves", "start", "interval"}, {"items", "id", "cost"}};

using Values = std::map<std::string, std::string>;

Values valuesIn(const db::Table& table, const Edited& edited) {
    Values values;
    for (const db::Row& row : table.rows()) {
        values[row.cells[table.columnNamed(edited.name).value()]] += row.cells[table.columnNamed(edited.value).value()];
    }
    return values;
}

Values valuesOnDisk(const Scratch& scratch, const Edited& edited) {
    std::vector<Problem> problems;
    const QString game = scratch.path("game");
    const db::SourceTables read = db::readSources(app::readSourceFiles(game, app::searchGame(game).sources, problems));
    return valuesIn(*findIf(read.tables, [&](const db::Table& table) { return table.name() == edited.table; }), edited);
}

/// Changes, copies or removes the row, in the project and in `expected`. `fresh` is a number that no cell has.
void editRow(db::Project& project, const Edited& edited, const std::string& name, std::size_t kind,
             const std::string& fresh, Values& expected) {
    const db::Table& table = project.state().tables().at(edited.table);
    const db::Row row = *findIf(
        table.rows(), [&](const db::Row& each) { return each.cells[table.columnNamed(edited.name).value()] == name; });
    if (kind == 0 && expected.size() > 3 && name != "Bat" && name != "Ogre") { // The waves name those two.
        expected.erase(name);
        project.apply(db::removeRows(table, {row.id}));
    } else if (kind == 1) {
        expected[fresh] = fresh;
        project.apply(db::copyRows(table, {row.id}, {{{edited.name, fresh}, {edited.value, fresh}}}));
    } else {
        expected[name] = fresh;
        project.apply(db::setCells(table, {{row.id, table.columnNamed(edited.value).value(), fresh}}));
    }
}

TEST(SourceSync, TwoDesignersWhoEditDifferentRowsLoseNothing) {
    for (const Seed seed : seedsToTry(6)) {
        SCOPED_TRACE(static_cast<int>(seed));
        std::minstd_rand random(static_cast<std::minstd_rand::result_type>(seed) + 1);
        const Scratch scratch;
        writeUnityGame(scratch);
        scratch.write("game/Assets/items.json", "[\n  {\"id\": 1, \"cost\": 5},\n  {\"id\": 2, \"cost\": 7}\n]\n");
        const auto first = linkedProject(scratch, "first.horde");
        const auto second = linkedProject(scratch, "second.horde");
        int fresh = 100;
        for (int round = 0; round < 6; ++round) {
            SCOPED_TRACE(round);
            const Edited& edited = editedTables[random() % editedTables.size()];
            Values expected = valuesOnDisk(scratch, edited);
            const std::vector<std::string> names = transformed(expected, &Values::value_type::first);
            const std::size_t count = names.size();
            const std::size_t row = random() % count;
            editRow(*first, edited, names[row], random() % 3, std::to_string(++fresh), expected);
            const std::size_t other = (row + 1 + random() % (count - 1)) % count;
            editRow(*second, edited, names[other], random() % 3, std::to_string(++fresh), expected);
            const std::string moved = "x: " + std::to_string(round + 1) + ",";
            scratch.write("game/Assets/Main.unity",
                          replaced(scratch.read("game/Assets/Main.unity"), "x: " + std::to_string(round) + ",", moved));
            for (db::Project* project : {first.get(), second.get(), first.get()}) {
                const app::SyncResult result = app::syncNow(*project);
                ASSERT_TRUE(result.isInStep()) << result.json({}, {});
            }
            ASSERT_EQ(valuesOnDisk(scratch, edited), expected);
            ASSERT_EQ(valuesIn(first->state().tables().at(edited.table), edited), expected);
            ASSERT_EQ(valuesIn(second->state().tables().at(edited.table), edited), expected);
            ASSERT_THAT(scratch.read("game/Assets/Main.unity"), testing::HasSubstr(moved));
        }
    }
}

TEST(SourceSync, ARowThatIsAWholeFileComesAndGoesWithItsFile) {
    const Scratch scratch;
    writeUnityGame(scratch);
    const auto project = linkedProject(scratch, "game.horde");
    const auto enemies = [&]() -> const db::Table& { return project->state().tables().at("Enemy"); };
    const QStringList before = scratch.list("game/Assets/Enemies");
    project->apply(db::copyRows(enemies(), {enemies().rowId(0)}, {{{"object", "Wolf"}}}));
    app::syncNow(*project);
    EXPECT_EQ(scratch.read("game/Assets/Enemies/Wolf.asset"), enemyAsset("Wolf", 10));
    EXPECT_THAT(app::syncNow(*project).written, testing::IsEmpty());
    project->undo();
    app::syncNow(*project);
    EXPECT_EQ(scratch.list("game/Assets/Enemies"), before);

    project->apply(db::removeRows(enemies(), {enemies().rowId(1)}));
    app::syncNow(*project);
    EXPECT_THAT(scratch.list("game/Assets/Enemies"), testing::ElementsAre("Bat.asset", "Bat.asset.meta"));
    EXPECT_THAT(app::syncNow(*project).read, testing::IsEmpty());
    project->undo();
    app::syncNow(*project);
    EXPECT_EQ(scratch.read("game/Assets/Enemies/Ogre.asset"), enemyAsset("Ogre", 80));
    EXPECT_EQ(scratch.read("game/Assets/Enemies/Ogre.asset.meta"), unityMeta('4'));
}

} // namespace
} // namespace hs::test
