#include "db/project.h"

namespace hs::db {

Project::Project(const QString& path, WriteQueue::Listener onWriteTrouble)
    : Project(path, ProjectFile(path), std::move(onWriteTrouble)) {}

Project::Project(QString path, ProjectFile file, WriteQueue::Listener onWriteTrouble)
    : path_(std::move(path)), state_(file.load()), queue_(std::move(file), std::move(onWriteTrouble)) {}

void Project::apply(ChangeSet changes) {
    if (!changes.changes.empty()) {
        redoSteps_.clear();
        redoSteps_.push_back(std::move(changes));
        redo();
    }
}

void Project::transfer(std::vector<ChangeSet>& from, std::vector<ChangeSet>& to) {
    if (from.empty()) {
        return;
    }
    to.push_back(std::move(from.back()));
    from.pop_back();
    queue_.push(PendingWrite(state_, to.back()));
    to.back().swapWith(state_);
}

} // namespace hs::db
