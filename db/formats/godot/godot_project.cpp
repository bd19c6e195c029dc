#include "db/formats/godot/godot_project.h"

#include "core/base/text.h"

#include <QDir>
#include <QScopeGuard>

#include <algorithm>
#include <utility>

namespace hs::db {
namespace {

constexpr std::string_view resourceRoot = "res://";

std::string childPath(const std::string& parent, const std::string& child) {
    return parent == "." ? child : child == "." ? parent : parent + "/" + child;
}

std::string subResourceName(const GodotSection& section) {
    const std::string& id = section.heading.textOf("id");
    return isNumberText(id) ? section.heading.textOf("type") + "_" + id : id;
}

} // namespace

bool isGodotText(const std::string& path) {
    return suffixOf(path) == "tscn" || suffixOf(path) == "tres";
}

const GodotFile& GodotProject::file(const std::string& path) {
    std::shared_ptr<const GodotFile>& parsed = files_[path];
    parsed = parsed ? parsed : parsedOnce<GodotFile>(path, folder_.files.at(path));
    return *parsed;
}

const std::string& GodotProject::rootOf(const std::string& path) {
    if (const std::string* known = entryOf(roots_, path)) {
        return *known;
    }
    std::vector<std::string> above{folderPart(path)};
    while (!above.back().empty()) {
        above.push_back(folderPart(above.back().substr(0, above.back().size() - 1)));
    }
    const auto has = [&](const std::string& wanted) {
        const bool isThere = folder_.files.contains(wanted);
        if (isThere) {
            folder_.needed.insert(wanted);
        }
        return isThere;
    };
    const std::string* root = findIf(above, [&](const std::string& each) { return has(each + "project.godot"); });
    // Without the project's file, it is where a path that this file names leads somewhere.
    for (const GodotSection& section : file(path).sections) {
        const std::string& named = section.heading.textOf("path");
        if (root == nullptr && named.starts_with(resourceRoot)) {
            root =
                findIf(above, [&](const std::string& each) { return has(each + named.substr(resourceRoot.size())); });
        }
    }
    return roots_[path] = root != nullptr ? *root : "";
}

std::string GodotProject::resourcePath(const std::string& path, const std::string& from) {
    const std::string& root = rootOf(from);
    return std::string(resourceRoot) + path.substr(path.starts_with(root) ? root.size() : 0);
}

std::string GodotProject::pathOf(const GodotFile& from, const TreeNode& heading) {
    const std::string& named = heading.textOf("path");
    const std::string& own = from.source.path();
    const std::string path =
        named.starts_with(resourceRoot) ? rootOf(own) + named.substr(resourceRoot.size()) : folderPart(own) + named;
    std::string clean = QDir::cleanPath(QString::fromStdString(path)).toStdString();
    if (!isGodotText(clean) || folder_.files.contains(clean)) {
        return clean;
    }
    // A file that has been moved is still found by its uid.
    if (!pathsByUid_) {
        pathsByUid_.emplace();
        for (const auto& [each, bytes] : folder_.files) {
            const std::string_view line = std::string_view(*bytes).substr(0, isGodotText(each) ? bytes->find(']') : 0);
            if (const std::size_t uid = line.find("uid://"); uid != std::string_view::npos) {
                pathsByUid_->emplace(line.substr(uid, line.find('"', uid) - uid), each);
            }
        }
    }
    const std::string* moved = entryOf(*pathsByUid_, heading.textOf("uid"));
    return moved != nullptr ? *moved : clean;
}

LinkTarget GodotProject::targetOf(const GodotFile& from, const std::string& reference) {
    const GodotSection* section = from.resource(reference);
    if (section == nullptr) {
        return {{from.source.path(), reference}, reference.substr(3), "", true};
    }
    const std::string& type = section->heading.textOf("type");
    if (section->tag == "sub_resource") {
        return {{from.source.path(), reference}, subResourceName(*section), type};
    }
    const std::string path = pathOf(from, section->heading);
    const bool isThere = folder_.files.contains(path);
    if (isThere) {
        folder_.needed.insert(path);
    }
    return {{path, "."}, fileStem(path), type, isGodotText(path) && !isThere};
}

std::optional<LinkTarget> GodotProject::targetIn(const GodotObject& object, const std::string& property) {
    const auto layer = std::find_if(object.layers.rbegin(), object.layers.rend(), [&](const GodotLayer& each) {
        return each.section->fields.child(property) != nullptr;
    });
    const TreeNode* value = layer != object.layers.rend() ? layer->section->fields.child(property) : nullptr;
    const bool isReference = value != nullptr && value->kind == NodeKind::Reference;
    return isReference ? std::optional(targetOf(*layer->file, value->text)) : std::nullopt;
}

const std::vector<GodotObject>& GodotProject::objectsIn(const std::string& path) {
    static const std::vector<GodotObject> none;
    if (const auto* known = entryOf(objects_, path)) {
        return *known;
    }
    if (!folder_.files.contains(path) || !isGodotText(path)) {
        return none;
    }
    const GodotFile& parsed = file(path);
    if (!reading_.insert(path).second) {
        parsed.source.refuse(0, FileText::tr("The file is an instance of itself. Mend it in the engine."));
    }
    const auto done = qScopeGuard([&] { reading_.erase(path); });
    parsed.source.checkLimits(0, reading_.size(), 0);
    std::vector<GodotObject> objects = readObjects(parsed);
    return objects_[path] = std::move(objects);
}

std::vector<GodotObject> GodotProject::readObjects(const GodotFile& from) {
    std::vector<GodotObject> objects;
    std::map<std::string, std::size_t> places;
    const auto objectWith = [&](const std::string& id) -> GodotObject& {
        const auto [place, isNew] = places.try_emplace(id, objects.size());
        return isNew ? objects.emplace_back(GodotObject{id}) : objects[place->second];
    };
    for (const GodotSection& section : from.sections) {
        const TreeNode& heading = section.heading;
        if (section.tag != "node" && section.tag != "resource" && section.tag != "sub_resource") {
            continue;
        }
        const std::string id = section.tag == "sub_resource" ? "Sub" + heading.textOf("id")
                               : heading.child("parent") != nullptr
                                   ? childPath(heading.textOf("parent"), heading.textOf("name"))
                                   : ".";
        const TreeNode* instance = heading.child("instance");
        if (instance != nullptr && instance->kind == NodeKind::Reference) {
            const LinkTarget base = targetOf(from, instance->text);
            if (base.isDangling && id == ".") {
                folder_.warnings.push_back(warningIn(from.source.path(), "missing-base",
                                                     FileText::tr("It inherits from %1, which is in none of the game's "
                                                                  "files, so its values are left out. Import that too.")
                                                         .arg(base.at.file)));
            }
            for (const GodotObject& brought : objectsIn(base.at.file)) {
                if (!brought.isSubResource()) {
                    folder_.inherit(from.source, heading.begin, 1 + brought.layers.size());
                    GodotObject& object = objectWith(childPath(id, brought.id));
                    object.layers = brought.layers;
                    object.original = &brought;
                    object.originalFile = base.at.file;
                    object.isInherited = id == ".";
                }
            }
        }
        objectWith(id).layers.push_back({&from, &section});
    }
    return objects;
}

const GodotObject* GodotProject::find(const ObjectAt& at) {
    return findIf(objectsIn(at.file), [&](const GodotObject& object) { return object.id == at.id; });
}

std::string godotNameOf(const std::string& path, const GodotObject& object) {
    return object.isSubResource() ? subResourceName(*object.layers.front().section)
           : object.id == "."     ? fileStem(path)
                                  : fileStem(path) + "/" + object.id;
}

} // namespace hs::db
