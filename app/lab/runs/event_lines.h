#pragma once

#include "app/lab/runs/game_pack.h"
#include "core/game/run/run.h"

#include <string>
#include <utility>

namespace hs::lab {

/// Words one run as the JSON Lines of `--events`.
class EventLines {
public:
    /// `version` is that of the data.
    EventLines(int runIndex, std::string version) : runIndex_(runIndex), version_(std::move(version)) {}

    /// What the run's last step or command caused.
    std::string of(const Run& run);

private:
    Json statusFields(const RunState& state, const event::Status& e);

    int runIndex_;
    std::string version_;
    std::string lastAttacker_;
    /// As of the last status.
    double dealt_ = 0;
    Tick statusTick_ = 0;
};

} // namespace hs::lab
