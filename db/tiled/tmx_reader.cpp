#include "db/tiled/tmx_reader.h"

#include "core/data/limits.h"
#include "core/data/text.h"
#include "db/files.h"

#include <QDir>
#include <QFileInfo>
#include <QRectF>
#include <QXmlStreamReader>

#include <algorithm>
#include <set>

namespace hs::db {
namespace {

/// One XML file, with errors that name it and the line.
struct XmlFile {
    XmlFile(std::string fileName, const std::string& bytes)
        : name(std::move(fileName)), xml(QByteArray::fromStdString(bytes)) {}

    [[noreturn]] void refuse(const std::string& message) const {
        throw Error(name + ":" + std::to_string(xml.lineNumber()), message);
    }
    bool next() {
        const bool found = xml.readNextStartElement();
        if (xml.hasError()) {
            refuse("This is not well-formed XML (" + xml.errorString().toStdString() + "). Save it again from Tiled.");
        }
        return found;
    }
    bool is(const char* element) const { return xml.name() == QLatin1String(element); }
    std::string text(const char* attribute) const {
        return xml.attributes().value(QLatin1String(attribute)).toString().toStdString();
    }
    int integer(const char* attribute) const {
        return std::clamp(xml.attributes().value(QLatin1String(attribute)).toInt(), 0, 1 << 28);
    }
    double number(const char* attribute, double absent = 0) const {
        bool valid = false;
        const double value = xml.attributes().value(QLatin1String(attribute)).toDouble(&valid);
        return valid && std::abs(value) < 1e9 ? value : absent;
    }

    /// Reads a <properties> element.
    bool saysCollides() {
        bool collides = false;
        while (next()) {
            collides = collides || (foldedName(text("name")) == "collides" && text("value") == "true");
            xml.skipCurrentElement();
        }
        return collides;
    }

    std::string name;
    QXmlStreamReader xml;
};

bool isWallName(const std::string& name) {
    const std::string folded = foldedName(name);
    return folded == "wall" || folded == "walls" || folded.starts_with("collision") || folded.starts_with("collider");
}

class TmxReader {
public:
    TmxReader(const std::string& fileName, const std::string& bytes, const FileResolver& resolve)
        : file_(fileName, bytes), resolve_(resolve) {}

    LoadedMap read() {
        readMapAttributes();
        readLayers(true, 0);
        Map& map = result_.map;
        std::sort(map.tilesets.begin(), map.tilesets.end(),
                  [](const Tileset& a, const Tileset& b) { return a.firstGid < b.firstGid; });
        for (const TileLayer& layer : map.layers) {
            for (std::size_t i = 0; i < solid_.size() && !solidGids_.empty(); ++i) {
                solid_[i] = solid_[i] || solidGids_.contains(layer.tiles[i].id());
            }
        }
        map.walls = WallGrid(width_, height_, solid_);
        const Cell start = map.walls.nearestFree(start_.value_or(Cell{width_ / 2, height_ / 2}));
        if (map.walls.isSolid(start)) {
            throw Error(file_.name, "Every tile of the map is a wall. Leave the floor out of the wall layer.");
        }
        map.playerStart = {static_cast<float>(start.x) + 0.5F, static_cast<float>(start.y) + 0.5F};
        return std::move(result_);
    }

private:
    void readMapAttributes() {
        if (!file_.next() || !file_.is("map")) {
            file_.refuse("This is not a Tiled map. In Tiled, save the map as TMX.");
        }
        if (file_.text("orientation") != "orthogonal") {
            file_.refuse("The map is " + inQuotes(file_.text("orientation")) +
                         ", and only orthogonal maps can be played. Use an orthogonal one.");
        }
        if (file_.integer("infinite") != 0) {
            file_.refuse("The map is infinite. In Tiled's Map Properties, switch Infinite off.");
        }
        width_ = file_.integer("width");
        height_ = file_.integer("height");
        result_.map.tileWidthPx = file_.integer("tilewidth");
        result_.map.tileHeightPx = file_.integer("tileheight");
        const std::size_t tiles = static_cast<std::size_t>(width_) * static_cast<std::size_t>(height_);
        if (tiles == 0 || tiles > limits::mapTiles || result_.map.tileWidthPx == 0 || result_.map.tileHeightPx == 0) {
            file_.refuse("The map must have a tile size, and from 1 to 16 million tiles. Resize it in Tiled.");
        }
        solid_.resize(tiles);
    }

    void readLayers(bool visible, int depth) {
        constexpr int deepestGroup = 100;
        if (depth > deepestGroup) {
            file_.refuse("Groups are nested more than 100 deep. Flatten them in Tiled.");
        }
        while (file_.next()) {
            const bool shown = visible && file_.text("visible") != "0";
            if (file_.is("tileset")) {
                readTilesetReference();
            } else if (file_.is("layer")) {
                readTileLayer(shown);
            } else if (file_.is("objectgroup")) {
                readObjects();
            } else if (file_.is("group")) {
                readLayers(shown, depth + 1);
            } else {
                file_.xml.skipCurrentElement();
            }
        }
    }

    void readTilesetReference() {
        Tileset& tileset = result_.map.tilesets.emplace_back();
        tileset.firstGid = static_cast<std::uint32_t>(file_.integer("firstgid"));
        const std::string source = file_.text("source");
        if (source.empty()) {
            readTileset(file_, ".", tileset);
            return;
        }
        file_.xml.skipCurrentElement();
        if (const auto bytes = fetch(".", source)) {
            XmlFile external(source, *bytes);
            external.next();
            readTileset(external, QFileInfo(QString::fromStdString(source)).path(), tileset);
        }
    }

    void readTileset(XmlFile& file, const QString& folder, Tileset& tileset) {
        tileset.tileWidthPx = file.integer("tilewidth");
        tileset.tileHeightPx = file.integer("tileheight");
        tileset.marginPx = file.integer("margin");
        tileset.spacingPx = file.integer("spacing");
        const std::string name = file.text("name");
        bool hasImage = false;
        while (file.next()) {
            if (file.is("tile")) {
                readTile(file, tileset.firstGid + static_cast<std::uint32_t>(file.integer("id")));
                continue;
            }
            if (file.is("image")) {
                hasImage = true;
                tileset.image = fetch(folder, file.text("source"));
            }
            file.xml.skipCurrentElement();
        }
        if (!hasImage) {
            result_.warnings.push_back("The tileset " + inQuotes(name) +
                                       " is a collection of images, so plain tiles are drawn. Use one tileset image.");
        }
    }

    void readTile(XmlFile& file, std::uint32_t gid) {
        while (file.next()) {
            if (!file.is("properties")) {
                file.xml.skipCurrentElement();
            } else if (file.saysCollides()) {
                solidGids_.insert(gid);
            }
        }
    }

    std::shared_ptr<const std::string> fetch(const QString& folder, const std::string& source) {
        const std::string path = QDir::cleanPath(QDir(folder).filePath(QString::fromStdString(source))).toStdString();
        auto bytes = resolve_(path);
        if (!bytes) {
            result_.warnings.push_back(
                inQuotes(path) + " was not found, so plain tiles are drawn. Put it there, and import the map again.");
        }
        return bytes;
    }

    void readTileLayer(bool visible) {
        TileLayer layer{file_.text("name"), visible, std::clamp(file_.number("opacity", 1), 0.0, 1.0), {}};
        bool isWall = isWallName(layer.name);
        while (file_.next()) {
            if (file_.is("data")) {
                layer.tiles = readTiles();
            } else if (file_.is("properties")) {
                isWall = file_.saysCollides() || isWall;
            } else {
                file_.xml.skipCurrentElement();
            }
        }
        if (layer.tiles.size() != solid_.size()) {
            file_.refuse("The layer " + inQuotes(layer.name) + " has " + counted(layer.tiles.size(), "tile") +
                         ", and the map " + std::to_string(solid_.size()) + ". Save it again from Tiled.");
        }
        for (std::size_t i = 0; isWall && i < solid_.size(); ++i) {
            solid_[i] = solid_[i] || layer.tiles[i].id() != 0;
        }
        result_.map.layers.push_back(std::move(layer));
    }

    std::vector<Gid> readTiles() {
        if (file_.text("encoding") != "csv") {
            file_.refuse(
                "The layer is not stored as CSV. In Tiled's Map Properties, set Tile Layer Format to CSV and save.");
        }
        const QString data = file_.xml.readElementText();
        std::vector<Gid> tiles;
        for (const QStringView part : data.tokenize(u',')) {
            bool valid = false;
            tiles.push_back({part.trimmed().toUInt(&valid)});
            if (!valid) {
                file_.refuse(inQuotes(part.trimmed().toString().toStdString()) +
                             " is not a tile number. Save the map again from Tiled.");
            }
        }
        return tiles;
    }

    void readObjects() {
        bool isWall = isWallName(file_.text("name"));
        const double tileWidth = result_.map.tileWidthPx;
        const double tileHeight = result_.map.tileHeightPx;
        while (file_.next()) {
            if (file_.is("properties")) {
                isWall = file_.saysCollides() || isWall;
                continue;
            }
            QRectF box(file_.number("x") / tileWidth, file_.number("y") / tileHeight, file_.number("width") / tileWidth,
                       file_.number("height") / tileHeight);
            box.translate(0, file_.text("gid").empty() ? 0 : -box.height()); // A tile object hangs from its lower edge.
            if (foldedName(file_.text("name")) == "playerstart") {
                start_ = {static_cast<int>(box.center().x()), static_cast<int>(box.center().y())};
            } else if (isWall && box.isEmpty()) {
                result_.warnings.push_back("The wall object " + file_.text("id") +
                                           " is not a rectangle with an area, so it is skipped. Draw it as one.");
            } else if (isWall) {
                markWall(box);
            }
            file_.xml.skipCurrentElement();
        }
    }

    /// Marks the tiles whose middle the box covers, and at least one row and column, so that a thin wall stays.
    void markWall(const QRectF& box) {
        const auto span = [](double low, double high, int size) {
            const auto middle = static_cast<int>(std::floor((low + high) / 2));
            return std::pair(std::max(0, std::min(middle, static_cast<int>(std::lround(low)))),
                             std::min(size, std::max(middle + 1, static_cast<int>(std::lround(high)))));
        };
        const auto [left, right] = span(box.left(), box.right(), width_);
        const auto [top, bottom] = span(box.top(), box.bottom(), height_);
        for (int y = top; y < bottom; ++y) {
            for (int x = left; x < right; ++x) {
                const int index = y * width_ + x;
                solid_[static_cast<std::size_t>(index)] = true;
            }
        }
    }

    XmlFile file_;
    const FileResolver& resolve_;
    LoadedMap result_;
    int width_ = 0;
    int height_ = 0;
    std::vector<bool> solid_;
    std::set<std::uint32_t> solidGids_;
    std::optional<Cell> start_;
};

} // namespace

LoadedMap readTmx(const std::string& fileName, const std::string& bytes, const FileResolver& resolve) {
    return TmxReader(fileName, bytes, resolve).read();
}

} // namespace hs::db
