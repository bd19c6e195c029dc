#include "app/lab/calibration/log_reader.h"

#include "app/present/describe.h"
#include "app/present/table_json.h"
#include "core/balance/statistics.h"
#include "core/base/limits.h"
#include "core/base/translation.h"
#include "db/base/files.h"

#include <QByteArray>
#include <QTextStream>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <map>
#include <utility>

namespace hs::lab {
namespace {

using app::Json;

/// What is wrong with a line, and the fix.
struct BadLine {
    std::string message;
};

/// NaN if the line lacks it.
double numberIn(const Json& line, const char* field) {
    const Json given = line.value(field, Json());
    // A game often has an id as text.
    const Json value = given.is_string() ? Json::parse(given.get<std::string>(), nullptr, false) : given;
    if (!value.is_null() && !value.is_number()) {
        throw BadLine{LabText::tr("Its %1 is %2. Write a number.").arg(field, given.dump())};
    }
    constexpr double largest = 1e30; // A track holds floats.
    return value.is_null() ? std::numeric_limits<double>::quiet_NaN()
                           : std::clamp(value.get<double>(), -largest, largest);
}

int wholeIn(const Json& line, const char* field, int most) {
    const double value = numberIn(line, field);
    if (std::isnan(value)) {
        throw BadLine{LabText::tr("It lacks the field %1. Give it as a number.").arg(field)};
    }
    return static_cast<int>(std::clamp<double>(value, 0, most));
}

/// A game may keep a version or a monster's id as a number.
std::string textIn(const Json& line, const char* field) {
    const Json value = line.value(field, Json());
    std::string text(trimmed(value.is_string() ? value.get<std::string>() : value.is_null() ? "" : value.dump()));
    if (text.find("\uFFFD") != std::string::npos) {
        throw BadLine{LabText::tr("Its %1 is not in UTF-8. Save the log as UTF-8.").arg(field)};
    }
    return text;
}

RunResult resultIn(const Json& line) {
    const std::string name = textIn(line, "result");
    for (const RunResult result : {RunResult::Clear, RunResult::Fail, RunResult::Timeout}) {
        if (lowercase(name) == app::resultName(result)) {
            return result;
        }
    }
    throw BadLine{LabText::tr("Its result is %1. Write clear, fail or timeout.").arg(inQuotes(name))};
}

class LogReader {
public:
    void read(const Json& line) {
        const std::string event = line.at("event");
        const Tick tick = wholeIn(line, "tick", tickAt(limits::stageSec));
        const std::string run = textIn(line, "run");
        if (event == "stage_start") {
            open_[run] = {plays_.size(), tick};
            plays_.push_back(
                {StageId{wholeIn(line, "stage", std::numeric_limits<int>::max())}, textIn(line, "version"), {}});
        }
        OpenPlay* open = entryOf(open_, run);
        if (open == nullptr) {
            return;
        }
        RunRecord& record = plays_[open->index].record;
        record.ticks = std::max(record.ticks, tick - open->startTick);
        if (event == "status") {
            readStatus(line, *open, record);
        } else if (event == "wave_start") {
            record.wave = wholeIn(line, "wave", limits::waveNumber);
            record.waveStarts.try_emplace(record.wave, record.ticks);
        } else if (event == "kill") {
            ++record.kills;
        } else if (event == "hurt") {
            const double amount = numberIn(line, "amount");
            record.damage.takenFrom[textIn(line, "monster")] += amount > 0 ? amount : 0;
        } else if (event == "stage_end" || event == "run_end") {
            record.result = resultIn(line);
            record.killer = record.isLost() ? textIn(line, "monster") : "";
            open_.erase(run);
        }
    }

    std::vector<LoggedPlay> plays() && { return std::move(plays_); }

private:
    struct OpenPlay {
        std::size_t index = 0;
        Tick startTick = 0;
        /// The DPS of each status since the last point of the track.
        std::vector<double> dps{};
    };

    static void readStatus(const Json& line, OpenPlay& open, RunRecord& record) {
        const auto valueOf = [&](const char* field) { return toFloat(numberIn(line, field)); };
        if (const double dps = numberIn(line, "dps"); !std::isnan(dps)) {
            open.dps.push_back(dps);
        }
        const auto points = static_cast<std::size_t>(record.ticks / (trackStepSec * ticksPerSec)) + 1;
        if (points > record.track.size()) {
            const float dps =
                open.dps.empty() ? valueOf("dps") : toFloat(meanInterval(std::exchange(open.dps, {})).mean);
            record.track.resize(points, {valueOf("alive"), valueOf("hp"), valueOf("level"), valueOf("gold"), dps});
        }
    }

    std::vector<LoggedPlay> plays_;
    /// By run, its play that has not ended.
    std::map<std::string, OpenPlay> open_;
};

} // namespace

std::vector<LoggedPlay> readLog(const std::string& fileName, const std::string& bytes) {
    LogReader reader;
    QTextStream lines(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
    for (std::size_t number = 1; !lines.atEnd(); ++number) {
        const std::string line(trimmed(lines.readLine().toStdString()));
        const std::string place = fileName + ":" + std::to_string(number);
        try {
            if (!line.empty()) {
                reader.read(Json::parse(line));
            }
        } catch (const Json::parse_error& error) {
            // A game that crashes leaves a line unfinished.
            if (!line.starts_with('{') || line.ends_with('}') || number == 1) {
                const std::size_t at = std::clamp<std::size_t>(error.byte, 1, line.size()) - 1;
                throw db::Error(place, LabText::tr("This is not JSON from %1 on. Write one JSON object on each line, "
                                                   "with null for a missing number.")
                                           .arg(inQuotes(line.substr(at))));
            }
        } catch (const BadLine& bad) {
            throw db::Error(place, bad.message);
        } catch (const Json::exception&) {
            throw db::Error(place,
                            LabText::tr("%1 is not an event. Each line is JSON such as %2, as our loggers write it.")
                                .arg(inQuotes(line), R"({"run":0,"tick":60,"event":"status","hp":90})"));
        }
    }
    std::vector<LoggedPlay> plays = std::move(reader).plays();
    if (plays.empty()) {
        throw db::Error(
            fileName,
            LabText::tr(
                "It has no stage_start event, so it holds no run. Call the logger's StageStart as a stage begins."));
    }
    return plays;
}

} // namespace hs::lab
