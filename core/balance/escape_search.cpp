#include "core/balance/escape_search.h"

#include "core/base/translation.h"
#include "core/game/bosses/areas.h"
#include "core/game/run/run.h"

#include <algorithm>
#include <array>
#include <deque>
#include <functional>
#include <limits>
#include <set>

namespace hs {
namespace {

/// Times are tried 50 ms apart, and a window's edges to the tick.
constexpr Tick probeTicks = 3;
/// The ticks that all trials together may play: over an hour of game time.
constexpr int tickBudget = 400'000;

std::vector<Response> responsesOf(const DollRow& doll) {
    // Rolls first: they nearly always work, and a known window rules out most other trials.
    std::vector<Response> all;
    for (const auto& [act, exists] : {std::pair(Response::Act::Roll, doll.canRoll),
                                      {Response::Act::Run, true},
                                      {Response::Act::Jump, doll.canJump}}) {
        for (const int eighths : {2, 6, 0, 1, 7, 3, 5, 4}) {
            if (exists) {
                all.push_back({act, eighths});
            }
        }
        if (exists && act != Response::Act::Roll) {
            all.push_back({act, std::nullopt});
        }
    }
    return all;
}

/// What has just hurt or caught the player, if a boss's step has.
std::optional<Threat> threatThatHit(const Run& run) {
    for (const Event& happened : run.events()) {
        if (const auto* hurt = std::get_if<event::Hurt>(&happened); hurt != nullptr && hurt->threat) {
            return hurt->threat;
        }
    }
    const std::vector<Strike>& strikes = run.state().bosses.front().strikes;
    const bool holds = !strikes.empty() && strikes.back().stage == Strike::Stage::Hold && strikes.back().step.mayHurt();
    return holds ? std::optional(strikes.back().threat) : std::nullopt;
}

bool mayStillHurt(const RunState& state) {
    const Steps& queue = state.bosses.front().queue;
    return bossesThreaten(state) || std::ranges::any_of(queue, std::mem_fn(&BossStepRow::mayHurt));
}

class EscapeSearch {
public:
    EscapeSearch(const GameDataPtr& data, const std::stop_token& stop)
        : data_(data), stop_(stop), responses_(responsesOf(data->doll())) {}

    /// `answered` are the threats that earlier responses, and this one, are meant to avoid.
    std::optional<Escape> from(const RunState& before, const std::optional<Response>& response,
                               std::set<int> answered) {
        Trace trace{{before}};
        const std::optional<Threat> hit = play(before, response, nullptr, &trace.states);
        if (isSpent() || (hit && !answered.insert(hit->serial).second)) {
            return std::nullopt;
        }
        if (!hit) {
            return Escape{{}, std::numeric_limits<Tick>::max(), std::make_shared<const RunState>(before)};
        }
        // A key that is pressed so long after the cue's tick acts on the tick after that.
        trace.first =
            std::max(hit->cuedAt + tickAt(data_->settings.dodgeReactionSec), before.tick + (response ? 1 : 0)) + 1;
        trace.last = trace.states.back().tick + 1;

        std::optional<Escape> best;
        const std::vector<Window> widest = windows(trace, &answered, 0, true);
        for (std::size_t i = widest.size(); i-- > 0 && !best;) {
            best = through(trace, widest[i], answered);
        }
        // One response that avoids everything may have a wider window than the narrowest of several.
        if (!response && (!best || best->responses.size() > 1)) {
            if (const std::vector<Window> whole = windows(trace, nullptr, best ? best->windowTicks : 0, true);
                !whole.empty()) {
                const std::optional<Escape> single = through(trace, whole.back(), answered);
                best = single ? single : best;
            }
        }
        if (!best && !widest.empty()) {
            best = throughAny(trace, answered);
        }
        return best;
    }

private:
    /// The states before each tick up to a hit, and the ticks on which it can be answered.
    struct Trace {
        std::deque<RunState> states;
        Tick first = 0;
        Tick last = 0;

        const RunState& before(Tick tick) const {
            return states[static_cast<std::size_t>(tick - 1 - states.front().tick)];
        }
    };

    struct Window {
        Response response;
        Tick first = 0;
        Tick ticks = 0;
    };

    bool isSpent() const { return budget_ <= 0 || stop_.stop_requested(); }

    /// Until a hit, or until nothing can hit: with `only`, until none of those threats can, and no other counts.
    std::optional<Threat> play(const RunState& before, const std::optional<Response>& response,
                               const std::set<int>* only, std::deque<RunState>* states = nullptr) {
        Run run(data_, before, chunks_);
        chunks_ = run.chunks();
        const ResponseKeys keys(before, response);
        const auto hasPassed = [&] {
            const BossFight& fight = run.state().bosses.front();
            return fight.lastThreat.serial >= *only->rbegin() &&
                   std::ranges::none_of(fight.strikes, [&](const Strike& strike) {
                       return strike.threatens() && only->contains(strike.threat.serial);
                   });
        };
        while (--budget_ > 0) {
            run.apply(keys.at(run.state().tick + 1));
            run.step();
            if (const std::optional<Threat> hit = threatThatHit(run)) {
                return only == nullptr || only->contains(hit->serial) ? hit : std::nullopt;
            }
            if (!mayStillHurt(run.state()) || (only != nullptr && hasPassed())) {
                return std::nullopt;
            }
            if (states != nullptr) {
                states->push_back(run.state());
            }
        }
        return Threat{};
    }

    /// With `mustWiden`, each is wider than the one before; otherwise it has all that it finds.
    std::vector<Window> windows(const Trace& trace, const std::set<int>* only, Tick widerThan, bool mustWiden) {
        std::vector<Window> found;
        for (Response response : responses_) {
            const auto isSafe = [&](Tick tick) {
                response.tick = tick;
                return tick >= trace.first && tick <= trace.last && !isSpent() &&
                       !play(trace.before(tick), response, only);
            };
            // A window that begins at `first` and is wide enough must hold its far end, so that is tried first.
            for (Tick first = trace.first; first + widerThan <= trace.last && !isSpent();) {
                Tick probe = first + widerThan;
                bool holds = isSafe(probe);
                while (holds && probe > first) {
                    probe = std::max(first, probe - probeTicks);
                    holds = isSafe(probe);
                }
                if (!holds) {
                    first = probe + (widerThan < probeTicks ? probeTicks : 1);
                    continue;
                }
                Tick last = first + widerThan;
                for (const Tick stride : {probeTicks, 1}) {
                    while (isSafe(last + stride)) {
                        last += stride;
                    }
                }
                for (int i = 1; i < probeTicks && isSafe(first - 1); ++i) {
                    --first;
                }
                found.push_back({response, first, last - first + 1});
                widerThan = mustWiden ? found.back().ticks : widerThan;
                first = last + 2;
            }
        }
        return found;
    }

    /// Responds in the middle of the window, and answers what comes after.
    std::optional<Escape> through(const Trace& trace, Window window, const std::set<int>& answered) {
        window.response.tick = window.first + window.ticks / 2;
        std::optional<Escape> escape = from(trace.before(window.response.tick), window.response, answered);
        if (escape) {
            escape->responses.insert(escape->responses.begin(), window.response);
            escape->windowTicks = std::min(escape->windowTicks, window.ticks);
        }
        return escape;
    }

    /// The widest windows may all lead into a corner, or cost the stamina that a later threat needs.
    std::optional<Escape> throughAny(const Trace& trace, const std::set<int>& answered) {
        std::vector<Window> all = windows(trace, &answered, 0, false);
        std::ranges::stable_sort(all, std::greater(), &Window::ticks);
        for (const Window& window : all) {
            if (std::optional<Escape> escape = through(trace, window, answered)) {
                return escape;
            }
        }
        return std::nullopt;
    }

    const GameDataPtr& data_;
    const std::stop_token& stop_;
    std::vector<Response> responses_;
    /// Handed from trial to trial: on an infinite map, generating them takes longer than a trial does.
    std::shared_ptr<Chunks> chunks_;
    int budget_ = tickBudget;
};

} // namespace

std::string Response::text() const {
    if (stepTicks) {
        return GameText::tr("step aside");
    }
    if (!eighths) {
        return act == Act::Run ? GameText::tr("stop") : act == Act::Roll ? GameText::tr("roll") : GameText::tr("jump");
    }
    // In the order of Act.
    constexpr std::array phrases{
        std::array{GameText::noop("roll away"), GameText::noop("roll away and aside"), GameText::noop("roll sideways"),
                   GameText::noop("roll in and aside"), GameText::noop("roll in")},
        std::array{GameText::noop("run away"), GameText::noop("run away and aside"), GameText::noop("run sideways"),
                   GameText::noop("run in and aside"), GameText::noop("run in")},
        std::array{GameText::noop("jump away"), GameText::noop("jump away and aside"), GameText::noop("jump sideways"),
                   GameText::noop("jump in and aside"), GameText::noop("jump in")}};
    return GameText::tr(
        phrases[static_cast<std::size_t>(act)][static_cast<std::size_t>(std::min(*eighths, 8 - *eighths))]);
}

ResponseKeys::ResponseKeys(const RunState& before, const std::optional<Response>& response) : response_(response) {
    if (response && response->eighths) {
        const Vec2 away = normalized(before.player.position - before.monsters.front().position, {1, 0});
        const Vec2 move = rotated(away, direction(*response->eighths / 8.0)) * 127;
        held_.moveX = static_cast<std::int8_t>(std::round(move.x));
        held_.moveY = static_cast<std::int8_t>(std::round(move.y));
    }
}

Input ResponseKeys::at(Tick tick) const {
    Input input = held_;
    if (response_ && response_->stepTicks) {
        return tick < response_->tick + *response_->stepTicks ? input : Input{.holdFire = true};
    }
    if (response_) {
        input.roll = response_->act == Response::Act::Roll && tick == response_->tick;
        input.jump = response_->act == Response::Act::Jump && tick == response_->tick;
        input.sprint = response_->act == Response::Act::Run && tick < response_->tick + ticksPerSec;
    }
    return input;
}

std::optional<Escape> findEscape(const GameDataPtr& data, const RunState& start, const std::stop_token& stop) {
    return EscapeSearch(data, stop).from(start, std::nullopt, {});
}

} // namespace hs
