#include "app/present/played_json.h"

#include "core/balance/spikes.h"
#include "core/base/text.h"
#include "core/base/time.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <initializer_list>
#include <optional>
#include <utility>
#include <vector>

namespace hs::app {
namespace {

Json meanJson(double value) {
    return std::isfinite(value) ? numberJson(snapDecimal(value)) : Json();
}

Json boundsJson(const Interval& interval) {
    return {{"mean", meanJson(interval.mean)}, {"low", meanJson(interval.low)}, {"high", meanJson(interval.high)}};
}

Json accountsJson(const Accounts& accounts) {
    Json bySource = Json::object();
    for (std::size_t i = 0; i < accountCount; ++i) {
        if (accounts.amounts.at(i) != 0) {
            bySource[lowercase(nameOf(static_cast<Account>(i)))] = meanJson(accounts.amounts.at(i));
        }
    }
    return {{"earned", meanJson(earnedOf(accounts))}, {"spent", meanJson(spentOf(accounts))}, {"bySource", bySource}};
}

Json heldBuildJson(const HeldBuild& build) {
    return {{"level", build.start.level},
            {"gold", meanJson(build.start.gold)},
            {"weapons", transformed(build.weapons,
                                    [](const auto& held) { return Json{{"id", held.first}, {"level", held.second}}; })},
            {"cards", build.start.cards},
            {"relics", build.start.relics},
            {"evolutions", build.start.evolutions}};
}

Json timeToKillJson(const std::pair<const std::string, TimeToKill>& entry) {
    const TimeToKill& time = entry.second;
    return {{"monster", entry.first},
            {"met", meanJson(time.met)},
            {"kills", meanJson(time.kills)},
            {"hits", time.kills > 0 ? meanJson(time.hits) : Json()},
            {"sec", time.kills > 0 ? meanJson(time.sec) : Json()}};
}

Json minutesJson(const Played& played, const Periods& minutes) {
    return transformed(minutes.all, [&](const Periods::Period& minute) {
        Json json = {{"minute", minute.number}, {"runsLeft", minute.runsLeft}};
        json.update(playedJson(played, *minute.span));
        return json;
    });
}

/// An arena's waves end to end on the planned clock, which its `spawns` have too. Each is cut to its planned length.
std::vector<PlayedSample> samplesAcrossWaves(const Outlook& outlook) {
    std::vector<PlayedSample> samples;
    double spawned = 0;
    double kills = 0;
    for (const WaveForecast& wave : outlook.forecast().waves) {
        const PlayedFight* fight = outlook.of(wave).fight();
        if (fight == nullptr) {
            continue;
        }
        for (const PlayedSample& sample : fight->samples) {
            if ((sample.sec > 0 || samples.empty()) && sample.sec <= wave.forecast.durationSec) {
                PlayedSample& moved = samples.emplace_back(sample);
                moved.sec += wave.startSec;
                moved.spawned += spawned;
                moved.kills += kills;
            }
        }
        spawned += fight->whole.count;
        kills += fight->whole.kills;
    }
    return samples;
}

Json curvesJson(const Played& played, const std::vector<PlayedSample>& samples) {
    using S = PlayedSample;
    const auto curveOf = [&](const auto& read) {
        return Json(transformed(samples, [&](const S& sample) { return meanJson(std::invoke(read, sample)); }));
    };
    Json curves = Json::object();
    for (const auto& [name, member] : {std::pair<const char*, double S::*>("sec", &S::sec),
                                       {"danger", &S::danger},
                                       {"dangerLow", &S::dangerLow},
                                       {"dangerHigh", &S::dangerHigh},
                                       {"left", &S::left},
                                       {"playing", &S::playing},
                                       {"spawned", &S::spawned},
                                       {"kills", &S::kills},
                                       {"alive", &S::alive},
                                       {"aliveLow", &S::aliveLow},
                                       {"aliveHigh", &S::aliveHigh},
                                       {"dps", &S::dps},
                                       {"dpsAvailable", &S::availableDps},
                                       {"level", &S::level},
                                       {"gold", &S::gold},
                                       {"hp", &S::hp},
                                       {"objectiveHp", &S::objectiveHp}}) {
        curves[name] = curveOf(member);
    }
    Json& byMonster = curves["aliveByMonster"] = Json::object();
    for (std::size_t m = 0; m < played.monsters.size(); ++m) {
        const auto aliveIn = [m](const S& sample) { return sample.aliveByMonster[m]; };
        if (std::ranges::any_of(samples, [&](const S& sample) { return aliveIn(sample) > 0; })) {
            byMonster[played.monsters[m]] = curveOf(aliveIn);
        }
    }
    return curves;
}

Json spikeJson(const Spike& spike) {
    const Spot& spot = spike.spot;
    return {{"wave", spot.wave > 0 ? Json(spot.wave) : Json()},
            {"fromSec", spot.isStretch() ? meanJson(spot.fromSec) : Json()},
            {"toSec", spot.isStretch() ? meanJson(spot.toSec) : Json()},
            {"danger", meanJson(spike.danger)},
            {"around", meanJson(spike.around)},
            {"monster", spike.cause.culprits.empty() ? Json() : Json(spike.cause.culprits.front().monster)}};
}

} // namespace

Json playedJson(const Played& played, const PlayedSpan& span) {
    const Successes& survived = span.survived;
    return {{"runs", span.runs},
            {"bot", played.bot},
            {"totalCount", meanJson(span.count)},
            {"danger", boundsJson(span.danger)},
            {"winRate", survived.trials > 0 ? boundsJson(wilsonInterval(survived.count, survived.trials)) : Json()},
            {"durationSec", meanJson(span.sec)},
            {"kills", meanJson(span.kills)},
            {"meanAlive", meanJson(span.meanAlive)},
            {"emptySec", meanJson(span.emptySec)},
            {"meanDps", meanJson(span.meanDps)},
            {"dpsAvailable", meanJson(span.availableDps)},
            {"damageTaken", meanJson(span.damageTaken)},
            {"finalLevel", meanJson(span.level)},
            {"maxHp", meanJson(span.maxHp)},
            {"bossKillSec", span.bossKillSec ? meanJson(*span.bossKillSec) : Json()},
            {"timeToKill", transformed(span.timesToKill, timeToKillJson)},
            {"economy", {{"gold", accountsJson(span.ledger.gold)}, {"xp", accountsJson(span.ledger.xp)}}},
            {"typicalBuild", heldBuildJson(span.typicalBuild)}};
}

Json playedJson(const Played& played) {
    Json json = playedJson(played, played.whole);
    if (played.batch.runs() > 0) {
        // A run that lasts until the measuring ends is not lost, and not won either.
        json["winRate"] = boundsJson(played.batch.winRate());
        json["abandoned"] = played.abandoned;
    }
    json["minutes"] = minutesJson(played, minutesOf(played));
    return json;
}

Json playedJson(const Outlook& outlook) {
    const Played& played = *outlook.played();
    Json json = outlook.wave() == 0 ? playedJson(played) : playedJson(played, *outlook.whole());
    if (outlook.wave() == 0) {
        const std::optional<Spike> spike = worstSpike(outlook.forecast(), played);
        json["worstSpike"] = spike ? spikeJson(*spike) : Json();
    } else {
        json["minutes"] = minutesJson(played, periodsOf(outlook));
    }
    json["curves"] = curvesJson(played, outlook.isOverWaves() ? samplesAcrossWaves(outlook) : outlook.fight()->samples);
    return json;
}

} // namespace hs::app
