#include "app/exchange/sources/source_writes.h"

#include "app/exchange/files/hold_back.h"
#include "app/exchange/sources/source_update.h"
#include "db/base/files.h"
#include "db/base/names.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

namespace hs::app {
namespace {

/// The project's source files, but the folder's version of each that did not come from the project's.
db::SourceFiles filesToEdit(const db::ProjectState& state, const SeenSources& seen) {
    db::SourceFiles files = state.sources;
    for (auto& [path, bytes] : files) {
        const SeenSource* there = entryOf(seen, path);
        if (there != nullptr && there->bytes != bytes && *there->bytes != *bytes &&
            there->origin != SeenSource::anyOrigin && there->origin != db::hashOf(*bytes)) {
            bytes = there->bytes;
        }
    }
    return files;
}

/// Puts each row that has a fault back as `base` has it.
void holdBackFaults(SourceWrites& writes, const db::SourceFiles& base, const std::vector<Problem>& faults) {
    std::set<std::string> names;
    for (const Problem& fault : faults) {
        const db::Table* table = entryOf(writes.sound.tables(), fault.table);
        if (fault.isError() && table != nullptr && table->layout().fromSources) {
            names.insert(fault.table);
        }
    }
    const std::vector<db::Table> before =
        names.empty() ? std::vector<db::Table>() : readSourcesBeside(writes.sound, base).tables;
    for (const std::string& name : names) {
        const db::Table ours = writes.sound.tables().at(name);
        const db::Table* old = findIf(before, [&](const db::Table& table) { return table.name() == name; });
        if (std::optional<db::Table> sound = withoutFaultyEdits(ours, ours, old, faults, writes.held)) {
            writes.sound.put(std::move(*sound));
        } else {
            writes.isUnclear = true;
        }
    }
}

} // namespace

db::ProjectState rebasedOn(const db::ProjectState& state, const db::SourceFiles& files) {
    return files == state.sources ? state : updateSources(state, {files}, {files}, {.all = db::Side::Ours}).state;
}

SourceWrites planSourceWrites(const db::ProjectState& state, const SeenSources& seen,
                              const std::vector<Problem>& faults) {
    const db::SourceFiles base = commonSources(state, seen);
    SourceWrites writes{.sound = state};
    if (base.empty()) {
        return writes;
    }
    holdBackFaults(writes, base, faults);
    const db::SourceFiles edited = filesToEdit(state, seen);
    db::SourceEdits edits = db::writeSources(rebasedOn(writes.sound, edited));
    if (const std::vector<Problem> refused = edits.problems; !refused.empty()) {
        // Left out, such a cell would go back to what was first read, and not stay as it was last written.
        holdBackFaults(writes, base, refused);
        edits = db::writeSources(rebasedOn(writes.sound, edited));
    }
    for (const Problem& problem : edits.problems) {
        writes.held.push_back({LinkNotice::Kind::HeldBack, problem.file.empty() ? problem.table : problem.file,
                               problem.message, problem.table, problem.row});
    }
    for (const auto& [path, bytes] : edited) {
        const SeenSource* there = entryOf(seen, path);
        const bool isCopy = there == nullptr || there->origin == SeenSource::anyOrigin;
        writes.files[path] = {bytes, false, isCopy ? SeenSource::anyOrigin : ""};
    }
    for (auto& [path, bytes] : edits.files) {
        if (!bytes) {
            writes.files.erase(path);
            writes.removed.insert(path);
        } else if (SeenSource* file = entryOf(writes.files, path)) {
            file->origin = file->origin.empty() ? db::hashOf(*file->bytes) : file->origin;
            file->bytes = std::make_shared<const std::string>(std::move(*bytes));
        } else if (db::staysInFolder(path)) {
            writes.files[path] = {std::make_shared<const std::string>(std::move(*bytes)), true};
        }
    }
    for (const auto& [path, file] : seen) {
        if (file.isMadeHere && !writes.files.contains(path)) {
            writes.removed.insert(path);
        }
    }
    return writes;
}

} // namespace hs::app
