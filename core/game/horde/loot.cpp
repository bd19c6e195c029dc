#include "core/game/horde/loot.h"

#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <string_view>

namespace hs {
namespace {

class Looter {
public:
    Looter(World& world, const Monster& monster)
        : world_(world), state_(world.state), monster_(monster), kind_(state_.kinds[monster.kind]),
          affix_(monster.affix ? &state_.affixes[*monster.affix].row : nullptr),
          factor_(affix_ != nullptr ? affix_->dropFactor : 1),
          random_(state_.setup.seed, "loot", static_cast<std::uint32_t>(monster.id)) {}

    void dropOwn() {
        const std::optional<double> lifetimeSec = world_.data.settings.orbLifetimeSec;
        leave(OrbKind::Chest, rolls(kind_.chestPercent + (affix_ != nullptr ? affix_->chestPercent : 0)) ? 1 : 0);
        for (int chest = 0; state_.eventOf(monster_) != nullptr && chest < state_.eventOf(monster_)->chests; ++chest) {
            leave(OrbKind::Chest, 1);
        }
        leave(OrbKind::Xp, kind_.xp * factor_, lifetimeSec);
        leave(OrbKind::Gold, (kind_.gold + kind_.lootGold) * factor_, lifetimeSec);
        leave(OrbKind::Heal, kind_.lootHeal);
    }

    void dropRows() {
        std::pmr::vector<std::string_view> names({kind_.id, monsterTag}, world_.scratch);
        names.insert(names.end(), kind_.tags.begin(), kind_.tags.end());
        names.insert(names.end(), affix_ != nullptr ? 1 : 0, eliteTag);
        names.insert(names.end(), monster_.isBoss ? 1 : 0, bossTag);
        for (auto name = names.begin(); name != names.end(); ++name) {
            if (std::find(names.begin(), name, *name) != name) {
                continue;
            }
            for (const DropRow* drop : listAt(*world_.data.dropsByOwner, *name)) {
                if (rolls(drop->chancePercent)) {
                    leaveRow(*drop);
                }
            }
        }
    }

private:
    bool rolls(double percent) {
        return random_.unit() * 100 < (percent >= 100 ? percent : percent * state_.player.luck);
    }

    void leaveRow(const DropRow& drop) {
        auto held = std::ranges::find(state_.drops, drop.row, &DropRow::row);
        held = held != state_.drops.end() ? held : state_.drops.insert(held, drop);
        *held = drop;
        const auto index = static_cast<std::uint32_t>(held - state_.drops.begin());
        if (drop.kind == EffectKind::Xp || (drop.kind == EffectKind::Gold && drop.value > 0)) {
            leave(drop.kind == EffectKind::Xp ? OrbKind::Xp : OrbKind::Gold, drop.value * factor_, drop.lifetimeSec,
                  index);
        } else {
            leave(drop.kind == EffectKind::Chest ? OrbKind::Chest : OrbKind::Effect, 1, drop.lifetimeSec, index);
        }
    }

    void leave(OrbKind what, double value, std::optional<double> lifetimeSec = {},
               std::optional<std::uint32_t> drop = {}) {
        constexpr float scatter = 0.45F; // Metres, so that one drop does not hide another.
        constexpr int wayOut = 2;        // Cells: how far what dies in a wall leaves its loot from there.
        if (value <= 0) {
            return;
        }
        Vec2 at = monster_.position;
        const bool isWalledIn = monster_.passesWalls && !world_.terrain.fits(at, scatter / 2);
        if (isWalledIn) {
            at = world_.terrain.freeNear(at, scatter / 2, wayOut).value_or(at);
        } else if (what != OrbKind::Xp || drop) {
            at = world_.terrain.slide(at, random_.anyDirection() * scatter, scatter / 2);
        }
        Orb& orb = state_.orbs.emplace_back(Orb{at, at, what, snapDecimal(value), state_.tick});
        orb.expiresAt = lifetimeSec ? state_.tick + tickAt(*lifetimeSec) : orb.expiresAt;
        orb.drop = drop;
    }

    World& world_;
    RunState& state_;
    const Monster& monster_;
    const MonsterRow& kind_;
    const AffixRow* affix_;
    double factor_;
    Random random_;
};

} // namespace

void dropLoot(World& world, const Monster& monster) {
    Looter looter(world, monster);
    looter.dropOwn();
    if (!world.data.drops.empty()) {
        looter.dropRows();
    }
}

} // namespace hs
