#include "app/workbench/views/stage_glance.h"

#include "app/present/describe.h"
#include "app/present/forecast_charts.h"
#include "app/present/forecast_text.h"
#include "app/workbench/charts/chart_card.h"
#include "app/workbench/common/layouts.h"
#include "app/workbench/common/when_shown.h"
#include "app/workbench/document/titles.h"

namespace hs::ui {

StageGlance::StageGlance(Document& document)
    : document_(document), totals_(makeParagraph("heading", "glanceTotals")), chart_(new ChartCard),
      empty_(makeParagraph("hint", "glanceEmpty")) {
    chart_->setObjectName("glance");
    chart_->addTabs({tr("Spawned"), tr("Score")});
    chart_->putLegendBelow();
    empty_->setAlignment(Qt::AlignCenter);
    empty_->setMargin(24);
    setLayout(makeColumn({totals_, {chart_, 1}, {empty_, 1}}, {0, 6, 0, 0}, 4));
    auto* whenShown = new WhenShown(*this, [this] { refresh(); });
    connect(&document, &Document::forecastChanged, whenShown, &WhenShown::ask);
    connect(chart_, &ChartCard::tabChanged, this, &StageGlance::refresh);
    connect(chart_, &ChartCard::failed, &document, &Document::editRefused);
}

void StageGlance::refresh() {
    const Forecast* forecast = document_.forecasts().stage();
    totals_->setVisible(forecast != nullptr);
    chart_->setVisible(forecast != nullptr);
    empty_->setVisible(forecast == nullptr);
    if (forecast == nullptr) {
        const Problem* error =
            findIf(document_.analysis().problems(), [](const Problem& any) { return any.isError(); });
        empty_->setText(error != nullptr ? tr("No chart yet: %1").arg(toQt(error->message))
                        : document_.stage()
                            ? toQt(app::whyUnplayable(*document_.data(), *document_.stage()).value_or(""))
                            : tr("The chart appears here as soon as a view makes spawn rules."));
        return;
    }
    const app::Outlook outlook = document_.forecasts().stageOutlook();
    chart_->plot()->setRuns(document_.forecasts().isPlayedCurrent(), {});
    totals_->setText(
        markedIfGuess(document_, stageTitle(document_, forecast->stage) + ": " + toQt(app::totalsText(*forecast))));
    const bool isSpawned = chart_->tab() == 0;
    chart_->setData(forecast->waves.empty() ? (isSpawned ? app::spawnedChart(outlook) : app::difficultyChart(outlook))
                                            : (isSpawned ? app::countChart(outlook) : app::indexChart(outlook)));
}

} // namespace hs::ui
