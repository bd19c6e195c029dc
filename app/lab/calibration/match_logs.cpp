#include "app/lab/calibration/match_logs.h"

#include "app/lab/calibration/calibrate.h"
#include "app/lab/calibration/version_change.h"
#include "db/base/files.h"

namespace hs::lab {

BotMatch matchRuns(Lab& lab, const RealRuns& real, const MatchRequest& request) {
    return request.calibrates ? calibrate(lab, real, request.fitRuns, request.plan.seed)
                              : matchBots(lab, real, request.plan);
}

BotMatch matchLogs(Lab& lab, const Trial& trial, const MatchRequest& request) {
    std::vector<VersionRuns> versions = loggedVersions(trial, request.version);
    if (versions.empty()) {
        throw db::Error(
            trial.title(),
            LabText::tr("No log of your game has this stage. Import one that does, or choose another stage."));
    }
    for (VersionRuns& version : versions) {
        version.real.trial = version.real.trial.with(request.assignments);
    }
    BotMatch match = matchRuns(lab, versions.front().real, request);
    addVersionChanges(lab, versions, request.plan, match);
    return match;
}

std::string keptText(bool isKept) {
    return isKept ? LabText::tr("The bot calibrated is now in the Bot table, and plays unless you name another.")
                  : LabText::tr("Nothing was kept. Correct the tables, and calibrate again.");
}

} // namespace hs::lab
