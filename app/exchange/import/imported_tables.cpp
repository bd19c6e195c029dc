#include "app/exchange/import/imported_tables.h"

#include "app/exchange/versions/versions.h"
#include "db/base/files.h"
#include "db/split/table_files.h"

#include <algorithm>
#include <iterator>

namespace hs::app {

void ImportedTables::put(const std::string& label, const db::Table& table, bool isMixed) {
    const std::string whole = db::wholeTableName(table.name());
    labels_[whole][table.layout().fileName] = label;
    if (isMixed) {
        mixed_.insert(whole);
    }
    putFile(table);
}

db::Table ImportedTables::take(const std::string& label, const TableUpdate& update,
                               const std::function<db::Table()>& replacement) {
    const std::string name = db::wholeTableName(update.table.name());
    reportConflicts(label, update.conflicts);
    if (update.doubt == TableUpdate::Doubt::Origin) {
        wouldLose(
            "conflict", label,
            FileText::tr("The file lacks some of the project's changes to %1. Either it was made before them, or it "
                         "takes them back. Keep them (--prefer ours), or take the file's side (--prefer theirs).")
                .arg(name));
    } else if (update.doubt == TableUpdate::Doubt::Unrelated) {
        wouldLose("unseen-file", label,
                  FileText::tr("The project has never seen this file, so it cannot be merged with your edits to %1. "
                               "Compare the two, or import it in place of what the project has (--force).")
                      .arg(name));
    } else if (update.keepsEdits && (options_.replace || update.conflicts.empty())) {
        reportKeptEdits(label, name);
    }
    db::Table taken = options_.replace ? replacement() : update.table;
    put(label, taken, update.keepsEdits && !options_.replace);
    return taken;
}

void ImportedTables::reportConflicts(const std::string& label, const std::vector<db::Conflict>& conflicts) {
    for (const db::Conflict& conflict : conflicts) {
        wouldLose("conflict", label,
                  FileText::tr("%1 was changed both in the project (ours) and in the file (theirs): %2. Make them "
                               "agree, or choose a side (--prefer ours, or theirs).")
                      .arg(conflict.address(), describeConflict(conflict)));
    }
}

void ImportedTables::reportKeptEdits(const std::string& label, const std::string& table) {
    if (options_.replace) {
        plan_.discardsEdits = true;
        return;
    }
    warn("edits-kept", label,
         FileText::tr("The project has changes to %1 that the file lacks, and they stay. To drop them, import the "
                      "file in place of what the project has (--force).")
             .arg(table));
}

void ImportedTables::remove(const db::Table& file) {
    if (file.schema() == nullptr) {
        state_.remove(file.name());
    } else {
        putFile(db::Table(*file.schema()).renamed(file.name()));
    }
}

/// A further file that is not in use is taken out.
void ImportedTables::putFile(const db::Table& file) {
    const db::Table* whole = entryOf(state_.tables(), db::wholeTableName(file.name()));
    if (whole == nullptr || !file.header().moreFiles.empty() ||
        (whole->header().moreFiles.empty() && whole->name() == file.name())) {
        state_.put(file);
        return;
    }
    std::vector<db::Table> files = db::splitByFile(*whole);
    const auto same = std::ranges::find_if(files, [&](const db::Table& t) { return t.name() == file.name(); });
    *(same != files.end() ? same : files.insert(files.end(), file)) = file;
    files.erase(std::remove_if(std::next(files.begin()), files.end(), [](const db::Table& t) { return !t.isInUse(); }),
                files.end());
    mixed_.insert(whole->name());
    state_.put(db::joinFiles(files, *whole));
}

void ImportedTables::wouldLose(const char* code, const std::string& label, std::string message) {
    (options_.replace ? plan_.discardsEdits : plan_.overwrites) = true;
    if (!options_.replace) {
        plan_.problems.push_back(db::errorIn(label, code, std::move(message)));
    }
}

void ImportedTables::warn(const char* code, const std::string& label, std::string message) {
    plan_.problems.push_back(db::warningIn(label, code, std::move(message)));
}

void ImportedTables::report(const std::vector<Problem>& problems) {
    plan_.problems.insert(plan_.problems.end(), problems.begin(), problems.end());
}

} // namespace hs::app
