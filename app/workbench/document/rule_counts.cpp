#include "app/workbench/document/rule_counts.h"

#include "app/player/qt_text.h"
#include "app/present/figures.h"
#include "core/balance/played.h"

#include <algorithm>

namespace hs::ui {
namespace {

QString markedCount(double count, bool isRefilled, bool isPlayed) {
    return toQt(!isRefilled ? app::exactFigure(count)
                : isPlayed  ? "≈ " + app::figure(count)
                            : "≥ " + app::exactFigure(count));
}

} // namespace

QString shortCount(const ForecastRule& rule, const Played* played) {
    // The runs may be older than the rule.
    const auto hasRule = [&](const PlayedFight& fight) { return fight.spawns.contains(idOf(rule.rule)); };
    return markedCount(rule.count, refills(rule.rule),
                       played != nullptr && std::ranges::any_of(played->fights, hasRule));
}

QString shortCount(const Forecast& forecast) {
    return markedCount(forecast.totalCount, forecast.hasRefills, forecast.isPlayed);
}

} // namespace hs::ui
