#pragma once

#include "app/exchange/export/exporter.h"
#include "app/workbench/document/document.h"
#include "app/workbench/shell/banner.h"

#include <QCoreApplication>

#include <set>

namespace hs::ui {

/// An export as the window does it: the outcome in the banner, with a button for each remedy.
class ExportFlow {
    Q_DECLARE_TR_FUNCTIONS(hs::ui::ExportFlow)

public:
    ExportFlow(Document& document, Banner& banner) : document_(document), banner_(banner) {}

    void run(app::ExportRequest request);
    /// The last export's folder, or else the game's.
    QString lastFolder() const;

private:
    void announce(const app::ExportRequest& request, const app::ExportPlan& plan, const QStringList& copies);
    std::vector<Banner::Button> remedies(const app::ExportRequest& request, const app::ExportPlan& plan);

    Document& document_;
    Banner& banner_;
    /// The conflicts that the banner last showed. A chosen side applies only to these.
    std::set<std::string> shownConflicts_;
};

} // namespace hs::ui
