#include "preview/maps/field_painter.h"

#include "preview/common/art.h"

#include <QPainter>

#include <algorithm>

namespace hs::preview {
namespace {

enum PictureRoll { GroundRoll, HasDecorRoll, DecorRoll, ObstacleRoll };

class FieldCanvas {
public:
    FieldCanvas(const Assets& assets, const CellRect& area, int pixelsPerMetre)
        : assets_(assets), area_(area), scale_(pixelsPerMetre),
          image_(area.width * scale_, area.height * scale_, QImage::Format_ARGB32_Premultiplied) {
        image_.fill(QColor(61, 90, 67));
        painter_.begin(&image_);
    }

    /// Centred on the box, and `growth` times as large.
    void put(const std::string& sprite, const CellRect& box, double growth = 1) {
        const int size = qRound(box.width * scale_ * growth);
        const int rim = (size - box.width * scale_) / 2;
        painter_.drawImage((box.x - area_.x) * scale_ - rim, (box.y - area_.y) * scale_ - rim,
                           spriteImage(assets_, sprite, size));
    }

    /// Fills the ground with smoothly blended colours. `colors` has a pixel for each cell, and a border of `rim`.
    void wash(const QImage& colors, int rim) {
        painter_.drawImage(-rim * scale_, -rim * scale_,
                           colors.scaled(colors.size() * scale_, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }

    QImage finish() {
        painter_.end();
        return image_;
    }

private:
    const Assets& assets_;
    CellRect area_;
    int scale_;
    QImage image_;
    QPainter painter_;
};

const std::string& pictureAmong(const std::vector<std::string>& pictures, double roll) {
    return pictures[static_cast<std::size_t>(roll * static_cast<double>(pictures.size()))];
}

/// The obstacles whose pictures may reach into the area, back to front.
std::vector<Obstacle> obstaclesNear(Chunks& chunks, const CellRect& area) {
    constexpr int reach = 2;
    const Cell first = chunkOf({area.x - reach, area.y - reach});
    const Cell last = chunkOf({area.x + area.width + reach, area.y + area.height + reach});
    const CellRect touched{first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
    std::vector<Obstacle> obstacles;
    for (std::size_t i = 0; i < touched.area(); ++i) {
        append(obstacles, chunks.at(touched.cellAt(i)).obstacles);
    }
    std::ranges::stable_sort(obstacles, [](const Obstacle& a, const Obstacle& b) { return a.box.y < b.box.y; });
    return obstacles;
}

} // namespace

QImage paintOpenField(const Assets& assets, const CellRect& area, int pixelsPerMetre) {
    FieldCanvas canvas(assets, area, pixelsPerMetre);
    for (std::size_t i = 0; i < area.area(); ++i) {
        const Cell cell = area.cellAt(i);
        const std::uint64_t roll = Hasher().add(cell.x, cell.y).value() % 20;
        canvas.put(roll < 8    ? "field_1"
                   : roll < 16 ? "field_2"
                   : roll < 19 ? "field_3"
                               : "field_4",
                   {cell.x, cell.y, 1, 1});
    }
    return canvas.finish();
}

QImage paintBiomes(const Assets& assets, Chunks& chunks, const CellRect& area, int pixelsPerMetre) {
    constexpr double obstacleGrowth = 1.22; // A picture has a margin round what is solid.
    const std::vector<BiomeRow>& biomes = chunks.map().biomes;
    const CellRect rimmed{area.x - 1, area.y - 1, area.width + 2, area.height + 2};
    std::vector<const BiomeRow*> biomeOf(rimmed.area());
    QImage colors(rimmed.width, rimmed.height, QImage::Format_RGB32);
    for (std::size_t i = 0; i < rimmed.area(); ++i) {
        const Cell cell = rimmed.cellAt(i);
        biomeOf[i] = &biomes[chunks.biomeAt(cell)];
        colors.setPixelColor(cell.x - rimmed.x, cell.y - rimmed.y, QColor(biomeOf[i]->color.c_str()));
    }
    FieldCanvas canvas(assets, area, pixelsPerMetre);
    canvas.wash(colors, 1);
    for (std::size_t i = 0; i < area.area(); ++i) {
        const Cell cell = area.cellAt(i);
        const BiomeRow& biome = *biomeOf[rimmed.indexOf(cell)];
        if (!biome.ground.empty()) {
            canvas.put(pictureAmong(biome.ground, chunks.rollAt(cell, GroundRoll)), {cell.x, cell.y, 1, 1});
        }
        if (!biome.decor.empty() && chunks.rollAt(cell, HasDecorRoll) * 100 < biome.decorPercent &&
            chunks.kindAt(cell) != CellKind::Wall) {
            canvas.put(pictureAmong(biome.decor, chunks.rollAt(cell, DecorRoll)), {cell.x, cell.y, 1, 1});
        }
    }
    for (const auto& [box, biome] : obstaclesNear(chunks, area)) {
        const std::vector<std::string>& pictures = biomes[biome].obstacles;
        canvas.put(pictures.empty() ? "boulder" : pictureAmong(pictures, chunks.rollAt({box.x, box.y}, ObstacleRoll)),
                   box, obstacleGrowth);
    }
    return canvas.finish();
}

} // namespace hs::preview
