#include "db/formats/tiled/linked_files.h"

#include "db/base/files.h"

#include <QDir>

#include <algorithm>

namespace hs::db {
namespace {

std::string pathFrom(const std::string& folder, const std::string& source) {
    const QString path = QString::fromStdString(source).replace('\\', '/');
    const bool isAbsolute = path.startsWith('/') || path.mid(1, 2) == ":/";
    return QDir::cleanPath(isAbsolute ? path : QString::fromStdString(folder) + '/' + path).toStdString();
}

std::string folderPart(const std::string& path) {
    const std::size_t slash = path.rfind('/');
    return slash == std::string::npos ? "." : path.substr(0, slash);
}

bool isKnownPicture(std::string_view bytes) {
    return bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8") || bytes.starts_with("GIF8") ||
           bytes.starts_with("BM");
}

Point pointOf(const Element& element, const char* x, const char* y) {
    return {element.number(x), element.number(y)};
}

Point anchorOf(const std::string& alignment) {
    if (alignment.empty() || alignment == "unspecified") {
        return {0, 1};
    }
    const double x = alignment.ends_with("left") ? 0 : alignment.ends_with("right") ? 1 : 0.5;
    const double y = alignment.starts_with("top") ? 0 : alignment.starts_with("bottom") ? 1 : 0.5;
    return {x, y};
}

void readShape(const Element& element, DrawnObject& object) {
    using Shape = DrawnObject::Shape;
    static const std::map<std::string, Shape> shapes{{"ellipse", Shape::Ellipse}, {"capsule", Shape::Capsule},
                                                     {"point", Shape::Point},     {"text", Shape::Text},
                                                     {"polygon", Shape::Polygon}, {"polyline", Shape::Polyline}};
    for (const Element& child : element.children) {
        if (!shapes.contains(child.name)) {
            continue;
        }
        object.shape = shapes.at(child.name);
        object.points.clear();
        const std::vector<std::string> numbers = splitList(child.text("points"), ", ");
        for (std::size_t i = 0; i + 1 < numbers.size(); i += 2) {
            object.points.push_back(pointOf({"", {{"x", numbers[i]}, {"y", numbers[i + 1]}}}, "x", "y"));
        }
    }
}

} // namespace

Element parseTiledFile(const std::string& fileName, const std::string& bytes) {
    return (looksLikeJson(bytes) ? parseTiledJson : parseTiledXml)(fileName, bytes);
}

LinkedFiles::LinkedFiles(LoadedMap& result, const FileResolver& resolve) : result_(result), resolve_(resolve) {
    const auto bytes = resolve_(tiledProjectPath);
    if (!bytes) {
        return;
    }
    Element project;
    try {
        project = parseTiledJson(tiledProjectPath, *bytes);
    } catch (const Error&) {
        project = Element(); // Reported below, as any other file that is no project.
    }
    if (project.name == "project") {
        marks_ = WallMarks(project);
        result_.filesUsed.insert(tiledProjectPath);
    } else {
        result_.warnings.push_back(FileText::tr("The map's .tiled-project cannot be read, so walls that its classes "
                                                "mark are missing. Save it again from Tiled."));
    }
}

std::shared_ptr<const std::string> LinkedFiles::fetch(const std::string& path, const char* whenMissing) {
    auto bytes = resolve_(path);
    if (!bytes) {
        result_.drawing.missingFiles.push_back(path);
        result_.warnings.push_back(FileText::tr(whenMissing).arg(path) + " " +
                                   FileText::tr("Put it there or beside the map, and import the map again."));
    }
    return bytes;
}

const Element* LinkedFiles::open(const std::string& path, const std::string& kind) {
    const auto [entry, isNew] = opened_.try_emplace(path + '\n' + kind);
    const bool isTileset = kind == "tileset";
    const char* whenMissing =
        isTileset
            ? FileText::noop("\"%1\" was not found, so plain tiles are drawn, and walls that it marks are missing.")
            : FileText::noop("\"%1\" was not found, so its objects have only what the map says of them.");
    if (const auto bytes = isNew ? fetch(path, whenMissing) : nullptr) {
        try {
            entry->second = parseTiledFile(path, *bytes);
        } catch (const Error&) {
            entry->second = Element(); // Reported below, as any other file that is not what it should be.
        }
        if (entry->second->name == kind) {
            result_.filesUsed.insert(path);
        } else {
            entry->second.reset();
            result_.warnings.push_back(
                isTileset ? FileText::tr("\"%1\" is not a readable Tiled tileset, so plain tiles are drawn, and walls "
                                         "that it marks are missing. Save it again from Tiled.")
                                .arg(path)
                          : FileText::tr("\"%1\" is not a readable Tiled template, so its objects have only what the "
                                         "map says of them. Save it again from Tiled.")
                                .arg(path));
        }
    }
    return entry->second ? &*entry->second : nullptr;
}

Picture LinkedFiles::readPicture(const Element& image, const std::string& folder) {
    Picture picture{nullptr, pointOf(image, "width", "height"), image.text("trans")};
    if (const Element* data = image.child("data")) {
        picture.bytes = std::make_shared<const std::string>(
            QByteArray::fromBase64(QByteArray::fromStdString(data->content)).toStdString());
    }
    if (image.text("source").empty()) {
        return picture;
    }
    const std::string path = pathFrom(folder, image.text("source"));
    picture.path = path;
    const auto [entry, isNew] = pictures_.try_emplace(path);
    if (const auto bytes =
            isNew ? fetch(path, FileText::noop("\"%1\" was not found, so a plain stand-in is drawn.")) : nullptr;
        bytes && isKnownPicture(*bytes)) {
        entry->second = bytes;
        result_.filesUsed.insert(path);
    } else if (bytes) {
        result_.warnings.push_back(
            FileText::tr("\"%1\" is not a PNG, JPEG, GIF or BMP picture, so a plain stand-in is drawn. Save it as PNG.")
                .arg(path));
    }
    picture.bytes = entry->second;
    return picture;
}

Tileset LinkedFiles::readTileset(const Element& element, const std::string& folder) {
    Tileset set;
    set.tileSize = pointOf(element, "tilewidth", "tileheight");
    set.marginPx = std::clamp(element.integer("margin"), 0, 1 << 16);
    set.spacingPx = std::clamp(element.integer("spacing"), 0, 1 << 16);
    set.anchor = anchorOf(element.text("objectalignment"));
    set.fitsGrid = element.text("tilerendersize") == "grid";
    set.keepsAspect = element.text("fillmode") == "preserve-aspect-fit";
    for (const Element& child : element.children) {
        if (child.name == "tileoffset") {
            set.offset = pointOf(child, "x", "y");
        } else if (child.name == "image") {
            set.sheet = readPicture(child, folder);
        }
        if (child.name != "tile") {
            continue;
        }
        DrawnTile& tile = set.tiles[static_cast<std::uint32_t>(child.integer("id"))];
        tile.type = classOf(child).empty() ? tile.type : classOf(child);
        if (const std::optional<bool> own = marks_.ofProperties(child)) {
            tile.collides = own;
            tile.hasOwnMark = true;
        } else if (!tile.hasOwnMark) {
            tile.collides = marks_.ofClass(tile.type, WallMarks::Use::Tile);
        }
        if (const Element* image = child.child("image")) {
            tile.picture = readPicture(*image, folder);
            tile.corner = pointOf(child, "x", "y");
            tile.size = child.has("width") ? pointOf(child, "width", "height") : tile.picture.size;
        }
        const Element* shapes = child.child("objectgroup");
        for (std::size_t i = 0; shapes != nullptr && i < shapes->children.size(); ++i) {
            if (shapes->children[i].name == "object") {
                tile.shapes.push_back(readObject(shapes->children[i], folder));
            }
        }
    }
    return set;
}

void LinkedFiles::addTileset(const Element& element, const std::string& folder, std::uint32_t firstGid) {
    const bool isEmbedded = element.text("source").empty();
    const std::string path = pathFrom(folder, element.text("source"));
    if (!isEmbedded) {
        firstGids_.try_emplace(path, firstGid);
    }
    const Element* content = isEmbedded ? &element : open(path, "tileset");
    Tileset set = content != nullptr ? readTileset(*content, isEmbedded ? folder : folderPart(path)) : Tileset();
    set.firstGid = firstGid;
    std::vector<Tileset>& all = result_.drawing.tilesets;
    all.insert(std::ranges::find_if(all, [&](const Tileset& other) { return other.firstGid > firstGid; }),
               std::move(set));
}

Gid LinkedFiles::adoptTile(Gid gid, const Element& tileset, const std::string& folder) {
    // A tileset that only a template names gets ids of its own, far above any that Tiled gives.
    constexpr std::uint32_t spareIds = 0x08000000;
    constexpr std::uint32_t idsEach = 0x00100000;
    constexpr std::size_t mostTilesets = 120;
    const std::string path = pathFrom(folder, tileset.text("source"));
    if (!firstGids_.contains(path)) {
        if (tileset.text("source").empty() || firstGids_.size() > mostTilesets) {
            return {};
        }
        addTileset(tileset, folder, spareIds + idsEach * static_cast<std::uint32_t>(firstGids_.size()));
    }
    return {gid.bits - static_cast<std::uint32_t>(std::max(1, tileset.integer("firstgid"))) + firstGids_.at(path)};
}

// As in Tiled: the object's and its template's properties, then its tile's, then the class, which may be the tile's.
// Where the tile decides, the object stays silent.
std::optional<bool> LinkedFiles::collisionOf(const Element& element, const DrawnTile* tile) const {
    const std::optional<bool> own = marks_.ofProperties(element);
    const std::string type = classOf(element);
    if (own || (tile != nullptr && (tile->hasOwnMark || (type.empty() && tile->collides)))) {
        return own;
    }
    return marks_.ofClass(type.empty() && tile != nullptr ? tile->type : type, WallMarks::Use::Object);
}

DrawnObject LinkedFiles::readObject(const Element& element, const std::string& folder) {
    const std::string path = pathFrom(folder, element.text("template"));
    const Element* pattern = element.has("template") ? open(path, "template") : nullptr;
    const Element* base = pattern != nullptr ? pattern->child("object") : nullptr;
    // The template's values come first, so that the object's own override them.
    Element merged = base != nullptr ? *base : Element();
    if (!classOf(element).empty()) {
        merged.attributes.erase("class");
    }
    for (const auto& [name, value] : element.attributes) {
        if (!value.empty() || (name != "type" && name != "class")) {
            merged.attributes[name] = value;
        }
    }
    merged.children.insert(merged.children.end(), element.children.begin(), element.children.end());

    DrawnObject object;
    object.id = merged.integer("id");
    object.name = composed(merged.text("name"));
    object.type = classOf(merged);
    object.position = pointOf(merged, "x", "y");
    object.size = pointOf(merged, "width", "height");
    object.rotationDeg = merged.number("rotation");
    object.visible = merged.text("visible") != "0";
    readShape(merged, object);
    object.gid = {QByteArray::fromStdString(merged.text("gid")).toUInt()};
    if (const Element* tileset = pattern != nullptr ? pattern->child("tileset") : nullptr;
        tileset != nullptr && object.gid.id() != 0 && !element.has("gid")) {
        object.gid = adoptTile(object.gid, *tileset, folderPart(path));
    }
    const DrawnTile* tile = result_.drawing.tileOf(object.gid);
    object.collides = collisionOf(merged, tile);
    if (object.gid.id() != 0) {
        object.shape = DrawnObject::Shape::Tile;
        object.type = object.type.empty() && tile != nullptr ? tile->type : object.type;
    }
    return object;
}

} // namespace hs::db
