// A batch in words, charts and JSON.
#pragma once

#include "app/lab/batch_charts.h"
#include "app/lab/runs/game_pack.h"
#include "app/lab/runs/trial.h"
#include "app/present/findings.h"
#include "core/balance/batch.h"

namespace hs::lab {

/// "won 61 of 100, 61% (95% interval 51.2% to 70%)", or in an Endless stage "survived 05:00 (...)".
std::string verdictOf(const Batch& batch, bool isEndless);

/// "Slime_Green: Green Slime". The id alone without `data`, or where the name only respells it.
std::string monsterLabel(const GameData* data, const std::string& id);

Sheet deathsSheet(const Batch& batch, const GameData* data, const std::string& title);
/// Deaths by monster and pattern, damage by weapon and by monster, and the cards. With `data`, names stand beside
/// the ids.
std::vector<Sheet> batchSheets(const Batch& batch, const GameData* data = nullptr);

/// `real` are runs of the real game or of testers, which are drawn over the bot's under that name.
Findings batchFindings(const Trial& trial, const Batch& batch, const Batch* real = nullptr,
                       const std::string& realName = {});

/// The fields of `simulate` that come from the runs alone.
Json batchJson(const Batch& batch, bool isEndless);

} // namespace hs::lab
