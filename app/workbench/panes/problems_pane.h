#pragma once

#include "app/workbench/document/document.h"

#include <QTableWidget>

namespace hs::ui {

/// The project's errors, then its warnings. A click or Enter goes to the cell. Its window title has their number.
class ProblemsPane : public QTableWidget {
    Q_OBJECT

public:
    explicit ProblemsPane(Document& document);

private:
    void refresh();
    void revealProblem(std::size_t row);
    /// The id of the view whose own cell has the problem, or nothing.
    std::string viewAtFault(const Problem& problem) const;
    QString placeOf(const Problem& problem) const;

    Document& document_;
    std::vector<Problem> listed_;
    bool hadStage_ = false;
};

} // namespace hs::ui
