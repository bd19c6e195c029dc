// What testers did and said, for the report.
#pragma once

#include "app/playtest/playtest_runs.h"

#include <map>
#include <string>
#include <vector>

namespace hs::lab {

/// The testers' runs of a project. Runs of different versions of the data are never pooled.
class TesterRuns {
public:
    /// Only the runs of those set-ups' stages and campaigns, or with none all. Throws db::Error.
    TesterRuns(const db::ProjectState& state, const std::vector<RunSetup>& setups);

    bool isEmpty() const { return runs_.empty(); }
    /// Those of the data as it is now.
    Batch batchOf(StageOrCampaign played) const;
    /// Gives that stage or campaign the bot's figures, to stand beside the testers'.
    void setAgainst(const Trial& trial, const Batch& bots);

    /// The results by stage, those of other versions, and the notes.
    Findings findings() const;

private:
    struct BotSide {
        std::string title;
        bool isEndless = false;
        std::string wins;
        std::string time;
        Loadout loadout;
    };

    std::vector<std::string> resultRow(const std::vector<const PlaytestRun*>& runs) const;

    std::vector<PlaytestRun> runs_;
    std::string fingerprint_;
    std::map<StageOrCampaign, BotSide> bots_;
};

} // namespace hs::lab
