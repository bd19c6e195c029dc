#pragma once

#include "app/editing/part_edits.h"
#include "app/workbench/common/qt_fwd.h"
#include "app/workbench/document/document.h"
#include "core/game/state/run_setup.h"

#include <QWidget>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace hs::ui {

class PartsForm;
class TableEditor;
class WhenShown;

/// The page of one weapon or one monster: its sentences above, its parts as a form on the left, and what belongs to it
/// on the right. The preview loops it.
class ThingPage : public QWidget {
    Q_OBJECT

public:
    const std::string& table() const { return thing_.table; }
    void setRow(RowId row);
    /// The row whose page shows the cell, if it is in the page's table or in one of its parts' tables.
    std::optional<RowId> ownerOf(const CellRef& cell) const;
    /// Selects a cell of the thing, or of one of its parts.
    void reveal(const CellRef& cell);
    /// Null unless a table is shown.
    virtual TableEditor* activeEditor() const = 0;

    /// What the preview should play in place of the stage. Nothing while the loop is off or blocked.
    std::optional<Rehearsal> rehearsal() const;
    /// Whether the preview should loop it, but it has an error.
    bool loopIsBlocked() const;
    void stopLoop();

signals:
    void rehearsalChanged();
    void tableRequested();
    void rowRequested(hs::RowId row);

protected:
    ThingPage(Document& document, TableId table, std::vector<TableId> parts);

    /// A choice of what the preview shows. The first that is added is chosen.
    void addLoop(int id, const QString& text, const QString& tip);
    int loop() const;
    /// Call once. `tools` stands after the loop's buttons, and may be null.
    void layOut(QWidget* tools, const QString& toTable, QWidget* right);
    /// A button whose menu has the starters, as they are when it opens.
    QToolButton* makeAddButton(const QString& text, const std::function<std::vector<app::Starter>()>& starters,
                               TableId table, const std::function<db::ChangeSet(db::NamedCells)>& add);
    void refresh();

    Document& document() const { return document_; }
    const CellRef& thing() const { return thing_; }
    /// Empty when the row is gone.
    std::string id() const;

    /// These three are called only while the row exists. The first two need it to have no error.
    virtual Rehearsal shown() const = 0;
    virtual QString sentences() const = 0;
    virtual void showParts() = 0;
    virtual void revealPart(const CellRef& cell) = 0;

private:
    static constexpr int loopOff = 0;

    bool isSound() const;

    Document& document_;
    CellRef thing_;
    std::vector<TableId> parts_;
    QLabel* icon_;
    QLabel* title_;
    QLabel* sentences_;
    QButtonGroup* loops_;
    QHBoxLayout* loopRow_;
    PartsForm* form_;
    WhenShown* whenShown_;
};

} // namespace hs::ui
