#pragma once

#include "core/base/random.h"
#include "core/model/fwd.h"
#include "core/model/maps/map.h"

#include <QWidget>

namespace hs::ui {

/// A Tiled map whole, with its walls and its start marked; or the ground round the start of an infinite one.
class MapPicture : public QWidget {
    Q_OBJECT

public:
    MapPicture();

    /// With no map it shows the words.
    void setMap(const GameDataPtr& data, const std::shared_ptr<const Map>& map, Seed seed, const QString& words);
    void setShowsWalls(bool on);
    /// The place in the widget of a point of the map, in metres.
    QPointF placeOf(Vec2 point) const { return zero_ + QPointF(point.x, point.y) * scale_; }

signals:
    /// A double click on a Tiled map, at this tile as Tiled numbers it.
    void tilePicked(int x, int y);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { image_ = {}; }
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void render();

    GameDataPtr data_;
    std::shared_ptr<const Map> map_;
    Seed seed_{};
    QString words_;
    bool showsWalls_ = true;
    /// Null until it is next painted.
    QImage image_;
    QPointF imageCorner_;
    /// Where the map's zero is, and the widget's pixels to the metre.
    QPointF zero_;
    double scale_ = 1;
};

} // namespace hs::ui
