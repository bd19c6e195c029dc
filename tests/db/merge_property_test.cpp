// Random merges of rows that carry hidden identities, which say where each edit belongs.

#include "core/base/text.h"
#include "db/formats/csv/csv_writer.h"
#include "db/merge/merge.h"
#include "tests/support/games.h"
#include "tests/support/property.h"
#include "tests/support/scratch.h"

#include <QProcess>

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <utility>

namespace hs::test {
namespace {

/// Columns are known by their numbers, whatever their names.
enum Fact : std::size_t {
    StageKey,
    MonsterKey,
    StartCell,
    IntervalCell,
    SizeCell,
    BudgetCell,
    MemoCell,
    AddedByOurs,
    AddedByTheirs
};
using Facts = std::array<std::string, AddedByTheirs + 1>;

struct TrackedRow {
    int identity = 0;
    Facts cells{};
};

struct Draft {
    /// Empty for a column that the file lacks.
    Facts names{};
    std::vector<TrackedRow> rows{};

    const TrackedRow* find(int identity) const {
        const auto row = std::find_if(rows.begin(), rows.end(), [&](const auto& r) { return r.identity == identity; });
        return row != rows.end() ? &*row : nullptr;
    }

    std::string text() const {
        const auto line = [&](const Facts& cells) {
            std::vector<std::string> fields;
            for (std::size_t c = 0; c < names.size(); ++c) {
                if (!names[c].empty()) {
                    fields.push_back(cells[c]);
                }
            }
            return joined(fields, ",") + "\n";
        };
        std::string file = line(names);
        for (const TrackedRow& row : rows) {
            file += line(row.cells);
        }
        return file;
    }
};

/// Makes a base, and then each side's edits to it.
class Designer {
public:
    explicit Designer(Seed seed) : random_(seed, "merge") {}

    /// A spawn table has runs of rows that differ in little but their times. A plain one is numbered.
    Draft base(bool isPlain) {
        isPlain_ = isPlain;
        Draft draft{
            {"StageId", "MonsterId", "SpawnStartSec", "WaveIntervalSec", "WaveSizeStart", "TotalBudget", "Memo"}};
        if (isPlain) {
            draft.names = {"Id", "Name", "Level", "Weight", "Tier", "Price", "Memo"};
        }
        for (int runs = random_.wholeBetween(2, 6); runs > 0; --runs) {
            TrackedRow row = newRow(30 * random_.wholeBetween(0, 9));
            for (int length = random_.wholeBetween(1, 5); length > 0; --length) {
                row.identity = ++identities_;
                row.cells[StageKey] = isPlain ? std::to_string(draft.rows.size() + 1) : "1";
                row.cells[BudgetCell] = oneIn(4) ? anyOf({"50", "80", "100"}) : row.cells[BudgetCell];
                draft.rows.push_back(row);
                add(row.cells[StartCell], 30);
            }
        }
        if (!isPlain && oneIn(3)) {
            std::stable_sort(draft.rows.begin(), draft.rows.end(), [](const auto& a, const auto& b) {
                return std::stoi(a.cells[StartCell]) < std::stoi(b.cells[StartCell]);
            });
        }
        return draft;
    }

    Draft edited(Draft draft, Fact newColumn) {
        for (int edits = random_.wholeBetween(1, 3); edits > 0 && !draft.rows.empty(); --edits) {
            edit(draft, newColumn);
        }
        return draft;
    }

private:
    bool oneIn(int count) { return random_.wholeBetween(1, count) == 1; }
    std::string anyOf(const std::vector<std::string>& texts) { return texts[anyIndex(texts.size())]; }
    std::size_t anyIndex(std::size_t count) {
        return static_cast<std::size_t>(random_.wholeBetween(0, static_cast<int>(count) - 1));
    }
    std::string freshNumber() { return std::to_string(fresh_ += 7); }
    static void add(std::string& cell, int amount) { cell = std::to_string(std::stoi(cell) + amount); }

    TrackedRow newRow(int start) {
        return {++identities_,
                {isPlain_ ? freshNumber() : "1", anyOf({"Bat", "Bat", "Wolf", "Slime"}), std::to_string(start),
                 anyOf({"2", "3"}), anyOf({"1", "2"}), anyOf({"50", "80", "100"}), anyOf({"a", "b"})}};
    }

    void edit(Draft& draft, Fact newColumn) {
        std::vector<TrackedRow>& rows = draft.rows;
        const auto anyPlace = [&] { return rows.begin() + static_cast<std::ptrdiff_t>(anyIndex(rows.size() + 1)); };
        const auto at = rows.begin() + static_cast<std::ptrdiff_t>(anyIndex(rows.size()));
        TrackedRow row = *at;
        switch (random_.wholeBetween(0, 12)) {
        case 0: add(at->cells[StartCell], oneIn(2) ? 30 : 5); break;
        case 1: // Retimes a monster's rows from here on.
            for (auto later = at; later != rows.end(); ++later) {
                add(later->cells[StartCell], later->cells[MonsterKey] == row.cells[MonsterKey] ? 30 : 0);
            }
            break;
        case 2:
            at->cells[isPlain_ ? StageKey : MonsterKey] = isPlain_ ? freshNumber() : anyOf({"Goblin", "Orc", "Wolf"});
            break;
        case 3: rows.erase(at); break;
        case 4: rows.insert(anyPlace(), newRow(std::stoi(freshNumber()))); break;
        case 5: // A copy at another time, or in a numbered table a row that renumbers those below it.
            row.identity = ++identities_;
            row.cells[StartCell] = freshNumber();
            for (auto later = at; isPlain_ && later != rows.end(); ++later) {
                add(later->cells[StageKey], 1);
            }
            rows.insert(isPlain_ ? at : anyPlace(), row);
            break;
        case 6:
            rows.erase(at);
            rows.insert(anyPlace(), row);
            break;
        case 7:
            if (oneIn(2)) {
                draft.names[isPlain_ ? anyIndex(MemoCell + 1) : MemoCell] = "Renamed" + freshNumber();
            } else {
                draft.names[newColumn] = "Added" + freshNumber();
                at->cells[newColumn] = freshNumber();
            }
            break;
        default: at->cells[IntervalCell + anyIndex(4)] = freshNumber();
        }
    }

    Random random_;
    bool isPlain_ = false;
    int identities_ = 0;
    int fresh_ = 1000;
};

/// The merge by identity, in no particular order. Nothing when the sides conflict.
std::optional<Draft> mergedByIdentity(const Draft& base, const Draft& ours, const Draft& theirs) {
    bool conflicts = false;
    const auto merge = [&](const Facts& old, const Facts& mine, const Facts& other) {
        Facts facts;
        for (std::size_t c = 0; c < facts.size(); ++c) {
            conflicts = conflicts || (mine[c] != old[c] && other[c] != old[c] && mine[c] != other[c]);
            facts[c] = mine[c] != old[c] ? mine[c] : other[c];
        }
        return facts;
    };
    Draft merged{merge(base.names, ours.names, theirs.names)};
    for (const TrackedRow& old : base.rows) {
        const TrackedRow* mine = ours.find(old.identity);
        const TrackedRow* other = theirs.find(old.identity);
        if (mine != nullptr && other != nullptr) {
            merged.rows.push_back({old.identity, merge(old.cells, mine->cells, other->cells)});
        } else if (const TrackedRow* left = mine != nullptr ? mine : other) {
            conflicts = conflicts || left->cells != old.cells;
        }
    }
    for (const Draft* side : {&ours, &theirs}) {
        for (const TrackedRow& row : side->rows) {
            if (base.find(row.identity) == nullptr) {
                merged.rows.push_back(row);
            }
        }
    }
    return conflicts ? std::nullopt : std::optional(merged);
}

/// A file's rows as their cells by header, whatever the order of rows and columns.
std::multiset<std::map<std::string, std::string>> contentsOf(const std::string& file) {
    const QStringList lines = QString::fromStdString(file).split('\n', Qt::SkipEmptyParts);
    const QStringList headers = lines.front().split(',');
    std::multiset<std::map<std::string, std::string>> rows;
    for (const QString& line : lines.mid(1)) {
        const QStringList cells = line.split(',');
        std::map<std::string, std::string> row;
        for (qsizetype c = 0; c < headers.size(); ++c) {
            row[headers[c].toStdString()] = cells.value(c).toStdString();
        }
        rows.insert(row);
    }
    return rows;
}

enum class Verdict { Right, Conflict, Wrong };

struct History {
    std::string table;
    Draft base, ours, theirs;

    Verdict verdictOn(const std::optional<std::string>& file) const {
        const std::optional<Draft> right = mergedByIdentity(base, ours, theirs);
        return !file                                                     ? Verdict::Conflict
               : right && contentsOf(*file) == contentsOf(right->text()) ? Verdict::Right
                                                                         : Verdict::Wrong;
    }

    Verdict byCells() const {
        const db::Choices none;
        db::ConflictResolver resolver{none};
        const db::Table old = tableOf(table, base.text());
        const db::Table merged =
            db::mergeTables(&old, tableOf(table, ours.text()), tableOf(table, theirs.text()), resolver);
        return verdictOn(resolver.open.empty() ? std::optional(db::csvText(merged)) : std::nullopt);
    }

    Verdict byGit(const Scratch& folder) const {
        QProcess git;
        git.start("git", {"merge-file", "--stdout", folder.write("ours", ours.text()),
                          folder.write("base", base.text()), folder.write("theirs", theirs.text())});
        EXPECT_TRUE(git.waitForFinished());
        return verdictOn(git.exitCode() == 0 ? std::optional(git.readAllStandardOutput().toStdString()) : std::nullopt);
    }

    std::string text() const { return "base\n" + base.text() + "ours\n" + ours.text() + "theirs\n" + theirs.text(); }
};

History historyOf(Seed seed) {
    Designer designer(seed);
    const bool isPlain = static_cast<std::uint64_t>(seed) % 4 == 3;
    History history{isPlain ? "Goods" : "StageMonster", designer.base(isPlain), {}, {}};
    history.ours = designer.edited(history.base, AddedByOurs);
    history.theirs = designer.edited(history.base, AddedByTheirs);
    return history;
}

TEST(MergeProperty, EveryEditIsOnItsRowOrInAConflict) {
    const Scratch folder;
    std::map<std::pair<Verdict, Verdict>, int> counts;
    int right = 0;
    const std::vector<Seed> seeds = seedsToTry(600);
    for (const Seed seed : seeds) {
        const History history = historyOf(seed);
        const Verdict ours = history.byCells();
        if (ours == Verdict::Right) {
            ++right;
            continue;
        }
        const Verdict git = history.byGit(folder);
        ++counts[{ours, git}];
        // Some edits leave the very file that other edits would, and then git is misled too.
        EXPECT_TRUE(ours != Verdict::Wrong || git == Verdict::Wrong)
            << "seed " << static_cast<std::uint64_t>(seed) << '\n'
            << history.text();
    }
    const auto count = [&](Verdict ours, Verdict git) { return counts[{ours, git}]; };
    const int cases = static_cast<int>(seeds.size());
    EXPECT_LE(count(Verdict::Wrong, Verdict::Wrong), 1 + cases / 1000);
    EXPECT_LE(count(Verdict::Conflict, Verdict::Right), 1 + cases / 100);
    EXPECT_GE(right, cases * 6 / 10);
}

} // namespace
} // namespace hs::test
