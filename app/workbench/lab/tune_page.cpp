#include "app/workbench/lab/tune_page.h"

#include "app/lab/tuning/tune.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/document/played_runs.h"
#include "app/workbench/lab/cell_field.h"
#include "core/balance/spikes.h"
#include "core/base/limits.h"
#include "core/model/game_data.h"

#include <QCheckBox>
#include <QDoubleSpinBox>

#include <algorithm>
#include <utility>

namespace hs::ui {

TunePage::TunePage(Document& document, const RunBar& runBar)
    : LabPage(document, runBar, tr("Tune"),
              tr("Remove the worst spike, or give targets, or none to use this stage's Target rows and its waves' "
                 "targets. Danger is how near a run comes to losing, where 1 is a loss. Tune proposes round numbers, "
                 "plays them on fresh seeds, and changes nothing until you apply them.")),
      spike_(new QCheckBox), waves_(new QCheckBox(tr("The waves' targets"))),
      onlyWave_(makeSpinBox(tr("The one wave to tune"), 0, limits::waveNumber)),
      previewOnly_(new QCheckBox(tr("Also preview-only cells"))),
      cells_(new CellField(document, tr("Its own choice, or"), "Monster[Bat].Hp=5:40; Monster[*].Attack*=0.5:2")) {
    spike_->setObjectName("spike");
    addControl(spike_);
    addLabel()->setFixedWidth(12); // Parts it from the label that follows.
    danger_ = addTarget("danger", tr("Danger"), 100);
    danger_->setDecimals(2);
    danger_->setSingleStep(0.05);
    danger_->setToolTip(tr("Of the whole run, or of the one wave that is named."));
    winRate_ = addTarget("winRate", tr("Win rate"), 100);
    winRate_->setSuffix("%");
    count_ = addTarget("count", tr("Count"), 1e7);
    difficulty_ = addTarget("score", tr("Score"), 1e9);
    addControl(waves_);
    beginSecondRow();
    onlyWave_->setObjectName("onlyWave");
    onlyWave_->setSpecialValueText(tr("every wave"));
    onlyWave_->setPrefix(tr("only wave") + ' ');
    addControl(onlyWave_);
    addLabel(tr("Cells that may move:"));
    cells_->setObjectName("cells");
    addControl(cells_, 1);
    previewOnly_->setToolTip(
        tr("Cells that your game's files lack. Moving them changes the preview, and not your game."));
    addControl(previewOnly_);
    apply_ = addButton("check", tr("Apply"), [this] { apply(); });
    apply_->setEnabled(false);

    connect(spike_, &QCheckBox::clicked, this, [this](bool isChecked) {
        if (isChecked) { // A spike has its own place and aim.
            danger_->setValue(0);
            onlyWave_->setValue(0);
        }
        wantsSpike_ = isChecked;
        refresh();
    });
    connect(waves_, &QCheckBox::toggled, this, &TunePage::refresh);
    connect(onlyWave_, &QSpinBox::valueChanged, this, &TunePage::refresh);
    connect(&document.played(), &PlayedRuns::landed, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
    document.played().playFor(*this,
                              [this] { return request() ? std::vector{*request()} : std::vector<PlayRequest>(); });
}

std::optional<PlayRequest> TunePage::request() const {
    const RunSetup setup = order().setup;
    return setup.stage() != nullptr && document().data() && document().data()->isPlayable(*setup.stage())
               ? std::optional(PlayRequest{*setup.stage(), setup.act, setup.loadout})
               : std::nullopt;
}

void TunePage::refresh() {
    const std::optional<PlayRequest> wanted = request();
    const std::optional<StageId> stage = wanted ? std::optional(std::get<StageId>(wanted->played)) : std::nullopt;
    if (std::exchange(stage_, stage) != stage) {
        wantsSpike_.reset();
    }
    std::optional<Spike> spike;
    if (const auto played = wanted ? document().played().of(*wanted).played : nullptr) {
        const Conditions conditions{
            .act = wanted->act, .loadout = wanted->loadout, .takesSamples = false, .played = played};
        spike = worstSpike(forecastStage(*document().data(), stage.value(), conditions), *played);
    }
    const bool hasTargets = waves_->isChecked() ||
                            std::ranges::any_of(targets(), [](const QDoubleSpinBox* box) { return box->value() > 0; });
    const bool isRuledOut = !stage || danger_->value() > 0 || onlyWave_->value() > 0;
    spike_->setText(spike ? tr("Remove the spike: %1").arg(toQt(spike->spot.text())) : tr("Remove the worst spike"));
    spike_->setToolTip(spike ? toQt(spike->text())
                             : tr("The wave or stretch whose danger stands out most, if any does."));
    spike_->setEnabled(stage.has_value());
    spike_->setChecked(!isRuledOut && wantsSpike_.value_or(spike && !hasTargets));
}

void TunePage::forget() {
    apply_->setEnabled(false);
    wantsSpike_.reset();
}

void TunePage::removeSpike() {
    for (QDoubleSpinBox* box : targets()) {
        box->setValue(0);
    }
    waves_->setChecked(false);
    onlyWave_->setValue(0);
    cells_->clear();
    refresh();
    wantsSpike_ = true;
    refresh();
    begin();
}

void TunePage::begin() {
    const auto targetOf = [](const QDoubleSpinBox* box) {
        return box->value() > 0 ? std::optional(box->value()) : std::nullopt;
    };
    const TrialOrder wanted = order();
    const std::optional<int> wave = onlyWave_->value() > 0 ? std::optional(onlyWave_->value()) : std::nullopt;
    lab::TuneRequest request{
        targetOf(winRate_),
        {targetOf(count_), targetOf(difficulty_), waves_->isChecked() || (wave && !targetOf(danger_)), wave},
        cells_->entries(),
        previewOnly_->isChecked()};
    request.seed = wanted.plan.seed;
    request.runs = std::max(request.runs, wanted.plan.runs);
    request.danger = targetOf(danger_);
    request.removesSpike = spike_->isChecked();
    apply_->setEnabled(false);
    start([this, wanted, request](lab::Lab& lab) {
        const lab::Trial trial = wanted.trial();
        const lab::Proposal proposal = lab::tune(lab, trial, lab::withOwnTargets(request, trial));
        return showing(proposal.findings, [this, assignments = proposal.assignments, isReached = proposal.isReached] {
            proposed_ = assignments;
            apply_->setText(isReached ? tr("Apply") : tr("Apply the nearest"));
            apply_->setEnabled(!proposed_.empty());
        });
    });
}

void TunePage::apply() {
    if (isOutdated()) {
        setStatus(tr("The data has been edited since this was proposed. Tune again."), true);
    } else if (document().edit(
                   [&] { return lab::assignAll(document().state(), proposed_, tr("Tune").toStdString()); })) {
        setFocus();
        apply_->setEnabled(false);
        markUpToDate();
        setStatus(tr("Applied, as one undo step."));
    }
}

QDoubleSpinBox* TunePage::addTarget(const char* objectName, const QString& name, double most) {
    auto* box = new QDoubleSpinBox;
    box->setObjectName(objectName);
    box->setAccessibleName(name);
    box->setDecimals(0);
    box->setRange(0, most);
    box->setSingleStep(5);
    box->setSpecialValueText(tr("any"));
    addLabel(name);
    addControl(box);
    connect(box, &QDoubleSpinBox::valueChanged, this, &TunePage::refresh);
    return box;
}

} // namespace hs::ui
