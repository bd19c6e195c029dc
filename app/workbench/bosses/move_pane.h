#pragma once

#include "app/workbench/bosses/step_timeline.h"

class QLabel;
class QToolButton;

namespace hs::ui {

/// The move of the focused cell: its timeline, the commands that add and order its steps, and what the dodge check
/// found.
class MovePane : public QWidget {
    Q_OBJECT

public:
    explicit MovePane(Document& document, QWidget* parent = nullptr);

    void showMove(const BossFocus& focus);
    StepTimeline& timeline() const { return *timeline_; }

private:
    /// The rows of its steps, and the selected one among them.
    std::vector<RowId> steps() const;
    std::optional<RowId> selectedStep() const;
    void addStep(StepKind kind);
    void moveStep(int by);
    void refreshButtons();
    QString dodgeLine() const;

    Document& document_;
    BossFocus focus_;
    QLabel* title_;
    QLabel* facts_;
    StepTimeline* timeline_;
    QToolButton* add_;
    QAction* variant_ = nullptr;
    QList<QAction*> stepActions_;
};

} // namespace hs::ui
