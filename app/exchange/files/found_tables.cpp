#include "app/exchange/files/found_tables.h"

#include "app/analysis/analyzer.h"
#include "app/exchange/files/table_choice.h"
#include "db/base/files.h"
#include "db/base/names.h"
#include "db/split/table_files.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <numeric>
#include <optional>
#include <set>
#include <utility>

namespace hs::app {
namespace {

constexpr std::array spawnTables{TableId::StageMonster, TableId::WaveSpawn, TableId::StageQuota};

/// A file read as the table that its name or header suggests.
struct Trial {
    db::Table table;
    bool isNamed = false;
    bool hasOnlyOurColumns = false;
    std::size_t badRows = 0;

    /// A few bad cells in a game of our shape are slips, for Problems to point out.
    bool fitsOurShape() const {
        const TableId id = table.schema()->id;
        const bool isAtHeart = contains(spawnTables, id) || id == TableId::Stage;
        return badRows == 0 || hasOnlyOurColumns || (isAtHeart && 2 * badRows < table.rowCount());
    }
};

std::optional<Trial> trialOf(const FoundTable& found, const SourceOptions& said) {
    try {
        const db::TableReader reader = found.open();
        db::ReadOptions options = readOptionsFor(nullptr, false, false, said);
        const TableSchema* schema = schemaOfFile(reader, found.stem, options);
        if (schema == nullptr || !reader.hasKeysOf(*schema, options)) {
            return std::nullopt;
        }
        fillNeutralValues(options, *schema, nullptr);
        keepUnlikeColumns(reader, *schema, options);
        std::vector<Problem> reportedLater;
        Trial trial{reader.read(schema->name, schema, options, reportedLater),
                    builtInSchemas().find(found.stem) == schema,
                    std::ranges::all_of(reader.matchesWith(*schema, options), [](const db::HeaderMatch& match) {
                        return match.column != nullptr && match.kind != db::MatchKind::Alias;
                    })};
        db::ProjectState alone;
        alone.put(trial.table);
        std::set<RowId> bad;
        for (const Problem& problem : Analyzer().analyze(alone).problems) {
            // What it names may be in another file.
            if (problem.isError() && problem.table == schema->name && problem.row &&
                !problem.code.starts_with("unknown-")) {
                bad.insert(*problem.row);
            }
        }
        trial.badRows = bad.size();
        return db::isViewTable(trial.table) ? std::nullopt : std::optional(std::move(trial));
    } catch (const db::Error&) {
        return std::nullopt; // Reading it will say what is wrong.
    }
}

std::string comparableName(const std::string& name) {
    return lowercase(db::composed(name));
}

/// Names that clash get the folders above them in front, as many as tell them apart.
void namePlainTables(const std::vector<FoundTable>& found, const db::ProjectState& known,
                     std::vector<TablePick>& picks) {
    std::set<std::string> taken;
    for (const auto& entry : known.tables()) {
        taken.insert(comparableName(entry.first));
    }
    std::vector<std::size_t> unnamed;
    for (std::size_t i = 0; i < picks.size(); ++i) {
        if (picks[i].schema == nullptr) {
            unnamed.push_back(i);
        }
    }
    const db::ProjectState empty;
    for (std::size_t depth = 0; !unnamed.empty(); ++depth) {
        std::map<std::string, int> wanted;
        for (const std::size_t i : unnamed) {
            const std::vector<std::string>& above = found[i].above;
            const std::string& stem = found[i].stem;
            const std::string& folder = depth > 0 && depth <= above.size() ? above[above.size() - depth] : stem;
            picks[i].name = plainTableName(empty, folder == stem ? stem : joined(std::vector{folder, stem}, "_"));
            ++wanted[comparableName(picks[i].name)];
        }
        std::erase_if(unnamed, [&](std::size_t i) {
            const std::string name = picks[i].name;
            if (depth < found[i].above.size() &&
                (wanted[comparableName(name)] > 1 || taken.contains(comparableName(name)))) {
                return false;
            }
            for (int repeat = 2; !taken.insert(comparableName(picks[i].name)).second; ++repeat) {
                picks[i].name = name + '_' + std::to_string(repeat);
            }
            return true;
        });
    }
}

} // namespace

std::vector<TablePick> pickTables(const std::vector<FoundTable>& found, const db::ProjectState& known,
                                  const SourceOptions& said) {
    const std::vector<std::optional<Trial>> trials =
        transformed(found, [&](const FoundTable& each) { return said.plain ? std::nullopt : trialOf(each, said); });
    const bool isOurShape =
        std::ranges::any_of(spawnTables, [&](TableId id) { return known.table(id).layout().isImported(); }) ||
        std::ranges::any_of(trials, [](const std::optional<Trial>& trial) {
            return trial && contains(spawnTables, trial->table.schema()->id) && trial->fitsOurShape();
        });
    // So that a backup copy cannot take a table: by our name first, then the nearest to the root, then the shortest.
    std::vector<std::size_t> order(found.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) {
        const bool isCopy = std::ranges::any_of(found[i].above, [](const std::string& folder) {
            return lowercase(folder).find("backup") != std::string::npos || lowercase(folder) == "old";
        });
        return std::array{std::size_t{isCopy}, std::size_t{builtInSchemas().find(found[i].stem) == nullptr},
                          found[i].above.size(), found[i].stem.size()};
    });
    std::vector<TablePick> picks(found.size());
    std::vector<const db::Table*> ours;
    for (const std::size_t i : order) {
        const std::optional<Trial>& trial = trials[i];
        if (!trial) {
            continue;
        }
        const TableSchema* schema = trial->table.schema();
        const bool fits = isOurShape ? trial->fitsOurShape()
                                     : schema->id == TableId::Monster && trial->isNamed && trial->badRows == 0;
        if (fits && std::ranges::none_of(ours, [&](const db::Table* other) {
                return other->schema() == schema && db::sharesMostKeys(*other, trial->table);
            })) {
            picks[i] = {schema, schema->name};
            ours.push_back(&trial->table);
        }
    }
    namePlainTables(found, known, picks);
    return picks;
}

} // namespace hs::app
