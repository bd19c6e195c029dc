#include "core/game/rules/card_text.h"

#include "core/base/translation.h"
#include "core/game/rules/outfit.h"
#include "core/game/rules/parts_text.h"
#include "core/model/game_data.h"
#include "core/model/levels.h"

#include <algorithm>
#include <span>

namespace hs {
namespace {

std::string titlesOf(const GameData& data, const std::vector<std::string>& cards) {
    return joined(transformed(cards, [&](const std::string& id) { return cardTitle(data, id); }));
}

void addDetails(const GameData& data, Holder holder, const std::string& id, Face& face,
                std::vector<std::string>& lines) {
    if (holder == Holder::Card) {
        const CardRow& card = *data.cards.find(id);
        const DeckRow* deck = data.decks.find(card.deck);
        face.title = cardTitle(data, id);
        face.rarity = card.weight && card.rarity == Rarity::Common ? std::nullopt : std::optional(card.rarity);
        face.cost = deck != nullptr && deck->costLimit ? std::optional(card.cost) : std::nullopt;
        face.note = joinedFilled({deck != nullptr ? deck->title() : "", joined(card.tags)}, " · ");
        if (const std::span<const std::string> earlier = data.effects.replacedBy(id); !earlier.empty()) {
            lines.push_back(GameText::tr("Replaces %1").arg(titlesOf(data, {earlier.begin(), earlier.end()})));
        }
    } else if (holder == Holder::Relic) {
        face.rarity = data.relics.find(id)->rarity;
        face.note = joinedFilled({GameText::tr("Relic"), joined(data.relics.find(id)->tags)}, " · ");
    } else if (holder == Holder::Synergy) {
        const SynergyRow& synergy = *data.synergies.find(id);
        const std::string tagged = GameText::tr("%n %1 card(s)", nullptr, synergy.count).arg(synergy.tag);
        face.note = joinedFilled({synergy.tag.empty() ? "" : tagged, titlesOf(data, synergy.hand)}, ", ");
    } else if (holder == Holder::Contract) {
        const ContractRow& contract = *data.contracts.find(id);
        const std::string points = GameText::tr("%n point(s)", nullptr, contract.points);
        face.note = contract.points <= 0   ? GameText::tr("No points")
                    : contract.maxTier > 1 ? GameText::tr("%1 a tier").arg(points)
                                           : points;
        if (contract.startSec > 0) {
            lines.push_back(GameText::tr("From %1 on").arg(formatClock(static_cast<int>(contract.startSec))));
        }
    } else if (const UpgradeRow& upgrade = *data.upgrades.find(id); !upgrade.dolls.empty() || !upgrade.cards.empty()) {
        lines.push_back(
            GameText::tr("Unlocks %1").arg(joinedFilled({joined(upgrade.dolls), titlesOf(data, upgrade.cards)}, ", ")));
    }
}

/// A line for each effect, and after a new weapon what that does.
std::vector<std::string> linesOf(const GameData& data, std::span<const EffectRow> effects) {
    std::vector<std::string> lines;
    for (const EffectRow& effect : effects) {
        append(lines, describeEffects(data, {&effect, 1}));
        if (const WeaponRow* weapon = data.weapons.find(effect.weapon);
            weapon != nullptr && effect.kind == EffectKind::GrantWeapon && effect.trigger == Trigger::Held) {
            lines.push_back(summarizeWeapon(data, *weapon));
        }
    }
    return lines;
}

std::string textOf(const std::vector<std::string>& lines) {
    const std::string text = joinedFilled(lines, "\n");
    return text.empty() ? GameText::tr("No effect") : text;
}

/// All but the text.
Face headOfLevels(const GameData& data, Holder holder, const std::string& id) {
    const PassiveRow* passive = holder == Holder::Passive ? data.passives.find(id) : nullptr;
    Face face{holderTitle(data, holder, id), iconOf(data, holder, id), {}, GameText::tr("Weapon"), {}, {}};
    if (passive != nullptr) {
        face.note = joinedFilled({GameText::tr("Passive"), joined(passive->tags)}, " · ");
        face.rarity = passive->rarity == Rarity::Common ? std::nullopt : std::optional(passive->rarity);
    }
    return face;
}

std::string descOf(const GameData& data, Holder holder, const std::string& id) {
    const Named* row = data.find(holder, id);
    return row != nullptr ? row->desc : "";
}

int levelAmong(const std::vector<HeldLevel>& levels, Holder holder, const std::string& id) {
    const HeldLevel* held = findIf(levels, [&](const HeldLevel& any) { return any.holder == holder && any.id == id; });
    return held != nullptr ? held->level : 0;
}

std::string describeStep(int from, int to) {
    return from == 0   ? std::string(GameText::tr("New!"))
           : from < to ? GameText::tr("Level %1 → %2").arg(from, to)
                       : GameText::tr("Level %1").arg(from);
}

/// What the level tables bring between two outfits, for the weapon that is `id` or has evolved from it. One that has
/// evolved gains from the tables of all its forms.
std::vector<std::string> gainsOfWeapon(const GameData& data, const Outfit& before, const Outfit& after,
                                       const HeldWeapon& weapon) {
    std::vector<std::string> lines;
    for (const HeldLevel& form : after.levels) {
        if (form.holder == Holder::Weapon && weapon.isOrWas(form.id)) {
            for (int level = levelAmong(before.levels, form.holder, form.id) + 1; level <= form.level; ++level) {
                append(lines, describeLevelRows(data, form.holder, form.id, level));
            }
        }
    }
    return lines;
}

} // namespace

std::string iconOf(const GameData& data, Holder holder, const std::string& id) {
    if (holder == Holder::Weapon) {
        return data.weapons.find(id)->icon;
    }
    if (const CardRow* card = holder == Holder::Card ? data.cards.find(id) : nullptr; card != nullptr && card->levels) {
        return iconOf(data, card->levels->first, card->levels->second);
    }
    const std::string& own = data.find(holder, id)->icon;
    const std::span<const EffectRow> effects = data.effects.of(holder, id);
    return data.assets.sprites.contains(own) && own != "icon_card" ? own
           : effects.empty()                                       ? "icon_card"
                                                                   : iconOf(data, effects.front());
}

std::optional<Face> faceOf(const GameData& data, Holder holder, const std::string& id, const Loadout& loadout,
                           const Build& build) {
    if (const CardRow* card = holder == Holder::Card ? data.cards.find(id) : nullptr; card != nullptr && card->levels) {
        return faceOf(data, card->levels->first, card->levels->second);
    }
    const Named* row = data.find(holder, id);
    const WeaponRow* weapon = holder == Holder::Weapon ? data.weapons.find(id) : nullptr;
    if (row == nullptr && weapon == nullptr) {
        return std::nullopt;
    }
    if (weapon != nullptr || holder == Holder::Passive) {
        Face face = headOfLevels(data, holder, id);
        std::vector<std::string> lines{weapon != nullptr ? summarizeWeapon(data, *weapon) : row->desc};
        append(lines, describeLevelTable(data, holder, id));
        face.text = textOf(lines);
        return face;
    }
    Face face{row->title(), iconOf(data, holder, id), {}, {}, {}, {}};
    std::vector<std::string> lines = linesOf(data, effectsOf(data, loadout, build, holder, id));
    addDetails(data, holder, id, face, lines);
    face.text = !row->desc.empty() ? row->desc : textOf(lines);
    return face;
}

Face faceOfOffer(const GameData& data, const CardRow& card, const Loadout& loadout, const Build& build, Tick tick) {
    if (card.levels && card.levels->first == Holder::Passive) {
        const std::string& id = card.levels->second;
        const int last = lastLevelOf(data, Holder::Passive, id);
        const int level = std::min(last, levelOfPassive(build, id));
        Face face = headOfLevels(data, Holder::Passive, id);
        face.step = describeStep(level, std::min(last, level + 1));
        face.text = joinedFilled(
            {descOf(data, Holder::Passive, id), textOf(describeLevel(data, Holder::Passive, id, level + 1))}, "\n");
        return face;
    }
    Face face = *faceOf(data, Holder::Card, card.id, loadout, build);
    const std::span<const EffectRow> effects = data.effects.of(Holder::Card, card.id);
    const EffectRow* effect = findIf(effects, [](const EffectRow& any) {
        return any.trigger == Trigger::Held &&
               (any.kind == EffectKind::LevelWeapon || any.kind == EffectKind::GrantWeapon);
    });
    if (effect == nullptr) {
        return face;
    }
    Build taken = build;
    taken.cards.push_back(card.id);
    const Outfit before = outfitOf(data, loadout, build, tick);
    const Outfit after = outfitOf(data, loadout, taken, tick);
    const auto isMeant = [&](const HeldWeapon& any) { return any.isOrWas(effect->weapon); };
    const HeldWeapon* held = findIf(before.weapons, isMeant);
    const HeldWeapon* raised = findIf(after.weapons, isMeant);
    if (raised == nullptr) {
        return face;
    }
    const int level = held != nullptr ? held->level : 0;
    std::vector<std::string> lines = gainsOfWeapon(data, before, after, *raised);
    if (card.levels) {
        face = headOfLevels(data, Holder::Weapon, raised->stats.id);
        lines.push_back(raised->level > level ? describeGrowth(data, raised->stats) : "");
    } else {
        lines.insert(lines.begin(), face.text);
    }
    face.step = card.levels || raised->level > level ? describeStep(level, raised->level) : "";
    face.text = textOf(lines);
    return face;
}

DamageSource sourceOfDamage(const GameData& data, const std::string& id) {
    if (const WeaponRow* weapon = data.weapons.find(id)) {
        return {weaponTitle(data, id), weapon->icon};
    }
    std::vector<Holder> holders(allHolders.begin(), allHolders.end());
    holders.push_back(Holder::Passive);
    for (const Holder holder : holders) {
        if (data.find(holder, id) != nullptr) {
            return {holderTitle(data, holder, id), iconOf(data, holder, id)};
        }
    }
    if (const DollRow* doll = data.dolls.find(id)) {
        return {doll->title(), doll->sprite};
    }
    const bool isUnnamed = id == nameOf(TableId::Drop);
    const DropRow* drop = findIf(data.drops, [&](const DropRow& any) {
        return (any.kind == EffectKind::Damage || any.kind == EffectKind::Status) &&
               (any.name == id || (isUnnamed && any.name.empty()));
    });
    return {isUnnamed ? GameText::tr("Pick-ups") : id, drop != nullptr ? drop->sprite : ""};
}

std::string describeRecipe(const GameData& data, const EvolutionRow& recipe) {
    const std::string weapon = weaponTitle(data, recipe.weapon);
    std::vector<std::string> parts{
        recipe.weaponLevel > 1 ? GameText::tr("%1 at level %2").arg(weapon, recipe.weaponLevel) : weapon,
        titlesOf(data, recipe.cards)};
    const auto add = [&](Holder holder, const std::vector<std::string>& ids) {
        append(parts, transformed(ids, [&](const std::string& id) { return holderTitle(data, holder, id); }));
    };
    add(Holder::Relic, recipe.relics);
    add(Holder::Passive, recipe.passives);
    parts.push_back(recipe.fromChest ? std::string(GameText::tr("a chest")) : "");
    return joinedFilled(parts, ", ");
}

std::string describeLoadout(const GameData& data, const DeckRules& rules, const Loadout& loadout) {
    std::vector<std::string> decks =
        transformed(loadout.decks, [&](const std::string& id) { return data.decks.find(id)->title(); });
    std::vector<std::string> contracts;
    for (const ContractRow& contract : data.contracts) {
        if (const int tier = countIn(loadout.contracts, contract.id); tier > 0) {
            contracts.push_back(contract.title() + (contract.maxTier > 1 ? " " + std::to_string(tier) : ""));
        }
    }
    const std::string cards = GameText::tr("%n card(s)", nullptr, totalOf(pileOf(data, rules, loadout)));
    const std::string brought = decks.empty() ? cards : joined(decks) + " (" + cards + ")";
    const std::string& doll = data.dolls.find(loadout.doll)->title();
    return contracts.empty() ? GameText::tr("%1 with %2").arg(doll, brought)
                             : GameText::tr("%1 with %2, under %3 (%4)")
                                   .arg(doll, brought, joined(contracts),
                                        GameText::tr("%n point(s)", nullptr, pointsOf(data, loadout)));
}

} // namespace hs
