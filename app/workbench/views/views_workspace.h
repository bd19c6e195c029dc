#pragma once

#include "app/workbench/common/qt_fwd.h"
#include "app/workbench/document/document.h"

#include <QSplitter>

namespace hs::ui {

class QuestionsPage;
class TableEditor;
class TablePicker;
class ViewEditor;

/// Where the designer says how their game's tables are to be read: the questions or the view editor on the left, and
/// on the right the chart and the table that they are about.
class ViewsWorkspace : public QSplitter {
    Q_OBJECT

public:
    explicit ViewsWorkspace(Document& document);

    /// An empty id shows the questions.
    void showView(const std::string& id);
    /// Adds a view of the table, and shows it. The first is one of spawn rules.
    void addViewOf(const std::string& table);

signals:
    void confirmed();

private:
    enum Tab { Questions, Editor };

    void refresh();
    void showSource();
    void showTable(int entry);

    Document& document_;
    QTabBar* tabs_;
    QStackedWidget* pages_;
    QuestionsPage* questions_;
    TablePicker* picker_;
    ViewEditor* editor_;
    TableEditor* theirs_;
    QComboBox* read_;
};

} // namespace hs::ui
