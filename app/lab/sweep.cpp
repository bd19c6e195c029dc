#include "app/lab/sweep.h"

#include "app/lab/runs/run_json.h"
#include "db/base/files.h"
#include "db/edit/assignment.h"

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
    Sweep result{{{"points", Json::array()}, {"bot", trial.bot().id}, {"standIns", trial.standIns()}},
                 {LabText::tr("%1, %2 bot: %3")
                      .arg(trial.title(), trial.bot().id,
                           trial.isEndless() ? LabText::tr("time survived by %1").arg(cells)
                                             : LabText::tr("win rate by %1").arg(cells)),
                  {LabText::tr("A bot played %1 at each point, on the same seeds.")
                       .arg(LabText::tr("%n run(s)", nullptr, plan.runs))}}};
    result.findings.restOn(trial.standIns());
    Sheet list{what,
               {{LabText::tr("Set"), what, LabText::tr("95% interval"), LabText::tr("Forecast count"),
                 LabText::tr("Difficulty")}}};
    std::vector<Interval> scores;
    for (const std::vector<std::string>& sets : variants) {
        const Trial variant = trial.with(sets);
        Batch batch;
        try {
            batch = lab.play(variant, plan, LabText::tr("Point %1 of %2").arg(scores.size() + 1, variants.size()));
        } catch (const Cancelled&) {
            if (scores.empty()) {
                throw;
            }
            result.isStopped = true;
            result.findings.notes.push_back(LabText::tr("Stopped after %n point(s).", nullptr, scores.size()));
            break;
        }
        const Interval& score = scores.emplace_back(scoreOf(batch, trial.isEndless()));
        const std::optional<Forecast> forecast = variant.forecast();
        Json& points = result.json["points"];
        points.push_back({{"set", sets},
                          {"runs", batch.runs()},
                          {"wins", batch.wins()},
                          {"winRate", intervalJson(batch.winRate())},
                          {"playedSec", intervalJson(meanInterval(batch.sortedSecs()))},
                          {"totalCount", forecast ? Json(forecast->totalCount) : Json()},
                          {"difficulty", forecast ? Json(forecast->difficulty) : Json()}});
        list.rows.push_back({joined(sets), withUnit(rounded(score.mean, 1)),
                             std::isfinite(score.low)
                                 ? withUnit(LabText::tr("%1 to %2").arg(rounded(score.low, 1), rounded(score.high, 1)))
                                 : "",
                             forecast ? rounded(forecast->totalCount, 1) : "",
                             forecast ? rounded(forecast->difficulty, 1) : ""});
    }

    const double top =
        trial.isEndless() ? std::max(1.0, std::ranges::max_element(scores, {}, &Interval::mean)->mean) : 100;
    scores.resize(variants.size(), {std::nan(""), std::nan(""), std::nan("")});
    Chart curve{trial.isEndless() ? LabText::tr("Time survived by %1").arg(across.head)
                                  : LabText::tr("Win rate by %1").arg(across.head),
                trial.isEndless() ? LabText::tr("s") : "%", Chart::Axis::Names};
    curve.quantity = trial.isEndless() ? Chart::Quantity::Amount : Chart::Quantity::Percent;
    for (const std::string& value : across.values) {
        curve.addName(value);
    }
    Sheet grid{LabText::tr("%1: %2 across, %3 down").arg(what, across.head, axes.back().head), {{""}}};
    append(grid.rows[0], across.values);
    for (std::size_t r = 0; r < rows.size(); ++r) {
        ChartSeries line{isGrid ? rows[r] : LabText::tr("Bot"), ChartSeries::Style::Line, static_cast<int>(r) + 1};
        ChartSeries band{LabText::tr("95% interval"), ChartSeries::Style::Band, 1};
        grid.rows.push_back({rows[r]});
        grid.heat.emplace_back();
        for (const Interval& score : std::span(scores).subspan(r * across.values.size(), across.values.size())) {
            line.values.push_back(score.mean);
            band.lows.push_back(score.low < 0 ? 0 : score.low);
            band.values.push_back(std::isfinite(score.high) ? score.high : score.mean);
            grid.rows.back().push_back(std::isnan(score.mean) ? "" : withUnit(rounded(score.mean, 0)));
            grid.heat.back().push_back(std::isnan(score.mean) ? 0.5 : score.mean / top);
        }
        curve.add(isGrid ? ChartSeries() : band);
        curve.add(line);
    }
    result.findings.charts = {curve};
    result.findings.sheets = isGrid ? std::vector{grid, list} : std::vector{list};
    return result;
}

} // namespace hs::lab
