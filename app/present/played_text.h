// Played runs in words.
#pragma once

#include "app/present/outlook.h"

namespace hs::app {

/// "danger 0.62 (0.48 to 0.76)".
std::string dangerText(const PlayedSpan& span);
/// "Danger 0.62 (0.48 to 0.76), where 1 is a loss. Won 10 of 12." Empty if it has not been played.
std::string playedHeadline(const Outlook& outlook);
/// The same for a campaign.
std::string playedHeadline(const Played& played);
/// "Played figures rest on 12 runs of the average bot, and go on after a loss." Each page says it once.
std::string playedNote(const Played& played);
/// The stage's worst spike and its cause. Empty if there is none, for one wave, and until it has been played.
std::string spikeText(const Outlook& outlook);

/// "Level 12: Sword 3, Bow 2".
std::string buildText(const GameData& data, const HeldBuild& build);
/// "Drops", "Wave rewards", "Rerolls".
std::string accountName(Account account);

} // namespace hs::app
