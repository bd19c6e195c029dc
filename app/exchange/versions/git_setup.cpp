#include "app/exchange/versions/git_setup.h"

#include "db/base/files.h"
#include "db/formats/registry.h"

#include <QDir>
#include <QProcess>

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
           "case %P in *.horde) echo 'The project is left as ours, with none of their changes.' >&2; exit 1;; esac; "
           "git merge-file --marker-size=%L -L ours -L base -L theirs %A %O %B || exit 1";
}

/// Git appends the path, then each version's file, hash and mode. A failure would end its whole diff.
QString diffDriver(const QString& program) {
    return "compare() { " + program +
           R"( diff --git -- "$@" && return; echo "diff $1"; )"
           R"([ $# -lt 7 ] || git --no-pager diff --no-index --no-ext-diff -- "$2" "$5"; return 0; }; compare)";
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
    lines += {"*.horde -text merge=hordesmith diff=hordesmith", "**/.hordesmith/tables/*.json merge=hordesmith"};
    for (const QString& each : lines) {
        if (const std::string line = each.toStdString(); text.find(line) == std::string::npos) {
            text.append(text.empty() || text.ends_with('\n') ? "" : "\n").append(line).append("\n");
        }
    }
    db::writeFile(path, text);
    return path;
}

} // namespace hs::app
