#pragma once

// The result of `simulate`, whole or in shards that several machines play.

#include "app/lab/runs/lab.h"

namespace hs::lab {

struct BatchResult {
    Batch batch;
    /// From aboutJson(). A shard carries it, so that collecting needs no project.
    Json about;

    Json json() const;
    /// In English: the verdict, the losses, the digest, the loadout and the stand-ins.
    std::string text() const;
};

/// What a result says beside its runs.
Json aboutJson(const Trial& trial);

/// One shard's file.
Json shardJson(const Trial& trial, const Plan& plan, const Batch& part);
/// Throws db::Error for a shard that is missing, repeated, damaged or of another batch.
BatchResult collectShards(const QStringList& files);

} // namespace hs::lab
