#pragma once

#include "app/workbench/common/place.h"
#include "app/workbench/common/qt_fwd.h"
#include "app/workbench/document/document.h"

#include <QFrame>

namespace hs::ui {

/// Ctrl+K: finds a command, a page or a row by any words of its name. It deletes itself when it closes.
class CommandPalette : public QFrame {
    Q_OBJECT

public:
    CommandPalette(Document& document, QList<QAction*> commands, std::vector<Place> places, QWidget* window);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void search();
    void runCurrent();

    Document& document_;
    QList<QAction*> commands_;
    std::vector<Place> places_;
    QLineEdit* query_;
    QListWidget* results_;
    std::vector<std::function<void()>> runs_;
};

} // namespace hs::ui
