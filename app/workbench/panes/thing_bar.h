#pragma once

#include "app/workbench/common/action_registry.h"
#include "app/workbench/panes/design_page.h"

#include <QWidget>

#include <functional>

namespace hs::app {
struct MadeThings;
}

namespace hs::ui {

/// New, Duplicate and Delete for what is chosen in the Project pane: as buttons, and as the keys and the context menu
/// of its list.
class ThingBar : public QWidget {
    Q_OBJECT

public:
    ThingBar(Document& document, DesignPage& page, QWidget& list);

    /// New adds to the table, and the others act on the row. Either may be missing.
    void setThing(const CellRef& thing);

private:
    void add();
    void duplicate();
    void make(const std::function<app::MadeThings()>& work);

    Document& document_;
    DesignPage& page_;
    QWidget& list_;
    ActionRegistry commands_;
    CellRef thing_;
    QWidget* library_ = nullptr;
};

} // namespace hs::ui
