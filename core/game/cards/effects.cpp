#include "core/game/cards/effects.h"

#include "core/game/combat/damage.h"
#include "core/game/horde/deaths.h"
#include "core/game/player/player.h"
#include "core/game/stats/apply.h"
#include "core/model/game_data.h"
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
};

void dealEffectDamage(World& world, const HeldEffect& held, const TriggerContext& context) {
    const EffectRow& effect = held.effect;
    const DamageInfo info{held.id, effect.value, std::span(&effect.element, 1)};
    if (effect.radius > 0) {
        world.events.emplace_back(event::Burst{context.position, toFloat(effect.radius)});
        for (Monster& monster : world.state.monsters) {
            if (gapInReach(world, context.position, monster, toFloat(effect.radius))) {
                dealDamage(world, monster, info);
            }
        }
    } else if (Monster* monster = context.monster ? world.state.findMonster(context.monster->id) : nullptr;
               monster != nullptr && world.state.canBeHit(*monster)) {
        dealDamage(world, *monster, info);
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
        gainGold(world.state.player, effect.value);
    } else if (effect.kind == EffectKind::Damage) {
        dealEffectDamage(world, held, context);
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
    if (const auto* hurt = std::get_if<event::Hurt>(&happened)) {
        return TriggerContext{Trigger::Hurt, state.player.position, hurt->attacker};
    }
    return std::nullopt;
}

bool evolve(World& world) {
    RunState& state = world.state;
    for (const EvolutionRow& recipe : world.data.evolutions) {
        if (!contains(state.build.evolutions, recipe.id) && world.data.weapons.find(recipe.into) != nullptr &&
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

// Each evolution happens once and each passive begins once, so the loop ends.
void refreshBuild(World& world) {
    for (bool changed = true; changed;) {
        applyStats(world);
        changed = evolve(world);
        for (const auto& [holder, id] : world.state.passives) {
            if (world.state.build.begun.emplace(holder, id).second) {
                world.events.emplace_back(event::Gained{holder, id, {}});
                changed = performOnce(world, holder, id) || changed;
            }
        }
    }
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
