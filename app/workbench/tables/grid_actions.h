#pragma once

#include "app/workbench/tables/grid_view.h"
#include "app/workbench/tables/table_model.h"
#include "db/edit/bulk_edits.h"

namespace hs::ui {

/// What can be done to a grid's selection. The commands are the view's actions, each with an object name.
class GridActions : public QObject {
    Q_OBJECT

public:
    GridActions(Document& document, TableModel& model, GridView& view);

    QAction* action(const char* name) const;
    /// Applies the change set, and selects the first row that it adds.
    void addRows(const std::function<db::ChangeSet()>& make);
    /// "Sum 180   Mean 60 ...", or nothing for a single cell.
    QString summary() const;
    void refresh();

private:
    enum class Needs { Table, Selection };

    QAction* add(const char* name, const QString& text, const QList<QKeySequence>& keys, Needs needs,
                 const std::function<void()>& work);
    void addClipboardActions();
    void addRowActions();
    void addCellActions();

    const db::Table& table() const { return *model_.table(); }
    db::Range rangeOf(int top, int left, int bottom, int right) const;
    std::vector<db::Range> selectedRanges() const;
    /// All the selected rows and columns, as one.
    db::Range selectedBlock() const;

    db::ChangeSet typing(const QModelIndex& index, const QString& text) const;
    db::ChangeSet editing(const std::vector<db::CellEdit>& edits, const QString& label) const;
    void copy() const;
    void paste(bool withFormulas);
    /// Whole lines of a sheet begin with the StageId, which a stage's own view leaves out.
    void addHiddenKeys(db::Range& target, int left, std::size_t width) const;
    void selectPasted(int top, int bottom, const std::vector<std::size_t>& columns);
    void fillSeries();
    void fillTo(int lastRow);
    void insertAbove();
    void moveRows(int by);
    void editNote();

    Document& document_;
    TableModel& model_;
    GridView& view_;
    QList<std::pair<QAction*, Needs>> actions_;
};

} // namespace hs::ui
