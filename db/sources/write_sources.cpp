#include "db/sources/fingerprints.h"
#include "db/sources/object_rows.h"
#include "db/sources/sources.h"
#include "db/sources/tree_editor.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <set>
#include <utility>

namespace hs::db {
namespace {

/// Objects are copied first, so that other cells can refer to the copies. Then fields are written, and last objects
/// are removed. Each step works on the files as the one before left them.
class SourceWriter {
public:
    explicit SourceWriter(const ProjectState& state)
        : state_(state), relations_(state), edited_{state.sources}, untouched_(untouchedFiles(state)) {
        for (const auto& [name, table] : state.tables()) {
            if (const std::string& origin = originOf(table); table.layout().fromSources) {
                tables_[origin.substr(0, origin.find('/') != std::string::npos ? origin.rfind('/') : 0)].push_back(
                    &table);
                noteNewRows(table);
            }
        }
        for (const Table* table : listAt(tables_, "")) { // Any of them may inherit from one that changes.
            const auto isEditedBase = [&](const Row& row) {
                return !untouched_.contains(row.file) && mayBeInherited(row.file);
            };
            if (std::ranges::any_of(table->rows(), isEditedBase)) {
                std::ranges::for_each(table->rows(), [&](const Row& row) { heirs_.insert(row.file); });
            }
        }
    }

    SourceEdits write() {
        ObjectRows objects(state_, untouched_, edited_);
        objects.addObjects();
        SourceCells cells(edited_.files);
        for (const auto& [path, bytes] : cells.set().folder().files) {
            writeFields(path, objects, cells);
        }
        objects.enlistCopies();
        objects.removeObjects();
        SourceEdits edits{.problems = std::move(edited_.problems)};
        for (const std::string& path : edited_.changed) {
            const SharedBytes* old = entryOf(state_.sources, path);
            const SharedBytes* now = entryOf(edited_.files, path);
            if (old == nullptr || now == nullptr || **old != **now) {
                edits.files[path] = now != nullptr ? std::optional(**now) : std::nullopt;
            }
        }
        return edits;
    }

private:
    void noteNewRows(const Table& table) {
        for (std::size_t r = 0; r < table.rowCount(); ++r) {
            const RowAt row{&table, r};
            if (isInFile(row.get()) || isBlankRow(row)) {
                continue;
            }
            untouched_.erase(relations_.homeOf(row));
            if (!table.layout().parentTable.empty() && !relations_.parentOf(row)) {
                edited_.problems.push_back(unwritable(
                    row, parentColumn,
                    FileText::tr("The row needs a parent: the name of a row of %1.").arg(table.layout().parentTable)));
            }
        }
    }

    /// A file comes after those that it inherits from, since it overrides only what differs from their new values.
    void writeFields(const std::string& path, const ObjectRows& objects, SourceCells& cells) {
        const bool isConcerned = !untouched_.contains(path) || heirs_.contains(path) || edited_.changed.contains(path);
        if (!isConcerned || path.ends_with(".meta") || !written_.insert(path).second) {
            return;
        }
        bool hasNewBase = false;
        for (const SourceObject& object : cells.set().rowsIn(path).objects()) {
            for (const ObjectAt& base : object.bases) {
                writeFields(base.file, objects, cells);
                hasNewBase = hasNewBase || edited_.changed.contains(base.file);
            }
        }
        std::optional<SourceCells> current;
        editObjects(path, objects, hasNewBase ? current.emplace(edited_.files) : cells);
    }

    void editObjects(const std::string& path, const ObjectRows& objects, SourceCells& cells) {
        TreeEditor editor(relations_, tables_, cells, path, edited_.problems);
        std::vector<ObjectEdit> edits;
        for (const SourceObject& object : cells.set().rowsIn(path).objects()) {
            const RowAt* row = objects.rowOf({path, object.id});
            if (row != nullptr || !hasOwnRow(object)) {
                TreeNode fields = *object.fields;
                row != nullptr ? editor.editRow(fields, *row) : editor.editLists(fields, addressPart(object.script));
                if (!hasSameValue(fields, *object.fields)) {
                    edits.push_back({&object, std::move(fields)});
                }
            }
        }
        try {
            if (!edits.empty()) {
                takeIfSound(path, cells.set().readerOf(path)->write(path, edits));
            }
        } catch (const Error& error) {
            edited_.problems.push_back(errorIn(path, "unwritable", error.what()));
        }
    }

    /// The game would not start with a broken file, so the new bytes are read before they count.
    void takeIfSound(const std::string& path, const std::string& bytes) {
        SourceFiles trial = edited_.files;
        trial[path] = std::make_shared<const std::string>(bytes);
        if (const std::optional<Problem> fault = SourceSet(std::move(trial)).faultIn(path)) {
            throw Error(
                path, FileText::tr("The edits would break the file, so they are not written: %1").arg(fault->message));
        }
        edited_.take({{path, bytes}});
    }

    const ProjectState& state_;
    Relations relations_;
    EditedFiles edited_;
    std::set<std::string> untouched_;
    std::set<std::string> heirs_;
    std::set<std::string> written_;
    TablesByOwner tables_;
};

} // namespace

SourceEdits writeSources(const ProjectState& state) {
    const auto lock = SourceSet::lock();
    return SourceWriter(state).write();
}

} // namespace hs::db
