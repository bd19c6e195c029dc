// Searches for a way to come through one boss move unhurt, by playing it again and again.
//
// The player stands still until something would hit. For that threat every response is tried, at times from the
// reaction time after its cue up to the hit, and the one that works over the longest stretch of times is kept: that
// stretch is its window. The search goes on from there with the next thing that would hit.
#pragma once

#include "core/base/time.h"
#include "core/game/state/input.h"
#include "core/model/fwd.h"

#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

namespace hs {

struct RunState;

/// What the player does to avoid a threat, until the next response. A run is a sprint of a second at most, and after
/// any of the three acts the player walks on.
struct Response {
    enum class Act { Roll, Run, Jump };

    Act act{};
    /// The direction, in eighths of a turn from straight away from the attacker. None: on the spot.
    std::optional<int> eighths;
    /// The first tick on which it is in effect.
    Tick tick = 0;
    /// Makes a run a step: the player walks for so many ticks, and stops.
    std::optional<Tick> stepTicks{};

    /// "roll sideways".
    std::string text() const;
};

/// The input that carries a response out.
class ResponseKeys {
public:
    /// `before` is the state on the tick before the response. With no response the player stands.
    ResponseKeys(const RunState& before, const std::optional<Response>& response);
    Input at(Tick tick) const;

private:
    std::optional<Response> response_;
    Input held_{.holdFire = true};
};

struct Escape {
    std::vector<Response> responses;
    /// The narrowest of their windows.
    Tick windowTicks = 0;
    /// The state on the tick before the last response.
    std::shared_ptr<const RunState> beforeLast;
};

/// `start` is that of a rehearsal that plays once. The work is bounded, so it can miss an escape, or a wider one;
/// each that it gives has been played.
std::optional<Escape> findEscape(const GameDataPtr& data, const RunState& start, const std::stop_token& stop);

} // namespace hs
