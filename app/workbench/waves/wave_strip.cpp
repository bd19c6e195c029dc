#include "app/workbench/waves/wave_strip.h"

#include "app/editing/wave_edits.h"
#include "app/present/figures.h"
#include "app/present/forecast_text.h"
#include "app/workbench/charts/chart_painter.h"
#include "app/workbench/common/theme.h"
#include "core/balance/spikes.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace hs::ui {
namespace {

constexpr int narrowestCell = 24;
constexpr int widestCell = 56;
constexpr int numberHeight = 16;
constexpr int dangerHeight = 13;

} // namespace

WaveStrip::WaveStrip(Document& document) : document_(document) {
    setAccessibleName(tr("Waves"));
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::StrongFocus);
    setFixedHeight(68);
    connect(&document, &Document::forecastChanged, this, &WaveStrip::refresh);
}

void WaveStrip::refresh() {
    waves_ =
        document_.selection().hasWaves() ? app::waveRowsOf(document_.state(), *document_.stage()) : decltype(waves_)();
    horizontalScrollBar()->setRange(0, std::max(0, static_cast<int>(waves_.size()) * cellWidth() - width()));
    horizontalScrollBar()->setPageStep(width());
    horizontalScrollBar()->setSingleStep(narrowestCell);
    if (const std::optional<int> wave = document_.wave();
        std::exchange(scrolledTo_, wave) != wave && wave && !viewport()->rect().contains(rectOf(*wave))) {
        horizontalScrollBar()->setValue(indexOf(wave) * cellWidth() - width() / 2);
    }
    const Forecasts& forecasts = document_.forecasts();
    const std::optional<Spike> spike = forecasts.played() != nullptr && !forecasts.waves().empty()
                                           ? worstSpike(*forecasts.stage(), *forecasts.played())
                                           : std::nullopt;
    spikeWave_ = spike ? std::optional(spike->spot.wave) : std::nullopt;
    if (const QString text = spike ? toQt(spike->text()) : QString(); std::exchange(spikeText_, text) != text) {
        emit spikeChanged(text);
    }
    viewport()->update();
}

QString WaveStrip::factsOf(int wave) const {
    const WaveForecast* forecast = document_.forecasts().wave(wave);
    return forecast == nullptr
               ? QString()
               : tr("Wave %1. %2").arg(wave).arg(toQt(app::waveFacts(*forecast, document_.forecasts().played()))) +
                     (wave == spikeWave_ ? '\n' + spikeText_ : QString());
}

int WaveStrip::cellWidth() const {
    return std::clamp(width() / std::max(1, static_cast<int>(waves_.size())), narrowestCell, widestCell);
}

int WaveStrip::indexAt(int x) const {
    return (x + horizontalScrollBar()->value()) / cellWidth();
}

int WaveStrip::indexOf(std::optional<int> wave) const {
    return static_cast<int>(std::ranges::find_if(waves_, [&](const auto& entry) { return entry.first == wave; }) -
                            waves_.begin());
}

QRect WaveStrip::rectOf(int wave) const {
    const int index = indexOf(wave);
    return index < std::ssize(waves_)
               ? QRect(index * cellWidth() - horizontalScrollBar()->value(), 0, cellWidth(), viewport()->height())
               : QRect();
}

void WaveStrip::choose(int index) {
    if (index >= 0 && index < std::ssize(waves_)) {
        const auto [number, row] = waves_[static_cast<std::size_t>(index)];
        document_.selection().setWave(number);
        document_.selection().select({nameOf(TableId::Wave), row});
    }
}

void WaveStrip::paintDanger(QPainter& painter, const QRect& cell, int wave) const {
    const Played* played = document_.forecasts().played();
    const PlayedFight* fight = played != nullptr ? played->fight(wave) : nullptr;
    if (fight == nullptr) {
        return;
    }
    const double danger = fight->whole.danger.mean;
    const bool isSpike = wave == spikeWave_;
    const QRectF band(cell.left() + 2, 2, cell.width() - 4, dangerHeight);
    QColor tint = theme().error;
    tint.setAlphaF(isSpike ? 1 : static_cast<float>(0.6 * std::min(1.0, danger)));
    QFont small = font();
    small.setPixelSize(10);
    small.setBold(isSpike);
    QString text = toQt(app::dangerFigure(danger));
    if (QFontMetrics(small).horizontalAdvance(text) > band.width()) {
        text = text.startsWith('0') ? text.mid(1) : QString::number(danger, 'f', danger < 9.95 ? 1 : 0);
    }
    painter.save();
    painter.setOpacity(document_.forecasts().isPlayedCurrent() ? 1 : dimmedOpacity);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tint);
    painter.drawRoundedRect(band, 3, 3);
    if (isSpike) { // It points at its wave, so that colour is not the only sign.
        const QPointF below(band.center().x(), band.bottom());
        painter.drawPolygon(QPolygonF{below + QPointF(-5, 0), below + QPointF(5, 0), below + QPointF(0, 5)});
    }
    painter.setFont(small);
    painter.setPen(isSpike ? theme().window : danger < 0.005 ? theme().dimText : theme().text);
    painter.drawText(band, Qt::AlignCenter | Qt::TextDontClip, text);
    painter.restore();
}

void WaveStrip::paintWave(QPainter& painter, const QRect& cell, const WaveForecast& wave, double mostMonsters) const {
    const QRectF area =
        QRectF(cell).adjusted(cell.width() * 0.22, dangerHeight + 5, -cell.width() * 0.22, -numberHeight - 3);
    // A bar's height is by the square root of its count, or the early waves would be too low to read.
    const double total = std::max(1.0, wave.forecast.totalCount);
    const auto yOf = [&](double count) { return area.bottom() - area.height() * std::sqrt(count / mostMonsters); };
    const auto yInBar = [&](double count) { return std::lerp(area.bottom(), yOf(total), count / total); };
    double stacked = 0;
    // Unplayed refills give only a floor, which is hatched.
    const bool isFloor = wave.forecast.hasRefills && !wave.forecast.isPlayed;
    for (const ForecastMonster& monster : wave.forecast.monsters) {
        painter.fillRect(
            QRectF(QPointF(area.left(), yInBar(stacked + monster.count)), QPointF(area.right(), yInBar(stacked))),
            QBrush(QColor(toQt(monster.color)), isFloor ? Qt::Dense4Pattern : Qt::SolidPattern));
        stacked += monster.count;
    }
    if (wave.row.targetCount) {
        painter.fillRect(QRectF(area.left() - 2, yOf(*wave.row.targetCount) - 1, area.width() + 4, 2), theme().text);
    }
    if (wave.row.kind != WaveKind::Normal) {
        const char* icon = wave.row.kind == WaveKind::Boss    ? "boss"
                           : wave.row.kind == WaveKind::Bonus ? "shop"
                                                              : "level";
        themedIcon(icon).paint(&painter, QRect(cell.center().x() - 6, dangerHeight + 4, 14, 14));
    }
}

void WaveStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme().window);
    painter.setRenderHint(QPainter::Antialiasing);
    if (waves_.empty()) {
        painter.setPen(theme().dimText);
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("No waves yet. Add wave proposes the first, and its menu fills out twenty."));
    }
    double mostMonsters = 1;
    for (const WaveForecast& wave : document_.forecasts().waves()) {
        mostMonsters = std::max({mostMonsters, wave.forecast.totalCount, wave.row.targetCount.value_or(0)});
    }
    std::set<std::string> faulty;
    for (const Problem& problem : document_.analysis().problems()) {
        if (const db::Table* table = document_.table(problem.table);
            problem.isError() && problem.row &&
            (problem.table == TableId::Wave || problem.table == TableId::WaveSpawn)) {
            faulty.insert(table->keyPart(table->row(*problem.row), 0) + "," +
                          table->keyPart(table->row(*problem.row), 1));
        }
    }
    for (int i = indexAt(0); i <= indexAt(width()) && i < std::ssize(waves_); ++i) {
        const int number = waves_[static_cast<std::size_t>(i)].first;
        const QRect cell = rectOf(number);
        const WaveForecast* wave = document_.forecasts().wave(number);
        const bool isSelected = number == document_.wave();
        painter.setPen(isSelected ? QPen(theme().accent, hasFocus() ? 2 : 1.2) : QPen(Qt::NoPen));
        painter.setBrush(isSelected ? theme().selection : theme().base);
        painter.drawRoundedRect(QRectF(cell).adjusted(1, 1, -1, -1), 4, 4);
        const QRect label(cell.left() + 2, cell.bottom() - numberHeight - 1, cell.width() - 4, numberHeight);
        const bool misses = wave != nullptr && wave->misses();
        if (wave != nullptr) {
            paintWave(painter, cell, *wave, mostMonsters);
            paintDanger(painter, cell, number);
        }
        if (faulty.contains(toText(*document_.stage()) + "," + std::to_string(number))) {
            problemIcon(true).paint(&painter, QRect(cell.center().x() - 8, 20, 18, 18));
        }
        if (misses) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme().warning);
            painter.drawRoundedRect(label, 3, 3);
        }
        painter.setPen(misses ? theme().window : theme().text);
        painter.drawText(label, Qt::AlignCenter | Qt::TextDontClip, QString::number(number));
    }
}

void WaveStrip::mousePressEvent(QMouseEvent* event) {
    choose(indexAt(event->pos().x()));
}

void WaveStrip::keyPressEvent(QKeyEvent* event) {
    const int current = indexOf(document_.wave());
    switch (event->key()) {
    case Qt::Key_Left: choose(current - 1); break;
    case Qt::Key_Right: choose(current + 1); break;
    case Qt::Key_Home: choose(0); break;
    case Qt::Key_End: choose(static_cast<int>(waves_.size()) - 1); break;
    default: event->ignore();
    }
}

void WaveStrip::wheelEvent(QWheelEvent* event) {
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() -
                                    (event->angleDelta().x() + event->angleDelta().y()) / 2);
}

bool WaveStrip::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto index = static_cast<std::size_t>(indexAt(help->pos().x()));
    const int wave = index < waves_.size() ? waves_[index].first : 0;
    const QString facts = factsOf(wave);
    QToolTip::showText(help->globalPos(), facts.isEmpty() ? facts : tooltip(facts), viewport(), rectOf(wave));
    return true;
}

} // namespace hs::ui
