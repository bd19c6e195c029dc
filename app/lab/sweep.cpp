#include "app/lab/sweep.h"

#include "app/lab/compare.h"
#include "app/lab/measured_batch.h"
#include "app/lab/runs/run_json.h"
#include "app/present/figures.h"
#include "app/present/forecast_change.h"
#include "core/balance/danger_spot.h"
#include "db/base/files.h"
#include "db/edit/assignment.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <span>

namespace hs::lab {
namespace {

constexpr std::size_t mostSteps = 50;

/// Each step rounded as the cell's column needs. Empty unless it is FROM:TO:STEPS.
std::vector<std::string> stepsOf(const db::Assignment& assignment) {
    const std::vector<std::string> parts = splitList(assignment.value, ":");
    const auto number = [&](std::size_t i) {
        return parts.size() == 3 ? numberIn(nullptr, parts[i], DecimalMark::Point) : std::nullopt;
    };
    const TableSchema* schema = builtInSchemas().find(assignment.table);
    const Column* column = schema == nullptr || assignment.op != db::Assignment::Op::Set ? nullptr
                           : schema->id == TableId::Setting ? settingsSchema().findColumn(assignment.key)
                                                            : schema->findColumn(assignment.column);
    std::vector<std::string> values;
    for (int i = 0;
         number(0) && number(1) && number(2) >= 2 && number(2) <= mostSteps && i < static_cast<int>(*number(2)); ++i) {
        const double value = *number(0) + (*number(1) - *number(0)) * i / (static_cast<int>(*number(2)) - 1);
        values.push_back(numberText(column, std::round(value * 1e4) / 1e4, DecimalMark::Point));
    }
    values.erase(std::unique(values.begin(), values.end()), values.end());
    return values;
}

/// The win rate in percent, or in an Endless stage the mean time.
Interval scoreOf(const Batch& batch, bool isEndless) {
    const Interval rate = batch.winRate();
    return isEndless ? meanInterval(batch.sortedSecs()) : Interval{rate.mean * 100, rate.low * 100, rate.high * 100};
}

/// One figure over the points of a sweep, as a curve and as a heat map.
struct SweptFigure {
    std::string name;
    Chart curve;
    std::function<std::string(double)> text;
    /// 1 is the easiest.
    std::function<double(double)> heat;
    std::vector<Interval> values{};

    /// Draws the curve, and gives the heat map. Points that were not played are left empty.
    Sheet draw(const std::vector<SweepAxis>& axes) {
        const SweepAxis& across = axes.front();
        const bool isGrid = axes.size() > 1;
        const std::vector<std::string> rows = isGrid ? axes[1].values : std::vector<std::string>{""};
        values.resize(rows.size() * across.values.size(), {Chart::none, Chart::none, Chart::none});
        for (const std::string& value : across.values) {
            curve.addName(value);
        }
        Sheet grid{LabText::tr("%1: %2 across, %3 down").arg(name, across.head, axes.back().head), {{""}}};
        append(grid.rows[0], across.values);
        for (std::size_t r = 0; r < rows.size(); ++r) {
            ChartSeries line{isGrid ? rows[r] : LabText::tr("Bot"), ChartSeries::Style::Line, static_cast<int>(r) + 1};
            ChartSeries band{LabText::tr("95% interval"), ChartSeries::Style::Band, 1};
            grid.rows.push_back({rows[r]});
            grid.heat.emplace_back();
            for (const Interval& value : std::span(values).subspan(r * across.values.size(), across.values.size())) {
                line.values.push_back(value.mean);
                band.lows.push_back(value.low < 0 ? 0 : value.low);
                band.values.push_back(std::isfinite(value.high) ? value.high : value.mean);
                grid.rows.back().push_back(std::isnan(value.mean) ? "" : text(value.mean));
                grid.heat.back().push_back(std::isnan(value.mean) ? 0.5 : heat(value.mean));
            }
            curve.add(isGrid ? ChartSeries() : band);
            curve.add(line);
        }
        return grid;
    }
};

/// Each wave's number with its danger. Empty outside an arena.
std::map<int, Interval> dangersByWave(const Trial& trial, const Played& played) {
    std::map<int, Interval> dangers;
    for (const PlayedFight& fight : played.fights) {
        if (fight.wave > 0 && trial.setup().stage() != nullptr) {
            dangers[fight.wave] = fight.whole.danger;
        }
    }
    return dangers;
}

/// A line for each point.
Chart wavesChartOf(const std::vector<std::string>& names, const std::vector<std::map<int, Interval>>& points) {
    Chart chart{LabText::tr("Danger by wave"), LabText::tr("1 is a loss"), Chart::Axis::Waves};
    chart.positions = app::seriesValues(points.front(), [](const auto& entry) { return entry.first; });
    for (std::size_t i = 0; i < points.size(); ++i) {
        chart.add({names[i], ChartSeries::Style::Line, static_cast<int>(i),
                   app::seriesValues(points.front(), [&](const auto& entry) {
                       const Interval* danger = entryOf(points[i], entry.first);
                       return danger != nullptr ? danger->mean : Chart::none;
                   })});
    }
    return chart;
}

} // namespace

SweepAxis parseSweep(const std::string& text) {
    const std::optional<db::Assignment> assignment = db::parseAssignment(text);
    SweepAxis axis;
    if (assignment) {
        axis = {text.substr(0, text.size() - assignment->value.size()), assignment->value.find(',') != std::string::npos
                                                                            ? splitList(assignment->value, ",")
                                                                            : stepsOf(*assignment)};
    }
    if (axis.values.size() < 2 || axis.values.size() > mostSteps) {
        throw db::Error(inQuotes(text),
                        LabText::tr("A sweep needs a cell and 2 to 50 values. Write Monster[Bat].Hp=10,20,40, or "
                                    "FROM:TO:STEPS as in Monster[*].Attack*=0.5:2:7."));
    }
    return axis;
}

Sweep sweep(Lab& lab, const Trial& trial, const std::vector<SweepAxis>& axes, const Plan& plan) {
    const SweepAxis& across = axes.front();
    const bool isGrid = axes.size() > 1;
    if (isGrid && db::parseAssignment(across.head)->address() == db::parseAssignment(axes[1].head)->address()) {
        throw db::Error(across.head,
                        LabText::tr("Both axes are this cell. Name another for the second, or leave it out."));
    }
    const std::vector<std::string> rows = isGrid ? axes[1].values : std::vector<std::string>{""};
    std::vector<std::vector<std::string>> variants;
    for (const std::string& row : rows) {
        for (const std::string& value : across.values) {
            variants.push_back(isGrid ? std::vector{across.head + value, axes[1].head + row}
                                      : std::vector{across.head + value});
            lab.report(LabText::tr("Checking %1").arg(joined(variants.back())));
            try {
                trial.with(variants.back());
            } catch (const db::Error& error) {
                throw db::Error(joined(variants.back()), error.what());
            }
        }
    }
    const std::string what = trial.isEndless() ? LabText::tr("Time survived") : LabText::tr("Win rate");
    const auto withUnit = [&](const std::string& number) {
        return trial.isEndless() ? LabText::tr("%1 s").arg(number) : number + "%";
    };
    const std::string cells = isGrid ? LabText::tr("%1 and %2").arg(across.head, axes[1].head) : across.head;
    Sweep result{{{"points", Json::array()},
                  {"bot", trial.bot().id},
                  {"trust", trial.trust().json()},
                  {"standIns", trial.standIns()}},
                 {LabText::tr("%1, %2 bot: %3")
                      .arg(trial.title(), trial.bot().id,
                           trial.isEndless() ? LabText::tr("time survived and danger by %1").arg(cells)
                                             : LabText::tr("win rate and danger by %1").arg(cells)),
                  {LabText::tr("A bot played %1 at each point, on the same seeds.")
                       .arg(LabText::tr("%n run(s)", nullptr, plan.runs))}}};
    result.findings.notes.push_back(trial.trust().text);
    result.findings.restOn(trial.standIns());
    Sheet list{what,
               {{LabText::tr("Set"), what, LabText::tr("95% interval"), LabText::tr("Danger"),
                 LabText::tr("Against the first point"), LabText::tr("Forecast count"), LabText::tr("Score")}}};
    std::vector<Interval> scores;
    std::vector<Interval> dangers;
    std::vector<std::map<int, Interval>> waves;
    std::vector<double> firstDangers;
    for (const std::vector<std::string>& sets : variants) {
        const Trial variant = trial.with(sets);
        MeasuredBatch runs;
        try {
            runs =
                playMeasured(lab, variant, plan, LabText::tr("Point %1 of %2").arg(scores.size() + 1, variants.size()));
        } catch (const Cancelled&) {
            if (scores.empty()) {
                throw;
            }
            result.isStopped = true;
            result.findings.notes.push_back(LabText::tr("Stopped after %n point(s).", nullptr, scores.size()));
            break;
        }
        const Batch& batch = runs.batch;
        const bool isFirst = scores.empty();
        firstDangers = isFirst ? runs.played->dangers : firstDangers;
        const Interval& score = scores.emplace_back(scoreOf(batch, trial.isEndless()));
        const Interval& danger = dangers.emplace_back(meanDanger(runs.played->dangers));
        const Interval change = dangerChange(firstDangers, runs.played->dangers);
        const std::optional<Forecast> forecast = runs.forecastOf(variant);
        waves.push_back(dangersByWave(variant, *runs.played));
        const auto waveJson = [](const auto& entry) {
            return Json{{"wave", entry.first}, {"danger", intervalJson(entry.second)}};
        };
        result.json["points"].push_back({{"set", sets},
                                         {"runs", batch.runs()},
                                         {"wins", batch.wins()},
                                         {"winRate", intervalJson(batch.winRate())},
                                         {"playedSec", intervalJson(meanInterval(batch.sortedSecs()))},
                                         {"danger", intervalJson(danger)},
                                         {"dangerChange", intervalJson(change)},
                                         {"waves", transformed(waves.back(), waveJson)},
                                         {"totalCount", forecast ? Json(forecast->totalCount) : Json()},
                                         {"difficulty", forecast ? Json(forecast->difficulty) : Json()}});
        const Verdict verdict = verdictOfDanger(change);
        list.rows.push_back({joined(sets), withUnit(rounded(score.mean, 1)),
                             std::isfinite(score.low)
                                 ? withUnit(LabText::tr("%1 to %2").arg(rounded(score.low, 1), rounded(score.high, 1)))
                                 : "",
                             app::dangerWithInterval(danger),
                             isFirst ? "" : app::dangerChangeText(change) + ", " + LabText::tr(verdictName(verdict)),
                             forecast ? app::exactFigure(forecast->totalCount) : "",
                             forecast ? app::exactFigure(forecast->difficulty) : ""});
    }
    result.json["dangerRuns"] = firstDangers.size();
    result.findings.notes.insert(
        result.findings.notes.begin() + 1,
        LabText::tr("Danger, where 1 is a loss, rests on the first %n run(s).", nullptr, firstDangers.size()));

    const double top =
        trial.isEndless() ? std::max(1.0, std::ranges::max_element(scores, {}, &Interval::mean)->mean) : 100;
    SweptFigure score{what,
                      {trial.isEndless() ? LabText::tr("Time survived by %1").arg(across.head)
                                         : LabText::tr("Win rate by %1").arg(across.head),
                       trial.isEndless() ? LabText::tr("s") : "%", Chart::Axis::Names},
                      [&](double value) { return withUnit(rounded(value, 0)); },
                      [&](double value) { return value / top; },
                      scores};
    score.curve.quantity = trial.isEndless() ? Chart::Quantity::Amount : Chart::Quantity::Percent;
    const double worst = std::max(1.0, std::ranges::max_element(dangers, {}, &Interval::mean)->mean);
    SweptFigure danger{LabText::tr("Danger"),
                       {LabText::tr("Danger by %1").arg(across.head), LabText::tr("1 is a loss"), Chart::Axis::Names},
                       formatDanger,
                       [&](double value) { return 1 - value / worst; },
                       dangers};
    const std::vector grids{score.draw(axes), danger.draw(axes)};
    result.findings.charts = {score.curve, danger.curve};
    if (isGrid) {
        result.findings.sheets = grids;
    } else if (!waves.front().empty()) {
        result.findings.charts.push_back(wavesChartOf(across.values, waves));
    }
    result.findings.sheets.push_back(list);
    return result;
}

} // namespace hs::lab
