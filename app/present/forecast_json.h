#pragma once

#include "app/present/outlook.h"
#include "app/present/table_json.h"

namespace hs::app {

/// A stage or a wave, as `forecast --json` prints it. Unplayed, it has no `played`, and what rests on play is null.
Json forecastJson(const Outlook& outlook);

} // namespace hs::app
