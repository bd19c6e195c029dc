#include "db/sources/object_rows.h"

#include "core/base/text.h"
#include "db/base/names.h"
#include "db/sources/row_source.h"
#include "db/sources/tree_editor.h"

#include <optional>
#include <tuple>

namespace hs::db {
namespace {

std::string objectNameOf(RowAt row) {
    const std::optional<std::size_t> column = row.table->columnNamed(objectColumn);
    return column ? row.get().cells[*column] : "";
}

} // namespace

void EditedFiles::take(const FileEdits& edits) {
    for (const auto& [path, bytes] : edits) {
        changed.insert(path);
        if (bytes) {
            files[path] = std::make_shared<const std::string>(*bytes);
        } else {
            files.erase(path);
        }
    }
}

ObjectRows::ObjectRows(const ProjectState& state, const std::set<std::string>& untouched, EditedFiles& edited)
    : untouched_(untouched), edited_(edited), read_(SourceSet::of(state.sources)) {
    for (const auto& [name, table] : state.tables()) {
        if (table.layout().fromSources && originOf(table).find('/') == std::string::npos) {
            tables_[originOf(table)] = &table;
            noteRows(table);
        }
    }
}

void ObjectRows::noteRows(const Table& table) {
    std::tuple<std::string, std::string, const FoundRow*> previous;
    for (std::size_t r = 0; r < table.rowCount(); ++r) {
        const RowAt row{&table, r};
        const std::string& file = row.get().file;
        const auto refuse = [&](const char* column, const std::string& message) {
            edited_.problems.push_back(unwritable(row, column, message));
        };
        if (!isInFile(row.get())) {
            added_.push_back(row);
            continue;
        }
        rows_[{file, addressParts(addressOf(row.get())).front()}] = row;
        const FoundRow* found = untouched_.contains(file) ? nullptr : read_->find(row.get());
        const std::string name = objectNameOf(row);
        if (found == nullptr && !untouched_.contains(file)) {
            refuse("", FileText::tr("The row is no longer in its file. Import the file again."));
        } else if (found != nullptr && name != found->object->name &&
                   name != fileStem(file) + "/" + found->object->name) {
            refuse(objectColumn,
                   FileText::tr("This is the name of a file or of an object in the engine. Rename it there."));
        }
        const std::tuple place{naturalSortKey(file), file, found};
        if (place < std::exchange(previous, place)) {
            refuse("", FileText::tr("These rows go by their files and their places there, and cannot be moved. Move "
                                    "the rows of the list that refers to them."));
        }
    }
}

void ObjectRows::addObjects() {
    for (const RowAt row : added_) {
        if (!isBlankRow(row)) {
            addObject(row);
        }
    }
}

/// A new row that is no copy is made from the nearest row.
void ObjectRows::addObject(RowAt row) {
    const Row* original = &row.get();
    for (std::size_t r = 0; read_->find(row.get()) == nullptr && r < row.table->rowCount(); ++r) {
        const Row& other = row.table->rows()[r];
        original = isInFile(other) && (r < row.row || original == &row.get()) ? &other : original;
    }
    std::string name(trimmed(objectNameOf(row)));
    name.erase(0, name.rfind('/') + 1);
    if (name.empty() || portablePath(name) != name) {
        edited_.problems.push_back(
            unwritable(row, objectColumn, FileText::tr("The row needs a name that a file can have.")));
        return;
    }
    const FoundRow* found = read_->find(*original);
    const ObjectAt from{original->file, found != nullptr ? found->object->id : ""};
    const auto copy = found != nullptr ? SourceSet(edited_.files).readerOf(from.file)->copy(from, name) : std::nullopt;
    if (!copy) {
        edited_.problems.push_back(unwritable(
            row, "", FileText::tr("Only the engine can add such an object. Add it there, and delete this row.")));
        return;
    }
    edited_.take(copy->files);
    rows_[copy->at] = row;
    copies_.emplace_back(copy->at, from);
}

void ObjectRows::enlistCopies() {
    for (const auto& [copy, original] : copies_) {
        edited_.take(SourceSet(edited_.files).readerOf(copy.file)->enlist(copy, original));
    }
}

void ObjectRows::removeObjects() {
    for (const auto& [path, bytes] : read_->folder().files) {
        if (untouched_.contains(path) || path.ends_with(".meta")) {
            continue;
        }
        for (const SourceObject& object : read_->rowsIn(path).objects()) {
            const Table* const* table = entryOf(tables_, addressPart(object.script));
            if (table == nullptr || rows_.contains({path, object.id}) || !edited_.files.contains(path)) {
                continue;
            }
            // A file goes only when none of its rows is left.
            const auto kept = rows_.lower_bound({path, ""});
            const std::optional<FileEdits> edits = SourceSet(edited_.files).readerOf(path)->remove({path, object.id});
            if (edits && (edits->at(path) || kept == rows_.end() || kept->first.file != path)) {
                edited_.take(*edits);
            } else {
                edited_.problems.push_back(
                    {.code = "unwritable",
                     .message = FileText::tr("The row of %1 was deleted, but only the engine can remove that object. "
                                             "Undo it, and remove it there.")
                                    .arg(inQuotes(object.name)),
                     .table = (*table)->name(),
                     .file = path});
            }
        }
    }
}

} // namespace hs::db
