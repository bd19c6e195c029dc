#pragma once

#include "app/present/findings.h"
#include "app/present/outlook.h"
#include "app/workbench/common/qt_fwd.h"
#include "app/workbench/document/played_runs.h"

#include <QWidget>

#include <array>
#include <functional>
#include <memory>
#include <string>

namespace hs::ui {

class ChartCard;
class Document;

/// Played runs by wave, minute or act: one topic's charts, and below them its sheets. A click leads to the cause.
class PeriodsView : public QWidget {
    Q_OBJECT

public:
    enum class Topic { Figures, TimeToKill, Economy };

    explicit PeriodsView(Document& document);

    /// `forecast` is the stage's, or null for the chosen campaign. `played` is null until there are runs.
    void showTopic(Topic topic, bool isByMinute, std::shared_ptr<const Forecast> forecast,
                   std::shared_ptr<const Played> played);
    void showRuns(const PlayedState& runs);

private:
    /// `pick` gets the index of a row below the header.
    void addSheet(const lab::Sheet& sheet, const char* name, const std::function<void(std::size_t)>& pick);
    void revealPeriodAt(std::size_t index);

    Document& document_;
    std::shared_ptr<const Forecast> forecast_;
    std::shared_ptr<const Played> played_;
    /// They point into `played_`.
    app::Periods periods_;
    std::array<ChartCard*, 2> cards_;
    QWidget* sheets_;
};

} // namespace hs::ui
