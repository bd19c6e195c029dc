// The charts that rest on play alone. Each has its title and axis, and no series, until there are runs.
#pragma once

#include "app/present/chart.h"
#include "app/present/outlook.h"

namespace hs::app {

// These are over the waves of an arena, and otherwise over time.
/// The headline: danger with its band, the line at 1, and the share of the runs that would be left.
Chart dangerChart(const Outlook& outlook);
Chart aliveChart(const GameData& data, const Outlook& outlook);
Chart levelChart(const Outlook& outlook);
/// The gold in hand.
Chart goldChart(const Outlook& outlook);

// These are by wave, minute or act.
Chart dangerChart(const Periods& periods);
/// The hits or the seconds that each monster takes to kill: `&TimeToKill::hits` or `&TimeToKill::sec`.
Chart timeToKillChart(const GameData& data, const Periods& periods, double TimeToKill::* measure);
/// What is earned by source, and spent: `&Ledger::gold` or `&Ledger::xp`.
Chart economyChart(const Periods& periods, Accounts Ledger::* currency);

} // namespace hs::app
