#include "app/exchange/link/source_pull.h"

#include "app/analysis/unread_files.h"
#include "app/exchange/sources/source_update.h"
#include "db/base/files.h"
#include "db/formula/calculator.h"
#include "db/merge/merge.h"
#include "db/side/source_side.h"

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <utility>

namespace hs::app {
namespace {

class SourcePuller {
public:
    SourcePuller(const db::ProjectState& state, const QString& folder, const Survey& survey, SyncResult& result)
        : state_(state), folder_(folder), survey_(survey), result_(result), seen_(linkedSourcesOf(state)),
          base_(commonSources(state, seen_)) {}

    std::optional<db::ProjectState> run(const db::Choices& choices, bool needsNames) {
        std::vector<std::string> used;
        std::vector<std::string> unused;
        for (const std::string& path : survey_.found.sources) {
            (base_.contains(path) ? used : unused).push_back(path);
        }
        std::vector<Problem> problems;
        disk_ = readSourceFiles(folder_, used, problems);
        db::SourceFiles now = filesNow();
        const db::BaseFile* stamp = entryOf(state_.base, unusedSourcesKey);
        const bool isSame =
            std::ranges::all_of(base_, [&](const auto& entry) { return db::isSameSource(base_, now, entry.first); });
        // They are stamped before they are read, so that one which is saved meanwhile is read again.
        if ((stamp != nullptr ? *stamp->bytes : "") == stampOf(unused, {}) && isSame && changedSidePaths().empty() &&
            !needsNames) {
            recordFiles(base_, {}, true);
            return std::nullopt;
        }
        disk_.merge(readSourceFiles(folder_, unused, problems));
        now = filesNow();
        SourceUpdate update = updateSources(state_, {base_, &survey_.base}, {now, &survey_.current}, choices);
        append(problems, update.problems);
        report(update, problems);
        // One that was read before keeps its rows, and the link says that it waits.
        std::erase_if(problems, [&](const Problem& problem) { return base_.contains(problem.file); });
        result_.record.append(noteUnreadFiles(state_, problems, [](const std::string&) { return true; }));
        if (!update.conflicts.empty()) {
            append(result_.conflicts, update.conflicts);
            return std::nullopt;
        }
        record(update, needsNames);
        return std::move(update.state);
    }

private:
    /// A file that was never in the folder is yet to be written, and one that cannot be opened is as it was.
    db::SourceFiles filesNow() const {
        db::SourceFiles files = disk_;
        for (const auto& [path, bytes] : base_) {
            if (!files.contains(path) && (!seen_.contains(path) || QFileInfo::exists(placeOf(path)))) {
                files[path] = bytes;
            }
        }
        return files;
    }

    QString placeOf(const std::string& path) const { return folder_ + '/' + QString::fromStdString(path); }

    const std::string& stampOfFile(const std::string& path) {
        const auto [stamp, isNew] = stamps_.try_emplace(path);
        if (isNew) {
            stamp->second = db::stampOf(placeOf(path)).toStdString();
        }
        return stamp->second;
    }

    /// Empty if `kept` has them all.
    std::string stampOf(const std::vector<std::string>& paths, const db::SourceFiles& kept) {
        std::set<std::string> lines;
        for (const std::string& path : paths) {
            if (!kept.contains(path)) {
                lines.insert(path + ' ' + stampOfFile(path));
            }
        }
        return lines.empty() ? "" : db::hashOf(joined(std::vector(lines.begin(), lines.end())));
    }

    std::set<std::string> changedSidePaths() const {
        std::set<std::string> paths;
        for (const db::Files* files : {&survey_.base, &survey_.current}) {
            for (const auto& entry : *files) {
                if (entry.first.starts_with(db::sideSources) && !survey_.areUnchanged(std::set{entry.first})) {
                    paths.insert(entry.first);
                }
            }
        }
        return paths;
    }

    void report(const SourceUpdate& update, const std::vector<Problem>& problems) {
        for (const Problem& problem : problems) {
            const bool waits =
                update.broken.contains(problem.file) || (base_.contains(problem.file) && !disk_.contains(problem.file));
            // What is wrong inside a table is for Problems to say.
            if (waits || problem.table.empty()) {
                result_.notices.push_back({.kind = waits ? LinkNotice::Kind::Waiting : LinkNotice::Kind::Remark,
                                           .file = problem.file,
                                           .message = problem.message,
                                           .line = problem.line});
            }
        }
        for (const auto& [table, rows] : update.unplaced) {
            if (const std::string path = *db::sourceSidePaths(table).begin(); rows > 0) {
                result_.notices.push_back(
                    {LinkNotice::Kind::Remark, path,
                     FileText::tr("The notes, formulas or preview-only values of %1 lost their place. They are kept in "
                                  "%2, and return if the row does.")
                         .arg(FileText::tr("%n row(s)", nullptr, rows), path),
                     table});
            }
        }
    }

    /// With `onlyNew`, the files that the link has no base for yet.
    void recordFiles(const db::SourceFiles& files, const std::set<std::string>& broken, bool onlyNew) {
        for (const auto& [path, bytes] : files) {
            const SeenSource* seen = entryOf(seen_, path);
            const bool isAsSeen = seen != nullptr && (onlyNew || (!seen->isMadeHere && *seen->bytes == *bytes));
            if (!isAsSeen && disk_.contains(path) && !broken.contains(path)) {
                result_.record.changes.emplace_back(db::SwapBase{path, asBaseFile({bytes})});
            }
        }
    }

    void record(SourceUpdate& update, bool needsNames) {
        const db::SourceFiles& kept = update.state.sources;
        recordFiles(kept, update.broken, false);
        for (const auto& entry : seen_) {
            if (!kept.contains(entry.first)) {
                result_.record.changes.emplace_back(db::SwapBase{entry.first, std::nullopt});
            }
        }
        const std::string stamp = stampOf(survey_.found.sources, kept);
        if (const db::BaseFile* old = entryOf(state_.base, unusedSourcesKey);
            (old != nullptr ? *old->bytes : "") != stamp) {
            result_.record.changes.emplace_back(db::SwapBase{
                unusedSourcesKey, stamp.empty()
                                      ? std::nullopt
                                      : std::optional(db::BaseFile{std::make_shared<const std::string>(stamp), ""})});
        }
        std::set<std::string> read = changedSidePaths();
        std::set<std::string> sidePaths = read;
        for (const auto& entry : update.side) {
            sidePaths.insert(entry.first);
        }
        for (const std::string& path : sidePaths) {
            const std::string* fresh = entryOf(update.side, path);
            survey_.setBase(result_.record, path, fresh != nullptr ? fresh : entryOf(survey_.current, path),
                            entryOf(survey_.disk, path));
        }
        for (const db::SourceFiles* files : {&base_, &kept}) {
            for (const auto& entry : *files) {
                if (!db::isSameSource(base_, kept, entry.first)) {
                    read.insert(entry.first);
                }
            }
        }
        if (read.empty() && !needsNames) { // Only a file that holds no table has changed, which is no undo step.
            update.state = state_;
            keepMadeFiles();
            return;
        }
        append(result_.read, read);
        for (const std::string& cell : db::fixCellsTypedOver(state_, update.state)) {
            result_.notices.push_back(
                {LinkNotice::Kind::Remark, result_.read.back(),
                 FileText::tr("%1 was typed over, so it keeps that value and its formula is off. Clear the cell or "
                              "enter the formula to undo that.")
                     .arg(cell)});
        }
    }

    /// The project has not taken them in, so they still go with their rows.
    void keepMadeFiles() {
        for (const auto& [path, file] : seen_) {
            if (file.isMadeHere) {
                result_.record.changes.emplace_back(db::SwapBase{path, asBaseFile(file)});
            }
        }
    }

    const db::ProjectState& state_;
    const QString& folder_;
    const Survey& survey_;
    SyncResult& result_;
    const SeenSources seen_;
    const db::SourceFiles base_;
    db::SourceFiles disk_;
    std::map<std::string, std::string> stamps_;
};

} // namespace

void pullSources(db::ProjectState& state, const QString& folder, const Survey& survey, const db::Choices& choices,
                 bool needsNames, SyncResult& result) {
    if (std::optional<db::ProjectState> merged = SourcePuller(state, folder, survey, result).run(choices, needsNames)) {
        state = std::move(*merged);
    }
}

} // namespace hs::app
