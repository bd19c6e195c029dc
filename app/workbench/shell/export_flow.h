#pragma once

#include "app/exchange/export/exporter.h"
#include "app/workbench/document/document.h"
#include "app/workbench/shell/banner.h"

#include <QCoreApplication>

#include <set>

namespace hs::ui {

/// An export as the window does it: the outcome in the banner, with a button for each way on.
class ExportFlow {
    Q_DECLARE_TR_FUNCTIONS(hs::ui::ExportFlow)

public:
    ExportFlow(Document& document, Banner& banner) : document_(document), banner_(banner) {}

    void run(app::ExportRequest request);
    /// The last export's folder, or else the game's.
    QString lastFolder() const;

private:
    void announce(const app::ExportRequest& request, const app::ExportPlan& plan, const QStringList& copies);
    std::vector<Banner::Button> waysOn(const app::ExportRequest& request, const app::ExportPlan& plan);

    Document& document_;
    Banner& banner_;
    /// Those for which a side was last offered.
    std::set<std::string> shownConflicts_;
};

} // namespace hs::ui
