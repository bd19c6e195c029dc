#include "core/game/rules/titles.h"

#include "core/base/translation.h"
#include "core/game/rules/stats.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

namespace hs {

std::string weaponTitle(const GameData& data, const std::string& id) {
    const WeaponRow* weapon = data.weapons.find(id);
    return weapon != nullptr && !weapon->name.empty() ? weapon->name : id;
}

std::string holderTitle(const GameData& data, Holder holder, const std::string& id) {
    if (holder == Holder::Weapon || holder == Holder::Card) {
        return holder == Holder::Weapon ? weaponTitle(data, id) : cardTitle(data, id);
    }
    const DollRow* doll = holder == Holder::Doll ? data.dolls.find(id) : nullptr;
    const Named* row = data.find(holder, id);
    return doll != nullptr ? doll->title() : row != nullptr ? row->title() : id;
}

std::string cardTitle(const GameData& data, const std::string& id) {
    const CardRow* card = data.cards.find(id);
    if (card != nullptr && card->levels && card->levels->first == Holder::Weapon) {
        return GameText::tr("%1 +1 level").arg(card->title());
    }
    // A card with no name that only gives a weapon goes by that weapon's, also after a rename.
    if (const std::span<const EffectRow> effects = data.effects.of(Holder::Card, id);
        card != nullptr && card->name.empty() && card->effectName.empty() && effects.size() == 1 &&
        effects.front().kind == EffectKind::GrantWeapon && data.weapons.find(effects.front().weapon) != nullptr) {
        return weaponTitle(data, effects.front().weapon);
    }
    return card == nullptr ? id : card->name.empty() && !card->effectName.empty() ? card->effectName : card->title();
}

std::string targetTitle(const GameData& data, const std::string& target) {
    const MonsterRow* monster = data.monsters.find(target);
    return target == monsterTag ? GameText::tr("enemy")
           : monster != nullptr ? monster->name
                                : weaponTitle(data, target);
}

std::string percentOf(double share) {
    return rounded(share * 100) + "%";
}

std::string joinedFilled(std::vector<std::string> parts, std::string_view separator) {
    std::erase(parts, "");
    return joined(parts, separator);
}

} // namespace hs
