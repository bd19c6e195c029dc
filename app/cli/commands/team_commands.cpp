#include "app/cli/edit_session.h"
#include "app/cli/terminal_text.h"
#include "app/exchange/files/encodings.h"
#include "app/exchange/files/link_owner.h"
#include "app/exchange/versions/git_setup.h"
#include "app/exchange/versions/versions.h"
#include "app/report/table_reference.h"
#include "db/formats/registry.h"
#include "db/formats/tree/source_format.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <ostream>

namespace hs::cli {
namespace {

constexpr const char* settleHelp = "Settle conflicts for ours or theirs.";

struct SyncCall : Invocation {
    Option prefer{this, "--prefer SIDE", settleHelp};
    Option asTyped{this, "--as-typed", "Also write text that a spreadsheet would run, varying numbers and mixes."};
    Option encoding{this, "--encoding NAME", "The encoding, from now on, of each file whose own cannot hold its text."};
};

ExitStatus syncAndPrint(const SyncCall& call, db::Project& project, const db::Choices& choices) {
    if (call.encoding) {
        project.apply(app::convertUnencodableFiles(project.state(), call.encoding.text()));
    }
    const db::ProjectState before = project.state();
    const app::SyncResult result = syncIfLinked(call, project, choices, call.asTyped.isSet());
    const std::vector<db::Difference> incoming = db::diffProjects(before, project.state());
    if (!incoming.empty()) {
        call.report(app::problemsCaused(before, project.state()));
    }
    std::string plain = before.hasRows() ? linesOf(incoming, app::describeDifference) : "";
    plain += linesOf(result.read, [](const std::string& file) { return "Read " + file; });
    plain += linesOf(result.written, [](const std::string& file) { return "Wrote " + file; });
    const std::string folder = app::linkedFolderOf(project.state(), project.path())->toStdString();
    return call.print(result.json(folder, incoming),
                      plain + (result.isInStep() ? "In step with " + folder + ".\n" : ""), result.isInStep());
}

ExitStatus runLink(const SyncCall& call) {
    const db::Choices choices = choicesOf(call.prefer);
    if (!QFileInfo::exists(call.projectPath())) {
        app::linkChanges({}, call.projectPath(), call.operands().front()); // A wrong folder leaves no project behind.
        db::ProjectFile::create(call.projectPath(), {});
    }
    db::Project project(call.projectPath());
    project.record(app::linkChanges(project.state(), project.path(), call.operands().front()));
    return syncAndPrint(call, project, choices);
}

ExitStatus runSync(const SyncCall& call) {
    const db::Choices choices = choicesOf(call.prefer);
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

ExitStatus runUnlink(const Invocation& call) {
    db::Project project(call.projectPath());
    project.record(app::unlinkChanges(project.state(), project.path()));
    project.flush();
    return call.print({{"folder", nullptr}}, "The project is not linked. The folder's files stay as they are.\n");
}

struct DiffCall : Invocation {
    Option exitCode{this, "--exit-code", "Fail if they differ."};
    Option git{this, "--git", "Take the arguments that git gives a diff driver."};
};

ExitStatus runDiff(const DiffCall& call) {
    // Git gives the path, then each version's file, hash and mode. For a path that is unmerged it gives the path alone.
    const QStringList& given = call.positionals;
    const bool byGit = call.git.isSet();
    if (byGit ? given.size() != 1 && given.size() < 7 : given.size() != 2) {
        throw UsageError("Name two versions: the older, then the newer.");
    }
    // A scene or a JSON file holds more than tables. Where that has changed, failing makes the driver show the lines.
    const bool isSource = byGit && db::hasSuffixOf<db::SourceFormat>(given.front().toStdString());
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
        if (isSource) {
            return ExitStatus::Refused;
        }
        // A failure would make git drop the rest of its diff.
        *call.outStream << head << error.what() << " `git diff --no-ext-diff` shows the lines.\n";
        return ExitStatus::Done;
    }
    if (isSource && contains(transformed(differences, &db::Difference::what), "file")) {
        return ExitStatus::Refused;
    }
    const std::string text =
        differences.empty() && given.size() > 1 ? "No cell differs.\n" : linesOf(differences, app::describeDifference);
    return call.print({{"changes", transformed(differences, app::differenceJson)}}, head + text,
                      !call.exitCode || differences.empty());
}

struct MergeCall : Invocation {
    Option output{this, "-o,--output PATH", "Write the result here instead."};
    Option name{this, "--name NAME", "The file's real name, if these are temporary copies."};
    Option force{this, "--force", "Replace an output that is none of the three, and keep a copy of it."};
    Option prefer{this, "--prefer SIDE", settleHelp};
};

ExitStatus runMerge(const MergeCall& call) {
    const QStringList& given = call.positionals;
    const QString output = call.output ? call.output.value() : given[1];
    const app::MergeOutcome outcome = app::mergeVersions(
        {given[0], given[1], given[2], output, call.name.value(), choicesOf(call.prefer), call.force.isSet()});
    const auto& [conflicts, obstacle, copies, warnings] = outcome;
    call.report(warnings);
    if (obstacle) {
        call.report({*obstacle});
    }
    reportConflicts(call, conflicts);
    const std::string name = (call.name ? call.name.value() : output).toStdString();
    std::string plain = "Merged " + name + (obstacle ? " by line" : " by cell");
    plain += conflicts.empty()
                 ? ".\n"
                 : ", but for " +
                       (obstacle ? "the marked lines" : CliText::tr("%n conflict(s)", nullptr, conflicts.size())) +
                       ".\n";
    plain += linesOf(toStdStrings(copies),
                     [](const std::string& copy) { return "Kept a copy of what was replaced: " + copy; });
    return call.print(outcome.json(name), plain, conflicts.empty());
}

ExitStatus runGitSetup(const Invocation& call) {
    const std::string attributes =
        app::setUpGit(call.positionals.value(0, "."), QCoreApplication::applicationFilePath()).toStdString();
    return call.print({{"attributes", attributes}},
                      "Git now merges and compares these data and .horde files by cell. Commit " + attributes +
                          ", and run this once in each clone.\n");
}

ExitStatus runSchema(const Invocation& call) {
    return call.print(app::tableReferenceJson(), app::tableReferenceMarkdown());
}

} // namespace

std::vector<Command> teamCommands() {
    return {{"link PROJECT FOLDER",
             "Keep the project and the game's folder in step. Makes the project if it is missing.", runLink},
            {"sync PROJECT", "Merge the linked folder's changes in, and write the project's out.", runSync},
            {"unlink PROJECT", "End the link. The folder's files stay.", runUnlink},
            {"diff OLD [NEW]...", "Compare projects, folders or data files by key and cell.", runDiff},
            {"merge BASE OURS THEIRS", "Merge three projects, folders or data files into OURS.", runMerge},
            {"git-setup [FOLDER]", "Make git merge and compare tables by cell.", runGitSetup},
            {"schema", "Print the table reference, as Markdown.", runSchema}};
}

} // namespace hs::cli
