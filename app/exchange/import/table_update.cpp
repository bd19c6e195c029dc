#include "app/exchange/import/table_update.h"

#include "app/analysis/built_ins.h"
#include "app/exchange/files/read_options.h"
#include "db/base/files.h"
#include "db/formats/table_file.h"
#include "db/merge/diff.h"
#include "db/merge/merge.h"
#include "db/merge/next_version.h"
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
    const std::vector<std::size_t> distances = transformed(others, distance);
    const auto least = std::ranges::min_element(distances);
    if (*least >= distance(likeliest)) {
        return update;
    }
    TableUpdate rival =
        mergedWith(others[static_cast<std::size_t>(least - distances.begin())], ours, incoming, choices);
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
    const db::Table* sample = entryOf(sampleProject().tables(), ours.name());
    std::vector<db::Row> given;
    std::vector<db::Row> typed;
    for (const db::Row& row : ours.rows()) {
        const bool isSample = sample != nullptr && std::ranges::count(sample->rows(), row.cells, &db::Row::cells) > 0;
        (isSample ? given : typed).push_back(row);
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

/// Whether the table would be written as exactly that file, and so holds no edit to it. This holds whichever version
/// of Hordesmith read it.
bool isWrittenAs(const db::Table& file, const std::string& hash) {
    return file.header().moreFiles.empty() && db::hashOf(db::tableBytes(file).value_or("")) == hash;
}

/// `ours` as it was in an earlier file, which is read and taken the way that `like` is.
std::optional<db::Table> asItWas(const db::Table& ours, const FileReading& like, const db::SeenFile& file) {
    std::optional<db::Table> read = readLike(like.table, file);
    return read ? std::optional(FileReading{std::move(*read), like.givesValuesOnly}(ours)) : std::nullopt;
}

std::optional<db::Table> asLastRead(const db::Table& ours, const FileMemory& memory) {
    std::vector<db::Table> files;
    for (const db::Table& file : db::splitByFile(ours)) {
        const db::SeenFile* last = file.layout().isImported() ? memory.lastRead(file.layout().fileName) : nullptr;
        std::optional<db::Table> version = isWrittenAs(file, file.layout().sourceHash) ? std::optional(file)
                                           : last != nullptr                           ? asItWas(file, {file}, *last)
                                                                                       : std::nullopt;
        if (!version) {
            return std::nullopt;
        }
        files.push_back(std::move(*version));
    }
    return db::joinFiles(files, ours);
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

db::Table FileReading::operator()(const db::Table& earlier) const {
    return givesValuesOnly ? db::withValuesOf(earlier, table)
                           : db::asNextVersion(earlier, table).renamed(earlier.name());
}

Ancestry ancestryOf(const db::SeenFile& file, const FileReading& reading, const std::optional<db::SeenFile>& seen,
                    const db::Table& ours, const FileMemory& memory) {
    // A file that only gives its values is read as it is now. The table remembers how to read its own.
    const FileReading own{ours};
    const FileReading& like = reading.givesValuesOnly ? reading : own;
    const auto versionsIn = [&](const std::vector<db::SeenFile>& files) {
        std::vector<db::Table> versions;
        for (const db::SeenFile& other : files) {
            if (auto version =
                    other.isSheet == file.isSheet ? asItWas(ours, other.isSheet ? like : own, other) : std::nullopt) {
                versions.push_back(std::move(*version));
            }
        }
        return versions;
    };
    const bool wasThisTable = seen && (seen->table.empty() || seen->table == ours.name());
    if (wasThisTable || memory.knows(ours.layout().fileName, file.hash)) {
        const db::SeenFile base = wasThisTable ? seen.value_or(file) : file;
        // Someone may have saved a copy from before an export over that export.
        return {isWrittenAs(ours, base.hash) ? ours : asItWas(ours, like, base), std::nullopt,
                versionsIn(base.hash != file.hash ? memory.before(base) : std::vector<db::SeenFile>())};
    }
    const db::SeenFile* last = memory.lastRead(ours.layout().fileName);
    std::vector<db::SeenFile> others = last != nullptr ? memory.before(*last) : std::vector<db::SeenFile>();
    for (const auto& [place, other] : memory.placesOf(ours)) {
        others.push_back(other);
    }
    return {std::nullopt, asLastRead(ours, memory), versionsIn(others)};
}

} // namespace hs::app
