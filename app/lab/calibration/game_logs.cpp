#include "app/lab/calibration/game_logs.h"

#include "app/editing/edit_chain.h"
#include "app/lab/calibration/log_reader.h"
#include "app/lab/runs/run_json.h"
#include "app/lab/snapshots.h"
#include "app/present/findings.h"
#include "db/base/files.h"

#include <QFileInfo>

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <string_view>
#include <utility>

namespace hs::lab {
namespace {

const std::string logPrefix = "gameLog/";

/// The key is the file's size and hash, by which a longer file that begins with it is known.
db::ChangeSet storeLog(const db::ProjectState& state, const std::string& fileName, std::string_view bytes,
                       const std::vector<LoggedPlay>& plays) {
    const auto keyOf = [&](std::size_t size) {
        return logPrefix + std::to_string(size) + "-" + db::hashOf(bytes.substr(0, size));
    };
    db::ChangeSet changes;
    for (const auto& entry : state.properties) {
        if (entry.first.starts_with(logPrefix) &&
            entry.first == keyOf(std::strtoull(entry.first.c_str() + logPrefix.size(), nullptr, 10))) {
            changes.changes.emplace_back(db::SwapProperty{entry.first, std::nullopt});
        }
    }
    const Json list = transformed(plays, [](const LoggedPlay& play) {
        return Json{{"stage", play.stage}, {"version", play.version}, {"record", recordJson(play.record)}};
    });
    changes.changes.emplace_back(
        db::SwapProperty{keyOf(bytes.size()), packedText({{"file", fileName}, {"plays", list}})});
    return changes;
}

void addPlay(std::vector<LoggedVersion>& versions, const std::string& file, const Json& play) {
    const std::string name = play.value("version", "");
    LoggedVersion* version = findIf(versions, [&](const LoggedVersion& any) { return any.name == name; });
    version = version != nullptr ? version : &versions.emplace_back(LoggedVersion{name});
    const RunRecord record = recordFrom(play.at("record"));
    version->files[file].trials += record.result != RunResult::Running ? 1 : 0;
    version->files[file].count += record.isWon() ? 1 : 0;
    version->batch.add(record);
}

struct OddFile {
    std::string name;
    Successes wins;
    Successes rest;
};

/// The first file whose win rate clearly differs from that of the rest, where each side has so many ended runs.
std::optional<OddFile> oddFileOf(const LoggedVersion& version, int fewestRuns) {
    const int ended = version.batch.runs() - version.batch.count(RunResult::Running);
    for (const auto& [file, wins] : version.files) {
        const Successes rest{version.batch.wins() - wins.count, ended - wins.trials};
        if (std::min(wins.trials, rest.trials) >= fewestRuns && !independentDifference(wins, rest).holds(0)) {
            return OddFile{file, wins, rest};
        }
    }
    return std::nullopt;
}

} // namespace

db::ChangeSet importGameLogs(const db::ProjectState& state, const QStringList& files, const std::string& version) {
    app::EditChain chain(state, LabText::tr("Import %1").arg(LabText::tr("%n log(s)", nullptr, files.size())));
    const std::string today = fingerprintOf(state);
    bool isOfToday = false;
    for (const QString& file : files) {
        const std::string name = QFileInfo(file).fileName().toStdString();
        const std::string bytes = db::readFile(file);
        std::vector<LoggedPlay> plays = readLog(name, bytes);
        for (LoggedPlay& play : plays) {
            play.version = version.empty() ? play.version : version;
            isOfToday = isOfToday || play.version == today;
        }
        chain.add(storeLog(chain.state(), name, bytes, plays));
    }
    if (isOfToday && !snapshotOfVersion(state, today)) {
        chain.add(takeSnapshot(state, today));
    }
    return chain.finish();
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

std::string LoggedVersion::title() const {
    return name.empty() ? LabText::tr("no version") : LabText::tr("version %1").arg(name);
}

std::string LoggedVersion::poolingWarning() const {
    if (!name.empty() || files.size() < 2) {
        return "";
    }
    std::vector<std::string> sentences{
        LabText::tr("%1 files name no version, and are taken to be of the same one.").arg(files.size())};
    if (const std::optional<OddFile> odd = oddFileOf(*this, 1)) {
        const auto rateOf = [](Successes wins) { return percentText(static_cast<double>(wins.count) / wins.trials); };
        sentences.push_back(LabText::tr("But %1 is won %2 of the time, and the rest %3. If the data differed, import "
                                        "it again with a version's name.")
                                .arg(odd->name, rateOf(odd->wins), rateOf(odd->rest)));
    }
    return joined(sentences, " ");
}

bool LoggedVersion::isMixed() const {
    constexpr int fewestRuns = 20; // Among many small files, one often stands out by chance.
    return name.empty() && oddFileOf(*this, fewestRuns);
}

LoggedRuns loggedRuns(const db::ProjectState& state) {
    LoggedRuns runs;
    try {
        for (const auto& [key, text] : state.properties) {
            if (key.starts_with(logPrefix)) {
                const Json log = unpackedText(text, LabText::tr("A log of the game"));
                for (const Json& play : log.at("plays")) {
                    addPlay(runs[play.at("stage").get<StageId>()], log.at("file"), play);
                }
            }
        }
    } catch (const Json::exception&) {
        throw db::Error(LabText::tr("A log of the game"),
                        LabText::tr("It is damaged. Delete the logs, and import them again."));
    }
    for (auto& entry : runs) {
        std::ranges::sort(entry.second, [](const LoggedVersion& a, const LoggedVersion& b) {
            return std::pair(b.batch.runs(), a.name) < std::pair(a.batch.runs(), b.name);
        });
    }
    return runs;
}

Json loggedRunsJson(const LoggedRuns& runs) {
    return transformed(runs, [](const auto& entry) {
        int count = 0;
        int wins = 0;
        Json versions = Json::array();
        for (const LoggedVersion& version : entry.second) {
            count += version.batch.runs();
            wins += version.batch.wins();
            versions.push_back({{"version", version.name.empty() ? Json() : Json(version.name)},
                                {"runs", version.batch.runs()},
                                {"wins", version.batch.wins()}});
        }
        return Json{{"stage", entry.first}, {"runs", count}, {"wins", wins}, {"versions", versions}};
    });
}

} // namespace hs::lab
