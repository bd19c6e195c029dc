#pragma once

#include "db/store/write_queue.h"

namespace hs::db {

/// An open project: its state in memory, its undo history, and the file that follows every edit. There is no Save.
class Project {
public:
    /// Throws Error.
    explicit Project(const QString& path, WriteQueue::Listener onWriteTrouble = {});

    const QString& path() const { return path_; }
    const ProjectState& state() const { return state_; }

    /// One transaction and one undo step. An empty change set is neither.
    void apply(ChangeSet changes);
    void undo() { transfer(undoSteps_, redoSteps_); }
    void redo() { transfer(redoSteps_, undoSteps_); }
    /// The step that undo() or redo() would apply; null when there is none.
    const ChangeSet* nextUndo() const { return undoSteps_.empty() ? nullptr : &undoSteps_.back(); }
    const ChangeSet* nextRedo() const { return redoSteps_.empty() ? nullptr : &redoSteps_.back(); }

    /// Waits until every edit is in the file. Throws Error.
    void flush() { queue_.flush(); }

private:
    Project(QString path, ProjectFile file, WriteQueue::Listener onWriteTrouble);
    void transfer(std::vector<ChangeSet>& from, std::vector<ChangeSet>& to);

    QString path_;
    ProjectState state_;
    WriteQueue queue_;
    std::vector<ChangeSet> undoSteps_;
    std::vector<ChangeSet> redoSteps_;
};

} // namespace hs::db
