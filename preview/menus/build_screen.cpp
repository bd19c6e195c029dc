#include "core/game/cards/cards.h"
#include "core/game/player/player.h"
#include "core/game/rules/parts_text.h"
#include "preview/menus/screens.h"
#include "preview/menus/tiles.h"

#include <optional>
#include <utility>

namespace hs::preview::menus {
namespace {

QString levelBadge(int level, int last) {
    return last > 1 ? Menus::tr("Lv %1/%2").arg(level).arg(last) : QString();
}

/// With its numbers as they are now.
Tile weaponTile(const GameData& data, const RunState& state, const HeldWeapon& held) {
    const WeaponRow& weapon = held.stats;
    std::vector<std::string> lines{summarizeWeapon(data, weapon)};
    for (const HeldEffect& trigger : state.triggers) {
        if (trigger.holder == Holder::Weapon && held.isOrWas(trigger.id)) {
            append(lines, describeEffects(data, {&trigger.effect, 1}, trigger.id));
        }
    }
    return {.title = toQt(weaponTitle(data, weapon.id)),
            .icon = weapon.icon,
            .line = onOneLine(lines.front()),
            .text = toQt(joined(lines, "\n")) + recipeLines(data, weapon.id),
            .badge = levelBadge(held.level, weapon.maxLevel),
            .isOn = true,
            .note = Menus::tr("Weapon")};
}

Tile passiveTile(const GameData& data, const HeldLevel& held) {
    Face face = *faceOf(data, held.holder, held.id);
    const std::string sums = joined(describeLevelsUpTo(data, held.holder, held.id, held.level), "\n");
    face.text = joinedFilled({sums, data.passives.find(held.id)->desc}, "\n");
    Tile tile = tileOf(face);
    tile.badge = levelBadge(held.level, lastLevelOf(data, held.holder, held.id));
    tile.isOn = true;
    return tile;
}

/// Nothing for a doll that has none of these stats, and has gained nothing by its levels.
std::optional<Tile> dollTile(const GameData& data, const RunState& state) {
    const Player& player = state.player;
    const auto stat = [](bool isShown, const QString& text) { return isShown ? text : QString(); };
    const int revivals = revivalsLeft(state);
    const QString stats =
        listText({stat(player.armor > 0, Menus::tr("armour %1").arg(amountText(player.armor))),
                  stat(player.dodgeChance > 0, Menus::tr("dodge %1").arg(toQt(percentOf(player.dodgeChance)))),
                  stat(player.luck != 1, Menus::tr("luck %1").arg(toQt(percentOf(player.luck)))),
                  stat(player.revivals > 0, Menus::tr("%n revival(s) left", nullptr, revivals))},
                 " · ");
    const std::string text = joinedFilled(
        {stats.toStdString(), joined(describeLevelsUpTo(data, Holder::Doll, state.doll.id, state.build.level))}, "\n");
    if (text.empty()) {
        return std::nullopt;
    }
    Tile tile = tileOf({state.doll.title(), state.doll.sprite, text, Menus::tr("Doll").toStdString(), {}, {}});
    tile.badge = Menus::tr("Lv %1").arg(player.level);
    tile.isOn = true;
    return tile;
}

std::vector<Tile> heldTiles(const Screen& screen) {
    const GameData& data = screen.data();
    const RunState& state = screen.state();
    std::vector<Tile> tiles =
        transformed(state.weapons, [&](const HeldWeapon& held) { return weaponTile(data, state, held); });
    for (const HeldLevel& held : state.levels) {
        if (held.holder == Holder::Passive) {
            tiles.push_back(passiveTile(data, held));
        }
    }
    if (std::optional<Tile> doll = dollTile(data, state)) {
        tiles.push_back(*std::move(doll));
    }
    const auto add = [&](Holder holder, const std::string& id, const QString& badge, bool isOn) {
        if (const std::optional<Face> face = faceOf(data, holder, id, state.loadout, state.build)) {
            Tile& tile = tiles.emplace_back(tileOf(*face));
            tile.badge = badge;
            tile.isOn = isOn;
        }
    };
    for (const SynergyRow& synergy : data.synergies) {
        const bool isHeld = contains(state.passives, std::pair(Holder::Synergy, synergy.id));
        if (const int count = countOfTag(data, state.build, synergy.tag); isHeld || count > 0) {
            add(Holder::Synergy, synergy.id,
                synergy.tag.empty() ? QString() : QStringLiteral("%1/%2").arg(count).arg(synergy.count), isHeld);
        }
    }
    for (const auto& [id, tier] : state.loadout.contracts) {
        add(Holder::Contract, id, QString(tier, 'I'), contains(state.passives, std::pair(Holder::Contract, id)));
    }
    for (const std::string& id : state.build.relics) {
        add(Holder::Relic, id, {}, true);
    }
    for (const std::string& id : slottedCards(data, state.build)) {
        tiles.emplace_back(heldCardTile(screen, id)).isOn = true;
    }
    return tiles;
}

} // namespace

void layOutBuild(Screen& screen) {
    screen.identity = "build";
    const QRectF inner = addSheet(screen);
    screen.backdrop.emplace_back([inner](Canvas& canvas) {
        canvas.label({inner.topLeft(), QSizeF(inner.width(), 32)}, Menus::tr("Your build"), 24, ink::gold,
                     Qt::AlignLeft);
    });
    screen.items.push_back({Menus::tr("Back (B)"), [&play = screen.play] { play.showBuildPage(std::nullopt); },
                            Qt::Key_B, true, QRectF(inner.right() - 156, inner.top(), 150, 32)});
    addPages(screen, {{{}, heldTiles(screen)}}, inner.adjusted(0, 39, 0, 0), *screen.play.buildPage(),
             [&play = screen.play](int page) { play.showBuildPage(page); });
}

} // namespace hs::preview::menus
