#include "app/report/tester_findings.h"

#include "app/report/without_folders.h"
#include "core/base/text.h"
#include "core/model/feeling.h"

#include <algorithm>
#include <cstddef>
#include <set>
#include <utility>

namespace hs::lab {
namespace {

/// Of the runs that came to an end.
std::string winsTextOf(const Batch& batch, bool isEndless) {
    const int ended = batch.runs() - batch.count(RunResult::Running);
    return isEndless || ended == 0
               ? ""
               : LabText::tr("%1 (%2 of %3)").arg(rounded(batch.winRate().mean * 100, 0) + "%", batch.wins(), ended);
}

std::string medianTextOf(const Batch& batch) {
    const std::vector<double> secs = batch.sortedSecs();
    return secs.empty() ? "" : formatClock(static_cast<int>(quantile(secs, 0.5)));
}

/// "Hard × 2, Too hard".
std::string feltTextOf(const std::vector<const PlaytestRun*>& runs) {
    std::map<int, int> counts;
    for (const PlaytestRun* run : runs) {
        if (run->feedback.felt) {
            ++counts[*run->feedback.felt];
        }
    }
    return joined(transformed(counts, [](const auto& entry) {
        return feelingText(entry.first) + (entry.second > 1 ? " × " + std::to_string(entry.second) : "");
    }));
}

} // namespace

TesterRuns::TesterRuns(const db::ProjectState& state, const std::vector<RunSetup>& setups)
    : runs_(playtestRuns(state)), fingerprint_(fingerprintOf(state)) {
    const std::vector<StageOrCampaign> wanted = transformed(setups, &RunSetup::played);
    std::erase_if(runs_, [&](const PlaytestRun& run) { return !wanted.empty() && !contains(wanted, run.played()); });
}

Batch TesterRuns::batchOf(StageOrCampaign played) const {
    Batch batch;
    for (const PlaytestRun& run : runs_) {
        if (run.played() == played && run.fingerprint == fingerprint_) {
            batch.add(run.record);
        }
    }
    return batch;
}

void TesterRuns::setAgainst(const Trial& trial, const Batch& bots) {
    bots_[trial.setup().played()] = {trial.title(), trial.isEndless(), winsTextOf(bots, trial.isEndless()),
                                     medianTextOf(bots), trial.setup().loadout};
}

std::vector<std::string> TesterRuns::resultRow(const std::vector<const PlaytestRun*>& runs) const {
    Batch batch;
    std::set<std::string> testers;
    for (const PlaytestRun* run : runs) {
        batch.add(run->record);
        testers.insert(run->feedback.tester);
    }
    const BotSide* bot = entryOf(bots_, runs.front()->played());
    const int left = batch.count(RunResult::Running);
    return {bot != nullptr ? bot->title : runs.front()->title,
            std::to_string(testers.size()),
            left > 0 ? LabText::tr("%1, %2 left early").arg(batch.runs(), left) : std::to_string(batch.runs()),
            winsTextOf(batch, bot != nullptr && bot->isEndless),
            medianTextOf(batch),
            feltTextOf(runs)};
}

Findings TesterRuns::findings() const {
    constexpr std::size_t mostNotes = 1000;
    const std::vector<std::string> header{LabText::tr("Stage"), LabText::tr("Testers"),     LabText::tr("Runs"),
                                          LabText::tr("Won"),   LabText::tr("Median time"), LabText::tr("Felt")};
    Sheet current{LabText::tr("With this version of the data"), {header}};
    append(current.rows[0], std::vector<std::string>{LabText::tr("The bot won"), LabText::tr("The bot's median time")});
    Sheet others{LabText::tr("With other versions"), {header}};
    others.rows[0].push_back(LabText::tr("Data"));
    Sheet notes{
        LabText::tr("Notes"),
        {{LabText::tr("Stage"), LabText::tr("Tester"), LabText::tr("Time"), LabText::tr("Note"), LabText::tr("End")}}};
    Sheet otherNotes{LabText::tr("Notes on other versions"), notes.rows};
    std::map<std::pair<StageOrCampaign, std::string>, std::vector<const PlaytestRun*>> groups;
    std::size_t noteCount = 0;
    int helped = 0;
    for (const PlaytestRun& run : runs_) {
        groups[{run.played(), run.fingerprint}].push_back(&run);
        const bool isCurrent = run.fingerprint == fingerprint_;
        if (const BotSide* bot = isCurrent ? entryOf(bots_, run.played()) : nullptr) {
            const Loadout& own = run.setup.loadout;
            helped += own.upgrades != bot->loadout.upgrades || own.contracts != bot->loadout.contracts ? 1 : 0;
        }
        for (const Feedback::Note& note : run.feedback.notes) {
            if (++noteCount <= mostNotes) {
                (isCurrent ? notes : otherNotes)
                    .rows.push_back({run.title, run.feedback.tester, formatClock(note.at.tick / ticksPerSec),
                                     withoutAbsoluteFolders(note.text), run.ending()});
            }
        }
    }
    for (const auto& [key, runs] : groups) {
        const auto& [played, fingerprint] = key;
        const BotSide* bot = entryOf(bots_, played);
        std::vector<std::string>& row =
            (fingerprint == fingerprint_ ? current : others).rows.emplace_back(resultRow(runs));
        append(row, fingerprint != fingerprint_ ? std::vector{fingerprint}
                    : bot != nullptr            ? std::vector{bot->wins, bot->time}
                                                : std::vector<std::string>(2));
    }
    Findings findings{LabText::tr("%n run(s)", nullptr, runs_.size()) + ", " +
                      LabText::tr("%n note(s)", nullptr, noteCount) + "."};
    if (others.rows.size() > 1) {
        findings.notes.push_back(
            LabText::tr("Runs of other versions of the data are kept apart, and are not set against the bot's."));
    }
    if (helped > 0) {
        findings.notes.push_back(LabText::tr("In %1, people had other upgrades or contracts than the bots.")
                                     .arg(LabText::tr("%n run(s)", nullptr, helped)));
    }
    if (noteCount > mostNotes) {
        findings.notes.push_back(LabText::tr("The first %1 notes are listed.").arg(mostNotes));
    }
    for (Sheet* sheet : {&current, &notes, &others, &otherNotes}) {
        findings.add(std::move(*sheet));
    }
    return findings;
}

} // namespace hs::lab
