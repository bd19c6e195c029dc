// All that is known of one stage or campaign, planned beside played, for the HTML report.
#pragma once

#include "app/present/findings.h"
#include "app/present/outlook.h"

namespace hs::app {

/// The headline with danger first, then the notes, the charts and the sheets. Unplayed, it has the planned ones.
/// It leaves playedNote() to the page.
lab::Findings stageFindings(const GameData& data, const Outlook& outlook);
/// By act and by minute.
lab::Findings campaignFindings(const GameData& data, const Played& played);

} // namespace hs::app
