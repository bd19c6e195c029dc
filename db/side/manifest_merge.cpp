#include "db/side/manifest_merge.h"

#include "db/base/files.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace hs::db {
namespace {

using Manifest = nlohmann::ordered_json;

/// Null is a field that a side lacks.
Manifest mergeField(const Conflict& place, const Manifest& base, const Manifest& ours, const Manifest& theirs,
                    ConflictResolver& resolver) {
    if (const std::optional<Side> side = changedSide(base, ours, theirs)) {
        return side == Side::Ours ? ours : theirs;
    }
    // A manifest nests three deep: columns, a column, a fact.
    const bool hasFields = (ours.is_object() || ours.is_null()) && (theirs.is_object() || theirs.is_null()) &&
                           std::count(place.column.begin(), place.column.end(), '.') < 3;
    if (!hasFields) {
        return resolver.settle({place.table, "", place.column, "", base.is_null() ? "" : base.dump(), ours.dump(),
                                theirs.dump()}) == Side::Ours
                   ? ours
                   : theirs;
    }
    Manifest merged = ours.is_null() ? Manifest::object() : ours;
    merged.update(theirs.is_null() ? Manifest::object() : theirs);
    Manifest result;
    for (const auto& entry : merged.items()) {
        const auto field = [&](const Manifest& side) {
            return side.is_object() ? side.value(entry.key(), Manifest()) : Manifest();
        };
        const Conflict inner{place.table, "", place.column + (place.column.empty() ? "" : ".") + entry.key()};
        if (Manifest value = mergeField(inner, field(base), field(ours), field(theirs), resolver); !value.is_null()) {
            result[entry.key()] = std::move(value);
        }
    }
    return result;
}

} // namespace

std::string mergeManifests(const std::string& name, const std::string& base, const std::string& ours,
                           const std::string& theirs, ConflictResolver& resolver) {
    try {
        return mergeField({name}, base.empty() ? Manifest() : Manifest::parse(base), Manifest::parse(ours),
                          Manifest::parse(theirs), resolver)
                   .dump(2) +
               "\n";
    } catch (const Manifest::exception&) {
        throw Error(name, FileText::tr("One version of the file is damaged. Merge it by hand."));
    }
}

} // namespace hs::db
