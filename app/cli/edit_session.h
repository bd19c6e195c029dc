#pragma once

#include "app/cli/invocation.h"
#include "app/exchange/link/link.h"

namespace hs::cli {

/// One command's edits to a project: all or none, and in step with its linked folder before and after.
class EditSession {
public:
    explicit EditSession(const Invocation& call);

    /// With the edits so far.
    const db::ProjectState& state() const { return after_; }
    void add(db::ChangeSet changes);
    /// Applies CELL=VALUE arguments. One that is refused stops the whole command.
    void assign(const QStringList& assignments);

    /// Reports what the edits break, stores them unless that is an error, and prints what changed.
    ExitStatus finish();

private:
    const Invocation& call_;
    db::Project project_;
    db::ProjectState after_;
    db::ChangeSet all_;
    std::vector<Problem> refusals_;
};

/// Syncs the project if it is linked, and says on standard error what is not in step.
app::SyncResult syncIfLinked(const Invocation& call, db::Project& project, const db::Choices& choices = {},
                             bool asTyped = false);
/// Before a command changes the project: takes in what its linked folder has, and unlinks a copy.
void catchUp(const Invocation& call, db::Project& project);

/// Throws UsageError.
db::Choices preferOption(const Invocation& call);

Json differencesJson(const std::vector<db::Difference>& differences);
std::string differencesText(const std::vector<db::Difference>& differences);
Json conflictsJson(const std::vector<db::Conflict>& conflicts);

} // namespace hs::cli
