#include "app/analysis/built_ins.h"
#include "app/cli/edit_session.h"
#include "app/cli/terminal_text.h"
#include "app/exchange/export/exporter.h"
#include "app/exchange/files/link_owner.h"
#include "app/exchange/import/importer.h"
#include "app/exchange/link/current_state.h"
#include "app/exchange/versions/versions.h"
#include "db/derived/derived.h"
#include "db/formats/grid/encoding.h"
#include "db/views/view.h"

#include <QDir>

#include <ostream>

namespace hs::cli {
namespace {

constexpr const char* preferHelp =
    "Where the project and a file changed the same cell, take ours (the project's) or theirs.";

struct NewCall : Invocation {
    Option sample{this, "--sample", "Fill it with a sample game: the one with every mode, or the SAMPLE graveyard."};
};

ExitStatus runNew(const NewCall& call) {
    const std::string name = call.operands().value(0).toStdString();
    if (!name.empty() && !call.sample) {
        throw UsageError(inQuotes(name) + " is one argument too many. To name a sample, write --sample before it.");
    }
    if (!name.empty() && name != "graveyard") {
        throw UsageError(inQuotes(name) + " is no sample. Write --sample graveyard, or --sample alone.");
    }
    db::ProjectFile::create(call.projectPath(), !call.sample   ? db::ProjectState()
                                                : name.empty() ? app::sampleProject()
                                                               : app::graveyardProject());
    const std::string path = call.projectPath().toStdString();
    return call.print({{"project", path}, {"sample", call.sample.isSet()}},
                      "Made " + path + (call.sample ? " with the sample game.\n" : ".\n"));
}

struct ImportCall : Invocation {
    Option table{this, "--table NAME", "The table for the one file given."};
    Option plain{this, "--plain", "Keep the files as plain tables, which the game ignores."};
    Option map{this, "--map THEIRS=OURS",
               "Read a header as one of our columns; THEIRS= keeps it as your own. Remembered. May be repeated."};
    Option encoding{this, "--encoding NAME", "The files' encoding, instead of detecting it."};
    Option headerRow{this, "--header-row N", "The line that holds the header, instead of detecting it. Remembered."};
    Option scale{this, "--scale OURS=FACTOR",
                 "Our value is the file's times this: DurationSec=60 for minutes. Remembered."};
    Option fill{this, "--fill OURS=VALUE", "Every row's value in a column that the file lacks. Remembered."};
    Option sheet{this, "--sheet NAME", "The one sheet to take from a workbook."};
    Option keepBad{this, "--keep-bad", "Keep bad cells, flagged, instead of changing nothing."};
    Option prefer{this, "--prefer SIDE", preferHelp};
    Option force{this, "--force",
                 "Take the files in place of the project's tables, bad cells too. Keeps a copy of the project."};
    Option dryRun{this, "--dry-run", "List what would change, and change nothing."};
};

/// Each NAME=VALUE of an option.
std::vector<std::pair<std::string, std::string>> pairsOf(const Option& option, const char* example) {
    return transformed(option.texts(), [&](const std::string& pair) {
        const std::size_t equals = pair.rfind('=');
        if (equals == 0 || equals == std::string::npos) {
            option.refuse(option.valueName + ", such as " + option.name + " " + example, pair);
        }
        return std::pair(pair.substr(0, equals), pair.substr(equals + 1));
    });
}

app::ImportOptions importOptions(const ImportCall& call) {
    app::SourceOptions options{call.table.text(), call.plain.isSet(), pairsOf(call.map, "Length=DurationSec"),
                               call.encoding.text(),
                               static_cast<std::size_t>(call.headerRow.integer(1, 10'000).value_or(0))};
    for (const auto& [column, text] : pairsOf(call.scale, "DurationSec=60")) {
        const std::optional<double> scale = app::parseScale(text);
        if (!scale) {
            call.scale.refuse("a factor above 0, such as 60, 0.001 or 1/60", text);
        }
        options.scales[column] = *scale;
    }
    for (const auto& [column, value] : pairsOf(call.fill, "StageId=1")) {
        options.fills[column] = value;
    }
    return {options, {}, call.sheet.text(), choicesOf(call.prefer).all, call.force.isSet()};
}

/// Of a long list, only the removals, which the rest would bury.
std::vector<db::Difference> worthListing(std::vector<db::Difference> differences) {
    constexpr std::size_t mostLines = 50;
    const bool isLong = differences.size() > mostLines;
    std::erase_if(differences,
                  [&](const db::Difference& d) { return isLong && d.kind != db::Difference::Kind::Removed; });
    return differences;
}

ExitStatus runImport(const ImportCall& call) {
    const app::ImportOptions options = importOptions(call);
    std::optional<db::Project> project;
    if (QFileInfo::exists(call.projectPath())) {
        project.emplace(call.projectPath());
        if (!call.dryRun) {
            catchUp(call, *project);
        }
    }
    const db::ProjectState before = !project      ? db::ProjectState()
                                    : call.dryRun ? app::loadCurrent(call.projectPath()).state
                                                  : project->state();
    app::ImportPlan plan = app::planImport(before, call.projectPath(), call.operands(), options);
    call.report(plan.problems);

    const bool accepted = plan.mayApply(call.force || call.keepBad ? app::Consent::BadCells : app::Consent::None);
    const bool applies = accepted && !call.dryRun;
    // Only a dry run, or an import over data, has anything to say that the files do not.
    const std::vector<db::Difference> differences =
        !accepted                     ? std::vector<db::Difference>()
        : applies || before.hasRows() ? plan.differences
                                      : db::diffProjects(before, db::withChanges(before, plan.changes));
    const std::string copy = applies && project ? plan.backUp(*project).toStdString() : "";
    if (applies && project) {
        project->apply(std::move(plan.changes));
        project->flush();
        call.restsOnGuess = db::isGuess(project->state());
        syncIfLinked(call, *project);
    } else if (applies) {
        const db::ProjectState imported = db::withChanges(before, std::move(plan.changes));
        db::ProjectFile::create(call.projectPath(), imported);
        call.restsOnGuess = db::isGuess(imported);
    } else if (!accepted) {
        call.err() << "Nothing was imported: " << CliText::tr("%n error(s)", nullptr, countErrors(plan.problems)) << "."
                   << (plan.unreadable || plan.overwrites
                           ? "\n"
                           : " Fix the files, or use --keep-bad to keep the bad cells, flagged.\n");
    }

    std::string plain;
    for (const app::ImportedFile& file : plan.files) {
        plain += (applies ? "Imported " : "Would import ") + file.file;
        plain += file.table.empty() ? "\n"
                                    : (file.plain ? " as the plain table " : " as ") + file.table + ": " +
                                          CliText::tr("%n row(s)", nullptr, file.rows) + "\n";
    }
    plain += linesOf(applies ? worthListing(differences) : differences, app::describeDifference);
    return call.print(plan.json(applies, differences, copy),
                      !accepted      ? ""
                      : copy.empty() ? plain
                                     : plain + "The project as it was is kept as " + copy + "\n",
                      accepted);
}

struct ExportCall : Invocation {
    Option format{this, "--format FORMAT",
                  "csv (the default), xlsx, json, unity, or assets for the maps, pictures and sounds.", "csv"};
    Option encoding{this, "--encoding NAME",
                    "Write the CSV files in this encoding: UTF-8, UTF-8-no-BOM, CP949 and so on."};
    Option utf8{this, "--utf8", "Write as UTF-8 each file that is in another encoding, or cannot hold its text."};
    Option asTyped{this, "--as-typed", "Also write text that a spreadsheet would run, varying numbers and mixes."};
    Option prefer{this, "--prefer SIDE", preferHelp};
    Option force{this, "--force",
                 "Replace the files whatever they hold, with text as typed. Keeps a copy of each that differs."};
};

app::ExportRequest exportRequest(const ExportCall& call) {
    using enum app::ExportFormat;
    const std::map<std::string, app::ExportFormat> formats{
        {"csv", Csv}, {"xlsx", Xlsx}, {"json", Json}, {"unity", Unity}, {"assets", Assets}};
    const auto format = formats.find(lowercase(call.format.text()));
    if (format == formats.end()) {
        throw UsageError("--format is csv, xlsx, json, unity or assets, not " + inQuotes(call.format.text()) + ".");
    }
    app::ExportRequest request{.folder = call.operands().front(),
                               .format = format->second,
                               .encoding = call.encoding.text(),
                               .utf8 = call.utf8.isSet(),
                               .asTyped = call.asTyped || call.force,
                               .prefer = choicesOf(call.prefer).all,
                               .replace = call.force.isSet()};
    if (call.encoding && request.format != Csv && request.format != Unity) {
        throw UsageError("--encoding is for the formats csv and unity.");
    }
    try {
        db::encodingNamed("--encoding", call.encoding ? request.encoding : "UTF-8");
    } catch (const db::Error& error) {
        throw UsageError(std::string("--encoding: ") + error.what());
    }
    return request;
}

/// Records the export in the project. The files are written by now, so a read-only project gives only a warning.
void remember(const Invocation& call, db::Project& project, const app::ExportPlan& plan, bool isIntoLinked) {
    try {
        project.apply(plan.incoming);
        project.record(plan.record);
        project.flush();
        if (isIntoLinked || !plan.incoming.changes.empty()) {
            syncIfLinked(call, project);
        }
    } catch (const db::Error& error) {
        call.err() << error.place() << ": warning: " << error.what() << " So it does not remember this export.\n";
    }
}

ExitStatus runExport(const ExportCall& call) {
    const app::ExportRequest request = exportRequest(call);
    db::Project project(call.projectPath());
    const std::optional<QString> linked = app::linkedFolderOf(project.state(), project.path());
    const bool isIntoLinked = linked && QDir(*linked) == QDir(request.folder);
    std::optional<app::SyncResult> pulled;
    if (!request.replace) {
        app::CurrentState current = app::withFolderChanges(project.state(), project.path());
        // In the linked folder, the export itself settles a conflict or writes a missing file.
        std::erase_if(current.stale, [&](const Problem& problem) {
            return isIntoLinked && !QDir(request.folder).exists(QString::fromStdString(problem.file));
        });
        current.requireReadable();
        call.report(current.warnings());
        pulled = std::move(current.pulled);
    }
    if (linked && !(isIntoLinked && request.replace)) {
        catchUp(call, project, pulled);
    }
    const app::ExportPlan plan = app::planExport(project.state(), project.path(), request);
    call.report(plan.problems);
    if (plan.isRefused) {
        call.err() << "Nothing was exported.\n";
        return call.print(plan.json(), "", false);
    }
    const QStringList copies = app::writeExport(plan, project.path());
    remember(call, project, plan, isIntoLinked);

    std::string plain = !plan.names.empty() || !plan.toRemove.isEmpty() ? ""
                        : project.state().hasRows()                     ? "No file needs to change.\n"
                                                                        : "The project has no table to write.\n";
    plain += plan.merged.empty() ? "" : "Merged in from the files:\n" + linesOf(plan.merged, app::describeDifference);
    plain += linesOf(toStdStrings(copies), [](const std::string& copy) { return "Kept the replaced file as " + copy; });
    for (const std::string& file : plan.names) {
        plain += "Wrote " + QDir(request.folder).filePath(QString::fromStdString(file)).toStdString() + "\n";
    }
    plain += linesOf(toStdStrings(plan.toRemove), [](const std::string& file) { return "Removed " + file; });
    if (!plan.previewOnly.empty()) {
        plain += "Left out as preview only: " + joined(plan.previewOnly) +
                 ". If your game reads one, say so with `game-reads`.\n";
    }
    if (!plan.keptInOwnFile.empty()) {
        plain += "Designer only, but kept in the file that it came in: " + joined(plan.keptInOwnFile) + ".\n";
    }
    return call.print(plan.json(copies), plain, countErrors(plan.problems) == 0);
}

} // namespace

std::vector<Command> fileCommands() {
    return {{"new PROJECT [SAMPLE]", "Make a project. Never overwrites.", runNew},
            {"import PROJECT PATH...",
             "Read a game's folder, data files, maps, pictures or sounds. Makes the project if it is missing.",
             runImport},
            {"export PROJECT DIR", "Write the tables as they came in, with the edits. Merges files that have changed.",
             runExport}};
}

} // namespace hs::cli
