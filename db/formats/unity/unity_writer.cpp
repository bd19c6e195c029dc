#include "db/formats/unity/unity_writer.h"

#include "core/base/text.h"
#include "db/formats/unity/yaml_splicer.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <utility>

namespace hs::db {
namespace {

TreeNode fieldNode(NodeKind kind, std::string key, std::string text) {
    return {.kind = kind, .key = std::move(key), .text = std::move(text)};
}

/// Gives a node of a file another value, and leaves it its place.
void overwrite(TreeNode& node, const TreeNode& value) {
    node.kind = value.kind;
    node.text = value.text;
    node.target = value.target;
}

/// Brings one part's entries in a prefab instance's m_Modifications into line with its fields.
class Overrides {
public:
    Overrides(TreeNode& list, const UnityPart& part, std::string guid)
        : list_(list), inherited_(*part.original->fields), id_(part.original->id), guid_(std::move(guid)) {}

    /// `old` is null for what the part did not have.
    void update(const std::string& path, const TreeNode* old, const TreeNode& now) {
        if (old != nullptr && hasSameValue(*old, now)) {
            return;
        }
        const TreeNode* inherited = propertyAt(inherited_, path);
        if (now.kind == NodeKind::List) {
            updateList(path, old, now, inherited);
        } else if (now.isContainer()) {
            for (const TreeNode& field : now.children) {
                if (!field.isHidden) {
                    update(fieldPath(path, now, field.key), old != nullptr ? old->child(field.key) : nullptr, field);
                }
            }
            for (std::size_t i = 0; old != nullptr && i < old->children.size(); ++i) {
                if (now.child(old->children[i].key) == nullptr) {
                    drop(fieldPath(path, now, old->children[i].key));
                }
            }
        } else {
            inherited != nullptr&& hasSameValue(*inherited, now) ? drop(path) : set(path, now);
        }
    }

private:
    static std::string fieldPath(const std::string& path, const TreeNode& record, const std::string& key) {
        if (key == "data" && path.starts_with("references.RefIds.")) { // A [SerializeReference] goes by its id.
            return "managedReferences[" + record.textOf("rid") + "]";
        }
        return path.empty() ? key : path + "." + key;
    }

    void updateList(const std::string& path, const TreeNode* old, const TreeNode& now, const TreeNode* inherited) {
        const std::size_t size = now.children.size();
        const std::size_t oldSize = old != nullptr ? old->children.size() : 0;
        if (old == nullptr || size != oldSize) {
            inherited != nullptr && inherited->children.size() == size
                ? drop(path + ".Array.size")
                : set(path + ".Array.size", fieldNode(NodeKind::Number, "", std::to_string(size)));
        }
        for (std::size_t i = 0; i < std::max(size, oldSize); ++i) {
            const std::string item = path + ".Array.data[" + std::to_string(i) + "]";
            i < size ? update(item, i < oldSize ? &old->children[i] : nullptr, now.children[i]) : drop(item);
        }
    }

    bool isOwn(const TreeNode& entry) const {
        const TreeNode* target = entry.child("target");
        return (target != nullptr && target->target ? leadingInteger(target->target->at.id)
                                                    : UnityLink::of(target).id) == id_;
    }

    /// With whatever is inside it.
    void drop(const std::string& path) {
        std::erase_if(list_.children, [&](const TreeNode& entry) {
            const std::string& own = entry.textOf("propertyPath");
            return (own == path || own.starts_with(path + ".")) && isOwn(entry);
        });
    }

    void set(const std::string& path, const TreeNode& value) {
        std::vector<TreeNode>& all = list_.children;
        auto entry = std::ranges::find_if(
            all, [&](const TreeNode& each) { return each.textOf("propertyPath") == path && isOwn(each); });
        if (entry == all.end()) {
            const auto last = std::find_if(all.rbegin(), all.rend(), [&](const TreeNode& each) { return isOwn(each); });
            entry = all.insert(last != all.rend() ? last.base() : all.end(), newEntry(path));
        }
        if (TreeNode* field = entry->child(value.kind == NodeKind::Reference ? "objectReference" : "value")) {
            overwrite(*field, value);
            // A reference of the file's own tree has no target, and so would pass for one to nothing.
            field->text = value.kind == NodeKind::Reference && field->source != nullptr ? "changed" : field->text;
        }
    }

    TreeNode newEntry(const std::string& path) const {
        TreeNode target = fieldNode(NodeKind::Reference, "target", "");
        target.target = std::make_shared<const LinkTarget>(LinkTarget{{"", std::to_string(id_)}, "", guid_ + " 3"});
        return {.kind = NodeKind::Record,
                .style = NodeStyle::Block,
                .children = {target, fieldNode(NodeKind::Opaque, "propertyPath", path),
                             fieldNode(NodeKind::Text, "value", ""),
                             fieldNode(NodeKind::Reference, "objectReference", "")}};
    }

    TreeNode& list_;
    const TreeNode& inherited_;
    std::int64_t id_;
    std::string guid_;
};

const UnityPart& partWith(const std::vector<UnityPart>& parts, const std::string& id) {
    return *findIf(parts,
                   [wanted = leadingInteger(id)](const UnityPart& part) { return part.id == wanted && part.hasRow; });
}

/// Gives the file's main object, or its prefab's root, the name that the file has.
void renameRoot(YamlSplicer& splicer, const UnityFile& file, const UnityPart& part, const std::string& name) {
    const UnityDocument* document = part.original != nullptr ? part.document : file.find(part.owner);
    const UnityDocument* instance = document != nullptr && document->isStripped
                                        ? file.find(file.linkOf(*document, "m_PrefabInstance").id)
                                        : nullptr;
    document = instance != nullptr ? instance : document;
    if (document == nullptr) {
        return;
    }
    const TreeNode& old = file.fieldsOf(*document);
    TreeNode now = old;
    TreeNode* field = now.child("m_Name");
    if (modificationsIn(old) != nullptr) {
        for (TreeNode& entry : now.child("m_Modification")->child("m_Modifications")->children) {
            const bool isName =
                entry.textOf("propertyPath") == "m_Name" && entry.textOf("value") == fileStem(file.source.path());
            field = isName ? entry.child("value") : field;
        }
    }
    if (field != nullptr) {
        overwrite(*field, fieldNode(NodeKind::Text, "", name));
    }
    splicer.update(old, now);
}

} // namespace

std::string writeUnity(UnityAssets& assets, UnityParts& parts, const std::string& path,
                       const std::vector<ObjectEdit>& edits) {
    const UnityFile& file = *assets.file(path);
    YamlSplicer splicer(file.source, assets);
    std::map<const UnityDocument*, TreeNode> instances;
    for (const ObjectEdit& edit : edits) {
        const UnityPart& part = partWith(parts.in(path), edit.object->id);
        if (part.original == nullptr) {
            splicer.update(*edit.object->fields, edit.fields);
            continue;
        }
        TreeNode& instance = instances.try_emplace(part.document, file.fieldsOf(*part.document)).first->second;
        if (modificationsIn(instance) == nullptr) {
            file.source.refuseSyntax(part.document->begin, "Unity YAML",
                                     FileText::tr("expected %1").arg("m_Modifications"));
        }
        Overrides(*instance.child("m_Modification")->child("m_Modifications"), part,
                  prefabOf(file, *part.document).guid)
            .update("", edit.object->fields.get(), edit.fields);
    }
    for (const auto& [document, instance] : instances) {
        splicer.update(file.fieldsOf(*document), instance);
    }
    return splicer.result();
}

std::optional<CopiedObject> copyInUnity(UnityAssets& assets, UnityParts& parts, const ObjectAt& original,
                                        const std::string& name) {
    const UnityPart& part = partWith(parts.in(original.file), original.id);
    if (!part.isOnRoot) {
        return std::nullopt;
    }
    const UnityFile& file = *assets.file(original.file);
    const std::string path = assets.folder().freePath(original.file, name);
    YamlSplicer splicer(file.source, assets);
    renameRoot(splicer, file, part, fileStem(path));
    const std::string oldGuid = assets.guidOf(original.file);
    const std::string guid = hashOf(oldGuid + "\n" + path).substr(0, 32);
    std::string meta = "fileFormatVersion: 2\nguid: " + guid + "\n";
    if (!oldGuid.empty()) {
        meta = *assets.folder().files.at(original.file + ".meta");
        meta.replace(meta.find(oldGuid, meta.find("guid:")), oldGuid.size(), guid);
    }
    return CopiedObject{{path, original.id}, {{path, splicer.result()}, {path + ".meta", meta}}};
}

std::optional<FileEdits> removeInUnity(UnityAssets& assets, const ObjectAt& object) {
    if (suffixOf(object.file) != "asset" || assets.file(object.file)->documents().size() > 1) {
        return std::nullopt;
    }
    FileEdits files{{object.file, std::nullopt}};
    if (assets.folder().files.contains(object.file + ".meta")) {
        files[object.file + ".meta"] = std::nullopt;
    }
    return files;
}

} // namespace hs::db
