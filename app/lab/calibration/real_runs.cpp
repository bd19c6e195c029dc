#include "app/lab/calibration/real_runs.h"

#include "app/lab/calibration/game_logs.h"
#include "app/lab/snapshots.h"
#include "db/base/files.h"

#include <algorithm>
#include <map>
#include <utility>

namespace hs::lab {
namespace {

/// By version.
using Tables = std::map<std::string, db::ProjectState>;

/// A table that the game does not read is only our picture of it, and that gets better with time. So each is taken as
/// it is today, unless it is what tells the versions apart.
void takeTodaysPicture(Tables& versions, const db::ProjectState& today) {
    const auto cellsIn = [](const db::Table& table) {
        return transformed(table.rows(), [](const db::Row& row) { return row.cells; });
    };
    for (const TableSchema& schema : builtInSchemas()) {
        const db::Table& table = today.table(schema.id);
        const bool isPicture =
            today.isPreviewOnly(table) && !db::isViewTable(table) && table.ownRows().size() == table.rowCount();
        const auto isAsInFirst = [&](const auto& entry) {
            return cellsIn(entry.second.table(schema.id)) == cellsIn(versions.begin()->second.table(schema.id));
        };
        if (schema.id == TableId::Bot || (isPicture && std::ranges::all_of(versions, isAsInFirst))) {
            for (auto& entry : versions) {
                entry.second.put(table);
            }
        }
    }
}

} // namespace

void RealRuns::requireOneVersion() const {
    if (isMixed) {
        throw db::Error(
            trial.title(),
            joined(warnings, " ") + " " +
                LabText::tr("If only the players differed, import them all again under one version's name."));
    }
}

std::vector<VersionRuns> loggedVersions(const Trial& today, const std::optional<std::string>& wanted) {
    const db::ProjectState& state = today.state();
    const StageId* stage = today.setup().stage();
    std::vector<LoggedVersion> logged = stage != nullptr ? loggedRuns(state)[*stage] : std::vector<LoggedVersion>();
    if (wanted && !logged.empty() && !contains(transformed(logged, &LoggedVersion::name), *wanted)) {
        throw db::Error(today.title(), LabText::tr("No log of this stage is of the version %1. Its logs have: %2.")
                                           .arg(inQuotes(*wanted), joined(transformed(logged, &LoggedVersion::title))));
    }
    const std::string now = fingerprintOf(state);
    Tables tables;
    std::map<std::string, std::string> snapshots;
    for (const LoggedVersion& version : logged) {
        if (version.name == now) {
            tables[now] = state;
        } else if (const auto snapshot = version.name.empty() ? std::nullopt : snapshotOfVersion(state, version.name)) {
            tables[version.name] = loadSnapshot(state, *snapshot);
            snapshots[version.name] = *snapshot;
        }
    }
    takeTodaysPicture(tables, state);
    const auto isToday = [&](const LoggedVersion& version) {
        return tables.contains(version.name) && fingerprintOf(tables.at(version.name)) == now;
    };
    std::ranges::stable_partition(
        logged, [&](const LoggedVersion& any) { return wanted ? any.name == *wanted : isToday(any); });
    return transformed(logged, [&](const LoggedVersion& version) {
        const db::ProjectState* own = entryOf(tables, version.name);
        VersionRuns runs{version.name,
                         {LabText::tr("Your game"), version.batch,
                          own == nullptr || isToday(version) ? today : Trial(*own, today.setup(), today.bot().id)},
                         own != nullptr};
        runs.real.isMixed = version.isMixed();
        std::vector<std::string>& notes = runs.real.notes;
        if (logged.size() > 1) {
            notes.push_back(LabText::tr("The logs are of %1 versions of the data. These are only the runs with %2.")
                                .arg(logged.size(), version.title()));
        }
        if (version.name.empty()) {
            if (const std::string warning = version.poolingWarning(); !warning.empty()) {
                runs.real.warnings.push_back(warning);
            }
        } else if (own == nullptr) {
            notes.push_back(LabText::tr("No snapshot holds version %1, so the bots play today's tables. If those "
                                        "differ, take a snapshot of that name while they are as they were.")
                                .arg(version.name));
        } else if (!isToday(version)) {
            notes.push_back(LabText::tr("The tables have changed since these runs, so the bots play the snapshot %1.")
                                .arg(snapshots.at(version.name)));
        }
        return runs;
    });
}

} // namespace hs::lab
