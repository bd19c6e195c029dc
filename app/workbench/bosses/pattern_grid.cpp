#include "app/workbench/bosses/pattern_grid.h"

#include "app/present/describe.h"
#include "app/workbench/common/theme.h"
#include "app/workbench/document/dodge_watch.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace hs::ui {

PatternGrid::PatternGrid(Document& document) : document_(document) {
    setAccessibleName(tr("Phases by patterns"));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setIconSize({14, 14});
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setMinimumSectionSize(190);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    verticalHeader()->setStyleSheet("QHeaderView::section { padding: 0 6px; }");
    const auto choose = [this](int row, int column) {
        if (!filling_ && row >= 0 && column >= 0) {
            emit chosen(phases_[static_cast<std::size_t>(column)],
                        std::string(patterns_[static_cast<std::size_t>(row)]));
        }
    };
    connect(this, &QTableWidget::currentCellChanged, this, choose);
    connect(this, &QTableWidget::cellClicked, this, choose);
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this,
            [this](int column) { emit phaseChosen(phases_[static_cast<std::size_t>(column)]); });
}

QSize PatternGrid::sizeHint() const {
    return {400, horizontalHeader()->sizeHint().height() + verticalHeader()->length() + 2 * frameWidth()};
}

void PatternGrid::fillCell(QTableWidgetItem& item, const app::BossFocus& cell) const {
    const CellRef at = cell.cell(document_.state());
    const std::string move = cell.move(document_.state());
    const PhasePlan* phase = cell.plan(*document_.data());
    QStringList parts{move.empty() ? QStringLiteral("–") : toQt(move)};
    QStringList tips;
    bool isTight = false;
    if (const PatternPlan* pattern = phase != nullptr ? phase->findPattern(cell.pattern) : nullptr) {
        double total = 0;
        for (const PatternPlan& any : phase->patterns) {
            total += any.canBePicked() ? any.row.weight : 0;
        }
        parts += pattern->canBePicked() ? toQt(rounded(100 * pattern->row.weight / total, 0)) + '%' : tr("never");
        tips += tr("Its move, its share of the phase's weights, and its safe window.");
    } else if (!at.row && !cell.pattern.empty()) {
        tips += tr("Not in this phase. A double click adds it.");
    }
    if (const DodgeResult* result = document_.analysis().dodge().find(cell.monster, cell.phase, cell.pattern)) {
        parts += toQt(app::windowText(*result));
        constexpr int tightMs = 100;
        isTight = result->hasEscape() && result->windowMs().value_or(tightMs) < tightMs;
        if (isTight) {
            parts.back() += tr(", tight");
            tips += tr("Few people hit a window of under %1 ms.").arg(tightMs);
        }
    }
    const db::Table& steps = document_.state().table(TableId::BossStep);
    const Problem* worst = nullptr;
    for (const Problem& problem : document_.analysis().problems()) {
        const bool isOfStep = problem.table == steps.name() && problem.row && steps.findRow(*problem.row) &&
                              steps.ownerOf(steps.row(*problem.row)) == move;
        if (isOfStep || (at.row && problem.row == at.row && problem.table == at.table)) {
            worst = worst == nullptr || problem.isError() ? &problem : worst;
            tips += toQt(problem.message);
        }
    }
    item.setText(parts.join(" · "));
    item.setToolTip(tips.isEmpty() ? QString() : tooltip(tips.join('\n')));
    item.setForeground(move.empty() ? theme().dimText : isTight ? theme().warning : theme().text);
    item.setIcon(worst != nullptr ? problemIcon(worst->isError()) : QIcon());
}

void PatternGrid::showBoss(const app::BossFocus& focus) {
    const QScopedValueRollback filling(filling_, true);
    phases_ = app::phasesOf(document_.state(), focus.boss);
    patterns_ = app::patternsOf(document_.state(), focus.boss);
    const QStringList names = QStringList(tr("(entry)")) + toQtList(patterns_);
    patterns_.insert(patterns_.begin(), "");
    setColumnCount(static_cast<int>(phases_.size()));
    setRowCount(static_cast<int>(patterns_.size()));
    setVerticalHeaderLabels(names);
    for (int column = 0; column < columnCount(); ++column) {
        app::BossFocus cell{focus.boss, focus.monster, phases_[static_cast<std::size_t>(column)]};
        const PhasePlan* phase = cell.plan(*document_.data());
        auto* heading =
            new QTableWidgetItem(phase == nullptr || column == 0
                                     ? tr("Phase %1").arg(cell.phase)
                                     : tr("Phase %1, from %2% HP").arg(cell.phase).arg(phase->row.fromHpPercent));

        heading->setToolTip(tr("Click for its multipliers, combos and effects"));
        setHorizontalHeaderItem(column, heading);
        for (int row = 0; row < rowCount(); ++row) {
            cell.pattern = patterns_[static_cast<std::size_t>(row)];
            if (item(row, column) == nullptr) {
                setItem(row, column, new QTableWidgetItem);
            }
            fillCell(*item(row, column), cell);
            if (cell == focus) {
                setCurrentCell(row, column, QItemSelectionModel::ClearAndSelect);
            }
        }
    }
    updateGeometry();
}

} // namespace hs::ui
