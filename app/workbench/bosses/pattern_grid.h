#pragma once

#include "app/editing/boss_focus.h"
#include "app/workbench/document/document.h"

#include <QTableWidget>

namespace hs::ui {

/// A boss's phases across and its patterns down. A cell has its move, its share of the weights and its safe window.
class PatternGrid : public QTableWidget {
    Q_OBJECT

public:
    explicit PatternGrid(Document& document);

    void showBoss(const app::BossFocus& focus);
    QSize sizeHint() const override;

signals:
    void chosen(int phase, const std::string& pattern);
    /// A phase's heading was clicked.
    void phaseChosen(int phase);

private:
    void fillCell(QTableWidgetItem& item, const app::BossFocus& cell) const;

    Document& document_;
    std::vector<int> phases_;
    /// The first is empty, for the entry moves.
    std::vector<std::string> patterns_;
    bool filling_ = false;
};

} // namespace hs::ui
