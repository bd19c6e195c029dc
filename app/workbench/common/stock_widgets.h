// Qt's own widgets, set up the way that several panes want them.
#pragma once

#include "app/workbench/common/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <functional>

class QTableWidget;

namespace hs::ui {

/// A widget or a layout, with its share of a box's spare room.
struct BoxItem {
    BoxItem(QWidget* item, int share = 0) : widget(item), stretch(share) {}
    BoxItem(QLayout* item, int share = 0) : layout(item), stretch(share) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch;
};

/// A row and a column. A spacing of -1 is the parent layout's, or else the style's.
QBoxLayout* hbox(std::initializer_list<BoxItem> items, int spacing = -1);
QBoxLayout* vbox(std::initializer_list<BoxItem> items, int spacing = -1);
/// Gives the widget the layout, and returns the widget.
QWidget* withLayout(QWidget* widget, QLayout* layout, QMargins margins = {});

/// As makeLabel(), but its lines wrap.
QLabel* makeParagraph(const char* role, const QString& text = {});
/// As makeLabel(), but a long text is cut off, and never widens the pane.
QLabel* makeClippedLabel(const char* role);
QPushButton* makeButton(const QString& text, const std::function<void()>& work, const QIcon& icon = {});
QToolButton* makeToolButton(const QString& text, const std::function<void()>& work, const QIcon& icon = {});
QToolButton* makeActionButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
/// A button that drops the menu down. With no text, only its icon shows.
QToolButton* makeMenuButton(QMenu* menu, const QString& text, const char* icon, const QString& tip = {});

/// Calls `pick` with the row at a click or Enter.
void onRowPicked(QTableWidget& list, const std::function<void(std::size_t row)>& pick);
/// For a pane of three columns: a place, a message that wraps, and perhaps a button.
void styleAsMessageList(QTableWidget& list);
/// Appends a line to such a list.
void addMessage(QTableWidget& list, const QIcon& icon, const QString& place, const QString& text);
/// Call after filling the list.
void fitMessageList(QTableWidget& list);

/// Asks where to write a file, which gets the suffix of `proposed`. Empty if that is cancelled.
QString askSavePath(QWidget* parent, const QString& title, const QString& proposed);
/// Asks for a folder that exists. Empty if that is cancelled.
QString askFolder(QWidget* parent, const QString& title, const QString& start = {});

} // namespace hs::ui
