#include "core/balance/bot_loot.h"

#include "core/balance/bot_aim.h"
#include "core/game/player/player.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <cstddef>
#include <string>

namespace hs {
namespace {

/// Whether there is more to collecting than walking to the nearest orb. If not, a bot does just that, so that the
/// results of stored projects stay what they were.
bool lootNeedsThought(const GameData& data, const RunState& state) {
    return !state.drops.empty() || data.settings.orbLifetimeSec || !needsNoAiming(data, state) ||
           std::ranges::any_of(state.kinds, &MonsterRow::passesWalls);
}

bool carriesDrops(const GameData& data, const MonsterRow& kind) {
    const auto drops = [&](const std::string& name) { return data.dropsByOwner->contains(name); };
    return kind.isHarmless && (drops(kind.id) || std::ranges::any_of(kind.tags, drops));
}

/// What orbs are worth to the player as things stand.
class Appraiser {
public:
    explicit Appraiser(const Run& run) : state_(run.state()), player_(state_.player), terrain_(run.terrain()) {}

    /// 0 for one that is better left for later, or cannot be had.
    float worthOf(const Orb& orb) const {
        constexpr float hurrySec = 4;
        const float walkSec = length(orb.position - player_.position) / std::max(0.1F, player_.moveSpeed);
        const float spareSec = toFloat(secondsAt(orb.expiresAt - state_.tick)) - walkSec;
        if (spareSec < -reachOf(orb) / std::max(0.1F, player_.moveSpeed) || !canBeHad(orb)) {
            return 0;
        }
        const bool isLastChance = spareSec < hurrySec;
        const float worth = useOf(orb, isLastChance);
        return worth > 1 && isLastChance ? worth * 1.5F : worth;
    }

    /// HP. 0 for what is no food.
    double healOf(const Orb& orb) const {
        const DropRow* drop = orb.kind == OrbKind::Effect ? &state_.drops[*orb.drop] : nullptr;
        return orb.kind == OrbKind::Heal ? orb.value
               : drop != nullptr && drop->kind == EffectKind::Heal
                   ? drop->value * (drop->op == ModifierOp::Multiply ? player_.maxHp : 1)
                   : 0;
    }

private:
    float reachOf(const Orb& orb) const {
        const bool flies = !orb.drop || state_.drops[*orb.drop].isAttracted;
        return std::max(player_.radius, flies ? player_.pickupRadius : 0);
    }

    /// One that lies in a wall can be had only if it flies out of that.
    bool canBeHad(const Orb& orb) const {
        constexpr int mostCells = 4;
        if (!terrain_.isSolid(terrain_.cellAt(orb.position))) {
            return true;
        }
        const std::optional<Vec2> stand = terrain_.freeNear(orb.position, player_.radius, mostCells);
        return stand && length(*stand - orb.position) <= reachOf(orb);
    }

    float useOf(const Orb& orb, bool isLastChance) const {
        constexpr float chest = 8;
        if (const double heal = healOf(orb); heal > 0) {
            const double missing = player_.maxHp - player_.hp;
            const bool isNeeded = missing >= std::min(heal * 0.7, player_.maxHp * 0.3) || (isLastChance && missing > 0);
            return isNeeded ? 2 + toFloat(12 * missing / player_.maxHp) : 0;
        }
        if (orb.kind != OrbKind::Effect) {
            return orb.kind == OrbKind::Chest ? chest : 1;
        }
        const DropRow& drop = state_.drops[*orb.drop];
        // A magnet, a bomb and a freeze are kept until they would act on a good many.
        const auto byCount = [&](std::ptrdiff_t count, float enough) {
            const float share = static_cast<float>(count) / enough;
            return share >= 1 ? std::min(chest, 2 * share) : isLastChance && count > 0 ? 1.0F : 0.0F;
        };
        switch (drop.kind) {
        case EffectKind::Magnet: return byCount(std::ranges::count_if(state_.orbs, isForMagnet), 10);
        case EffectKind::Damage:
        case EffectKind::Status:
            return byCount(monstersWithin(orb.position, toFloat(drop.radius)), player_.hp < player_.maxHp / 2 ? 4 : 12);
        default: return drop.kind == EffectKind::None || (drop.kind != EffectKind::Stat && drop.value < 0) ? 0 : 4;
        }
    }

    static bool isForMagnet(const Orb& orb) {
        return !orb.attracted && (orb.kind == OrbKind::Xp || orb.kind == OrbKind::Gold);
    }

    std::ptrdiff_t monstersWithin(Vec2 centre, float metres) const {
        return std::ranges::count_if(state_.monsters, [&](const Monster& monster) {
            return lengthSquared(monster.position - centre) <= metres * metres && state_.canBeHit(monster);
        });
    }

    const RunState& state_;
    const Player& player_;
    Terrain terrain_;
};

} // namespace

/// What lies behind a wall is taken to be farther. The way round may lead away at first, so while it is pursued it
/// costs no more than it once did.
void BotLoot::consider(const Run& run, const Prize& prize, Key key, std::optional<Choice>& best) const {
    constexpr float hiddenFactor = 6;
    constexpr float keptFactor = 0.6F;
    const Vec2 here = run.state().player.position;
    const bool isPursued = pursuit_ && pursuit_->key == key;
    float cost = lengthSquared(prize.position - here) / (prize.worth * prize.worth) * (isPursued ? keptFactor : 1);
    if ((best && cost >= best->cost && !isPursued) ||
        std::ranges::any_of(shunned_, [&](const auto& entry) { return entry.first == key; })) {
        return;
    }
    if (!run.terrain().isClear(here, prize.position)) {
        cost = isPursued ? std::min(pursuit_->cost, cost * hiddenFactor) : cost * hiddenFactor;
    }
    if (!best || cost < best->cost) {
        best = {prize, key, cost};
    }
}

void BotLoot::pursue(const RunState& state, const std::optional<Choice>& choice) {
    constexpr double patienceSec = 10;
    constexpr double shunsSec = 20;
    std::erase_if(shunned_, [&](const auto& entry) { return entry.second <= state.tick; });
    if (!choice) {
        pursuit_.reset();
    } else if (!pursuit_ || pursuit_->key != choice->key) {
        const double walkSec =
            length(choice->prize.position - state.player.position) / std::max(1.0F, state.player.fullSpeed);
        pursuit_ = {choice->key, choice->cost, state.tick + tickAt(patienceSec + 3 * walkSec)};
    } else if (state.tick >= pursuit_->givesUpAt) {
        shunned_.emplace_back(choice->key, state.tick + tickAt(shunsSec));
        pursuit_.reset();
    } else {
        pursuit_->cost = std::min(pursuit_->cost, choice->cost);
    }
}

std::optional<Prize> BotLoot::choose(const Run& run, const BotRow& skill, float tether) {
    constexpr float carrierDetour = 14; // Both in metres.
    constexpr float spareWithin = 5;
    const GameData& data = *run.data();
    const RunState& state = run.state();
    const Vec2 here = state.player.position;
    const auto isAllowed = [&](Vec2 point) {
        return skill.greed > 0 && (!skill.lootDistance || length(point - here) <= *skill.lootDistance) &&
               (!state.world.objective || length(point - state.world.objective->position) <= tether);
    };
    const bool thinks = lootNeedsThought(data, state);
    const Terrain terrain = run.terrain();
    const Appraiser appraiser(run);
    std::optional<Choice> best;
    spared_.clear();
    for (const Orb& orb : state.orbs) {
        if (orb.attracted || !isAllowed(orb.position)) {
            continue;
        }
        if (const float cost = lengthSquared(orb.position - here); !thinks) {
            best = !best || cost < best->cost ? Choice{{orb.position}, {}, cost} : best;
        } else if (const float worth = appraiser.worthOf(orb); worth > 0) {
            consider(run, {orb.position, worth}, {orb.droppedAt, terrain.cellAt(orb.position)}, best);
        } else if (cost < spareWithin * spareWithin && appraiser.healOf(orb) > 0) {
            spared_.push_back(orb.position);
        }
    }
    if (skill.attacks && !data.drops.empty()) {
        const float worth = 2 + toFloat(4 * woundOf(state.player));
        for (const Monster& monster : state.monsters) {
            if (monster.attack <= 0 && carriesDrops(data, state.kinds[monster.kind]) && state.canBeHit(monster) &&
                length(monster.position - here) <= carrierDetour && isAllowed(monster.position)) {
                consider(run, {monster.position, worth, true}, {.monster = monster.id}, best);
            }
        }
    }
    pursue(state, thinks || (best && best->prize.mustBeBroken) ? best : std::nullopt);
    return best ? std::optional(best->prize) : std::nullopt;
}

} // namespace hs
