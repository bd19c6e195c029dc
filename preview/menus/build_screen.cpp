#include "core/game/cards/cards.h"
#include "preview/menus/screens.h"
#include "preview/menus/tiles.h"

namespace hs::preview::menus {
namespace {

Tile weaponTile(const GameData& data, const HeldWeapon& held) {
    const WeaponRow& weapon = held.stats;
    const QString facts =
        Menus::tr("%1 attack every %2 s").arg(amountText(weapon.attack), toQt(rounded(weapon.cooldownSec)));
    Tile tile{toQt(weaponTitle(data, weapon.id)), weapon.icon, facts, facts, Menus::tr("Lv %1").arg(held.level), true};
    tile.note = Menus::tr("Weapon");
    tile.text += recipeLines(data, weapon.id);
    return tile;
}

std::vector<Tile> heldTiles(const Screen& screen) {
    const GameData& data = screen.data();
    const RunState& state = screen.state();
    std::vector<Tile> tiles =
        transformed(state.weapons, [&](const HeldWeapon& held) { return weaponTile(data, held); });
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
