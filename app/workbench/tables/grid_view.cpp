#include "app/workbench/tables/grid_view.h"

#include "app/workbench/common/theme.h"

#include <QApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QPaintEvent>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>
#include <map>
#include <utility>

namespace hs::ui {
namespace {

/// Keeps the frozen columns' headers above them.
class GridHeader : public QHeaderView {
public:
    explicit GridHeader(GridView& view) : QHeaderView(Qt::Horizontal, &view), view_(view) {
        setSectionsClickable(true);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QHeaderView::paintEvent(event);
        QPainter painter(viewport());
        for (int section = 0; offset() > 0 && section < count() && sectionPosition(section) < view_.frozenWidth();
             ++section) {
            painter.save();
            paintSection(&painter, {sectionPosition(section), 0, sectionSize(section), height()}, section);
            painter.restore();
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        const bool isFrozen = event->pos().x() < view_.frozenWidth();
        QMouseEvent moved(event->type(), event->position() - QPointF(isFrozen ? offset() : 0, 0),
                          event->globalPosition(), event->button(), event->buttons(), event->modifiers());
        QHeaderView::mousePressEvent(&moved);
    }

private:
    GridView& view_;
};

} // namespace

GridView::GridView() : composer_(new QLineEdit(viewport())) {
    setHorizontalHeader(new GridHeader(*this));
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setWordWrap(false);
    setIconSize({20, 20});
    setHorizontalScrollMode(ScrollPerPixel);
    setMouseTracking(true);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    horizontalHeader()->setResizeContentsPrecision(200);
    composer_->setFocusPolicy(Qt::NoFocus);
    composer_->setAttribute(Qt::WA_NoMousePropagation);
    composer_->hide();
}

void GridView::setFrozenColumns(int count) {
    frozen_ = count;
    viewport()->update();
}

int GridView::frozenWidth() const {
    int width = 0;
    for (int column = 0; column < frozen_; ++column) {
        width += columnWidth(column);
    }
    return width < viewport()->width() * 2 / 3 ? width : 0; // Any wider, it would leave no room for the rest.
}

QRect GridView::fillHandle() const {
    const QItemSelection selection = selectionModel()->selection();
    return selection.size() == 1
               ? QRect(visualRect(selection.front().bottomRight()).bottomRight() - QPoint(4, 4), QSize(8, 8))
               : QRect();
}

bool GridView::isTyping() const {
    return composed_.isValid() || state() == EditingState;
}

QModelIndex GridView::indexAt(const QPoint& point) const {
    return QTableView::indexAt(point.x() >= 0 && point.x() < frozenWidth() ? point - QPoint(horizontalOffset(), 0)
                                                                           : point);
}

QRect GridView::visualRect(const QModelIndex& index) const {
    return QTableView::visualRect(index).translated(
        index.column() < frozen_ && frozenWidth() > 0 ? horizontalOffset() : 0, 0);
}

void GridView::scrollTo(const QModelIndex& index, ScrollHint hint) {
    const int before = horizontalScrollBar()->value();
    QTableView::scrollTo(index, hint);
    if (index.isValid() && frozenWidth() > 0) {
        horizontalScrollBar()->setValue(
            index.column() < frozen_ ? before
                                     : std::min(horizontalScrollBar()->value(),
                                                horizontalHeader()->sectionPosition(index.column()) - frozenWidth()));
    }
}

void GridView::scrollContentsBy(int dx, int dy) {
    QTableView::scrollContentsBy(dx, dy);
    if (dx != 0) {
        updateEditorGeometries();
        viewport()->update();
        horizontalHeader()->viewport()->update();
    }
}

void GridView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTableView::selectionChanged(selected, deselected);
    viewport()->update(); // The handle and the frozen cells are outside what Qt repaints.
}

void GridView::paintFrozen(QPainter& painter) {
    const int width = frozenWidth();
    for (int row = std::max(0, rowAt(0)); row < model()->rowCount() && rowViewportPosition(row) < viewport()->height();
         ++row) {
        painter.fillRect(0, rowViewportPosition(row), width, rowHeight(row), theme().grid);
        for (int column = 0; column < frozen_; ++column) {
            const QModelIndex index = model()->index(row, column);
            QStyleOptionViewItem option;
            initViewItemOption(&option);
            option.rect = visualRect(index);
            option.state.setFlag(QStyle::State_Selected, selectionModel()->isSelected(index));
            option.state.setFlag(QStyle::State_HasFocus, index == currentIndex() && hasFocus());
            painter.fillRect(option.rect, theme().base);
            itemDelegate()->paint(&painter, option, index);
        }
        painter.fillRect(width - 1, rowViewportPosition(row), 1, rowHeight(row), theme().dimText);
    }
}

void GridView::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    QPainter painter(viewport());
    if (horizontalOffset() > 0 && frozenWidth() > 0) {
        paintFrozen(painter);
    }
    if (const QRect handle = fillHandle(); !handle.isEmpty()) {
        painter.fillRect(handle.adjusted(1, 1, -1, -1), theme().accent);
        if (const QItemSelectionRange range = selectionModel()->selection().front(); fillTo_) {
            painter.setPen(QPen(theme().accent, 1, Qt::DashLine));
            painter.drawRect(visualRect(range.topLeft()) | visualRect(model()->index(*fillTo_, range.right())));
        }
    }
}

void GridView::mousePressEvent(QMouseEvent* event) {
    finishComposing();
    if (event->button() == Qt::LeftButton && fillHandle().contains(event->pos())) {
        fillTo_ = selectionModel()->selection().front().bottom();
    } else {
        QTableView::mousePressEvent(event);
    }
}

void GridView::mouseMoveEvent(QMouseEvent* event) {
    viewport()->setCursor(fillTo_ || fillHandle().contains(event->pos()) ? Qt::CrossCursor : Qt::ArrowCursor);
    if (!fillTo_ || fillHandle().isEmpty()) {
        QTableView::mouseMoveEvent(event);
        return;
    }
    const int row = rowAt(event->pos().y());
    const QItemSelectionRange range = selectionModel()->selection().front();
    fillTo_ = std::max(range.bottom(), row < 0 && event->pos().y() > 0 ? model()->rowCount() - 1 : row);
    scrollTo(model()->index(*fillTo_, range.right()));
    viewport()->update();
}

void GridView::mouseReleaseEvent(QMouseEvent* event) {
    if (const std::optional<int> last = std::exchange(fillTo_, std::nullopt); last && !fillHandle().isEmpty()) {
        emit fillRequested(*last);
        viewport()->update();
    } else {
        QTableView::mouseReleaseEvent(event);
    }
}

void GridView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (fillHandle().contains(event->pos())) {
        emit fillRequested(model()->rowCount() - 1);
    } else {
        QTableView::mouseDoubleClickEvent(event);
    }
}

QVariant GridView::inputMethodQuery(Qt::InputMethodQuery query) const {
    if (!composed_.isValid() || query == Qt::ImEnabled) {
        return QTableView::inputMethodQuery(query);
    }
    const QVariant answer = composer_->inputMethodQuery(query);
    return query == Qt::ImCursorRectangle ? answer.toRect().translated(composer_->mapTo(this, QPoint())) : answer;
}

void GridView::inputMethodEvent(QInputMethodEvent* event) {
    if (!composed_.isValid()) {
        if ((event->preeditString().isEmpty() && event->commitString().isEmpty()) ||
            !currentIndex().flags().testFlag(Qt::ItemIsEditable)) {
            return;
        }
        composed_ = currentIndex();
        scrollTo(composed_);
        composer_->clear();
        composer_->setGeometry({visualRect(composed_).topLeft(), visualRect(composed_).size().expandedTo({160, 0})});
        composer_->show();
    }
    preedit_ = event->preeditString();
    QApplication::sendEvent(composer_, event);
}

void GridView::stopComposing() {
    composed_ = QModelIndex();
    preedit_.clear();
    QInputMethodEvent nothing;
    QApplication::sendEvent(composer_, &nothing);
    composer_->hide();
}

void GridView::finishComposing() {
    if (composed_.isValid()) {
        QGuiApplication::inputMethod()->commit();
        const QModelIndex index = composed_;
        const QString text = composer_->text().insert(composer_->cursorPosition(), preedit_);
        stopComposing();
        model()->setData(index, text);
    }
}

bool GridView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && composed_.isValid()) {
        return static_cast<QObject*>(composer_)->event(event);
    }
    if (event->type() == QEvent::KeyPress && composed_.isValid()) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Tab || key == Qt::Key_Backtab || key == Qt::Key_Return || key == Qt::Key_Enter ||
            key == Qt::Key_Up || key == Qt::Key_Down) {
            finishComposing();
        }
    }
    return QTableView::event(event);
}

/// Qt also calls this when an editor is hidden with the focus in it, which is no press of Tab.
bool GridView::focusNextPrevChild(bool next) {
    if (hasFocus()) {
        return QTableView::focusNextPrevChild(next);
    }
    setFocus();
    return true;
}

/// A move that no event caused takes the selection along, whichever keys are held.
QItemSelectionModel::SelectionFlags GridView::selectionCommand(const QModelIndex& index, const QEvent* event) const {
    return event != nullptr ? QTableView::selectionCommand(index, event) : QItemSelectionModel::ClearAndSelect;
}

// Qt leaves the selection behind under Ctrl, and finds its corners by pixel, which frozen columns cover.
void GridView::moveTo(const QModelIndex& target, bool extends) {
    if (!target.isValid()) {
        return;
    }
    const QModelIndex from = currentIndex();
    if (extends && from.isValid()) {
        QModelIndex anchor = from;
        for (const QItemSelectionRange& range : selectionModel()->selection()) {
            if (range.contains(from)) {
                anchor = model()->index(from.row() == range.top() ? range.bottom() : range.top(),
                                        from.column() == range.left() ? range.right() : range.left());
            }
        }
        const QItemSelection block(anchor, target); // It takes any two opposite corners.
        selectionModel()->setCurrentIndex(target, QItemSelectionModel::NoUpdate);
        selectionModel()->select(block, QItemSelectionModel::ClearAndSelect);
    } else {
        setCurrentIndex(target);
    }
    scrollTo(currentIndex());
}

void GridView::keyPressEvent(QKeyEvent* event) {
    static const std::map<int, CursorAction> moves{{Qt::Key_Up, MoveUp},         {Qt::Key_Down, MoveDown},
                                                   {Qt::Key_Left, MoveLeft},     {Qt::Key_Right, MoveRight},
                                                   {Qt::Key_Home, MoveHome},     {Qt::Key_End, MoveEnd},
                                                   {Qt::Key_PageUp, MovePageUp}, {Qt::Key_PageDown, MovePageDown}};
    const bool withShift = event->modifiers().testFlag(Qt::ShiftModifier);
    if (composed_.isValid() && event->key() == Qt::Key_Escape) {
        stopComposing();
    } else if (composed_.isValid()) {
        static_cast<QObject*>(composer_)->event(event);
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && state() != EditingState) {
        moveTo(moveCursor(withShift ? MoveUp : MoveDown, {}), false);
    } else if (const auto move = moves.find(event->key()); move != moves.end()) {
        moveTo(moveCursor(move->second, event->modifiers()), withShift);
    } else {
        QTableView::keyPressEvent(event);
    }
}

void GridView::focusOutEvent(QFocusEvent* event) {
    if (event->reason() != Qt::ActiveWindowFocusReason) {
        finishComposing();
    }
    QTableView::focusOutEvent(event);
}

} // namespace hs::ui
