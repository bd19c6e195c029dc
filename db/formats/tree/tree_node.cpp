#include "db/formats/tree/tree_node.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace hs::db {
namespace {

/// Adds the nodes below `record`. A key may itself have dots.
bool findPath(const TreeNode& record, std::string_view column, std::vector<const TreeNode*>& path) {
    for (const TreeNode& child : record.children) {
        if (child.isHidden || !column.starts_with(child.key)) {
            continue;
        }
        path.push_back(&child);
        const std::string_view rest = column.substr(child.key.size());
        if (rest.empty() ||
            (rest.front() == '.' && child.kind == NodeKind::Record && findPath(child, rest.substr(1), path))) {
            return true;
        }
        path.pop_back();
    }
    return false;
}

} // namespace

const TreeNode* TreeNode::child(std::string_view name) const {
    const TreeNode* found = nullptr;
    for (const TreeNode& each : children) {
        if (each.key == name && !each.isHidden) {
            return &each;
        }
        found = each.key == name ? &each : found;
    }
    return found;
}

TreeNode* TreeNode::child(std::string_view name) {
    const TreeNode* found = std::as_const(*this).child(name);
    return found != nullptr ? &children[static_cast<std::size_t>(found - children.data())] : nullptr;
}

const std::string& TreeNode::textOf(std::string_view name) const {
    static const std::string none;
    const TreeNode* found = child(name);
    return found != nullptr ? found->text : none;
}

void TreeNode::assign(TreeNode other) {
    other.key = std::move(key);
    other.isHidden = isHidden;
    *this = std::move(other);
}

std::size_t TreeNode::valueCount() const {
    std::size_t count = 1;
    for (const TreeNode& each : children) {
        count += each.valueCount();
    }
    return count;
}

TreeNode nodeAt(const SourceText& source, NodeKind kind, std::size_t begin, std::size_t end) {
    const auto first = static_cast<std::uint32_t>(begin);
    return {.kind = kind, .entry = first, .begin = first, .end = static_cast<std::uint32_t>(end), .source = &source};
}

bool hasSameValue(const TreeNode& a, const TreeNode& b) {
    if (a.isContainer() || b.isContainer()) {
        return a.kind == b.kind && std::ranges::equal(a.children, b.children, [](const TreeNode& x, const TreeNode& y) {
                   return x.key == y.key && hasSameValue(x, y);
               });
    }
    return a.target && b.target ? a.target->at == b.target->at && a.target->name == b.target->name : a.text == b.text;
}

std::vector<const TreeNode*> pathTo(const TreeNode& row, std::string_view column) {
    std::vector<const TreeNode*> path{&row};
    if (row.kind == NodeKind::Record ? !findPath(row, column, path) : column != "value") {
        path.clear();
    }
    return path;
}

const TreeNode* fieldAt(const TreeNode& row, std::string_view column) {
    const std::vector<const TreeNode*> path = pathTo(row, column);
    return path.empty() ? nullptr : path.back();
}

bool isNumberText(std::string_view text) {
    const auto take = [&](std::string_view any) {
        const bool isThere = !text.empty() && any.find(text.front()) != std::string_view::npos;
        text.remove_prefix(isThere ? 1 : 0);
        return isThere;
    };
    const auto takeDigits = [&] {
        const std::size_t size = text.size();
        while (!text.empty() && text.front() >= '0' && text.front() <= '9') {
            text.remove_prefix(1);
        }
        return text.size() < size;
    };
    take("-");
    if ((!take("0") && !takeDigits()) || (take(".") && !takeDigits())) {
        return false;
    }
    if (take("eE")) {
        take("+-");
        return takeDigits() && text.empty();
    }
    return text.empty();
}

std::string withoutPointZero(std::string_view number) {
    return std::string(number.substr(0, number.size() - (number.ends_with(".0") ? 2 : 0)));
}

void hideRepeatedKeys(TreeNode& record, RepeatedKeys rule) {
    std::vector<TreeNode>& all = record.children;
    const auto settle = [&](TreeNode& earlier, TreeNode& later) {
        (rule == RepeatedKeys::FirstCounts ? later : earlier).isHidden = true;
    };
    if (all.size() <= 32) { // Most records, for which a hash table would cost more than parsing them.
        for (std::size_t later = 1; later < all.size(); ++later) {
            for (std::size_t earlier = 0; earlier < later; ++earlier) {
                if (all[earlier].key == all[later].key) {
                    settle(all[earlier], all[later]);
                }
            }
        }
        return;
    }
    std::unordered_map<std::string_view, TreeNode*> latest;
    for (TreeNode& child : all) {
        if (TreeNode* earlier = std::exchange(latest[child.key], &child)) {
            settle(*earlier, child);
        }
    }
}

} // namespace hs::db
