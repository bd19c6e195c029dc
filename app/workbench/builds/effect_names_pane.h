#pragma once

#include "app/workbench/common/qt_fwd.h"
#include "app/workbench/document/document.h"

#include <QWidget>

namespace hs::ui {

/// Each effect name that the cards use, with its meaning or a guess, and what its chain of cards then comes to.
class EffectNamesPane : public QWidget {
    Q_OBJECT

public:
    explicit EffectNamesPane(Document& document);

private:
    void refresh();
    /// Takes the guess for that name, or all guesses for an empty one.
    void accept(const std::string& name);

    Document& document_;
    QLabel* status_;
    QPushButton* acceptAll_;
    QTableWidget* list_;
};

} // namespace hs::ui
