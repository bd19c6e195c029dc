#pragma once

#include "app/workbench/common/qt_fwd.h"
#include "app/workbench/document/document.h"

#include <QWidget>

namespace hs::ui {

class ChartCard;

/// The whole of the current stage in its totals and one chart, or why there is none.
class StageGlance : public QWidget {
    Q_OBJECT

public:
    explicit StageGlance(Document& document);

private:
    void refresh();

    Document& document_;
    QLabel* totals_;
    ChartCard* chart_;
    QLabel* empty_;
};

} // namespace hs::ui
