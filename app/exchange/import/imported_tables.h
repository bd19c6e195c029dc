#pragma once

#include "app/exchange/import/importer.h"
#include "app/exchange/import/table_update.h"

#include <set>
#include <utility>

namespace hs::app {

/// A project's tables as one import is changing them. What would be lost is reported in the plan, and the tables then
/// have the files' side.
class ImportedTables {
public:
    /// `options` and `plan` must outlive it.
    ImportedTables(db::ProjectState state, const ImportOptions& options, ImportPlan& plan)
        : state_(std::move(state)), options_(options), plan_(plan) {}

    const db::ProjectState& state() const { return state_; }
    /// The labels of what was imported into each table, by the names of the table's files.
    const std::map<std::string, std::map<std::string, std::string>>& labels() const { return labels_; }
    /// Whether the table holds nothing but what was just imported.
    bool isReplaced(const std::string& table) const { return labels_.contains(table) && !mixed_.contains(table); }

    /// Puts a table, or one file's, in place of that of its name or beside the table's other files.
    /// `isMixed`: it holds more than the source that `label` names.
    void put(const std::string& label, const db::Table& table, bool isMixed);
    /// Reports what stands in the way of an update, and puts it. Where replacing was asked for, nothing does, and
    /// `replacement` is put instead. Gives what was put.
    db::Table take(const std::string& label, const TableUpdate& update, const std::function<db::Table()>& replacement);
    /// Goes on from a state whose source files, or views, have changed.
    void continueFrom(db::ProjectState state) { state_ = std::move(state); }
    /// Reports conflicts, and the edits to `table` that the file lacks.
    void reportConflicts(const std::string& label, const std::vector<db::Conflict>& conflicts);
    void reportKeptEdits(const std::string& label, const std::string& table);
    /// Takes out a plain table, or one file of a built-in one.
    void remove(const db::Table& file);

    /// Reports a loss, unless replacing was asked for.
    void wouldLose(const char* code, const std::string& label, std::string message);
    void warn(const char* code, const std::string& label, std::string message);
    void report(const std::vector<Problem>& problems);

private:
    void putFile(const db::Table& file);

    db::ProjectState state_;
    const ImportOptions& options_;
    ImportPlan& plan_;
    std::map<std::string, std::map<std::string, std::string>> labels_;
    std::set<std::string> mixed_;
};

} // namespace hs::app
