#include "core/balance/played_checks.h"

#include "core/balance/design_checks.h"
#include "core/base/limits.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/base/translation.h"
#include "core/checks/problem_place.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <string>
#include <utility>

namespace hs {
namespace {

/// Below this, a danger is too small to be multiplied: 0.01 to 0.03 is no jump.
constexpr double dangerFloor = 0.1;
/// Fewer monsters than this say nothing of a share.
constexpr double fewestCounted = 10;

std::string wholePercent(double share) {
    return rounded(share * 100, 0) + "%";
}

/// A stage without waves, or one wave, planned and played.
struct CheckedFight {
    const Forecast* planned = nullptr;
    const PlayedFight* played = nullptr;
    /// Null outside an arena.
    const WaveForecast* wave = nullptr;

    bool is(WaveKind kind) const { return wave != nullptr && wave->row.kind == kind; }
    double danger() const { return played->whole.danger.mean; }
};

class PlayedChecker {
public:
    PlayedChecker(const GameData& data, const Forecast& forecast, const Played& played)
        : data_(data), stage_(*data.stages.find(forecast.stage)), forecast_(forecast), played_(played) {
        if (!stage_.hasWaves()) {
            fights_.push_back({&forecast, played.fight(0), nullptr});
        }
        for (const WaveForecast& wave : forecast.waves) {
            fights_.push_back({&wave.forecast, played.fight(wave.row.number), &wave});
        }
        // What follows the loss of every run is met by no player.
        std::erase_if(fights_, [](const CheckedFight& fight) {
            return fight.played == nullptr || fight.is(WaveKind::Bonus) || fight.played->whole.survived.trials == 0;
        });
    }

    std::vector<Problem> check(const Batch& still) && {
        checkStandingStill(still);
        checkKills();
        checkEmptyField();
        if (stage_.hasWaves()) {
            checkSteps();
        } else {
            checkStretches();
        }
        for (const CheckedFight& fight : fights_) {
            for (const PlayedBoss& boss : fight.played->bosses) {
                checkBoss(fight, boss);
            }
            for (std::size_t rule = 0; rule < fight.planned->rules.size(); ++rule) {
                checkCap(fight, rule);
            }
            checkCulled(fight);
        }
        return std::move(problems_);
    }

private:
    void warn(const ProblemPlace& place, const char* code, std::string message) {
        problems_.push_back(warningAt(place, code, std::move(message)));
    }

    std::string titleOf(const CheckedFight& fight) const {
        return fight.wave != nullptr ? CheckText::tr("Wave %1 of stage %2").arg(fight.wave->row.number, stage_.id)
                                     : CheckText::tr("Stage %1").arg(stage_.id);
    }

    ProblemPlace placeOf(const CheckedFight& fight) const {
        return fight.wave != nullptr ? ProblemPlace{TableId::Wave, fight.wave->row.row, &WaveRow::number}
                                     : ProblemPlace{TableId::Stage, stage_.row, &StageRow::id};
    }

    void checkStandingStill(const Batch& still) {
        // A stage in which nothing attacks is meant as a rest.
        if (still.runs() > 0 && still.wins() >= 0.8 * still.runs() && forecast_.difficulty > 0 && !fights_.empty()) {
            warn({TableId::Stage, stage_.row, &StageRow::id}, "won-standing-still",
                 CheckText::tr("Stage %1 is won without moving, in %2 of %3 runs. Add monsters that shoot, charge or "
                               "outlast the weapons, or slow the player's growth.")
                     .arg(stage_.id, still.wins(), still.runs()));
        }
    }

    void checkKills() {
        if (stage_.mode == StageMode::Kills && forecast_.hasRefills && !fights_.empty() && played_.batch.wins() == 0 &&
            played_.whole.kills < 0.9 * stage_.killTarget) {
            warn({TableId::Stage, stage_.row, &StageRow::killTarget}, "unreachable-kills",
                 CheckText::tr("Stage %1 asks for %2 kills, and the %3 bot makes about %4 in time. Lower the target, "
                               "or bring more or weaker monsters.")
                     .arg(stage_.id, stage_.killTarget, played_.bot, rounded(played_.whole.kills, 0)));
        }
    }

    /// One warning for a stage, however many of its waves are so.
    void checkEmptyField() {
        constexpr double shortestSec = 10;
        std::vector<CheckedFight> empty;
        double emptySec = 0;
        double sec = 0;
        for (const CheckedFight& fight : fights_) {
            const PlayedSpan& span = fight.played->whole;
            if (span.sec >= shortestSec && span.emptySec > span.sec / 2 && fight.planned->difficulty > 0) {
                empty.push_back(fight);
                emptySec += span.emptySec;
                sec += span.sec;
            }
        }
        if (empty.empty()) {
            return;
        }
        const auto numberOf = [](const CheckedFight& fight) { return std::to_string(fight.played->wave); };
        const std::string title =
            empty.size() == 1
                ? titleOf(empty.front())
                : CheckText::tr("Waves %1 of stage %2").arg(joined(transformed(empty, numberOf)), stage_.id);
        warn(placeOf(empty.front()), "empty-field",
             CheckText::tr("%1: no monster is alive for %2 of the time. Spawn more often, give the monsters more HP, "
                           "or keep some alive with MinAlive.")
                 .arg(title, wholePercent(emptySec / sec)));
    }

    /// A normal wave is set against the last one that was in line, and those since: the nearest in danger counts. So a
    /// boss wave is a step on the way, and the wave after a spike is no dip.
    void checkSteps() {
        std::vector<const CheckedFight*> earlier;
        for (const CheckedFight& fight : fights_) {
            if (fight.planned->difficulty == 0) {
                continue;
            }
            const auto gapTo = [&](const CheckedFight* other) {
                return std::abs(
                    std::log(std::max(dangerFloor, fight.danger()) / std::max(dangerFloor, other->danger())));
            };
            if (fight.is(WaveKind::Normal) &&
                (earlier.empty() || !warnsOfStep(**std::ranges::min_element(earlier, {}, gapTo), fight))) {
                earlier.clear();
            }
            if (fight.is(WaveKind::Normal) || !earlier.empty()) {
                earlier.push_back(&fight);
            }
        }
    }

    bool warnsOfStep(const CheckedFight& before, const CheckedFight& fight) {
        const bool rises = fight.danger() > before.danger();
        const CheckedFight& low = rises ? before : fight;
        const CheckedFight& high = rises ? fight : before;
        const bool isSudden = rises ? high.danger() > data_.settings.spikeFactor * std::max(dangerFloor, low.danger())
                                    : std::max(dangerFloor, low.danger()) < data_.settings.dipFactor * high.danger();
        if (!isSudden || high.danger() - low.danger() < leastFeltDanger || low.danger() >= 1 ||
            !isClearlyAbove(dangersAt(played_, {high.played->wave}), dangersAt(played_, {low.played->wave}),
                            fights_.size())) {
            return false;
        }
        const char* finding =
            rises ? CheckText::noop("%1 has danger %2, a sudden jump from %3 in wave %4. Give it fewer or weaker "
                                    "monsters, or wave %4 more.")
                  : CheckText::noop("%1 has danger %2, a sudden dip from %3 in wave %4. Give it more or stronger "
                                    "monsters, or wave %4 fewer.");
        const std::string why = rises ? causeAt(forecast_, played_, {fight.played->wave}).text() : "";
        warn(placeOf(fight), rises ? "difficulty-spike" : "difficulty-dip",
             CheckText::tr(finding).arg(titleOf(fight), formatDanger(fight.danger()), formatDanger(before.danger()),
                                        before.played->wave) +
                 (why.empty() ? "" : " " + why));
        return true;
    }

    void checkStretches() {
        const std::optional<Spike> spike = worstSpike(forecast_, played_);
        if (!spike || spike->danger <= data_.settings.spikeFactor * std::max(dangerFloor, spike->around)) {
            return;
        }
        const Culprit* culprit = spike->cause.culprits.empty() ? nullptr : &spike->cause.culprits.front();
        const SpawnRow* rule = culprit == nullptr || culprit->rules.empty() ? nullptr : &culprit->rules.front();
        const auto isCulprit = [&](const PlayedBoss& boss) {
            return culprit != nullptr && boss.monster == culprit->monster;
        };
        if (stage_.mode == StageMode::Boss || std::ranges::any_of(played_.fight(0)->bosses, isCulprit)) {
            return; // A boss is meant to stand out.
        }
        warn(rule != nullptr ? ProblemPlace{rule->table(), rule->row, rule->startColumn()}
                             : ProblemPlace{TableId::Stage, stage_.row, &StageRow::id},
             "difficulty-spike",
             CheckText::tr("Stage %1 has danger %2 from %3, against %4 round it. Bring fewer or weaker monsters then.")
                     .arg(stage_.id, formatDanger(spike->danger), spike->spot.text(), formatDanger(spike->around)) +
                 (culprit != nullptr ? " " + spike->cause.text() : ""));
    }

    void checkBoss(const CheckedFight& fight, const PlayedBoss& boss) {
        constexpr double moveSec = 3; // About what a pattern takes, with its wind-up and its recovery.
        constexpr double briefSec = 10;
        const MonsterRow* monster = data_.monsters.find(boss.monster);
        const auto meetings = static_cast<double>(boss.meetings.size());
        if (monster == nullptr || data_.standInMonsters.contains(boss.monster) ||
            static_cast<double>(std::ranges::count_if(boss.meetings, &BossMeeting::isKilled)) < 0.75 * meetings) {
            return;
        }
        const BossPlan* plan = data_.bossOf(*monster);
        std::set<std::string> patterns;
        for (const PhasePlan& phase : plan != nullptr ? std::span(plan->phases) : std::span<const PhasePlan>()) {
            for (const PatternPlan& pattern : phase.patterns) {
                if (pattern.canBePicked()) {
                    patterns.insert(pattern.row.id);
                }
            }
        }
        double seen = 0;
        for (const BossMeeting& meeting : boss.meetings) {
            for (const std::string& id : patterns) {
                const auto isIt = [&](const auto& begun) { return begun.second == id; };
                seen += std::ranges::any_of(meeting.patterns, isIt) ? 1 / meetings : 0;
            }
        }
        const auto all = static_cast<double>(patterns.size());
        const double neededSec =
            plan != nullptr ? std::max(briefSec, all * (plan->row.intervalSec + moveSec)) : briefSec;
        const bool isFinale = fight.is(WaveKind::Boss) || stage_.mode == StageMode::Boss;
        if (boss.livedSec() >= neededSec || (patterns.empty() ? !isFinale : seen > all / 2 + 1e-9)) {
            return;
        }
        const std::string lived = rounded(boss.livedSec(), boss.livedSec() < briefSec ? 1 : 0);
        warn({TableId::Monster, monster->row, &MonsterRow::hp}, "boss-dies-early",
             (patterns.empty() ? CheckText::tr("%1: its boss %2 dies in %3 s.").arg(titleOf(fight), boss.monster, lived)
                               : CheckText::tr("%1: its boss %2 dies in %3 s, having shown %4 of its %5 patterns.")
                                     .arg(titleOf(fight), boss.monster, lived, rounded(seen, 1), patterns.size())) +
                 " " +
                 CheckText::tr("To last %1 s it needs more Hp, or a player who grows more slowly.")
                     .arg(rounded(neededSec, 0)));
    }

    void checkCap(const CheckedFight& fight, std::size_t index) {
        const ForecastRule& rule = fight.planned->rules[index];
        const SpawnRow& row = rule.rule;
        // The planned check has a cap that blocks however fast they are killed.
        if (row.aliveCap == Varying(limits::none) || row.event || refills(row) || rule.overCap > rule.count) {
            return;
        }
        // Only what is due while a player is there, since a fight may end early.
        double planned = 0;
        double spawned = 0;
        const auto weightAt = [&](double sec) {
            return sec < fight.played->samples.back().sec && fight.played->at(sec).left > 0 ? 1.0 : 0.0;
        };
        for (const ForecastSpawn& spawn : fight.planned->spawns) {
            planned +=
                spawn.rule == index ? spawn.count * weightAt(spawn.sec) * fight.played->at(spawn.sec + 1).playing : 0;
        }
        if (const auto* counts = entryOf(fight.played->spawns, idOf(row))) {
            for (const auto& [second, count] : *counts) {
                spawned += count * weightAt(second);
            }
        }
        if (planned < fewestCounted || spawned >= planned / 2) {
            return;
        }
        const auto mostAlive = std::ranges::max_element(fight.played->samples, {}, &PlayedSample::alive)->alive;
        if (mostAlive < row.aliveCap.constant() / 2) {
            return; // The field never came near the cap, so something else held them back.
        }
        if (fight.wave == nullptr && stage_.maxAlive && mostAlive >= 0.9 * *stage_.maxAlive) {
            return; // It may be the stage's own cap that holds them back, as that is meant to.
        }
        warn({row.table(), row.row, row.columnFor(&SpawnRow::aliveCap)}, "cap-blocks",
             CheckText::tr("%1: a cap of %2 lets only %3 of this row's %4 %5 spawn in play, because they are not "
                           "killed in time. Raise the cap, or bring fewer or weaker ones.")
                 .arg(titleOf(fight), row.aliveCap.text(), rounded(spawned, 0), rounded(planned, 0), row.monster));
    }

    void checkCulled(const CheckedFight& fight) {
        const PlayedSpan& span = fight.played->whole;
        if (fight.wave != nullptr && span.count >= fewestCounted && span.culled > span.count / 2 &&
            ruleCulledOnArrival(*fight.wave) == nullptr) {
            warn({TableId::Wave, fight.wave->row.row, &WaveRow::maxAlive}, "cap-blocks",
                 CheckText::tr("%1 has a cap of %2, which culls %3 of its monsters in play. Raise MaxAlive, or bring "
                               "fewer or weaker ones.")
                     .arg(titleOf(fight), fight.wave->maxAlive, wholePercent(std::min(1.0, span.culled / span.count))));
        }
    }

    const GameData& data_;
    const StageRow& stage_;
    const Forecast& forecast_;
    const Played& played_;
    std::vector<CheckedFight> fights_;
    std::vector<Problem> problems_;
};

} // namespace

std::vector<Problem> checkPlayedDesign(const GameData& data, const Forecast& forecast, const Played& played,
                                       const Batch& still) {
    return PlayedChecker(data, forecast, played).check(still);
}

} // namespace hs
