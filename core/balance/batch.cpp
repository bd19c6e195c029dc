#include "core/balance/batch.h"

#include "core/balance/bot.h"

namespace hs {

RunOutcome outcomeOf(const RunState& state) {
    return {state.result, state.tick - (state.campaign ? 0 : state.setup.startTick), digestOf(state)};
}

RunOutcome playWithBot(const GameDataPtr& data, const RunSetup& setup, const BotRow& bot,
                       const std::function<void(const Run&)>& observe) {
    Run run(data, setup);
    Bot player(bot, setup.seed);
    const auto report = [&] {
        if (observe && !run.events().empty()) {
            observe(run);
        }
    };
    report();
    while (!run.state().isOver()) {
        const Command command = player.decide(run);
        run.apply(command);
        if (std::holds_alternative<Input>(command)) {
            run.step();
        }
        report();
    }
    return outcomeOf(run.state());
}

Interval wilsonInterval(int successes, int trials) {
    constexpr double z = 1.959963984540054;
    const double n = trials;
    const double p = successes / n;
    const double centre = (p + z * z / (2 * n)) / (1 + z * z / n);
    const double half = z * std::sqrt(p * (1 - p) / n + z * z / (4 * n * n)) / (1 + z * z / n);
    return {p, successes == 0 ? 0 : centre - half, successes == trials ? 1 : centre + half};
}

void BatchResult::add(const RunOutcome& outcome) {
    ++runs_;
    wins_ += outcome.result == RunResult::Clear ? 1 : 0;
    timeouts_ += outcome.result == RunResult::Timeout ? 1 : 0;
    ticks_ += outcome.ticksPlayed;
    digest_.add(outcome.digest);
}

std::string BatchResult::digest() const {
    std::string text;
    for (int shift = 60; shift >= 0; shift -= 4) {
        text += "0123456789abcdef"[(digest_.value() >> shift) & 0xFU];
    }
    return text;
}

std::string digestText(const RunState& state) {
    BatchResult batch;
    batch.add(outcomeOf(state));
    return batch.digest();
}

} // namespace hs
