#include "app/exchange/versions/source_versions.h"

#include "app/exchange/search/game_search.h"
#include "app/exchange/sources/source_update.h"
#include "app/exchange/sources/source_writes.h"
#include "db/base/files.h"
#include "db/merge/merge.h"
#include "db/side/source_side.h"

#include <QDir>

#include <memory>

namespace hs::app {

db::ProjectState withSourceTables(db::ProjectState state, const db::SourceFiles& files, const db::Files& side) {
    db::SourceTables read = readSourcesBeside(state, files);
    for (db::Table& table : read.tables) {
        db::readSourceSide(side, table);
        state.put(std::move(table));
    }
    state.sources = std::move(read.kept);
    return state;
}

SourceFileVersions::SourceFileVersions(const QString& name) : path_(QFileInfo(name).fileName().toStdString()) {
    const std::optional<QString> root = engineRootOver(name);
    if (!root || name.endsWith(".json") || name.endsWith(".toml")) {
        return;
    }
    path_ = QDir(*root).relativeFilePath(QFileInfo(name).absoluteFilePath()).toStdString();
    std::vector<Problem> ignored;
    others_ = readSourceFiles(*root, namingFilesIn(*root), ignored);
}

db::SourceFiles SourceFileVersions::filesWith(const std::string& bytes) const {
    db::SourceFiles files = others_;
    files.erase(path_);
    if (!bytes.empty()) {
        files[path_] = std::make_shared<const std::string>(bytes);
    }
    return files;
}

db::ProjectState SourceFileVersions::read(const std::string& bytes) const {
    db::ProjectState state;
    db::SourceTables read = readSourcesBeside(state, filesWith(bytes));
    if (const Problem* fault = findIf(read.problems, [&](const Problem& problem) { return problem.file == path_; });
        fault != nullptr && !read.kept.contains(path_)) {
        throw db::Error(path_ + ':' + std::to_string(fault->line), fault->message);
    }
    for (db::Table& table : read.tables) {
        state.put(std::move(table));
    }
    state.sources = std::move(read.kept);
    return state;
}

std::optional<std::string> SourceFileVersions::written(const db::ProjectState& state) const {
    const db::SourceEdits edits = db::writeSources(state);
    const auto* bytes = entryOf(state.sources, path_);
    if (bytes == nullptr || !edits.problems.empty() || edits.files.size() > edits.files.count(path_)) {
        return std::nullopt;
    }
    return edits.files.empty() ? **bytes : edits.files.at(path_);
}

bool SourceFileVersions::differOnlyInTables(const std::string& older, const std::string& newer) const {
    return older == newer || written(rebasedOn(read(newer), filesWith(older))) == newer;
}

std::optional<MergedFile> SourceFileVersions::merge(const std::string& base, const std::string& ours,
                                                    const std::string& theirs, const db::Choices& choices) const {
    // The side that has changed more than its tables gives the bytes, and the other's cells are spliced into them.
    const bool isIntoTheirs = differOnlyInTables(base, ours);
    if (!isIntoTheirs && !differOnlyInTables(base, theirs)) {
        return std::nullopt;
    }
    db::ProjectState before = read(base);
    const db::ProjectState mine = read(ours);
    const db::ProjectState other = read(theirs);
    before.sources = isIntoTheirs ? mine.sources : other.sources;
    const db::MergedProject merged = db::mergeProjects(before, mine, other, choices);
    std::optional<std::string> bytes = written(merged.state);
    return bytes ? std::optional(MergedFile{std::move(*bytes), merged.conflicts}) : std::nullopt;
}

} // namespace hs::app
