#include "app/exchange/import/table_update.h"

#include "app/analysis/built_ins.h"
#include "db/formats/grid/text_layout.h"
#include "db/merge/diff.h"
#include "db/merge/merge_files.h"
#include "db/split/table_files.h"

#include <algorithm>
#include <set>
#include <utility>

namespace hs::app {
namespace {

TableUpdate mergedWith(const db::Table& base, const db::Table& ours, const Overlay& incoming,
                       const db::Choices& choices) {
    if (holdsTheSame(base, ours)) {
        return {incoming(ours)};
    }
    const db::Table theirs = incoming(base);
    db::ConflictResolver resolver{choices};
    db::Table merged = db::mergeFiles(&base, &ours, &theirs, resolver).value_or(ours);
    if (!resolver.open.empty()) {
        const db::Choices files{.all = db::Side::Theirs};
        db::ConflictResolver forFile{files};
        merged = db::mergeFiles(&base, &ours, &theirs, forFile).value_or(ours);
    }
    const bool keepsEdits = !db::diffTables(theirs, merged).empty();
    return {std::move(merged), std::move(resolver.open), TableUpdate::Doubt::None, keepsEdits};
}

/// A file that is nearer to another version than to the likeliest may have been made from that one. The result is
/// trusted when it is the same by both.
TableUpdate mergedByLikeliest(const db::Table& ours, const Overlay& incoming, const db::Table& likeliest,
                              const std::vector<db::Table>& others, const db::Choices& choices) {
    TableUpdate update = mergedWith(likeliest, ours, incoming, choices);
    if (!update.conflicts.empty() || others.empty()) {
        return update;
    }
    const auto distance = [&](const db::Table& version) { return db::diffTables(version, incoming(version)).size(); };
    const db::Table* nearest = nullptr;
    std::size_t least = distance(likeliest);
    for (const db::Table& other : others) {
        if (const std::size_t differences = distance(other); differences < least) {
            least = differences;
            nearest = &other;
        }
    }
    if (nearest == nullptr) {
        return update;
    }
    TableUpdate rival = mergedWith(*nearest, ours, incoming, choices);
    if (db::diffTables(update.table, rival.table).empty()) {
        return update;
    }
    const bool keepsMore = db::diffTables(ours, update.table).size() < db::diffTables(ours, rival.table).size();
    TableUpdate& chosen = keepsMore == (choices.all == db::Side::Ours) ? update : rival;
    chosen.doubt = choices.all ? TableUpdate::Doubt::None : TableUpdate::Doubt::Origin;
    return std::move(chosen);
}

/// For a table that no file has filled. The sample's rows make way, and the designer's own stay.
TableUpdate besideOwnRows(const db::Table& ours, const Overlay& incoming, const db::Choices& choices) {
    std::set<std::vector<std::string>> samples;
    if (const db::Table* sample = db::entryOf(sampleProject().tables(), ours.name())) {
        for (const db::Row& row : sample->rows()) {
            samples.insert(row.cells);
        }
    }
    std::vector<db::Row> given;
    std::vector<db::Row> typed;
    for (const db::Row& row : ours.rows()) {
        (samples.contains(row.cells) ? given : typed).push_back(row);
    }
    const db::Table own = ours.rebuilt(ours.header(), std::move(typed));
    const db::Table replaced = incoming(own);
    const std::vector<db::Difference> differences = db::diffTables(own, replaced);
    if (std::ranges::none_of(differences, [](const db::Difference& d) { return !d.key.empty() && !d.from.empty(); })) {
        return {incoming(ours)};
    }
    return db::sharedKey(own, replaced)
               ? TableUpdate{incoming(ours), {}, TableUpdate::Doubt::Unrelated}
               : mergedWith(ours.rebuilt(ours.header(), std::move(given)), ours, incoming, choices);
}

} // namespace

TableUpdate updateTable(const db::Table& ours, const Overlay& incoming, const Ancestry& ancestry,
                        const db::Choices& choices) {
    if (ours.rows().empty()) {
        return {incoming(ours)};
    }
    const std::optional<db::Table>& likeliest = ancestry.base ? ancestry.base : ancestry.lastRead;
    return likeliest ? mergedByLikeliest(ours, incoming, *likeliest, ancestry.others, choices)
                     : besideOwnRows(ours, incoming, choices);
}

bool holdsTheSame(const db::Table& a, const db::Table& b) {
    return a.fieldNames() == b.fieldNames() && db::textLayoutOf(a).encoding == db::textLayoutOf(b).encoding &&
           db::diffTables(a, b).empty();
}

} // namespace hs::app
