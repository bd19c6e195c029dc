#include "db/sources/file_rows.h"

#include "core/base/limits.h"

#include <algorithm>
#include <utility>

namespace hs::db {
namespace {

void visitFields(const TreeNode& record, std::string& path,
                 const std::function<void(const std::string&, const TreeNode&)>& visit) {
    const std::size_t size = path.size();
    for (const TreeNode& field : record.children) {
        if (field.isHidden || field.text.size() > limits::cellBytes) {
            continue;
        }
        path += field.key;
        field.kind == NodeKind::Record ? visitFields(field, path += '.', visit) : visit(path, field);
        path.resize(size);
    }
}

} // namespace

void forEachField(const TreeNode& row, const std::function<void(const std::string&, const TreeNode&)>& visit) {
    if (row.kind == NodeKind::Record) {
        std::string path;
        visitFields(row, path, visit);
    } else if (row.text.size() <= limits::cellBytes) {
        visit("value", row);
    }
}

bool isMapOfLists(const TreeNode& node) {
    const auto isList = [](const TreeNode& entry) { return entry.kind == NodeKind::List; };
    return node.kind == NodeKind::Map && std::ranges::any_of(node.children, isList);
}

bool hasOwnRow(const SourceObject& object) {
    bool hasValues = !object.isData;
    if (object.isData && object.fields->kind == NodeKind::Record) {
        forEachField(*object.fields,
                     [&](const std::string&, const TreeNode& field) { hasValues = hasValues || !field.holdsRows(); });
    }
    return hasValues;
}

std::string addressPart(std::string_view text) {
    std::string part;
    for (const char c : text) {
        c == '~' ? part += "~0" : c == '/' ? part += "~1" : part += c;
    }
    return part;
}

std::vector<std::string> addressParts(std::string_view address) {
    std::vector<std::string> parts(1);
    for (std::size_t at = 0; at < address.size(); ++at) {
        if (address[at] == '/') {
            parts.emplace_back();
        } else if (address[at] == '~' && at + 1 < address.size()) {
            parts.back() += address[++at] == '1' ? '/' : '~';
        } else {
            parts.back() += address[at];
        }
    }
    return parts;
}

FileRows::FileRows(std::vector<SourceObject> objects) : objects_(std::move(objects)) {
    for (const SourceObject& object : objects_) {
        const FoundRow row{addressPart(object.id), addressPart(object.script), &object, object.fields.get()};
        hasOwnRow(object) ? add(row) : addLists(row, std::nullopt);
    }
}

void FileRows::add(const FoundRow& row) {
    rows_.push_back(row);
    addLists(row, rows_.size() - 1);
}

void FileRows::addLists(const FoundRow& owner, std::optional<std::size_t> index) {
    forEachField(*owner.node, [&](const std::string& path, const TreeNode& list) {
        if (!list.holdsRows()) {
            return;
        }
        const std::string origin = owner.origin + "/" + addressPart(path);
        const std::string address = owner.address + "/" + addressPart(path) + "/";
        lists_.push_back({origin, owner.object, &list, index.has_value()});
        const auto addItems = [&](const TreeNode& items, const std::string& start, const TreeNode* keyed) {
            for (std::size_t i = 0; i < items.children.size(); ++i) {
                add({start + std::to_string(i), origin, owner.object, &items.children[i], keyed, &items, index});
            }
        };
        if (list.kind == NodeKind::List) {
            addItems(list, address, nullptr);
            return;
        }
        for (const TreeNode& entry : list.children) {
            if (!entry.isHidden) {
                const std::string own = address + addressPart(entry.key);
                entry.kind == NodeKind::List ? addItems(entry, own + "/", &entry)
                                             : add({own, origin, owner.object, &entry, &entry, &list, index});
            }
        }
    });
}

const FoundRow* FileRows::find(std::string_view address) const {
    if (byAddress_.empty()) {
        for (const FoundRow& row : rows_) {
            byAddress_.emplace(row.address, &row);
        }
    }
    const FoundRow* const* found = entryOf(byAddress_, address);
    return found != nullptr ? *found : nullptr;
}

} // namespace hs::db
