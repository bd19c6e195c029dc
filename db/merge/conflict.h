#pragma once

#include "core/base/ids.h"

#include <map>
#include <optional>
#include <vector>

namespace hs::db {

enum class Side { Ours, Theirs };

/// Something that two sides changed in different ways.
struct Conflict {
    /// A table, or an asset's path.
    std::string table;
    /// The row's address; empty for a whole column or table.
    std::string key{};
    std::string column{};
    /// What is in dispute when it is not a cell's value: "note", "deleted row". Show it through `FileText::tr`.
    std::string what{};
    std::string base{};
    std::string ours{};
    std::string theirs{};
    /// In our version.
    std::optional<RowId> row{};

    std::string address() const {
        return table + (key.empty() ? "" : "[" + key + "]") + (column.empty() ? "" : "." + column);
    }
    auto operator<=>(const Conflict&) const = default;
};

/// How conflicts are settled. A choice holds only while the conflict is exactly the one that was shown.
struct Choices {
    std::optional<Side> all{};
    std::map<Conflict, Side> each{};
};

/// The side that changed a value, or nothing when both did, differently.
template <class T>
std::optional<Side> changedSide(const T& base, const T& ours, const T& theirs) {
    return ours == base                       ? std::optional(Side::Theirs)
           : theirs == base || theirs == ours ? std::optional(Side::Ours)
                                              : std::nullopt;
}

/// Settles conflicts by the choices, and collects those that have none. For these, our side stands in.
struct ConflictResolver {
    const Choices& choices;
    std::vector<Conflict> open{};

    Side settle(const Conflict& conflict) {
        const auto chosen = choices.each.find(conflict);
        if (chosen == choices.each.end() && !choices.all) {
            open.push_back(conflict);
        }
        return chosen != choices.each.end() ? chosen->second : choices.all.value_or(Side::Ours);
    }

    /// The side whose text stands. It is a conflict only if both changed it, differently.
    Side merge(const Conflict& texts) {
        const std::optional<Side> side = changedSide(texts.base, texts.ours, texts.theirs);
        return side ? *side : settle(texts);
    }
};

} // namespace hs::db
