#include "core/base/text.h"
#include "db/formats/csv/csv_writer.h"
#include "db/merge/merge.h"
#include "tests/support/property.h"
#include "tests/support/scratch.h"
#include "tests/support/similar_rows.h"

#include <gmock/gmock.h>

namespace hs::test {
namespace {

/// The merged file, or its conflicts' addresses behind "conflict".
std::string merged(const std::string& table, const std::string& base, const std::string& ours,
                   const std::string& theirs) {
    const db::MergedProject result =
        db::mergeProjects(stateOf({{table, base}}), stateOf({{table, ours}}), stateOf({{table, theirs}}), {});
    std::string conflicts;
    for (const db::Conflict& conflict : result.conflicts) {
        conflicts += " " + conflict.address();
    }
    return conflicts.empty() ? db::csvText(*result.state.findTable(table)) : "conflict" + conflicts;
}

const std::string monsters = "MonsterId,Hp,Attack\n# small\nBat,2.0,1\nImp,5,2\n\nOgre,50,9\n";

std::string mergedMonsters(const std::string& ours, const std::string& theirs) {
    return merged("Monster", monsters, ours, theirs);
}

TEST(Merge, DifferentCellsOfOneRowMergeAndOneCellConflicts) {
    EXPECT_EQ(mergedMonsters(replaced(monsters, "5,2", "6,2"), replaced(monsters, "5,2", "5,3")),
              replaced(monsters, "5,2", "6,3"));
    EXPECT_EQ(mergedMonsters(replaced(monsters, "5,2", "6,2"), replaced(monsters, "5,2", "7,2")),
              "conflict Monster[Imp].Hp");
}

TEST(Merge, ARespelledNumberIsNoChange) {
    EXPECT_EQ(mergedMonsters(replaced(monsters, "2.0", "3"), replaced(monsters, "2.0", "2")),
              replaced(monsters, "2.0", "3"));
}

TEST(Merge, ADeletedRowConflictsOnlyWithAChangeToIt) {
    const std::string without = replaced(monsters, "Imp,5,2\n", "");
    EXPECT_EQ(mergedMonsters(without, replaced(monsters, "50", "60")), replaced(without, "50", "60"));
    EXPECT_EQ(mergedMonsters(without, replaced(monsters, "5,2", "5,3")), "conflict Monster[Imp]");
}

TEST(Merge, NewRowsCommentsAndColumnsOfBothSidesAreKept) {
    EXPECT_EQ(mergedMonsters(replaced(monsters, "Ogre", "# large\nOgre") + "Orc,9,9\n",
                             "MonsterId,Tier,Hp,Attack\nBat,a,2.0,1\nElf,b,1,1\nImp,c,5,2\n\nOgre,d,50,9\n"),
              "MonsterId,Tier,Hp,Attack\nBat,a,2.0,1\nElf,b,1,1\nImp,c,5,2\n\n# large\nOgre,d,50,9\nOrc,,9,9\n");
    EXPECT_EQ(mergedMonsters(monsters + "Orc,9,9\n", monsters + "Orc,9,9\n"), monsters + "Orc,9,9\n");
    EXPECT_EQ(mergedMonsters(monsters + "Orc,9,9\n", monsters + "Orc,8,9\n"), "conflict Monster[Orc].Hp");
}

TEST(Merge, ARemovedColumnGoesUnlessTheOtherSideChangedIt) {
    EXPECT_EQ(merged("T", "k,a,b\n1,2,3\n", "k,a,b\n1,2,4\n", "k,b\n1,3\n"), "k,b\n1,4\n");
    EXPECT_EQ(merged("T", "k,a,b\n1,2,3\n", "k,a,b\n1,5,3\n", "k,b\n1,3\n"), "conflict T[1].a");
}

TEST(Merge, OneSidesOrderStandsAndTwoOrdersConflict) {
    const std::string base = "k,v\na,1\nb,2\nc,3\n";
    EXPECT_EQ(merged("T", base, "k,v\na,9\nb,2\nc,3\n", "k,v\nc,3\na,1\nb,2\n"), "k,v\nc,3\na,9\nb,2\n");
    EXPECT_EQ(merged("T", base, "k,v\nb,2\na,1\nc,3\n", "k,v\nc,3\na,1\nb,2\n"), "conflict T");
}

TEST(Merge, FormulasAreWorkedOutFromBothSidesInputs) {
    db::ProjectState base = stateOf({{"Monster", monsters}, {"Constant", "ConstantId,Value\nK,2"}});
    set(base, "Monster[Imp].Hp==Attack*K");
    db::ProjectState ours = base;
    db::ProjectState theirs = base;
    set(ours, "Constant[K].Value=10");
    set(theirs, "Monster[Imp].Attack=7");
    const db::MergedProject result = db::mergeProjects(base, ours, theirs, {});
    EXPECT_TRUE(result.conflicts.empty());
    EXPECT_EQ(db::csvText(result.state.table(TableId::Monster)), replaced(monsters, "5,2", "70,7"));
    set(theirs, "Monster[Imp].Hp=1");
    EXPECT_EQ(db::mergeProjects(base, ours, theirs, {}).conflicts.size(), 1);
}

TEST(Merge, EditsToDifferentCellsOfClearlyMatchedRowsAlwaysMerge) {
    forAll(300, [] {
        // Keys repeat, but no two rows share another cell, and each side edits at most three of a row's seven.
        using Cells = std::vector<std::vector<std::string>>;
        Cells base(1 + anyBelow(8));
        for (std::size_t r = 0; r < base.size(); ++r) {
            base[r] = {"1", anyBelow(2) == 0 ? "Imp" : "Bat"};
            for (std::size_t c = 0; c < 7; ++c) {
                base[r].push_back(std::to_string(100 * r + c + 1));
            }
        }
        std::array<Cells, 2> sides{base, base};
        Cells both = base;
        int fresh = 5000;
        for (std::size_t r = 0; r < base.size(); ++r) {
            std::array<int, 2> edits{};
            for (std::size_t c = 2; c < 9; ++c) {
                if (const std::size_t side = anyBelow(4); side < 2 && ++edits[side] <= 3) {
                    sides[side][r][c] = both[r][c] = std::to_string(++fresh);
                }
            }
        }
        const auto text = [](const Cells& rows) {
            std::string file = spawnHeader + "\n";
            for (const auto& row : rows) {
                file += joined(row, ",") + "\n";
            }
            return file;
        };
        RC_ASSERT(merged("StageMonster", text(base), text(sides[0]), text(sides[1])) == text(both));
    });
}

/// A rule that the test follows by identity, which the merge cannot see.
struct Slot {
    int id;
    int start;
    int budget = 8;
};

std::string slotFile(const std::vector<Slot>& rules) {
    std::string file = slotHeader;
    for (const Slot& rule : rules) {
        file += slotLine(rule.start, rule.budget);
    }
    return file;
}

TEST(Merge, AnEditFollowsARowThatWasMovedRetimedOrPushedDown) {
    const std::string base = slotFile({{0, 0}, {1, 15}, {2, 30}});
    const std::string theirs = slotFile({{0, 0}, {1, 15, 99}, {2, 30}});
    EXPECT_EQ(merged("StageMonster", base, slotFile({{3, 90}, {0, 0}, {1, 15}, {2, 30}}), theirs),
              slotFile({{3, 90}, {0, 0}, {1, 15, 99}, {2, 30}}));
    EXPECT_EQ(merged("StageMonster", base, slotFile({{2, 30}, {0, 0}, {1, 15}}), theirs),
              slotFile({{2, 30}, {0, 0}, {1, 15, 99}}));
    EXPECT_EQ(merged("StageMonster", base, slotFile({{0, 0}, {1, 20}, {2, 30}}), theirs),
              slotFile({{0, 0}, {1, 20, 99}, {2, 30}}));
}

TEST(Merge, RowsRetimedOntoTheirNeighboursAreAConflict) {
    EXPECT_THAT(merged("StageMonster", slotFile({{0, 0}, {1, 15}, {2, 30}}), slotFile({{0, 15}, {1, 30}, {2, 45}}),
                       slotFile({{0, 0}, {1, 15, 99}, {2, 30}})),
                testing::StartsWith("conflict"));
}

TEST(Merge, InsertingReorderingAndRetimingNeverPutAnEditOnAWrongRow) {
    int clean = 0;
    int conflicting = 0;
    forAll(2000, [&] {
        std::vector<Slot> base;
        for (int id = 0, count = 2 + static_cast<int>(anyBelow(6)); id < count; ++id) {
            base.push_back({id, 15 * id, 8 + static_cast<int>(anyBelow(2))});
        }
        std::vector<Slot> ours = base;
        int freshTime = 200;
        for (std::size_t count = 1 + anyBelow(3); count > 0; --count) {
            const auto at = ours.begin() + static_cast<std::ptrdiff_t>(anyBelow(ours.size()));
            switch (anyBelow(3)) {
            case 0: ours.insert(at, {-1, freshTime += 20, at->budget}); break;
            case 1: std::iter_swap(at, ours.begin() + static_cast<std::ptrdiff_t>(anyBelow(ours.size()))); break;
            default: at->start = freshTime += 20;
            }
        }
        std::vector<Slot> theirs = base;
        Slot& edited = theirs[anyBelow(theirs.size())];
        edited.budget = 99;
        std::vector<Slot> right = ours;
        for (Slot& rule : right) {
            rule.budget = rule.id == edited.id ? 99 : rule.budget;
        }
        const bool swapsSides = anyBelow(2) == 0;
        const std::string result = merged("StageMonster", slotFile(base), slotFile(swapsSides ? theirs : ours),
                                          slotFile(swapsSides ? ours : theirs));
        ++(result.starts_with("conflict") ? conflicting : clean);
        RC_ASSERT(result.starts_with("conflict") || result == slotFile(right));
    });
    EXPECT_GT(conflicting, 0);
    EXPECT_GT(clean, 4 * conflicting);
}

TEST(Merge, ARowDeletedAndALikeOneAddedElsewhereTakesNoEdit) {
    EXPECT_THAT(merged("StageMonster", slotFile({{0, 0}, {1, 15}, {2, 30}}), slotFile({{0, 0}, {2, 30}, {3, 170}}),
                       slotFile({{0, 0}, {1, 15, 99}, {2, 30}})),
                testing::StartsWith("conflict"));
}

TEST(Merge, AKeyChangedInTwoWaysIsAConflict) {
    EXPECT_EQ(mergedMonsters(replaced(monsters, "Imp", "Elf"), replaced(monsters, "Imp", "Orc")),
              "conflict Monster[Elf]");
    EXPECT_EQ(mergedMonsters(replaced(monsters, "Imp", "Elf"), replaced(monsters, "Imp", "Elf")),
              replaced(monsters, "Imp", "Elf"));
}

} // namespace
} // namespace hs::test
