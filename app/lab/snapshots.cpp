#include "app/lab/snapshots.h"

#include "app/lab/runs/calibrated_bot.h"
#include "app/lab/runs/game_pack.h"
#include "db/base/files.h"

#include <QDateTime>

#include <cstdint>

namespace hs::lab {
namespace {

/// The property's value is the time, a space, and the packed game.
const std::string snapshotPrefix = "snapshot/";

const std::string& snapshotText(const db::ProjectState& state, const std::string& name) {
    if (const std::string* text = entryOf(state.properties, snapshotPrefix + name)) {
        return *text;
    }
    const std::vector<std::string> names = transformed(snapshotsOf(state), &Snapshot::name);
    const std::string advice =
        names.empty() ? LabText::tr("Take one first.") : LabText::tr("The snapshots are: %1.").arg(joined(names));
    throw db::Error(LabText::tr("Snapshot"),
                    LabText::tr("There is no snapshot %1.").arg(inQuotes(name)) + " " + advice);
}

/// A snapshot has what the views gave, and not what they read. So their rows become its own, which nothing works out
/// again.
db::ProjectState withViewsFrozen(db::ProjectState state) {
    for (const TableSchema& schema : builtInSchemas()) {
        const db::Table table = state.table(schema.id);
        auto freshId = static_cast<std::int64_t>(table.nextRowId());
        state.put(db::isViewTable(table) ? db::Table(schema) : table.withEachRow([&](db::Row& row) {
            row.id = db::isViewed(row.id) ? RowId{freshId++} : row.id;
        }));
    }
    return state;
}

} // namespace

std::vector<Snapshot> snapshotsOf(const db::ProjectState& state) {
    std::vector<Snapshot> snapshots;
    for (const auto& [key, value] : state.properties) {
        if (key.starts_with(snapshotPrefix)) {
            snapshots.push_back({key.substr(snapshotPrefix.size()), value.substr(0, value.find(' '))});
        }
    }
    std::ranges::stable_sort(snapshots, [](const Snapshot& a, const Snapshot& b) { return a.taken > b.taken; });
    return snapshots;
}

db::ChangeSet takeSnapshot(const db::ProjectState& state, const std::string& name) {
    if (trimmed(name).empty() || trimmed(name) != name || name.find_first_of("@\r\n") != std::string::npos) {
        throw db::Error(
            LabText::tr("Snapshot"),
            LabText::tr("%1 cannot be its name. Write one line, without an @ or spaces round it.").arg(inQuotes(name)));
    }
    if (state.properties.contains(snapshotPrefix + name)) {
        throw db::Error(LabText::tr("Snapshot"),
                        LabText::tr("There is one called %1 already. Choose another name, or delete that one.")
                            .arg(inQuotes(name)));
    }
    return {
        LabText::tr("Snapshot %1").arg(name),
        {db::SwapProperty{snapshotPrefix + name, QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString() +
                                                     ' ' + packedText(gameJson(state))}}};
}

db::ChangeSet deleteSnapshot(const db::ProjectState& state, const std::string& name) {
    snapshotText(state, name);
    return {LabText::tr("Delete the snapshot %1").arg(name), {db::SwapProperty{snapshotPrefix + name, std::nullopt}}};
}

db::ProjectState loadSnapshot(const db::ProjectState& state, const std::string& name) {
    const std::string& text = snapshotText(state, name);
    try {
        return withCalibrationOf(withViewsFrozen(gameState(unpackedText(text.substr(text.find(' ') + 1),
                                                                        LabText::tr("Snapshot %1").arg(name)))),
                                 state);
    } catch (const Json::exception&) {
        throw db::Error(LabText::tr("Snapshot %1").arg(name),
                        LabText::tr("It is damaged. Delete it, and take another."));
    }
}

std::optional<std::string> snapshotOfVersion(const db::ProjectState& state, const std::string& version) {
    if (state.properties.contains(snapshotPrefix + version)) {
        return version;
    }
    const std::vector<Snapshot> snapshots = snapshotsOf(state);
    const Snapshot* found =
        findIf(snapshots, [&](const Snapshot& any) { return fingerprintOf(loadSnapshot(state, any.name)) == version; });
    return found != nullptr ? std::optional(found->name) : std::nullopt;
}

} // namespace hs::lab
