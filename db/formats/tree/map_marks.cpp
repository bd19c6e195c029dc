#include "db/formats/tree/map_marks.h"

#include <algorithm>
#include <map>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

namespace hs::db {
namespace {

using NodeGroup = std::vector<TreeNode*>;

bool isKeyed(const TreeNode* node) {
    return node->kind == NodeKind::Record && node->style != NodeStyle::Tuple;
}

NodeGroup entriesOf(const NodeGroup& containers) {
    NodeGroup entries;
    for (TreeNode* container : containers) {
        for (TreeNode& child : container->children) {
            if (!child.isHidden) {
                entries.push_back(&child);
            }
        }
    }
    return entries;
}

/// The part of an entry's fields, or of its items', that an entry of another key has too. On average over the keys.
double sharedPart(const NodeGroup& entries) {
    std::map<std::string_view, std::set<std::string_view>> ownersByField;
    for (TreeNode* entry : entries) {
        for (const TreeNode* field : entriesOf(isKeyed(entry) ? NodeGroup{entry} : entriesOf({entry}))) {
            ownersByField[field->key].insert(entry->key);
        }
    }
    std::map<std::string_view, std::pair<double, double>> sharedAndAll;
    for (const auto& [field, owners] : ownersByField) {
        for (const std::string_view owner : owners) {
            sharedAndAll[owner].first += owners.size() > 1 ? 1 : 0;
            ++sharedAndAll[owner].second;
        }
    }
    double mean = 0;
    for (const auto& [owner, counts] : sharedAndAll) {
        mean += counts.first / counts.second / static_cast<double>(sharedAndAll.size());
    }
    return mean;
}

bool areMaps(const NodeGroup& records, bool isFile) {
    const NodeGroup entries = entriesOf(records);
    const auto isScalar = [](const TreeNode* node) { return !node->isContainer(); };
    const auto all = [](const NodeGroup& nodes, const auto& holds) { return std::ranges::all_of(nodes, holds); };
    if (entries.empty()) {
        return false;
    }
    const bool areNumbered = all(entries, [](const TreeNode* node) { return isNumberText(node->key); });
    if (all(entries, isKeyed)) {
        return areNumbered || sharedPart(entries) > 0.5 ||
               (isFile && entries.size() == 1 && std::ranges::any_of(entriesOf(entries), isScalar));
    }
    if (all(entries, [](const TreeNode* node) { return node->kind == NodeKind::List; })) {
        // Lists of different things still share an id and a name, so they must be nearly the same.
        const NodeGroup items = entriesOf(entries);
        return areNumbered || (all(items, isKeyed) && sharedPart(entries) > 0.85) ||
               (all(items, isScalar) && records.size() == 1 && entries.size() > 4);
    }
    return all(entries, isScalar) && (areNumbered || entries.size() > 200 * records.size());
}

void markGroup(const NodeGroup& group, bool mayBeMaps, bool isFile) {
    NodeGroup records;
    NodeGroup lists;
    for (TreeNode* node : group) {
        if (isKeyed(node) || node->kind == NodeKind::List) {
            (isKeyed(node) ? records : lists).push_back(node);
        }
    }
    if (mayBeMaps && areMaps(records, isFile)) {
        for (TreeNode* record : records) {
            record->kind = NodeKind::Map;
            lists.push_back(record);
        }
        records.clear();
    }
    std::map<std::string_view, NodeGroup> fields;
    for (TreeNode* field : entriesOf(records)) {
        if (field->isContainer()) {
            fields[field->key].push_back(field);
        }
    }
    for (const auto& [key, nodes] : fields) {
        markGroup(nodes, true, false);
    }
    if (!lists.empty()) {
        markGroup(entriesOf(lists), true, false);
    }
}

} // namespace

void markMaps(TreeNode& root, bool isFile) {
    markGroup({&root}, isFile, isFile);
}

} // namespace hs::db
