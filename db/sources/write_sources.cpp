#include "core/base/text.h"
#include "db/base/names.h"
#include "db/sources/sources.h"
#include "db/sources/tree_editor.h"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

namespace hs::db {
namespace {

/// Objects are copied first, so that other cells can refer to the copies. Then fields are written, and last objects
/// are removed. Each step works on the files as the one before left them.
class SourceWriter {
public:
    explicit SourceWriter(const ProjectState& state)
        : state_(state), relations_(state), files_(state.sources), read_(SourceSet::of(files_)) {
        for (const auto& [name, table] : state.tables()) {
            if (const std::string& origin = originOf(table); table.layout().fromSources) {
                const std::size_t slash = origin.rfind('/');
                tables_[slash == std::string::npos ? "" : origin.substr(0, slash)].push_back(&table);
            }
        }
    }

    SourceEdits write() {
        for (const auto& [owner, tables] : tables_) {
            for (const Table* table : tables) {
                owner.empty() ? noteObjects(*table) : checkList(*table);
            }
        }
        writeFields();
        for (const auto& [copy, original] : copies_) {
            take(SourceSet(files_).readerOf(copy.file)->enlist(copy, original));
        }
        removeObjects();
        SourceEdits edits{.problems = std::move(problems_)};
        for (const std::string& path : touched_) {
            const SharedBytes* old = entryOf(state_.sources, path);
            const SharedBytes* now = entryOf(files_, path);
            if (old == nullptr || now == nullptr || **old != **now) {
                edits.files[path] = now != nullptr ? std::optional(**now) : std::nullopt;
            }
        }
        return edits;
    }

private:
    void take(const FileEdits& edits) {
        for (const auto& [path, bytes] : edits) {
            touched_.insert(path);
            if (bytes) {
                files_[path] = std::make_shared<const std::string>(*bytes);
            } else {
                files_.erase(path);
            }
        }
    }

    void checkList(const Table& table) {
        for (std::size_t r = 0; !table.layout().parentTable.empty() && r < table.rowCount(); ++r) {
            if (const RowAt row{&table, r}; row.get().source.empty() && !isBlankRow(row) && !relations_.parentOf(row)) {
                problems_.push_back(unwritable(
                    row, parentColumn,
                    FileText::tr("The row needs a parent: the name of a row of %1.").arg(table.layout().parentTable)));
            }
        }
    }

    void noteObjects(const Table& table) {
        objectTables_[originOf(table)] = &table;
        const std::optional<std::size_t> nameColumn = table.columnNamed(objectColumn);
        std::tuple<std::string, std::string, const FoundRow*> previous;
        for (std::size_t r = 0; r < table.rowCount(); ++r) {
            const RowAt row{&table, r};
            const std::string name = nameColumn ? row.get().cells[*nameColumn] : "";
            if (!isInFile(row.get())) {
                addObject(row, std::string(trimmed(name)));
                continue;
            }
            const FoundRow* found = read_->find(row.get());
            if (found == nullptr) {
                problems_.push_back(
                    unwritable(row, "", FileText::tr("The row is no longer in its file. Import the file again.")));
                continue;
            }
            rows_[{row.get().file, found->object->id}] = row;
            if (nameColumn && name != found->object->name &&
                name != fileStem(row.get().file) + "/" + found->object->name) {
                problems_.push_back(unwritable(
                    row, objectColumn,
                    FileText::tr("This is the name of a file or of an object in the engine. Rename it there.")));
            }
            const std::tuple place{naturalSortKey(row.get().file), row.get().file, found};
            if (place < std::exchange(previous, place)) {
                problems_.push_back(
                    unwritable(row, "",
                               FileText::tr("These rows go by their files and their places there, and cannot be moved. "
                                            "Move the rows of the list that refers to them.")));
            }
        }
    }

    /// A new row is a copy of its original, or else of the nearest row, with its own cells.
    void addObject(RowAt row, std::string name) {
        if (isBlankRow(row)) {
            return;
        }
        const Row* original = &row.get();
        for (std::size_t r = 0; read_->find(row.get()) == nullptr && r < row.table->rowCount(); ++r) {
            const Row& other = row.table->rows()[r];
            original = isInFile(other) && (r < row.row || original == &row.get()) ? &other : original;
        }
        const FoundRow* found = read_->find(*original);
        name.erase(0, name.rfind('/') + 1);
        if (name.empty() || portablePath(name) != name) {
            problems_.push_back(
                unwritable(row, objectColumn, FileText::tr("The row needs a name that a file can have.")));
            return;
        }
        const ObjectAt from{original->file, found != nullptr ? found->object->id : ""};
        const auto copy = found != nullptr ? SourceSet(files_).readerOf(from.file)->copy(from, name) : std::nullopt;
        if (!copy) {
            problems_.push_back(unwritable(
                row, "", FileText::tr("Only the engine can add such an object. Add it there, and delete this row.")));
            return;
        }
        take(copy->files);
        rows_[copy->at] = row;
        copies_.emplace_back(copy->at, from);
    }

    void writeFields() {
        SourceCells cells(files_);
        for (const auto& [path, bytes] : cells.set().folder().files) {
            if (path.ends_with(".meta")) {
                continue;
            }
            TreeEditor editor(relations_, tables_, cells, path, problems_);
            std::vector<ObjectEdit> edits;
            for (const SourceObject& object : cells.set().rowsIn(path).objects()) {
                const RowAt* row = entryOf(rows_, ObjectAt{path, object.id});
                const std::string origin = addressPart(object.script);
                if (row == nullptr && hasOwnRow(object)) {
                    if (objectTables_.contains(origin) && state_.sources.contains(path)) {
                        removed_.emplace_back(ObjectAt{path, object.id}, objectTables_.at(origin));
                    }
                    continue;
                }
                TreeNode fields = *object.fields;
                row != nullptr ? editor.editRow(fields, *row) : editor.editLists(fields, origin);
                if (!hasSameValue(fields, *object.fields)) {
                    edits.push_back({&object, std::move(fields)});
                }
            }
            if (!edits.empty()) {
                writeFile(*cells.set().readerOf(path), path, edits);
            }
        }
    }

    /// The game would not start with a broken file, so the new bytes are read before they count.
    void writeFile(SourceReader& reader, const std::string& path, const std::vector<ObjectEdit>& edits) {
        try {
            const std::string bytes = reader.write(path, edits);
            SourceFiles trial = files_;
            trial[path] = std::make_shared<const std::string>(bytes);
            if (const std::optional<Problem> fault = SourceSet(std::move(trial)).faultIn(path)) {
                throw Error(
                    path,
                    FileText::tr("The edits would break the file, so they are not written: %1").arg(fault->message));
            }
            take({{path, bytes}});
        } catch (const Error& error) {
            const RowAt* row = entryOf(rows_, ObjectAt{path, edits.front().object->id});
            problems_.push_back(row != nullptr ? unwritable(*row, "", error.what())
                                               : errorIn(path, "unwritable", error.what()));
        }
    }

    void removeObjects() {
        for (const auto& [object, table] : removed_) {
            if (!files_.contains(object.file)) {
                continue;
            }
            // A file goes only when none of its rows is left.
            const auto kept = rows_.lower_bound({object.file, ""});
            const std::optional<FileEdits> edits = SourceSet(files_).readerOf(object.file)->remove(object);
            if (edits && (edits->at(object.file) || kept == rows_.end() || kept->first.file != object.file)) {
                take(*edits);
            } else {
                problems_.push_back({.code = "unwritable",
                                     .message = FileText::tr("A row was deleted whose object only the engine can "
                                                             "remove from this file. Undo that, and remove it there."),
                                     .table = table->name(),
                                     .file = object.file});
            }
        }
    }

    const ProjectState& state_;
    Relations relations_;
    SourceFiles files_;
    /// The files as the tables were read from them.
    std::shared_ptr<SourceSet> read_;
    TablesByOwner tables_;
    std::map<std::string, const Table*> objectTables_;
    std::map<ObjectAt, RowAt> rows_;
    /// Each with its original.
    std::vector<std::pair<ObjectAt, ObjectAt>> copies_;
    std::vector<std::pair<ObjectAt, const Table*>> removed_;
    std::set<std::string> touched_;
    std::vector<Problem> problems_;
};

} // namespace

SourceEdits writeSources(const ProjectState& state) {
    const auto lock = SourceSet::lock();
    return SourceWriter(state).write();
}

} // namespace hs::db
