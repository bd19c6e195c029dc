#include "app/lab/batch_findings.h"
#include "app/workbench/lab/pages.h"

#include <QComboBox>
#include <QCoreApplication>

namespace hs::ui {

namespace {

class SimulatePage : public LabPage {
    Q_DECLARE_TR_FUNCTIONS(hs::ui::SimulatePage)

public:
    SimulatePage(Document& document, const RunBar& runBar)
        : LabPage(document, runBar, tr("Simulate"),
                  tr("Let a bot play this stage many times, to see how often it wins, when and why it dies, and how "
                     "its runs compare with the forecast.")) {
        until_ = addChoice(tr("When to stop"), {tr("Play the number of runs above")});
        for (const int points : {10, 5, 2, 1}) {
            until_->addItem(tr("Until the win rate is known to ±%1").arg(points), points);
        }
        connect(&task(), &LabTask::grew, this, &SimulatePage::presentBatch);
    }

    void begin() override {
        constexpr int mostRuns = 10'000; // ±1 point needs 9,604 at worst.
        TrialOrder wanted = order();
        if (until_->currentData().isValid()) {
            wanted.plan = {mostRuns, wanted.plan.seed, lab::untilError(until_->currentData().toInt())};
        }
        try {
            playing_ = wanted.trial();
        } catch (const db::Error& error) {
            setStatus(describe(error), true);
            return;
        }
        // A trial of its own, since a table builds its index on demand and so cannot be shared between threads.
        start([this, wanted](lab::Lab& lab) -> LabTask::Then {
            const lab::Trial trial = wanted.trial();
            return [this, batch = std::make_shared<const Batch>(lab.play(trial, wanted.plan, trial.title()))] {
                presentBatch(batch);
            };
        });
    }

private:
    void presentBatch(const std::shared_ptr<const Batch>& batch) {
        lab::Findings findings = lab::batchFindings(*playing_, *batch);
        findings.notes.push_back(
            tr("Click a death to watch it, or a time in a band to play from there with a typical build.")
                .toStdString());
        present(findings);
        offerReplays(*playing_, batch);
    }

    QComboBox* until_;
    /// The trial of the running or the last batch.
    std::optional<lab::Trial> playing_;
};

} // namespace

LabPage* makeSimulatePage(Document& document, const RunBar& runBar) {
    return new SimulatePage(document, runBar);
}

} // namespace hs::ui
