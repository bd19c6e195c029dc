#include "app/services/playtest/playtest_runs.h"

#include "app/services/describe.h"
#include "app/services/lab/batch_findings.h"
#include "core/data/feeling.h"
#include "core/data/text.h"
#include "db/files.h"

#include <QDirIterator>

#include <tuple>

namespace hs::lab {
namespace {

const std::string playtestPrefix = "playtest/";

std::string decoded(const std::string& base64) {
    return QByteArray::fromBase64(QByteArray::fromStdString(base64)).toStdString();
}

ReplayLabel storedLabel(const std::string& base64) {
    return readReplayLabel(say("A tester's run"), decoded(base64));
}

/// A tester's file is written again as the run goes on, and this only grows.
auto progressOf(const ReplayLabel& label) {
    return std::tuple(label.record.ticks, label.feedback.notes.size(), label.feedback.felt.has_value());
}

Plot feltPlot(const std::vector<PlaytestRun>& runs) {
    const bool isRated =
        std::any_of(runs.begin(), runs.end(), [](const PlaytestRun& run) { return run.feedback.felt.has_value(); });
    Plot plot{say("How hard it felt"), isRated ? say("runs") : say("no tester has answered"), Plot::Axis::Names};
    std::vector<double> counts;
    for (int felt = 1; felt <= feelingCount; ++felt) {
        plot.positions.push_back(felt - 1);
        plot.names.push_back(feelingText(felt));
        counts.push_back(static_cast<double>(std::count_if(
            runs.begin(), runs.end(), [&](const PlaytestRun& run) { return run.feedback.felt == felt; })));
    }
    plot.add({say("People"), PlotSeries::Style::Bars, 3, counts});
    return plot;
}

/// What makes people's runs and the bots' unlike.
std::vector<std::string> caveatsOf(const std::vector<PlaytestRun>& runs, const Trial& trial) {
    const std::string now = fingerprintOf(trial.state());
    std::size_t outdated = 0;
    std::size_t helped = 0;
    for (const PlaytestRun& run : runs) {
        const Loadout& loadout = run.setup.loadout;
        outdated += run.fingerprint != now ? 1 : 0;
        helped +=
            loadout.upgrades != trial.setup().loadout.upgrades || loadout.contracts != trial.setup().loadout.contracts
                ? 1
                : 0;
    }
    std::vector<std::string> caveats;
    if (outdated > 0) {
        caveats.push_back(
            say("The data has changed since %1 of people. The bots play it as it is now.", counted(outdated, "run")));
    }
    if (helped > 0) {
        caveats.push_back(say("In %1, people had other upgrades or contracts than the bots.", counted(helped, "run")));
    }
    return caveats;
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
        throw db::Error(paths.front().toStdString(),
                        say("It holds no %1 file. Name the Results folder of a playtest build.", replaySuffix));
    }
    std::map<std::string, std::string> added;
    PlaytestImport result;
    const auto take = [&](const QString& file) {
        const std::string bytes = db::readFile(file);
        const ReplayLabel label = readReplayLabel(file.toStdString(), bytes);
        if (label.feedback.playedAt.empty()) {
            throw db::Error(file.toStdString(),
                            say("This replay is not from a playtest build. Open it as a replay instead."));
        }
        const std::string key = playtestPrefix + label.feedback.playedAt + '/' +
                                std::to_string(static_cast<std::uint64_t>(label.setup.seed));
        const auto& known = added.contains(key) ? added : state.properties;
        if (!known.contains(key) || progressOf(label) >= progressOf(storedLabel(known.at(key)))) {
            added[key] = QByteArray::fromStdString(bytes).toBase64().toStdString();
        }
        result.firstCourse = result.firstCourse.value_or(Course::of(label.setup.stage, label.setup.campaign));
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
    result.changes.label = say("Import %1 of testers", counted(added.size(), "run"));
    for (auto& [key, text] : added) {
        if (!state.properties.contains(key) || state.properties.at(key) != text) {
            result.changes.changes.emplace_back(db::SwapProperty{key, std::move(text)});
        }
    }
    return result;
}

db::ChangeSet deletePlaytests(const db::ProjectState& state, const std::vector<std::string>& keys) {
    db::ChangeSet changes{say("Delete testers' runs")};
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
    std::stable_sort(runs.begin(), runs.end(),
                     [](const PlaytestRun& a, const PlaytestRun& b) { return a.course() < b.course(); });
    return runs;
}

std::string playtestBytes(const db::ProjectState& state, const PlaytestRun& run) {
    return decoded(state.properties.at(run.key));
}

std::vector<Sheet> playtestSheets(const std::vector<PlaytestRun>& runs) {
    Sheet ends{say("Testers' runs"), {{say("Tester"), say("Played"), say("End"), say("Felt")}}};
    Sheet notes{say("Notes"), {{say("Tester"), say("Played"), say("Time"), say("Note")}}};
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
    Json json = {{run.setup.campaign ? "campaign" : "stage",
                  run.setup.campaign ? Json(*run.setup.campaign) : Json(run.setup.stage)},
                 {"seed", run.setup.seed},
                 {"result", run.record.result == RunResult::Running ? "left" : app::resultName(run.record.result)},
                 {"ticks", run.record.ticks},
                 {"killer", run.record.killer}};
    json.update(feedbackJson(run.feedback));
    return json;
}

BotMatch matchPlaytests(Lab& lab, const Trial& trial, const Plan& plan) {
    std::vector<PlaytestRun> runs = playtestRuns(trial.state());
    std::erase_if(runs, [&](const PlaytestRun& run) {
        return run.course() != Course::of(trial.setup().stage, trial.setup().campaign);
    });
    if (runs.empty()) {
        throw db::Error(
            trial.title(),
            say("No tester has played this. Import the files that they sent back, or choose another stage."));
    }
    Batch people;
    for (const PlaytestRun& run : runs) {
        people.add(run.record);
    }
    BotMatch match = matchBots(lab, trial, plan, people, say("People"));
    Findings& findings = match.findings;
    findings.headline = say("%1, people: %2. The %3 bot is closest, %4 apart.", trial.title(),
                            verdictOf(people, trial.isEndless()), match.bot, percentText(match.gap));
    const std::vector<std::string> caveats = caveatsOf(runs, trial);
    findings.notes.insert(findings.notes.end(), caveats.begin(), caveats.end());
    findings.plots.insert(findings.plots.begin() + 2, feltPlot(runs)); // After survival and deaths.
    findings.add(deathsSheet(people, trial.data().get(), say("People's deaths")));
    findings.add(deathsSheet(match.batch, trial.data().get(), say("The %1 bot's deaths", match.bot)));
    match.json["playtests"] = Json::array();
    std::transform(runs.begin(), runs.end(), std::back_inserter(match.json["playtests"]), playtestJson);
    return match;
}

} // namespace hs::lab
