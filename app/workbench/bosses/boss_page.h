#pragma once

#include "app/editing/boss_focus.h"
#include "app/workbench/common/action_registry.h"
#include "app/workbench/common/qt_fwd.h"
#include "app/workbench/document/document.h"
#include "core/game/state/run_setup.h"

#include <QWidget>

namespace hs {
struct RunState;
}

namespace hs::ui {

class ChartCard;
class MovePane;
class PatternGrid;
class TableEditor;

/// The boss editor: the grid of phases by patterns above, and below it the chosen cell's timeline, the tables behind
/// it, and the dodge check's chart. Its `actions()` are its commands.
class BossPage : public QWidget {
    Q_OBJECT

public:
    explicit BossPage(Document& document);

    /// An unknown name, or none, gives the first boss.
    void setBoss(const std::string& boss);
    const std::string& boss() const { return focus_.boss; }
    /// Goes to the boss and the cell of the grid that have this row, if any do.
    bool reveal(const CellRef& cell);
    /// Null unless a table is shown.
    TableEditor* activeEditor() const;

    /// What the preview should play in place of the stage.
    std::optional<Rehearsal> rehearsal() const;
    /// Whether the preview should loop a pattern, but the boss has an error.
    bool loopIsBlocked() const;
    void stopLoop();
    void setPlayhead(const RunState* state);

    void askNewBoss();

signals:
    void bossChanged();
    void rehearsalChanged();
    /// The designer asked to fight the pattern, and wants the keyboard.
    void practiceRequested();
    void fightRequested(hs::StageId stage, int wave, int phase);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Whom the preview loops the pattern against. These are the ids of the buttons in `loop_`.
    enum Loop { Dummy, Me, Off };

    QWidget* makeHead();
    void makeCommands();
    void askNewPattern();
    void fight();
    void choose(int phase, const std::string& pattern);

    void refresh();
    void refreshChart();

    Document& document_;
    app::BossCursor cursor_;
    const app::BossFocus& focus_ = cursor_.focus();
    ActionRegistry actions_{*this, Qt::WidgetShortcut};
    QLabel* title_;
    QLabel* empty_;
    QComboBox* monsters_;
    QButtonGroup* loop_;
    QWidget* tools_ = nullptr;
    PatternGrid* grid_;
    QTabWidget* tabs_;
    MovePane* move_;
    TableEditor* steps_;
    TableEditor* patterns_;
    TableEditor* phases_;
    ChartCard* chart_;
};

} // namespace hs::ui
