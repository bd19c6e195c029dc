#include "db/merge/merge.h"

#include "db/base/files.h"
#include "db/derived/derived.h"
#include "db/merge/diff.h"
#include "db/split/table_files.h"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

namespace hs::db {
namespace {

using Properties = std::map<std::string, std::string>;

template <class Map>
std::set<std::string> keysOfAll(const Map& a, const Map& b) {
    std::set<std::string> keys;
    for (const Map* map : {&a, &b}) {
        for (const auto& entry : *map) {
            keys.insert(entry.first);
        }
    }
    return keys;
}

std::optional<std::string> valueIn(const Properties& properties, const std::string& name) {
    const std::string* value = entryOf(properties, name);
    return value != nullptr ? std::optional(*value) : std::nullopt;
}

std::set<std::string> namesBesideTheLink(const Properties& a, const Properties& b) {
    std::set<std::string> names = keysOfAll(a, b);
    names.erase(property::linkedFolder);
    names.erase(property::linkedProject);
    return names;
}

/// Snapshots, game logs, testers' runs and the rest. Of two snapshots with one name, theirs gets another. The link to a
/// folder stays ours.
Properties mergeProperties(const Properties& base, const Properties& ours, const Properties& theirs,
                           ConflictResolver& resolver) {
    Properties merged = ours;
    for (const std::string& name : namesBesideTheLink(ours, theirs)) {
        const std::optional<std::string> old = valueIn(base, name);
        const std::optional<std::string> mine = valueIn(ours, name);
        const std::optional<std::string> other = valueIn(theirs, name);
        std::optional<Side> side = name == property::gameFolder ? std::nullopt : changedSide(old, mine, other);
        if (!side && (!mine || !other)) {
            side = mine ? Side::Ours : Side::Theirs;
        } else if (!side && name.starts_with("snapshot/")) {
            std::string free = name + " (theirs)";
            for (int n = 2; theirs.contains(free) || !merged.emplace(free, *other).second; ++n) {
                free = name + " (theirs " + std::to_string(n) + ")";
            }
        } else if (!side && name.starts_with("playtest/")) {
            // One run, imported at two points of its stage or campaign.
            side = other->size() > mine->size() ? Side::Theirs : Side::Ours;
        } else if (!side && name != property::gameFolder && !name.starts_with("gameLog/")) {
            // A log is named by its content, so two of one name differ only in what their files were called.
            side = resolver.settle({name, "", "", "", old.value_or(""), *mine, *other});
        }
        if (side == Side::Theirs && other) {
            merged[name] = *other;
        } else if (side == Side::Theirs) {
            merged.erase(name);
        }
    }
    return merged;
}

} // namespace

bool isSameSource(const SourceFiles& a, const SourceFiles& b, const std::string& path) {
    const auto* first = entryOf(a, path);
    const auto* second = entryOf(b, path);
    return first != nullptr && second != nullptr ? *first == *second || **first == **second : first == second;
}

SourceFiles mergeSourceFiles(const SourceFiles& base, const SourceFiles& ours, const SourceFiles& theirs) {
    SourceFiles merged;
    for (const std::string& path : keysOfAll(ours, theirs)) {
        const bool isTheirs =
            isSameSource(base, ours, path) || (!ours.contains(path) && !isSameSource(base, theirs, path));
        if (const auto* bytes = entryOf(isTheirs ? theirs : ours, path)) {
            merged[path] = *bytes;
        }
    }
    return merged;
}

ProjectState withPlacesIn(ProjectState state, const SourceFiles& files) {
    std::set<std::string> stale;
    for (const auto& entry : state.sources) {
        if (!isSameSource(state.sources, files, entry.first)) {
            stale.insert(entry.first);
        }
    }
    const auto isStale = [&](const Row& row) { return stale.contains(row.file); };
    for (const auto& [name, table] : ProjectState::Tables(state.tables())) {
        if (table.layout().fromSources && std::ranges::any_of(table.rows(), isStale)) {
            state.put(table.withEachRow([&](Row& row) { row.source.resize(isStale(row) ? 0 : row.source.size()); }));
        }
    }
    state.sources = files;
    return state;
}

std::optional<Table> mergeTablesIfAny(const Table* base, const Table* ours, const Table* theirs,
                                      ConflictResolver& resolver) {
    for (const Table** side : {&base, &ours, &theirs}) {
        *side = *side != nullptr && (*side)->isInUse() ? *side : nullptr;
    }
    if (ours != nullptr && theirs != nullptr) {
        // Only their rows may know their places in a source file (see withPlacesIn).
        const Table* same = ours->layout().fromSources ? ours : base;
        return same != nullptr && same->hasSameContents(*theirs) ? *ours : mergeTables(base, *ours, *theirs, resolver);
    }
    const Table* left = ours != nullptr ? ours : theirs;
    if (left == nullptr || base == nullptr) {
        return left != nullptr ? std::optional(*left) : std::nullopt;
    }
    if (diffTables(*base, *left).empty()) {
        return std::nullopt;
    }
    const Side side = resolver.settle({.table = left->name(),
                                       .what = FileText::noop("deleted table"),
                                       .ours = ours != nullptr ? FileText::tr("changed") : FileText::tr("deleted"),
                                       .theirs = ours != nullptr ? FileText::tr("deleted") : FileText::tr("changed")});
    return (side == Side::Ours ? ours : theirs) != nullptr ? std::optional(*left) : std::nullopt;
}

std::optional<Asset> mergeAsset(const std::string& path, const Asset* base, const Asset* ours, const Asset* theirs,
                                ConflictResolver& resolver) {
    const auto version = [](const Asset* asset) {
        return asset != nullptr ? FileText::tr("version %1").arg(hashOf(*asset->bytes).substr(0, 12))
                                : FileText::tr("no file");
    };
    const Conflict versions{path, "", "", FileText::noop("file"), version(base), version(ours), version(theirs)};
    const Asset* taken = versions.ours == versions.theirs || resolver.merge(versions) == Side::Ours ? ours : theirs;
    return taken != nullptr ? std::optional(*taken) : std::nullopt;
}

MergedProject mergeProjects(const ProjectState& base, const ProjectState& ours, const ProjectState& theirs,
                            const Choices& choices) {
    ConflictResolver resolver{choices};
    ProjectState merged;
    merged.sources = mergeSourceFiles(base.sources, ours.sources, theirs.sources);
    const std::array sides{withoutViewedRows(base), withPlacesIn(withoutViewedRows(ours), merged.sources),
                           withPlacesIn(withoutViewedRows(theirs), merged.sources)};
    for (const std::string& name : keysOfAll(ours.tables(), theirs.tables())) {
        const auto tableOf = [&](std::size_t side) { return entryOf(sides.at(side).tables(), name); };
        if (auto table = mergeFiles(tableOf(0), tableOf(1), tableOf(2), resolver)) {
            merged.put(std::move(*table));
        }
    }
    for (const std::string& path : keysOfAll(ours.assets, theirs.assets)) {
        if (auto asset = mergeAsset(path, entryOf(base.assets, path), entryOf(ours.assets, path),
                                    entryOf(theirs.assets, path), resolver)) {
            merged.assets[path] = std::move(*asset);
        }
    }
    merged.base = ours.base;
    merged.seen = ours.seen;
    for (const auto& [path, file] : theirs.seen) {
        const SeenFile* old = entryOf(base.seen, path);
        const SeenFile* mine = entryOf(ours.seen, path);
        if (mine == nullptr || (old != nullptr && old->hash == mine->hash && old->hash != file.hash)) {
            merged.seen[path] = file;
        }
    }
    merged.properties = mergeProperties(base.properties, ours.properties, theirs.properties, resolver);
    applyChanges(merged, {});
    return {std::move(merged), std::move(resolver.open)};
}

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

ChangeSet propertyChanges(const ProjectState& from, const ProjectState& to) {
    ChangeSet set;
    for (const std::string& name : namesBesideTheLink(from.properties, to.properties)) {
        if (std::optional<std::string> value = valueIn(to.properties, name); value != valueIn(from.properties, name)) {
            set.changes.emplace_back(SwapProperty{name, std::move(value)});
        }
    }
    return set;
}

} // namespace hs::db
