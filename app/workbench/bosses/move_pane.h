#pragma once

#include "app/workbench/bosses/step_timeline.h"
#include "app/workbench/common/action_registry.h"
#include "app/workbench/common/qt_fwd.h"

namespace hs::ui {

/// The move of the focused cell: its timeline, the commands that add and order its steps, and what the dodge check
/// found.
class MovePane : public QWidget {
    Q_OBJECT

public:
    explicit MovePane(Document& document);

    void showMove(const app::BossFocus& focus);
    StepTimeline& timeline() const { return *timeline_; }

private:
    /// None unless the selected row is a step of this move.
    std::optional<RowId> selectedStep() const;
    void addStep(StepKind kind);

    void refreshButtons();
    QString dodgeLine() const;

    Document& document_;
    app::BossFocus focus_;
    QLabel* title_;
    QLabel* facts_;
    StepTimeline* timeline_;
    QToolButton* add_;
    ActionRegistry actions_{*this, Qt::WidgetWithChildrenShortcut};
};

} // namespace hs::ui
