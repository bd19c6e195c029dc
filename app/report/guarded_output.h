// The file that a command of the lab writes its result to.
#pragma once

#include <QString>

namespace hs::lab {

enum class OutputKind { Report, Events, BotReplay, Shard };

/// An existing file may be replaced only if its own bytes show it to be an earlier output of the same kind, which
/// running the command again would bring back. Pipes, devices and empty files hold nothing to lose.
class GuardedOutput {
public:
    /// Make the guard before the work. Throws db::Error for a file that may not be replaced, unless `force`.
    GuardedOutput(QString project, QString path, OutputKind kind, bool force);

    const QString& path() const { return path_; }
    /// Call this just before writing. Checks again, and gives the path of the copy that it kept of a file that only
    /// `force` lets go, or else nothing. Throws db::Error.
    QString makeRoom() const;

private:
    /// Whether something would be lost. Throws db::Error if so and not `force_`.
    bool check() const;

    QString project_;
    QString path_;
    OutputKind kind_;
    bool force_;
};

} // namespace hs::lab
