#include "db/formats/unity/unity_fields.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <set>
#include <utility>

namespace hs::db {
namespace {

constexpr std::size_t hexDigits = 8;
constexpr std::string_view hexAlphabet = "0123456789abcdef";

bool isBookkeeping(const std::string& key) {
    static const std::vector<std::string> names = splitList(
        "m_ObjectHideFlags m_CorrespondingSourceObject m_PrefabInstance m_PrefabAsset m_PrefabParentObject "
        "m_PrefabInternal m_GameObject m_Enabled m_EditorHideFlags m_Script m_Name m_EditorClassIdentifier "
        "serializedVersion m_PersistentCalls m_PreInfinity m_PostInfinity m_RotationOrder tangentMode weightedMode "
        "inWeight outWeight serializationData m_LocalVariables m_FallbackState m_WaitForCompletion",
        " ");
    static const std::set<std::string> all(names.begin(), names.end());
    return all.contains(key);
}

/// Where the objects of [SerializeReference] fields would be.
bool isEmptyRegistry(const TreeNode& field) {
    const TreeNode* objects = field.key == "references" ? field.child("RefIds") : nullptr;
    return objects != nullptr && objects->children.empty();
}

/// Little-endian integers of which at least half are small, as those of a guid or a colour are not.
bool looksLikeIntegers(std::string_view text) {
    if (text.empty() || text.size() % hexDigits != 0 || text.find_first_not_of(hexAlphabet) != std::string_view::npos) {
        return false;
    }
    std::size_t small = 0;
    for (std::size_t at = 0; at < text.size(); at += hexDigits) {
        small += text.substr(at + 6, 2) == "00" || text.substr(at + 4, 4) == "ffff" ? 1 : 0;
    }
    return 2 * small >= text.size() / hexDigits;
}

/// 14000000 is also the list [20].
bool mayBeNumber(std::string_view text) {
    return text.size() == hexDigits && text.front() != '0' && text.find_first_of("abcdef") == std::string_view::npos;
}

void spellOut(TreeNode& node) {
    const std::string hex = std::exchange(node.text, {});
    node.kind = NodeKind::List;
    node.style = NodeStyle::Hex;
    for (std::size_t at = 0; at + hexDigits <= hex.size(); at += hexDigits) {
        std::uint32_t bits = 0;
        for (std::size_t byte = 0; byte < 4; ++byte) {
            std::uint32_t value = 0;
            std::from_chars(&hex[at + 2 * byte], &hex[at + 2 * byte] + 2, value, 16);
            bits |= value << (8 * byte);
        }
        TreeNode& item = node.children.emplace_back(
            nodeAt(*node.source, NodeKind::Number, node.begin + at, node.begin + at + hexDigits));
        item.style = NodeStyle::Hex;
        item.text = std::to_string(static_cast<std::int32_t>(bits));
    }
}

/// What one part of a propertyPath leads to, or null.
template <class Node>
Node* stepTo(Node& node, const std::string& step) {
    if (step == "Array") {
        return &node;
    }
    const std::int64_t index = leadingInteger(std::string_view(step).substr(step.find('[') + 1));
    if (step.starts_with("data[")) {
        return static_cast<std::size_t>(index) < node.children.size() ? &node.children[static_cast<std::size_t>(index)]
                                                                      : nullptr;
    }
    if (!step.starts_with("managedReferences[")) {
        return node.child(step);
    }
    Node* references = node.child("references");
    Node* all = references != nullptr ? references->child("RefIds") : nullptr;
    Node* found = all == nullptr ? nullptr : findIf(all->children, [&](const TreeNode& each) {
        return leadingInteger(each.textOf("rid")) == index;
    });
    return found != nullptr ? found->child("data") : nullptr;
}

} // namespace

bool UnityFields::isIntegerList(const TreeNode& node) {
    if (node.style != NodeStyle::Plain || node.key.empty() || node.text.size() > limits::cellBytes ||
        !looksLikeIntegers(node.text)) {
        return false;
    }
    if (!mayBeNumber(node.text)) {
        return true;
    }
    const auto [known, isNew] = listKeys_.try_emplace(node.key, false);
    const std::string key = " " + node.key + ": ";
    const SourceFiles& files = assets_.folder().files;
    for (auto file = files.begin(); isNew && !known->second && file != files.end(); ++file) {
        const std::string_view text = isUnityText(file->first) ? std::string_view(*file->second) : "";
        for (std::size_t at = 0; !known->second && (at = text.find(key, at)) != std::string_view::npos;) {
            at += key.size();
            const std::string_view value = text.substr(at, text.find_first_of("\r\n", at) - at);
            known->second = looksLikeIntegers(value) && !mayBeNumber(value);
        }
        if (known->second) {
            assets_.folder().needed.insert(file->first);
        }
    }
    return known->second;
}

void UnityFields::prepare(const UnityFile& from, TreeNode& node) {
    if (node.kind == NodeKind::Reference) {
        if (const UnityLink link = UnityLink::of(&node); link.id != 0) {
            node.target = std::make_shared<const LinkTarget>(assets_.targetOf(from, link));
            node.text = node.target->name;
        }
    } else if (!node.isContainer() && isIntegerList(node)) {
        spellOut(node);
        return;
    }
    for (TreeNode& child : node.children) {
        child.isHidden = child.isHidden || isBookkeeping(child.key) || isEmptyRegistry(child);
        if (!child.isHidden) {
            prepare(from, child);
        }
    }
}

TreeNode UnityFields::of(const UnityFile& from, const UnityDocument& document) {
    TreeNode fields = from.fieldsOf(document);
    prepare(from, fields);
    return fields;
}

bool UnityFields::modify(TreeNode& fields, const UnityFile& from, const TreeNode& modification) {
    const std::vector<std::string> steps = splitList(modification.textOf("propertyPath"), ".");
    const TreeNode* value = modification.child("value");
    const TreeNode* reference = modification.child("objectReference");
    from.source.checkLimits(modification.begin, steps.size(), 0);
    if (steps.empty() || value == nullptr || std::ranges::any_of(steps, isBookkeeping)) {
        return false;
    }
    TreeNode* node = &fields;
    for (const std::string& step : steps) {
        if (step == "Array" && node->kind != NodeKind::List) {
            node->kind == NodeKind::Number
                ? spellOut(*node)
                : node->assign(nodeAt(from.source, NodeKind::List, value->begin, value->end));
        } else if (step == "size" && node->kind == NodeKind::List) {
            // As in Unity, a list grows by copies of its last item.
            const auto size =
                static_cast<std::size_t>(std::clamp<std::int64_t>(leadingInteger(value->text), 0, limits::none));
            const TreeNode last = node->children.empty() ? TreeNode() : node->children.back();
            assets_.folder().inherit(from.source, value->begin, size * last.valueCount());
            node->children.resize(size, last);
            return true;
        }
        TreeNode* next = stepTo(*node, step);
        if (next == nullptr && (step.find('[') != std::string::npos || node->kind == NodeKind::List)) {
            return false;
        }
        if (next == nullptr) { // The source was saved before its script had the field.
            node->kind = NodeKind::Record;
            next = &node->children.emplace_back(TreeNode{.key = step});
        }
        node = next;
    }
    if (node->isContainer() || value->isContainer()) {
        return false;
    }
    const bool isLink = node->kind == NodeKind::Reference || UnityLink::of(reference).id != 0;
    TreeNode changed = isLink && reference != nullptr ? *reference : *value;
    if (changed.kind == NodeKind::Reference) {
        prepare(from, changed);
    }
    changed.kind = node->kind == NodeKind::Text && !isLink ? NodeKind::Text : changed.kind;
    changed.style = node->style == NodeStyle::Hex ? NodeStyle::Hex : changed.style;
    node->assign(std::move(changed));
    return true;
}

const TreeNode* propertyAt(const TreeNode& fields, const std::string& path) {
    const TreeNode* node = &fields;
    for (const std::string& step : splitList(path, ".")) {
        node = node != nullptr ? stepTo(*node, step) : nullptr;
    }
    return node;
}

} // namespace hs::db
