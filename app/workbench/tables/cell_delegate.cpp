#include "app/workbench/tables/cell_delegate.h"

#include "app/workbench/tables/cell_editor.h"

#include "app/workbench/theme.h"
#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace hs::ui {

CellDelegate::CellDelegate(Document& document, const TableModel& model, QObject* parent)
    : QStyledItemDelegate(parent), document_(document), model_(model) {}

QWidget* CellDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                    const QModelIndex& index) const {
    const CellRef cell = model_.cellAt(index);
    auto* editor = new CellEditor(document_, model_.table()->columns()[*cell.column].builtIn, parent);
    auto* self = const_cast<CellDelegate*>(this); // Qt's interface is const, and its signals are not.
    editor->focusProxy()->installEventFilter(self);
    connect(editor, &CellEditor::typed, &document_,
            [&document = document_, cell](const QString& text) { document.tryCell(cell, text); });
    connect(editor, &CellEditor::committed, self, [self, editor] { emit self->commitData(editor); });
    return editor;
}

void CellDelegate::destroyEditor(QWidget* editor, const QModelIndex& index) const {
    editor->disconnect(this);
    document_.endTrial();
    QStyledItemDelegate::destroyEditor(editor, index);
}

void CellDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    static_cast<CellEditor*>(editor)->setText(index.data(Qt::EditRole).toString());
    static_cast<CellEditor*>(editor)->selectAll();
}

void CellDelegate::setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const {
    model->setData(index, static_cast<CellEditor*>(editor)->text());
}

void CellDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                        const QModelIndex& /*index*/) const {
    const int listWidth = editor->focusProxy()->inherits("QComboBox") ? 150 : 0;
    editor->setGeometry(QRect(option.rect.topLeft(), option.rect.size().expandedTo({listWidth, 0})));
}

/// The keys arrive at the editor's inner field, and the view knows only the editor.
bool CellDelegate::eventFilter(QObject* watched, QEvent* event) {
    auto* editor = qobject_cast<CellEditor*>(watched->parent());
    if (editor == nullptr) {
        return QStyledItemDelegate::eventFilter(watched, event);
    }
    const auto finish = [&](bool keep, int thenKey) {
        QWidget* view = editor->parentWidget()->parentWidget();
        editor->disconnect(this);
        watched->removeEventFilter(this);
        if (keep) {
            emit commitData(editor);
        }
        emit closeEditor(editor);
        if (thenKey != 0) { // As in a spreadsheet: Enter goes down and Tab right, with no new edit begun.
            QKeyEvent move(QEvent::KeyPress, thenKey, Qt::NoModifier);
            QApplication::sendEvent(view, &move);
        }
        return true;
    };
    if (event->type() == QEvent::FocusOut) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason) {
            finish(true, 0);
        }
    }
    switch (event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0) {
    case Qt::Key_Escape: return finish(false, 0);
    case Qt::Key_Return:
    case Qt::Key_Enter: return finish(true, Qt::Key_Down);
    case Qt::Key_Tab: return finish(true, Qt::Key_Right);
    case Qt::Key_Backtab: return finish(true, Qt::Key_Left);
    default: return false;
    }
}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyleOptionViewItem plain = option;
    plain.state.setFlag(QStyle::State_HasFocus, false);
    QStyledItemDelegate::paint(painter, plain, index);
    if (option.state.testFlag(QStyle::State_HasFocus)) {
        painter->setPen(theme().accent);
        painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
    }
    if (const QVariant flag = index.data(TableModel::problemColorRole); flag.isValid()) {
        auto color = flag.value<QColor>();
        const QPointF corner = QRectF(option.rect).topRight();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(color);
        painter->drawPolygon(QPolygonF{{corner, corner - QPointF(9, 0), corner + QPointF(0, 9)}});
        color.setAlpha(36);
        painter->fillRect(option.rect, color);
        painter->restore();
    }
}

} // namespace hs::ui
