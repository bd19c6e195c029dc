#include "app/workbench/panes/problems_pane.h"

#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/tables/reference_actions.h"
#include "core/model/rows/stage_rows.h"

namespace hs::ui {

ProblemsPane::ProblemsPane(Document& document) : QTableWidget(0, 3), document_(document) {
    setAccessibleName(tr("Problems"));

    styleAsMessageList(*this);
    onRowPicked(*this, [this](std::size_t row) { revealProblem(row); });
    connect(&document, &Document::changed, this, &ProblemsPane::refresh);
    connect(&document, &Document::dodgeAdvanced, this, &ProblemsPane::refresh);
}

void ProblemsPane::refresh() {
    // No one reads more, and each line costs a text layout at every edit.
    constexpr std::size_t mostLines = 200;
    std::vector<Problem> problems = document_.analysis().problems();
    const std::size_t total = problems.size();
    setWindowTitle(total == 0           ? tr("Problems")
                   : total <= mostLines ? tr("Problems (%1)").arg(total)
                                        : tr("Problems (the first %1 of %2)").arg(mostLines).arg(total));
    // Errors first, and those of other stages last.
    std::stable_partition(problems.begin(), problems.end(), [&](const Problem& problem) {
        const db::Table* table = document_.table(problem.table);
        const db::Row* row = document_.row({problem.table, problem.row});
        const bool hasStage =
            row != nullptr && table->schema() != nullptr && table->columns().front().name == nameOf(&StageRow::id);
        return !hasStage || !document_.stage() || table->keyPart(*row, 0) == toText(*document_.stage());
    });
    std::stable_partition(problems.begin(), problems.end(), [](const Problem& problem) { return problem.isError(); });
    problems.resize(std::min(total, mostLines));
    if (problems == listed_ && rowCount() > 0) {
        return;
    }
    listed_ = std::move(problems);
    setRowCount(0);
    if (listed_.empty()) {
        addMessage(*this, themedIcon("check", &Theme::good), tr("No errors or warnings"), {});
    }
    for (const Problem& problem : listed_) {
        const QString place = toQt(problem.file) +
                              (problem.line > 0 ? ":" + QString::number(problem.line) : QString()) + "  " +
                              toQt(problem.column);
        addMessage(*this, problemIcon(problem.isError()), place, toQt(problem.message));
        if (problem.code == "unread-effect") {
            setCellWidget(rowCount() - 1, 2, makeToolButton(tr("Pick its meaning"), [this] {
                              document_.reveal({nameOf(TableId::EffectReading)});
                          }));
        } else if (const std::optional<db::Target> missing = app::missingRowOf(document_.state(), problem)) {
            // The edit deletes the button with its copy of the target, so the call gets another.
            const auto add = [this, target = *missing] { addMissingRow(document_, db::Target(target)); };
            setCellWidget(rowCount() - 1, 2, makeToolButton(tr("Add the row"), add, themedIcon("add", &Theme::accent)));
        }
    }
    fitMessageList(*this);
}

void ProblemsPane::revealProblem(std::size_t row) {
    if (row >= listed_.size()) {
        return;
    }
    const Problem& problem = listed_[row];
    if (const db::Table* table = document_.table(problem.table)) {
        document_.reveal(
            {problem.table, problem.row, problem.column.empty() ? std::nullopt : table->findColumn(problem.column)});
    } else if (problem.code == "map") {
        emit document_.mapRequested(QFileInfo(toQt(problem.file)).completeBaseName().toStdString());
    }
}

} // namespace hs::ui
