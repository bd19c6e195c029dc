#pragma once

#include "app/present/findings.h"
#include "app/workbench/common/qt_fwd.h"

#include <QScrollArea>

#include <span>

namespace hs::ui {

class ChartCard;

/// The lab's findings: a headline, its notes, and charts and tables in two columns.
class FindingsView : public QScrollArea {
    Q_OBJECT

public:
    FindingsView();

    void setFindings(const lab::Findings& findings);

signals:
    void picked(const hs::lab::Chart& chart, double position);
    /// `name` is the first cell of the table's row.
    void rowActivated(const QString& name);
    void failed(const QString& message);

private:
    void placeSheets(QGridLayout& grid, std::span<const lab::Sheet> sheets);
    QWidget* makeSheet(const lab::Sheet& sheet);

    lab::Findings findings_;
    QLabel* headline_;
    QLabel* advice_;
    QLabel* notes_;
    QGridLayout* leadingSheets_;
    QGridLayout* charts_;
    QGridLayout* sheets_;
    /// Kept from one result to the next, so that a growing batch does not flicker.
    QList<ChartCard*> cards_;
};

} // namespace hs::ui
