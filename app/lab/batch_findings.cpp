#include "app/lab/batch_findings.h"

#include "app/lab/runs/run_json.h"
#include "app/present/figures.h"
#include "core/base/translation.h"
#include "core/game/rules/card_text.h"
#include "core/model/levels.h"
#include "core/model/rows/monster_row.h"

#include <array>
#include <cmath>

namespace hs::lab {
namespace {

std::string clockOf(double sec) {
    return formatClock(static_cast<int>(sec));
}

Json hundredths(double value) {
    return numberJson(std::round(value * 100) / 100);
}

Sheet shareSheet(const std::string& title, const std::string& what, const std::string& amount,
                 const std::map<std::string, double>& amounts) {
    Sheet sheet{title, {{what, amount, LabText::tr("Share")}}};
    const double total = sumOfValues(amounts);
    std::vector<std::pair<std::string, double>> largestFirst(amounts.begin(), amounts.end());
    std::ranges::stable_sort(largestFirst, [](const auto& a, const auto& b) { return a.second > b.second; });
    for (const auto& [id, value] : largestFirst) {
        sheet.rows.push_back({id, app::meanFigure(value), percentText(total > 0 ? value / total : 0)});
    }
    return sheet;
}

/// "Whetstone: 숫돌", or the id alone where the name only respells it. Users type the id, so it is first.
std::string withName(const std::string& id, const std::string& name) {
    return foldedName(name) == foldedName(id) ? id : id + ": " + name;
}

/// The label of a card, a relic or whatever else deals damage or has effects.
std::string holderLabel(const GameData* data, const std::string& id) {
    return data != nullptr ? withName(id, sourceOfDamage(*data, id).title) : id;
}

/// A card may have the id of the weapon that it gives.
std::string offerLabel(const GameData* data, const std::string& id) {
    const CardRow* card = data != nullptr ? data->cards.find(id) : nullptr;
    return card == nullptr ? holderLabel(data, id)
           : card->levels  ? levelCardId(card->levels->first, withName(card->levels->second, card->title()))
                           : withName(id, cardTitle(*data, id));
}

template <class Key>
Json lossesJson(const std::map<Key, int>& losses, const char* field) {
    return transformed(losses, [&](const auto& loss) { return Json{{field, loss.first}, {"runs", loss.second}}; });
}

Json amountsJson(const std::map<std::string, double>& amounts) {
    Json json = Json::object();
    for (const auto& [id, amount] : amounts) {
        json[id] = hundredths(amount);
    }
    return json;
}

/// Over those waves, or with none over time.
Json measuresJson(const Batch& batch, const std::vector<int>& waves) {
    constexpr std::array<const char*, allMeasures.size()> fields{"alive", "hp", "level", "gold", "dps"};
    Json json = Json::object();
    for (const Measure measure : allMeasures) {
        const Band band = waves.empty() ? batch.band(measure) : batch.band(measure, waves);
        json[fields.at(static_cast<std::size_t>(measure))] = {{"low", transformed(band.low, hundredths)},
                                                              {"median", transformed(band.median, hundredths)},
                                                              {"high", transformed(band.high, hundredths)}};
    }
    return json;
}

Json bandsJson(const Batch& batch) {
    Json json = {{"stepSec", trackStepSec}, {"playing", transformed(batch.stillPlaying(), hundredths)}};
    json.update(measuresJson(batch, {}));
    if (const std::vector<int> waves = batch.waves(); !waves.empty()) {
        json["byWave"] = {{"waves", waves}};
        json["byWave"].update(measuresJson(batch, waves));
    }
    return json;
}

} // namespace

std::string verdictOf(const Batch& batch, bool isEndless) {
    const Interval rate = batch.winRate();
    const std::vector<double> secs = batch.sortedSecs();
    const int timeouts = batch.count(RunResult::Timeout);
    const int unfinished = batch.count(RunResult::Running);
    std::vector<std::string> parts;
    if (secs.empty() && unfinished > 0) {
        return LabText::tr("%1 unfinished").arg(unfinished);
    }
    if (!isEndless || secs.empty()) {
        parts.push_back(
            LabText::tr("won %1 of %2, %3 (95% interval %4 to %5)")
                .arg(batch.wins(), secs.size(), percentText(rate.mean), percentText(rate.low), percentText(rate.high)));
    } else if (secs.size() > 1) {
        parts.push_back(
            LabText::tr("survived %1 (the median of %2; from %3 to %4)")
                .arg(clockOf(quantile(secs, 0.5)), secs.size(), clockOf(secs.front()), clockOf(secs.back())));
    } else {
        parts.push_back(LabText::tr("survived %1").arg(clockOf(secs.front())));
    }
    if (timeouts > 0) {
        parts.push_back(LabText::tr("%1 timed out").arg(timeouts));
    }
    if (unfinished > 0) {
        parts.push_back(LabText::tr("%1 unfinished").arg(unfinished));
    }
    return joined(parts);
}

std::string monsterLabel(const GameData* data, const std::string& id) {
    const MonsterRow* monster = data != nullptr ? data->monsters.find(id) : nullptr;
    return monster != nullptr ? withName(id, monster->name) : id;
}

Sheet deathsSheet(const Batch& batch, const GameData* data, const std::string& title) {
    const std::map<std::string, int> losses = batch.lossesBy<std::string>([&](const RunRecord& run) {
        const std::string killer = monsterLabel(data, run.killer);
        const std::string pattern = run.pattern.empty() ? "" : (killer == run.killer ? ": " : ", ") + run.pattern;
        return run.lostObjective    ? LabText::tr("The objective fell")
               : run.killer.empty() ? LabText::tr("Time or monsters ran out")
                                    : killer + pattern;
    });
    return shareSheet(title, LabText::tr("Cause"), LabText::tr("Runs"), {losses.begin(), losses.end()});
}

std::vector<Sheet> batchSheets(const Batch& batch, const GameData* data) {
    const DamageTally damage = batch.damage();
    std::map<std::string, double> dealt;
    for (const auto& [id, amount] : damage.dealtBy) {
        dealt[holderLabel(data, id)] = amount;
    }
    std::map<std::string, double> taken;
    for (const auto& [id, amount] : damage.takenFrom) {
        taken[monsterLabel(data, id)] = amount;
    }
    Sheet cards{LabText::tr("Cards and relics. Long runs hold more, so only the last column shows what a card does"),
                {{LabText::tr("Card"), LabText::tr("Offered"), LabText::tr("Picked"), LabText::tr("Runs that held it"),
                  LabText::tr("Their win rate"), LabText::tr("Points that picking it adds")}}};
    for (const CardRates& card : batch.cards()) {
        const std::optional<Interval> worth = card.pickWorth();
        cards.rows.push_back({offerLabel(data, card.id), std::to_string(card.offered),
                              card.offered > 0 ? percentText(static_cast<double>(card.picked) / card.offered) : "",
                              std::to_string(card.held),
                              card.held > 0 ? rateText(wilsonInterval(card.wins, card.held)) : "",
                              worth              ? changeText(*worth)
                              : card.offered > 0 ? LabText::tr("too few runs")
                                                 : ""});
    }
    Findings all;
    all.add(deathsSheet(batch, data, LabText::tr("Deaths by monster and boss pattern")));
    all.add(shareSheet(LabText::tr("Damage by weapon"), LabText::tr("Weapon"), LabText::tr("In a run"), dealt));
    all.add(shareSheet(LabText::tr("Damage taken"), LabText::tr("From"), LabText::tr("In a run"), taken));
    all.add(std::move(cards));
    return all.sheets;
}

Findings batchFindings(const Trial& trial, const Batch& batch, const Batch* real, const std::string& realName) {
    Findings findings{
        LabText::tr("%1, %2 bot: %3").arg(trial.title(), trial.bot().id, verdictOf(batch, trial.isEndless())),
        {trial.trust().text},
        batchCharts(batch, real, realName),
        batchSheets(batch, trial.data().get())};
    findings.restOn(trial.standIns());
    return findings;
}

Json batchJson(const Batch& batch, bool isEndless) {
    const std::vector<double> secs = batch.sortedSecs();
    const DamageTally damage = batch.damage();
    Json crashed = Json::array();
    Json deaths = Json::array();
    for (const RunRecord& run : batch.records()) {
        if (run.result == RunResult::Running) {
            crashed.push_back(run.seed);
        } else if (run.isLost()) {
            deaths.push_back({{"seed", run.seed},
                              {"sec", hundredths(run.sec())},
                              {"monster", run.killer},
                              {"pattern", run.pattern}});
        }
    }
    Json survival = Json::array();
    for (const SurvivalStep& step : batch.survival()) {
        survival.push_back({{"sec", hundredths(step.sec)},
                            {"atRisk", step.atRisk},
                            {"deaths", step.deaths},
                            {"alive", intervalJson(step.alive)}});
    }
    Json cards = Json::array();
    for (const CardRates& card : batch.cards()) {
        const std::optional<Interval> worth = card.pickWorth();
        cards.push_back({{"id", card.id},
                         {"offered", card.offered},
                         {"picked", card.picked},
                         {"held", card.held},
                         {"wins", card.wins},
                         {"pickWorth", worth ? intervalJson(*worth) : Json()}});
    }
    return {{"runs", batch.runs()},
            {"wins", batch.wins()},
            {"winRate", intervalJson(batch.winRate())},
            {"simulatedSec", numberJson(batch.simulatedSec())},
            {"digest", batch.digest()},
            {"timeouts", batch.count(RunResult::Timeout)},
            {"crashedSeeds", crashed},
            {"lossesByWave", lossesJson(batch.lossesBy<int>(&RunRecord::wave), "wave")},
            {"lossesByAct", lossesJson(batch.lossesBy<int>(&RunRecord::act), "act")},
            {"lossesByMonster", lossesJson(batch.lossesBy<std::string>(&RunRecord::killer), "monster")},
            {"lossesByPattern", lossesJson(batch.lossesBy<std::string>(&RunRecord::pattern), "pattern")},
            {"objectivesLost", std::ranges::count_if(batch.records(), &RunRecord::lostObjective)},
            {"survivedSec", isEndless && !secs.empty() ? Json{{"median", numberJson(snapDecimal(quantile(secs, 0.5)))},
                                                              {"low", numberJson(snapDecimal(secs.front()))},
                                                              {"high", numberJson(snapDecimal(secs.back()))}}
                                                       : Json()},
            {"damage",
             {{"dealtBy", amountsJson(damage.dealtBy)},
              {"dealtTo", amountsJson(damage.dealtTo)},
              {"takenFrom", amountsJson(damage.takenFrom)}}},
            {"deaths", deaths},
            {"survival", survival},
            {"bands", bandsJson(batch)},
            {"cards", cards}};
}

} // namespace hs::lab
