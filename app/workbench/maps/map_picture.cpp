#include "app/workbench/maps/map_picture.h"

#include "app/workbench/common/theme.h"
#include "core/model/game_data.h"
#include "preview/common/art.h"
#include "preview/maps/drawing_painter.h"
#include "preview/maps/field_painter.h"

#include <QMouseEvent>
#include <QPainter>

namespace hs::ui {
namespace {

/// It samples the walls at each pixel, so its cost follows the picture and not the map.
void shadeWalls(QImage& image, const WallGrid& walls, double pixelsPerMetre) {
    const auto isWall = [&](int x, int y) {
        return walls.isSolid({static_cast<int>(x / pixelsPerMetre), static_cast<int>(y / pixelsPerMetre)});
    };
    QImage shade(image.size(), QImage::Format_ARGB32);
    for (int y = 0; y < shade.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(shade.scanLine(y));
        for (int x = 0; x < shade.width(); ++x) {
            const bool isInside = isWall(x - 1, y) && isWall(x + 1, y) && isWall(x, y - 1) && isWall(x, y + 1);
            line[x] = !isWall(x, y) ? 0 : !isInside ? 0xFFFF4060 : (x + y) % 6 < 2 ? 0x90FF4060 : 0x40400010;
        }
    }
    QPainter(&image).drawImage(0, 0, shade);
}

} // namespace

MapPicture::MapPicture() {
    setAccessibleName(tr("Map"));
    setMinimumSize(160, 120);
}

void MapPicture::setMap(const GameDataPtr& data, const std::shared_ptr<const Map>& map, Seed seed,
                        const QString& words) {
    if (map != map_ || seed != seed_ || !data_ || data->assets.sprites != data_->assets.sprites) {
        image_ = {};
    }
    data_ = data;
    map_ = map;
    seed_ = seed;
    words_ = words;
    update();
}

void MapPicture::setShowsWalls(bool on) {
    showsWalls_ = on;
    image_ = {};
    update();
}

void MapPicture::render() {
    constexpr double infiniteMetresHigh = 64;
    constexpr std::size_t mostTilesPainted = 500'000;
    const double ratio = devicePixelRatioF();
    const QSizeF room = QSizeF(size()) * ratio;
    double pixelsPerMetre = 0;
    Cell corner;
    if (map_->isInfinite()) {
        pixelsPerMetre = std::ceil(room.height() / infiniteMetresHigh);
        const QSize cells = (room / pixelsPerMetre).toSize() + QSize(1, 1);
        corner = {-cells.width() / 2, -cells.height() / 2};
        Chunks chunks(map_, seed_);
        image_ = preview::paintBiomes(data_->assets, chunks, {corner.x, corner.y, cells.width(), cells.height()},
                                      static_cast<int>(pixelsPerMetre));
    } else {
        const QSizeF metres(map_->walls.width(), map_->walls.height());
        pixelsPerMetre = std::min(room.width() / metres.width(), room.height() / metres.height());
        const QRect area({0, 0}, (metres * pixelsPerMetre).toSize().expandedTo({1, 1}));
        if (map_->drawing->area.area() *
                static_cast<std::size_t>(std::max(1.0, metres.width() / map_->drawing->area.width)) <=
            mostTilesPainted) {
            image_ = preview::DrawingPainter(map_, pixelsPerMetre).paint(area);
        } else {
            image_ = QImage(area.size(), QImage::Format_ARGB32_Premultiplied);
            image_.fill(QColor(76, 84, 92));
        }
        if (showsWalls_) {
            shadeWalls(image_, map_->walls, pixelsPerMetre);
        }
    }
    image_.setDevicePixelRatio(ratio);
    scale_ = pixelsPerMetre / ratio;
    imageCorner_ = (QPointF(room.width() - image_.width(), room.height() - image_.height()) / 2).toPoint() / ratio;
    zero_ = imageCorner_ - QPointF(corner.x, corner.y) * scale_;
}

void MapPicture::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().base);
    if (!map_) {
        painter.setPen(theme().dimText);
        painter.drawText(rect().adjusted(20, 20, -20, -20), Qt::AlignCenter | Qt::TextWordWrap, words_);
        return;
    }
    if (image_.isNull()) {
        render();
    }
    painter.drawImage(imageCorner_, image_);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const auto pin = [&](Vec2 point, const std::string& sprite) {
        constexpr double radius = 13;
        const QRectF box(placeOf(point) - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
        painter.setPen(QPen(Qt::white, 1.5));
        painter.setBrush(QColor(20, 18, 32, 200));
        painter.drawEllipse(box);
        painter.drawImage(box.adjusted(2, 2, -2, -2), preview::spriteImage(data_->assets, sprite, 64));
    };
    for (const Marker& marker : map_->markers) {
        if (marker.isCalled("objective")) {
            pin(marker.position, "heartstone");
        }
        for (const UsableRow& usable : data_->usables) {
            if (marker.isCalled(foldedName(usable.id))) {
                pin(marker.position, preview::spriteOf(data_->assets, usable));
            }
        }
    }
    pin(map_->playerStart, data_->doll().sprite);
}

void MapPicture::mouseDoubleClickEvent(QMouseEvent* event) {
    if (map_ && !map_->isInfinite() &&
        QRectF(imageCorner_, image_.deviceIndependentSize()).contains(event->position())) {
        const QPointF metres = (event->position() - zero_) / scale_;
        const Cell tile = map_->tileAt({toFloat(metres.x()), toFloat(metres.y())});
        emit tilePicked(tile.x, tile.y);
    }
}

} // namespace hs::ui
