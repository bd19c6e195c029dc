// A profile on its way from a worker. It is never stored, so its fields have places and no names.
#pragma once

#include "app/lab/runs/game_pack.h"
#include "core/balance/run_profile.h"

namespace hs::lab {

Json profileJson(const RunProfile& profile);
/// Throws Json::exception.
RunProfile profileFrom(const Json& json);

} // namespace hs::lab
