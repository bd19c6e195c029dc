#pragma once

#include "app/workbench/common/qt_fwd.h"

#include <QTableView>

#include <optional>

namespace hs::ui {

/// A table view with a spreadsheet's habits: frozen columns, a fill handle, and typing through an input method.
class GridView : public QTableView {
    Q_OBJECT

public:
    GridView();

    /// So many columns stay at the left while the rest scroll.
    void setFrozenColumns(int count);
    int frozenWidth() const;
    /// The square at the selection's corner. Empty unless that is one block.
    QRect fillHandle() const;
    bool isTyping() const;
    /// Enters what an input method has been typing.
    void finishComposing();

    QModelIndex indexAt(const QPoint& point) const override;
    QRect visualRect(const QModelIndex& index) const override;
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;
    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;

signals:
    /// The fill handle was dragged down to this row.
    void fillRequested(int lastRow);

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index, const QEvent* event) const override;
    void paintEvent(QPaintEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    /// With `extends`, the selection reaches there from its corner opposite the cursor.
    void moveTo(const QModelIndex& target, bool extends);
    void paintFrozen(QPainter& painter);
    void stopComposing();

    int frozen_ = 0;
    /// While the fill handle is dragged.
    std::optional<int> fillTo_;
    /// Shows what an input method types. A real editor would take the focus, and that ends the syllable being composed,
    /// so the view keeps the focus and passes its events on.
    QLineEdit* composer_;
    QPersistentModelIndex composed_;
    QString preedit_;
};

} // namespace hs::ui
