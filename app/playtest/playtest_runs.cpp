#include "app/playtest/playtest_runs.h"

#include "app/lab/batch_findings.h"
#include "app/lab/calibration/game_logs.h"
#include "app/present/describe.h"
#include "core/model/feeling.h"

#include <QDirIterator>

#include <tuple>

namespace hs::lab {
namespace {

const std::string playtestPrefix = "playtest/";

std::string decoded(const std::string& base64) {
    return QByteArray::fromBase64(QByteArray::fromStdString(base64)).toStdString();
}

ReplayLabel storedLabel(const std::string& base64) {
    return readReplayLabel(LabText::tr("A tester's run"), decoded(base64));
}

/// A tester's file is written again as the run goes on, and this only grows.
auto progressOf(const ReplayLabel& label) {
    return std::tuple(label.record.ticks, label.feedback.notes.size(), label.feedback.felt.has_value());
}

Chart feltChart(const std::vector<PlaytestRun>& runs) {
    const bool isRated =
        std::ranges::any_of(runs, [](const PlaytestRun& run) { return run.feedback.felt.has_value(); });
    Chart chart{LabText::tr("How hard it felt"), isRated ? LabText::tr("runs") : LabText::tr("no tester has answered"),
                Chart::Axis::Names};
    std::vector<double> counts;
    for (int felt = 1; felt <= feelingCount; ++felt) {
        chart.addName(feelingText(felt));
        counts.push_back(static_cast<double>(
            std::ranges::count_if(runs, [&](const PlaytestRun& run) { return run.feedback.felt == felt; })));
    }
    chart.add({LabText::tr("People"), ChartSeries::Style::Bars, 3, counts});
    return chart;
}

/// Notes on what makes people's runs and the bots' unlike.
std::vector<std::string> caveatsOn(const std::vector<PlaytestRun>& runs, const Trial& trial) {
    const std::string now = fingerprintOf(trial.state());
    const Loadout& bots = trial.setup().loadout;
    const auto outdated = std::ssize(runs) - std::ranges::count(runs, now, &PlaytestRun::fingerprint);
    const auto helped = std::ranges::count_if(runs, [&](const PlaytestRun& run) {
        return run.setup.loadout.upgrades != bots.upgrades || run.setup.loadout.contracts != bots.contracts;
    });
    std::vector<std::string> notes;
    if (outdated > 0) {
        notes.push_back(LabText::tr("The data has changed since %1 of people. The bots play it as it is now.")
                            .arg(LabText::tr("%n run(s)", nullptr, outdated)));
    }
    if (helped > 0) {
        notes.push_back(LabText::tr("In %1, people had other upgrades or contracts than the bots.")
                            .arg(LabText::tr("%n run(s)", nullptr, helped)));
    }
    return notes;
}

std::vector<PlaytestRun> runsOfTesters(const Trial& trial) {
    std::vector<PlaytestRun> runs = playtestRuns(trial.state());
    std::erase_if(runs, [&](const PlaytestRun& run) { return run.played() != trial.setup().played(); });
    return runs;
}

} // namespace

QStringList replayFilesIn(const QStringList& paths) {
    QStringList files;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            files += path;
        }
        for (QDirIterator found(path, {QLatin1String("*") + replaySuffix}, QDir::Files, QDirIterator::Subdirectories);
             found.hasNext();) {
            files += found.next();
        }
    }
    return files;
}

bool isPlaytestFile(const QString& path) {
    try {
        return !readReplayLabel({}, db::readFile(path)).feedback.playedAt.empty();
    } catch (const db::Error&) {
        return false;
    }
}

PlaytestImport importPlaytests(const db::ProjectState& state, const QStringList& paths) {
    const QStringList files = replayFilesIn(paths);
    if (files.isEmpty() && !paths.isEmpty()) {
        throw db::Error(
            paths.front().toStdString(),
            LabText::tr("It holds no %1 file. Name the Results folder of a playtest build.").arg(replaySuffix));
    }
    std::map<std::string, std::string> added;
    PlaytestImport result;
    const auto take = [&](const QString& file) {
        const std::string bytes = db::readFile(file);
        const ReplayLabel label = readReplayLabel(file.toStdString(), bytes);
        if (label.feedback.playedAt.empty()) {
            throw db::Error(file.toStdString(),
                            LabText::tr("This replay is not from a playtest build. Open it as a replay instead."));
        }
        const std::string key = playtestPrefix + label.feedback.playedAt + '/' +
                                std::to_string(static_cast<std::uint64_t>(label.setup.seed));
        const auto& known = added.contains(key) ? added : state.properties;
        if (!known.contains(key) || progressOf(label) >= progressOf(storedLabel(known.at(key)))) {
            added[key] = QByteArray::fromStdString(bytes).toBase64().toStdString();
        }
        result.firstPlayed = result.firstPlayed.value_or(label.setup.played());
    };
    for (const QString& file : files) {
        try {
            take(file);
        } catch (const db::Error& error) {
            result.refused.push_back(error);
            if (std::ssize(result.refused) == files.size()) {
                throw;
            }
        }
    }
    result.changes.label = LabText::tr("Import %1 of testers").arg(LabText::tr("%n run(s)", nullptr, added.size()));
    for (auto& [key, text] : added) {
        if (!state.properties.contains(key) || state.properties.at(key) != text) {
            result.changes.changes.emplace_back(db::SwapProperty{key, std::move(text)});
        }
    }
    return result;
}

db::ChangeSet deletePlaytests(const db::ProjectState& state, const std::vector<std::string>& keys) {
    db::ChangeSet changes{LabText::tr("Delete testers' runs")};
    for (const auto& entry : state.properties) {
        if (entry.first.starts_with(playtestPrefix) && (keys.empty() || contains(keys, entry.first))) {
            changes.changes.emplace_back(db::SwapProperty{entry.first, std::nullopt});
        }
    }
    return changes;
}

std::vector<PlaytestRun> playtestRuns(const db::ProjectState& state) {
    std::vector<PlaytestRun> runs;
    for (const auto& [key, text] : state.properties) {
        if (key.starts_with(playtestPrefix)) {
            runs.push_back({storedLabel(text), key});
        }
    }
    std::ranges::stable_sort(runs, {}, &PlaytestRun::played);
    return runs;
}

std::string playtestBytes(const db::ProjectState& state, const PlaytestRun& run) {
    return decoded(state.properties.at(run.key));
}

std::vector<Sheet> playtestSheets(const std::vector<PlaytestRun>& runs) {
    Sheet ends{LabText::tr("Testers' runs"),
               {{LabText::tr("Tester"), LabText::tr("Played"), LabText::tr("End"), LabText::tr("Felt")}}};
    Sheet notes{LabText::tr("Notes"),
                {{LabText::tr("Tester"), LabText::tr("Played"), LabText::tr("Time"), LabText::tr("Note")}}};
    for (const PlaytestRun& run : runs) {
        const Feedback& said = run.feedback;
        ends.rows.push_back({said.tester, run.title, run.ending(), said.felt ? feelingText(*said.felt) : ""});
        for (const Feedback::Note& note : said.notes) {
            notes.rows.push_back({said.tester, run.title, formatClock(note.at.tick / ticksPerSec), note.text});
        }
    }
    Findings all;
    all.add(std::move(ends));
    all.add(std::move(notes));
    return all.sheets;
}

Json playtestJson(const PlaytestRun& run) {
    Json json = {{lowercase(nameOf(tableOf(run.played()))), numberOf(run.played())},
                 {"seed", run.setup.seed},
                 {"result", run.record.result == RunResult::Running ? "left" : app::resultName(run.record.result)},
                 {"ticks", run.record.ticks},
                 {"killer", run.record.killer}};
    json.update(feedbackJson(run.feedback));
    return json;
}

BotMatch matchPlaytests(Lab& lab, const Trial& trial, const MatchRequest& request) {
    std::vector<PlaytestRun> runs = runsOfTesters(trial);
    if (runs.empty()) {
        throw db::Error(
            trial.title(),
            LabText::tr("No tester has played this. Import the files that they sent back, or choose another stage."));
    }
    RealRuns people{LabText::tr("People"), {}, trial.with(request.assignments)};
    const std::string now = fingerprintOf(trial.state());
    if (request.calibrates && contains(transformed(runs, &PlaytestRun::fingerprint), now)) {
        if (const std::size_t left =
                std::erase_if(runs, [&](const PlaytestRun& run) { return run.fingerprint != now; });
            left > 0) {
            people.notes.push_back(LabText::tr("Left out, since they are of other data: %1.")
                                       .arg(LabText::tr("%n run(s)", nullptr, left)));
        }
    }
    append(people.notes, caveatsOn(runs, trial));
    for (const PlaytestRun& run : runs) {
        people.batch.add(run.record);
    }
    BotMatch match = matchRuns(lab, people, request);
    match.findings.add(deathsSheet(people.batch, trial.data().get(), LabText::tr("People's deaths")));
    match.findings.add(
        deathsSheet(match.batch, trial.data().get(), LabText::tr("The %1 bot's deaths").arg(match.trial->bot().id)));
    match.findings.charts.insert(match.findings.charts.begin() + 2, feltChart(runs)); // After survival and deaths.
    match.json["playtests"] = transformed(runs, playtestJson);
    return match;
}

BotMatch matchLogsOrPlaytests(Lab& lab, const Trial& trial, const MatchRequest& request) {
    const StageId* stage = trial.setup().stage();
    const bool hasLogs = stage != nullptr && loggedRuns(trial.state()).contains(*stage);
    return hasLogs || runsOfTesters(trial).empty() ? matchLogs(lab, trial, request)
                                                   : matchPlaytests(lab, trial, request);
}

} // namespace hs::lab
