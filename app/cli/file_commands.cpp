// new, import and export.

#include "app/analysis/built_ins.h"
#include "app/cli/edit_session.h"
#include "app/cli/invocation.h"
#include "app/exchange/export/exporter.h"
#include "app/exchange/files/link_owner.h"
#include "app/exchange/import/importer.h"
#include "app/exchange/link/current_state.h"
#include "core/base/text.h"
#include "db/formats/grid/encoding.h"
#include "db/formula/calculator.h"
#include "db/project.h"
#include "db/store/backups.h"

#include <QDir>

#include <ostream>

namespace hs::cli {
namespace {

/// Each NAME=VALUE of an option.
std::vector<std::pair<std::string, std::string>> pairsOption(const Invocation& call, const char* option,
                                                             const std::string& form) {
    std::vector<std::pair<std::string, std::string>> pairs;
    for (const QString& pair : call.parser.values(QLatin1String(option))) {
        const qsizetype equals = pair.lastIndexOf('=');
        if (equals <= 0) {
            throw UsageError("--" + std::string(option) + " needs " + form + ", not " + inQuotes(pair.toStdString()) +
                             ".");
        }
        pairs.emplace_back(pair.left(equals).toStdString(), pair.mid(equals + 1).toStdString());
    }
    return pairs;
}

app::ImportOptions importOptions(const Invocation& call) {
    app::SourceOptions options{
        call.text("table"), call.has("plain"),
        pairsOption(call, "map", "THEIRS=OURS, such as --map Length=DurationSec"), call.text("encoding"),
        call.has("header-row") ? static_cast<std::size_t>(call.integer("header-row", 1, 10'000)) : 0};
    for (const auto& [column, text] : pairsOption(call, "scale", "OURS=FACTOR, such as --scale DurationSec=60")) {
        const std::optional<double> scale = app::parseScale(text);
        if (!scale) {
            throw UsageError("--scale needs a factor above 0, such as 60, 0.001 or 1/60, not " + inQuotes(text) + ".");
        }
        options.scales[column] = *scale;
    }
    for (const auto& [column, value] : pairsOption(call, "fill", "OURS=VALUE, such as --fill StageId=1")) {
        options.fills[column] = value;
    }
    return {options, {}, call.text("sheet"), preferOption(call).all, call.has("force")};
}

/// All that was removed, and the rest unless it would bury that.
std::vector<db::Difference> worthListing(std::vector<db::Difference> differences) {
    constexpr std::size_t mostLines = 50;
    const bool isLong = differences.size() > mostLines;
    std::erase_if(differences,
                  [&](const db::Difference& d) { return isLong && d.kind != db::Difference::Kind::Removed; });
    return differences;
}

app::ExportRequest exportRequest(const Invocation& call) {
    const QStringList formats{"csv", "xlsx", "json", "unity", "assets"}; // In the order of ExportFormat.
    const qsizetype format = formats.indexOf(call.parser.value("format").toLower());
    if (format < 0) {
        throw UsageError("--format is csv, xlsx, json, unity or assets, not " + inQuotes(call.text("format")) + ".");
    }
    app::ExportRequest request{.folder = call.operands().front(),
                               .format = static_cast<app::ExportFormat>(format),
                               .encoding = call.text("encoding"),
                               .utf8 = call.has("utf8"),
                               .asTyped = call.has("as-typed") || call.has("force"),
                               .prefer = preferOption(call).all,
                               .replace = call.has("force")};
    if (call.has("encoding") && request.format != app::ExportFormat::Csv &&
        request.format != app::ExportFormat::Unity) {
        throw UsageError("--encoding is for the formats csv and unity.");
    }
    try {
        db::encodingNamed("--encoding", call.has("encoding") ? request.encoding : "UTF-8");
    } catch (const db::Error& error) {
        throw UsageError(std::string("--encoding: ") + error.what());
    }
    return request;
}

/// The files are written by now, so a project that cannot be, such as a read-only one, is no failure.
void remember(const Invocation& call, db::Project& project, const app::ExportPlan& plan, bool isIntoLinked) {
    try {
        project.apply(plan.incoming);
        project.record(plan.record);
        project.flush();
        if (isIntoLinked || !plan.incoming.changes.empty()) {
            syncIfLinked(call, project);
        }
    } catch (const db::Error& error) {
        call.err << error.place() << ": warning: " << error.what() << " So it does not remember this export.\n";
    }
}

} // namespace

ExitStatus runNew(const Invocation& call) {
    db::ProjectFile::create(call.projectPath(), call.has("sample") ? app::sampleProject() : db::ProjectState());
    const std::string path = call.projectPath().toStdString();
    call.print({{"project", path}, {"sample", call.has("sample")}},
               "Made " + path + (call.has("sample") ? " with the sample game.\n" : ".\n"));
    return ExitStatus::Done;
}

ExitStatus runImport(const Invocation& call) {
    const app::ImportOptions options = importOptions(call);
    std::optional<db::Project> project;
    if (QFileInfo::exists(call.projectPath())) {
        project.emplace(call.projectPath());
        if (!call.has("dry-run")) {
            catchUp(call, *project);
        }
    }
    const db::ProjectState before = !project              ? db::ProjectState()
                                    : call.has("dry-run") ? app::loadCurrent(call.projectPath()).state
                                                          : project->state();
    app::ImportPlan plan = app::planImport(before, call.projectPath(), call.operands(), options);
    call.report(plan.problems);

    const bool accepted =
        plan.isClean() || ((call.has("force") || call.has("keep-bad")) && !plan.unreadable && !plan.overwrites);
    const bool applies = accepted && !call.has("dry-run");
    // Only a dry run, or an import over data, has anything to say that the files do not.
    const std::vector<db::Difference> differences =
        !accepted                     ? std::vector<db::Difference>()
        : applies || before.hasRows() ? plan.differences
                                      : db::diffProjects(before, db::withChanges(before, plan.changes));
    std::string copy;
    if (applies && project) {
        project->flush();
        copy = plan.discardsEdits ? db::keepCopy(project->path(), project->path()).toStdString() : "";
        project->apply(std::move(plan.changes));
        project->flush();
        syncIfLinked(call, *project);
    } else if (applies) {
        db::ProjectFile::create(call.projectPath(), db::withChanges(before, std::move(plan.changes)));
    } else if (!accepted) {
        call.err << "Nothing was imported: " << CliText::tr("%n error(s)", nullptr, countErrors(plan.problems)) << "."
                 << (plan.unreadable || plan.overwrites
                         ? "\n"
                         : " Fix the files, or use --keep-bad to keep the bad cells, flagged.\n");
    }

    Json json = {{"imported", applies}, {"files", Json::array()}};
    std::string plain;
    for (const app::ImportedFile& file : plan.files) {
        json["files"].push_back({{"file", file.file},
                                 {"table", file.table},
                                 {"plain", file.plain},
                                 {"rows", file.rows},
                                 {"encoding", file.encoding}});
        plain += (applies ? "Imported " : "Would import ") + file.file;
        plain += file.table.empty() ? "\n"
                                    : (file.plain ? " as the plain table " : " as ") + file.table + ": " +
                                          CliText::tr("%n row(s)", nullptr, file.rows) + "\n";
    }
    json["changes"] = differencesJson(differences);
    json["copy"] = copy.empty() ? Json() : Json(copy);
    json.update(problemsJson(plan.problems));
    plain += differencesText(applies ? worthListing(differences) : differences);
    call.print(json, !accepted ? "" : copy.empty() ? plain : plain + "The project as it was is kept as " + copy + "\n");
    return accepted ? ExitStatus::Done : ExitStatus::Refused;
}

ExitStatus runExport(const Invocation& call) {
    const app::ExportRequest request = exportRequest(call);
    db::Project project(call.projectPath());
    const std::optional<QString> linked = app::linkedFolderOf(project.state(), project.path());
    const bool isIntoLinked = linked && QDir(*linked) == QDir(request.folder);
    if (!request.replace) {
        app::CurrentState current = app::withFolderChanges(project.state(), project.path());
        // There, the export itself settles a conflict or writes a missing file.
        std::erase_if(current.stale, [&](const Problem& problem) {
            return isIntoLinked && !QDir(request.folder).exists(QString::fromStdString(problem.file));
        });
        current.requireReadable();
        call.report(current.warnings());
    }
    if (linked && !(isIntoLinked && request.replace)) {
        catchUp(call, project);
    }
    const app::ExportPlan plan = app::planExport(project.state(), project.path(), request);
    call.report(plan.problems);
    Json json = {{"files", Json::array()},
                 {"previewOnly", plan.previewOnly},
                 {"changes", Json::array()},
                 {"copies", Json::array()}};
    json.update(problemsJson(plan.problems));
    if (plan.isRefused) {
        call.err << "Nothing was exported.\n";
        call.print(json, "");
        return ExitStatus::Refused;
    }
    const QStringList copies = app::writeExport(plan, project.path());
    remember(call, project, plan, isIntoLinked);

    std::string plain = plan.names.empty() ? "The project has no table to write.\n" : "";
    plain += plan.merged.empty() ? "" : "Merged in from the files:\n" + differencesText(plan.merged);
    for (const QString& copy : copies) {
        json["copies"].push_back(copy.toStdString());
        plain += "Kept the replaced file as " + copy.toStdString() + "\n";
    }
    for (const std::string& file : plan.names) {
        plain += "Wrote " + QDir(request.folder).filePath(QString::fromStdString(file)).toStdString() + "\n";
    }
    if (!plan.previewOnly.empty()) {
        plain += "Left out as preview only: " + joined(plan.previewOnly) +
                 ". If your game reads one, say so with `game-reads`.\n";
    }
    json["files"] = plan.names;
    json["changes"] = differencesJson(plan.merged);
    call.print(json, plain);
    return countErrors(plan.problems) == 0 ? ExitStatus::Done : ExitStatus::Refused;
}

} // namespace hs::cli
