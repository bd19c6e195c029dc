// new, import and export.

#include "app/cli/invocation.h"

#include "app/services/built_ins.h"
#include "app/services/exporter.h"
#include "app/services/importer.h"
#include "core/data/text.h"
#include "db/project.h"

#include <ostream>

namespace hs::cli {
namespace {

app::ImportOptions importOptions(const Invocation& call) {
    app::ImportOptions options{call.text("table"), call.has("plain"), {}, call.text("encoding")};
    for (const QString& mapping : call.parser.values("map")) {
        const qsizetype equals = mapping.lastIndexOf('=');
        if (equals <= 0) {
            throw UsageError("--map needs THEIRS=OURS, such as --map Length=DurationSec, not " +
                             inQuotes(mapping.toStdString()) + ".");
        }
        options.columnMap.emplace_back(mapping.left(equals).toStdString(), mapping.mid(equals + 1).toStdString());
    }
    return options;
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
    if (applies && project) {
        project->apply(std::move(plan.changes));
        project->flush();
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
    json.update(problemsJson(plan.problems));
    call.print(json, accepted ? plain : "");
    return accepted ? ExitStatus::Done : ExitStatus::Refused;
}

ExitStatus runExport(const Invocation& call) {
    if (lowercase(call.text("format")) != "csv") {
        throw UsageError("--format " + inQuotes(call.text("format")) + " is not available. Use csv.");
    }
    db::ProjectState state = db::ProjectFile(call.projectPath()).load();
    if (call.has("utf8")) {
        app::convertUnencodableTables(state).swapWith(state);
    }
    const app::ExportResult result = app::exportCsv(state, call.operands().front());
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
