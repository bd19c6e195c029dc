#pragma once

#include "app/cli/command.h"
#include "app/editing/edit_chain.h"
#include "app/editing/edit_review.h"
#include "app/exchange/link/link.h"

namespace hs::cli {

Option forceOption(Invocation* owner);

/// For an editing command that has no other option.
struct EditCall : Invocation {
    Option force = forceOption(this);
};

/// Applies CELL=VALUE arguments in order, and gives a problem for each that is refused. Throws UsageError.
std::vector<Problem> assignCells(app::EditChain& edits, const QStringList& assignments);

/// One command's edits to a project: all or none, and in step with its linked folder before and after.
class EditSession {
public:
    EditSession(const Invocation& call, const Option& force);

    /// With the edits so far.
    const db::ProjectState& state() const { return edits_.state(); }
    GameDataPtr data() { return edits_.data(); }
    void add(db::ChangeSet changes) { edits_.addAndRecalculate(std::move(changes)); }
    /// Applies CELL=VALUE arguments. If one is refused, nothing is stored.
    void assign(const QStringList& assignments) { refusals_ = assignCells(edits_, assignments); }

    /// Adds `last`, reports what the edits break, and stores them unless that is an error. Says whether it did.
    bool store(db::ChangeSet last);
    /// Prints what store() changed, or why it did not.
    ExitStatus print() const;
    /// store(), then print().
    ExitStatus finish(db::ChangeSet last = {});

private:
    const Invocation& call_;
    bool force_;
    db::Project project_;
    app::EditChain edits_;
    std::vector<Problem> refusals_;
    app::EditReview review_;
    /// Once the edits are stored: the files of the linked folder that were written.
    std::optional<std::vector<std::string>> written_;
};

/// For what is kept in the project and in no table, so that nothing needs validating or syncing.
void storeIn(db::Project& project, db::ChangeSet changes);

/// Before a command changes the project: takes in what its linked folder has, and unlinks a copy.
/// `known` is the result of a pull that has just been made.
db::Project& catchUp(const Invocation& call, db::Project& project, const std::optional<app::SyncResult>& known = {});
/// Syncs the project if it is linked, and says on standard error what is not in step.
app::SyncResult syncIfLinked(const Invocation& call, db::Project& project, const db::Choices& choices = {},
                             bool asTyped = false);
void reportConflicts(const Invocation& call, const std::vector<db::Conflict>& conflicts);

/// From a --prefer option.
db::Choices choicesOf(const Option& prefer);

} // namespace hs::cli
