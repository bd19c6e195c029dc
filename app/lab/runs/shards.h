// A batch that is split over several machines.
#pragma once

#include "app/lab/runs/game_pack.h"
#include "app/lab/runs/lab.h"

#include <QStringList>
#include <nlohmann/json.hpp>

namespace hs::lab {

/// One shard's file. `about` describes the batch, and comes back from `collectShards`.
Json shardJson(const Trial& trial, const Plan& plan, const Batch& part, const Json& about);

struct Collected {
    Batch batch;
    Json about;
};

/// Throws db::Error for a shard that is missing, repeated, damaged or of another batch.
Collected collectShards(const QStringList& files);

} // namespace hs::lab
