#include "db/sources/tree_editor.h"

#include "core/base/text.h"
#include "db/sources/row_source.h"

#include <algorithm>
#include <set>
#include <utility>

namespace hs::db {
namespace {

bool isEntryOf(const TreeNode& node, const TreeNode& container) {
    return node.source == container.source && node.begin >= container.begin && node.end <= container.end;
}

} // namespace

Problem unwritable(RowAt row, const std::string& column, const std::string& message) {
    return {.code = "unwritable",
            .message = message,
            .table = row.table->name(),
            .row = row.get().id,
            .column = column,
            .file = fileOf(row)};
}

bool isBlankRow(RowAt row) {
    for (std::size_t c = 0; c < row.table->columns().size(); ++c) {
        if (!row.get().cells[c].empty() && row.table->columns()[c].name != parentColumn) {
            return false;
        }
    }
    // One that has only a parent may be there for the sake of its lists.
    return row.get().source.empty() && row.table->columns().size() > 1;
}

void TreeEditor::editRow(TreeNode& node, RowAt row) {
    const Table& table = *row.table;
    for (std::size_t c = 0; c < table.columns().size(); ++c) {
        try {
            if (isField(table, c)) {
                fields_.write(node, row, c);
            }
        } catch (const Error& error) {
            problems_.push_back(unwritable(row, table.columns()[c].name, error.what()));
        }
    }
    for (const Table* list : listAt(tables_, originOf(table))) {
        editList(node, *list, relations_.childrenOf(row, *list));
    }
}

void TreeEditor::editLists(TreeNode& root, const std::string& origin) {
    for (const Table* list : listAt(tables_, origin)) {
        editList(root, *list, allRowsOf(*list));
    }
}

const FoundRow* TreeEditor::exampleIn(const Table& table) {
    const auto [entry, isNew] = examples_.try_emplace(&table);
    for (std::size_t r = 0; isNew && entry->second == nullptr && r < table.rowCount(); ++r) {
        entry->second = cells_.set().find(table.rows()[r]);
    }
    return entry->second;
}

void TreeEditor::editList(TreeNode& owner, const Table& table, std::vector<RowAt> rows) {
    std::erase_if(rows, isBlankRow);
    const std::string path = addressParts(originOf(table)).back();
    const TreeNode* old = fieldAt(owner, path);
    if (rows.empty() && (old == nullptr || !old->holdsRows())) {
        return;
    }
    try {
        if (old != nullptr && !old->holdsRows() && (!old->text.empty() || !old->children.empty())) {
            throw Error("", FileText::tr("The file has something else in this place. Change it there."));
        }
        TreeNode& list = makeField(owner, path, {});
        if (list.children.empty() && !rows.empty()) { // An empty list does not show what kind it is.
            const FoundRow* example = exampleIn(table);
            const bool hasKeys = table.columnNamed(keyColumn) && !isField(table, *table.columnNamed(keyColumn));
            const bool isHex = list.kind == NodeKind::Text || (list.kind == NodeKind::Null && example != nullptr &&
                                                               example->list->style == NodeStyle::Hex);
            list.text = list.kind == NodeKind::Null && example != nullptr && !hasKeys ? example->list->text : list.text;
            list.style = isHex ? NodeStyle::Hex : list.style;
            list.kind = hasKeys ? NodeKind::Map : NodeKind::List;
        }
        fill(list, table, rows);
    } catch (const Error& error) {
        const RowAt* added = findIf(rows, [](RowAt row) { return !isInFile(row.get()); });
        problems_.push_back(rows.empty() ? Problem{.code = "unwritable",
                                                   .message = error.what(),
                                                   .table = table.name(),
                                                   .file = table.layout().fileName}
                                         : unwritable(added != nullptr ? *added : rows.front(), "", error.what()));
    }
}

void TreeEditor::fill(TreeNode& list, const Table& table, const std::vector<RowAt>& rows) {
    const FoundRow* example = list.children.empty() ? exampleIn(table) : nullptr;
    const bool hasLists = isMapOfLists(list) || (example != nullptr && example->keyed == example->list);
    std::vector<TreeNode> entries = list.kind == NodeKind::List ? itemsOf(list, rows)
                                    : hasLists                  ? listsOf(list, rows)
                                                                : entriesOf(list, rows);
    // What has no row stays where it is: a comment, or a key that has an empty list.
    for (std::size_t i = 0; list.kind == NodeKind::Map && i < list.children.size(); ++i) {
        const TreeNode& old = list.children[i];
        if (old.isHidden || (hasLists && old.children.empty() &&
                             std::ranges::find(entries, old.key, &TreeNode::key) == entries.end())) {
            entries.insert(entries.begin() + static_cast<std::ptrdiff_t>(std::min(i, entries.size())), old);
        }
    }
    const auto isSame = [](const TreeNode& a, const TreeNode& b) { return a.isSameEntry(b) && a.key == b.key; };
    if (list.isFixed && !std::ranges::equal(entries, list.children, isSame)) {
        for (TreeNode& old : list.children) { // Its values can still change.
            const TreeNode* edited = findIf(entries, [&](const TreeNode& entry) { return isSame(entry, old); });
            old = edited != nullptr ? *edited : old;
        }
        requireLoose(list);
    }
    list.children = std::move(entries);
}

TreeNode TreeEditor::startOf(RowAt row, const TreeNode& list, const TreeNode* above) {
    const FoundRow* found = cells_.set().find(row.get());
    if (found != nullptr && (isInFile(row.get()) || isEntryOf(*found->node, list))) {
        return *found->node;
    }
    const auto isShown = [](const TreeNode& entry) { return !entry.isHidden; };
    const TreeNode* neighbour = above != nullptr ? above : findIf(list.children, isShown);
    found = found != nullptr ? found : exampleIn(*row.table);
    TreeNode start = neighbour != nullptr ? *neighbour : found != nullptr ? *found->node : TreeNode();
    if (start.kind == NodeKind::Null && list.style == NodeStyle::Hex) {
        start = {.kind = NodeKind::Number, .style = NodeStyle::Hex};
    }
    return start;
}

std::vector<TreeNode> TreeEditor::itemsOf(const TreeNode& list, const std::vector<RowAt>& rows) {
    std::vector<TreeNode> items;
    for (const RowAt row : rows) {
        TreeNode item = startOf(row, list, items.empty() ? nullptr : &items.back());
        item.key.clear();
        if (editEntry(item, row)) {
            items.push_back(std::move(item));
        }
    }
    return items;
}

bool TreeEditor::editEntry(TreeNode& entry, RowAt row) {
    const std::size_t count = problems_.size();
    editRow(entry, row);
    // A new row waits until it is whole, since it would have its neighbour's value in place of a refused one.
    return isInFile(row.get()) || problems_.size() == count;
}

std::string TreeEditor::keyOf(RowAt row) {
    const std::optional<std::size_t> column = row.table->columnNamed(keyColumn);
    const FoundRow* found = isInFile(row.get()) ? cells_.set().find(row.get()) : nullptr;
    const std::string former = found != nullptr && found->keyed != nullptr ? found->keyed->key : "";
    std::string key = column ? row.get().cells[*column] : former;
    if (key.empty() && (found == nullptr || !former.empty())) {
        problems_.push_back(unwritable(row, keyColumn, FileText::tr("The row needs a key.")));
    }
    return key.empty() ? former : key;
}

std::vector<TreeNode> TreeEditor::entriesOf(const TreeNode& map, const std::vector<RowAt>& rows) {
    const std::vector<std::string> keys = transformed(rows, [&](RowAt row) { return keyOf(row); });
    const std::multiset<std::string> all(keys.begin(), keys.end());
    std::vector<TreeNode> entries;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        TreeNode entry = startOf(rows[i], map, entries.empty() ? nullptr : &entries.back());
        const bool isPlaced = isInFile(rows[i].get());
        const bool isTaken = all.count(keys[i]) > 1 && (!isPlaced || entry.key != keys[i]);
        if (isTaken && !keys[i].empty()) {
            problems_.push_back(
                unwritable(rows[i], keyColumn,
                           FileText::tr("Another row has the key %1. Give this one its own.").arg(inQuotes(keys[i]))));
        }
        entry.key = isTaken ? entry.key : keys[i];
        if ((isPlaced || (!isTaken && !keys[i].empty())) && editEntry(entry, rows[i])) {
            entries.push_back(std::move(entry));
        }
    }
    return entries;
}

std::vector<TreeNode> TreeEditor::listsOf(const TreeNode& map, const std::vector<RowAt>& rows) {
    std::vector<std::string> keys;
    std::map<std::string, std::vector<RowAt>> groups;
    for (const RowAt row : rows) {
        if (const std::string key = keyOf(row); !key.empty() || isInFile(row.get())) {
            if (groups[key].empty()) {
                keys.push_back(key);
            }
            groups[key].push_back(row);
        }
    }
    std::vector<TreeNode> lists;
    for (const std::string& key : keys) {
        const FoundRow* first = cells_.set().find(groups[key].front().get());
        const TreeNode* like = map.child(key);
        like = like != nullptr ? like : first != nullptr ? first->list : lists.empty() ? nullptr : &lists.back();
        TreeNode list = like != nullptr ? *like : TreeNode{.kind = NodeKind::List};
        list.key = key;
        fill(list, *rows.front().table, groups[key]);
        if (!list.children.empty()) {
            lists.push_back(std::move(list));
        }
    }
    return lists;
}

} // namespace hs::db
