// Runs that no bot played, set against the forecast and the bots.
#pragma once

#include "app/lab/runs/lab.h"
#include "app/present/findings.h"

namespace hs::lab {

struct BotMatch {
    /// The bot that plays most like the real runs, its own runs, and its distance from them, from 0 to 1.
    std::string bot;
    Batch batch;
    double gap = 0;
    Json json;
    /// Its one sheet has each bot's gap. The headline is the caller's to write.
    Findings findings;
};

/// Lets novice, average, expert and the project's own bots play the trial. Throws Cancelled and db::Error.
BotMatch matchBots(Lab& lab, const Trial& trial, const Plan& plan, const Batch& real, const std::string& realName);

} // namespace hs::lab
