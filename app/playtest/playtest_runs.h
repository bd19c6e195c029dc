// The runs that testers sent back, kept whole in the project.
#pragma once

#include "app/lab/calibration/match_logs.h"
#include "app/replay/replay.h"
#include "db/base/files.h"

namespace hs::lab {

struct PlaytestRun : ReplayLabel {
    /// The project's property that holds it.
    std::string key;

    StageOrCampaign played() const { return setup.played(); }
};

/// `paths`, with each folder replaced by the replays in and below it.
QStringList replayFilesIn(const QStringList& paths);
/// False also for a file that cannot be read.
bool isPlaytestFile(const QString& path);

struct PlaytestImport {
    db::ChangeSet changes;
    std::optional<StageOrCampaign> firstPlayed;
    /// The error of each file that is left out.
    std::vector<db::Error> refused;
};

/// A run that the project has already is replaced, unless that is the later version of it. One tester's damaged file
/// keeps no other out. Throws db::Error if no file can be read.
PlaytestImport importPlaytests(const db::ProjectState& state, const QStringList& paths);
/// With no keys, it deletes every run.
db::ChangeSet deletePlaytests(const db::ProjectState& state, const std::vector<std::string>& keys = {});

/// By stage or campaign, and then as they were played. Throws db::Error.
std::vector<PlaytestRun> playtestRuns(const db::ProjectState& state);
/// The replay's file.
std::string playtestBytes(const db::ProjectState& state, const PlaytestRun& run);

/// A sheet of how the runs ended and felt, and one of the notes.
std::vector<Sheet> playtestSheets(const std::vector<PlaytestRun>& runs);
Json playtestJson(const PlaytestRun& run);

/// Throws Cancelled, and db::Error if no tester has played the trial's stage or campaign.
BotMatch matchPlaytests(Lab& lab, const Trial& trial, const MatchRequest& request);
/// With the game's logs of the trial's stage, or where it has none and testers have played it, with their runs.
BotMatch matchLogsOrPlaytests(Lab& lab, const Trial& trial, const MatchRequest& request);

} // namespace hs::lab
