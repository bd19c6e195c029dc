#include "core/base/limits.h"
#include "core/checks/checks.h"
#include "core/game/rules/schedule.h"
#include "core/model/game_data.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <string>

namespace hs {
namespace {

/// What a formula may give in one column, and what the game does with any other result.
struct Sense {
    bool (*isSound)(double);
    const char* otherwise;
};

constexpr Sense asInterval{[](double sec) { return sec > 0; }, CheckText::noop("the row does not fire then")};
constexpr Sense asLeastInterval{[](double sec) { return sec >= 0; }, asInterval.otherwise};
constexpr Sense asAmount{[](double count) { return count >= 0 && std::isfinite(count); },
                         CheckText::noop("it counts as 0")};
constexpr Sense asLimit{[](double count) { return count >= 0; }, asAmount.otherwise};
constexpr const char* keptInRange =
    CheckText::noop("it counts as the nearest that the column allows, or as 1 if it is no number");
constexpr Sense asHpFactor{[](double x) { return x >= limits::leastHpFactor && x <= limits::statFactor; }, keptInRange};
constexpr Sense asAttackFactor{[](double x) { return x >= 0 && x <= limits::statFactor; }, keptInRange};
constexpr Sense asSpeedFactor{[](double x) { return x >= 0 && x <= limits::speedFactor; }, keptInRange};

/// Tries each formula of a rule at times spread over its span, and at a few levels.
class FormulaChecker {
public:
    FormulaChecker(Checker& checker, const SpawnRow& rule, double fightSec)
        : checker_(checker), rule_(rule), untilSec_(std::min(fightSec, rule.endSec.value_or(fightSec))) {}

    void check() const {
        if (!hasFormulas(rule_)) {
            return;
        }
        check(rule_.intervalSec, &SpawnRow::intervalSec, rule_.intervalMaxSec ? asLeastInterval : asInterval);
        check(rule_.intervalMaxSec.value_or(1), &SpawnRow::intervalMaxSec, asInterval);
        check(rule_.sizeStart, &SpawnRow::sizeStart, asAmount);
        check(rule_.sizeUpTo.value_or(1), &SpawnRow::sizeUpTo, asAmount);
        check(rule_.sizeMax.value_or(1), &SpawnRow::sizeMax, asLimit);
        check(rule_.aliveCap, &SpawnRow::aliveCap, asLimit);
        check(rule_.minAlive, &SpawnRow::minAlive, asAmount);
        check(rule_.traits.share, &SpawnTraits::share, asAmount);
        check(rule_.traits.hpFactor, &SpawnTraits::hpFactor, asHpFactor);
        check(rule_.traits.attackFactor, &SpawnTraits::attackFactor, asAttackFactor);
        check(rule_.traits.speedFactor, &SpawnTraits::speedFactor, asSpeedFactor);
    }

private:
    void check(const Varying& number, ColumnHandle member, const Sense& sense) const {
        const int times = rule_.waveCount == 1 ? 1 : 64;
        for (int level = 1; number.varies() && level <= (number.readsLevel() ? 64 : 1); level *= 2) {
            for (int i = 0; i < times && rule_.startSec < untilSec_; ++i) {
                const double sec = rule_.startSec + (untilSec_ - rule_.startSec) * i / times;
                if (const double value = number.at(momentOf(rule_, sec, level)); !sense.isSound(value)) {
                    report(number, member, sense, value, sec, level);
                    return;
                }
            }
        }
    }

    void report(const Varying& number, ColumnHandle member, const Sense& sense, double value, double sec,
                int level) const {
        const std::string clock = formatClock(static_cast<int>(sec));
        checker_.warn({rule_.table(), rule_.row, rule_.columnFor(member)}, "formula-out-of-range",
                      CheckText::tr("%1 gives %2 at %3, so %4. Bound it with max() or clamp().")
                          .arg(inQuotes(number.text()),
                               std::isfinite(value) ? rounded(value, 4) : CheckText::tr("no number"),
                               number.readsLevel() ? CheckText::tr("%1 and level %2").arg(clock, level) : clock,
                               CheckText::tr(sense.otherwise)));
    }

    Checker& checker_;
    const SpawnRow& rule_;
    double untilSec_;
};

} // namespace

void checkVarying(Checker& checker) {
    const GameData& data = checker.data;
    for (const StageRow& stage : data.stages) {
        for (const WavePlan& plan : data.wavesOf(stage.id)) {
            for (const SpawnRow& rule : plan.rules) {
                // An event of every wave is one row, and one problem.
                const std::size_t before = checker.problems.size();
                FormulaChecker(checker, rule, plan.plannedSec).check();
                const auto isThisRow = [&](const Problem& old) {
                    return old.code == "formula-out-of-range" && old.row == rule.row && old.table == rule.table();
                };
                if (checker.problems.size() > before &&
                    std::ranges::any_of(std::span(checker.problems).first(before), isThisRow)) {
                    checker.problems.resize(before);
                }
            }
        }
        const double sec = stage.durationSec > 0 ? stage.durationSec : data.settings.forecastEndlessSec;
        for (const SpawnRow* rule : stage.hasWaves() ? std::span<const SpawnRow* const>() : data.spawnsOf(stage.id)) {
            FormulaChecker(checker, *rule, sec).check();
        }
        for (const SpawnRow& rule : listAt(data.worldRules, stage.id)) {
            FormulaChecker(checker, rule, sec).check();
        }
    }
}

} // namespace hs
