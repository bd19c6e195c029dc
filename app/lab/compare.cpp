#include "app/lab/compare.h"

#include "app/lab/batch_findings.h"
#include "app/lab/runs/run_json.h"
#include "app/present/figures.h"
#include "app/present/forecast_change.h"
#include "core/balance/danger_spot.h"
#include "db/base/files.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <tuple>

namespace hs::lab {
namespace {

using RunPairs = std::vector<std::pair<const RunRecord*, const RunRecord*>>;

Outcome pairedOutcome(const std::string& id, const std::string& title, const RunPairs& pairs,
                      const std::function<double(const RunRecord&)>& read) {
    Outcome outcome{id, title, 0, 0, {}};
    std::vector<double> changes;
    Disagreement bots;
    for (const auto& [before, after] : pairs) {
        outcome.before += read(*before) / static_cast<double>(pairs.size());
        outcome.after += read(*after) / static_cast<double>(pairs.size());
        changes.push_back(read(*after) - read(*before));
        bots.add(after->turn, changes.back());
    }
    outcome.before = snapDecimal(outcome.before);
    outcome.after = snapDecimal(outcome.after);
    outcome.change = bots.widened(meanInterval(changes));
    return outcome;
}

/// The runs with the same seed that have ended in both.
RunPairs pairsOf(const Batch& before, const Batch& after) {
    RunPairs pairs;
    for (std::size_t i = 0; i < std::min(before.records().size(), after.records().size()); ++i) {
        if (before.records()[i].result != RunResult::Running && after.records()[i].result != RunResult::Running) {
            pairs.emplace_back(&before.records()[i], &after.records()[i]);
        }
    }
    return pairs;
}

/// A calibrated bot speaks for real players, and all its fits share the faults of the tables and of our bots. Against a
/// real game that left the direction of a change right, and its size a little off. So no bound crosses 0 here.
Interval withModelError(const Interval& change) {
    constexpr double factor = 1.25;
    return {change.mean, std::min(change.low * factor, change.low / factor),
            std::max(change.high * factor, change.high / factor)};
}

Json outcomeJson(const Outcome& o) {
    return {{"id", o.id},
            {"before", o.before},
            {"after", o.after},
            {"change", intervalJson(o.change)},
            {"clear", o.isClear()}};
}

/// The damage taken from each monster, where that has clearly changed. The largest change comes first.
std::vector<Outcome> causesOf(const RunPairs& pairs, const GameData* data) {
    std::set<std::string> monsters;
    for (const auto& [before, after] : pairs) {
        for (const RunRecord* run : {before, after}) {
            for (const auto& entry : run->damage.takenFrom) {
                monsters.insert(entry.first);
            }
        }
    }
    std::vector<Outcome> causes;
    for (const std::string& id : monsters) {
        Outcome cause = pairedOutcome(id, monsterLabel(data, id), pairs, [&](const RunRecord& run) {
            return run.damage.takenFrom.contains(id) ? run.damage.takenFrom.at(id) : 0;
        });
        if (cause.isClear()) {
            causes.push_back(std::move(cause));
        }
    }
    std::ranges::stable_sort(
        causes, [](const Outcome& a, const Outcome& b) { return std::abs(a.change.mean) > std::abs(b.change.mean); });
    return causes;
}

/// As changeText(), in figures.
std::string figureChangeText(const Interval& change) {
    const auto withSign = [](double value) {
        return (value > 0 ? "+" : value < 0 ? "-" : "") + app::exactFigure(std::abs(value));
    };
    return change.low == change.high || !std::isfinite(change.low)
               ? withSign(change.mean)
               : LabText::tr("%1 (%2 to %3)").arg(withSign(change.mean), withSign(change.low), withSign(change.high));
}

std::optional<Outcome> dangerOutcome(const Played* before, const Played* after) {
    if (before == nullptr || after == nullptr || before->whole.runs == 0 || after->whole.runs == 0) {
        return std::nullopt;
    }
    Disagreement bots;
    for (std::size_t i = 0; i < std::min(before->dangers.size(), after->dangers.size()); ++i) {
        if (const double change = after->dangers[i] - before->dangers[i]; !std::isnan(change)) {
            bots.add(after->batch.records()[i].turn, change);
        }
    }
    return Outcome{"danger", LabText::tr("Danger"), before->whole.danger.mean, after->whole.danger.mean,
                   bots.widened(dangerChange(before->dangers, after->dangers))};
}

/// The count and the score. They are exact, but for refills, whose count's margin the score shares.
std::vector<Outcome> forecastOutcomes(const Forecast& before, const Played* first, const Forecast& after,
                                      const Played* second) {
    double margin = 0;
    if ((before.hasRefills || after.hasRefills) && first != nullptr && second != nullptr) {
        const Interval counts = dangerChange(transformed(first->whole.byRun, &SpanRun::count),
                                             transformed(second->whole.byRun, &SpanRun::count));
        margin = counts.high - counts.mean;
    }
    const auto outcome = [&](const char* id, const std::string& title, double Forecast::* total) {
        const double change = snapDecimal(after.*total - before.*total);
        const double half = margin > 0 ? margin * std::max(1.0, after.*total) / std::max(1.0, after.totalCount) : 0;
        return Outcome{id, title, before.*total, after.*total, {change, change - half, change + half}};
    };
    return {outcome("totalCount", LabText::tr("Forecast count"), &Forecast::totalCount),
            outcome("difficulty", LabText::tr("Score"), &Forecast::difficulty)};
}

/// Sets the verdict, and gives the id of the figure that decided it.
Json decideVerdict(Comparison& result) {
    const Outcome& main = result.outcomes.front();
    if (main.isClear()) {
        result.verdict = main.change.mean < 0 ? Verdict::Harder : Verdict::Easier;
        return main.id;
    }
    result.verdict = result.danger ? verdictOfDanger(result.danger->change) : Verdict::Unclear;
    return result.verdict != Verdict::Unclear ? Json("danger") : Json();
}

Sheet outcomeSheet(const std::string& title, const std::string& what, const std::vector<Outcome>& outcomes) {
    Sheet sheet{title,
                {{what, LabText::tr("Before"), LabText::tr("After"), LabText::tr("Change (95% interval)"),
                  LabText::tr("Verdict")}}};
    for (const Outcome& o : outcomes) {
        const bool isDanger = o.id == "danger";
        const auto shown = isDanger ? formatDanger : app::exactFigure;
        sheet.rows.push_back({o.title, shown(o.before), shown(o.after),
                              isDanger ? app::dangerChangeText(o.change) : figureChangeText(o.change),
                              o.isClear() ? (o.change.mean > 0 ? LabText::tr("higher") : LabText::tr("lower"))
                              : o.change.low == o.change.high ? LabText::tr("the same")
                                                              : LabText::tr("no clear difference")});
    }
    return sheet;
}

std::string changeName(const db::Difference& difference) {
    const std::string name = difference.what + " " + app::kindName(difference.kind);
    constexpr std::array known{LabText::noop("table added"),   LabText::noop("table removed"),
                               LabText::noop("row added"),     LabText::noop("row removed"),
                               LabText::noop("order changed"), LabText::noop("file added"),
                               LabText::noop("file removed"),  LabText::noop("file changed")};
    return contains(known, name) ? LabText::tr(name) : name;
}

Sheet cellSheet(const std::vector<db::Difference>& cells, const RunSetup& before, const RunSetup& after) {
    constexpr std::size_t mostRows = 200;
    Sheet sheet{LabText::tr("What changed"), {{LabText::tr("Cell"), LabText::tr("Before"), LabText::tr("After")}}};
    for (const std::string& card : after.grants) {
        if (!contains(before.grants, card)) {
            sheet.rows.push_back({LabText::tr("Card %1").arg(card), "", LabText::tr("granted at the start")});
        }
    }
    for (const auto& [card, copies] : after.loadout.copies) {
        if (!before.loadout.copies.contains(card)) {
            sheet.rows.push_back({LabText::tr("Card %1").arg(card), "", LabText::tr("banned")});
        }
    }
    for (std::size_t i = 0; i < std::min(cells.size(), mostRows); ++i) {
        const db::Difference& cell = cells[i];
        const bool hasValues = !cell.from.empty() || !cell.to.empty();
        const bool wasEmpty = cell.from.empty() && hasValues && cell.kind == db::Difference::Kind::Changed;
        sheet.rows.push_back({cell.address(), wasEmpty ? LabText::tr("(empty)").arg() : cell.from,
                              hasValues && cell.kind != db::Difference::Kind::Removed ? cell.to : changeName(cell)});
    }
    if (cells.size() > mostRows) {
        sheet.rows.push_back({LabText::tr("and %1 more").arg(cells.size() - mostRows), "", ""});
    }
    return sheet;
}

void addCharts(Findings& findings, const Batch& before, const Batch& after) {
    const std::vector<double> secs = trackSecs(before, &after);
    findings.charts = {
        {LabText::tr("Survival"), LabText::tr("% of runs not lost"), Chart::Axis::Time, Chart::Subject::None, secs},
        {LabText::tr("Player HP"), LabText::tr("median"), Chart::Axis::Time, Chart::Subject::None, secs}};
    findings.charts[0].quantity = Chart::Quantity::Percent;
    for (const auto& [name, batch, color] :
         {std::tuple(LabText::tr("Before"), &before, 1), {LabText::tr("After"), &after, 0}}) {
        findings.charts[0].add({name + ", 95%", ChartSeries::Style::Band, color,
                                survivalAt(*batch, secs, &Interval::high), survivalAt(*batch, secs, &Interval::low)});
        findings.charts[0].add({name, ChartSeries::Style::Line, color, survivalAt(*batch, secs)});
        findings.charts[1].add({name, ChartSeries::Style::Line, color, batch->band(Measure::Hp).median});
    }
}

} // namespace

Interval winRateChange(const Batch& before, const Batch& after) {
    PairedCounts counts;
    Disagreement bots;
    for (const auto& [was, is] : pairsOf(before, after)) {
        ++(is->isWon() ? (was->isWon() ? counts.both : counts.onlyFirst)
                       : (was->isWon() ? counts.onlySecond : counts.neither));
        bots.add(is->turn, (is->isWon() ? 1 : 0) - (was->isWon() ? 1 : 0));
    }
    const Interval share = clamped(bots.widened(pairedDifference(counts)), -1, 1);
    return {share.mean * 100, share.low * 100, share.high * 100};
}

Comparison compare(Lab& lab, const Trial& before, const Trial& after, const Plan& plan) {
    const MeasuredBatch first = playMeasured(lab, before, plan, LabText::tr("%1, before").arg(before.title()));
    return compareBatches(before, first, after,
                          playMeasured(lab, after, plan, LabText::tr("%1, after").arg(after.title())));
}

Comparison compareBatches(const Trial& before, const MeasuredBatch& was, const Trial& after, const MeasuredBatch& is) {
    const Batch& first = was.batch;
    const Batch& second = is.batch;
    const RunPairs pairs = pairsOf(first, second);
    Comparison result;
    result.cells = db::diffProjects(gameState(gameJson(before.state())), gameState(gameJson(after.state())));
    std::erase_if(result.cells,
                  [](const db::Difference& cell) { return cell.what == "column" || cell.table == TableId::Target; });
    result.outcomes = {pairedOutcome("playedSec", LabText::tr("Time played, s"), pairs, &RunRecord::sec),
                       pairedOutcome("damageTaken", LabText::tr("Damage taken"), pairs, &RunRecord::damageTaken),
                       pairedOutcome("level", LabText::tr("Level reached"), pairs, &RunRecord::level),
                       pairedOutcome("kills", LabText::tr("Kills"), pairs, &RunRecord::kills)};
    if (!after.isEndless()) {
        Outcome wins = pairedOutcome("winRate", LabText::tr("Win rate, %"), pairs,
                                     [](const RunRecord& run) { return run.isWon() ? 100 : 0; });
        wins.change = winRateChange(first, second);
        result.outcomes.insert(result.outcomes.begin(), std::move(wins));
    }
    if (after.bot().id == calibratedBot && !after.bot().mix.empty()) {
        Interval& change = result.outcomes.front().change;
        change = after.isEndless() ? withModelError(change) : clamped(withModelError(change), -100, 100);
    }
    result.danger = dangerOutcome(was.played.get(), is.played.get());
    const std::optional<Forecast> planBefore = was.forecastOf(before);
    const std::optional<Forecast> planAfter = is.forecastOf(after);
    if (planBefore && planAfter) {
        append(result.outcomes, forecastOutcomes(*planBefore, was.played.get(), *planAfter, is.played.get()));
    }
    const app::StageChange change(planBefore, was.played, planAfter, is.played);
    const Findings forecasts = change.findings();
    const std::vector<Outcome> causes = causesOf(pairs, after.data().get());

    const Outcome& main = result.outcomes.front();
    const Json decider = decideVerdict(result);
    Findings& findings = result.findings;
    findings.headline =
        LabText::tr("%1, %2 bot: %3").arg(after.title(), after.bot().id, LabText::tr(verdictName(result.verdict))) +
        ". " +
        (after.isEndless() ? LabText::tr("It lasts %1 s against %2 s before, a change of %3 s.")
                                 .arg(rounded(main.after, 0), rounded(main.before, 0), changeText(main.change))
                           : LabText::tr("It wins %1% against %2% before, a change of %3 points.")
                                 .arg(rounded(main.after, 1), rounded(main.before, 1), changeText(main.change)));
    const std::string remark = first.digest() == second.digest() ? LabText::tr("Every run was the same in both.").arg()
                               : result.verdict == Verdict::Unclear
                                   ? LabText::tr("A smaller change needs more runs to show.").arg()
                                   : "";
    findings.notes = {
        LabText::tr("A bot played both on the same %1.").arg(LabText::tr("%n seed(s)", nullptr, pairs.size())) +
        (remark.empty() ? "" : " " + remark)};
    std::vector<Outcome> shown = result.outcomes;
    Json dangerJson;
    if (result.danger) {
        findings.headline += " " + LabText::tr("Danger is %1 against %2, a change of %3.")
                                       .arg(formatDanger(result.danger->after), formatDanger(result.danger->before),
                                            app::dangerChangeText(result.danger->change));
        findings.notes.push_back(
            LabText::tr("Danger, where 1 is a loss, rests on the first %n run(s).", nullptr, is.played->whole.runs));
        shown.insert(shown.begin() + 1, *result.danger);
        dangerJson = outcomeJson(*result.danger);
        dangerJson.update({{"runs", is.played->whole.runs}, {"waves", change.dangerJson()}});
    }
    result.forecastText = joined(forecasts.notes, " ");
    if (!result.forecastText.empty()) {
        findings.notes.push_back(result.forecastText);
    }
    findings.notes.push_back(after.trust().text);
    findings.restOn(after.standIns());
    addCharts(findings, first, second);
    findings.charts.insert(findings.charts.begin(), forecasts.charts.begin(), forecasts.charts.end());
    findings.add(cellSheet(result.cells, before.setup(), after.setup()));
    findings.add(outcomeSheet(LabText::tr("What it did"), LabText::tr("Mean of a run"), shown));
    append(findings.sheets, forecasts.sheets);
    findings.add(outcomeSheet(LabText::tr("Why: damage taken that clearly changed"), LabText::tr("From"), causes));
    result.json = {{"verdict", verdictName(result.verdict)},
                   {"outcomes", transformed(result.outcomes, outcomeJson)},
                   {"causes", transformed(causes, outcomeJson)},
                   {"verdictBy", decider},
                   {"danger", dangerJson},
                   {"waves", change.plannedJson()},
                   {"changes", transformed(result.cells, app::differenceJson)},
                   {"runs", second.runs()},
                   {"bot", after.bot().id},
                   {"trust", after.trust().json()},
                   {"standIns", after.standIns()}};
    return result;
}

Verdict verdictOfDanger(const Interval& change) {
    constexpr double least = 0.01;
    return change.low > 0 && change.mean >= least     ? Verdict::Harder
           : change.high < 0 && change.mean <= -least ? Verdict::Easier
                                                      : Verdict::Unclear;
}

const char* verdictName(Verdict verdict) {
    return verdict == Verdict::Harder   ? LabText::noop("harder")
           : verdict == Verdict::Easier ? LabText::noop("easier")
                                        : LabText::noop("no clear difference");
}

} // namespace hs::lab
