#include "app/workbench/tables/forecast_column.h"

#include "app/player/qt_text.h"
#include "app/present/figures.h"
#include "app/present/forecast_text.h"
#include "app/workbench/common/theme.h"
#include "app/workbench/document/document.h"
#include "app/workbench/document/played_runs.h"
#include "app/workbench/document/rule_counts.h"
#include "core/model/game_data.h"

#include <cmath>
#include <memory>
#include <optional>

namespace hs::ui {
namespace {

/// "budget+stage", to fit a narrow column.
QString shortLimitText(const ForecastRule& rule) {
    const auto name = [](RuleLimit limit) {
        return limit == RuleLimit::StageLength ? ForecastColumn::tr("stage")
                                               : toQt(EditText::tr(app::limitName(limit)));
    };
    return name(rule.limit) + (rule.alsoLimit ? '+' + name(*rule.alsoLimit) : QString());
}

} // namespace

QVariant ForecastColumn::cellData(const Document& document, const db::Table& table, const db::Row& row, int role) {
    const GameData& data = *document.data();
    const std::optional<double> id = numberIn(table.columns().front().builtIn, row.cells.front(), table.decimalMark());
    const StageId stage{static_cast<int>(id.value_or(0))};
    if (role != Qt::DisplayRole || !id || !data.isPlayable(stage)) {
        return role == Qt::ForegroundRole ? theme().dimText : QVariant();
    }
    const std::shared_ptr<const Played> played = document.played().of({stage}).played;
    if (!forecasts_.contains(stage)) {
        forecasts_[stage] = forecastStage(data, stage, {.takesSamples = false, .played = played});
    }
    for (const WaveForecast& wave : forecasts_[stage].waves) {
        if (table.name() == TableId::Wave && wave.row.row == row.id) {
            return shortCount(wave.forecast) +
                   toQt(" · " + (wave.index ? app::exactFigure(std::round(*wave.index)) : "–"));
        }
    }
    std::optional<ForecastRule> sum; // An event of every wave is a rule in each.
    for (const ForecastRule& rule : forecasts_[stage].rules) {
        if (table.name() == rule.rule.table() && rule.rule.row == row.id) {
            const double before = sum ? sum->count : 0;
            sum = rule;
            sum->count += before;
        }
    }
    return sum ? shortCount(*sum, played.get()) + (sum->rule.spendsBudget() ? " · " + shortLimitText(*sum) : QString())
               : QVariant();
}

QVariant ForecastColumn::headerData(const std::string& table, int role) {
    const QString refillsHelp =
        tr("Refills depend on the kills: ≈ is the mean of the played runs, and ≥ the least until those have landed.");
    if (table != TableId::StageMonster) {
        return role == Qt::DisplayRole      ? (table == TableId::Wave ? tr("Count,\nindex") : tr("Expected\ncount"))
               : role == Qt::ForegroundRole ? theme().dimText
               : role == Qt::ToolTipRole    ? tooltip(refillsHelp)
                                            : QVariant();
    }
    return role == Qt::DisplayRole      ? tr("Spawns,\nlimited by")
           : role == Qt::ForegroundRole ? QVariant(theme().dimText)
           : role == Qt::ToolTipRole    ? tooltip(tr("What the rule spawns with fast kills, and why no more. Where "
                                                        "two limits bind, raising one alone adds nothing.") +
                                                  ' ' + refillsHelp)
                                        : QVariant();
}

} // namespace hs::ui
