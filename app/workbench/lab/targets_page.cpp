#include "app/workbench/lab/targets_page.h"

#include "app/lab/snapshots.h"
#include "app/lab/targets.h"
#include "app/report/report.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/common/theme.h"
#include "core/model/game_data.h"

#include <QComboBox>
#include <QDesktopServices>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>
#include <QUrl>

namespace hs::ui {

TargetsPage::TargetsPage(Document& document, const RunBar& runBar)
    : LabPage(document, runBar, tr("Check targets"),
              tr("Targets are rows of the Target table: a bot's win rate or time, a card's worth, or the forecast's "
                 "count or difficulty. hordesmith-cli check --strict fails on a missed one. The report is one HTML "
                 "file with charts, targets, problems and a comparison.")),
      scope_(new QComboBox), against_(new QComboBox), open_(new QPushButton(tr("Open it"))) {
    open_->setEnabled(false);
    connect(open_, &QPushButton::clicked, this, [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(written_)); });
    auto* edit = new QPushButton(themedIcon("table"), tr("Edit the targets"));
    auto* report = new QPushButton(themedIcon("export"), tr("Write the report…"));
    scope_->setAccessibleName(tr("What the report covers"));
    scope_->addItems({tr("this stage or campaign"), tr("every stage")});
    against_->setAccessibleName(tr("What the report compares with"));
    against_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    addControl(edit);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{makeLabel("text", tr("Report on")), scope_, against_, report, open_}) {
        addControl(widget, 0, 1);
    }
    addControl(new QWidget, 1, 1);
    const auto listSnapshots = [this, &document] {
        QVariant chosen = against_->currentData();
        const std::vector<lab::Snapshot> snapshots = lab::snapshotsOf(document.state());
        for (const lab::Snapshot& snapshot : snapshots) {
            // One that has just been taken is what the report will be about.
            if (std::ssize(snapshots) == against_->count() && against_->findData(toQt(snapshot.name)) < 0) {
                chosen = toQt(snapshot.name);
            }
        }
        against_->clear();
        against_->addItem(tr("with no comparison"));
        for (const lab::Snapshot& snapshot : snapshots) {
            against_->addItem(tr("against %1").arg(toQt(snapshot.name)), toQt(snapshot.name));
        }
        against_->setCurrentIndex(std::max(0, against_->findData(chosen)));
    };
    listSnapshots();
    connect(&document, &Document::changed, this, listSnapshots);
    connect(edit, &QPushButton::clicked, this, [&document] { document.reveal({nameOf(TableId::Target)}); });
    connect(report, &QPushButton::clicked, this, &TargetsPage::askReport);
}

void TargetsPage::begin() {
    start(
        [this, state = document().state()](lab::Lab& lab) { return showing(lab::checkTargets(lab, state).findings); });
}

void TargetsPage::askReport() {
    const QFileInfo project(document().project()->path());
    const QString path =
        askSavePath(this, tr("Write the report"), project.dir().filePath(project.completeBaseName() + ".html"));
    if (path.isEmpty()) {
        return;
    }
    const TrialOrder wanted = order();
    const lab::ReportRequest request{project.completeBaseName().toStdString(),
                                     scope_->currentIndex() == 0 ? std::vector{wanted.setup} : std::vector<RunSetup>(),
                                     wanted.bot,
                                     wanted.plan,
                                     std::nullopt,
                                     against_->currentData().toString().toStdString()};
    startAside([this, path, request, state = wanted.state](lab::Lab& lab) -> LabTask::Then {
        lab::ReportRequest whole = request;
        whole.base =
            request.baseName.empty() ? std::nullopt : std::optional(lab::loadSnapshot(state, request.baseName));
        db::writeFile(path, lab::makeReport(lab, state, whole));
        return [this, path] {
            setStatus(tr("Wrote %1.").arg(QDir::toNativeSeparators(path)));
            written_ = path;
            open_->setEnabled(true);
        };
    });
}

} // namespace hs::ui
