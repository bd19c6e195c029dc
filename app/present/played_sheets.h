// Played runs in sheets. Without periods, each has only its header.
#pragma once

#include "app/present/findings.h"
#include "app/present/outlook.h"

#include <vector>

namespace hs::app {

/// "By wave", "By minute" or "By act": danger, length, count, damage taken, level, boss kill time, time with an empty
/// field, and runs left. Row i + 1 is `periods.all[i]`.
lab::Sheet periodsSheet(const Periods& periods);
/// Hits and seconds for each monster in each period, with that period's typical build.
lab::Sheet timeToKillSheet(const GameData& data, const Periods& periods);
/// What is earned by source, and spent, in all and in each period: `&Ledger::gold` or `&Ledger::xp`. It has only its
/// header also where there was none.
lab::Sheet economySheet(const Periods& periods, Accounts Ledger::* currency);
/// Time to kill and the two of the economy, without those that are empty.
std::vector<lab::Sheet> detailSheets(const GameData& data, const Periods& periods);

} // namespace hs::app
