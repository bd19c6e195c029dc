#include "app/lab/tuning/tune.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/lab/cell_field.h"
#include "app/workbench/lab/pages.h"
#include "core/base/limits.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QDoubleSpinBox>

namespace hs::ui {

namespace {

class TunePage : public LabPage {
    Q_DECLARE_TR_FUNCTIONS(hs::ui::TunePage)

public:
    TunePage(Document& document, const RunBar& runBar)
        : LabPage(document, runBar, tr("Tune"),
                  tr("Give targets, or none to use this stage's Target rows and its waves' targets. It proposes round "
                     "numbers, verifies a win rate on at least 500 fresh seeds, and changes nothing until you apply "
                     "them.")) {
        winRate_ = addTarget(tr("Win rate"), "%", 100);
        winRate_->setObjectName("winRate");
        count_ = addTarget(tr("Count"), {}, 1e7);
        count_->setObjectName("count");
        difficulty_ = addTarget(tr("Difficulty"), {}, 1e9);
        addControl(waves_);
        onlyWave_->setObjectName("onlyWave");
        onlyWave_->setSpecialValueText(tr("every wave"));
        onlyWave_->setPrefix(tr("only wave") + ' ');
        addControl(onlyWave_);
        connect(onlyWave_, &QSpinBox::valueChanged, this, [this](int wave) {
            waves_->setChecked(waves_->isChecked() || wave > 0);
            waves_->setEnabled(wave == 0);
        });
        beginSecondRow();
        addLabel(tr("Cells that may move:"));
        cells_ = new CellField(document, tr("Its own choice, or"), "Monster[Bat].Hp=5:40; Monster[*].Attack*=0.5:2");
        cells_->setObjectName("cells");
        addControl(cells_, 1);
        previewOnly_->setToolTip(
            tr("Cells that your game's files lack. Moving them changes the preview, and not your game."));
        addControl(previewOnly_);
        apply_ = addButton("check", tr("Apply"), [this, &document] {
            if (isOutdated()) {
                setStatus(tr("The data has been edited since this was proposed. Tune again."), true);
            } else if (document.edit(
                           [&] { return lab::assignAll(document.state(), proposed_, tr("Tune").toStdString()); })) {
                setFocus();
                apply_->setEnabled(false);
                markUpToDate();
                setStatus(tr("Applied, as one undo step."));
            }
        });
        apply_->setEnabled(false);
    }

    void begin() override {
        const auto targetOf = [](const QDoubleSpinBox* box) {
            return box->value() > 0 ? std::optional(box->value()) : std::nullopt;
        };
        const TrialOrder wanted = order();
        lab::TuneRequest request{targetOf(winRate_),
                                 {targetOf(count_), targetOf(difficulty_), waves_->isChecked(),
                                  onlyWave_->value() > 0 ? std::optional(onlyWave_->value()) : std::nullopt},
                                 cells_->entries(),
                                 previewOnly_->isChecked()};
        request.seed = wanted.plan.seed;
        request.runs = std::max(request.runs, wanted.plan.runs);
        apply_->setEnabled(false);
        start([this, wanted, request](lab::Lab& lab) {
            const lab::Trial trial = wanted.trial();
            const lab::Proposal proposal = lab::tune(lab, trial, lab::withOwnTargets(request, trial));
            return showing(proposal.findings,
                           [this, assignments = proposal.assignments, isReached = proposal.isReached] {
                               proposed_ = assignments;
                               apply_->setText(isReached ? tr("Apply") : tr("Apply the nearest"));
                               apply_->setEnabled(!proposed_.empty());
                           });
        });
    }

private:
    void forget() override { apply_->setEnabled(false); }

    QDoubleSpinBox* addTarget(const QString& name, const QString& suffix, double most) {
        auto* box = new QDoubleSpinBox;
        box->setAccessibleName(name);
        box->setDecimals(0);
        box->setRange(0, most);
        box->setSingleStep(5);
        box->setSuffix(suffix);
        box->setSpecialValueText(tr("any"));
        addLabel(name);
        addControl(box);
        return box;
    }

    QDoubleSpinBox* winRate_;
    QDoubleSpinBox* count_;
    QDoubleSpinBox* difficulty_;
    QCheckBox* waves_ = new QCheckBox(tr("The waves' targets"));
    QSpinBox* onlyWave_ = makeSpinBox(tr("The one wave to tune"), 0, limits::waveNumber);
    QCheckBox* previewOnly_ = new QCheckBox(tr("Also preview-only cells"));
    CellField* cells_;
    QPushButton* apply_;
    std::vector<std::string> proposed_;
};

} // namespace

LabPage* makeTunePage(Document& document, const RunBar& runBar) {
    return new TunePage(document, runBar);
}

} // namespace hs::ui
