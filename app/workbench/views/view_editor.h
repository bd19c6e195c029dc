#pragma once

#include "app/workbench/common/qt_fwd.h"
#include "app/workbench/document/document.h"

#include <QWidget>

namespace hs::ui {

class ViewForm;

/// Chooses, adds, renames and removes views, and has the form of the chosen one.
class ViewEditor : public QWidget {
    Q_OBJECT

public:
    explicit ViewEditor(Document& document);

    void choose(const std::string& id);
    /// Adds a view, and chooses it.
    void add(const TableSchema& target, const std::string& source);
    /// Of the chosen view, or nothing.
    const std::string& id() const { return id_; }
    void refresh();

signals:
    /// Another view is chosen.
    void chosen();

private:
    std::string source() const;
    void askName();
    void askRecipeName();

    Document& document_;
    std::string id_;
    QComboBox* views_;
    QToolButton* rename_;
    QToolButton* remove_;
    QToolButton* recipe_;
    ViewForm* form_;
    QLabel* empty_;
};

} // namespace hs::ui
