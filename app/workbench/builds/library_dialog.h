#pragma once

#include "app/workbench/document/document.h"

#include <QDialog>

#include <string>
#include <vector>

class QPushButton;
class QTreeWidget;

namespace hs::ui {

/// Lists the library, and adds what is ticked as one edit. It deletes itself when it is closed.
class LibraryDialog : public QDialog {
    Q_OBJECT

public:
    LibraryDialog(Document& document, QWidget* parent);

private:
    void fill();
    void tickAll(bool ticks);
    std::vector<std::string> ticked() const;
    void showCount();
    void add();

    Document& document_;
    QTreeWidget* list_;
    QPushButton* add_ = nullptr;
};

} // namespace hs::ui
