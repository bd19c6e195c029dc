#include "core/game/announcer/announcer.h"

#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <set>
#include <utility>

namespace hs {
namespace {

/// The stage's own lines for the cue if it has any, and otherwise the general ones.
std::pmr::vector<const AnnouncerRow*> linesOf(const GameData& data, StageId stage, Cue cue,
                                              std::pmr::memory_resource* memory = std::pmr::get_default_resource()) {
    std::pmr::vector<const AnnouncerRow*> own(memory);
    std::pmr::vector<const AnnouncerRow*> general(memory);
    for (const AnnouncerRow& line : data.announcerLines) {
        if (line.cue == cue && line.stage.value_or(stage) == stage) {
            (line.stage ? own : general).push_back(&line);
        }
    }
    return std::move(own.empty() ? general : own);
}

double thresholdOf(const AnnouncerRow& line) {
    return line.cue == Cue::Threat ? line.fromThreatSec : line.belowHpPercent;
}

void fillIn(std::string& text, std::string_view blank, const std::string& words) {
    for (std::size_t at = text.find(blank); at != std::string::npos; at = text.find(blank, at + words.size())) {
        text.replace(at, blank.size(), words);
    }
}

} // namespace

std::vector<double> thresholdsOf(const GameData& data, StageId stage, Cue cue) {
    std::set<double> thresholds;
    for (const AnnouncerRow* line : linesOf(data, stage, cue)) {
        thresholds.insert(thresholdOf(*line));
    }
    return {thresholds.begin(), thresholds.end()};
}

void announce(World& world, Cue cue, const LineArguments& arguments) {
    RunState& state = world.state;
    std::pmr::vector<const AnnouncerRow*> lines = linesOf(world.data, state.stage.id, cue, world.scratch);
    std::erase_if(lines, [&](const AnnouncerRow* line) {
        return arguments.threshold && thresholdOf(*line) != arguments.threshold;
    });
    Random random(state.fightSeed, "announcer", static_cast<std::uint64_t>(state.tick));
    const AnnouncerRow line =
        lines.empty() ? AnnouncerRow()
                      : *lines[static_cast<std::size_t>(random.wholeBetween(0, static_cast<int>(lines.size()) - 1))];
    std::string text = arguments.ownLine.empty() ? line.text : arguments.ownLine;
    if (text.empty() || !world.data.settings.announcer) {
        return;
    }
    fillIn(text, "{count}", std::to_string(arguments.count));
    fillIn(text, "{monster}", arguments.monster);
    state.world.announcer.spokeAt = state.tick;
    world.events.emplace_back(event::Announce{cue, std::move(text), line.sound});
}

void watchThreat(World& world) {
    constexpr double leastDps = 0.1; // Keeps the threat finite for a player with no weapon.
    RunState& state = world.state;
    const Settings& settings = world.data.settings;
    if (state.tick % ticksPerSec != 0 || !settings.announcer || state.setup.rehearsal() || state.world.overtimeSince) {
        return;
    }
    double hp = 0;
    const Monster* strongest = nullptr;
    for (const Monster& monster : state.monsters) {
        if (!state.ranksAsBoss(monster) && !state.kinds[monster.kind].isHarmless &&
            !state.isFromEvent(monster, EventKind::Swarm)) {
            hp += monster.hp / damageTaken(1, monster.defence);
            strongest = strongest == nullptr || monster.hp > strongest->hp ? &monster : strongest;
        }
    }
    AnnouncerState& announcer = state.world.announcer;
    announcer.threatSec = hp / std::max(leastDps, dpsOf(state.weapons, settings));
    if (announcer.spokeAt && state.tick < *announcer.spokeAt + tickAt(settings.threatGapSec)) {
        return;
    }
    double reached = 0;
    for (const AnnouncerRow* line : linesOf(world.data, state.stage.id, Cue::Threat, world.scratch)) {
        reached = line->fromThreatSec <= announcer.threatSec ? std::max(reached, line->fromThreatSec) : reached;
    }
    if (std::exchange(announcer.reportedSec, reached) != reached) {
        announce(world, Cue::Threat,
                 {strongest != nullptr ? state.kinds[strongest->kind].name : "",
                  static_cast<int>(state.monsters.size()), "", reached});
    }
}

} // namespace hs
