#include "db/formats/unity/unity_parts.h"

#include <QScopeGuard>

#include <algorithm>
#include <limits>
#include <utility>

namespace hs::db {
namespace {

/// The ids of the prefab's components and GameObjects that the instance does without.
std::set<std::int64_t> removedIn(const TreeNode& instance) {
    std::set<std::int64_t> ids;
    for (const char* key : {"m_Modification.m_RemovedComponents", "m_Modification.m_RemovedGameObjects"}) {
        if (const TreeNode* list = fieldAt(instance, key)) {
            for (const TreeNode& item : list->children) {
                ids.insert(UnityLink::of(&item).id);
            }
        }
    }
    return ids;
}

} // namespace

UnityLink prefabOf(const UnityFile& file, const UnityDocument& instance) {
    const UnityLink link = file.linkOf(instance, "m_SourcePrefab");
    return link.guid.empty() ? file.linkOf(instance, "m_ParentPrefab") : link; // Its name before Unity 2018.
}

const std::vector<UnityPart>& UnityParts::in(const std::string& path) {
    static const std::vector<UnityPart> none;
    if (const auto* known = entryOf(parts_, path)) {
        return *known;
    }
    const UnityFile* file = assets_.file(path);
    if (file == nullptr) {
        return none;
    }
    if (!reading_.insert(path).second) {
        file->source.refuse(0, FileText::tr("The file is an instance of itself. Mend it in the engine."));
    }
    const auto done = qScopeGuard([&] { reading_.erase(path); });
    file->source.checkLimits(0, reading_.size(), 0);
    std::vector<UnityPart> parts = read(*file);
    return parts_[path] = std::move(parts);
}

std::vector<UnityPart> UnityParts::read(const UnityFile& file) {
    const std::string suffix = suffixOf(file.source.path());
    const bool isPrefab = suffix == "prefab";
    StandIns standIns;
    for (const UnityDocument& document : file.documents()) {
        if (document.isStripped) {
            standIns[{file.linkOf(document, "m_PrefabInstance").id,
                      file.linkOf(document, "m_CorrespondingSourceObject").id}] = document.id;
        }
    }
    std::vector<UnityPart> parts;
    for (const UnityDocument& document : file.documents()) {
        const bool isTransform = document.type == UnityClass::Transform || document.type == UnityClass::RectTransform;
        if (document.type == UnityClass::PrefabInstance) {
            addInstance(file, document, standIns, parts);
        } else if (isPrefab && isTransform && !document.isStripped && file.linkOf(document, "m_Father").id == 0) {
            const std::int64_t owner = file.linkOf(document, "m_GameObject").id;
            parts.push_back({UnityClass::GameObject, owner, owner, "", true, &document});
            parts.push_back({document.type, document.id, owner, "", true, &document});
        }
    }
    const UnityPart* root = findIf(parts, [](const UnityPart& part) { return part.isOnRoot; });
    const std::int64_t rootId = root != nullptr ? root->owner : suffix == "asset" ? 11400000 : 0;
    for (const UnityDocument& document : file.documents()) {
        UnityPart part{.type = document.type, .id = document.id, .document = &document};
        if (document.type == UnityClass::MonoBehaviour && !document.isStripped) {
            part.script = assets_.scriptOf(file, document);
        } else if (document.type == UnityClass::SpriteRenderer && isPrefab) {
            part.sprite = file.linkOf(document, "m_Sprite");
            assets_.pathOf(part.sprite.guid); // So that its .meta file is kept.
        }
        if (part.script || (document.type == UnityClass::SpriteRenderer && isPrefab && !document.isStripped)) {
            const std::int64_t owner = file.linkOf(document, "m_GameObject").id;
            part.owner = owner != 0 ? owner : document.id;
            part.isOnRoot = part.owner == rootId;
            part.name = part.isOnRoot ? "" : assets_.targetOf(file, {document.id}).name;
            part.hasRow = part.script != nullptr;
            part.fields = part.hasRow ? std::make_shared<const TreeNode>(fields_.of(file, document)) : nullptr;
            parts.push_back(std::move(part));
        }
    }
    for (UnityPart& part : parts) {
        part.name = part.isOnRoot ? fileStem(file.source.path()) : std::move(part.name);
    }
    std::ranges::stable_sort(parts, {}, [](const UnityPart& part) { return part.document->begin; });
    return parts;
}

void UnityParts::addInstance(const UnityFile& file, const UnityDocument& instance, const StandIns& standIns,
                             std::vector<UnityPart>& parts) {
    const std::string guid = prefabOf(file, instance).guid;
    const std::string& prefab = assets_.pathOf(guid);
    const bool isInPrefab = suffixOf(file.source.path()) == "prefab";
    const bool isVariant = isInPrefab && !guid.empty() && file.linkOf(instance, "m_TransformParent").id == 0;
    if (isVariant && (prefab.empty() || (isUnityText(prefab) && assets_.file(prefab) == nullptr))) {
        assets_.folder().warnings.push_back(
            warningIn(file.source.path(), "missing-base",
                      FileText::tr("It inherits from %1, which is in none of the game's files, so its values are left "
                                   "out. Import that too.")
                          .arg(prefab.empty() ? guid : prefab)));
    }
    const std::vector<UnityPart>& originals = in(prefab);
    const auto isWanted = [&](const UnityPart& part) { return isInPrefab || part.script; };
    if (std::ranges::none_of(originals, isWanted)) {
        return;
    }
    assets_.folder().needed.insert(prefab);
    assets_.folder().inherit(file.source, instance.begin, originals.size());
    const TreeNode& fields = file.fieldsOf(instance);
    const std::set<std::int64_t> removed = removedIn(fields);
    std::map<std::int64_t, std::vector<const TreeNode*>> changes;
    std::map<std::int64_t, std::string> names;
    if (const TreeNode* all = modificationsIn(fields)) {
        for (const TreeNode& change : all->children) {
            const std::int64_t target = UnityLink::of(change.child("target")).id;
            changes[target].push_back(&change);
            if (change.textOf("propertyPath") == "m_Name") {
                names[target] = change.textOf("value");
            }
        }
    }
    const auto idHere = [&](std::int64_t id) {
        const std::int64_t* standIn = entryOf(standIns, std::pair(instance.id, id));
        return standIn != nullptr ? *standIn : (instance.id ^ id) & std::numeric_limits<std::int64_t>::max();
    };
    for (const UnityPart& original : originals) {
        if (isWanted(original) && !removed.contains(original.id) && !removed.contains(original.owner)) {
            UnityPart& part = parts.emplace_back(original);
            part.id = idHere(original.id);
            part.owner = idHere(original.owner);
            part.name = names.contains(original.owner) ? names[original.owner] : original.name;
            part.isOnRoot = isVariant && original.isOnRoot;
            part.document = &instance;
            part.original = &original;
            part.hasRow = isVariant && part.script;
            modify(file, part, changes[original.id]);
        }
    }
}

void UnityParts::modify(const UnityFile& file, UnityPart& part, std::vector<const TreeNode*> changes) {
    if (!part.script) {
        for (const TreeNode* change : changes) {
            if (change->textOf("propertyPath") == "m_Sprite") {
                part.sprite = UnityLink::of(change->child("objectReference"));
                assets_.pathOf(part.sprite.guid);
            }
        }
        return;
    }
    if (!changes.empty() || part.hasRow) {
        assets_.folder().inherit(file.source, part.document->begin, part.fields->valueCount());
    }
    if (changes.empty()) {
        return;
    }
    // A list gets its size before its items get their values, and before the lists inside them get theirs.
    std::ranges::stable_sort(changes, {}, [](const TreeNode* change) {
        const std::string& path = change->textOf("propertyPath");
        return path.ends_with(".Array.size") ? path.size() : std::string::npos;
    });
    auto fields = std::make_shared<TreeNode>(*part.fields);
    for (const TreeNode* change : changes) {
        part.hasRow = fields_.modify(*fields, file, *change) || part.hasRow;
    }
    part.fields = std::move(fields);
}

} // namespace hs::db
