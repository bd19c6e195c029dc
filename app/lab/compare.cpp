#include "app/lab/compare.h"

#include "app/lab/batch_findings.h"
#include "app/lab/runs/run_json.h"
#include "app/present/forecast_change.h"
#include "db/base/files.h"

#include <cmath>
#include <tuple>

namespace hs::lab {
namespace {

using RunPairs = std::vector<std::pair<const RunRecord*, const RunRecord*>>;

Outcome pairedOutcome(const std::string& id, const std::string& title, const RunPairs& pairs,
                      const std::function<double(const RunRecord&)>& read) {
    Outcome outcome{id, title, 0, 0, {}};
    std::vector<double> changes;
    for (const auto& [before, after] : pairs) {
        outcome.before += read(*before) / static_cast<double>(pairs.size());
        outcome.after += read(*after) / static_cast<double>(pairs.size());
        changes.push_back(read(*after) - read(*before));
    }
    outcome.change = meanInterval(changes);
    return outcome;
}

Outcome winOutcome(const RunPairs& pairs) {
    PairedCounts counts;
    for (const auto& [before, after] : pairs) {
        ++(after->isWon() ? (before->isWon() ? counts.both : counts.onlyFirst)
                          : (before->isWon() ? counts.onlySecond : counts.neither));
    }
    Outcome outcome = pairedOutcome("winRate", LabText::tr("Win rate, %"), pairs,
                                    [](const RunRecord& run) { return run.isWon() ? 100 : 0; });
    const Interval share = pairedDifference(counts);
    outcome.change = {share.mean * 100, share.low * 100, share.high * 100};
    return outcome;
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

Sheet outcomeSheet(const std::string& title, const std::string& what, const std::vector<Outcome>& outcomes) {
    Sheet sheet{title,
                {{what, LabText::tr("Before"), LabText::tr("After"), LabText::tr("Change (95% interval)"),
                  LabText::tr("Verdict")}}};
    for (const Outcome& o : outcomes) {
        sheet.rows.push_back({o.title, rounded(o.before, 1), rounded(o.after, 1), changeText(o.change),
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
        sheet.rows.push_back({cell.address(), cell.from,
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

Comparison compare(Lab& lab, const Trial& before, const Trial& after, const Plan& plan) {
    const Batch first = lab.play(before, plan, LabText::tr("%1, before").arg(before.title()));
    return compareBatches(before, first, after, lab.play(after, plan, LabText::tr("%1, after").arg(after.title())));
}

Comparison compareBatches(const Trial& before, const Batch& first, const Trial& after, const Batch& second) {
    RunPairs pairs;
    for (std::size_t i = 0; i < std::min(first.records().size(), second.records().size()); ++i) {
        if (first.records()[i].result != RunResult::Running && second.records()[i].result != RunResult::Running) {
            pairs.emplace_back(&first.records()[i], &second.records()[i]);
        }
    }
    Comparison result;
    result.cells = db::diffProjects(gameState(gameJson(before.state())), gameState(gameJson(after.state())));
    std::erase_if(result.cells,
                  [](const db::Difference& cell) { return cell.what == "column" || cell.table == TableId::Target; });
    result.outcomes = {pairedOutcome("playedSec", LabText::tr("Time played, s"), pairs, &RunRecord::sec),
                       pairedOutcome("damageTaken", LabText::tr("Damage taken"), pairs, &RunRecord::damageTaken),
                       pairedOutcome("level", LabText::tr("Level reached"), pairs, &RunRecord::level),
                       pairedOutcome("kills", LabText::tr("Kills"), pairs, &RunRecord::kills)};
    if (!after.isEndless()) {
        result.outcomes.insert(result.outcomes.begin(), winOutcome(pairs));
    }
    Findings forecasts;
    Json waves = Json::array();
    if (const std::optional<Forecast> a = before.forecast(), b = after.forecast(); a && b) {
        forecasts = app::forecastChange(*a, *b);
        waves = app::changedWavesJson(*a, *b);
        for (const auto& [id, title, total] :
             {std::tuple("totalCount", LabText::tr("Forecast count"), &Forecast::totalCount),
              {"difficulty", LabText::tr("Forecast difficulty"), &Forecast::difficulty}}) {
            const double change = snapDecimal((*b).*total - (*a).*total);
            result.outcomes.push_back({id, title, (*a).*total, (*b).*total, {change, change, change}});
        }
    }
    const std::vector<Outcome> causes = causesOf(pairs, after.data().get());

    const Outcome& main = result.outcomes.front();
    result.verdict = !main.isClear() ? Verdict::Unclear : main.change.mean < 0 ? Verdict::Harder : Verdict::Easier;
    Findings& findings = result.findings;
    findings.headline =
        LabText::tr("%1, %2 bot: %3").arg(after.title(), after.bot().id, LabText::tr(verdictName(result.verdict))) +
        ". " +
        (after.isEndless() ? LabText::tr("It lasts %1 s against %2 s before, a change of %3 s.")
                                 .arg(rounded(main.after, 0), rounded(main.before, 0), changeText(main.change))
                           : LabText::tr("It wins %1% against %2% before, a change of %3 points.")
                                 .arg(rounded(main.after, 1), rounded(main.before, 1), changeText(main.change)));
    const bool isSame = first.digest() == second.digest();
    const bool isAllWon = first.wins() == first.runs() && second.wins() == second.runs();
    findings.notes = {
        LabText::tr("A bot played both on the same %1.").arg(LabText::tr("%n seed(s)", nullptr, pairs.size())) +
        (isSame           ? " " + LabText::tr("Every run was the same in both.")
         : main.isClear() ? ""
         : isAllWon       ? " " + LabText::tr("It wins every run of both, so only a weaker bot could show a change.")
                          : " " + LabText::tr("A smaller change needs more runs to show."))};
    result.forecastText = joined(forecasts.notes, " ");
    if (!result.forecastText.empty()) {
        findings.notes.push_back(result.forecastText);
    }
    findings.restOn(after.standIns());
    addCharts(findings, first, second);
    findings.charts.insert(findings.charts.begin(), forecasts.charts.begin(), forecasts.charts.end());
    findings.add(cellSheet(result.cells, before.setup(), after.setup()));
    append(findings.sheets, forecasts.sheets);
    findings.add(outcomeSheet(LabText::tr("What it did"), LabText::tr("Mean of a run"), result.outcomes));
    findings.add(outcomeSheet(LabText::tr("Why: damage taken that clearly changed"), LabText::tr("From"), causes));
    result.json = {{"verdict", verdictName(result.verdict)},
                   {"outcomes", transformed(result.outcomes, outcomeJson)},
                   {"causes", transformed(causes, outcomeJson)},
                   {"waves", waves},
                   {"changes", transformed(result.cells, app::differenceJson)},
                   {"runs", second.runs()},
                   {"bot", after.bot().id},
                   {"standIns", after.standIns()}};
    return result;
}

const char* verdictName(Verdict verdict) {
    return verdict == Verdict::Harder   ? LabText::noop("harder")
           : verdict == Verdict::Easier ? LabText::noop("easier")
                                        : LabText::noop("no clear difference");
}

} // namespace hs::lab
