#include "db/merge/merge_files.h"

#include "db/merge/merge.h"
#include "db/split/table_files.h"

#include <algorithm>
#include <array>
#include <utility>

namespace hs::db {

std::optional<Table> mergeFiles(const Table* base, const Table* ours, const Table* theirs, ConflictResolver& resolver) {
    const std::array sides{ours, theirs, base};
    const auto any = std::ranges::find_if(sides, [](const Table* side) { return side != nullptr; });
    const auto isOneWholeFile = [](const Table* side) {
        return side == nullptr || (side->header().moreFiles.empty() && wholeTableName(side->name()) == side->name());
    };
    if (std::ranges::all_of(sides, isOneWholeFile)) {
        return mergeTablesIfAny(base, ours, theirs, resolver);
    }
    const std::string name = (*any)->name();
    std::vector<std::string> order;
    std::map<std::string, std::array<std::optional<Table>, 3>> versions;
    for (std::size_t side = 0; side < sides.size(); ++side) {
        for (const Table& file : sides[side] != nullptr ? splitByFile(*sides[side]) : std::vector<Table>()) {
            if (!versions.contains(file.name())) {
                order.push_back(file.name());
            }
            versions[file.name()][side] = file.renamed(wholeTableName(name));
        }
    }
    std::vector<Table> files;
    for (const std::string& file : order) {
        const auto of = [&](std::size_t side) {
            const std::optional<Table>& version = versions[file][side];
            return version ? &*version : nullptr;
        };
        if (const std::optional<Table> merged = mergeTablesIfAny(of(2), of(0), of(1), resolver)) {
            files.push_back(merged->renamed(file));
        }
    }
    if (!files.empty() && files.front().name() != name) { // The first file is gone, and others stay.
        files.emplace(files.begin(), *(*any)->schema());
    }
    return files.empty() ? std::nullopt : std::optional(joinFiles(files, **any));
}

} // namespace hs::db
