#include "app/workbench/lab/playtests_page.h"

#include "app/workbench/common/theme.h"
#include "core/model/feeling.h"

#include <QFileDialog>
#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>

namespace hs::ui {
namespace {

/// Each item holds the index of its run, and a note's item also the index of the note.
constexpr int runRole = Qt::UserRole;
constexpr int noteRole = Qt::UserRole + 1;

} // namespace

PlaytestsPage::PlaytestsPage(Document& document, const RunBar& runBar)
    : MatchPage(
          document, runBar, lab::matchPlaytests,
          tr("Make a playtest build, and send its folder to your testers. Drop the files that they send back on this "
             "window: their runs are drawn beside the bots', and each note opens at its moment in the replay.")),
      list_(new QTreeWidget) {
    QPushButton* make = addButton("export", tr("Make a playtest build"), [] {});
    make->setMenu(new QMenu(make));
    make->menu()->addAction(tr("Of the whole game…"), this, [this] { emit buildRequested(false); });
    make->menu()->addAction(tr("Of the current stage or campaign…"), this, [this] { emit buildRequested(true); });
    addButton("import", tr("Import runs…"), [this] {
        if (const QStringList files =
                QFileDialog::getOpenFileNames(this, tr("Import runs"), {}, tr("Replays (*%1)").arg(lab::replaySuffix));
            !files.isEmpty()) {
            import(files);
        }
    });
    delete_ = addButton("delete", tr("Delete the selected"), [this] { deleteSelected(); });
    addCalibrateButtons();
    list_->setObjectName("playtests");
    list_->setAccessibleName(tr("Testers' runs and notes"));
    list_->setHeaderLabel(tr("Double-click a run or a note to watch it"));
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setExpandsOnDoubleClick(false);
    list_->setIndentation(14);
    list_->setWordWrap(true);
    list_->setFixedWidth(340);
    list_->hide();
    delete_->setEnabled(false);
    addSide(list_);
    connect(list_, &QTreeWidget::itemSelectionChanged, this,
            [this] { delete_->setEnabled(!list_->selectedItems().isEmpty()); });
    connect(list_, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) { activate(*item); });
}

void PlaytestsPage::import(const QStringList& paths) {
    lab::PlaytestImport read;
    document().edit([&] {
        read = lab::importPlaytests(document().state(), paths);
        return read.changes;
    });
    if (const QStringList faults = toQtList(read.refused, &describe); !faults.isEmpty()) {
        emit document().editRefused(tr("The other runs were imported.") + ' ' + faults.mid(0, 3).join(' '));
    }
    const std::optional<StageOrCampaign>& played = read.firstPlayed;
    if (played && document().data()->isPlayable(*played)) {
        document().selection().setPlayed(*played);
        begin();
    } else if (played) {
        setStatus(tr("These runs are of a stage that cannot be played in this project. Their replays still open."),
                  true);
    }
}

void PlaytestsPage::refresh() {
    decltype(listed_) stored;
    for (const auto& [key, text] : document().state().properties) {
        stored.emplace_back(key, text.size());
    }
    if (std::exchange(listed_, stored) == stored) {
        return;
    }
    if (trial() && !isBusy()) {
        setStatus(tr("The runs have changed since these charts were drawn. Set them against the bots again."), true);
    }
    list_->clear();
    runs_.clear();
    try {
        runs_ = lab::playtestRuns(document().state());
    } catch (const db::Error& error) {
        setStatus(describe(error), true);
    }
    QTreeWidgetItem* group = nullptr;
    for (std::size_t i = 0; i < runs_.size(); ++i) {
        const auto add = [&](QTreeWidgetItem* parent, const char* icon, const std::string& text) {
            auto* item = new QTreeWidgetItem(parent, {toQt(text)});
            item->setIcon(0, themedIcon(icon));
            item->setToolTip(0, tooltip(toQt(text)));
            item->setData(0, runRole, static_cast<qulonglong>(i));
            return item;
        };
        const lab::PlaytestRun& run = runs_[i];
        if (i == 0 || run.played() != runs_[i - 1].played()) {
            group = add(list_->invisibleRootItem(), run.setup.campaign() != nullptr ? "campaign" : "stage", run.title);
        }
        const lab::Feedback& said = run.feedback;
        QTreeWidgetItem* item =
            add(group, "doll", said.tester + " · " + run.ending() + (said.felt ? " · " + feelingText(*said.felt) : ""));
        for (const lab::Feedback::Note& note : said.notes) {
            const int index = item->childCount();
            add(item, "announcer", formatClock(note.at.tick / ticksPerSec) + "  " + note.text)
                ->setData(0, noteRole, index);
        }
    }
    list_->expandAll();
    list_->setVisible(!runs_.empty());
}

void PlaytestsPage::activate(const QTreeWidgetItem& item) {
    const lab::PlaytestRun& run = runs_.at(item.data(0, runRole).toULongLong());
    if (item.parent() == nullptr) {
        if (document().data()->isPlayable(run.played())) {
            document().selection().setPlayed(run.played());
            begin();
        }
    } else if (const QVariant note = item.data(0, noteRole); note.isValid()) {
        watch(run, run.feedback.notes.at(note.toUInt()).at, ReplayStart::Paused);
    } else {
        watch(run, {0}, ReplayStart::Playing);
    }
}

void PlaytestsPage::deleteSelected() {
    std::vector<std::string> keys;
    for (const QTreeWidgetItem* item : list_->selectedItems()) {
        const lab::PlaytestRun& chosen = runs_.at(item->data(0, runRole).toULongLong());
        for (const lab::PlaytestRun& run : runs_) {
            if (item->parent() == nullptr ? run.played() == chosen.played() : &run == &chosen) {
                keys.push_back(run.key);
            }
        }
    }
    if (!keys.empty()) {
        document().edit([&] { return lab::deletePlaytests(document().state(), keys); });
    }
}

void PlaytestsPage::watch(const lab::PlaytestRun& run, Moment from, ReplayStart start) {
    openReplay([bytes = lab::playtestBytes(document().state(), run)] { return bytes; }, document().state(), from,
               start);
}

/// A click on the deaths leads to the nearest death of a tester, if any died.
void PlaytestsPage::openReplayAt(const lab::Chart& chart, double position) {
    const auto distance = [&](const lab::PlaytestRun& run) {
        return std::abs((chart.axis == lab::Chart::Axis::Waves ? run.record.wave : run.record.sec()) - position);
    };
    const lab::PlaytestRun* nearest = nullptr;
    for (const lab::PlaytestRun& run : runs_) {
        if (trial() && run.played() == trial()->setup().played() && run.record.isLost() &&
            (nearest == nullptr || distance(run) < distance(*nearest))) {
            nearest = &run;
        }
    }
    if (chart.subject == lab::Chart::Subject::Deaths && nearest != nullptr) {
        watch(*nearest, {shortlyBeforeEnd(nearest->record)}, ReplayStart::Playing);
    } else {
        LabPage::openReplayAt(chart, position);
    }
}

} // namespace hs::ui
