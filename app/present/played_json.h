// Played runs as the `played` fields of `forecast --json`.
#pragma once

#include "app/present/outlook.h"
#include "app/present/table_json.h"

namespace hs::app {

/// A stage or a wave, which must have been played: its figures, its minutes and its curves.
Json playedJson(const Outlook& outlook);
/// A campaign: its figures and its minutes.
Json playedJson(const Played& played);
/// The figures of a part of those runs, such as an act.
Json playedJson(const Played& played, const PlayedSpan& span);

} // namespace hs::app
