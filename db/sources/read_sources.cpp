#include "core/base/text.h"
#include "db/base/names.h"
#include "db/formats/registry.h"
#include "db/formats/tree/source_limits.h"
#include "db/model/namesakes.h"
#include "db/sources/source_names.h"
#include "db/sources/source_set.h"
#include "db/sources/sources.h"
#include "db/sources/table_draft.h"

#include <algorithm>
#include <deque>
#include <map>
#include <set>
#include <unordered_map>
#include <utility>

namespace hs::db {
namespace {

/// The tables of all the files, each after its parent.
class TableDrafts {
public:
    /// Throws Error past the limits, and leaves what it has added by then.
    void add(const std::string& path, const FileRows& file) {
        for (const FoundList& list : file.lists()) {
            const std::string above = list.origin.substr(0, list.origin.rfind('/'));
            TableDraft* parent = list.hasParent ? &draftOf(above, *list.object, nullptr) : nullptr;
            draftOf(list.origin, *list.object, parent).noteList(*list.node);
        }
        std::vector<std::size_t> places;
        for (const FoundRow& row : file.rows()) {
            places.push_back(
                draftOf(row.origin, *row.object, nullptr).add(path, row, row.parent ? places[*row.parent] : 0));
        }
    }

    void finish(const std::vector<std::string>& takenNames, SourceTables& result) {
        UniqueNames names;
        for (const std::string& name : takenNames) {
            names.take(name);
        }
        std::map<std::string, int> wanted;
        std::map<std::string, std::size_t> rowsByFile;
        for (const TableDraft& draft : drafts_) {
            for (std::size_t r = 0; draft.hasContent() && r < draft.rows().size(); ++r) {
                ++rowsByFile[draft.rows()[r].file];
            }
            wanted[lowercase(composed(ownName(draft)))] += draft.parent() == nullptr && draft.hasContent() ? 1 : 0;
        }
        std::map<const TableDraft*, std::size_t> places;
        result.tables.reserve(drafts_.size());
        for (TableDraft& draft : drafts_) {
            if (!draft.hasContent()) {
                continue;
            }
            const Table* parents = draft.parent() != nullptr ? &result.tables[places.at(draft.parent())] : nullptr;
            std::string name = parents != nullptr
                                   ? parents->name() + "." + fieldLabel(addressParts(draft.origin()).back())
                                   : ownTableName(ownName(draft));
            if (parents == nullptr &&
                (wanted[lowercase(composed(ownName(draft)))] > 1 || names.has(name) || isOurs(name))) {
                const std::string folder = folderPart(draft.scriptPath());
                const std::string above = folder.empty() ? "game" : fileStem(folder.substr(0, folder.size() - 1) + ".");
                name = fieldLabel(above) + "_" + ownName(draft);
                name += isOurs(name) ? "_2" : "";
            }
            places[&draft] = result.tables.size();
            result.tables.push_back(draft.finish(names.take(name), parents, rowsByFile, result.problems));
        }
    }

private:
    static bool isOurs(const std::string& name) { return builtInSchemas().find(name) != nullptr; }

    /// The script's or file's name, and for a list of a file that has no row of its own, the path.
    static std::string ownName(const TableDraft& draft) {
        const std::vector<std::string> parts = addressParts(draft.origin());
        return fieldLabel(fileStem(draft.scriptPath()) +
                          (parts.size() == 1 || parts[1] == "value" ? "" : "." + parts[1]));
    }

    TableDraft& draftOf(const std::string& origin, const SourceObject& object, const TableDraft* parent) {
        if (TableDraft** known = entryOf(byOrigin_, origin)) {
            return **known;
        }
        if (drafts_.size() >= limits::sourceTables) {
            throw Error(object.scriptPath, FileText::tr("The files make more than %1 tables. Import only the folders "
                                                        "that hold the game's data.")
                                               .arg(limits::sourceTables));
        }
        return *(byOrigin_[origin] = &drafts_.emplace_back(origin, object.scriptPath, parent));
    }

    std::deque<TableDraft> drafts_;
    std::unordered_map<std::string, TableDraft*> byOrigin_;
};

} // namespace

bool isSourceFile(const std::string& path) {
    return findFormat<SourceFormat>(path) != nullptr;
}

SourceTables readSources(const SourceFiles& files, const std::vector<std::string>& takenNames) {
    SourceTables result;
    if (files.size() > limits::sourceFiles) {
        result.problems.push_back(errorIn(folderPart(files.begin()->first), "too-large",
                                          FileText::tr("There are more than %1 files. Import only the folders that "
                                                       "hold the game's data.")
                                              .arg(limits::sourceFiles)));
        return result;
    }
    const auto lock = SourceSet::lock();
    const std::shared_ptr<SourceSet> set = SourceSet::of(files);
    std::vector<std::pair<std::string, const std::string*>> withRows;
    std::set<std::pair<std::string, std::string>> reported;
    for (const auto& [path, bytes] : files) {
        if (path.ends_with(".meta")) {
            continue;
        }
        // A file that an instance needs is broken for both.
        if (const auto& fault = set->faultIn(path); fault && reported.emplace(fault->file, fault->message).second) {
            result.problems.push_back(*fault);
            result.broken.insert(fault->file);
        }
        if (!set->rowsIn(path).rows().empty() || !set->rowsIn(path).lists().empty()) {
            withRows.emplace_back(naturalSortKey(path), &path);
        }
    }
    std::ranges::stable_sort(withRows, {}, [](const auto& file) -> const std::string& { return file.first; });
    TableDrafts drafts;
    try {
        for (const auto& [key, path] : withRows) {
            drafts.add(*path, set->rowsIn(*path));
        }
    } catch (const Error& error) { // Part of a list would pass for all of it, so none is given.
        result.problems.push_back(errorIn(error.place(), "too-large", error.what()));
        return result;
    }
    drafts.finish(takenNames, result);
    append(result.problems, set->folder().warnings);
    for (const std::string& path : set->folder().needed) {
        if (const SharedBytes* bytes = entryOf(files, path)) {
            result.kept.emplace_hint(result.kept.end(), path, *bytes);
        }
    }
    for (const auto& [key, path] : withRows) {
        result.kept.emplace(*path, files.at(*path));
    }
    if (result.kept.size() < files.size()) { // Formulas and views ask about these next.
        set->narrowTo(result.kept);
    }
    return result;
}

} // namespace hs::db
