#include "app/lab/calibration/causes.h"

#include "app/present/figures.h"
#include "app/present/findings.h"
#include "core/base/translation.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace hs::lab {
namespace {

std::string clockAt(double sec) {
    return formatClock(static_cast<int>(sec));
}

std::string placeOf(const Gap& gap) {
    return gap.wave > 0 ? LabText::tr("wave %1").arg(gap.wave) : clockAt(gap.sec);
}

/// The most that were ever alive, or NaN.
double mostAlive(const Batch& batch) {
    double most = std::nan("");
    for (const RunRecord& run : batch.records()) {
        for (const TrackPoint& point : run.track) {
            most = std::fmax(most, point[static_cast<std::size_t>(Measure::Alive)]);
        }
    }
    return most;
}

std::optional<Cause> aliveCause(const RealRuns& real, const Batch& bot, const Gap& gap) {
    const std::string seen = LabText::tr("At %1 the real runs have %2 enemies alive, and the bot's %3.")
                                 .arg(placeOf(gap), app::meanFigure(gap.real), app::meanFigure(gap.bot));
    if (gap.real > mostAlive(bot) && gap.closeness != Closeness::Unclear) {
        const StageId* stage = real.trial.setup().stage();
        const std::optional<int> cap =
            stage != nullptr ? real.trial.data()->stages.find(*stage)->maxAlive : std::nullopt;
        return Cause{"alive", seen,
                     cap && gap.real > *cap
                         ? LabText::tr("More are alive than the stage's MaxAlive of %1 allows. Raise it.").arg(*cap)
                         : LabText::tr("More are alive than these tables ever bring. Check the spawn rows: their "
                                       "MaxAliveCap, budgets and intervals.")
                               .arg()};
    }
    if (!gap.isOff()) {
        return std::nullopt;
    }
    return Cause{"alive", seen,
                 gap.real > gap.bot ? LabText::tr("Monsters come more slowly here, or die sooner. Check the spawn "
                                                  "rows, the monsters' Hp, the weapons and the spawn ring.")
                                    : LabText::tr("Monsters come faster here, or live longer. Check the spawn rows, "
                                                  "the monsters' Hp, the weapons and the spawn ring.")};
}

Cause killerCause(const RealRuns& real, const Gaps& gaps) {
    const GameData& data = *real.trial.data();
    const auto isIt = [&](const std::string& name) { return killerKey(data, name) == gaps.killer; };
    const std::string& logged =
        findIf(real.batch.records(), [&](const RunRecord& run) { return isIt(run.killer); })->killer;
    return {"killer",
            LabText::tr("%1 ends %2 of the real runs that are lost, and %3 of the bot's.")
                .arg(logged, percentText(gaps.killers->real), percentText(gaps.killers->bot)),
            LabText::tr("Check its Attack, MoveSpeed and attacks, and when it comes.")};
}

bool isKnownKiller(const GameData& data, const std::string& key) {
    return std::ranges::any_of(data.monsters,
                               [&](const MonsterRow& monster) { return killerKey(data, monster.id) == key; });
}

std::optional<Cause> unknownKillersCause(const RealRuns& real) {
    constexpr std::size_t mostNamed = 3;
    const GameData& data = *real.trial.data();
    std::vector<std::string> names;
    int all = 0;
    int unknown = 0;
    for (const auto& [killer, deaths] : real.batch.lossesBy<std::string>(&RunRecord::killer)) {
        all += deaths;
        if (!isKnownKiller(data, killerKey(data, killer))) {
            unknown += deaths;
            names.push_back(killer);
        }
    }
    if (unknown == 0) {
        return std::nullopt;
    }
    names.resize(std::min(names.size(), mostNamed));
    return Cause{
        "killer",
        LabText::tr("%1 of the real deaths are by monsters that the Monster table lacks, such as %2.")
            .arg(percentText(static_cast<double>(unknown) / all), joined(names)),
        LabText::tr("Add them, or log each killer's MonsterId. If all are unknown, these may be another game's logs.")};
}

Cause skillCause(const Gaps& gaps, bool wasFitted) {
    const Gap& gap = gaps.winRate && gaps.winRate->isOff() ? *gaps.winRate : *gaps.survival;
    const bool isEasier = gap.bot > gap.real;
    const std::string seen = &gap == &*gaps.survival
                                 ? LabText::tr("At %1, %2 of the real runs are still alive, and %3 of the bot's.")
                                       .arg(clockAt(gap.sec), percentText(gap.real / 100), percentText(gap.bot / 100))
                                 : LabText::tr("%1 of the real runs are won, and %2 of the bot's.")
                                       .arg(percentText(gap.real), percentText(gap.bot));
    return {
        "skill", seen,
        !wasFitted
            ? LabText::tr(
                  "It may be the bot's skill alone. Calibrate first, since a fitted bot may close the other gaps too.")
        : isEasier ? LabText::tr("These tables are easier there than any skill explains. Check the monsters' Attack, "
                                 "MoveSpeed and AttackIntervalSec, and the doll's Hp and HurtInvulnerableSec.")
                   : LabText::tr("These tables are harder there than any skill explains. Check the spawn ring, the "
                                 "weapons, healing, and the doll's MoveSpeed and HurtInvulnerableSec.")};
}

} // namespace

std::vector<Cause> causesOf(const RealRuns& real, const Batch& bot, const Gaps& gaps, bool wasFitted) {
    const auto isOff = [](const std::optional<Gap>& gap) { return gap && gap->isOff(); };
    std::vector<Cause> causes;
    if (std::optional<Cause> cause = unknownKillersCause(real)) {
        causes.push_back(*std::move(cause));
    }
    if (isOff(gaps.length)) {
        causes.push_back({"length",
                          LabText::tr("A real win takes %1, and the bot's %2.")
                              .arg(clockAt(gaps.length->real), clockAt(gaps.length->bot)),
                          LabText::tr("Check the stage's DurationSec and Mode, the setting EarlyClear, and that the "
                                      "log's tick counts 60 to the second.")});
    }
    if (std::optional<Cause> cause = gaps.alive ? aliveCause(real, bot, *gaps.alive) : std::nullopt) {
        causes.push_back(*std::move(cause));
    }
    if (isOff(gaps.level)) {
        causes.push_back(
            {"level",
             LabText::tr("At %1 the real player has level %2, and the bot %3.")
                 .arg(placeOf(*gaps.level), app::meanFigure(gaps.level->real), app::meanFigure(gaps.level->bot)),
             gaps.level->real > gaps.level->bot
                 ? LabText::tr(
                       "Levels come more slowly here. Check LevelXP, the monsters' Xp and the doll's PickupRadius.")
                 : LabText::tr(
                       "Levels come faster here. Check LevelXP, the monsters' Xp and the doll's PickupRadius.")});
    }
    if (isOff(gaps.killers) && isKnownKiller(*real.trial.data(), gaps.killer)) {
        causes.push_back(killerCause(real, gaps));
    }
    if (isOff(gaps.hp)) {
        causes.push_back({"hp",
                          LabText::tr("At %1 the real player has %2 HP, and the bot %3.")
                              .arg(placeOf(*gaps.hp), app::meanFigure(gaps.hp->real), app::meanFigure(gaps.hp->bot)),
                          LabText::tr("Check the doll's Hp and Regen, and the cards that heal or add HP.")});
    }
    if (isOff(gaps.kills)) {
        causes.push_back({"kills",
                          LabText::tr("The real player kills %1 a minute, and the bot %2.")
                              .arg(app::meanFigure(gaps.kills->real), app::meanFigure(gaps.kills->bot)),
                          LabText::tr("Check the spawn rows, the monsters' Hp and the weapons.")});
    }
    if (isOff(gaps.damageTaken)) {
        causes.push_back(
            {"damageTaken",
             LabText::tr("The real player takes %1 damage a minute, and the bot %2.")
                 .arg(app::meanFigure(gaps.damageTaken->real), app::meanFigure(gaps.damageTaken->bot)),
             LabText::tr("Check the monsters' Attack, and the doll's Armor, healing and HurtInvulnerableSec.")});
    }
    if (isOff(gaps.winRate) || isOff(gaps.survival)) {
        // Until skill has been ruled out, it is too early to edit the tables.
        causes.insert(wasFitted ? causes.end() : causes.begin(), skillCause(gaps, wasFitted));
    }
    return causes;
}

} // namespace hs::lab
