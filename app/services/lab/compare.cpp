#include "app/services/lab/compare.h"

#include "app/services/lab/batch_findings.h"
#include "app/services/lab/run_json.h"
#include "app/services/versions.h"
#include "core/data/text.h"
#include "db/files.h"

#include <cmath>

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
    Outcome outcome =
        pairedOutcome("winRate", "Win rate, %", pairs, [](const RunRecord& run) { return run.isWon() ? 100 : 0; });
    const Interval share = pairedDifference(counts);
    outcome.change = {share.mean * 100, share.low * 100, share.high * 100};
    return outcome;
}

std::vector<Outcome> causesOf(const RunPairs& pairs) {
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
        Outcome cause = pairedOutcome(id, id, pairs, [&](const RunRecord& run) {
            return run.damage.takenFrom.contains(id) ? run.damage.takenFrom.at(id) : 0;
        });
        if (cause.isClear()) {
            causes.push_back(std::move(cause));
        }
    }
    std::stable_sort(causes.begin(), causes.end(), [](const Outcome& a, const Outcome& b) {
        return std::abs(a.change.mean) > std::abs(b.change.mean);
    });
    return causes;
}

std::string changeText(const Interval& change) {
    return signedText(change.mean) + (change.low == change.high || !std::isfinite(change.low)
                                          ? ""
                                          : " (" + signedText(change.low) + " to " + signedText(change.high) + ")");
}

Sheet outcomeSheet(const std::string& title, const std::string& what, const std::vector<Outcome>& outcomes) {
    Sheet sheet{title, {{what, "Before", "After", "Change (95% interval)", "Verdict"}}};
    for (const Outcome& o : outcomes) {
        sheet.rows.push_back({o.title, rounded(o.before, 1), rounded(o.after, 1), changeText(o.change),
                              o.isClear()                     ? (o.change.mean > 0 ? "higher" : "lower")
                              : o.change.low == o.change.high ? "the same"
                                                              : "no clear difference"});
    }
    return sheet;
}

Sheet cellSheet(const std::vector<db::Difference>& cells, const RunSetup& before, const RunSetup& after) {
    constexpr std::size_t mostRows = 200;
    Sheet sheet{"What changed", {{"Cell", "Before", "After"}}};
    for (const std::string& card : after.grants) {
        if (!contains(before.grants, card)) {
            sheet.rows.push_back({"Card " + card, "", "granted at the start"});
        }
    }
    for (const auto& [card, copies] : after.loadout.copies) {
        if (!before.loadout.copies.contains(card)) {
            sheet.rows.push_back({"Card " + card, "", "banned"});
        }
    }
    for (std::size_t i = 0; i < std::min(cells.size(), mostRows); ++i) {
        const db::Difference& cell = cells[i];
        const bool hasValues = !cell.from.empty() || !cell.to.empty();
        sheet.rows.push_back({cell.address(), cell.from,
                              hasValues && cell.kind != db::Difference::Kind::Removed
                                  ? cell.to
                                  : cell.what + " " + app::kindName(cell.kind)});
    }
    if (cells.size() > mostRows) {
        sheet.rows.push_back({"and " + std::to_string(cells.size() - mostRows) + " more", "", ""});
    }
    return sheet;
}

void addPlots(Findings& findings, const Batch& before, const Batch& after) {
    const std::vector<double> secs = trackSecs(before, &after);
    findings.plots = {{"Survival", "% of runs not lost", Plot::Axis::Time, Plot::Subject::None, secs},
                      {"Player HP", "median", Plot::Axis::Time, Plot::Subject::None, secs}};
    for (const auto& [name, batch, color] : {std::tuple("Before", &before, 1U), {"After", &after, 0U}}) {
        findings.plots[0].add({name + std::string(", 95%"), PlotSeries::Style::Band, color,
                               survivalAt(*batch, secs, &Interval::high), survivalAt(*batch, secs, &Interval::low)});
        findings.plots[0].add({name, PlotSeries::Style::Line, color, survivalAt(*batch, secs)});
        findings.plots[1].add({name, PlotSeries::Style::Line, color, batch->band(Measure::Hp).median});
    }
}

} // namespace

RunSetup withCards(const GameData& data, RunSetup setup, const std::vector<std::string>& granted,
                   const std::vector<std::string>& banned) {
    std::vector<std::string> known;
    for (const CardRow& card : data.cards) {
        known.push_back(card.id);
    }
    for (const auto* cards : {&granted, &banned}) {
        for (const std::string& card : *cards) {
            if (!contains(known, card)) {
                throw db::Error("Card",
                                "There is no card " + inQuotes(card) + ". Name a CardId." + suggestion(card, known));
            }
        }
    }
    setup.grants.insert(setup.grants.end(), granted.begin(), granted.end());
    for (const std::string& card : banned) {
        if (!isDeckCard(data, *data.cards.find(card))) {
            throw db::Error("Card", card + " is in no deck, so it cannot be left out of one. Compare with Card[" +
                                        card + "].Source=None instead.");
        }
        setup.loadout.copies[card] = 0;
    }
    return setup;
}

Comparison compare(Lab& lab, const Trial& before, const Trial& after, const Plan& plan) {
    const Batch first = lab.play(before, plan, before.title() + ", before");
    return compare(before, first, after, lab.play(after, plan, after.title() + ", after"));
}

Comparison compare(const Trial& before, const Batch& first, const Trial& after, const Batch& second) {
    RunPairs pairs;
    for (std::size_t i = 0; i < std::min(first.records().size(), second.records().size()); ++i) {
        if (first.records()[i].result != RunResult::Running && second.records()[i].result != RunResult::Running) {
            pairs.emplace_back(&first.records()[i], &second.records()[i]);
        }
    }
    Comparison result;
    result.cells = db::diffProjects(gameState(gameJson(before.state())), gameState(gameJson(after.state())));
    std::erase_if(result.cells,
                  [](const db::Difference& cell) { return cell.what == "column" || cell.table == "Target"; });
    result.outcomes = {pairedOutcome("playedSec", "Time played, s", pairs, &RunRecord::sec),
                       pairedOutcome("damageTaken", "Damage taken", pairs, &RunRecord::damageTaken),
                       pairedOutcome("level", "Level reached", pairs, &RunRecord::level),
                       pairedOutcome("kills", "Kills", pairs, &RunRecord::kills)};
    if (!after.isEndless()) {
        result.outcomes.insert(result.outcomes.begin(), winOutcome(pairs));
    }
    if (const std::optional<Forecast> a = before.forecast(), b = after.forecast(); a && b) {
        for (const auto& [id, title, total] : {std::tuple("totalCount", "Forecast count", &Forecast::totalCount),
                                               {"difficulty", "Forecast difficulty", &Forecast::difficulty}}) {
            const double change = onPaper((*b).*total - (*a).*total);
            result.outcomes.push_back({id, title, (*a).*total, (*b).*total, {change, change, change}});
        }
    }
    result.causes = causesOf(pairs);

    const Outcome& main = result.outcomes.front();
    result.verdict = !main.isClear() ? "no clear difference" : main.change.mean < 0 ? "harder" : "easier";
    Findings& findings = result.findings;
    findings.headline =
        after.title() + ", " + after.bot().id + " bot: " + result.verdict + ". " +
        (after.isEndless() ? "It lasts " + rounded(main.after, 0) + " s against " + rounded(main.before, 0) +
                                 " s before, a change of " + changeText(main.change) + " s."
                           : "It wins " + rounded(main.after, 1) + "% against " + rounded(main.before, 1) +
                                 "% before, a change of " + changeText(main.change) + " points.");
    const bool isSame = first.digest() == second.digest();
    findings.notes = {"A bot played both on the same " + counted(pairs.size(), "seed") + "." +
                      (isSame           ? " Every run was the same in both."
                       : main.isClear() ? ""
                                        : " A smaller change needs more runs to show.")};
    findings.restOn(after.standIns());
    addPlots(findings, first, second);
    findings.add(cellSheet(result.cells, before.setup(), after.setup()));
    findings.add(outcomeSheet("What it did", "Mean of a run", result.outcomes));
    findings.add(outcomeSheet("Why: damage taken that clearly changed", "From", result.causes));
    return result;
}

Json Comparison::json() const {
    const auto listOf = [](const std::vector<Outcome>& all) {
        Json list = Json::array();
        for (const Outcome& o : all) {
            list.push_back({{"id", o.id},
                            {"before", o.before},
                            {"after", o.after},
                            {"change", intervalJson(o.change)},
                            {"clear", o.isClear()}});
        }
        return list;
    };
    return {{"verdict", verdict}, {"outcomes", listOf(outcomes)}, {"causes", listOf(causes)}};
}

} // namespace hs::lab
