#include "db/formats/tiled/tiled_format.h"

#include "core/base/limits.h"
#include "db/base/files.h"
#include "db/formats/tiled/linked_files.h"
#include "db/formats/tiled/tile_data.h"

#include <algorithm>
#include <cmath>

namespace hs::db {
namespace {

/// The smallest rectangle round both. An empty rectangle is ignored.
CellRect united(const CellRect& a, const CellRect& b) {
    if (a.area() == 0 || b.area() == 0) {
        return a.area() == 0 ? b : a;
    }
    const int left = std::min(a.x, b.x);
    const int top = std::min(a.y, b.y);
    return {left, top, std::max(a.x + a.width, b.x + b.width) - left, std::max(a.y + a.height, b.y + b.height) - top};
}

class TiledReader {
public:
    TiledReader(std::string fileName, const FileResolver& resolve)
        : fileName_(std::move(fileName)), files_(result_, resolve) {}

    LoadedMap read(const Element& map) {
        readHeader(map);
        for (const Element& child : map.children) {
            if (child.name == "tileset") {
                files_.addTileset(child, ".", static_cast<std::uint32_t>(std::max(1, child.integer("firstgid"))));
            }
        }
        readLayers(map, DrawnLayer());
        if (result_.drawing.area.area() == 0) {
            refuse(map, FileText::tr("The map has no tiles. Draw its ground in Tiled."));
        }
        return std::move(result_);
    }

private:
    std::string placeOf(const Element& element) const {
        return element.line > 0 ? fileName_ + ":" + std::to_string(element.line) : fileName_;
    }
    [[noreturn]] void refuse(const Element& element, const std::string& message) const {
        throw Error(placeOf(element), message);
    }

    void checkSize(const Element& element, const CellRect& area) const {
        constexpr int farthest = 1 << 26; // Sums of two such stay within an int.
        if (area.width < 0 || area.height < 0 || area.area() > limits::mapTiles ||
            std::max({std::abs(area.x), std::abs(area.y), area.width, area.height}) > farthest) {
            refuse(element, FileText::tr("The map spans %1 × %2 tiles, and the limit is 16 million. Crop it in Tiled, "
                                         "and erase any stray tiles far out.")
                                .arg(area.width, area.height));
        }
    }

    void readHeader(const Element& map) {
        if (map.name != "map") {
            refuse(map, map.name == "tileset"
                            ? FileText::tr("This is a Tiled tileset, not a map. Name the map that uses it.")
                        : map.name == "template"
                            ? FileText::tr("This is a Tiled template, not a map. Name the map that uses it.")
                            : FileText::tr("This is not a Tiled map. In Tiled, save the map as TMX or JSON."));
        }
        if (const std::string& orientation = map.text("orientation");
            orientation != "orthogonal" && !orientation.empty()) {
            refuse(map, FileText::tr("The map is %1, and only orthogonal maps can be played. Draw it with Orientation "
                                     "set to Orthogonal in Tiled.")
                            .arg(inQuotes(orientation)));
        }
        Drawing& drawing = result_.drawing;
        drawing.fileName = fileName_;
        drawing.tileSize = {std::floor(map.number("tilewidth")), std::floor(map.number("tileheight"))};
        if (drawing.tileSize.x < 1 || drawing.tileSize.y < 1) {
            refuse(map, FileText::tr("The map has no tile size. Set one in Tiled's Map Properties."));
        }
        drawing.isInfinite = map.integer("infinite") != 0;
        drawing.drawsLeftward = map.text("renderorder").starts_with("left");
        drawing.drawsUpward = map.text("renderorder").ends_with("up");
        drawing.background = map.text("backgroundcolor");
        if (!drawing.isInfinite) {
            drawing.area = {0, 0, map.integer("width"), map.integer("height")};
            checkSize(map, drawing.area);
        }
    }

    DrawnLayer inherit(DrawnLayer layer, const Element& element) const {
        layer.path.push_back(composed(element.text("name")));
        layer.visible = layer.visible && element.text("visible") != "0";
        layer.opacity *= std::clamp(element.number("opacity", 1), 0.0, 1.0);
        layer.offset = layer.offset + Point{element.number("offsetx"), element.number("offsety")};
        layer.marksWalls = files_.marks()
                               .of(element, WallMarks::Use::Layer)
                               .value_or(layer.marksWalls || isWallName(layer.path.back()));
        // #RRGGBB or #AARRGGBB.
        if (const QByteArray tint = QByteArray::fromHex(QByteArray::fromStdString(element.text("tintcolor"))).right(4);
            tint.size() >= 3) {
            const auto channel = [&](qsizetype index) { return static_cast<unsigned char>(tint[index]) / 255.0; };
            for (std::size_t i = 0; i < 3; ++i) {
                layer.tint[i] *= channel(tint.size() - 3 + static_cast<qsizetype>(i));
            }
            layer.opacity *= tint.size() == 4 ? channel(0) : 1;
        }
        return layer;
    }

    void readLayers(const Element& parent, const DrawnLayer& inherited) {
        for (const Element& element : parent.children) {
            if (element.name == "group") {
                readLayers(element, inherit(inherited, element));
            } else if (element.name == "layer") {
                readTiles(element, result_.drawing.layers.emplace_back(inherit(inherited, element)));
            } else if (element.name == "objectgroup") {
                readObjects(element, result_.drawing.layers.emplace_back(inherit(inherited, element)));
            } else if (const Element* image = element.name == "imagelayer" ? element.child("image") : nullptr) {
                DrawnLayer& layer = result_.drawing.layers.emplace_back(inherit(inherited, element));
                layer.kind = DrawnLayer::Kind::Image;
                layer.picture = files_.readPicture(*image, ".");
                layer.repeatsX = element.integer("repeatx") != 0;
                layer.repeatsY = element.integer("repeaty") != 0;
            }
        }
    }

    /// All layers together may take as much memory as the largest file.
    void spend(const Element& element, const CellRect& area) {
        checkSize(element, area);
        if (tilesRead_ += area.area(); tilesRead_ > limits::fileBytes / sizeof(Gid)) {
            refuse(element,
                   FileText::tr(
                       "The map's layers unpack to more than 256 MB. Merge some of them in Tiled, or crop the map."));
        }
    }

    void readTiles(const Element& element, DrawnLayer& layer) {
        Drawing& drawing = result_.drawing;
        const Element* data = element.child("data");
        if (data == nullptr) {
            return;
        }
        if (data->children.empty() && !drawing.isInfinite) {
            layer.area = {0, 0, static_cast<int>(element.number("width", drawing.area.width)),
                          static_cast<int>(element.number("height", drawing.area.height))};
            spend(element, layer.area);
            layer.tiles = decodeTiles(*data, *data, layer.area.area(), placeOf(*data), layer.fullName());
            return;
        }
        const auto areaOf = [](const Element& chunk) {
            return CellRect{chunk.integer("x"), chunk.integer("y"), chunk.integer("width"), chunk.integer("height")};
        };
        for (const Element& chunk : data->children) {
            spend(chunk, areaOf(chunk));
            layer.area = united(layer.area, areaOf(chunk));
        }
        spend(element, layer.area);
        layer.tiles.resize(layer.area.area());
        for (const Element& chunk : data->children) {
            const CellRect area = areaOf(chunk);
            const std::vector<Gid> tiles = decodeTiles(*data, chunk, area.area(), placeOf(chunk), layer.fullName());
            for (std::size_t i = 0; i < tiles.size(); ++i) {
                const Cell cell = area.cellAt(i);
                layer.tiles[layer.area.indexOf(cell)] = tiles[i];
                drawing.area = tiles[i].id() != 0 && drawing.isInfinite ? united(drawing.area, {cell.x, cell.y, 1, 1})
                                                                        : drawing.area;
            }
        }
        checkSize(element, drawing.area);
    }

    void readObjects(const Element& element, DrawnLayer& layer) {
        layer.kind = DrawnLayer::Kind::Objects;
        for (const Element& child : element.children) {
            if (child.name == "object") {
                layer.objects.push_back(files_.readObject(child, "."));
            }
        }
        if (element.text("draworder") != "index") {
            std::ranges::stable_sort(layer.objects, {}, [](const DrawnObject& object) { return object.position.y; });
        }
    }

    std::string fileName_;
    LoadedMap result_;
    LinkedFiles files_;
    std::size_t tilesRead_ = 0;
};

} // namespace

bool TiledFormat::takes(const std::string& fileName, std::string_view bytes) const {
    const auto mentions = [&](std::string_view key) { return bytes.find(key) != std::string_view::npos; };
    return suffixOf(fileName) == "json" ? looksLikeJson(bytes) && mentions("\"layers\"") && mentions("\"tilewidth\"")
                                        : MapFormat::takes(fileName, bytes);
}

LoadedMap TiledFormat::read(const std::string& fileName, const std::string& bytes, const FileResolver& resolve) const {
    return TiledReader(fileName, resolve).read(parseTiledFile(fileName, bytes));
}

} // namespace hs::db
