#include "db/sources/table_draft.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "db/sources/fingerprints.h"
#include "db/sources/row_source.h"
#include "db/sources/source_names.h"

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <unordered_set>
#include <utility>

namespace hs::db {

TableDraft::TableDraft(std::string origin, std::string scriptPath, const TableDraft* parent)
    : origin_(std::move(origin)), scriptPath_(std::move(scriptPath)), parent_(parent),
      isList_(origin_.find('/') != std::string::npos) {}

std::size_t TableDraft::add(const std::string& file, const FoundRow& row, std::size_t parentRow) {
    std::vector<std::string> cells(paths_.size());
    std::size_t next = 0;
    forEachField(*row.node, [&](const std::string& path, const TreeNode& field) {
        if (field.holdsRows()) {
            lists_.insert(path);
            return;
        }
        if (next >= paths_.size() || paths_[next] != path) { // Most rows have the same fields in the same order.
            if (paths_.size() + 2 >= limits::columns && !fields_.contains(path)) {
                isTooWide_ = true;
                return;
            }
            next = fields_.try_emplace(path, paths_.size()).first->second;
        }
        if (next == paths_.size()) {
            paths_.push_back(path);
            cells.emplace_back();
        }
        cells[next++] = field.text;
    });
    const std::size_t number = rows_.size() + 1;
    rows_.push_back({.id = RowId{static_cast<std::int64_t>(number)},
                     .order = static_cast<double>(number),
                     .cells = std::move(cells),
                     .source = row.address,
                     .file = file});
    names_.push_back(!isList_ ? row.object->name : row.keyed != nullptr ? row.keyed->key : "");
    parentRows_.push_back(parentRow);
    if (rows_.size() > limits::rows || rows_.size() * paths_.size() > limits::cells / 10) {
        throw Error(
            file,
            FileText::tr("The table of %1 would have too many rows or cells. Leave some files out.").arg(scriptPath_));
    }
    return number - 1;
}

bool TableDraft::identifiesRows(std::size_t field) const {
    const std::string name = fieldLabel(paths_[field]);
    const std::string folded = foldedName(name);
    const bool endsAsKey =
        name.ends_with("Id") || name.ends_with("ID") || name.ends_with("_id") || folded.ends_with("name");
    const bool leadsFile = field == 0 && endsAsKey && parent_ == nullptr;
    if (folded != "id" && folded != "key" && folded != "name" && !leadsFile) {
        return false;
    }
    std::unordered_set<std::string_view> seen;
    return std::ranges::all_of(rows_, [&](const Row& row) {
        return field < row.cells.size() && !row.cells[field].empty() && seen.insert(row.cells[field]).second;
    });
}

std::vector<std::size_t> TableDraft::shownFields() const {
    std::vector<std::size_t> shown;
    for (std::size_t field = 0; field < paths_.size(); ++field) {
        // What is empty here and a list or a record in other rows is no column.
        const std::string& path = paths_[field];
        const auto isInside = [&](const std::string& other) {
            return other.starts_with(path) && (other.size() == path.size() || other[path.size()] == '.');
        };
        const auto isEmpty = [&](const Row& row) { return field >= row.cells.size() || row.cells[field].empty(); };
        const bool isStandIn = std::ranges::all_of(rows_, isEmpty) &&
                               (std::ranges::any_of(lists_, isInside) || std::ranges::count_if(paths_, isInside) > 1);
        if (!isStandIn) {
            shown.push_back(field);
        }
    }
    return shown;
}

void TableDraft::tellObjectsApart() {
    std::unordered_map<std::string, std::pair<const std::string*, bool>> files;
    for (std::size_t r = 0; r < rows_.size(); ++r) {
        auto& [first, isShared] = files.try_emplace(names_[r], &rows_[r].file, false).first->second;
        isShared = isShared || *first != rows_[r].file;
    }
    for (std::size_t r = 0; r < rows_.size(); ++r) {
        if (files.at(names_[r]).second) {
            const std::string stem = fileStem(rows_[r].file);
            names_[r] = names_[r] == stem || names_[r].starts_with(stem + "/") ? names_[r] : stem + "/" + names_[r];
        }
    }
}

Table TableDraft::finish(const std::string& name, const Table* parents,
                         const std::map<std::string, std::size_t>& rowsByFile, std::vector<Problem>& problems) {
    if (!isList_) {
        tellObjectsApart();
    }
    // What each column is made of: a field, or one of these.
    const std::size_t nameCell = paths_.size();
    const std::size_t parentCell = nameCell + 1;
    std::vector<std::size_t> order = shownFields();
    const auto key = isList_ && !hasKeys_
                         ? std::ranges::find_if(order, [&](std::size_t f) { return identifiesRows(f); })
                         : order.end();
    const bool hasKeyField = key != order.end();
    if (hasKeyField) {
        std::rotate(order.begin(), key, key + 1);
    }
    if (!isList_ || hasKeys_) {
        order.insert(order.begin(), nameCell);
    }
    if (parents != nullptr) {
        order.insert(order.begin() + (hasKeyField || (hasKeys_ && parents->rowCount() == 1) ? 1 : 0), parentCell);
    }

    UniqueNames names;
    const std::string ownName = !isList_ || hasKeys_ ? names.take(isList_ ? keyColumn : objectColumn) : "";
    const std::string parentName = parents != nullptr ? names.take(parentColumn) : "";
    TableHeader header{{},
                       {.fileName = rows_.empty() ? scriptPath_ : rows_.front().file,
                        .sourceHash = origin_,
                        .fromSources = true,
                        .parentTable = parents != nullptr ? parents->name() : ""}};
    for (const std::size_t cell : order) {
        const std::string& path = cell == nameCell ? ownName : cell == parentCell ? parentName : paths_[cell];
        header.columns.push_back({.name = cell >= nameCell ? path : names.take(fieldLabel(path)),
                                  .header = path,
                                  .field = header.columns.size(),
                                  .mapped = cell >= nameCell});
    }
    if (rows_.empty() || header.columns.empty()) { // Nothing shows what its items have.
        header.columns.push_back({.name = "value", .header = "value", .field = header.columns.size()});
    }
    header.layout.sourceFields = header.columns.size();

    const std::vector<std::string> addresses =
        parents != nullptr ? parents->rowAddresses() : std::vector<std::string>();
    for (std::size_t r = 0; r < rows_.size(); ++r) {
        std::vector<std::string> all = std::exchange(rows_[r].cells, std::vector<std::string>(header.columns.size()));
        for (std::size_t c = 0; c < order.size(); ++c) {
            if (order[c] >= nameCell) {
                rows_[r].cells[c] = order[c] == nameCell ? names_[r] : addresses[parentRows_[r]];
            } else if (order[c] < all.size()) {
                rows_[r].cells[c] = std::move(all[order[c]]);
            }
        }
        rows_[r].source +=
            fingerprintOf(header, rows_[r], r > 0 ? &rows_[r - 1] : nullptr, rowsByFile.at(rows_[r].file));
    }
    if (isTooWide_) {
        problems.push_back(warningIn(header.layout.fileName, "too-many-columns",
                                     FileText::tr("%1 has more than %2 columns. The further ones are not shown, and "
                                                  "stay in the file as they are.")
                                         .arg(name, limits::columns)));
    }
    return {name, nullptr, std::move(header), std::move(rows_)};
}

} // namespace hs::db
