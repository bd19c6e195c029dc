#pragma once

#include "app/lab/bot_match.h"
#include "app/replay/replay.h"
#include "app/workbench/lab/findings_view.h"
#include "app/workbench/lab/lab_task.h"
#include "app/workbench/lab/replay_start.h"
#include "app/workbench/lab/run_bar.h"

class QHBoxLayout;
class QLabel;
class QProgressBar;
class QPushButton;

namespace hs::ui {

/// A page of the lab: a row of controls with its one button, progress, and the findings, which an edit marks as
/// outdated.
class LabPage : public QWidget {
    Q_OBJECT

public:
    /// `hint` stands where the findings will.
    LabPage(Document& document, const RunBar& runBar, const QString& button, QString hint);

    /// What its button does.
    virtual void begin() = 0;
    bool isBusy() const { return task_.isRunning(); }

signals:
    void replayRequested(const std::shared_ptr<const hs::lab::Replay>& replay, hs::Moment from,
                         hs::ui::ReplayStart start);

protected:
    void showEvent(QShowEvent* event) override;

    /// To the left of the button, on the first row or on a second.
    void addControl(QWidget* widget, int stretch = 0, int row = 0);
    /// To the left of the findings.
    void addSide(QWidget* widget);
    /// Its findings are about the data as it is now.
    void start(LabTask::Work work);
    /// Work that leaves the findings as they are.
    void startAside(LabTask::Work work);
    /// Gives what shows them, for the end of a piece of work.
    LabTask::Then showing(lab::Findings findings, const std::function<void()>& andThen = {});
    /// The same for a match, whose bot's runs can then be watched.
    LabTask::Then showing(const lab::Trial& trial, const lab::BotMatch& match);
    void present(const lab::Findings& findings);
    void setStatus(const QString& text, bool isTrouble = false);
    bool isOutdated() const;
    /// The edit that was just made is the one that the findings are about.
    void holdsForNewData();
    /// The project was closed.
    virtual void forget() {}

    /// A click on a death in those runs watches it, and one on a time plays from there.
    void offerReplays(const lab::Trial& trial, std::shared_ptr<const Batch> batch);
    virtual void openReplayAt(const lab::Plot& plot, double position);
    /// Off the interface's thread, since that plays it through. `bytes` must touch only what it has captured by value.
    void openReplay(std::function<std::string()> bytes, db::ProjectState state, Moment from, ReplayStart start);
    /// Early enough to see how a death came about.
    static Tick shortlyBeforeEnd(const RunRecord& run) { return std::max(0, run.ticks - 8 * ticksPerSec); }
    /// That of the findings.
    const std::optional<lab::Trial>& trial() const { return trial_; }

    Document& document() const { return document_; }
    TrialOrder order() const { return runBar_.order(); }
    const LabTask& task() const { return task_; }

private:
    void followEdits();
    void revealNamed(const QString& name);

    Document& document_;
    const RunBar& runBar_;
    QString buttonText_;
    QString hint_;
    std::array<QHBoxLayout*, 2> rows_;
    QHBoxLayout* body_ = nullptr;
    QPushButton* button_;
    QProgressBar* progress_;
    QLabel* status_;
    QLabel* outdated_;
    FindingsView* view_;
    /// Of the data that the work in hand began with, and that the findings are about; empty while there are none.
    std::string startedWith_;
    std::string shownFor_;
    std::optional<lab::Trial> trial_;
    std::shared_ptr<const Batch> batch_;
    LabTask task_;
    /// Apart, so that watching a run stops no batch.
    LabTask replayTask_;
};

} // namespace hs::ui
