#include "app/lab/snapshots.h"
#include "app/lab/targets.h"
#include "app/report/report.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/lab/pages.h"
#include "app/workbench/lab/snapshot_choice.h"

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
                  tr("Targets are rows of the Target table: a bot's win rate, danger or time, a card's worth, or a "
                     "stage's count or score. "
                     "Each is met, missed, inconclusive or not measured. The report is one HTML file with the "
                     "overview, the targets, testers' notes, "
                     "each stage's charts and the problems.")),
          against_(new SnapshotChoice(document)) {
        addButton("table", tr("Edit the targets"), [&document] { document.reveal({nameOf(TableId::Target)}); });
        beginSecondRow();
        addLabel(tr("Report on"));
        scope_ = addChoice(tr("What the report covers"), {tr("the whole game"), tr("this stage or campaign")});
        // The overview has played its runs already, and the bar's would take a whole game many minutes.
        runs_ = addChoice(tr("Which runs the report rests on"),
                          {tr("from the overview's %1 runs").arg(lab::Sampling().runs), tr("from the runs set above")});
        against_->setAccessibleName(tr("What the report compares with"));
        addControl(against_);
        addButton("export", tr("Write the report…"), [this] { askReport(); });
        open_ = addButton(nullptr, tr("Open it"), [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(written_)); });
        open_->setEnabled(false);
        addControl(new QWidget, 1);
    }

    void begin() override {
        start([this, state = document().state()](lab::Lab& lab) {
            return showing(lab::checkTargets(lab, state).findings);
        });
    }

private:
    void askReport() {
        const QFileInfo project(document().project()->path());
        const QString path =
            askSavePath(this, tr("Write the report"), project.dir().filePath(project.completeBaseName() + ".html"));
        if (path.isEmpty()) {
            return;
        }
        const TrialOrder wanted = order();
        lab::OverviewRequest request{
            .setups = scope_->currentIndex() == 1 ? std::vector{wanted.setup} : std::vector<RunSetup>(),
            .bot = wanted.bot,
            .sampling =
                runs_->currentIndex() == 0 ? lab::Sampling() : lab::Sampling{wanted.plan.runs, wanted.plan.seed},
            .baseName = against_->chosen()};
        startAside([this, path, request, game = lab::GameVersion{wanted.state, document().data()},
                    title = project.completeBaseName().toStdString()](lab::Lab& lab) mutable -> LabTask::Then {
            if (!request.baseName.empty()) {
                request.base = lab::GameVersion::of(lab::loadSnapshot(game.state, request.baseName));
            }
            db::writeFile(path, lab::makeReport(lab, game, request, title));
            return [this, path] {
                setStatus(tr("Wrote %1.").arg(QDir::toNativeSeparators(path)));
                written_ = path;
                open_->setEnabled(true);
            };
        });
    }

    QComboBox* scope_;
    QComboBox* runs_;
    SnapshotChoice* against_;
    QPushButton* open_;
    /// The path of the last report.
    QString written_;
};

} // namespace

LabPage* makeTargetsPage(Document& document, const RunBar& runBar) {
    return new TargetsPage(document, runBar);
}

} // namespace hs::ui
