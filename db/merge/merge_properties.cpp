#include "db/merge/merge_properties.h"

#include <set>

namespace hs::db {
namespace {

std::optional<std::string> valueIn(const Properties& properties, const std::string& name) {
    const std::string* value = entryOf(properties, name);
    return value != nullptr ? std::optional(*value) : std::nullopt;
}

std::set<std::string> namesBesideTheLink(const Properties& a, const Properties& b) {
    std::set<std::string> names;
    for (const Properties* properties : {&a, &b}) {
        for (const auto& entry : *properties) {
            names.insert(entry.first);
        }
    }
    names.erase(property::linkedFolder);
    names.erase(property::linkedProject);
    return names;
}

} // namespace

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
