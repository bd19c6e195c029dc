#pragma once

#include "app/workbench/document/document.h"
#include "app/workbench/document/played_runs.h"
#include "app/workbench/lab/lab_task.h"
#include "app/workbench/lab/overview_model.h"

#include <QObject>

#include <cstddef>
#include <set>
#include <string>
#include <vector>

namespace hs::ui {

/// Keeps an OverviewModel up to date: the planned figures at once, and the played ones as their runs land. Those of the
/// game are the document's background runs. Those of a snapshot follow them, so that an unchanged stage is played once.
class OverviewFeed : public QObject {
    Q_OBJECT

public:
    /// Runs are played only while `pane` is visible.
    OverviewFeed(Document& document, OverviewModel& model, QWidget& pane);

    /// Does nothing if these and the tables are as they were. `snapshot` is empty for none.
    void follow(int act, const Loadout& loadout, const std::string& snapshot);
    /// For when the pane is hidden.
    void pause() { baseTask_.cancel(); }
    /// "2 of 14 played. Stage 3 Arena: Playing 5 of 12", or what went wrong. Empty once all is played.
    QString progress() const;

signals:
    /// The model or the progress has changed.
    void advanced();

private:
    void loadBase(const std::string& snapshot);
    /// Gives the item its runs, or why it has none, unless they are still to come. Says whether it did.
    bool takeRuns(lab::OverviewItem& item);
    void land(const PlayRequest& request);
    void playNextBase();
    void takeBase(const lab::OverviewItem& played);

    Document& document_;
    OverviewModel& model_;
    QWidget& pane_;
    /// What the model was made from. The data is null if it is to be made again.
    GameDataPtr data_;
    lab::OverviewRequest request_;
    /// When the base was taken, since its name may be used again.
    std::string baseTaken_;
    /// The items that can be played, the shortest first.
    std::vector<std::size_t> order_;
    /// Those whose runs are current, and those whose base has been played.
    std::set<StageOrCampaign> played_;
    std::set<StageOrCampaign> basePlayed_;
    /// Counts the changes of what the base's runs depend on.
    int baseVersion_ = 0;
    QString trouble_;
    LabTask baseTask_;
};

} // namespace hs::ui
