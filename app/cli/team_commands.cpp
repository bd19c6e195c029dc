// link, unlink, sync, diff, merge and git-setup.

#include "app/analysis/analyzer.h"
#include "app/cli/edit_session.h"
#include "app/exchange/files/encodings.h"
#include "app/exchange/files/link_owner.h"
#include "app/exchange/versions/git_setup.h"
#include "app/exchange/versions/versions.h"

#include <QCoreApplication>
#include <QDir>

#include <ostream>

namespace hs::cli {
namespace {

ExitStatus syncAndPrint(const Invocation& call, db::Project& project, const db::Choices& choices) {
    if (call.has("encoding")) {
        project.apply(app::convertUnencodableFiles(project.state(), call.text("encoding")));
    }
    const db::ProjectState before = project.state();
    const app::SyncResult result = syncIfLinked(call, project, choices, call.has("as-typed"));
    const std::vector<db::Difference> incoming = db::diffProjects(before, project.state());
    if (!incoming.empty()) {
        app::Analyzer analyzer;
        const std::vector<Problem> known = analyzer.analyze(before).problems;
        call.report(app::newProblems(known, analyzer.analyze(project.state()).problems));
    }
    bool inStep = result.conflicts.empty();
    Json notices = Json::array();
    for (const app::LinkNotice& notice : result.notices) {
        // In the order of LinkNotice::Kind.
        notices.push_back(
            {{"kind", std::array{"waiting", "held-back", "remark"}[static_cast<std::size_t>(notice.kind)]},
             {"file", notice.file},
             {"line", notice.line},
             {"message", notice.message}});
        inStep = inStep && notice.kind == app::LinkNotice::Kind::Remark;
    }
    std::string plain = before.hasRows() ? differencesText(incoming) : "";
    for (const auto& [verb, files] : {std::pair("Read ", &result.read), {"Wrote ", &result.written}}) {
        for (const std::string& file : *files) {
            plain += verb + file + '\n';
        }
    }
    const std::string folder = app::linkedFolderOf(project.state(), project.path())->toStdString();
    call.print({{"folder", folder},
                {"inStep", inStep},
                {"read", result.read},
                {"written", result.written},
                {"changes", differencesJson(incoming)},
                {"conflicts", conflictsJson(result.conflicts)},
                {"notices", notices}},
               plain + (inStep ? "In step with " + folder + ".\n" : ""));
    return inStep ? ExitStatus::Done : ExitStatus::Refused;
}

} // namespace

ExitStatus runLink(const Invocation& call) {
    const db::Choices choices = preferOption(call);
    if (!QFileInfo::exists(call.projectPath())) {
        app::linkChanges({}, call.projectPath(), call.operands().front()); // A wrong folder leaves no project behind.
        db::ProjectFile::create(call.projectPath(), {});
    }
    db::Project project(call.projectPath());
    project.record(app::linkChanges(project.state(), project.path(), call.operands().front()));
    return syncAndPrint(call, project, choices);
}

ExitStatus runUnlink(const Invocation& call) {
    db::Project project(call.projectPath());
    project.record(app::unlinkChanges(project.state(), project.path()));
    project.flush();
    call.print({{"folder", nullptr}}, "The project is not linked. The folder's files stay as they are.\n");
    return ExitStatus::Done;
}

ExitStatus runSync(const Invocation& call) {
    const db::Choices choices = preferOption(call);
    db::Project project(call.projectPath());
    if (!app::linkedFolderOf(project.state(), project.path())) {
        const std::optional<QString> original = app::originalOf(project.state(), project.path());
        throw db::Error(call.projectPath().toStdString(),
                        (original ? "This is a copy of " + original->toStdString() + ". " : "") +
                            "The project is not linked to a folder. Run `link PROJECT FOLDER` first.");
    }
    project.record(app::claimLink(project.state(), project.path()));
    return syncAndPrint(call, project, choices);
}

ExitStatus runDiff(const Invocation& call) {
    // Git gives the path, then each version's file, hash and mode. For a path that is unmerged it gives the path alone.
    const QStringList given = call.parser.positionalArguments();
    const bool byGit = call.has("git");
    if (byGit ? given.size() != 1 && given.size() < 7 : given.size() != 2) {
        throw UsageError("Name two versions: the older, then the newer.");
    }
    std::vector<db::Difference> differences;
    std::string head = byGit ? "diff " + given.front().toStdString() + (given.size() == 1 ? ": unmerged\n" : "\n") : "";
    try {
        if (given.size() > 1) {
            differences =
                byGit ? app::diffVersions(given[1], given[4], given[0]) : app::diffVersions(given[0], given[1]);
        }
    } catch (const db::Error& error) {
        if (!byGit) {
            throw;
        }
        // A failure would make git drop the rest of its diff.
        call.out << head << error.what() << " `git diff --no-ext-diff` shows the lines.\n";
        return ExitStatus::Done;
    }
    call.print({{"changes", differencesJson(differences)}},
               head + (differences.empty() && given.size() > 1 ? "No cell differs.\n" : differencesText(differences)));
    return call.has("exit-code") && !differences.empty() ? ExitStatus::Refused : ExitStatus::Done;
}

ExitStatus runMerge(const Invocation& call) {
    const QStringList given = call.parser.positionalArguments();
    const QString output = call.has("output") ? call.parser.value("output") : given[1];
    const auto [conflicts, obstacle, copies] = app::mergeVersions(
        {given[0], given[1], given[2], output, call.parser.value("name"), preferOption(call), call.has("force")});
    if (obstacle) {
        call.report({*obstacle});
    }
    for (const db::Conflict& conflict : conflicts) {
        call.err << conflict.address() << ": conflict: " << app::describeConflict(conflict) << '\n';
    }
    const std::string name = (call.has("name") ? call.parser.value("name") : output).toStdString();
    std::string plain = "Merged " + name + (obstacle ? " by line" : " by cell");
    plain += conflicts.empty()
                 ? ".\n"
                 : ", but for " +
                       (obstacle ? "the marked lines" : CliText::tr("%n conflict(s)", nullptr, conflicts.size())) +
                       ".\n";
    Json kept = Json::array();
    for (const QString& copy : copies) {
        kept.push_back(copy.toStdString());
        plain += "Kept a copy of what was replaced: " + copy.toStdString() + '\n';
    }
    call.print(
        {{"output", name}, {"conflicts", conflictsJson(conflicts)}, {"byLine", obstacle.has_value()}, {"copies", kept}},
        plain);
    return conflicts.empty() ? ExitStatus::Done : ExitStatus::Refused;
}

ExitStatus runGitSetup(const Invocation& call) {
    const std::string attributes =
        app::setUpGit(call.parser.positionalArguments().value(0, "."), QCoreApplication::applicationFilePath())
            .toStdString();
    call.print({{"attributes", attributes}}, "Git now merges and compares these CSV and .horde files by cell. Commit " +
                                                 attributes + ", and run this once in each clone.\n");
    return ExitStatus::Done;
}

} // namespace hs::cli
