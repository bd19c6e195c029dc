#pragma once

#include "app/workbench/bosses/boss_focus.h"
#include "core/game/state/run_setup.h"

#include <QWidget>

class QButtonGroup;
class QComboBox;
class QLabel;
class QTabWidget;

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
    explicit BossPage(Document& document, QWidget* parent = nullptr);

    /// An unknown one, or none, gives the first.
    void setBoss(const std::string& boss);
    const std::string& boss() const { return focus_.boss; }
    /// Goes to the boss and the cell of the grid that have this row, if any do.
    bool reveal(const CellRef& cell);
    /// Null unless a table is shown.
    TableEditor* activeEditor() const;

    /// What the preview should play in place of the stage.
    std::optional<Rehearsal> rehearsal() const;
    /// Whether it should play one, and an error keeps it from that.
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
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class Loop { Dummy, Me, Off };

    QWidget* makeHead();
    void makeCommands();
    void askNewPattern();
    void fight();
    void choose(int phase, const std::string& pattern);
    void keepFocusValid();
    void refresh();
    void refreshChart();
    std::optional<BossFocus> focusOfMove(const std::string& move) const;

    Document& document_;
    BossFocus focus_;
    /// The rows of the focus, by which it follows a rename.
    std::optional<RowId> bossRow_;
    CellRef focusCell_;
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
