#pragma once

#include "app/workbench/document/play_request.h"
#include "core/schema/problem.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace hs {
struct Played;
}

namespace hs::ui {

class BackgroundLab;
class Document;

/// How far the runs of one request are.
struct PlayedState {
    /// The last runs that landed, perhaps of earlier tables. Null if none have.
    std::shared_ptr<const Played> played{};
    /// Whether they are of the tables as they are. If not, dim them.
    bool isCurrent = false;
    /// Why the tables as they are cannot be played.
    QString trouble{};
    /// "Playing 5 of 12", or the trouble. Empty if the runs are current.
    QString note{};
};

/// The played runs that panes show. They start by themselves, a moment after an edit, for the panes that are visible.
class PlayedRuns : public QObject {
    Q_OBJECT

public:
    using Wants = std::function<std::vector<PlayRequest>()>;

    explicit PlayedRuns(Document& document);
    ~PlayedRuns() override;

    /// Whether runs start by themselves, in any document. They do unless a test turns that off.
    static void setAutomatic(bool isAutomatic);

    /// While the pane is visible, what it wants is played, in that order. `wants` is asked again after each
    /// Document::changed(), and when a pane is shown.
    void playFor(QWidget& pane, Wants wants);
    /// Call when a pane wants something else for a reason of its own.
    void askAgain();
    /// Plays this before all else and without a pause, since the user is waiting for it. None ends that.
    void hurry(std::optional<PlayRequest> request);

    PlayedState of(const PlayRequest& request) const;
    /// Of the selected stage, in act 1 and with no contracts.
    PlayedState ofStage() const;
    /// What the played design checks have found, in the stages whose runs are current.
    std::vector<Problem> problems() const;
    /// Whether nothing is being played or checked, or about to be.
    bool isIdle() const { return !pause_.isActive() && !isBusy_; }

    /// Call after each edit.
    void outdate();
    /// Forgets all runs, and ends the workers.
    void clear();

signals:
    /// Runs have landed, have turned out to be current, or have failed. An edit dims them without this signal.
    void landed(const hs::ui::PlayRequest& request);
    /// Only notes have changed.
    void progressed();
    void problemsChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Entry {
        PlayRequest request;
        /// The stage's or campaign's. Another row may come to have its number.
        std::optional<RowId> row;
        std::shared_ptr<const Played> played{};
        QString trouble{};
        /// The version of the tables that `played` or `trouble` is of.
        int version = 0;
    };
    struct Progress {
        PlayRequest request;
        int done = 0;
        int runs = 0;
    };

    void submit();
    void startLab();
    void take(const PlayRequest& request, std::shared_ptr<const Played> played, const QString& trouble);
    void setProblems(StageOrCampaign played, std::optional<std::vector<Problem>> problems);
    std::optional<RowId> rowOf(StageOrCampaign played) const;

    Document& document_;
    std::vector<std::pair<QPointer<QWidget>, Wants>> panes_;
    std::optional<PlayRequest> hurried_;
    /// Counts the edits, and the orders given to the lab.
    int version_ = 1;
    int order_ = 0;
    /// What the last order was for.
    std::vector<PlayRequest> ordered_;
    int orderedVersion_ = 0;
    bool isBusy_ = false;
    std::optional<Progress> progress_;
    /// Oldest first.
    std::vector<Entry> entries_;
    std::map<StageOrCampaign, std::vector<Problem>> problems_;
    /// The stages that have been checked. One whose runs are outdated is checked again if they come back, as by an
    /// undo.
    std::vector<StageOrCampaign> checked_;
    QTimer pause_;
    std::unique_ptr<BackgroundLab> lab_;
};

} // namespace hs::ui
