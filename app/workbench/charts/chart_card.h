#pragma once

#include "app/workbench/charts/time_plot.h"

#include <QFrame>

#include <set>

namespace hs::ui {

/// A plot with its title, a legend that switches series on and off, and PNG and CSV export.
class ChartCard : public QFrame {
    Q_OBJECT

public:
    ChartCard();

    void setData(const app::Chart& data);
    /// Adds a choice between several charts, to the right of the legend. Gives the tabs.
    QList<QToolButton*> addTabs(const QStringList& names);
    int tab() const;
    /// Puts it at the right end of the header, before the card's own menu unless `isLast`.
    void addTool(QWidget* tool, bool isLast = false);
    /// For a card in a page that scrolls, where the wheel then zooms only with Ctrl.
    void putLegendBelow();
    /// Below the plot too, the legend then names only the first series, and has the rest in a menu.
    void shortenLegend(qsizetype named) { namedInLegend_ = named; }
    TimePlot* plot() const { return plot_; }

    /// As PNG or CSV, by the file's suffix. Throws db::Error.
    void exportTo(const QString& path);

signals:
    void failed(const QString& message);
    void tabChanged();

protected:
    void changeEvent(QEvent* event) override;

private:
    void toggle(const std::string& series);
    void listSeries();
    /// Unless `isWhole`, most of a long legend goes into a menu, since beside the title it would crowd the plot out.
    void writeLegend(bool isWhole);
    void askAndExport(const QString& suffix);

    app::Chart data_;
    /// The names of the series that are switched off.
    std::set<std::string> hidden_;
    /// 0 for no limit.
    qsizetype namedInLegend_ = 0;
    QHBoxLayout* header_;
    QList<QToolButton*> tabs_;
    QLabel* title_;
    QLabel* unit_;
    QLabel* legend_;
    TimePlot* plot_;
};

} // namespace hs::ui
