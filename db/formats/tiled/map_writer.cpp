#include "db/formats/tiled/map_writer.h"

#include "db/base/files.h"
#include "db/base/names.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>
#include <QtEndian>

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <utility>

namespace hs::db {
namespace {

bool isSeen(const DrawnLayer& layer) {
    return layer.visible && layer.opacity > 0;
}

bool isSeen(const DrawnObject& object) {
    return object.visible && object.shape == DrawnObject::Shape::Tile;
}

QString alignmentOf(Point anchor) {
    const QString vertical = anchor.y == 0 ? "top" : anchor.y == 1 ? "bottom" : "";
    const QString name = vertical + (anchor.x == 0 ? "left" : anchor.x == 1 ? "right" : "");
    return name.isEmpty() ? "center" : name;
}

class BareMapWriter {
public:
    explicit BareMapWriter(const Map& map) : map_(map), drawing_(*map.drawing), xml_(&bytes_) {}

    BareMap write(const std::set<std::string>& markerNames) {
        xml_.writeStartDocument();
        open("map", {{"width", drawing_.area.width},
                     {"height", drawing_.area.height},
                     {"tilewidth", drawing_.tileSize.x},
                     {"tileheight", drawing_.tileSize.y},
                     {"infinite", drawing_.isInfinite}});
        xml_.writeAttribute("orientation", "orthogonal");
        xml_.writeAttribute("renderorder", QString(drawing_.drawsLeftward ? "left" : "right") +
                                               (drawing_.drawsUpward ? "-up" : "-down"));
        putUnlessEmpty("backgroundcolor", drawing_.background);
        writeTilesets();
        for (const DrawnLayer& layer : drawing_.layers) {
            if (isSeen(layer)) {
                writeLayer(layer);
            }
        }
        if (drawing_.isInfinite) {
            writeExtent();
        }
        writeWalls();
        writeMarkers(markerNames);
        xml_.writeEndDocument();
        return {bytes_.toStdString(), std::move(pictures_)};
    }

private:
    void open(const char* element, std::initializer_list<std::pair<const char*, double>> numbers = {}) {
        xml_.writeStartElement(element);
        for (const auto& [name, number] : numbers) {
            xml_.writeAttribute(name, QString::fromStdString(formatNumber(number)));
        }
    }
    void close() { xml_.writeEndElement(); }
    void putUnlessEmpty(const char* name, const std::string& text) {
        if (!text.empty()) {
            xml_.writeAttribute(name, QString::fromStdString(text));
        }
    }
    Point inPixels(Point metres) const { return map_.cornerPx + metres * map_.pixelsPerMetre; }

    void writePicture(const Picture& picture) {
        open("image", {{"width", picture.size.x}, {"height", picture.size.y}});
        putUnlessEmpty("trans", picture.transparent);
        if (!picture.path.empty()) {
            pictures_.insert(barePictureName(picture.path));
            putUnlessEmpty("source", barePictureName(picture.path));
        } else if (picture.bytes) {
            open("data");
            xml_.writeAttribute("encoding", "base64");
            xml_.writeCharacters(QString::fromLatin1(QByteArray::fromStdString(*picture.bytes).toBase64()));
            close();
        }
        close();
    }

    void writeTilesets() {
        std::set<std::uint32_t> seen;
        for (const DrawnLayer& layer : drawing_.layers) {
            for (std::size_t i = 0; isSeen(layer) && i < layer.tiles.size(); ++i) {
                seen.insert(layer.tiles[i].id());
            }
            for (const DrawnObject& object : layer.objects) {
                seen.insert(isSeen(layer) && isSeen(object) ? object.gid.id() : 0);
            }
        }
        for (const Tileset& set : drawing_.tilesets) {
            if (const auto first = seen.lower_bound(set.firstGid);
                first != seen.end() && drawing_.tilesetOf({*first}) == &set) {
                writeTileset(set, seen);
            }
        }
    }

    void writeTileset(const Tileset& set, const std::set<std::uint32_t>& seen) {
        open("tileset", {{"firstgid", set.firstGid},
                         {"tilewidth", set.tileSize.x},
                         {"tileheight", set.tileSize.y},
                         {"margin", set.marginPx},
                         {"spacing", set.spacingPx}});
        xml_.writeAttribute("objectalignment", alignmentOf(set.anchor));
        putUnlessEmpty("tilerendersize", set.fitsGrid ? "grid" : "");
        putUnlessEmpty("fillmode", set.keepsAspect ? "preserve-aspect-fit" : "");
        open("tileoffset", {{"x", set.offset.x}, {"y", set.offset.y}});
        close();
        if (set.sheet) {
            writePicture(*set.sheet);
        }
        for (const auto& [id, tile] : set.tiles) {
            if (!set.sheet && seen.contains(set.firstGid + id)) {
                open("tile", {{"id", id},
                              {"x", tile.corner.x},
                              {"y", tile.corner.y},
                              {"width", tile.size.x},
                              {"height", tile.size.y}});
                writePicture(tile.picture);
                close();
            }
        }
        close();
    }

    void writeLayer(const DrawnLayer& layer) {
        using Kind = DrawnLayer::Kind;
        if (layer.kind == Kind::Objects &&
            std::ranges::none_of(layer.objects, [](const DrawnObject& object) { return isSeen(object); })) {
            return;
        }
        open(layer.kind == Kind::Tiles     ? "layer"
             : layer.kind == Kind::Objects ? "objectgroup"
                                           : "imagelayer",
             {{"opacity", layer.opacity}, {"offsetx", layer.offset.x}, {"offsety", layer.offset.y}});
        QByteArray tint;
        for (const double channel : layer.tint) {
            tint += static_cast<char>(std::llround(channel * 255));
        }
        xml_.writeAttribute("tintcolor", '#' + QString::fromLatin1(tint.toHex()));
        if (layer.kind == Kind::Tiles) {
            xml_.writeAttribute("width", QString::number(layer.area.width));
            xml_.writeAttribute("height", QString::number(layer.area.height));
            openData();
            writeTiles(layer.area, layer.tiles);
            close();
        } else if (layer.kind == Kind::Image) {
            putUnlessEmpty("repeatx", layer.repeatsX ? "1" : "");
            putUnlessEmpty("repeaty", layer.repeatsY ? "1" : "");
            writePicture(layer.picture);
        } else {
            writeTileObjects(layer);
        }
        close();
    }

    void writeTileObjects(const DrawnLayer& layer) {
        xml_.writeAttribute("draworder", "index");
        for (const DrawnObject& object : layer.objects) {
            if (isSeen(object)) {
                open("object", {{"gid", object.gid.bits},
                                {"x", object.position.x},
                                {"y", object.position.y},
                                {"width", object.size.x},
                                {"height", object.size.y},
                                {"rotation", object.rotationDeg}});
                close();
            }
        }
    }

    void openData() {
        open("data");
        xml_.writeAttribute("encoding", "base64");
        xml_.writeAttribute("compression", "zlib");
    }

    void writeTiles(const CellRect& area, const std::vector<Gid>& tiles) {
        if (tiles.empty()) {
            return;
        }
        QByteArray raw(static_cast<qsizetype>(tiles.size() * sizeof(Gid)), Qt::Uninitialized);
        qToLittleEndian<std::uint32_t>(tiles.data(), std::ssize(tiles), raw.data());
        const bool isChunk = drawing_.isInfinite || area.x != 0 || area.y != 0;
        if (isChunk) {
            open("chunk", {{"x", area.x}, {"y", area.y}, {"width", area.width}, {"height", area.height}});
        }
        // Qt puts four bytes of its own before zlib's stream.
        xml_.writeCharacters(QString::fromLatin1(qCompress(raw).mid(4).toBase64()));
        if (isChunk) {
            close();
        }
    }

    /// An infinite map is as large as its tiles reach, hidden ones too. Two corners stand in for those.
    void writeExtent() {
        const CellRect& area = drawing_.area;
        for (const Cell corner : {Cell{area.x, area.y}, Cell{area.x + area.width - 1, area.y + area.height - 1}}) {
            open("layer", {{"visible", 0}});
            openData();
            writeTiles({corner.x, corner.y, 1, 1}, {Gid{1}});
            close();
            close();
        }
    }

    void writeWalls() {
        open("objectgroup", {{"visible", 0}});
        xml_.writeAttribute("name", "Walls");
        for (const CellRect& box : map_.walls.boxes()) {
            const Point corner = inPixels({static_cast<double>(box.x), static_cast<double>(box.y)});
            open("object", {{"x", corner.x},
                            {"y", corner.y},
                            {"width", box.width * map_.pixelsPerMetre},
                            {"height", box.height * map_.pixelsPerMetre}});
            close();
        }
        close();
    }

    void writeMarkers(const std::set<std::string>& names) {
        const auto put = [&](const std::string& name, const std::string& type, Vec2 position) {
            const Point at = inPixels({position.x, position.y});
            open("object", {{"x", at.x}, {"y", at.y}});
            putUnlessEmpty("name", name);
            putUnlessEmpty("type", type);
            xml_.writeEmptyElement("point");
            close();
        };
        open("objectgroup", {{"visible", 0}});
        xml_.writeAttribute("draworder", "index");
        put("PlayerStart", "", map_.playerStart);
        for (const Marker& marker : map_.markers) {
            if (names.contains(marker.name) || names.contains(marker.type)) {
                put(names.contains(marker.name) ? marker.name : "", names.contains(marker.type) ? marker.type : "",
                    marker.position);
            }
        }
        close();
    }

    const Map& map_;
    const Drawing& drawing_;
    QByteArray bytes_;
    QXmlStreamWriter xml_;
    std::set<std::string> pictures_;
};

} // namespace

BareMap bareMapOf(const Map& map, const std::set<std::string>& markerNames) {
    return BareMapWriter(map).write(markerNames);
}

std::string barePictureName(const std::string& path) {
    constexpr std::size_t digits = 16;
    static const QRegularExpression bare(R"(^[0-9a-f]{16}\.png$)");
    // Pictures are told apart by their first bytes, so one suffix serves all.
    return bare.match(QString::fromStdString(path)).hasMatch() ? path
                                                               : hashOf(composed(path)).substr(0, digits) + ".png";
}

} // namespace hs::db
