#pragma once

#include <QMargins>

#include <algorithm>

namespace hs::ui {

/// The same for every plot and the timeline, so that their time axes line up.
constexpr QMargins plotMargins(56, 8, 24, 24);

/// Maps the shown part of a horizontal axis to the pixels between a widget's margins.
struct AxisScale {
    double from = 0;
    double to = 1;
    int widgetWidth = 0;

    double length() const { return to - from; }
    int pixels() const { return widgetWidth - plotMargins.left() - plotMargins.right(); }
    int xOf(double position) const {
        return plotMargins.left() + qRound(std::clamp((position - from) / length(), -10.0, 10.0) * pixels());
    }
    double positionAt(double x) const { return from + length() * (x - plotMargins.left()) / pixels(); }
};

} // namespace hs::ui
