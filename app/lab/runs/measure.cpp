#include "app/lab/runs/measure.h"

#include "app/lab/runs/run_json.h"
#include "core/base/hasher.h"
#include "core/base/limits.h"
#include "core/game/rules/schedule.h"
#include "core/model/game_data.h"

#include <QCache>

#include <algorithm>
#include <mutex>
#include <string_view>

namespace hs::lab {
namespace {

/// A player who cannot die needs an end even where the stage has none.
Tick lastTickOf(const GameData& data, StageId id, const RunSetup& setup) {
    constexpr double spareSec = 300; // For a boss, or a last monster, that takes longer than planned.
    const StageRow& stage = *data.stages.find(id);
    const double plannedSec =
        forecastStage(data, id, {.act = setup.act, .loadout = setup.loadout, .takesSamples = false}).durationSec;
    const bool neverEnds =
        stage.mode == StageMode::Endless || (stage.mode == StageMode::Survival && !stage.hasTimeLimit() &&
                                             std::ranges::any_of(data.rulesOf(id), isOpenEnded));
    return tickAt(std::min<double>(limits::stageSec, neverEnds ? plannedSec : 2 * plannedSec + spareSec));
}

bool isCutShort(const RunSetup& setup) {
    return setup.maxTick && setup.maxTick < setupFor(setup.played()).maxTick;
}

bool hasCostEnough(const Batch& runs) {
    constexpr double mostMonsterTicks =
        1.5e8; // Twelve runs of half an hour, with a hundred monsters alive, stay below.
    double monsterTicks = 0;
    for (const RunRecord& run : runs.records()) {
        monsterTicks += run.profile ? run.profile->monsterTicks : 0;
    }
    return runs.runs() >= 2 && monsterTicks >= mostMonsterTicks;
}

/// Whether the column only says how something is called, looks or sounds.
bool isForShow(const Column& column) {
    return !column.isKey && (column.type == CellType::Color || column.asset == AssetKind::Sprite ||
                             column.asset == AssetKind::Sound || column.name == "Name" || column.name == "Desc");
}

MeasureKey keyOfNarrowed(const Trial& trial, const Sampling& sampling) {
    RunSetup setup = trial.setup();
    // These are set for each measure.
    setup.seed = {};
    setup.goesOnAfterLoss = true;
    setup.maxTick = setup.stage() != nullptr && !isCutShort(setup) ? std::nullopt : setup.maxTick;
    Hasher hash;
    hash.add(lineOf(setupJson(setup)), trial.bot().id, sampling.runs, sampling.seed, sampling.sparesTime);
    for (const TableSchema& schema : builtInSchemas()) {
        const db::Table& table = trial.state().table(schema.id);
        hash.add(table.decimalMark(), table.rowCount());
        for (const db::Row& row : table.rows()) {
            hash.add(row.id); // A RuleId holds it.
            for (std::size_t c = 0; c < schema.columns.size(); ++c) {
                hash.add(isForShow(schema.columns[c]) ? std::string_view() : std::string_view(row.cells[c]));
            }
        }
    }
    for (const auto& [path, asset] : trial.state().assets) {
        hash.add(path, *asset.bytes);
    }
    return MeasureKey{hash.value()};
}

/// Roughly. A map's node is taken to cost as much as `node`.
std::size_t bytesOf(const Played& played) {
    constexpr std::size_t node = 64;
    const auto bytesOfSpan = [](const PlayedSpan& span) {
        return sizeof(span) + 2 * node * span.timesToKill.size() + node * span.typicalBuild.start.cards.size();
    };
    std::size_t bytes = sizeof(played) + played.minutes.size() * bytesOfSpan(played.whole);
    for (const RunRecord& run : played.batch.records()) {
        bytes += sizeof(run) + sizeof(TrackPoint) * run.track.size() +
                 node * (3 * run.offered.size() + 2 * run.held.size() + 2 * run.damage.dealtTo.size());
    }
    for (const PlayedFight& fight : played.fights) {
        bytes += (fight.minutes.size() + 1) * bytesOfSpan(fight.whole) +
                 fight.samples.size() *
                     (sizeof(PlayedSample) + sizeof(double) * (2 * played.monsters.size() + played.dangers.size()));
        for (const auto& rule : fight.spawns) {
            bytes += node * (rule.second.size() + 2);
        }
    }
    return bytes;
}

/// Drops what has gone unused for longest, once it holds too much.
struct KeptMeasures {
    std::mutex mutex;
    QCache<std::uint64_t, std::shared_ptr<const Played>> byKey{static_cast<qsizetype>(defaultKeptBytes)};
};

KeptMeasures& keptMeasures() {
    static KeptMeasures kept;
    return kept;
}

void keep(MeasureKey key, const std::shared_ptr<const Played>& played) {
    const std::scoped_lock lock(keptMeasures().mutex);
    keptMeasures().byKey.insert(static_cast<std::uint64_t>(key), new std::shared_ptr<const Played>(played),
                                static_cast<qsizetype>(bytesOf(*played)));
}

} // namespace

MeasureKey measureKeyOf(const Trial& trial, const Sampling& sampling) {
    return keyOfNarrowed(trial.narrowed(), sampling);
}

std::shared_ptr<const Played> keptMeasure(MeasureKey key) {
    const std::scoped_lock lock(keptMeasures().mutex);
    const std::shared_ptr<const Played>* found = keptMeasures().byKey.object(static_cast<std::uint64_t>(key));
    return found != nullptr ? *found : nullptr;
}

void resetKeptMeasures(std::size_t mostBytes) {
    const std::scoped_lock lock(keptMeasures().mutex);
    keptMeasures().byKey.clear();
    keptMeasures().byKey.setMaxCost(static_cast<qsizetype>(mostBytes));
}

std::shared_ptr<const Played> measure(Lab& lab, const Trial& trial, const Sampling& sampling) {
    return measureFor(lab, trial, sampling, trial.title());
}

std::shared_ptr<const Played> measureFor(Lab& lab, const Trial& trial, const Sampling& sampling,
                                         const std::string& task) {
    // Workers get just what the key covers, so the key cannot miss anything that a run reads.
    const Trial narrow = trial.narrowed();
    const MeasureKey key = keyOfNarrowed(narrow, sampling);
    if (std::shared_ptr<const Played> kept = keptMeasure(key)) {
        return kept;
    }
    RunSetup setup = trial.setup();
    setup.goesOnAfterLoss = true;
    if (const StageId* stage = setup.stage()) {
        const Tick last = lastTickOf(*trial.data(), *stage, setup);
        setup.maxTick = isCutShort(setup) ? std::min(last, *setup.maxTick) : last;
    }
    const Batch runs = lab.play(narrow.setUpAs(setup),
                                {sampling.runs, sampling.seed, sampling.sparesTime ? hasCostEnough : nullptr}, task);
    auto played = std::make_shared<const Played>(
        summarizePlayed(runs, trial.bot().id, trial.data()->settings.difficultyWindowSec));
    // A worker may have been killed from outside, so runs that crashed get another chance.
    if (played->whole.runs == runs.runs()) {
        keep(key, played);
        if (!hasCostEnough(runs)) { // Sparing time then makes no difference.
            keep(keyOfNarrowed(narrow, {sampling.runs, sampling.seed, !sampling.sparesTime}), played);
        }
    }
    return played;
}

} // namespace hs::lab
