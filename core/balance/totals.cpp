#include "core/balance/totals.h"

#include "core/base/time.h"

namespace hs {

void Totals::add(double more, const ScaledStats& stats) {
    count += more;
    sum = {sum.hp + more * stats.hp, sum.attack + more * stats.attack, sum.moveSpeed + more * stats.moveSpeed};
}

ScaledStats Totals::mean() const {
    return {snapDecimal(sum.hp / count), snapDecimal(sum.attack / count), snapDecimal(sum.moveSpeed / count)};
}

double Totals::difficulty(double sec) const {
    return snapDecimal(count) > 0 ? snapDecimal(sum.hp * (sum.attack / count) / sec) : 0;
}

std::size_t MonsterTotals::add(const ForecastMonster& monster) {
    const auto [entry, isNew] = indexes_.try_emplace(monster.id, entries_.size());
    if (isNew) {
        entries_.emplace_back(monster, Totals());
    }
    entries_[entry->second].second.add(monster.count, monster.mean);
    all_.add(monster.count, monster.mean);
    return entry->second;
}

std::vector<ForecastMonster> MonsterTotals::monsters() const {
    return transformed(entries_, [](const auto& entry) -> ForecastMonster {
        const auto& [first, totals] = entry;
        return {first.id, first.name, first.color, snapDecimal(totals.count),
                totals.count > 0 ? totals.mean() : first.mean};
    });
}

void setTotals(Forecast& forecast, const MonsterTotals& monsters, const MonsterTotals& offspring) {
    forecast.monsters = monsters.monsters();
    forecast.offspring = offspring.monsters();
    forecast.totalCount = snapDecimal(monsters.all().count);
    forecast.offspringCount = snapDecimal(offspring.all().count);
    forecast.totalHp = snapDecimal(monsters.all().sum.hp);
    forecast.difficulty = monsters.all().difficulty(forecast.durationSec);
}

} // namespace hs
