#include "app/lab/snapshots.h"
#include "app/lab/targets.h"
#include "app/report/report.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/lab/pages.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDesktopServices>
#include <QDir>
#include <QUrl>

namespace hs::ui {

namespace {

class TargetsPage : public LabPage {
    Q_DECLARE_TR_FUNCTIONS(hs::ui::TargetsPage)

public:
    TargetsPage(Document& document, const RunBar& runBar)
        : LabPage(document, runBar, tr("Check targets"),
                  tr("Targets are rows of the Target table: a bot's win rate or time, a card's worth, or the "
                     "forecast's count or difficulty. hordesmith-cli check --strict fails on a missed one. The report "
                     "is one HTML file with charts, targets, problems and a comparison.")) {
        addButton("table", tr("Edit the targets"), [&document] { document.reveal({nameOf(TableId::Target)}); });
        beginSecondRow();
        addLabel(tr("Report on"));
        scope_ = addChoice(tr("What the report covers"), {tr("this stage or campaign"), tr("every stage")});
        against_ = addChoice(tr("What the report compares with"));
        against_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        addButton("export", tr("Write the report…"), [this] { askReport(); });
        open_ = addButton(nullptr, tr("Open it"), [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(written_)); });
        open_->setEnabled(false);
        addControl(new QWidget, 1);
        connect(&document, &Document::changed, this, &TargetsPage::listSnapshots);
        listSnapshots();
    }

    void begin() override {
        start([this, state = document().state()](lab::Lab& lab) {
            return showing(lab::checkTargets(lab, state).findings);
        });
    }

private:
    void listSnapshots() {
        QVariant chosen = against_->currentData();
        const std::vector<lab::Snapshot> snapshots = lab::snapshotsOf(document().state());
        for (const lab::Snapshot& snapshot : snapshots) {
            // A snapshot that has just been taken is the likely base of the next report.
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
    }

    void askReport() {
        const QFileInfo project(document().project()->path());
        const QString path =
            askSavePath(this, tr("Write the report"), project.dir().filePath(project.completeBaseName() + ".html"));
        if (path.isEmpty()) {
            return;
        }
        const TrialOrder wanted = order();
        lab::ReportRequest request{project.completeBaseName().toStdString(),
                                   scope_->currentIndex() == 0 ? std::vector{wanted.setup} : std::vector<RunSetup>(),
                                   wanted.bot,
                                   wanted.plan,
                                   std::nullopt,
                                   against_->currentData().toString().toStdString()};
        startAside([this, path, request, state = wanted.state](lab::Lab& lab) mutable -> LabTask::Then {
            request.base =
                request.baseName.empty() ? std::nullopt : std::optional(lab::loadSnapshot(state, request.baseName));
            db::writeFile(path, lab::makeReport(lab, state, request));
            return [this, path] {
                setStatus(tr("Wrote %1.").arg(QDir::toNativeSeparators(path)));
                written_ = path;
                open_->setEnabled(true);
            };
        });
    }

    QComboBox* scope_;
    QComboBox* against_;
    QPushButton* open_;
    /// The path of the last report.
    QString written_;
};

} // namespace

LabPage* makeTargetsPage(Document& document, const RunBar& runBar) {
    return new TargetsPage(document, runBar);
}

} // namespace hs::ui
