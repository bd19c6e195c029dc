#pragma once

#include "app/workbench/document/document.h"

#include <QAbstractScrollArea>

namespace hs::ui {

/// The stage's waves side by side: each one's played danger, its count by monster against its target, its kind, and
/// whether it misses.
/// A click or the arrow keys select one.
class WaveStrip : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit WaveStrip(Document& document);

    /// In the viewport; empty for a wave that the stage lacks.
    QRect rectOf(int wave) const;
    /// The wave of the worst spike in play, if there is one.
    std::optional<int> spikeWave() const { return spikeWave_; }
    /// What its tooltip says. Empty for a wave that has no forecast.
    QString factsOf(int wave) const;

signals:
    /// `text` describes it, and is empty if there is none.
    void spikeChanged(const QString& text);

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
    void paintDanger(QPainter& painter, const QRect& cell, int wave) const;
    void paintWave(QPainter& painter, const QRect& cell, const WaveForecast& wave, double mostMonsters) const;

    Document& document_;
    std::vector<std::pair<int, RowId>> waves_;
    std::optional<int> scrolledTo_;
    std::optional<int> spikeWave_;
    QString spikeText_;
};

} // namespace hs::ui
