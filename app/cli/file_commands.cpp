// new, import and export.

#include "app/cli/edit_session.h"
#include "app/cli/invocation.h"
#include "app/services/analysis/built_ins.h"
#include "app/services/export/exporter.h"
#include "app/services/importer.h"
#include "core/data/text.h"
#include "db/project.h"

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
    return {options, {}, call.text("sheet")};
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
    }
    const db::ProjectState empty;
    app::ImportPlan plan =
        app::planImport(project ? project->state() : empty, call.projectPath(), call.operands(), options);
    call.report(plan.problems);

    const bool accepted = plan.isClean() || (call.has("force") && !plan.unreadable);
    const bool applies = accepted && !call.has("dry-run");
    // Only a dry run, or an import over data, has anything to say that the files do not.
    const db::ProjectState& before = project ? project->state() : empty;
    const std::vector<db::Difference> differences =
        accepted && (!applies || before.hasRows()) ? db::diffProjects(before, db::withChanges(before, plan.changes))
                                                   : std::vector<db::Difference>();
    if (applies && project) {
        project->apply(std::move(plan.changes));
        project->flush();
        syncIfLinked(call, *project);
    } else if (applies) {
        db::ProjectFile::create(call.projectPath(), db::withChanges(empty, std::move(plan.changes)));
    } else if (!accepted) {
        call.err << "Nothing was imported: " << counted(countErrors(plan.problems), "error") << "."
                 << (plan.unreadable ? "\n" : " Fix the files, or use --force to keep the bad cells, flagged.\n");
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
                                          counted(file.rows, "row") + "\n";
    }
    json["changes"] = differencesJson(differences);
    json.update(problemsJson(plan.problems));
    call.print(json, accepted ? plain + (applies ? "" : differencesText(differences)) : "");
    return accepted ? ExitStatus::Done : ExitStatus::Refused;
}

ExitStatus runExport(const Invocation& call) {
    const QStringList formats{"csv", "xlsx", "json", "unity", "assets"}; // In the order of ExportFormat.
    const qsizetype format = formats.indexOf(call.parser.value("format").toLower());
    if (format < 0) {
        throw UsageError("--format is csv, xlsx, json, unity or assets, not " + inQuotes(call.text("format")) + ".");
    }
    db::ProjectState state = db::ProjectFile(call.projectPath()).load();
    if (call.has("utf8")) {
        app::convertUnencodableTables(state).swapWith(state);
    }
    const app::ExportResult result =
        app::exportTables(state, call.operands().front(), static_cast<app::ExportFormat>(format));
    call.report(result.problems);
    const bool written = countErrors(result.problems) == 0;
    if (!written) {
        call.err << "Nothing was exported.\n";
    } else if (const std::size_t errors = countErrors(app::Analyzer().analyze(state).problems); errors > 0) {
        call.err << "warning: The project has " << counted(errors, "error")
                 << ", exported as typed. `check` lists them.\n";
    }
    std::string plain = written && result.files.empty() ? "The project has no table to write.\n" : "";
    for (const std::string& file : result.files) {
        plain += "Wrote " + QDir(call.operands().front()).filePath(QString::fromStdString(file)).toStdString() + "\n";
    }
    if (written && !result.previewOnly.empty()) {
        plain += "Left out as preview only: " + joined(result.previewOnly) +
                 ". If your game reads one, say so with `game-reads`.\n";
    }
    Json json = {{"files", result.files}, {"previewOnly", result.previewOnly}};
    json.update(problemsJson(result.problems));
    call.print(json, plain);
    return written ? ExitStatus::Done : ExitStatus::Refused;
}

} // namespace hs::cli
