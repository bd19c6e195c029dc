#include "core/game/cards/effects.h"

#include "core/game/combat/damage.h"
#include "core/game/combat/statuses.h"
#include "core/game/horde/deaths.h"
#include "core/game/player/orbs.h"
#include "core/game/player/player.h"
#include "core/game/stats/apply.h"
#include "core/model/game_data.h"
#include "core/model/levels.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <utility>

namespace hs {
namespace {

/// More than any run can use, and few enough that no sum overflows.
constexpr int mostStacks = 1'000'000;

/// What set a trigger off, and where.
struct TriggerContext {
    Trigger trigger{};
    Vec2 position{};
    std::optional<MonsterRef> monster{};
    std::optional<std::uint32_t> weapon{};
    bool isPickup = false;
};

/// A Damage or a Status.
void harmMonsters(World& world, const HeldEffect& held, const TriggerContext& context) {
    const EffectRow& effect = held.effect;
    const auto harm = [&](Monster& monster) {
        if (effect.kind == EffectKind::Damage) {
            dealDamage(world, monster, {held.id, effect.value, std::span(&effect.element, 1)});
        } else {
            afflictMonster(world, monster, effect.status, held.id);
        }
    };
    if (effect.radius > 0) {
        world.events.emplace_back(event::Burst{context.position, toFloat(effect.radius)});
        for (Monster& monster : world.state.monsters) {
            if (const float farthest = (toFloat(effect.radius) + monster.radius) * 1.01F;
                lengthSquared(monster.position - context.position) > farthest * farthest) {
                continue;
            }
            // A pick-up is not stopped by walls: a bomb clears the screen.
            if (context.isPickup ? world.state.canBeHit(monster) &&
                                       length(monster.position - context.position) - monster.radius <= effect.radius
                                 : gapInReach(world, context.position, monster, toFloat(effect.radius)).has_value()) {
                harm(monster);
            }
        }
    } else if (Monster* monster = context.monster ? world.state.findMonster(context.monster->id) : nullptr;
               monster != nullptr && world.state.canBeHit(*monster)) {
        harm(*monster);
    }
}

/// Says whether the stats have changed.
bool addGain(RunState& state, const HeldEffect& held) {
    std::vector<Gain>& gains = state.build.gains;
    auto gain = std::ranges::find_if(gains, [&](const Gain& any) { return any.key == held.key; });
    gain = gain != gains.end() ? gain : gains.insert(gains.end(), {held.key, {}, 0, {}});
    gain->effect = held.effect;
    gain->until = held.effect.durationSec ? std::optional(state.tick + tickAt(*held.effect.durationSec)) : std::nullopt;
    const int before = std::exchange(gain->stacks, gain->until ? 1 : std::min(mostStacks, gain->stacks + 1));
    return gain->stacks != before;
}

void changeCards(Build& build, const HeldEffect& held) {
    const EffectRow& effect = held.effect;
    const auto isMeant = [&](const std::string& card) {
        return effect.card.empty() ? held.holder != Holder::Card || card != held.id : card == effect.card;
    };
    if (effect.kind == EffectKind::AddCard) {
        int& added = build.added[effect.card];
        added = static_cast<int>(std::min<double>(mostStacks, added + std::max(1.0, effect.value)));
    } else if (effect.kind == EffectKind::UpgradeCard) {
        for (const std::string& card : std::set(build.cards.begin(), build.cards.end())) {
            build.boosts[card] =
                std::clamp<double>(build.boosts[card] + (isMeant(card) ? effect.value : 0), -1, mostStacks);
        }
    } else if (effect.kind == EffectKind::Refill) {
        std::erase_if(build.taken, [&](const auto& entry) { return isMeant(entry.first); });
    } else if (effect.kind == EffectKind::Recharge) {
        std::erase_if(build.chargesUsed, [&](const auto& entry) {
            return entry.first != held.key &&
                   (effect.card.empty() || entry.first.starts_with(effectKeyPrefix(Holder::Card, effect.card)));
        });
    } else if (const auto card = std::find(build.cards.begin(), build.cards.end(), effect.card);
               effect.kind == EffectKind::TransformCard && card != build.cards.end()) {
        *card = effect.intoCard;
    }
}

/// Says whether the stats must be worked out again.
bool perform(World& world, const HeldEffect& held, const TriggerContext& context) {
    const EffectRow& effect = held.effect;
    if (effect.lasts()) {
        return addGain(world.state, held);
    }
    if (effect.kind == EffectKind::Heal) {
        const double amount = effect.value * (effect.op == ModifierOp::Multiply ? world.state.player.maxHp : 1);
        if (healPlayer(world.state.player, amount) > 0) {
            world.events.emplace_back(event::Heal{world.state.player.position, amount});
        }
    } else if (effect.kind == EffectKind::Gold) {
        gainGold(world.state, effect.value, Account::Effects);
    } else if (effect.kind == EffectKind::Damage || effect.kind == EffectKind::Status) {
        harmMonsters(world, held, context);
    } else if (effect.kind == EffectKind::Xp) {
        gainXp(world, std::max(0.0, effect.value), Account::Effects);
    } else if (effect.kind == EffectKind::Chest) {
        world.state.chestsOwed = std::min(mostStacks, world.state.chestsOwed + 1);
    } else if (effect.kind == EffectKind::Magnet) {
        attractOrbs(world.state);
    } else if (effect.kind != EffectKind::TransformCard || world.data.cards.find(effect.intoCard) != nullptr) {
        changeCards(world.state.build, held);
    }
    return effect.kind == EffectKind::UpgradeCard || effect.kind == EffectKind::TransformCard;
}

bool performOnce(World& world, Holder holder, const std::string& id) {
    bool changesStats = false;
    for (const EffectRow& effect : effectsOf(world.data, world.state.loadout, world.state.build, holder, id)) {
        if (effect.trigger == Trigger::Held && !effect.lasts()) {
            changesStats =
                perform(world, {effect, holder, id, {}}, {Trigger::Held, world.state.player.position}) || changesStats;
        }
    }
    return changesStats;
}

/// Plays the one-off effects of the levels that are new. Says whether the stats must be worked out again.
bool beginLevels(World& world) {
    bool changesStats = false;
    for (const HeldLevel& held : world.state.levels) {
        if (world.data.effects.of(held.holder, held.id).empty()) {
            continue;
        }
        for (int& begun = world.state.build.levelsBegun[effectKeyPrefix(held.holder, held.id)]; begun < held.level;) {
            for (const EffectRow& effect : effectsAtLevel(world.data, held.holder, held.id, ++begun)) {
                if (effect.trigger == Trigger::Held && !effect.lasts()) {
                    changesStats = perform(world, {effect, held.holder, held.id, {}},
                                           {Trigger::Held, world.state.player.position}) ||
                                   changesStats;
                }
            }
        }
    }
    return changesStats;
}

bool performPickups(World& world) {
    RunState& state = world.state;
    bool changesStats = false;
    for (const std::uint32_t index : state.pickedUp) {
        const DropRow& drop = state.drops[index];
        const std::string name = drop.name.empty() ? nameOf(TableId::Drop) : drop.name;
        const EffectRow& effect = drop;
        const HeldEffect held{effect, Holder::Relic, name, nameOf(TableId::Drop) + "[" + std::to_string(index) + "]"};
        changesStats = perform(world, held, {.position = state.player.position, .isPickup = true}) || changesStats;
    }
    state.pickedUp.clear();
    return changesStats;
}

bool concerns(const RunState& state, const std::string& tag, const TriggerContext& context) {
    return tag.empty() || !context.monster ||
           subjectOf(state.kinds[context.monster->kind], context.monster->isElite).answersTo(tag) ||
           (context.weapon && *context.weapon < state.weapons.size() &&
            subjectOf(state.weapons[*context.weapon].stats).answersTo(tag));
}

bool fireTriggers(World& world, const TriggerContext& context) {
    RunState& state = world.state;
    bool changesStats = false;
    for (const HeldEffect& held : state.triggers) {
        const EffectRow& effect = held.effect;
        if (effect.trigger != context.trigger || !concerns(state, effect.onTag, context)) {
            continue;
        }
        Tick& readyAt = state.build.readyAt[held.key];
        if (state.tick < readyAt || (effect.charges && countIn(state.build.chargesUsed, held.key) >= *effect.charges)) {
            continue;
        }
        const bool fires = effect.chancePercent >= 100 || state.luck.unit() * 100 < effect.chancePercent;
        readyAt = fires || effect.trigger == Trigger::Interval ? state.tick + tickAt(effect.everySec) : readyAt;
        if (fires && effect.charges) {
            ++state.build.chargesUsed[held.key];
        }
        changesStats = (fires && perform(world, held, context)) || changesStats;
    }
    return changesStats;
}

std::optional<TriggerContext> contextOf(const RunState& state, const Event& happened) {
    if (const auto* hit = std::get_if<event::Hit>(&happened); hit != nullptr && hit->weapon) {
        return TriggerContext{Trigger::Hit, hit->position, hit->monster, hit->weapon};
    }
    if (const auto* kill = std::get_if<event::Kill>(&happened); kill != nullptr && !kill->blewUp) {
        return TriggerContext{Trigger::Kill, kill->position, MonsterRef{{}, kill->kind, kill->isElite}, kill->weapon};
    }
    if (const auto* hurt = std::get_if<event::Hurt>(&happened); hurt != nullptr && !hurt->status) {
        return TriggerContext{Trigger::Hurt, state.player.position, hurt->attacker};
    }
    return std::nullopt;
}

bool fireLevelUps(World& world) {
    RunState& state = world.state;
    const bool dollGrows =
        state.build.level < state.player.level && !world.data.effects.of(Holder::Doll, state.doll.id).empty();
    bool changesStats = dollGrows;
    for (const int reached = state.player.level; state.build.level < reached; ++state.build.level) {
        changesStats = fireTriggers(world, {Trigger::LevelUp, state.player.position}) || changesStats;
    }
    return changesStats;
}

bool evolve(World& world, bool fromChest) {
    RunState& state = world.state;
    for (const EvolutionRow& recipe : world.data.evolutions) {
        if (recipe.fromChest == fromChest &&
            std::ranges::all_of(recipe.passives,
                                [&](const std::string& id) { return levelOfPassive(state.build, id) > 0; }) &&
            !contains(state.build.evolutions, recipe.id) && world.data.weapons.find(recipe.into) != nullptr &&
            holdsAll(state.build.cards, recipe.cards) && holdsAll(state.build.relics, recipe.relics) &&
            std::ranges::any_of(state.weapons, [&](const HeldWeapon& held) {
                return held.stats.id == recipe.weapon && held.level >= recipe.weaponLevel;
            })) {
            state.build.evolutions.push_back(recipe.id);
            world.events.emplace_back(event::Evolved{recipe.weapon, recipe.into});
            return true;
        }
    }
    return false;
}

} // namespace

// Each evolution happens once, and each passive and each level begins once, so the loop ends.
void refreshBuild(World& world) {
    for (bool changed = true; changed;) {
        applyStats(world);
        changed = beginLevels(world);
        changed = (!world.state.setup.rehearsal() && evolve(world, false)) || changed;
        for (const auto& [holder, id] : world.state.passives) {
            if (world.state.build.begun.emplace(holder, id).second) {
                world.events.emplace_back(event::Gained{holder, id, {}});
                changed = performOnce(world, holder, id) || changed;
            }
        }
    }
}

bool evolveFromChest(World& world) {
    const bool evolves = evolve(world, true);
    if (evolves) {
        refreshBuild(world);
    }
    return evolves;
}

void beginHolding(World& world, Holder holder, const std::string& id) {
    refreshBuild(world); // First, so that a card which raises max HP and heals does so in that order.
    if (performOnce(world, holder, id)) {
        refreshBuild(world);
    }
}

void fireCombatStart(World& world) {
    const bool timedOnesEnded =
        std::erase_if(world.state.build.gains, [](const Gain& gain) { return gain.until.has_value(); }) > 0;
    if (fireTriggers(world, {Trigger::CombatStart, world.state.player.position}) || timedOnesEnded) {
        refreshBuild(world);
    }
}

void playTriggers(World& world) {
    RunState& state = world.state;
    bool changesStats = std::erase_if(state.build.gains,
                                      [&](const Gain& gain) { return gain.until && *gain.until <= state.tick; }) > 0 ||
                        state.tick == state.nextContractAt;
    changesStats = fireTriggers(world, {Trigger::Interval, state.player.position}) || changesStats;
    changesStats = performPickups(world) || changesStats;
    changesStats = fireLevelUps(world) || changesStats;
    std::size_t next = 0;
    do {
        for (; next < world.events.size() && !state.triggers.empty(); ++next) {
            if (const std::optional<TriggerContext> context = contextOf(state, world.events[next])) {
                changesStats = fireTriggers(world, *context) || changesStats;
            }
        }
        removeDead(world);
    } while (next < world.events.size() && !state.triggers.empty());
    if (changesStats) {
        refreshBuild(world);
    }
}

} // namespace hs
