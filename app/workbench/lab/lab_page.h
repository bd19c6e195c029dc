#pragma once

#include "app/workbench/lab/findings_view.h"
#include "app/workbench/lab/lab_task.h"
#include "app/workbench/lab/replay_start.h"
#include "app/workbench/lab/run_bar.h"

#include <QBoxLayout>

namespace hs::ui {

class CellField;

/// A page of the lab: a row of controls with its one button, progress, and the findings, which an edit marks as
/// outdated.
class LabPage : public QWidget {
    Q_OBJECT

public:
    /// `hint` is shown until there are findings.
    LabPage(Document& document, const RunBar& runBar, const QString& button, QString hint);

    /// What its button does.
    virtual void begin() = 0;
    bool isBusy() const { return task_.isRunning(); }

signals:
    void replayRequested(const std::shared_ptr<const hs::lab::Replay>& replay, hs::Moment from,
                         hs::ui::ReplayStart start);

protected:
    void showEvent(QShowEvent* event) override;

    /// Controls go to the left of the button until this is called, and then on a row below it.
    void beginSecondRow() { isOnSecondRow_ = true; }
    void addControl(QWidget* widget, int stretch = 0);
    QLabel* addLabel(const QString& text = {});
    /// `icon` may be null.
    QPushButton* addButton(const char* icon, const QString& text, const std::function<void()>& onClick);
    QComboBox* addChoice(const QString& accessibleName, const QStringList& items = {});
    /// Enter in it starts the page.
    CellField* addCellField(const char* objectName, const QString& name, const QString& example);
    /// To the left of the findings.
    void addSide(QWidget* widget) { body_->insertWidget(0, widget); }
    /// Starts work whose findings will be about the data as it is now.
    void start(LabTask::Work work);
    /// Starts work that leaves the findings as they are.
    void startAside(LabTask::Work work);
    /// What a piece of work returns in order to show its findings.
    LabTask::Then showing(lab::Findings findings, const std::function<void()>& andThen = {});
    void present(const lab::Findings& findings);
    void setStatus(const QString& text, bool isTrouble = false);
    bool isOutdated() const;
    /// Keeps the findings from being outdated by the last edit, which applied them.
    void markUpToDate();
    /// Called when the page is shown, and while it is shown whenever the document changes.
    virtual void refresh() {}
    /// Called when another project is opened.
    virtual void forget() {}

    /// A click on a death in those runs watches it, and one on a time plays from there.
    void offerReplays(const lab::Trial& trial, std::shared_ptr<const Batch> batch);
    virtual void openReplayAt(const lab::Chart& chart, double position);
    /// Reads the replay on another thread, since that plays it through. `bytes` must touch only what it has captured by
    /// value.
    void openReplay(std::function<std::string()> bytes, db::ProjectState state, Moment from, ReplayStart start);
    /// Early enough to see how a death came about.
    static Tick shortlyBeforeEnd(const RunRecord& run) { return std::max(0, run.ticks - 8 * ticksPerSec); }
    /// The trial that the findings are about.
    const std::optional<lab::Trial>& trial() const { return trial_; }

    Document& document() const { return document_; }
    TrialOrder order() const { return runBar_.order(); }
    const LabTask& task() const { return task_; }

private:
    void followEdits();
    /// `name` is a cell's address, or the id that a row of the findings begins with.
    void revealNamed(const QString& name);

    Document& document_;
    const RunBar& runBar_;
    QString buttonText_;
    QString hint_;
    std::array<QHBoxLayout*, 2> rows_;
    bool isOnSecondRow_ = false;
    QHBoxLayout* body_ = nullptr;
    QPushButton* button_;
    QProgressBar* progress_;
    QLabel* status_;
    QLabel* outdated_;
    FindingsView* view_;
    /// Fingerprints of the data that the running work began with, and that the findings are about; or empty.
    std::string startedWith_;
    std::string shownFor_;
    std::optional<lab::Trial> trial_;
    std::shared_ptr<const Batch> batch_;
    LabTask task_;
    /// Separate from `task_`, so that watching a run stops no batch.
    LabTask replayTask_;
};

} // namespace hs::ui
