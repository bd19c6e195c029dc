#include "app/exchange/search/game_search.h"
#include "app/exchange/search/ignore_rules.h"
#include "db/base/files.h"
#include "db/base/names.h"
#include "tests/support/scratch.h"

#include <QFile>
#include <gmock/gmock.h>

#include <string>
#include <tuple>
#include <vector>

namespace hs::test {
namespace {

using testing::ElementsAre;

TEST(IgnoreRules, ReadAsGitsDo) {
    const std::vector<std::tuple<const char*, const char*, bool>> cases{
        {"*.csv", "a/b/x.csv", true},      {"/x.csv", "a/x.csv", false},     {"/x.csv", "x.csv", true},
        {"a/*.csv", "a/b/x.csv", false},   {"a/**/x.csv", "a/x.csv", true},  {"a/**/x.csv", "a/b/c/x.csv", true},
        {"**/b/x.csv", "b/x.csv", true},   {"a/**", "a/b/x.csv", true},      {"[Xx].csv", "x.csv", true},
        {"[!x].csv", "x.csv", false},      {"?.csv", "ab.csv", false},       {"x.csv/", "x.csv", false},
        {"# x.csv", "# x.csv", false},     {"\\#x.csv", "#x.csv", true},     {"x.csv  \r\n", "x.csv", true},
        {"*.csv\n!x.csv", "x.csv", false}, {"!x.csv\n*.csv", "x.csv", true}, {"a+(1).csv", "a+(1).csv", true},
    };
    for (const auto& [text, path, isIgnored] : cases) {
        app::IgnoreRules rules;
        rules.add("", text);
        EXPECT_EQ(rules.ignores(path, false), isIgnored) << text << " " << path;
    }
}

TEST(GameSearch, LeavesOutCachesBuildsToolsAndWhatGitIgnores) {
    const Scratch scratch;
    for (const char* path : {"Assets/Data/Wave10.csv",
                             "Assets/Data/Wave2.csv",
                             "Assets/Library/Books.csv",
                             "Assets/Enemy_Data/a.json",
                             "Assets/Data/a.asset",
                             "Assets/Data/a.asset.meta",
                             "Assets/Data/~$Book.xlsx",
                             "Assets/Data/notes.txt",
                             "Assets/Data/draft.csv",
                             "Assets/Plugins/p.json",
                             "Assets/Samples~/s.csv",
                             "Library/l.csv",
                             "Temp/t.json",
                             "Packages/manifest.json",
                             "ProjectSettings/p.asset",
                             ".godot/g.tres",
                             "tools/node_modules/m/d.json",
                             "tools/package.json",
                             "tools/package-lock.json",
                             "tools/dist/d.json",
                             "Exports/e.csv",
                             "Release/Game_Data/StreamingAssets/Wave2.csv"}) {
        scratch.write(path, "x");
    }
    scratch.write(".gitignore", "/[Ee]xports/\n*.meta\n");
    scratch.write("Assets/Data/.gitignore", "/draft.*\n");
    const app::FoundFiles found = app::searchGame(scratch.path());
    EXPECT_THAT(found.tables,
                ElementsAre("Assets/Data/Wave2.csv", "Assets/Data/Wave10.csv", "Assets/Library/Books.csv"));
    EXPECT_THAT(found.sources,
                ElementsAre("Assets/Data/a.asset", "Assets/Data/a.asset.meta", "Assets/Enemy_Data/a.json"));
}

TEST(GameSearch, FollowsNoLinkAndStopsAtItsLimits) {
    const Scratch scratch;
    scratch.write("outside/other.csv", "x");
    scratch.write("game/a/b/one.csv", "x");
    scratch.write("game/a/two.csv", "x");
    ASSERT_TRUE(QFile::link(scratch.path("outside"), scratch.path("game/linked")));
    ASSERT_TRUE(QFile::link(scratch.path("outside/other.csv"), scratch.path("game/a/linked.csv")));
    const QString game = scratch.path("game");
    EXPECT_THAT(app::searchGame(game).tables, ElementsAre("a/b/one.csv", "a/two.csv"));
    EXPECT_TRUE(app::leadsOutOf(game, "linked/new/x.csv"));
    EXPECT_FALSE(app::leadsOutOf(game, "a/new/x.csv"));
    EXPECT_THROW(app::searchGame(game, {.entries = 3}), db::Error);
    EXPECT_THROW(app::searchGame(game, {.tableFiles = 1}), db::Error);
    EXPECT_THROW(app::searchGame(game, {.folderDepth = 1}), db::Error);
}

TEST(GameSearch, AFolderOfTablesIsNotSearchedUnlessItIsAnEnginesProject) {
    const Scratch scratch;
    scratch.write("data/a.csv", "x");
    EXPECT_TRUE(app::isSearched(scratch.path()));
    scratch.write("Stage.csv", "x");
    EXPECT_FALSE(app::isSearched(scratch.path()));
    scratch.write("project.godot", "");
    EXPECT_TRUE(app::isSearched(scratch.path()));
}

TEST(GameSearch, NoPathLeavesItsFolder) {
    for (const char* path : {"", "/etc/a.csv", "../a.csv", "a/../../b.csv", "a//b.csv", "C:/a.csv", "a\\b.csv",
                             ".git/config.json", "a/", "a/.."}) {
        EXPECT_FALSE(db::staysInFolder(path)) << path;
    }
    EXPECT_TRUE(db::staysInFolder("Assets/08.Data/적 a..b.csv"));
}

} // namespace
} // namespace hs::test
