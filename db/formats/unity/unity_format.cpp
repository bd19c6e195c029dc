#include "db/formats/unity/unity_format.h"

#include "db/formats/unity/unity_parts.h"
#include "db/formats/unity/unity_writer.h"

#include <algorithm>
#include <utility>

namespace hs::db {
namespace {

class UnityReader final : public SourceReader {
public:
    explicit UnityReader(SourceFolder& folder) : assets_(folder), parts_(assets_) {}

    std::vector<SourceObject> objectsIn(const std::string& path) override {
        std::vector<SourceObject> found;
        if (!isUnityText(path)) {
            return found;
        }
        const std::string above = suffixOf(path) == "prefab" ? fileStem(path) + "/" : "";
        for (const UnityPart& part : parts_.in(path)) {
            if (part.hasRow) {
                found.push_back({.id = std::to_string(part.id),
                                 .script = part.script->id,
                                 .scriptPath = part.script->path,
                                 .name = part.isOnRoot ? part.name : above + part.name,
                                 .fields = part.fields,
                                 .bases = basesOf(path, &part),
                                 .isWholeFile = part.isOnRoot});
            }
        }
        if (!found.empty() && assets_.folder().files.contains(path + ".meta")) {
            assets_.folder().needed.insert(path + ".meta");
        }
        return found;
    }

    std::vector<ObjectAt> componentsOf(const ObjectAt& target) override {
        std::vector<ObjectAt> found;
        for (const UnityPart* part : partsOf(target)) {
            const std::vector<ObjectAt> bases = basesOf(target.file, part);
            if (part->hasRow || !bases.empty()) {
                found.push_back(part->hasRow ? ObjectAt{target.file, std::to_string(part->id)} : bases.front());
            }
        }
        return found;
    }

    std::vector<LinkTarget> targetsNamed(const std::string& name, const std::string& file,
                                         const LinkTarget* like) override {
        like = like != nullptr && !like->at.file.empty() ? like : nullptr;
        std::vector<LinkTarget> found;
        if (like != nullptr && like->spelling.empty()) {
            const UnityFile* own = assets_.file(file);
            const UnityDocument* example = assets_.file(like->at.file)->find(leadingInteger(like->at.id));
            for (const UnityDocument& document : own->documents()) {
                const bool fits = example != nullptr && document.type == example->type &&
                                  own->linkOf(document, "m_Script").guid ==
                                      assets_.file(like->at.file)->linkOf(*example, "m_Script").guid;
                if (fits && assets_.targetOf(*own, {document.id}).name == name) {
                    found.push_back(assets_.targetOf(*own, {document.id}));
                }
            }
            return found;
        }
        for (const auto& [meta, bytes] : assets_.folder().files) {
            const std::string path = meta.substr(0, meta.ends_with(".meta") ? meta.rfind('.') : 0);
            if (path.empty() || !isCalled(path, name) ||
                (like != nullptr && suffixOf(like->at.file) != suffixOf(path))) {
                continue;
            }
            if (const std::int64_t id = idLike(path, *bytes, like); id != 0) {
                const bool isImported = suffixOf(path) == "prefab" || bytes->find("NativeFormat") == std::string::npos;
                const char* type = isImported && suffixOf(path) != "asset" ? " 3" : " 2";
                found.push_back({{path, std::to_string(id)}, fileStem(path), guidInMeta(*bytes) + type});
            }
        }
        return found;
    }

    std::optional<SourcePicture> pictureOf(const LinkTarget& target) override {
        try {
            std::optional<SourcePicture> picture = assets_.spriteOf(target.at.file, leadingInteger(target.at.id));
            for (const UnityPart* part : partsOf(target.at)) {
                if (!picture && lowercase(part->name).find("shadow") == std::string::npos) {
                    picture = assets_.spriteOf(assets_.pathOf(part->sprite.guid), part->sprite.id);
                }
            }
            return picture;
        } catch (const Error&) { // A broken file is reported when it is read for itself.
            return std::nullopt;
        }
    }

    std::string write(const std::string& path, const std::vector<ObjectEdit>& edits) override {
        return writeUnity(assets_, parts_, path, edits);
    }

    std::optional<CopiedObject> copy(const ObjectAt& original, const std::string& name) override {
        return copyInUnity(assets_, parts_, original, name);
    }

    std::optional<FileEdits> remove(const ObjectAt& object) override { return removeInUnity(assets_, object); }

private:
    /// Those that have rows.
    std::vector<ObjectAt> basesOf(std::string file, const UnityPart* part) {
        std::vector<ObjectAt> bases;
        for (; part->original != nullptr; part = part->original) {
            file = assets_.pathOf(prefabOf(*assets_.file(file), *part->document).guid);
            if (part->original->hasRow) {
                bases.push_back({file, std::to_string(part->original->id)});
            }
        }
        return bases;
    }

    /// The part itself, then the others of its GameObject, and for a prefab's root then those below it.
    std::vector<const UnityPart*> partsOf(const ObjectAt& target) {
        const std::vector<UnityPart>& all = parts_.in(target.file);
        if (all.empty()) {
            return {};
        }
        const std::int64_t id = leadingInteger(target.id);
        const UnityFile& file = *assets_.file(target.file);
        const UnityPart* exact = findIf(all, [&](const UnityPart& part) { return part.id == id; });
        const UnityDocument* document = file.find(id);
        const std::int64_t above = document != nullptr ? file.linkOf(*document, "m_GameObject").id : 0;
        const std::int64_t owner = exact != nullptr ? exact->owner : above != 0 ? above : id;
        const bool isAll = suffixOf(target.file) == "prefab" && std::ranges::any_of(all, [&](const UnityPart& part) {
                               return part.isOnRoot && part.owner == owner;
                           });
        std::vector<const UnityPart*> found;
        for (const UnityPart& part : all) {
            if (isAll || part.owner == owner) {
                found.push_back(&part);
            }
        }
        std::ranges::stable_sort(found, {}, [&](const UnityPart* part) {
            return part == exact ? 0 : part->owner == owner ? 1 : 2;
        });
        return found;
    }

    /// The object of `path` that a field which holds `like` takes: a field's type is a class, and not a file. 0 if
    /// none.
    std::int64_t idLike(const std::string& path, const std::string& meta, const LinkTarget* like) {
        if (!isUnityText(path)) { // An imported file's main object has the same id as all of its kind.
            const std::int64_t id = like != nullptr ? leadingInteger(like->at.id) : 0;
            const bool isSprite = isPicturePath(path) && id != 2800000;
            return !isSprite ? id : like == nullptr || meta.find("spriteMode: 1") == std::string::npos ? 0 : 21300000;
        }
        const auto isLike = [&](const UnityPart& part) { return std::to_string(part.id) == like->at.id; };
        const UnityPart* example = like != nullptr ? findIf(parts_.in(like->at.file), isLike) : nullptr;
        const bool isAsset = suffixOf(path) == "asset";
        const UnityClass wanted = example != nullptr ? example->type
                                  : isAsset          ? UnityClass::MonoBehaviour
                                                     : UnityClass::GameObject;
        // Scripts that share fields have a base class in common.
        const auto likeness = [&](const UnityPart& part) -> std::ptrdiff_t {
            if (example == nullptr || !example->script || part.script->id == example->script->id) {
                return 1'000'000;
            }
            return std::ranges::count_if(part.fields->children, [&](const TreeNode& field) {
                return !field.isHidden && example->fields->child(field.key) != nullptr;
            });
        };
        std::pair<std::ptrdiff_t, std::int64_t> best;
        for (const UnityPart& part : parts_.in(path)) {
            if (part.isOnRoot && part.type == wanted && likeness(part) > best.first) {
                best = {likeness(part), part.id};
            }
        }
        return best.second;
    }

    UnityAssets assets_;
    UnityParts parts_;
};

} // namespace

bool UnityFormat::takes(const std::string& fileName, std::string_view bytes) const {
    const std::string suffix = suffixOf(fileName);
    if (("/" + folderPart(fileName)).ends_with("/ProjectSettings/") ||
        ("/" + folderPart(fileName)).ends_with("/UserSettings/")) {
        return false;
    }
    if (suffix != "asset" || bytes.substr(0, 64).find('\0') == std::string_view::npos) {
        return suffix == "meta" || isUnityText(fileName);
    }
    const std::string name = lowercase(fileStem(fileName));
    return std::ranges::none_of(splitList("lightingdata navmesh terrain occlusionculling", " "),
                                [&](const std::string& baked) { return name.find(baked) != std::string::npos; });
}

std::unique_ptr<SourceReader> UnityFormat::open(SourceFolder& folder) const {
    return std::make_unique<UnityReader>(folder);
}

} // namespace hs::db
