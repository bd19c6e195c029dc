#include "app/exchange/versions/git_setup.h"

#include "app/exchange/files/folder_files.h"
#include "db/base/files.h"
#include "db/formats/registry.h"
#include "db/sources/sources.h"

#include <QDir>
#include <QProcess>

#include <map>
#include <string>

namespace hs::app {
namespace {

// Git runs a driver through the shell. Both work without the program, which may have moved or may crash.

/// Git puts the three versions' files for %O, %A and %B, the path for %P, and the markers' length for %L.
/// The result goes into a file of its own, so that %A is whole for git's own merge if none comes.
QString mergeDriver(QString program) {
    return program.replace('%', "%%") +
           " merge --name=%P --output=%A.merged -- %O %A %B; result=$?; "
           "if [ $result -le 1 ] && [ -f %A.merged ]; then mv -f %A.merged %A && exit $result; fi; "
           "rm -f %A.merged; "
           "echo 'Hordesmith could not merge' %P 'by cell. If it has moved, run `hordesmith-cli git-setup` again.' "
           ">&2; "
           "case %P in *.horde|*.xlsx|*.xlsm) echo 'The file is left as ours, with none of their changes.' >&2; exit "
           "1;; esac; "
           "git merge-file --marker-size=%L -L ours -L base -L theirs %A %O %B || exit 1";
}

/// Git appends the path, then each version's file, hash and mode. A failure would end its whole diff.
QString diffDriver(const QString& program) {
    return "compare() { " + program +
           R"( diff --git -- "$@" && return; echo "diff $1"; )"
           R"([ $# -lt 7 ] || git --no-pager diff --no-index --no-ext-diff -- "$2" "$5"; return 0; }; compare)";
}

bool hasOtherDriver(const QString& folder, const QString& attribute, const QString& path) {
    QProcess git;
    git.start("git", {"-C", folder, "check-attr", attribute, "--", path});
    git.waitForFinished();
    const QByteArray answer = git.readAllStandardOutput().trimmed();
    return !answer.endsWith(": unspecified") && !answer.endsWith(": hordesmith");
}

/// A line for each kind of source file that the game has. A team's own driver for it, such as UnityYAMLMerge, stays.
QStringList sourceAttributes(const QString& folder) {
    std::vector<Problem> ignored;
    std::map<std::string, std::string> examples;
    for (const db::Table& table :
         db::readSources(readSourceFiles(folder, searchFor(folder, {}).sources, ignored)).tables) {
        for (const db::Row& row : table.rows()) {
            examples.try_emplace(db::suffixOf(row.file), row.file);
        }
    }
    QStringList lines;
    for (const auto& [suffix, path] : examples) {
        QString drivers;
        for (const QString& attribute : QStringList{"merge", "diff"}) {
            drivers += hasOtherDriver(folder, attribute, QString::fromStdString(path))
                           ? QString()
                           : ' ' + attribute + "=hordesmith";
        }
        if (!drivers.isEmpty()) {
            lines += "*." + QString::fromStdString(suffix) + drivers;
        }
    }
    return lines;
}

} // namespace

QString setUpGit(const QString& folder, const QString& program) {
    const QString quoted = "'" + QString(program).replace("'", "'\\''") + "'";
    for (const auto& [key, value] :
         {std::pair<QString, QString>{"merge.hordesmith.name", "Hordesmith tables, cell by cell"},
          {"merge.hordesmith.driver", mergeDriver(quoted)},
          {"diff.hordesmith.command", diffDriver(quoted)}}) {
        QProcess git;
        git.start("git", {"-C", folder, "config", "--local", key, value});
        if (!git.waitForFinished() || git.exitCode() != 0) {
            throw db::Error(folder.toStdString(),
                            git.error() == QProcess::FailedToStart
                                ? FileText::tr("Git is not installed, or not on the PATH. Install it.")
                                : FileText::tr("Git refused (%1). Name a folder inside a git repository.")
                                      .arg(git.readAllStandardError().trimmed().toStdString()));
        }
    }
    const QString path = QDir(folder).filePath(".gitattributes");
    std::string text = QFileInfo::exists(path) ? db::readFile(path) : "";
    QStringList lines = db::namePatterns<db::TableFormat>();
    for (QString& line : lines) {
        line += " merge=hordesmith diff=hordesmith";
    }
    for (const QString& pattern : QStringList{"*.xlsx", "*.xlsm"}) {
        // A team's own driver for workbooks, such as Git LFS, stays.
        if (!hasOtherDriver(folder, "merge", "any" + pattern.mid(1))) {
            lines += pattern + " -text merge=hordesmith diff=hordesmith";
        }
    }
    lines += {"*.horde -text merge=hordesmith diff=hordesmith", "**/.hordesmith/tables/*.json merge=hordesmith"};
    for (const QString& each : lines) {
        if (const std::string line = each.toStdString(); text.find(line) == std::string::npos) {
            text.append(text.empty() || text.ends_with('\n') ? "" : "\n").append(line).append("\n");
        }
    }
    // At the top, since the last line wins, and the team may have its own for single files.
    QStringList sources;
    try {
        sources = sourceAttributes(folder);
    } catch (const db::Error&) {
        sources.clear(); // No import could search it, so only its tables' files need the drivers.
    }
    for (const QString& each :
         sources.isEmpty() ? sources : sources + QStringList{"**/.hordesmith/sources/*.json merge=hordesmith"}) {
        if (const std::string line = each.toStdString(); text.find(line) == std::string::npos) {
            text.insert(0, line + '\n');
        }
    }
    db::writeFile(path, text);
    return path;
}

} // namespace hs::app
