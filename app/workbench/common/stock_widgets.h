// Qt's own widgets, set up the way that several panes want them.
#pragma once

#include "app/workbench/common/layouts.h"

#include <QComboBox>
#include <QPushButton>
#include <QSpinBox>
#include <QWheelEvent>

#include <functional>

namespace hs::ui {

/// A list that the wheel scrolls past, and never changes.
class SteadyComboBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

/// For the words that narrow a long list.
QLineEdit* makeFilterField(const QString& placeholder);
/// As makeLabel(), but a long text is cut off, and never widens the pane.
QLabel* makeClippedLabel(const char* role);
QPushButton* makeButton(const QString& text, const std::function<void()>& work, const QIcon& icon = {});
QToolButton* makeToolButton(const QString& text, const std::function<void()>& work, const QIcon& icon = {});
QToolButton* makeActionButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
QSpinBox* makeSpinBox(const QString& accessibleName, int least, int most, int value = 0);

/// For a table that is only read, a row at a time.
void styleAsRowList(QTableWidget& list);
/// Calls `pick` with the row at a click or Enter.
void onRowPicked(QTableWidget& list, const std::function<void(std::size_t row)>& pick);
/// For a pane of three columns: a place, a message that wraps, and perhaps a button.
void styleAsMessageList(QTableWidget& list);
/// Appends a line to such a list.
void addMessage(QTableWidget& list, const QIcon& icon, const QString& place, const QString& text);
/// Puts a button beside the last line. Its work is queued, since that may fill the list again.
void addRowButton(QTableWidget& list, const QString& text, const std::function<void()>& work);
/// Call after filling the list.
void fitMessageList(QTableWidget& list);

/// Asks where to write a file, which gets the suffix of `proposed`. Empty if that is cancelled.
QString askSavePath(QWidget* parent, const QString& title, const QString& proposed);
/// Asks for a folder that exists. Empty if that is cancelled.
QString askFolder(QWidget* parent, const QString& title, const QString& start = {});

} // namespace hs::ui
