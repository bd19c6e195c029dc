#include "app/workbench/lab/overview_page.h"

#include "app/lab/overview/overview_export.h"
#include "app/lab/overview/overview_findings.h"
#include "app/workbench/balance/conditions_bar.h"
#include "app/workbench/charts/chart_card.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/document/titles.h"
#include "app/workbench/lab/snapshot_choice.h"
#include "core/model/game_data.h"

#include <QEvent>
#include <QHeaderView>
#include <QTreeView>

#include <algorithm>
#include <chrono>
#include <cstddef>

namespace hs::ui {

OverviewPage::OverviewPage(Document& document, ConditionsBar& conditions)
    : document_(document), conditions_(conditions), model_(new OverviewModel(this)),
      sorter_(new OverviewSorter(*model_, this)), feed_(new OverviewFeed(document, *model_, *this)),
      against_(new SnapshotChoice(document)), headline_(makeParagraph("heading", "overviewHeadline")),
      spike_(makeLinkParagraph("overviewSpike")), progress_(makeClippedLabel("hint")), note_(makeParagraph("hint")),
      chart_(new ChartCard), table_(new QTreeView) {
    against_->setObjectName("overviewAgainst");
    against_->setAccessibleName(tr("What the overview compares with"));
    chart_->setObjectName("overviewChart");
    chart_->setMinimumHeight(150);
    chart_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setUpTable();
    setFocusProxy(table_);
    QLayout* tools = makeRow({against_,
                              makeButton(
                                  tr("Take a snapshot…"), [&document] { askForSnapshot(document); }, themedIcon("add")),
                              {progress_, 1},
                              makeButton(tr("Export as CSV…"), [this] { askAndExport(); }, themedIcon("export"))});
    setLayout(makeColumn({headline_, spike_, {chart_, 1}, tools, {table_, 3}, note_}, {8, 4, 8, 4}, 4));

    redraw_.setSingleShot(true);
    redraw_.setInterval(std::chrono::milliseconds(200));
    connect(&redraw_, &QTimer::timeout, this, &OverviewPage::redraw);
    connect(feed_, &OverviewFeed::advanced, this, [this] {
        if (!redraw_.isActive() && isVisible()) {
            redraw_.start();
        }
    });
    connect(&document.played(), &PlayedRuns::progressed, this, [this] {
        if (isVisible()) {
            progress_->setText(feed_->progress());
        }
    });
    connect(&document, &Document::changed, this, &OverviewPage::follow);
    connect(&document, &Document::closing, this, [this] { folds_.clear(); });
    connect(&conditions, &ConditionsBar::changed, this, &OverviewPage::follow);
    connect(against_, &QComboBox::currentIndexChanged, this, [this](int index) {
        if (index >= 0) {
            follow();
        }
    });
    connect(chart_, &ChartCard::failed, &document, &Document::editRefused);
    connect(chart_->plot(), &TimePlot::pickedIndex, this,
            [this](std::size_t bar) { open(bars_.at(bar).first, bars_.at(bar).second); });
    connect(spike_, &QLabel::linkActivated, this, [this] {
        if (const lab::OverviewItem* worst = lab::worstSpikeOf(model_->overview())) {
            open(worst->played(), worst->now->rows.front().played->spike->spot.wave);
        }
    });
}

void OverviewPage::setUpTable() {
    table_->setObjectName("overview");
    table_->setAccessibleName(tr("The whole game"));
    table_->setModel(sorter_);
    table_->setUniformRowHeights(true);
    table_->setAllColumnsShowFocus(true);
    table_->setExpandsOnDoubleClick(false);
    table_->setIndentation(16);
    table_->setStyleSheet("QTreeView::item { padding: 3px 6px } QHeaderView::section { padding: 3px 8px }");
    table_->header()->setSectionsMovable(false);
    table_->header()->setResizeContentsPrecision(100);
    table_->sortByColumn(0, Qt::AscendingOrder);
    table_->setSortingEnabled(true);
    connect(table_, &QTreeView::activated, this, [this](const QModelIndex& index) {
        const lab::OverviewLine& line = model_->lineAt(sorter_->mapToSource(index));
        const bool isSpike =
            index.column() == static_cast<int>(lab::OverviewColumn::Spike) && line[lab::OverviewColumn::Spike].value;
        if (line.row.status != lab::ComparedRow::Status::Removed) {
            open(line.item->played(), isSpike ? line.row.now->played->spike->spot.wave : line.row.part);
        }
    });
    for (const auto signal : {&QTreeView::expanded, &QTreeView::collapsed}) {
        connect(table_, signal, this, [this](const QModelIndex& index) {
            folds_[model_->lineAt(sorter_->mapToSource(index)).item->played()] = table_->isExpanded(index);
            redraw_.start();
        });
    }
    connect(sorter_, &QAbstractItemModel::modelReset, this, [this] {
        for (int row = 0; row < model_->rowCount(); ++row) {
            if (isUnfolded(model_->lineAt(model_->index(row, 0)))) {
                table_->expand(sorter_->mapFromSource(model_->index(row, 0)));
            }
        }
    });
}

void OverviewPage::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && isVisible()) {
        redraw_.start();
    }
}

void OverviewPage::follow() {
    if (isVisible() && document_.project() != nullptr) {
        conditions_.refresh();
        feed_->follow(conditions_.conditions().act, conditions_.conditions().loadout, against_->chosen());
        redraw();
    }
}

bool OverviewPage::isUnfolded(const lab::OverviewLine& line) const {
    const bool* chosen = entryOf(folds_, line.item->played());
    return chosen != nullptr ? *chosen : line.item->setup.campaign() != nullptr;
}

void OverviewPage::redraw() {
    redraw_.stop();
    const lab::Overview& overview = model_->overview();
    headline_->setText(markedIfGuess(document_, toQt(lab::overviewHeadline(overview, model_->lines()))));
    const QString spike = toQt(lab::worstSpikeText(overview)).toHtmlEscaped();
    spike_->setText(lab::worstSpikeOf(overview) != nullptr ? spike + ' ' + linkTo("spike", tr("Show it")) : spike);
    progress_->setText(feed_->progress());
    lab::Findings notes{"", {lab::overviewNote(overview)}};
    notes.restOn(lab::standInsOf(*document_.data(), overview));
    note_->setText(toQt(joined(notes.notes, " ")));

    const std::vector<const lab::OverviewLine*> charted =
        lab::chartedLines(model_->lines(), [this](const lab::OverviewLine& line) { return isUnfolded(line); });
    bars_ = transformed(charted,
                        [](const lab::OverviewLine* line) { return std::pair(line->item->played(), line->row.part); });
    chart_->setData(lab::overviewChart(overview, charted));
    const auto isOutdated = [](const lab::OverviewItem& item) { return item.now && item.now->isOutdated; };
    chart_->plot()->setRuns(std::ranges::none_of(overview.items, isOutdated), {});

    const std::vector<lab::OverviewColumn> shown = lab::overviewColumns(overview.baseName.has_value());
    constexpr int widest = 280;
    for (int column = 0; column < model_->columnCount(); ++column) {
        table_->setColumnHidden(column, !contains(shown, static_cast<lab::OverviewColumn>(column)));
        if (column + 1 < model_->columnCount()) {
            table_->resizeColumnToContents(column);
            table_->setColumnWidth(column, std::min(widest, table_->columnWidth(column)));
        }
    }
}

void OverviewPage::open(StageOrCampaign played, int part) {
    document_.selection().setPlayed(played);
    if (part > 0 && tableOf(played) == TableId::Stage) {
        document_.selection().setWave(part);
    }
    emit stageOpened();
}

void OverviewPage::exportTo(const QString& path) const {
    std::vector<lab::OverviewLine> lines = model_->lines();
    lab::sortLines(lines, static_cast<lab::OverviewColumn>(sorter_->sortColumn()),
                   sorter_->sortOrder() == Qt::DescendingOrder);
    db::writeFile(path, lab::overviewCsv(model_->overview(), lines));
}

void OverviewPage::askAndExport() {
    try {
        if (const QString path =
                askSavePath(this, tr("Export the overview"), document_.folder().filePath("overview.csv"));
            !path.isEmpty()) {
            exportTo(path);
            emit document_.announced(tr("Wrote %1.").arg(QDir::toNativeSeparators(path)));
        }
    } catch (const db::Error& error) {
        emit document_.editRefused(describe(error));
    }
}

} // namespace hs::ui
