// Real runs set against bots, with a verdict that says when none of them plays alike.
#pragma once

#include "app/lab/calibration/gaps.h"
#include "app/lab/calibration/real_runs.h"
#include "app/lab/runs/lab.h"
#include "app/present/findings.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace hs::lab {

/// A bot's runs of the stage that the real runs played.
struct Contender {
    Trial trial;
    Batch batch;
    Gaps gaps;
};

/// Lets each bot play that plays as a person might: the built-in ones, `still`, and the designer's own. The nearest
/// comes first. Throws Cancelled and db::Error.
std::vector<Contender> playContenders(Lab& lab, const RealRuns& real, const Plan& plan);

struct BotMatch {
    /// The bot that the verdict is about, and its runs.
    std::optional<Trial> trial;
    Batch batch;
    Match match{};
    Json json;
    Findings findings;
    /// After a calibration: the change that keeps it, if that is made on the project as it then is.
    std::function<db::ChangeSet(const db::ProjectState&)> keep{};
};

/// The verdict on the first of the contenders, and a sheet of them all. `wasFitted`: it has just been calibrated.
BotMatch verdictOn(const RealRuns& real, std::vector<Contender> contenders, Match match, bool wasFitted);

/// The verdict on the nearest bot. Throws Cancelled and db::Error.
BotMatch matchBots(Lab& lab, const RealRuns& real, const Plan& plan);

/// A sentence that names the gaps which are too far for a match.
std::string ruledOutText(const Gaps& gaps);
Json gapsJson(const Gaps& gaps);

} // namespace hs::lab
