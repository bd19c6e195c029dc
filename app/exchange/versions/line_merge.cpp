#include "app/exchange/versions/line_merge.h"

#include <QProcess>

namespace hs::app {

std::optional<LineMerge> mergeByLines(const MergeJob& job) {
    // The exit status counts the conflicts up to this. A higher one is a failure.
    constexpr int mostConflicts = 127;
    QStringList arguments{"merge-file", "--stdout", "-L", "ours", "-L", "base", "-L", "theirs"};
    if (job.choices.all) {
        arguments += job.choices.all == db::Side::Ours ? "--ours" : "--theirs";
    }
    QProcess git;
    git.start("git", arguments + QStringList{"--", job.ours, job.base, job.theirs});
    if (!git.waitForFinished(-1) || git.exitStatus() != QProcess::NormalExit || git.exitCode() < 0 ||
        git.exitCode() > mostConflicts) {
        return std::nullopt;
    }
    return LineMerge{git.readAllStandardOutput().toStdString(), git.exitCode() > 0};
}

} // namespace hs::app
