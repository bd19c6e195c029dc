#include "app/lab/batch_findings.h"

#include "app/lab/runs/run_json.h"
#include "core/base/limits.h"
#include "core/base/translation.h"
#include "core/game/rules/card_text.h"
#include "core/model/levels.h"
#include "core/model/rows/monster_row.h"

#include <cmath>
#include <numeric>

namespace hs::lab {
namespace {

using Style = ChartSeries::Style;

struct MeasureInfo {
    const char* jsonField;
    std::string title;
    std::string unit{};
    Chart::Quantity quantity{};
};

MeasureInfo infoOf(Measure measure) {
    switch (measure) {
    case Measure::Alive:
        return {"alive", LabText::tr("Enemies alive"), LabText::tr("monsters"), Chart::Quantity::Count};
    case Measure::Hp: return {"hp", LabText::tr("Player HP")};
    case Measure::Level: return {"level", LabText::tr("Level"), "", Chart::Quantity::Count};
    case Measure::Gold: return {"gold", LabText::tr("Gold")};
    case Measure::Dps: break;
    }
    return {"dps", LabText::tr("Damage dealt"), LabText::tr("HP / s")};
}

std::string clockOf(double sec) {
    return formatClock(static_cast<int>(sec));
}

Json hundredths(double value) {
    return numberJson(std::round(value * 100) / 100);
}

Sheet shareSheet(const std::string& title, const std::string& what, const std::string& amount,
                 const std::map<std::string, double>& amounts) {
    Sheet sheet{title, {{what, amount, LabText::tr("Share")}}};
    const double total = std::accumulate(amounts.begin(), amounts.end(), 0.0,
                                         [](double sum, const auto& entry) { return sum + entry.second; });
    std::vector<std::pair<std::string, double>> largestFirst(amounts.begin(), amounts.end());
    std::ranges::stable_sort(largestFirst, [](const auto& a, const auto& b) { return a.second > b.second; });
    for (const auto& [id, value] : largestFirst) {
        sheet.rows.push_back({id, rounded(value, 1), percentText(total > 0 ? value / total : 0)});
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

Chart deathsChart(const Batch& batch, const Batch* real, const std::string& realName, const std::vector<double>& secs) {
    int lastWave = 0;
    for (const Batch* each : {&batch, real != nullptr ? real : &batch}) {
        const std::map<int, int> byWave = each->lossesBy<int>(&RunRecord::wave);
        lastWave = std::max(lastWave, byWave.empty() ? 0 : std::min(byWave.rbegin()->first, limits::waveNumber));
    }
    const double binSec = trackStepSec * std::max(1.0, std::ceil(secs.back() / trackStepSec / 30));
    Chart chart =
        lastWave > 0
            ? Chart{LabText::tr("Deaths by wave"), LabText::tr("runs"), Chart::Axis::Waves, Chart::Subject::Deaths}
            : Chart{LabText::tr("Deaths by time"), LabText::tr("runs in each %1 s").arg(rounded(binSec)),
                    Chart::Axis::Time, Chart::Subject::Deaths};
    for (int i = 0; i < (lastWave > 0 ? lastWave : static_cast<int>(secs.back() / binSec) + 2); ++i) {
        chart.positions.push_back(lastWave > 0 ? i + 1 : i * binSec);
    }
    const auto countsOf = [&](const Batch& runs) {
        std::vector<double> counts(chart.positions.size());
        for (const RunRecord& run : runs.records()) {
            if (run.isLost()) {
                ++counts.at(lastWave > 0 ? static_cast<std::size_t>(std::clamp(run.wave, 1, lastWave) - 1)
                                         : static_cast<std::size_t>(run.sec() / binSec));
            }
        }
        return counts;
    };
    chart.add({LabText::tr("Bot"), Style::Bars, 4, countsOf(batch)});
    chart.add({realName, Style::Line, 3, real != nullptr ? countsOf(*real) : std::vector<double>()});
    return chart;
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

Json bandsJson(const Batch& batch) {
    Json json = {{"stepSec", trackStepSec}, {"playing", transformed(batch.stillPlaying(), hundredths)}};
    for (const Measure measure : allMeasures) {
        const Band band = batch.band(measure);
        json[infoOf(measure).jsonField] = {{"low", transformed(band.low, hundredths)},
                                           {"median", transformed(band.median, hundredths)},
                                           {"high", transformed(band.high, hundredths)}};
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

std::vector<double> survivalAt(const Batch& batch, const std::vector<double>& secs, double Interval::* part) {
    const std::vector<SurvivalStep> curve = batch.survival();
    // Nothing is known past the longest run, unless a run was won or none is left alive.
    const bool isSettled = batch.wins() > 0 || (!curve.empty() && curve.back().alive.mean == 0);
    const double lastSec = trackSecs(batch, nullptr).back();
    return app::seriesValues(secs, [&](double sec) {
        const auto after = std::ranges::upper_bound(curve, sec, {}, &SurvivalStep::sec);
        return !isSettled && sec > lastSec ? Chart::none
               : after == curve.begin()    ? 100
                                           : std::prev(after)->alive.*part * 100;
    });
}

std::vector<double> trackSecs(const Batch& batch, const Batch* other) {
    double longest = 0;
    for (const Batch* each : {&batch, other != nullptr ? other : &batch}) {
        for (const RunRecord& run : each->records()) {
            longest = std::max(longest, run.sec());
        }
    }
    std::vector<double> secs{0};
    while (secs.back() < longest || secs.size() < 2) {
        secs.push_back(secs.back() + trackStepSec);
    }
    return secs;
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
        {LabText::tr("These are a bot's results, not a person's.")},
        {},
        batchSheets(batch, trial.data().get())};
    findings.restOn(trial.standIns());
    const std::vector<double> secs = trackSecs(batch, real);
    Chart survival{LabText::tr("Survival"), LabText::tr("% of runs not lost"), Chart::Axis::Time,
                   Chart::Subject::Deaths, secs};
    survival.quantity = Chart::Quantity::Percent;
    survival.add({LabText::tr("95% interval"), Style::Band, 1, survivalAt(batch, secs, &Interval::high),
                  survivalAt(batch, secs, &Interval::low)});
    survival.add({LabText::tr("Bot"), Style::Line, 1, survivalAt(batch, secs)});
    survival.add({realName, Style::Line, 3, real != nullptr ? survivalAt(*real, secs) : std::vector<double>()});
    findings.charts = {survival, deathsChart(batch, real, realName, secs)};

    for (const Measure measure : allMeasures) {
        const MeasureInfo info = infoOf(measure);
        Chart& chart = findings.charts.emplace_back(
            Chart{info.title, info.unit, Chart::Axis::Time, Chart::Subject::Moments, secs});
        chart.quantity = info.quantity;
        const Band band = batch.band(measure);
        chart.add({LabText::tr("8 runs in 10"), Style::Band, 1, band.high, band.low});
        chart.add({LabText::tr("Bot, median"), Style::Line, 1, band.median});
        chart.add({realName, Style::Line, 3, real != nullptr ? real->band(measure).median : std::vector<double>()});
    }
    Chart& playing = findings.charts.emplace_back(Chart{LabText::tr("Runs that lasted this long"), LabText::tr("runs"),
                                                        Chart::Axis::Time, Chart::Subject::Moments, secs});
    playing.add({LabText::tr("Bot"), Style::Bars, 1, batch.stillPlaying()});
    playing.add({realName, Style::Line, 3, real != nullptr ? real->stillPlaying() : std::vector<double>()});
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
