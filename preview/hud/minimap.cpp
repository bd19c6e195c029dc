
#include "core/model/rows/monster_row.h"
#include "preview/common/art.h"
#include "preview/hud/hud.h"

#include <QtMath>

#include <algorithm>

namespace hs::preview {
namespace {

/// Something that the minimap and the arrows point out.
struct Marker {
    Vec2 position;
    QRgb color = 0;
    /// The picture is the monster's if there is one, and otherwise the sprite.
    const MonsterRow* monster = nullptr;
    std::string sprite{};
};

/// Keeps those nearest to the player, and puts the nearest first.
void keepNearest(std::vector<Marker>& markers, const RunState& state, std::size_t most) {
    std::ranges::stable_sort(markers, {},
                             [&](const Marker& m) { return lengthSquared(m.position - state.player.position); });
    markers.resize(std::min(markers.size(), most));
}

/// The nearest pick-ups that have an effect, and then the nearest chests.
std::vector<Marker> pickupMarkers(const RunState& state, std::size_t mostOfKind) {
    std::vector<Marker> all;
    for (const OrbKind kind : {OrbKind::Effect, OrbKind::Chest}) {
        std::vector<Marker> markers;
        for (const Orb& orb : state.orbs) {
            if (orb.kind == kind) {
                markers.push_back({orb.position, 0, nullptr, orb.drop ? state.drops[*orb.drop].sprite : "chest"});
            }
        }
        keepNearest(markers, state, mostOfKind);
        all.insert(all.end(), markers.begin(), markers.end());
    }
    return all;
}

/// The least important first, so that the others are drawn over them.
std::vector<Marker> markersOf(const Run& run, std::size_t mostOfKind) {
    const RunState& state = run.state();
    std::vector<Marker> usables = transformed(state.world.usables, [&](const Usable& usable) {
        return Marker{usable.position, ink::green, nullptr, spriteOf(run.data()->assets, usable.row)};
    });
    std::vector<Marker> elites;
    std::vector<Marker> bosses;
    for (const Monster& monster : state.monsters) {
        if (const bool isBoss = state.ranksAsBoss(monster); isBoss || monster.affix) {
            (isBoss ? bosses : elites)
                .push_back({monster.position, isBoss ? ink::red : ink::gold, &state.kinds[monster.kind]});
        }
    }
    std::vector<Marker> all;
    for (std::vector<Marker>* kind : {&usables, &elites, &bosses}) {
        keepNearest(*kind, state, mostOfKind);
        all.insert(all.end(), kind->rbegin(), kind->rend());
    }
    if (state.world.objective) {
        all.push_back({state.world.objective->position, ink::blue, nullptr, state.stage.objectiveSprite});
    }
    return all;
}

void drawMarker(Canvas& canvas, const Marker& marker, QPointF centre, double size) {
    const QRectF box(centre - QPointF(size, size) / 2, QSizeF(size, size));
    marker.monster != nullptr ? canvas.monster(box, *marker.monster) : canvas.sprite(box, marker.sprite);
}

/// A pixel for each cell. In darkness only the monsters in sight show.
QImage cellPicture(const Run& run, const CellRect& cells) {
    const RunState& state = run.state();
    const Terrain terrain = run.terrain();
    QImage image(cells.width, cells.height, QImage::Format_ARGB32_Premultiplied);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    for (std::size_t i = 0; i < cells.area(); ++i) {
        pixels[i] = qPremultiply(terrain.isSolid(cells.cellAt(i)) ? 0xE0141220 : 0xC8525670);
    }
    for (const Monster& monster : state.monsters) {
        const bool isInSight =
            !state.player.sight || length(monster.position - state.player.position) <= *state.player.sight;
        if (const Cell cell = terrain.cellAt(monster.position); isInSight && cells.contains(cell)) {
            pixels[cells.indexOf(cell)] = ink::red;
        }
    }
    return image;
}

} // namespace

QRectF minimapBox(const QRectF& area, const Settings& settings) {
    constexpr double gap = 14;
    const double side = settings.minimap ? std::clamp(area.height() * 0.23, 100.0, 160.0) : 0;
    return {area.right() - gap - side, area.bottom() - gap - side, side, side};
}

void drawMinimap(Canvas& canvas, const Run& run) {
    constexpr int aroundCells = 64;
    constexpr int wholeUpTo = 100;
    constexpr std::size_t mostOfKind = 12;
    const RunState& state = run.state();
    const QRectF box = minimapBox(canvas.area(), run.data()->settings);
    const Terrain terrain = run.terrain();
    const WallGrid* grid = terrain.grid();
    const int longest = grid != nullptr ? std::max(grid->width(), grid->height()) : wholeUpTo + 1;
    const auto span = static_cast<float>(longest <= wholeUpTo ? longest : aroundCells);
    const Vec2 middle = longest <= wholeUpTo
                            ? terrain.cornerOf({0, 0}) +
                                  Vec2{static_cast<float>(grid->width()), static_cast<float>(grid->height())} * 0.5F
                            : state.player.position;
    const auto onMap = [&](Vec2 point) {
        return box.center() + QPointF(point.x - middle.x, point.y - middle.y) * (box.width() / span);
    };
    const Cell corner = terrain.cellAt(middle - Vec2{span, span} * 0.5F);
    const CellRect cells{corner.x, corner.y, static_cast<int>(span) + 1, static_cast<int>(span) + 1};

    QPainter& painter = canvas.painter();
    painter.save();
    painter.setClipRect(box);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.drawImage(QRectF(onMap(terrain.cornerOf(corner)), QSizeF(cells.width, cells.height) * (box.width() / span)),
                      cellPicture(run, cells));
    painter.restore();
    canvas.panel(box.adjusted(-1, -1, 1, 1), 3, 0, 0x90FFFFFF, 1.5);
    const auto pinned = [&](Vec2 point) {
        const QPointF at = onMap(point);
        return QPointF(std::clamp(at.x(), box.left() + 6, box.right() - 6),
                       std::clamp(at.y(), box.top() + 6, box.bottom() - 6));
    };
    for (const Marker& marker : pickupMarkers(state, mostOfKind)) {
        drawMarker(canvas, marker, pinned(marker.position), 12);
    }
    for (const Marker& marker : markersOf(run, mostOfKind)) {
        drawMarker(canvas, marker, pinned(marker.position), marker.color == ink::gold ? 11 : 15);
    }
    canvas.panel({onMap(state.player.position) - QPointF(3, 3), QSizeF(6, 6)}, 3, ink::text, ink::edge, 1.2);
}

void drawEdgeArrows(Canvas& canvas, const Run& run, const Camera& camera) {
    constexpr std::size_t mostOfKind = 4;
    constexpr double badge = 28;
    const QRectF& area = canvas.area();
    // Inside the rows of the HUD at the top and the bottom.
    const QRectF track = area.adjusted(34, 132, -34, -84);
    const QRectF minimap = minimapBox(area, run.data()->settings).adjusted(-26, -52, 20, 20);
    for (const Marker& marker : markersOf(run, mostOfKind)) {
        const QPointF target = canvas.fromPixels(camera.toScreen(marker.position));
        if (camera.viewPx.contains(camera.toScreen(marker.position))) {
            continue;
        }
        const QPointF way = target - area.center();
        const auto shareTo = [](double along, double low, double high) {
            return along == 0 ? 1 : (along < 0 ? low : high) / along;
        };
        const QRectF room = track.translated(-area.center());
        QPointF at = area.center() + way * std::min(shareTo(way.x(), room.left(), room.right()),
                                                    shareTo(way.y(), room.top(), room.bottom()));
        if (minimap.contains(at)) {
            at = at.x() - minimap.left() < at.y() - minimap.top() ? QPointF(minimap.left(), at.y())
                                                                  : QPointF(at.x(), minimap.top());
        }
        QPainter& painter = canvas.painter();
        painter.save();
        painter.translate(at);
        painter.rotate(qRadiansToDegrees(std::atan2(way.y(), way.x())));
        painter.setPen(QPen(QColor::fromRgba(ink::edge), 1.5));
        painter.setBrush(QColor::fromRgba(marker.color));
        painter.drawPolygon(QPolygonF({{11, -9}, {26, 0}, {11, 9}}));
        painter.restore();
        canvas.panel({at - QPointF(badge, badge) / 2, QSizeF(badge, badge)}, badge / 2, 0xF0141220, marker.color, 2);
        drawMarker(canvas, marker, at, badge - 6);
    }
}

} // namespace hs::preview
