#include "core/model/maps/drawn_map.h"

#include "core/base/limits.h"
#include "core/base/translation.h"
#include "core/model/maps/outline.h"

#include <algorithm>
#include <utility>

namespace hs {
namespace {

std::optional<ColumnHandle> columnIf(bool isTheCause, ColumnHandle column) {
    return isTheCause ? std::optional(column) : std::nullopt;
}

/// Whether the name matches the layer: by its own name, a group's, or its whole path.
bool answersTo(const DrawnLayer& layer, const std::string& name) {
    const std::string folded = foldedName(name);
    return folded == foldedName(layer.fullName()) ||
           std::ranges::any_of(layer.path, [&](const std::string& part) { return foldedName(part) == folded; });
}

class DrawnMapBuilder {
public:
    DrawnMapBuilder(const std::shared_ptr<const Drawing>& drawing, const MapSettingRow& choices)
        : drawing_(*drawing), choices_(choices), map_(std::make_shared<Map>()) {
        map_->drawing = drawing;
        map_->pixelsPerMetre = std::min(drawing_.tileSize.x, drawing_.tileSize.y) / choices.metresPerTile;
        map_->cornerPx = {drawing_.area.x * drawing_.tileSize.x, drawing_.area.y * drawing_.tileSize.y};
    }

    DrawnMap build() {
        const double width = std::ceil(drawing_.area.width * drawing_.tileSize.x / map_->pixelsPerMetre - 1e-9);
        const double height = std::ceil(drawing_.area.height * drawing_.tileSize.y / map_->pixelsPerMetre - 1e-9);
        if (width * height > limits::mapTiles) {
            warnings_.push_back({columnIf(choices_.metresPerTile > 1, &MapSettingRow::metresPerTile),
                                 CheckText::tr("The map is over 16 million square metres, so it plays as an open "
                                               "field. Lower its MetresPerTile, or make it smaller in Tiled.")});
            return {nullptr, warnings_};
        }
        area_ = {0, 0, static_cast<int>(width), static_cast<int>(height)};
        solid_.assign(area_.area(), choices_.emptyIsWall ? 1 : 0);
        for (const DrawnLayer& layer : drawing_.layers) {
            for (std::size_t i = 0; choices_.emptyIsWall && i < layer.tiles.size(); ++i) {
                if (layer.tiles[i].id() != 0) {
                    fill(boxOutline(gridCell(layer.area.cellAt(i))), layer.offset, 0);
                }
            }
        }
        for (const DrawnLayer& layer : drawing_.layers) {
            markTiles(layer);
            markObjects(layer);
        }
        if (work_ > mostWork) {
            warnings_.push_back(
                {std::nullopt,
                 CheckText::tr("The map's walls have too many or too large shapes to be worked out, so it plays as an "
                               "open field. In Tiled, draw its walls with fewer shapes, or as tiles.")});
            return {nullptr, warnings_};
        }
        checkLayerNames();
        return {placeStart() ? std::move(map_) : nullptr, std::move(warnings_)};
    }

private:
    Point inMetres(Point px) const { return (px - map_->cornerPx) * (1 / map_->pixelsPerMetre); }
    Placement gridCell(Cell tile) const {
        const Point size = drawing_.tileSize;
        return {{tile.x * size.x, tile.y * size.y}, {size.x, 0}, {0, size.y}};
    }

    void fill(Outline outline, Point offsetPx, std::uint8_t value = 1) {
        for (Point& point : outline.points) {
            point = inMetres(point + offsetPx);
        }
        const auto [top, bottom] = std::minmax_element(outline.points.begin(), outline.points.end(),
                                                       [](Point a, Point b) { return a.y < b.y; });
        work_ += outline.points.empty() ? 1
                                        : static_cast<double>(outline.points.size()) *
                                              (1 + std::min<double>(area_.height, bottom->y - top->y));
        if (work_ > mostWork) {
            return;
        }
        rasterize(outline, area_, [&](int y, int from, int to) {
            work_ += (to - from) / 64.0;
            std::fill_n(solid_.begin() + static_cast<std::ptrdiff_t>(area_.indexOf({from, y})), to - from, value);
        });
    }

    /// Returns whether the tile has collision shapes.
    bool fillShapes(Gid gid, const Placement& placement, Point offsetPx) {
        const DrawnTile* tile = drawing_.tileOf(gid);
        if (!choices_.wallShapes || work_ > mostWork || tile == nullptr || tile->collides == false) {
            return false;
        }
        const Point size = drawing_.sizeOf(gid);
        bool any = false;
        for (const DrawnObject& shape : tile->shapes) {
            Outline outline = outlineOf(drawing_, shape);
            if (shape.collides == false || outline.isEmpty()) {
                continue;
            }
            for (Point& point : outline.points) {
                point = placed(placement, gid, {point.x / size.x, point.y / size.y});
            }
            fill(std::move(outline), offsetPx);
            any = true;
        }
        return any;
    }

    /// A tile's own collision mark overrides that of its layer.
    bool isWallTile(Gid gid, bool isOnWallLayer) const {
        const DrawnTile* tile = choices_.wallTiles ? drawing_.tileOf(gid) : nullptr;
        return tile != nullptr ? tile->collides.value_or(isOnWallLayer) : isOnWallLayer;
    }

    void markTiles(const DrawnLayer& layer) {
        const bool isWall = isWallLayer(layer, choices_);
        for (std::size_t i = 0; i < layer.tiles.size(); ++i) {
            const Gid gid = layer.tiles[i];
            if (gid.id() == 0) {
                continue;
            }
            if (isWallTile(gid, isWall)) {
                fill(boxOutline(gridCell(layer.area.cellAt(i))), layer.offset);
            }
            fillShapes(gid, drawing_.placeTile(gid, layer.area.cellAt(i)), layer.offset);
        }
    }

    void markObjects(const DrawnLayer& layer) {
        using Shape = DrawnObject::Shape;
        const bool isWall = isWallLayer(layer, choices_);
        for (const DrawnObject& object : layer.objects) {
            const Placement placement = drawing_.placeObject(object);
            if (!object.name.empty() || !object.type.empty()) {
                const Point at = inMetres(placement.corner + (placement.across + placement.down) * 0.5 + layer.offset);
                map_->markers.push_back({foldedName(object.name),
                                         foldedName(object.type),
                                         {toFloat(std::clamp(at.x, -1.0, area_.width + 1.0)),
                                          toFloat(std::clamp(at.y, -1.0, area_.height + 1.0))}});
            }
            if (object.collides == false || object.shape == Shape::Point || object.shape == Shape::Text ||
                (object.shape == Shape::Tile && fillShapes(object.gid, placement, layer.offset)) ||
                !(isWallTile(object.gid, isWall) || (object.collides == true && (isWall || choices_.wallObjects)))) {
                continue;
            }
            if (const Outline outline = outlineOf(drawing_, object); outline.isEmpty()) {
                warnings_.push_back(
                    {std::nullopt, CheckText::tr("The wall object %1 on the layer %2 has no width or no height, so it "
                                                 "is skipped. In Tiled, give it an area or delete it.")
                                       .arg(object.id, inQuotes(layer.fullName()))});
            } else {
                fill(outline, layer.offset);
            }
        }
    }

    void checkLayerNames() {
        std::vector<std::string> known;
        for (const DrawnLayer& layer : drawing_.layers) {
            append(known, layer.path);
        }
        for (const std::string& name : choices_.wallLayers) {
            const auto answers = [&](const DrawnLayer& layer) { return answersTo(layer, name); };
            if (foldedName(name) != "none" && std::ranges::none_of(drawing_.layers, answers)) {
                warnings_.push_back(
                    {&MapSettingRow::wallLayers,
                     CheckText::tr("%1 is no layer of this map, so it makes no walls. Correct the name.")
                             .arg(inQuotes(name)) +
                         suggestion(name, known)});
            }
        }
    }

    /// In metres.
    std::optional<Point> drawnStart() const {
        for (const char* name : {"playerstart", "playerspawn", "player", "start", "startpoint", "spawn", "spawnpoint",
                                 "플레이어", "시작"}) {
            for (const Marker& marker : map_->markers) {
                if (marker.isCalled(name)) {
                    return Point{marker.position.x, marker.position.y};
                }
            }
            for (const DrawnLayer& layer : drawing_.layers) {
                for (std::size_t i = 0; i < layer.tiles.size() && (i > 0 || foldedName(layer.path.back()) == name);
                     ++i) {
                    if (layer.tiles[i].id() != 0) {
                        return middleOf(layer.area.cellAt(i));
                    }
                }
            }
        }
        return std::nullopt;
    }

    Point middleOf(Cell tile) const { return inMetres(gridCell(tile).corner + drawing_.tileSize * 0.5); }

    bool placeStart() {
        const std::optional<Point> drawn = drawnStart();
        const bool isChosen = choices_.startX || choices_.startY;
        Point at = drawn.value_or(Point{area_.width / 2.0, area_.height / 2.0});
        at = {choices_.startX ? middleOf({*choices_.startX, 0}).x : at.x,
              choices_.startY ? middleOf({0, *choices_.startY}).y : at.y};
        const Cell wanted{static_cast<int>(std::floor(std::clamp(at.x, -1.0, 1e8))),
                          static_cast<int>(std::floor(std::clamp(at.y, -1.0, 1e8)))};
        const std::optional<PlayArea> play =
            sealOffPockets(solid_, area_.width, area_.height, wanted, drawn || isChosen);
        if (!play) {
            warnings_.push_back({columnIf(!choices_.wallLayers.empty(), &MapSettingRow::wallLayers),
                                 CheckText::tr("Every tile of the map is a wall, so it plays as an open field. Choose "
                                               "its walls under Maps, or in the MapSetting table.")});
            return false;
        }
        const std::optional<ColumnHandle> column = columnIf(isChosen, &MapSettingRow::startX);
        if ((drawn || isChosen) && play->start != wanted) {
            warnings_.push_back({column, CheckText::tr("The player's start is in a wall or off the map, so the nearest "
                                                       "free place is used. Move the start.")});
        } else if (play->size * 10 < play->largest) {
            warnings_.push_back({column, CheckText::tr("The player's start is walled into %1 m², and cannot reach the "
                                                       "%2 m² beyond. Move the start, or open a way.")
                                             .arg(play->size, play->largest)});
        }
        map_->walls = WallGrid(area_.width, area_.height, solid_);
        map_->playerStart = {static_cast<float>(play->start.x) + 0.5F, static_cast<float>(play->start.y) + 0.5F};
        return true;
    }

    /// The work is counted in edges looked at for one row of cells. The largest map, all of wall tiles, needs under
    /// half of this.
    static constexpr double mostWork = 3e8;

    double work_ = 0;
    const Drawing& drawing_;
    const MapSettingRow& choices_;
    std::shared_ptr<Map> map_;
    CellRect area_;
    WallMask solid_;
    std::vector<MapWarning> warnings_;
};

} // namespace

bool isWallLayer(const DrawnLayer& layer, const MapSettingRow& choices) {
    const auto namesIt = [&](const std::string& name) { return answersTo(layer, name); };
    return choices.wallLayers.empty() ? layer.marksWalls : std::ranges::any_of(choices.wallLayers, namesIt);
}

DrawnMap buildDrawnMap(const std::shared_ptr<const Drawing>& drawing, const MapSettingRow& choices) {
    return DrawnMapBuilder(drawing, choices).build();
}

} // namespace hs
