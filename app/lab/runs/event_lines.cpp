#include "app/lab/runs/event_lines.h"

#include "app/lab/runs/run_json.h"
#include "app/present/describe.h"
#include "core/base/overloaded.h"
#include "core/game/player/player.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

namespace hs::lab {

Json EventLines::statusFields(const RunState& state, const event::Status& e) {
    Json fields = {{"hp", numberJson(snapDecimal(e.hp))},
                   {"level", e.level},
                   {"alive", e.alive},
                   {"gold", numberJson(state.player.gold)}};
    const double before = std::exchange(dealt_, sumOfValues(state.damage.dealtBy));
    if (const Tick ticks = state.tick - std::exchange(statusTick_, state.tick); ticks > 0) {
        fields["dps"] = numberJson(snapDecimal((dealt_ - before) / secondsAt(ticks)));
    }
    if (state.world.objective) {
        fields["objectiveHp"] = numberJson(state.world.objective->hp);
    }
    return fields;
}

std::string EventLines::of(const Run& run) {
    std::string lines;
    const RunState& state = run.state();
    const int stage = static_cast<int>(state.stage.id);
    const auto line = [&](const char* name, const Json& fields) {
        Json json = {{"run", runIndex_}, {"tick", state.tick}, {"event", name}};
        json.update(fields);
        lines += lineOf(json);
    };
    const auto writeOne = Overloaded{
        [&](const event::StageStart&) {
            line("stage_start", {{"stage", stage},
                                 {"act", state.act},
                                 {"seed", static_cast<std::uint64_t>(state.setup.seed)},
                                 {"simulated", true},
                                 {"version", version_}});
        },
        [&](const event::Spawn& e) {
            Json fields = {{"monster", state.kinds[e.kind].id},
                           {"hp", numberJson(snapDecimal(e.stats.hp))},
                           {"attack", numberJson(snapDecimal(e.stats.attack))},
                           {"moveSpeed", numberJson(snapDecimal(e.stats.moveSpeed))},
                           {"source", lowercase(nameOf(e.source))},
                           {"rule", state.spawners[e.spawner].key}};
            if (e.affix) {
                fields["affix"] = state.affixes[*e.affix].row.id;
            }
            line("spawn", fields);
        },
        [&](const event::Kill& e) {
            line("kill", {{"monster", state.kinds[e.kind].id}, {"cause", e.blewUp ? "blast" : "weapon"}});
        },
        [&](const event::Hurt& e) {
            lastAttacker_ = state.kinds[e.attacker.kind].id;
            line("hurt", {{"monster", lastAttacker_}, {"amount", numberJson(snapDecimal(e.lost))}});
        },
        [&](const event::Cull& e) { line("cull", {{"monster", state.kinds[e.kind].id}}); },
        [&](const event::BossPhase& e) {
            line("boss_phase", {{"monster", state.kinds[e.kind].id}, {"phase", e.phase}});
        },
        [&](const event::BossPattern& e) {
            line("boss_pattern", {{"monster", state.kinds[e.kind].id},
                                  {"pattern", e.pattern},
                                  {"phase", e.phase},
                                  {"cause", lowercase(nameOf(e.cause))}});
        },
        [&](const event::WaveStart& e) { line("wave_start", {{"wave", e.wave}}); },
        [&](const event::WaveEnd& e) {
            const WaveReward& reward = e.reward;
            line("wave_end", {{"wave", e.wave},
                              {"gold", numberJson(reward.gold())},
                              {"xp", numberJson(reward.xp())},
                              {"diamonds", reward.diamonds},
                              {"chests", reward.chests},
                              {"noDamage", reward.noDamageGold.has_value()},
                              {"fastClear", reward.fastClearGold.has_value()},
                              {"fullClear", reward.fullClearXp.has_value()}});
        },
        [&](const event::Gained& e) {
            const std::string name = lowercase(nameOf(tableOf(e.holder)));
            Json fields = {{name, e.id}, {"price", e.price ? numberJson(*e.price) : Json()}};
            if (const CardRow* card = e.holder == Holder::Card ? run.data()->cards.find(e.id) : nullptr;
                card != nullptr && card->levels) {
                const std::string& id = card->levels->second;
                const HeldWeapon* weapon =
                    findIf(state.weapons, [&](const HeldWeapon& any) { return any.isOrWas(id); });
                fields[lowercase(nameOf(card->levels->first))] = id;
                fields["level"] = card->levels->first == Holder::Weapon && weapon != nullptr
                                      ? weapon->level
                                      : levelOfPassive(state.build, id);
            }
            line(name.c_str(), fields);
        },
        [&](const event::Evolved& e) { line("evolution", {{"weapon", e.from}, {"into", e.into}}); },
        [&](const event::Revived&) { line("revival", {{"left", revivalsLeft(state)}}); },
        [&](const event::ActStart& e) {
            line("act_start", {{"act", e.act},
                               {"hp", numberJson(snapDecimal(state.player.hp))},
                               {"gold", numberJson(state.player.gold)},
                               {"cards", state.build.cards},
                               {"relics", state.build.relics}});
        },
        [&](const event::NodeEntered& e) {
            line("node", {{"kind", lowercase(nameOf(e.kind))}, {"floor", e.floor}, {"act", state.act}});
        },
        [&](const event::WorldEvent& e) {
            const SpawnRow& rule = state.spawners[e.spawner].rule;
            line("world_event",
                 {{"kind", lowercase(nameOf(rule.event->kind))}, {"monster", rule.monster}, {"count", e.count}});
        },
        [&](const event::Announce& e) { line("announce", {{"cue", nameOf(e.cue)}, {"text", e.text}}); },
        [&](const event::Used& e) {
            using enum event::Used::Outcome;
            line("use", {{"usable", e.row.id},
                         {"kind", nameOf(e.row.kind)},
                         {"outcome", e.outcome == Begun  ? "begun"
                                     : e.outcome == Paid ? "paid"
                                                         : "lost"}});
        },
        [&](const event::Overtime&) { line("overtime", {{"monster", state.stage.pursuer}}); },
        [&](const event::StageEnd& e) {
            Json fields = {{"stage", stage}, {"result", app::resultName(e.result)}};
            if (e.result == RunResult::Fail && state.player.hp <= 0) {
                fields["monster"] = lastAttacker_;
            }
            line("stage_end", fields);
        },
        [&](const event::Status& e) { line("status", statusFields(state, e)); },
        [&](const event::End& e) { line("run_end", {{"result", app::resultName(e.result)}}); },
        [](const auto&) {}, // The rest is for the preview's effects.
    };
    for (const Event& happened : run.events()) {
        std::visit(writeOne, happened);
    }
    return lines;
}

} // namespace hs::lab
