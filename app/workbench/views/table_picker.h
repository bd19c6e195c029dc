#pragma once

#include "app/workbench/common/qt_fwd.h"
#include "app/workbench/document/document.h"

#include <QWidget>

namespace hs::ui {

/// The way on for a project with no views: the designer says which of their tables holds the spawns.
class TablePicker : public QWidget {
    Q_OBJECT

public:
    explicit TablePicker(Document& document);

    /// With `canPropose` it also offers the proposal.
    void refresh(bool canPropose);
    /// The one that is selected, or nothing.
    std::string table() const;

signals:
    void tableChanged();
    void picked(const std::string& table);

private:
    void filter();

    Document& document_;
    QLabel* hint_;
    QLineEdit* filter_;
    QTreeWidget* tables_;
    QPushButton* propose_;
    QPushButton* pick_;
};

} // namespace hs::ui
