#include "app/workbench/import/diff_view.h"

#include "app/exchange/versions/versions.h"
#include "app/workbench/common/stock_widgets.h"

#include <QDialog>
#include <QDir>
#include <QHeaderView>

namespace hs::ui {
namespace {

/// What has changed, and the colour of that text.
std::pair<QString, QColor> changeOf(const db::Difference& difference) {
    const QString what = toQt(FileText::tr(difference.what));
    switch (difference.kind) {
    case db::Difference::Kind::Added: return {DiffView::tr("+ %1 added").arg(what), theme().good};
    case db::Difference::Kind::Removed: return {DiffView::tr("− %1 removed").arg(what), theme().error};
    default: return {DiffView::tr("~ %1 changed").arg(what), theme().warning};
    }
}

} // namespace

QString DiffView::lineOf(const db::Difference& difference) {
    const QString arrow = difference.kind == db::Difference::Kind::Changed && !difference.key.empty() ? " → " : "";
    return (changeOf(difference).first + "  " + toQt(difference.address()) + "  " + toQt(difference.from) + arrow +
            toQt(difference.to))
        .simplified()
        .left(500);
}

DiffView::DiffView() : QTableWidget(0, 4) {
    setAccessibleName(tr("Differences"));
    setHorizontalHeaderLabels({tr("Change"), tr("Where"), tr("Before"), tr("After")});
    styleAsRowList(*this);
    setWordWrap(false);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    horizontalHeader()->setMaximumSectionSize(600);
    onRowPicked(*this, [this](std::size_t row) { emit picked(db::Difference(differences_[row])); });
}

void DiffView::setDifferences(std::vector<db::Difference> differences) {
    constexpr std::size_t mostLines = 2000;
    differences_ = std::move(differences);
    clearContents();
    setRowCount(static_cast<int>(std::min(differences_.size(), mostLines)));
    for (int row = 0; row < rowCount(); ++row) {
        const db::Difference& d = differences_[static_cast<std::size_t>(row)];
        int column = 0;
        for (const QString& text : {changeOf(d).first, toQt(d.address()), toQt(d.from), toQt(d.to)}) {
            setItem(row, column, new QTableWidgetItem(text.left(500).replace('\n', u'↵')));
            item(row, column++)->setToolTip(tooltip(text.left(2000)));
        }
        item(row, 0)->setForeground(changeOf(d).second);
    }
    for (int column = 0; column < 3; ++column) {
        resizeColumnToContents(column);
    }
}

QString DiffView::summary() const {
    using enum db::Difference::Kind;
    std::map<db::Difference::Kind, std::set<std::string>> rows;
    for (const db::Difference& d : differences_) {
        if (!d.key.empty()) {
            rows[d.kind].insert(d.table + '\n' + d.key);
        }
    }
    const QString cut = differences_.size() > static_cast<std::size_t>(rowCount())
                            ? tr(" (the first %1 differences are listed)").arg(rowCount())
                            : QString();
    const QString counts = tr("Rows: %1 added, %2 changed, %3 removed")
                               .arg(rows[Added].size())
                               .arg(rows[Changed].size())
                               .arg(rows[Removed].size());
    return differences_.empty() ? tr("No cell differs") : counts + cut;
}

void showComparison(Document& document, const QString& path, QWidget* parent) {
    std::vector<db::Difference> differences = app::diffWithProject(path, document.state());
    auto* window = new QDialog(parent);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle(DiffView::tr("From %1 to this project").arg(QDir(path).dirName()));
    auto* view = new DiffView;
    view->setDifferences(std::move(differences));
    QLabel* summary = makeParagraph("heading");
    summary->setText(view->summary());
    const QString hint = DiffView::tr("Before is %1, and after is this project. Click a line to go to it.");
    window->setLayout(makeColumn({summary, view, makeLabel("hint", hint.arg(QDir(path).dirName()))}, styleMargins));
    QObject::connect(view, &DiffView::picked, &document, [&document](const db::Difference& d) {
        if (const db::Table* table = document.table(d.table)) {
            document.reveal({d.table, d.newRow, table->columnNamed(d.column)});
        }
    });
    QObject::connect(&document, &Document::closing, window, &QWidget::close);
    QObject::connect(&document, &Document::edited, view, [&document, view, summary, path] {
        try {
            view->setDifferences(app::diffWithProject(path, document.state()));
            summary->setText(view->summary());
        } catch (const db::Error& error) {
            summary->setText(describe(error));
        }
    });
    window->resize(760, 420);
    window->show();
}

} // namespace hs::ui
