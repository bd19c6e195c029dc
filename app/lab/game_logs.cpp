#include "app/lab/game_logs.h"

#include "app/lab/batch_findings.h"
#include "app/lab/runs/run_json.h"
#include "app/present/describe.h"
#include "core/base/limits.h"
#include "db/base/files.h"

#include <cstdlib>
#include <sstream>

namespace hs::lab {
namespace {

const std::string logPrefix = "gameLog/";

/// Cuts a log into plays, each from a stage_start to its end. Runs may be interleaved.
class LogReader {
public:
    void read(const Json& line) {
        const std::string event = line.at("event");
        const Tick tick =
            static_cast<Tick>(std::clamp<double>(line.at("tick").get<double>(), 0, tickAt(limits::stageSec)));
        const std::int64_t run = line.value("run", std::int64_t{0});
        if (event == "stage_start") {
            open_[run] = plays_.size();
            plays_.push_back({line.at("stage"), tick, {}});
        }
        if (!open_.contains(run)) {
            return;
        }
        Play& play = plays_[open_.at(run)];
        RunRecord& record = play.record;
        record.ticks = std::max(record.ticks, tick - play.startTick);
        if (event == "status") {
            const auto valueOf = [&](const char* field) {
                return line.contains(field) && !line[field].is_null() ? line[field].get<float>()
                                                                      : std::numeric_limits<float>::quiet_NaN();
            };
            record.track.resize(static_cast<std::size_t>(record.ticks / (trackStepSec * ticksPerSec)) + 1,
                                {valueOf("alive"), valueOf("hp"), valueOf("level"), valueOf("gold"), valueOf("dps")});
        } else if (event == "wave_start") {
            record.wave = line.at("wave");
            record.waveStarts.try_emplace(record.wave, record.ticks);
        } else if (event == "kill") {
            ++record.kills;
        } else if (event == "stage_end" || event == "run_end") {
            for (const RunResult result : {RunResult::Clear, RunResult::Fail, RunResult::Timeout}) {
                record.result = line.at("result") == app::resultName(result) ? result : record.result;
            }
            record.killer = line.value("monster", "");
            open_.erase(run);
        }
    }

    Json plays() const {
        return transformed(
            plays_, [](const Play& play) { return Json{{"stage", play.stage}, {"record", recordJson(play.record)}}; });
    }

private:
    struct Play {
        int stage = 0;
        Tick startTick = 0;
        RunRecord record;
    };
    std::vector<Play> plays_;
    /// By run, its play that has not ended.
    std::map<std::int64_t, std::size_t> open_;
};

} // namespace

db::ChangeSet importGameLog(const db::ProjectState& state, const std::string& fileName, const std::string& bytes) {
    LogReader reader;
    std::istringstream lines(bytes.starts_with("\xEF\xBB\xBF") ? bytes.substr(3) : bytes);
    std::size_t number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        const Json json = Json::parse(line, nullptr, false);
        // A game that crashes leaves a line unfinished.
        if (trimmed(line).empty() ||
            (json.is_discarded() && line.starts_with('{') && !trimmed(line).ends_with('}') && number > 1)) {
            continue;
        }
        try {
            reader.read(json);
        } catch (const Json::exception&) {
            throw db::Error(
                fileName + ":" + std::to_string(number),
                LabText::tr("%1 is not an event. Each line is JSON such as %2, as HordesmithLogger.cs writes it.")
                    .arg(inQuotes(line), R"({"run":0,"tick":60,"event":"status","hp":90})"));
        }
    }
    const Json plays = reader.plays();
    if (plays.empty()) {
        throw db::Error(
            fileName,
            LabText::tr(
                "It has no stage_start event, so it holds no run. Call the logger's StageStart as a stage begins."));
    }
    // The key is the file's size and hash, by which a longer file that begins with it is known.
    const auto keyOf = [&](std::size_t size) {
        return logPrefix + std::to_string(size) + "-" + db::hashOf(std::string_view(bytes).substr(0, size));
    };
    db::ChangeSet changes{LabText::tr("Import %1").arg(fileName)};
    for (const auto& entry : state.properties) {
        if (entry.first.starts_with(logPrefix) &&
            entry.first == keyOf(std::strtoull(entry.first.c_str() + logPrefix.size(), nullptr, 10))) {
            changes.changes.emplace_back(db::SwapProperty{entry.first, std::nullopt});
        }
    }
    changes.changes.emplace_back(
        db::SwapProperty{keyOf(bytes.size()), packedText({{"file", fileName}, {"plays", plays}})});
    return changes;
}

db::ChangeSet deleteGameLogs(const db::ProjectState& state) {
    db::ChangeSet changes{LabText::tr("Delete the game's logs")};
    for (const auto& entry : state.properties) {
        if (entry.first.starts_with(logPrefix)) {
            changes.changes.emplace_back(db::SwapProperty{entry.first, std::nullopt});
        }
    }
    return changes;
}

std::map<StageId, Batch> loggedRuns(const db::ProjectState& state) {
    std::map<StageId, Batch> batches;
    try {
        for (const auto& [key, text] : state.properties) {
            const Json log = key.starts_with(logPrefix) ? unpackedText(text, LabText::tr("A log of the game"))
                                                        : Json{{"plays", Json::array()}};
            for (const Json& play : log.at("plays")) {
                batches[play.at("stage").get<StageId>()].add(recordFrom(play.at("record")));
            }
        }
    } catch (const Json::exception&) {
        throw db::Error(LabText::tr("A log of the game"),
                        LabText::tr("It is damaged. Delete the logs, and import them again."));
    }
    return batches;
}

Json loggedRunsJson(const std::map<StageId, Batch>& runs) {
    return transformed(runs, [](const auto& entry) {
        return Json{{"stage", entry.first}, {"runs", entry.second.runs()}, {"wins", entry.second.wins()}};
    });
}

BotMatch matchLogs(Lab& lab, const Trial& trial, const Plan& plan) {
    const Batch real = trial.setup().stage() != nullptr ? loggedRuns(trial.state())[*trial.setup().stage()] : Batch();
    if (real.runs() == 0) {
        throw db::Error(
            trial.title(),
            LabText::tr("No log of your game has this stage. Import one that does, or choose another stage."));
    }
    BotMatch match = matchBots(lab, trial, plan, real, LabText::tr("Your game"));
    match.findings.headline =
        LabText::tr("%1, your game: %2. The %3 bot is closest, %4 apart.")
            .arg(trial.title(), verdictOf(real, trial.isEndless()), match.bot, percentText(match.gap));
    match.findings.sheets.front().title = LabText::tr("The gap to your game: the mean distance between medians");
    return match;
}

} // namespace hs::lab
