// Qt's own widgets, set up the way that several panes want them.
#pragma once

#include <QString>

class QTableWidget;
class QWidget;

namespace hs::ui {

/// For a pane of three columns: a place, a message that wraps, and perhaps a button.
void styleAsMessageList(QTableWidget& list);
/// Call after filling it.
void fitMessageList(QTableWidget& list);

/// Asks where to write a file, which gets the suffix of `proposed`. Empty if that is cancelled.
QString askSavePath(QWidget* parent, const QString& title, const QString& proposed);
/// Asks for a folder that exists. Empty if that is cancelled.
QString askFolder(QWidget* parent, const QString& title, const QString& start = {});

} // namespace hs::ui
