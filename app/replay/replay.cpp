#include "app/replay/replay.h"

#include "app/analysis/analyzer.h"
#include "app/lab/runs/game_cut.h"
#include "app/lab/runs/run_json.h"
#include "app/present/describe.h"
#include "core/balance/batch.h"
#include "core/balance/bot.h"
#include "core/base/limits.h"
#include "core/model/feeling.h"

namespace hs::lab {
namespace {

constexpr std::string_view replayMagic = "HSREPLAY";
constexpr int replayFormat = 1;

/// The name in the file of each alternative of Command, by its index.
constexpr std::array<std::string_view, std::variant_size_v<Command>> commandNames{
    "input",   "chooseCard", "proceed",  "buy",        "toggleLock", "reroll",          "grantCard", "grantRelic",
    "swapOut", "passDraw",   "openDraw", "chooseNode", "chooseRest", "setInvulnerable", "swapData"};
constexpr std::array inputKeys{&Input::sprint, &Input::roll, &Input::jump, &Input::holdFire, &Input::use};

/// Calls `use` with the one value that a command holds. An input and a live edit are not among those.
template <class Kind, class Use>
void withValue(Kind& command, const Use& use) {
    if constexpr (requires { command.index; }) {
        use(command.index);
    } else if constexpr (requires { command.card; }) {
        use(command.card);
    } else if constexpr (requires { command.relic; }) {
        use(command.relic);
    } else if constexpr (requires { command.draws; }) {
        use(command.draws);
    } else if constexpr (requires { command.on; }) {
        use(command.on);
    }
}

template <std::size_t Index = 0>
Command blankCommand(std::string_view name) {
    if constexpr (Index == commandNames.size()) {
        throw std::out_of_range("an unknown command");
    } else {
        return name == commandNames[Index] ? Command(std::in_place_index<Index>) : blankCommand<Index + 1>(name);
    }
}

/// Each entry is [ticks since the last, name, values...]. A live edit names its place in `games`.
Json logJson(const Recording& recording, Tick endTick, std::vector<GameDataPtr>& games) {
    Json log = Json::array();
    Tick last = 0;
    for (const auto& [tick, command] : recording.log) {
        if (tick > endTick) {
            break;
        }
        Json& entry =
            log.emplace_back(Json::array({tick - std::exchange(last, tick), commandNames.at(command.index())}));
        std::visit([&](const auto& kind) { withValue(kind, [&](const auto& value) { entry.push_back(value); }); },
                   command);
        if (const auto* input = std::get_if<Input>(&command)) {
            unsigned keys = 0;
            for (std::size_t i = 0; i < inputKeys.size(); ++i) {
                keys |= input->*inputKeys.at(i) ? 1U << i : 0;
            }
            entry.insert(entry.end(), {input->moveX, input->moveY, keys});
        } else if (const auto* edit = std::get_if<command::SwapData>(&command)) {
            entry.push_back(games.size());
            games.push_back(edit->data);
        }
    }
    return log;
}

std::vector<LoggedCommand> logFrom(const Json& json, const std::vector<GameDataPtr>& games) {
    std::vector<LoggedCommand> log;
    double tick = 0;
    for (const Json& entry : json) {
        tick = std::clamp<double>(tick + entry.at(0).get<double>(), tick, tickAt(limits::stageSec));
        Command command = blankCommand(entry.at(1).get<std::string>());
        std::visit([&](auto& kind) { withValue(kind, [&](auto& value) { entry.at(2).get_to(value); }); }, command);
        if (auto* input = std::get_if<Input>(&command)) {
            *input = {entry.at(2).get<std::int8_t>(), entry.at(3).get<std::int8_t>()};
            for (std::size_t i = 0; i < inputKeys.size(); ++i) {
                input->*inputKeys.at(i) = (entry.at(4).get<unsigned>() >> i & 1U) != 0;
            }
        } else if (auto* edit = std::get_if<command::SwapData>(&command)) {
            edit->data = games.at(entry.at(2).get<std::size_t>());
        }
        log.push_back({static_cast<Tick>(tick), std::move(command)});
    }
    return log;
}

/// The cards that the set-up or a test tool granted.
std::vector<std::string> cardsGivenIn(const Recording& recording) {
    std::vector<std::string> cards = cardsNamedIn(recording.setup);
    for (const LoggedCommand& logged : recording.log) {
        if (const auto* grant = std::get_if<command::GrantCard>(&logged.command)) {
            cards.push_back(grant->card);
        }
    }
    return cards;
}

struct PlayedThrough {
    Recording recording;
    RunRecord record;
    /// [tick, digest] for each keyframe, and for the end.
    Json checksums;
};

PlayedThrough playThrough(const Recording& recording, Tick endTick) {
    RecordedRun recorded(recording.data, recording.setup);
    const Run& run = recorded.run();
    RunWatcher watcher;
    std::vector<Keyframe> keyframes;
    Json checksums = Json::array();
    for (auto next = recording.log.begin();;) {
        for (watcher.observe(run); next != recording.log.end() && next->tick == run.state().tick;
             ++next, watcher.observe(run)) {
            watcher.willApply(run, next->command);
            recorded.apply(next->command);
        }
        if (run.state().tick >= endTick || !run.canStep()) {
            break;
        }
        recorded.step();
        if (run.isAtKeyframe()) {
            addKeyframe(keyframes, recorded);
            checksums.push_back({run.state().tick, digestOf(run.state())});
        }
    }
    PlayedThrough played{recorded.recording(), std::move(watcher).finish(run), std::move(checksums)};
    played.recording.keyframes = std::move(keyframes);
    played.checksums.push_back({run.state().tick, played.record.digest});
    return played;
}

Tick tickFrom(const Json& json) {
    return std::clamp(json.get<Tick>(), Tick{0}, tickAt(limits::stageSec));
}

Feedback feedbackFrom(const Json& json) {
    Feedback feedback{json.at("tester"), json.at("playedAt"), {}, {}};
    if (!json.at("felt").is_null()) {
        feedback.felt = std::clamp(json.at("felt").get<int>(), 1, feelingCount);
    }
    for (const Json& note : json.at("notes")) {
        feedback.notes.push_back({{tickFrom(note.at("tick")), note.at("commands")}, note.at("text")});
    }
    return feedback;
}

ReplayLabel labelFrom(const Json& json) {
    const RunSetup setup = setupFrom(json.at("setup"));
    return {setup,
            recordFrom(json.at("record")),
            app::titleOf(setup.played(), json.at("name")),
            json.at("player"),
            json.at("fingerprint"),
            feedbackFrom(json.at("feedback"))};
}

Replay replayFrom(const Json& json, const db::ProjectState* project) {
    Replay replay{labelFrom(json), {}, tickFrom(json.at("endTick")), json.at("rules"), Tick{0}};
    app::Analyzer analyzer;
    std::vector<GameDataPtr> games;
    for (const Json& game : json.at("games")) {
        db::ProjectState state = gameState(game);
        if (project != nullptr) {
            for (const auto& [path, asset] : project->assets) {
                if (!shapesAMap(path)) {
                    state.assets.insert({{path, asset}, {barePathOf(path), asset}});
                }
            }
        }
        games.push_back(analyzer.analyze(state).data);
        replay.games[games.back()] = game;
    }
    const Recording recording{games.at(0), replay.setup, logFrom(json.at("log"), games), {}};
    if (!recording.data->isPlayable(recording.setup.played())) {
        return replay;
    }
    PlayedThrough played = playThrough(recording, replay.endTick);
    const Json& stored = json.at("checksums");
    const auto differing =
        std::mismatch(stored.begin(), stored.end(), played.checksums.begin(), played.checksums.end()).first;
    replay.divergesAt = differing != stored.end() ? std::optional(differing->at(0).get<Tick>()) : std::nullopt;
    replay.endTick = played.checksums.back().at(0);
    replay.recording = std::move(played.recording);
    return replay;
}

template <class Read>
auto readWith(const std::string& place, std::string_view bytes, const Read& read) {
    if (!bytes.starts_with(replayMagic)) {
        throw db::Error(place, LabText::tr("This is not a Hordesmith replay. Name a %1 file.").arg(replaySuffix));
    }
    const Json json = unpacked(bytes.substr(replayMagic.size()), place);
    const auto damaged = [&] {
        return db::Error(place, LabText::tr("This replay is damaged. Get a whole copy of it."));
    };
    try {
        if (json.at("format") > replayFormat) {
            throw db::Error(
                place, LabText::tr("This replay is from a newer version of Hordesmith. Update Hordesmith to open it."));
        }
        requireWholeNumbers(json);
        return read(json);
    } catch (const Json::exception&) {
        throw damaged();
    } catch (const std::out_of_range&) {
        throw damaged();
    }
}

} // namespace

Json feedbackJson(const Feedback& feedback) {
    const Json notes = transformed(feedback.notes, [](const Feedback::Note& note) {
        return Json{{"tick", note.at.tick}, {"text", note.text}, {"commands", note.at.commandsDone}};
    });
    return {{"tester", feedback.tester},
            {"playedAt", feedback.playedAt},
            {"felt", orNull(feedback.felt)},
            {"notes", notes}};
}

std::string ReplayLabel::ending() const {
    const std::string clock = formatClock(static_cast<int>(record.sec()));
    const std::string cause =
        record.pattern.empty() ? record.killer : LabText::tr("%1's %2").arg(record.killer, record.pattern);
    return record.isWon()     ? LabText::tr("won at %1").arg(clock)
           : !record.isLost() ? LabText::tr("stopped at %1").arg(clock)
           : cause.empty()    ? LabText::tr("lost at %1").arg(clock)
                              : LabText::tr("lost at %1 to %2").arg(clock, cause);
}

std::string Replay::caption() const {
    const std::string who = !player.empty()           ? LabText::tr("%1 bot").arg(player)
                            : feedback.tester.empty() ? LabText::tr("a person")
                                                      : feedback.tester;
    return LabText::tr("%1, %2, seed %3: %4").arg(title, who, static_cast<std::uint64_t>(record.seed), ending());
}

std::vector<std::string> Replay::warnings(const db::ProjectState* project) const {
    std::vector<std::string> lines;
    if (divergesAt) {
        const std::string reason = recording.data ? LabText::tr("it has gone another way by %1.")
                                                        .arg(formatClock(static_cast<int>(secondsAt(*divergesAt))))
                                                  : LabText::tr("its tables cannot be played.");
        lines.push_back(rules != rulesVersion
                            ? LabText::tr("It was recorded under other rules (version %1), and is not exact: %2 Its "
                                          "recorded result stands.")
                                  .arg(rules, reason)
                            : LabText::tr("It is not exact: %1 Its recorded result stands.").arg(reason));
    }
    if (project != nullptr && fingerprintOf(*project) != fingerprint) {
        lines.emplace_back(
            LabText::tr("The project's data has changed since. This plays the data that it was recorded with."));
    }
    return lines;
}

std::string replayBytes(const Recording& recording, Tick endTick, const std::string& player,
                        const std::function<Json(const GameDataPtr&)>& gameOf, const Feedback& feedback) {
    std::vector<GameDataPtr> versions{recording.data};
    const Json log = logJson(recording, endTick, versions);
    Json games = Json::array();
    GameCutter cutter({recording.setup.played()}, cardsGivenIn(recording));
    for (const GameDataPtr& version : versions) {
        games.push_back(gameJson(cutter.cut(gameState(gameOf(version)), *version)));
    }
    const PlayedThrough played = playThrough(recording, endTick);
    const RunSetup& setup = recording.setup;
    const std::string& name = recording.data->givenNameOf(setup.played());
    return std::string(replayMagic) + packed({{"format", replayFormat},
                                              {"rules", rulesVersion},
                                              {"name", name},
                                              {"player", player},
                                              {"feedback", feedbackJson(feedback)},
                                              {"fingerprint", fingerprintOf(gameState(games.back()))},
                                              {"setup", setupJson(setup)},
                                              {"endTick", endTick},
                                              {"record", recordJson(played.record)},
                                              {"checksums", played.checksums},
                                              {"log", log},
                                              {"games", games}});
}

std::string botReplayBytes(const Trial& trial, Seed seed) {
    RunSetup setup = trial.setup();
    setup.seed = seed;
    RecordedRun recorded(trial.data(), setup);
    for (Bot bot(skillOf(*trial.data(), trial.bot(), seed), seed); !recorded.run().state().isOver();) {
        const Command command = bot.decide(recorded.run());
        recorded.apply(command);
        if (std::holds_alternative<Input>(command)) {
            recorded.step();
        }
    }
    return replayBytes(recorded.recording(), recorded.run().state().tick, trial.bot().id,
                       [&](const GameDataPtr&) { return gameJson(trial.state()); });
}

Replay readReplay(const std::string& place, std::string_view bytes, const db::ProjectState* project) {
    return readWith(place, bytes, [&](const Json& json) { return replayFrom(json, project); });
}

ReplayLabel readReplayLabel(const std::string& place, std::string_view bytes) {
    return readWith(place, bytes, labelFrom);
}

Json Replay::json(const db::ProjectState* project, std::optional<Tick> at) const {
    Json all = {{"title", title},
                {"bot", orNull(player)},
                {"exact", !divergesAt},
                {"rulesVersion", rules},
                {"dataChanged", project != nullptr ? Json(fingerprintOf(*project) != fingerprint) : Json()}};
    all.update(recordJson(record));
    Batch alone;
    alone.add(record);
    all["digest"] = alone.digest();
    all.update(feedbackJson(feedback));
    if (at && recording.data) {
        const RecordedRun run(recording, {std::min(endTick, *at)});
        const RunState& state = run.run().state();
        all["at"] = {{"tick", state.tick},
                     {"hp", numberJson(snapDecimal(state.player.hp))},
                     {"level", state.player.level},
                     {"alive", state.monsters.size()},
                     {"cards", state.build.cards}};
    }
    return all;
}

} // namespace hs::lab
