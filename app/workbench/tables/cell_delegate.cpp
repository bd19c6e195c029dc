#include "app/workbench/tables/cell_delegate.h"

#include "app/workbench/common/theme.h"
#include "app/workbench/formulas/formula_completer.h"
#include "app/workbench/formulas/precedent_marks.h"
#include "app/workbench/tables/cell_editor.h"
#include "app/workbench/tables/grid_typing.h"
#include "app/workbench/tables/grid_view.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QLineEdit>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace hs::ui {
namespace {

/// The room for the ƒ at a cell's left edge.
int markWidthPx(const QModelIndex& index) {
    return index.data(TableModel::isFixedRole).toBool() || index.data(TableModel::hasFormulaRole).toBool() ? 12 : 0;
}

} // namespace

CellDelegate::CellDelegate(Document& document, TableModel& model, QAbstractItemView* view)
    : QStyledItemDelegate(view), document_(document), model_(model), precedents_(new PrecedentMarks(document, this)) {
    connect(precedents_, &PrecedentMarks::changed, view, [view] { view->viewport()->update(); });
}

QWidget* CellDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                    const QModelIndex& index) const {
    const CellRef cell = model_.cellAt(index);
    auto* editor = new CellEditor(document_, model_.table()->columns()[*cell.column].declared(), parent);
    editor->line().setPlaceholderText(toQt(model_.table()->describeEmpty(*document_.row(cell), *cell.column)));
    new FormulaCompleter(document_, editor->line(),
                         [this, cell] { return FormulaCompleter::targetAt(document_, cell); });
    auto* self = const_cast<CellDelegate*>(this); // Qt's interface is const, and its signals are not.
    static_cast<GridView*>(parent->parentWidget())->typing().watch(*editor, index);
    connect(editor, &CellEditor::typed, self, [self, cell, editor](const QString& text) {
        // It grows with a long formula.
        editor->resize(std::max(editor->width(), std::min(editor->fontMetrics().horizontalAdvance(text) + 24,
                                                          editor->parentWidget()->width())),
                       editor->height());
        editor->move(std::min(editor->x(), std::max(0, editor->parentWidget()->width() - editor->width())),
                     editor->y());
        emit self->model_.typing(self->model_.indexOf(cell), text);
    });
    connect(editor, &CellEditor::committed, self, [self, editor] { emit self->commitData(editor); });
    connect(editor, &CellEditor::picked, self, [self, editor] { emit self->closeEditor(editor); });
    return editor;
}

void CellDelegate::destroyEditor(QWidget* editor, const QModelIndex& index) const {
    editor->disconnect(this);
    document_.forecasts().endTrial();
    QStyledItemDelegate::destroyEditor(editor, index);
}

void CellDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    // Qt calls this again at each change of the model, which must leave the entry and the caret alone.
    auto& field = *static_cast<CellEditor*>(editor);
    if (const QString text = index.data(Qt::EditRole).toString(); !field.isEdited() && field.text() != text) {
        field.setText(text);
    }
}

void CellDelegate::setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const {
    // An editor that was only opened must not copy its cell over the selection, nor *2 be applied twice.
    if (const std::optional<QString> text = static_cast<CellEditor*>(editor)->takeEntry()) {
        model->setData(index, *text);
    }
}

void CellDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                        const QModelIndex& /*index*/) const {
    const int wanted = editor->focusProxy()->inherits("QComboBox")
                           ? 150
                           : option.fontMetrics.horizontalAdvance(static_cast<CellEditor*>(editor)->text()) + 24;
    QRect rect(option.rect.topLeft(),
               option.rect.size().expandedTo({std::min(wanted, editor->parentWidget()->width()), 0}));
    rect.moveRight(std::min(rect.right(), std::max(option.rect.right(), editor->parentWidget()->width() - 1)));
    editor->setGeometry(rect);
}

bool CellDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                             const QModelIndex& index) {
    constexpr qsizetype mostLetters = 1000;
    if (event->type() != QEvent::ToolTip || !index.isValid() ||
        sizeHint(option, index).width() <= option.rect.width()) {
        return QStyledItemDelegate::helpEvent(event, view, option, index);
    }
    QToolTip::showText(event->globalPos(),
                       tooltip(index.data().toString().left(mostLetters)) + index.data(Qt::ToolTipRole).toString(),
                       view->viewport(), option.rect);
    return true;
}

void CellDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const {
    QStyledItemDelegate::initStyleOption(option, index);
    if (const auto column = model_.tableColumn(index.column());
        column && model_.table() != nullptr && model_.table()->isKeyColumn(*column)) {
        option->textElideMode = Qt::ElideMiddle; // Long ids tend to differ at their ends.
    }
    // Shaping is most of the time that a table takes to draw, and would show a typed 1x2 or -> as other characters.
    if (std::all_of(option->text.cbegin(), option->text.cend(), [](QChar letter) { return letter.unicode() < 0x80; })) {
        option->font.setStyleStrategy(QFont::PreferNoShaping);
    }
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    return QStyledItemDelegate::sizeHint(option, index) + QSize(markWidthPx(index), 0);
}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyleOptionViewItem plain = option;
    plain.state.setFlag(QStyle::State_HasFocus, false);
    if (const auto* view = static_cast<const GridView*>(option.widget);
        index == view->currentIndex() && view->gridCursor().hasBlock()) {
        plain.state.setFlag(QStyle::State_Selected, false); // As in Excel, the cursor shows within a selection.
    }
    if (const int mark = markWidthPx(index); mark > 0) {
        QStyleOptionViewItem ground = plain;
        initStyleOption(&ground, index);
        ground.rect.setWidth(mark);
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &ground, painter, option.widget);
        plain.rect.adjust(mark, 0, 0, 0);
    }
    QStyledItemDelegate::paint(painter, plain, index);
    precedents_->paint(*painter, option.rect, [&](int down, int across) {
        const QModelIndex shown = index.sibling(index.row() + down, index.column() + across);
        return shown.isValid() ? model_.cellAt(shown) : CellRef();
    });
    if (option.state.testFlag(QStyle::State_HasFocus) &&
        !static_cast<const GridView*>(option.widget)->gridCursor().isOnBlankRow()) {
        painter->setPen(theme().accent);
        painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
    }
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    const QRectF rect = option.rect;
    const auto corner = [&](QPointF at, double across, const QColor& color) {
        painter->setPen(Qt::NoPen);
        painter->setBrush(color);
        painter->drawPolygon(QPolygonF{{at, at + QPointF(across, 0), at + QPointF(0, std::abs(across))}});
    };
    if (const QVariant flag = index.data(TableModel::problemColorRole); flag.isValid()) {
        auto color = flag.value<QColor>();
        corner(rect.topRight(), -9, color);
        color.setAlpha(36);
        painter->fillRect(rect, color);
    }
    if (index.data(TableModel::hasNoteRole).toBool()) {
        corner(rect.topLeft(), 8, theme().previewOnly);
    }
    if (const bool isFixed = index.data(TableModel::isFixedRole).toBool();
        isFixed || index.data(TableModel::hasFormulaRole).toBool()) {
        QFont font = option.font;
        font.setStrikeOut(isFixed);
        painter->setFont(font);
        painter->setPen(isFixed ? theme().dimText : theme().good);
        painter->drawText(rect.adjusted(5, 0, 0, 0), Qt::AlignVCenter, "ƒ");
    }
    painter->restore();
}

} // namespace hs::ui
