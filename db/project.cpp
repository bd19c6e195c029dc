#include "db/project.h"

#include "db/derived/derived.h"
#include "db/formula/calculator.h"
#include "db/merge/merge.h"
#include "db/sources/list_edits.h"
#include "db/store/backups.h"
#include "db/views/trace.h"
#include "db/views/viewed_rows.h"

#include <QFileInfo>

#include <iterator>

namespace hs::db {

Project::Project(QString path, WriteQueue::Listener onWriteTrouble)
    : path_(std::move(path)), onWriteTrouble_(std::move(onWriteTrouble)) {
    ProjectFile file(path_);
    state_ = file.load();
    queue_ = std::make_unique<WriteQueue>(std::move(file), onWriteTrouble_);
}

void Project::apply(ChangeSet changes) {
    if (changes.changes.empty()) {
        return;
    }
    if (state_.table(TableId::View).rowCount() > 0) {
        ProjectState trial = state_;
        changes = applyChanges(trial, std::move(changes));
    } else { // In place, since a copy would cost an edit of a large table more than all the rest.
        changes = withListsFollowing(state_, tracedBack(state_, std::move(changes)));
        changes.swapWith(state_);
        const ChangeSet results = recalculate(state_);
        changes.swapWith(state_);
        changes.append(results);
    }
    redoSteps_.clear();
    redoSteps_.push_back(std::move(changes));
    redo();
}

void Project::record(ChangeSet changes) {
    if (!changes.changes.empty()) {
        commit(changes);
    }
}

std::vector<std::string> Project::history() const {
    std::vector<std::string> labels = transformed(undoSteps_, &ChangeSet::label);
    std::transform(redoSteps_.rbegin(), redoSteps_.rend(), std::back_inserter(labels), std::mem_fn(&ChangeSet::label));
    return labels;
}

void Project::transfer(std::vector<ChangeSet>& from, std::vector<ChangeSet>& to) {
    if (from.empty()) {
        return;
    }
    to.push_back(std::move(from.back()));
    from.pop_back();
    commit(to.back());
}

void Project::commit(ChangeSet& changes) {
    for (const std::size_t waiting = queue_->waiting(); unwritten_.size() > waiting;) {
        unwritten_.pop_front();
    }
    queue_->push(PendingWrite(state_, changes));
    changes.swapWith(state_);
    refreshViews(state_);
    unwritten_.push_back(changes);
}

QString Project::save() {
    const auto rewrite = [&] {
        QString kept = replaceProject(path_, state_);
        ProjectFile file(path_);
        file.load();
        unwritten_.clear();
        queue_ = std::make_unique<WriteQueue>(std::move(file), onWriteTrouble_);
        return kept;
    };
    try {
        flush();
    } catch (const Damaged&) {
        return rewrite();
    } catch (const Error&) {
        if (!changedOutside()) {
            throw;
        }
    }
    if (!QFileInfo::exists(path_)) {
        return rewrite();
    }
    try {
        if (changedOutside()) {
            reload();
            flush();
        }
        return {};
    } catch (const Damaged&) {
        return rewrite();
    }
}

void Project::reload() {
    ProjectFile file(path_);
    ProjectState loaded = file.load();

    std::optional<ProjectState> merged;
    if (const std::size_t waiting = queue_->waiting(); waiting > 0) {
        ProjectState written = state_;
        for (std::size_t i = 1; i <= waiting; ++i) {
            ChangeSet(unwritten_[unwritten_.size() - i]).swapWith(written);
        }
        merged = mergeProjects(written, state_, loaded, {.all = Side::Ours}).state;
    }
    unwritten_.clear();
    queue_ = std::make_unique<WriteQueue>(std::move(file), onWriteTrouble_);
    if (ChangeSet back = changesBetween(loaded, state_); !back.changes.empty()) {
        back.label = FileText::tr("Reload the changed project file");
        undoSteps_.push_back(std::move(back));
        redoSteps_.clear();
    }
    state_ = std::move(loaded);
    if (merged) {
        ChangeSet meanwhile = changesBetween(state_, *merged);
        meanwhile.append(propertyChanges(state_, *merged));
        meanwhile.label = FileText::tr("Edits made meanwhile");
        apply(std::move(meanwhile));
    }
}

} // namespace hs::db
