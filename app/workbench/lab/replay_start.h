#pragma once

#include "app/replay/replay.h"
#include "db/base/files.h"

namespace hs::ui {

/// How a replay opens. Once it is taken over, the person plays on from there.
enum class ReplayStart { Playing, Paused, TakenOver };

/// Throws db::Error, also for a replay whose tables are missing.
inline std::shared_ptr<const lab::Replay> readPlayableReplay(const QString& name, const std::string& bytes,
                                                             const db::ProjectState& state) {
    auto replay = std::make_shared<const lab::Replay>(lab::readReplay(name.toStdString(), bytes, &state));
    if (!replay->recording.data) {
        throw db::Error(replay->caption(), joined(replay->warnings(nullptr), " "));
    }
    return replay;
}

} // namespace hs::ui
