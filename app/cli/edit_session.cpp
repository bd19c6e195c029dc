#include "app/cli/edit_session.h"

#include "app/cli/terminal_text.h"
#include "app/exchange/files/link_owner.h"
#include "app/exchange/sources/game_sprites.h"
#include "app/exchange/versions/versions.h"
#include "db/edit/assignment.h"

#include <ostream>

namespace hs::cli {

namespace {

/// A line for each changed cell, and one for each new row.
std::string cellEditsText(const db::ProjectState& after, const std::vector<db::Difference>& edits) {
    std::string text;
    std::string lastAdded;
    for (const db::Difference& edit : edits) {
        if (edit.kind != db::Difference::Kind::Added) {
            text += edit.address() + (edit.what == "cell" ? "" : " " + edit.what) + ": " + inQuotes(edit.from) +
                    " -> " + inQuotes(edit.to) +
                    (app::isPreviewOnly(after, edit) ? " (preview only: not exported)\n" : "\n");
            continue;
        }
        if (const std::string row = edit.table + "[" + edit.key + "]"; std::exchange(lastAdded, row) == row) {
            text.back() = ',';
        } else {
            text += row + (after.isPreviewOnly(after.tables().at(edit.table)) ? " added (preview only):" : " added:");
        }
        text += " " + edit.column + " " + edit.to + "\n";
    }
    return text;
}

} // namespace

Option forceOption(Invocation* owner) {
    return {owner, "--force", "Keep bad cells, flagged, instead of changing nothing."};
}

std::vector<Problem> assignCells(app::EditChain& edits, const QStringList& assignments) {
    std::vector<Problem> refused;
    for (const std::string& text : toStdStrings(assignments)) {
        const std::optional<db::Assignment> assignment = db::parseAssignment(text);
        if (!assignment) {
            throw UsageError(inQuotes(text) +
                             " is not Table[key].Column=VALUE (or *= or +=), such as 'Monster[Bat].Hp=12'.");
        }
        try {
            edits.assign(*assignment);
        } catch (const db::Error& error) {
            refused.push_back(app::toProblem(error));
        }
    }
    return refused;
}

void storeIn(db::Project& project, db::ChangeSet changes) {
    project.apply(std::move(changes));
    project.flush();
}

EditSession::EditSession(const Invocation& call, const Option& force)
    : call_(call), force_(force.isSet()), project_(call.projectPath()), edits_(catchUp(call, project_).state(), {}) {}

bool EditSession::store(db::ChangeSet last) {
    add(std::move(last));
    db::ChangeSet changes = edits_.finish();
    review_ = app::reviewEdit(project_.state(), state(), changes);
    review_.problems.insert(review_.problems.begin(), refusals_.begin(), refusals_.end());
    call_.report(review_.problems);
    if (!refusals_.empty() || (countErrors(review_.problems) > 0 && !force_)) {
        call_.err() << "Nothing was changed."
                    << (refusals_.empty() ? " Use --force to keep a bad value, flagged.\n" : "\n");
        review_.differences.clear();
        return false;
    }
    project_.apply(app::withGameSprites(project_.state(), project_.path(), std::move(changes)));
    project_.flush();
    written_ = syncIfLinked(call_, project_).written;
    return true;
}

ExitStatus EditSession::print() const {
    const std::vector<db::Difference>& edits = review_.differences;
    Json json = {
        {"changed", transformed(edits, [&](const db::Difference& edit) { return app::editJson(state(), edit); })}};
    if (written_) {
        json["written"] = *written_;
    }
    json.update(app::problemsJson(review_.problems));
    const std::string text = review_.isByCell ? cellEditsText(state(), edits) : linesOf(edits, app::describeDifference);
    return call_.print(json, written_ && text.empty() ? "The cells already had these values.\n" : text,
                       written_.has_value());
}

ExitStatus EditSession::finish(db::ChangeSet last) {
    store(std::move(last));
    return print();
}

db::Project& catchUp(const Invocation& call, db::Project& project, const std::optional<app::SyncResult>& known) {
    if (const std::optional<QString> original = app::originalOf(project.state(), project.path())) {
        call.err() << project.path().toStdString() << ": warning: This is a copy of " << original->toStdString()
                   << ", so it is not linked to that project's folder. To write there from this one, run `link`.\n";
    }
    project.record(app::claimLink(project.state(), project.path()));
    if (const auto folder = app::linkedFolderOf(project.state(), project.path())) {
        const app::SyncResult pulled = known ? *known : app::pull(project.state(), *folder, {});
        project.apply(pulled.incoming);
        project.record(pulled.record);
    }
    return project;
}

app::SyncResult syncIfLinked(const Invocation& call, db::Project& project, const db::Choices& choices, bool asTyped) {
    if (!app::linkedFolderOf(project.state(), project.path())) {
        return {};
    }
    app::SyncResult result = app::syncNow(project, choices, asTyped);
    reportConflicts(call, result.conflicts);
    if (!result.conflicts.empty()) {
        call.err() << "A table with a conflict is left as it is on both sides. Make them agree, or run `sync --prefer "
                      "ours` (the project) or `theirs` (the folder).\n";
    }
    for (const app::LinkNotice& notice : result.notices) {
        call.err() << notice.place() << (notice.kind == app::LinkNotice::Kind::Waiting ? ": waiting: " : ": warning: ")
                   << notice.message << '\n';
    }
    return result;
}

void reportConflicts(const Invocation& call, const std::vector<db::Conflict>& conflicts) {
    for (const db::Conflict& conflict : conflicts) {
        call.err() << conflict.address() << ": conflict: " << app::describeConflict(conflict) << '\n';
    }
}

db::Choices choicesOf(const Option& prefer) {
    if (prefer && prefer.text() != "ours" && prefer.text() != "theirs") {
        throw UsageError("--prefer is ours or theirs, not " + inQuotes(prefer.text()) + ".");
    }
    return {prefer ? std::optional(prefer.text() == "ours" ? db::Side::Ours : db::Side::Theirs) : std::nullopt};
}

} // namespace hs::cli
