#include "db/merge/merge.h"

#include "core/base/translation.h"
#include "db/base/files.h"
#include "db/formula/calculator.h"
#include "db/merge/diff.h"
#include "db/merge/merge_files.h"
#include "db/merge/merge_properties.h"

#include <set>

namespace hs::db {
namespace {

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

bool isIdentical(const Table& a, const Table& b) {
    return a.header() == b.header() && a.rows() == b.rows();
}

} // namespace

std::optional<Table> mergeTablesIfAny(const Table* base, const Table* ours, const Table* theirs,
                                      ConflictResolver& resolver) {
    for (const Table** side : {&base, &ours, &theirs}) {
        *side = *side != nullptr && (*side)->isInUse() ? *side : nullptr;
    }
    if (ours != nullptr && theirs != nullptr) {
        return base != nullptr && isIdentical(*base, *theirs) ? *ours : mergeTables(base, *ours, *theirs, resolver);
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
    const Conflict versions{.table = path,
                            .what = FileText::noop("file"),
                            .base = version(base),
                            .ours = version(ours),
                            .theirs = version(theirs)};
    const std::optional<Side> side =
        versions.ours == versions.theirs ? Side::Ours : changedSide(versions.base, versions.ours, versions.theirs);
    const Asset* taken = (side ? *side : resolver.settle(versions)) == Side::Ours ? ours : theirs;
    return taken != nullptr ? std::optional(*taken) : std::nullopt;
}

MergedProject mergeProjects(const ProjectState& base, const ProjectState& ours, const ProjectState& theirs,
                            const Choices& choices) {
    ConflictResolver resolver{choices};
    ProjectState merged;
    for (const std::string& name : keysOfAll(ours.tables(), theirs.tables())) {
        if (auto table = mergeFiles(entryOf(base.tables(), name), entryOf(ours.tables(), name),
                                    entryOf(theirs.tables(), name), resolver)) {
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
    recalculate(merged).swapWith(merged);
    return {std::move(merged), std::move(resolver.open)};
}

} // namespace hs::db
