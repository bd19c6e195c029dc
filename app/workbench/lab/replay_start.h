#pragma once

namespace hs::ui {

/// How a replay opens. Once it is taken over, the person plays on from there.
enum class ReplayStart { Playing, Paused, TakenOver };

} // namespace hs::ui
