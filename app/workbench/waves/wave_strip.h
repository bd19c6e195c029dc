#pragma once

#include "app/workbench/document/document.h"

#include <QAbstractScrollArea>

namespace hs::ui {

/// The stage's waves side by side: each one's count by monster against its target, its kind, and whether it misses.
/// A click or the arrow keys select one.
class WaveStrip : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit WaveStrip(Document& document);

    /// In the viewport; empty for a wave that the stage lacks.
    QRect rectOf(int wave) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void refresh();
    void choose(int index);
    int cellWidth() const;
    int indexAt(int x) const;
    int indexOf(std::optional<int> wave) const;
    void paintWave(QPainter& painter, const QRect& cell, const WaveForecast& wave, double mostMonsters) const;

    Document& document_;
    std::vector<std::pair<int, RowId>> waves_;
    std::optional<int> scrolledTo_;
};

} // namespace hs::ui
