#include "app/cli/batch_options.h"
#include "app/cli/edit_session.h"
#include "app/cli/terminal_text.h"
#include "app/editing/restore.h"
#include "app/exchange/files/preview_references.h"
#include "app/lab/project_check.h"
#include "app/report/map_summary.h"
#include "db/edit/assignment.h"
#include "db/views/view.h"

#include <QDir>

#include <ostream>

namespace hs::cli {
namespace {

struct GameReadsCall : Invocation {
    Option off{this, "--off", "Make it preview only again."};
    Option named{this, "--named", "Also export the tables whose rows an exported row names, such as a new boss's."};
};

ExitStatus runGameReads(const GameReadsCall& call) {
    db::Project project(call.projectPath());
    app::EditChain edits(catchUp(call, project).state(), "Choose what the game reads");
    const db::ProjectState& after = edits.state();
    Json json = Json::object();
    std::string plain;
    const auto show = [&](const std::string& name, bool isExported) {
        json[name] = isExported;
        plain += name + (isExported ? " is exported.\n" : " is preview only.\n");
    };
    for (const QString& operand : call.operands()) {
        const db::Table& table = db::requireTable(after, operand.section('.', 0, 0).toStdString());
        const auto column = operand.contains('.')
                                ? std::optional(db::requireColumn(table, operand.section('.', 1).toStdString()))
                                : std::nullopt;
        edits.add(db::setGameReads(table, column, !call.off));
        show(operand.toStdString(), !(column ? after.isPreviewOnly(table, *column) : after.isPreviewOnly(table)));
    }
    if (call.named) {
        const db::ProjectState before = after;
        edits.add(app::exportNamedTables(before));
        for (const db::Table* table : before.tableOrder()) {
            if (before.isPreviewOnly(*table) && !after.isPreviewOnly(after.tables().at(table->name()))) {
                show(table->name(), true);
            }
        }
    } else if (call.operands().isEmpty()) {
        throw UsageError("Name a table or a column, or give --named.");
    }
    project.apply(edits.finish());
    project.flush();
    syncIfLinked(call, project);
    return call.print(json, plain.empty() ? "No exported row names a row that is preview only.\n" : plain);
}

struct MapCall : Invocation {
    Option wallLayer{this, "--wall-layer NAME",
                     "Take this layer or group as walls, in place of the guess. May be repeated."};
    Option draw{this, "--draw", "Also print the walls: # is a wall, and @ the start."};
};

ExitStatus runMap(const MapCall& call) {
    const app::MapSummary map = app::summarizeMap({call.positionals[0], call.wallLayer.texts(), call.draw.isSet()});
    call.report(map.warnings);
    return call.print(map.json, joined(map.facts, "\n") + "\n\n" + formatGrid(map.layers) +
                                    (map.walls.empty() ? "" : "\n" + joined(map.walls, "\n") + "\n"));
}

ExitStatus runRemove(const EditCall& call) {
    EditSession session(call, call.force);
    for (const QString& name : call.operands()) {
        session.add(app::removeAsset(session.state(), name.toStdString()));
    }
    return session.finish();
}

ExitStatus runBackups(const Invocation& call) {
    const std::vector<db::Backup> backups = db::backupsOf(call.projectPath());
    if (backups.empty() && !QFileInfo::exists(call.projectPath())) {
        throw db::Error(call.projectPath().toStdString(),
                        "There is no such project, and no backup of one. Check the path.");
    }
    Grid rows{{"N", "Time", "File"}};
    for (const db::Backup& backup : backups) {
        rows.push_back({std::to_string(rows.size()), app::timeText(backup).toStdString(),
                        QDir::toNativeSeparators(backup.path).toStdString()});
    }
    return call.print(app::backupsJson(backups),
                      backups.empty() ? "There are no backups yet. The first edit makes one.\n" : formatGrid(rows));
}

db::Backup chosenBackup(const Invocation& call) {
    const std::vector<db::Backup> backups = db::backupsOf(call.projectPath());
    if (!call.operands().isEmpty() && !backups.empty()) {
        const std::size_t number = call.operands().front().toUInt();
        if (number < 1 || number > backups.size()) {
            throw UsageError("N must be from 1 to " + std::to_string(backups.size()) + ", as `backups` lists them.");
        }
        return backups[number - 1];
    }
    if (const std::optional<db::Backup> newest = db::newestSoundBackup(call.projectPath())) {
        return *newest;
    }
    throw db::Error(call.projectPath().toStdString(),
                    "It has no backup that opens, in " + db::backupFolderOf(call.projectPath()).toStdString() +
                        ". Take a copy from version control, or import the CSV files into a new project.");
}

ExitStatus runRestore(const EditCall& call) {
    const db::Backup backup = chosenBackup(call);
    const std::string time = app::timeText(backup).toStdString();
    if (!app::needsReplacing(call.projectPath())) {
        call.err() << "Going back to the backup of " << time << ". `backups` lists the others.\n";
        EditSession session(call, call.force);
        return session.finish(app::restoreChanges(session.state(), backup));
    }
    const std::string kept = db::replaceWithBackup(call.projectPath(), backup.path).toStdString();
    return call.print({{"restored", backup.path.toStdString()}, {"kept", app::orNull(kept)}},
                      "Restored the backup of " + time +
                          (kept.empty() ? ".\n" : ". The damaged file is kept as " + kept + ".\n"));
}

struct CheckCall : Invocation {
    Option strict{this, "--strict", "Fail on warnings too, and let bots play for their targets."};
    Option targets{this, "--targets", "Let bots play for their targets, and list what each target came to."};
    Option play{this, "--play", "Let bots play each stage, for the design checks that need runs: spikes and more."};
    Option stage{this, "--stage ID", "Only that stage's rows and targets, and the rows that it uses."};
    Option jobs = jobsOption(this);
};

ExitStatus runCheck(const CheckCall& call) {
    const app::CurrentState current = app::loadCurrent(call.projectPath());
    call.restsOnGuess = db::isGuess(current.state);
    const auto stage = call.stage ? std::optional(StageId{*call.stage.required().integer()}) : std::nullopt;
    const lab::ProjectCheck check = inLab(call, call.jobs, lab::checkProject, current,
                                          lab::CheckScope{call.strict || call.targets, call.play.isSet(), stage});
    const auto& [problems, targets, hidden, unplayedStages, standInStages] = check;
    const std::size_t errors = countErrors(problems);
    call.report(problems);
    std::string text = targets.json.empty() ? ""
                       : call.targets       ? findingsText(targets.findings) + "\n"
                                      : targets.findings.headline + "\n" + linesOf(targets.doubts, std::identity());
    if (targets.unplayed > 0) {
        text += "Not measured: " + CliText::tr("%n target(s)", nullptr, targets.unplayed) +
                " that bots must play. Add --targets.\n";
    }
    if (unplayedStages > 0) {
        text += "Not played: " + CliText::tr("%n stage(s)", nullptr, unplayedStages) +
                ", for spikes and the other design checks that need runs. Add --play.\n";
    }
    if (standInStages > 0 && call.play) {
        text += "Not played: " + CliText::tr("%n stage(s)", nullptr, standInStages) +
                ", because the weapons are stand-ins. Add Weapon rows, or give your game's DPS with my-game.\n";
    }
    text += CliText::tr("%n error(s)", nullptr, errors) + ", " +
            CliText::tr("%n warning(s)", nullptr, problems.size() - errors) + "\n";
    text += hidden ? lab::hiddenText(*hidden) + "\n" : "";
    return call.print(check.json(), text, call.strict ? problems.empty() : errors == 0);
}

} // namespace

std::vector<Command> projectCommands() {
    return {{"game-reads PROJECT [TABLE[.COLUMN]]...", "Export a table or column that the game's files lacked.",
             runGameReads},
            {"map FILE", "Describe a Tiled map: its size, layers, walls and start.", runMap},
            {"remove PROJECT NAME...", "Take maps, pictures or sounds out of the project.", runRemove},
            {"backups PROJECT", "List the project's backups, newest first.", runBackups},
            {"restore PROJECT [N]", "Go back to backup N. Default: the newest that opens. A damaged file is kept.",
             runRestore},
            {"check PROJECT", "List errors, warnings and missed targets.", runCheck}};
}

} // namespace hs::cli
