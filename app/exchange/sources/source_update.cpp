#include "app/exchange/sources/source_update.h"

#include "db/base/files.h"
#include "db/match/row_match.h"
#include "db/merge/diff.h"
#include "db/merge/merge.h"
#include "db/merge/next_version.h"
#include "db/side/source_side.h"
#include "db/sources/file_rows.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

namespace hs::app {
namespace {

db::Table withIdsOf(const db::Table& older, const db::Table& newer) {
    const db::RowMatches matches = db::matchRows(older, newer);
    std::vector<db::Row> rows = newer.rows();
    auto freshId = static_cast<std::int64_t>(older.nextRowId());
    for (std::size_t r = 0; r < rows.size(); ++r) {
        const std::optional<std::size_t> old = matches.olderOf[r];
        rows[r].id = old ? older.rowId(*old) : RowId{freshId++};
    }
    return older.rebuilt(newer.header(), std::move(rows));
}

/// Rows that are whole objects go by their files, wherever a new one stood before it had a file.
db::Table inOrderOf(const db::Table& files, const db::Table& merged) {
    if (db::originOf(files).find('/') != std::string::npos) { // A list, whose order is the designer's.
        return merged;
    }
    std::map<std::pair<std::string, std::string>, double> places;
    for (const db::Row& row : files.rows()) {
        places[{row.file, row.source}] = row.order;
    }
    std::vector<std::pair<double, db::Row>> placed;
    for (const db::Row& row : merged.rows()) {
        const double* place = entryOf(places, std::pair(row.file, row.source));
        placed.emplace_back(place != nullptr ? *place : placed.empty() ? -1 : placed.back().first, row);
    }
    std::ranges::stable_sort(placed, {}, &std::pair<double, db::Row>::first);
    std::vector<db::Row> rows;
    for (auto& entry : placed) {
        entry.second.order = static_cast<double>(rows.size() + 1);
        rows.push_back(std::move(entry.second));
    }
    return merged.rebuilt(merged.header(), std::move(rows));
}

std::map<std::string, db::Table> byTableName(std::vector<db::Table> tables) {
    std::map<std::string, db::Table> named;
    for (db::Table& table : tables) {
        std::string name = table.name();
        named.emplace(std::move(name), std::move(table));
    }
    return named;
}

class SourceMerger {
public:
    SourceMerger(const db::ProjectState& ours, const SourceVersion& base, SourceVersion theirs,
                 const db::Choices& choices, bool replace)
        : ours_(ours), base_(base), theirs_(std::move(theirs)), choices_(choices), replace_(replace) {}

    SourceUpdate run() {
        db::SourceTables read = readTheirs();
        update_.state = db::withPlacesIn(ours_, read.kept);
        std::map<std::string, db::Table> now = byTableName(std::move(read.tables));
        std::vector<db::Table> own;
        for (const auto& [name, table] : ours_.tables()) {
            if (table.layout().fromSources) {
                own.push_back(update_.state.remove(name).value());
            }
        }
        const std::map<std::string, db::Table> before =
            byTableName(namedAs(now, readSourcesBeside(ours_, base_.files).tables));
        for (const db::Table& table : namedAs(now, std::move(own))) {
            update_.state.put(table);
            if (!now.contains(table.name())) {
                mergeGoneTable(table, entryOf(before, table.name()));
            }
        }
        for (auto& [name, table] : now) {
            mergeTable(entryOf(before, name), std::move(table));
        }
        return std::move(update_);
    }

private:
    /// A file that is half written or half merged must not take its rows out of the project.
    db::SourceTables readTheirs() {
        db::SourceTables read = readSourcesBeside(ours_, theirs_.files);
        update_.problems = std::move(read.problems);
        for (const auto& entry : base_.files) {
            const std::string& path = entry.first;
            auto* now = entryOf(theirs_.files, path);
            // A broken file is kept too if another refers to it.
            if (now == nullptr || (read.kept.contains(path) && !read.broken.contains(path)) || **now == *entry.second) {
                continue;
            }
            if (trimmed(**now).empty() && !findIf(update_.problems, [&](const Problem& p) { return p.file == path; })) {
                update_.problems.push_back(
                    db::errorIn(path, "unreadable-file",
                                FileText::tr("The file is empty, as if half written. Save it again, or remove it.")));
            }
            if (findIf(update_.problems, [&](const Problem& problem) { return problem.file == path; }) != nullptr) {
                update_.broken.insert(path);
                *now = entry.second;
            }
        }
        return update_.broken.empty() ? std::move(read) : readSourcesBeside(ours_, theirs_.files);
    }

    /// A table's name changes when a new file's clashes with it. It is still the same table.
    std::vector<db::Table> namedAs(const std::map<std::string, db::Table>& now, std::vector<db::Table> tables) {
        std::map<std::string, std::string> names;
        for (const auto& [name, table] : now) {
            names[db::originOf(table)] = name;
        }
        for (db::Table& table : tables) {
            const std::string* name = entryOf(names, db::originOf(table));
            if (name != nullptr && *name != table.name() && std::ranges::count(tables, *name, &db::Table::name) == 0) {
                table = table.renamed(*name);
                renamed_.insert(*name);
            }
        }
        return tables;
    }

    /// The base's table with what only the project or the side folder holds.
    db::Table withSideData(db::Table base, const db::Table& ours) const {
        if (base_.side == nullptr || renamed_.contains(ours.name())) {
            return db::asNextVersion(ours, base);
        }
        db::readSourceSide(*base_.side, base);
        return base;
    }

    std::optional<db::Table> merged(const db::Table* base, const db::Table& ours, const db::Table* theirs) {
        db::ConflictResolver resolver{choices_};
        std::optional<db::Table> table = db::mergeTablesIfAny(base, &ours, theirs, resolver);
        if (resolver.open.empty()) {
            return table;
        }
        append(update_.conflicts, resolver.open);
        const db::Choices files{.all = db::Side::Theirs};
        db::ConflictResolver forFiles{files};
        return db::mergeTablesIfAny(base, &ours, theirs, forFiles);
    }

    void mergeGoneTable(const db::Table& ours, const db::Table* read) {
        const db::Table base = read != nullptr ? withSideData(*read, ours) : ours.rebuilt(ours.header(), {});
        if (replace_ || !merged(&base, ours, nullptr)) {
            update_.state.remove(ours.name());
        }
        if (replace_ && !db::diffTables(base, ours).empty()) {
            update_.withEdits.push_back(ours.name());
        }
    }

    void mergeTable(const db::Table* read, db::Table theirs) {
        const std::string name = theirs.name();
        if (theirs_.side != nullptr) {
            const db::Unplaced unplaced = db::readSourceSide(*theirs_.side, theirs);
            update_.side.merge(db::writeSourceSide(theirs, unplaced));
            update_.unplaced[name] = unplaced.fresh;
        }
        const db::Table* ours = entryOf(update_.state.tables(), name);
        if (ours == nullptr) {
            update_.state.put(std::move(theirs));
            return;
        }
        const std::optional<db::Table> base =
            read != nullptr ? std::optional(withSideData(*read, *ours)) : std::nullopt;
        if (theirs_.side == nullptr || renamed_.contains(name)) {
            theirs = db::asNextVersion(base && !replace_ ? *base : *ours, theirs);
        }
        const bool isEdited = !base || !db::diffTables(*base, *ours).empty();
        if (replace_ || !isEdited) {
            if (isEdited && !db::diffTables(*ours, theirs).empty()) {
                update_.withEdits.push_back(name);
            }
            update_.state.put(withIdsOf(*ours, theirs));
            return;
        }
        db::Table table = inOrderOf(theirs, merged(base ? &*base : nullptr, *ours, &theirs).value_or(*ours));
        table.editLayout() = theirs.layout();
        if (!db::diffTables(theirs, table).empty()) {
            update_.withEdits.push_back(name);
        }
        update_.state.put(std::move(table));
    }

    const db::ProjectState& ours_;
    const SourceVersion& base_;
    SourceVersion theirs_;
    const db::Choices& choices_;
    bool replace_;
    /// By their new names, under which the side folder may have nothing yet.
    std::set<std::string> renamed_;
    SourceUpdate update_;
};

} // namespace

db::SourceFiles commonSources(const db::ProjectState& state, const SeenSources& seen) {
    db::SourceFiles files = state.sources;
    for (const auto& [path, file] : seen) {
        // One that the project has lost, by undoing an import, was not deleted on purpose.
        if (file.isMadeHere || files.contains(path)) {
            files[path] = file.bytes;
        }
    }
    return files;
}

SourceUpdate updateSources(const db::ProjectState& ours, const SourceVersion& base, SourceVersion theirs,
                           const db::Choices& choices, bool replace) {
    return SourceMerger(ours, base, std::move(theirs), choices, replace).run();
}

bool freeTableName(db::ProjectState& state, const std::string& name) {
    const db::Table* table = state.findTable(name);
    if (table == nullptr || !table->layout().fromSources) {
        return false;
    }
    const std::string own = table->name();
    state.put(state.remove(own).value().renamed(own + " (2)"));
    return true;
}

db::SourceTables readSourcesBeside(const db::ProjectState& state, const db::SourceFiles& files) {
    std::vector<std::string> taken;
    for (const auto& [name, table] : state.tables()) {
        if (!table.layout().fromSources) {
            taken.push_back(name);
        }
    }
    return db::readSources(files, taken);
}

} // namespace hs::app
