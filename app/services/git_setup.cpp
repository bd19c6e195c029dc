#include "app/services/git_setup.h"

#include "core/data/words.h"
#include "db/files.h"

#include <QDir>
#include <QProcess>

namespace hs::app {

QString setUpGit(const QString& folder, const QString& program) {
    const QString quoted = "'" + QString(program).replace("'", "'\\''") + "'"; // Git runs a driver through the shell.
    for (const auto& [key, value] :
         {std::pair<QString, QString>{"merge.hordesmith.name", "Hordesmith tables, cell by cell"},
          {"merge.hordesmith.driver", QString(quoted).replace('%', "%%") + " merge --name=%P -- %O %A %B"},
          {"diff.hordesmith.command", quoted + " diff --git --"}}) {
        QProcess git;
        git.start("git", {"-C", folder, "config", "--local", key, value});
        if (!git.waitForFinished() || git.exitCode() != 0) {
            throw db::Error(folder.toStdString(), git.error() == QProcess::FailedToStart
                                                      ? say("Git is not installed, or not on the PATH. Install it.")
                                                      : say("Git refused (%1). Name a folder inside a git repository.",
                                                            git.readAllStandardError().trimmed().toStdString()));
        }
    }
    const QString path = QDir(folder).filePath(".gitattributes");
    std::string text = QFileInfo::exists(path) ? db::readFile(path) : "";
    for (const char* line :
         {"*.csv merge=hordesmith diff=hordesmith", "*.tsv merge=hordesmith diff=hordesmith",
          "*.horde -text merge=hordesmith diff=hordesmith", "**/.hordesmith/tables/*.json merge=hordesmith"}) {
        if (text.find(line) == std::string::npos) {
            text.append(text.empty() || text.ends_with('\n') ? "" : "\n").append(line).append("\n");
        }
    }
    db::writeFile(path, text);
    return path;
}

} // namespace hs::app
