#include "core/balance/mean_drops.h"

#include "core/game/rules/stats.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <string_view>
#include <vector>

namespace hs {

MeanDrops meanDropsOf(const GameData& data, const MonsterRow& monster, double eliteShare) {
    MeanDrops mean{monster.xp, monster.chestPercent};
    if (data.drops.empty()) {
        return mean;
    }
    std::vector<std::string_view> names{monster.id, monsterTag, eliteTag};
    names.insert(names.end(), monster.tags.begin(), monster.tags.end());
    names.insert(names.end(), monster.isBoss() ? 1 : 0, bossTag);
    for (const std::string_view name : distinct(names)) {
        for (const DropRow* drop : listAt(*data.dropsByOwner, name)) {
            const double chance = drop->chancePercent / 100 * (subjectOf(monster).answersTo(name) ? 1 : eliteShare);
            mean.xp += drop->kind == EffectKind::Xp ? chance * drop->value : 0;
            mean.chestPercent += drop->kind == EffectKind::Chest ? chance * 100 : 0;
        }
    }
    return mean;
}

} // namespace hs
