#include "db/formats/unity/unity_assets.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <utility>

namespace hs::db {
namespace {

constexpr std::string_view metaSuffix = ".meta";
constexpr std::int64_t scriptId = 11500000;
constexpr std::int64_t mainAssetId = 11400000;

/// For a script of which nothing else is known: by the folders that packages keep their assets in, and by Unity's
/// habit of beginning its fields with m_.
bool looksLikeEngines(const UnityFile& from, const UnityDocument& document) {
    const std::string path = "/" + from.source.path();
    if (std::ranges::any_of(std::array{"/TextMesh Pro/", "/AddressableAssetsData/", "/Adaptive Performance/", "/XR/"},
                            [&](const char* folder) { return path.find(folder) != std::string::npos; })) {
        return true;
    }
    const std::string_view text = from.source.between(document.begin, document.end);
    bool hasFields = false;
    for (std::size_t at = text.find("\n  m_Script:"); at != std::string_view::npos; at = text.find("\n  ", at + 1)) {
        const std::string_view line = text.substr(at + 3);
        if (line.starts_with("m_") && !line.starts_with("m_Script:") && !line.starts_with("m_Name:") &&
            !line.starts_with("m_EditorClass")) {
            return true;
        }
        hasFields = hasFields || (!line.starts_with("m_") && !line.starts_with(' '));
    }
    return !hasFields;
}

} // namespace

bool isUnityText(const std::string& path) {
    const std::string suffix = suffixOf(path);
    return suffix == "asset" || suffix == "prefab" || suffix == "unity";
}

std::string guidInMeta(std::string_view bytes) {
    constexpr std::string_view key = "guid:";
    const std::size_t at = bytes.find(key);
    const std::string_view rest = at != std::string_view::npos ? bytes.substr(at + key.size()) : "";
    return std::string(trimmed(rest.substr(0, rest.find('\n'))));
}

const TreeNode* modificationsIn(const TreeNode& instance) {
    const TreeNode* list = fieldAt(instance, "m_Modification.m_Modifications");
    return list != nullptr && list->kind == NodeKind::List ? list : nullptr;
}

const UnityFile* UnityAssets::file(const std::string& path) {
    std::shared_ptr<const UnityFile>& parsed = files_[path];
    if (const SharedBytes* bytes = !parsed && isUnityText(path) ? entryOf(folder_.files, path) : nullptr) {
        parsed = parsedOnce<UnityFile>(path, *bytes);
    }
    return parsed.get();
}

const std::string& UnityAssets::pathOf(const std::string& guid) {
    static const std::string none;
    if (!paths_) {
        paths_.emplace();
        for (const auto& [path, bytes] : folder_.files) {
            if (path.ends_with(metaSuffix)) {
                paths_->emplace(guidInMeta(*bytes), Known{path.substr(0, path.size() - metaSuffix.size())});
            }
        }
    }
    Known* known = guid.empty() ? nullptr : entryOf(*paths_, guid);
    if (known != nullptr && !std::exchange(known->isNeeded, true)) {
        folder_.needed.insert(known->path + std::string(metaSuffix));
    }
    return known != nullptr ? known->path : none;
}

std::string UnityAssets::guidOf(const std::string& path) const {
    const SharedBytes* meta = entryOf(folder_.files, path + std::string(metaSuffix));
    return meta != nullptr ? guidInMeta(**meta) : "";
}

std::shared_ptr<const UnityScript> UnityAssets::scriptOf(const UnityFile& from, const UnityDocument& document) {
    const UnityLink link = from.linkOf(document, "m_Script");
    if (link.guid.empty()) { // Its script has been deleted, or else it is damaged, which this reports.
        from.fieldsOf(document);
    }
    // `Assembly-CSharp::Game.Enemy`, which Unity 6 writes, and earlier versions for a class without a file of its own.
    const std::string named(from.lineOf(document, "m_EditorClassIdentifier"));
    const std::string id = link.guid.empty() ? named : link.guid + (link.id == scriptId ? "" : std::to_string(link.id));
    if (const auto* known = entryOf(scripts_, id)) {
        return *known;
    }
    const std::string& path = pathOf(link.guid);
    if (!path.empty() && link.id == scriptId) {
        const std::string rooted = "/" + path;
        const bool isOwn = rooted.find("/PackageCache/") == std::string::npos &&
                           rooted.find("/Packages/com.unity.") == std::string::npos;
        return scripts_[id] = isOwn ? std::make_shared<const UnityScript>(UnityScript{id, path}) : nullptr;
    }
    if (id.empty() || named.starts_with("Unity") || (named.empty() && looksLikeEngines(from, document))) {
        return nullptr;
    }
    // With no name of its own, a script is named after the first object that uses it.
    const std::string& file = from.source.path();
    std::string name = !named.empty()              ? named.substr(named.find_last_of(":./") + 1)
                       : suffixOf(file) == "unity" ? localName(from, document)
                                                   : fileStem(file);
    std::ranges::replace(name, '/', '_');
    return std::make_shared<const UnityScript>(UnityScript{id, folderPart(file) + name + ".cs"});
}

std::string UnityAssets::localName(const UnityFile& from, const UnityDocument& document) {
    const UnityDocument* owner = document.isStripped ? nullptr : from.find(from.linkOf(document, "m_GameObject").id);
    const UnityDocument& named = owner != nullptr ? *owner : document;
    const UnityDocument* instance = named.isStripped ? from.find(from.linkOf(named, "m_PrefabInstance").id) : nullptr;
    if (instance == nullptr) {
        const std::string name = from.nameOf(named);
        return name.empty() ? fileStem(from.source.path()) : name;
    }
    const std::string& prefab = pathOf(from.linkOf(*instance, "m_SourcePrefab").guid);
    const TreeNode* changes = modificationsIn(from.fieldsOf(*instance));
    const TreeNode* naming = changes == nullptr ? nullptr : findIf(changes->children, [](const TreeNode& change) {
        return change.textOf("propertyPath") == "m_Name" && !change.textOf("value").empty();
    });
    return naming != nullptr ? naming->textOf("value") : fileStem(prefab.empty() ? from.source.path() : prefab);
}

LinkTarget UnityAssets::targetOf(const UnityFile& from, const UnityLink& link) {
    const std::string id = std::to_string(link.id);
    if (link.guid.empty()) {
        const UnityDocument* document = from.find(link.id);
        return {{from.source.path(), id},
                document != nullptr ? localName(from, *document) : "fileID " + id,
                "",
                document == nullptr};
    }
    const std::string& path = pathOf(link.guid);
    if (path.empty()) {
        const bool isBuiltIn = link.guid.starts_with("0000000000000000");
        return {{"", id}, isBuiltIn ? "built-in " + id : link.guid, link.guid + " " + link.type, !isBuiltIn};
    }
    LinkTarget target{{path, id}, fileStem(path), link.guid + " " + link.type};
    if (link.id != mainAssetId && path.ends_with(".asset")) {
        try {
            const UnityFile* asset = file(path);
            if (const UnityDocument* inner = asset != nullptr ? asset->find(link.id) : nullptr) {
                folder_.needed.insert(path);
                target.name = localName(*asset, *inner);
            }
        } catch (const Error&) { // A broken file is reported when it is read for itself.
            return target;
        }
    }
    return target;
}

std::optional<SourcePicture> UnityAssets::spriteOf(const std::string& texture, std::int64_t id) const {
    const SharedBytes* bytes = entryOf(folder_.files, texture + std::string(metaSuffix));
    if (!isPicturePath(texture) || bytes == nullptr) {
        return std::nullopt;
    }
    const SourceText source(texture, *bytes);
    std::size_t values = 0;
    const TreeNode meta = parseYaml(source, 0, source.text().size(), values);
    const TreeNode* importer = meta.child("TextureImporter");
    const TreeNode* sprites = importer != nullptr ? fieldAt(*importer, "spriteSheet.sprites") : nullptr;
    if (sprites == nullptr || importer->textOf("spriteMode") != "2") {
        return SourcePicture{texture};
    }
    // A sprite has its id itself, or in earlier versions a table gives the id its name.
    const std::string wanted = std::to_string(id);
    const TreeNode* recycled = importer->child("fileIDToRecycleName");
    std::string name = recycled != nullptr ? recycled->textOf(wanted) : "";
    if (const TreeNode* table = importer->child("internalIDToNameTable")) {
        for (const TreeNode& entry : table->children) {
            const TreeNode* first = fieldAt(entry, "first.213");
            name = first != nullptr && first->text == wanted ? entry.textOf("second") : name;
        }
    }
    const TreeNode* sprite = findIf(sprites->children, [&](const TreeNode& each) {
        return each.textOf("internalID") == wanted || (!name.empty() && each.textOf("name") == name);
    });
    const TreeNode* rect = sprite != nullptr ? sprite->child("rect") : nullptr;
    if (rect == nullptr) {
        return SourcePicture{texture};
    }
    return SourcePicture{texture,
                         PictureRect{pixelsIn(rect->textOf("x")), pixelsIn(rect->textOf("y")),
                                     pixelsIn(rect->textOf("width")), pixelsIn(rect->textOf("height"))},
                         true};
}

} // namespace hs::db
