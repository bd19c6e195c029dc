#pragma once

#include "app/workbench/tables/table_model.h"

#include <QStyledItemDelegate>

namespace hs::ui {

/// Edits a table's cells with a CellEditor, and marks those that have a problem, a note or a formula.
class CellDelegate : public QStyledItemDelegate {
public:
    CellDelegate(Document& document, TableModel& model, QObject* parent)
        : QStyledItemDelegate(parent), document_(document), model_(model) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void destroyEditor(QWidget* editor, const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Document& document_;
    TableModel& model_;
};

} // namespace hs::ui
