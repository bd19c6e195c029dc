#include "core/game/rules/scaling.h"

#include "core/base/time.h"
#include "core/game/rules/schedule.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <cmath>

namespace hs {
namespace {

double timesFactor(double value, double factor) {
    return factor == 1 ? value : snapDecimal(value * factor);
}

/// The stats with wave scaling only. A harmless monster has no attack.
ScaledStats statsInWave(const MonsterRow& monster, int wave, const Settings& settings) {
    const int steps = monster.isBoss() ? 0 : wave - 1;
    const auto scaled = [&](double base, double growth, std::optional<double> perWave) {
        if (perWave && steps > 0) {
            return snapDecimal(base + *perWave * steps);
        }
        return growth * steps == 0 ? base : roundedHalfUp(base * (1 + growth * steps));
    };
    return {scaled(monster.hp, settings.waveHpGrowth, monster.hpPerWave),
            monster.isHarmless ? 0 : scaled(monster.attack, settings.waveAttackGrowth, monster.attackPerWave),
            timesFactor(monster.moveSpeed, 1 + settings.waveSpeedGrowth * steps)};
}

} // namespace

MonsterRow monsterOf(MonsterRow monster, const SpawnRow& rule) {
    monster.hp = rule.hp.value_or(monster.hp);
    monster.attack = rule.attack.value_or(monster.attack);
    return monster;
}

MonsterRow offspringOf(const GameData& data, const MonsterRow& splitter, const Split& split) {
    if (const MonsterRow* named = data.monsters.find(split.into)) {
        return *named;
    }
    MonsterRow small = splitter;
    small.behavior = Behavior::Chaser;
    small.splits.clear();
    small.chestPercent = 0;
    small.radius *= std::sqrt(split.scale); // SplitScale applies to the area.
    for (double* value : {&small.hp, &small.shieldHp, &small.mass, &small.xp, &small.gold}) {
        *value = timesFactor(*value, split.scale);
    }
    if (small.hpPerWave) {
        *small.hpPerWave *= split.scale;
    }
    return small;
}

ScaledStats factorsAt(const SpawnRow& rule, double sec, int playerLevel) {
    const auto factor = [&](const Varying& number, double least, double most) {
        const double value = number.varies() ? number.at(momentOf(rule, sec, playerLevel)) : number.constant();
        return std::isfinite(value) ? std::clamp(value, least, most) : 1;
    };
    return {factor(rule.traits.hpFactor, limits::leastHpFactor, limits::statFactor),
            factor(rule.traits.attackFactor, 0, limits::statFactor),
            factor(rule.traits.speedFactor, 0, limits::speedFactor)};
}

ScaledStats scaledStats(const MonsterRow& monster, const SpawnRow& rule, const StageRow& stage,
                        const Settings& settings, double sec, int act, int playerLevel, bool isSummoned) {
    const double playedSec = sec + (rule.inWave ? rule.inWave->earlierWavesSec : 0);
    const double withinWave = 1 + (rule.inWave ? rule.inWave->growthPerMin * sec / 60 : 0);
    ScaledStats stats = statsInWave(monster, rule.inWave ? rule.inWave->wave : 1, settings);
    if (const double factor = 1 + settings.actGrowth * (act - 1); factor != 1) {
        stats.hp = std::floor(snapDecimal(stats.hp * factor));
        stats.attack = std::floor(snapDecimal(stats.attack * factor));
    }
    stats.hp = timesFactor(stats.hp, (1 + stage.hpGrowthPerMin * playedSec / 60) * withinWave *
                                         (1 + monster.hpPerLevel * (playerLevel - 1)));
    stats.attack = timesFactor(stats.attack, (1 + stage.attackGrowthPerMin * playedSec / 60) * withinWave);
    const ScaledStats factors = isSummoned ? ScaledStats{1, 1, 1} : factorsAt(rule, sec, playerLevel);
    return {timesFactor(stats.hp, factors.hp), timesFactor(stats.attack, factors.attack),
            timesFactor(stats.moveSpeed, rule.event && rule.event->marches() ? 1 : factors.moveSpeed)};
}

double countFactor(const MonsterRow& monster, const SpawnRow& rule, std::span<const Modifier> modifiers) {
    constexpr double most = 100;
    return monster.isBoss() || (rule.event && rule.event->isSpecial())
               ? 1
               : std::min(most, statValue(1, Stat::SpawnCount, subjectOf(monster), modifiers));
}

std::vector<std::pair<const AffixRow*, double>> affixChances(const GameData& data, const SpawnRow& rule,
                                                             const MonsterRow& monster, const StageRow& fight) {
    if (const AffixRow* named = data.affixes.find(rule.affix)) {
        return {{named, 1}};
    }
    std::vector<std::pair<const AffixRow*, double>> chances;
    const double percent = rule.isEvent(EventKind::Elite)                         ? 100
                           : rule.event || monster.isBoss() || monster.isHarmless ? 0
                                                                                  : fight.elitePercent;
    if (percent == 0) {
        return chances;
    }
    double total = 0;
    for (const AffixRow& affix : data.affixes) {
        if (affix.weight > 0 && (fight.affixes.empty() || contains(fight.affixes, affix.id))) {
            chances.emplace_back(&affix, affix.weight);
            total += affix.weight;
        }
    }
    for (auto& entry : chances) {
        entry.second *= percent / 100 / total;
    }
    return chances;
}

std::vector<Modifier> modifiersOf(const GameData& data, const AffixRow& affix) {
    std::vector<Modifier> modifiers;
    for (const AffixEffectRow& effect : data.affixEffects) {
        if (effect.affix == affix.id) {
            modifiers.push_back({std::string(monsterTag), effect.stat, effect.op, effect.value, effect.element});
        }
    }
    return modifiers;
}

} // namespace hs
