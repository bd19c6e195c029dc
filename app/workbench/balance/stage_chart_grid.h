#pragma once

#include "app/present/outlook.h"
#include "app/workbench/document/played_runs.h"

#include <QList>
#include <QWidget>

#include <memory>
#include <string>

namespace hs::ui {

class ChartCard;
class Document;

/// For a page that scrolls. It is as wide as it is let be.
ChartCard* makePageCard(Document& document, const char* name);

/// All charts of one stage, planned beside played, in two columns. A click on one leads to its cause.
class StageChartGrid : public QWidget {
    Q_OBJECT

public:
    explicit StageChartGrid(Document& document);

    /// `forecast` was made under `conditions`, which hold its runs.
    void showStage(std::shared_ptr<const Forecast> forecast, const Conditions& conditions);
    void showRuns(const PlayedState& runs);

private:
    app::Outlook outlook() const { return {*forecast_, conditions_.played.get()}; }
    void plot();
    void revealCause(const ChartCard* card, double position, const std::string& monster);

    Document& document_;
    std::shared_ptr<const Forecast> forecast_;
    Conditions conditions_;
    PlayedState runs_;
    ChartCard* danger_;
    ChartCard* count_;
    ChartCard* goal_;
    ChartCard* alive_;
    ChartCard* dps_;
    ChartCard* growth_;
    ChartCard* player_;
    ChartCard* score_;
    ChartCard* scaling_;
    QList<ChartCard*> cards_;
};

} // namespace hs::ui
