#include "core/balance/rule_mix.h"

#include "core/base/time.h"
#include "core/model/game_data.h"

#include <algorithm>

namespace hs {
namespace {

/// The damage that kills it over its HP. The shield takes its share of each hit until one of the two runs out.
double shieldFactorOf(const MonsterRow& monster) {
    if (monster.shieldHp <= 0) {
        return 1;
    }
    const double whole = monster.shieldHp / monster.hp;
    return 1 + (monster.shieldShare < 1 ? std::min(whole, monster.shieldShare / (1 - monster.shieldShare)) : whole);
}

/// By its touches, and by one shot of each volley of its MonsterAttack rows.
double siegeDpsOf(const MonsterRow& monster, double attack, const DollRow& doll) {
    const double intervalSec = monster.attackIntervalSec > 0 ? monster.attackIntervalSec : doll.hurtInvulnerableSec;
    double dps = attack * monster.touchFactor / std::max(secondsAt(1), intervalSec);
    for (const SharedAttack& part : monster.attacks) {
        if (part->row != RowId{} && part->afterwards == Afterwards::Lives) {
            dps += attack * part->damageFactor * part->volleys() / (part->cooldownSec + part->windupSec);
        }
    }
    return dps;
}

} // namespace

RuleMix::RuleMix(const GameData& data, const StageRow& stage, const SpawnRow& rule, int act)
    : settings_(data.settings), doll_(data.doll()), stage_(stage), rule_(rule), act_(act) {
    for (const PoolShare& share : data.mixOf(rule.monster)) {
        Member& member = members_.emplace_back(Member{monsterOf(*share.monster, rule), share.share});
        for (const auto& [affix, chance] : affixChances(data, rule, member.monster, stage)) {
            member.affixes.emplace_back(chance, modifiersOf(data, *affix));
        }
        // A playable stage has no splitter that leads back to itself, but several splits each can multiply the kinds.
        constexpr std::size_t mostKindsBorn = 10'000;
        for (std::size_t born = 0; born <= std::min(member.offspring.size(), mostKindsBorn); ++born) {
            const auto [parent, each] = born == 0 ? std::pair(member.monster, 1.0) : member.offspring[born - 1];
            for (const Split& split : parent.splits) {
                member.offspring.emplace_back(offspringOf(data, parent, split), each * split.count);
            }
        }
    }
}

ScaledStats RuleMix::statsOf(const MonsterRow& monster, const Moment& moment,
                             const std::vector<Modifier>* affix) const {
    const ScaledStats scaled = scaledStats(monster, rule_, stage_, settings_, moment.sec, act_, moment.playerLevel);
    const auto stat = [&](double base, Stat which) {
        return snapDecimal(statValue(base, which, subjectOf(monster, affix != nullptr),
                                     affix != nullptr ? *affix : std::span<const Modifier>(), moment.modifiers));
    };
    return {stat(scaled.hp, Stat::MaxHp), stat(scaled.attack, Stat::Attack), stat(scaled.moveSpeed, Stat::MoveSpeed)};
}

std::vector<RuleMix::Part> RuleMix::partsOf(double count, const Moment& moment) const {
    std::vector<Part> parts;
    parts.reserve(members_.size());
    for (const Member& member : members_) {
        const MonsterRow& monster = member.monster;
        const ScaledStats plain = statsOf(monster, moment);
        Part& part = parts.emplace_back(Part{{monster.id, monster.name, monster.color, count * member.share, plain}});
        for (const auto& [chance, modifiers] : member.affixes) {
            const ScaledStats elite = statsOf(monster, moment, &modifiers);
            for (const auto stat : {&ScaledStats::hp, &ScaledStats::attack, &ScaledStats::moveSpeed}) {
                part.monsters.mean.*stat += chance * (elite.*stat - plain.*stat);
            }
            part.elites += chance * part.monsters.count;
        }
        const auto toughness = [&](const std::vector<Modifier>* affix) {
            return 1 /
                   damageTaken(1, statValue(monster.defence, Stat::Defence, subjectOf(monster, affix != nullptr),
                                            affix != nullptr ? *affix : std::span<const Modifier>(), moment.modifiers));
        };
        const double plainHp = plain.hp * toughness(nullptr);
        part.effectiveHp = plainHp;
        for (const auto& [chance, modifiers] : member.affixes) {
            part.effectiveHp += chance * (statsOf(monster, moment, &modifiers).hp * toughness(&modifiers) - plainHp);
        }
        part.effectiveHp *= shieldFactorOf(monster);
        part.isBoss = monster.isBoss() || rule_.isEvent(EventKind::Boss);
    }
    return parts;
}

void RuleMix::addOffspring(double count, const Moment& moment, MonsterTotals& totals) const {
    for (const Member& member : members_) {
        for (const auto& [young, each] : member.offspring) {
            totals.add({young.id, young.name, young.color, count * member.share * each, statsOf(young, moment)});
        }
    }
}

Cohort RuleMix::cohortOf(const std::vector<Part>& parts, const Moment& moment) const {
    const std::optional<EventPart>& event = rule_.event;
    const double entersSec =
        moment.sec + (rule_.isEvent(EventKind::Rumble) ? event->rumbleSec : settings_.spawnMarkerSec);
    Cohort cohort;
    double speed = 0;
    for (std::size_t i = 0; i < members_.size(); ++i) {
        const auto& [monster, share, affixes, offspring] = members_[i];
        const ScaledStats& mean = parts[i].monsters.mean;
        cohort.kills += share;
        for (const auto& [young, each] : offspring) {
            cohort.kills += share * each;
        }
        speed += share * mean.moveSpeed;
        const bool besieges = !monster.isBoss() && !rule_.isEvent(EventKind::Swarm) && mean.moveSpeed > 0;
        cohort.siegeDps += besieges ? siegeDpsOf(monster, share * mean.attack, doll_) : 0;
    }
    cohort.arrivesSec =
        entersSec + (speed > 0 ? (settings_.spawnMinDistance + settings_.spawnMaxDistance) / 2 / speed : 0);
    if (event && event->lifetimeSec) {
        cohort.leavesSec = entersSec + *event->lifetimeSec;
    } else if (rule_.isEvent(EventKind::Swarm)) {
        speed *= factorsAt(rule_, moment.sec, moment.playerLevel).moveSpeed;
        cohort.leavesSec = speed > 0 ? entersSec + 2 * event->distance / speed : cohort.leavesSec;
    }
    return cohort;
}

} // namespace hs
