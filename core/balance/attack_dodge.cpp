#include "core/balance/attack_dodge.h"

#include "core/base/hasher.h"
#include "core/base/translation.h"
#include "core/checks/problem_place.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <cstddef>

namespace hs {
namespace {

std::uint64_t hashOfTrial(const AttackTrial& trial) {
    const AttackParts& parts = trial.attack;
    return Hasher()
        .add(trial.distance, trial.monsterRadius, parts.windupSec, parts.range, parts.speed, parts.radius, parts.count)
        .value();
}

/// The cell of the attack's wind-up.
ProblemPlace placeOfWindup(const MonsterRow& monster, const MonsterAttackRow& attack) {
    if (attack.row != RowId{}) {
        return {TableId::MonsterAttack, attack.row, &AttackParts::windupSec};
    }
    return {TableId::Monster, monster.row,
            attack.afterwards == Afterwards::Lives ? &MonsterRow::windupSec : &MonsterRow::fuseSec};
}

std::string cureForAttack(const MonsterAttackRow& attack) {
    if (attack.isInstant() || attack.isPlaced()) {
        return CheckText::tr("Give it a longer wind-up or a smaller area.");
    }
    if (attack.motion == Motion::Dash) {
        return CheckText::tr("Give it a longer wind-up or a slower dash.");
    }
    return attack.motion == Motion::Homing
               ? CheckText::tr("Make its shots slower, or give them a smaller TurnDeg or a shorter LifetimeSec.")
           : attack.volleys() * attack.shotsInVolley() > 1
               ? CheckText::tr("Give it a longer wind-up, or fewer, smaller or slower shots.")
               : CheckText::tr("Give it a longer wind-up, or a smaller or slower shot.");
}

} // namespace

std::optional<std::vector<AttackDodge>> AttackDodger::check(const GameData& data, const std::stop_token& stop,
                                                            const std::optional<std::string>& only) {
    constexpr std::size_t mostSpare = 1000; // Kept beside those that apply, so that an undo needs no search.
    if (doll_ != data.doll() || settings_ != data.settings ||
        known_.size() > data.monsters.size() + data.monsterAttacks.size() + mostSpare) {
        doll_ = data.doll();
        settings_ = data.settings;
        known_.clear();
    }
    std::vector<AttackDodge> results;
    const auto add = [&](const MonsterRow& monster, const SharedAttack& attack) {
        const std::optional<AttackTrial> trial = trialOf(monster, *attack, doll_);
        if (!trial) {
            return;
        }
        auto& alike = known_[hashOfTrial(*trial)];
        const auto* entry = findIf(alike, [&](const auto& any) { return any.first == *trial; });
        if (entry == nullptr) {
            std::optional<Escape> escape = escapeFrom(*trial, doll_, settings_, stop);
            if (stop.stop_requested()) {
                return;
            }
            ++searchCount_;
            entry = &alike.emplace_back(*trial, std::move(escape));
        }
        results.push_back({monster.id, attack, trial->distance, entry->second});
    };
    for (const MonsterRow& monster : data.monsters) {
        if (data.blockedMonsters.contains(monster.id) || (only && lowercase(*only) != lowercase(monster.id))) {
            continue;
        }
        for (const auto* attacks : {&monster.attacks, &monster.deathAttacks}) {
            for (const SharedAttack& attack : *attacks) {
                add(monster, attack);
                if (stop.stop_requested()) {
                    return std::nullopt;
                }
            }
        }
    }
    return results;
}

std::vector<Problem> attackDodgeProblems(const GameData& data, std::span<const AttackDodge> results) {
    std::vector<Problem> problems;
    for (const AttackDodge& result : results) {
        if (!result.escape) {
            const MonsterAttackRow& attack = *result.attack;
            const char* finding =
                attack.time == AttackTime::Death
                    ? CheckText::noop("No escape was found from the %1 attack at the death of %2, from %3 m after a "
                                      "reaction of %4 ms. %5")
                    : CheckText::noop(
                          "No escape was found from the %1 attack of %2, from %3 m after a reaction of %4 ms. %5");
            problems.push_back(warningAt(
                placeOfWindup(*data.monsters.find(result.monster), attack), "no-escape",
                CheckText::tr(finding).arg(nameOf(attack.motion), result.monster, rounded(result.distance, 1),
                                           rounded(data.settings.dodgeReactionSec * 1000, 0), cureForAttack(attack))));
        }
    }
    return problems;
}

} // namespace hs
