// All that the player holds, to be read at leisure.
#include "core/base/text.h"
#include "core/game/cards/cards.h"
#include "core/model/game_data.h"
#include "preview/hud/hud.h"
#include "preview/hud/menu.h"
#include "preview/hud/setup_tiles.h"

namespace hs::preview {
namespace {

Tile weaponTile(const GameData& data, const HeldWeapon& held) {
    const WeaponRow& weapon = held.stats;
    const QString facts = Menu::tr("%1 attack every %2 s")
                              .arg(amountText(weapon.attack), QString::fromStdString(rounded(weapon.cooldownSec)));
    Tile tile{QString::fromStdString(weaponTitle(data, weapon.id)),
              weapon.icon,
              facts,
              facts,
              Menu::tr("Lv %1").arg(held.level),
              true};
    tile.note = Menu::tr("Weapon");
    for (const EvolutionRow& recipe : data.evolutions) {
        if (recipe.weapon == weapon.id) {
            tile.text += '\n' + Menu::tr("%1 from %2")
                                    .arg(QString::fromStdString(weaponTitle(data, recipe.into)),
                                         QString::fromStdString(describeRecipe(data, recipe)));
        }
    }
    return tile;
}

std::vector<Tile> heldTiles(const GameData& data, const RunState& state) {
    std::vector<Tile> tiles(state.weapons.size());
    std::ranges::transform(state.weapons, tiles.begin(),
                           [&](const HeldWeapon& held) { return weaponTile(data, held); });
    const auto add = [&](Holder holder, const std::string& id, const QString& badge, bool isOn) {
        if (const std::optional<Face> face = faceOf(data, holder, id, state.loadout, state.build)) {
            Tile& tile = tiles.emplace_back(tileOf(*face));
            tile.badge = badge;
            tile.isOn = isOn;
        }
    };
    for (const SynergyRow& synergy : data.synergies) {
        const bool isHeld = contains(state.standing, std::pair(Holder::Synergy, synergy.id));
        if (const int count = countOfTag(data, state.build, synergy.tag); isHeld || count > 0) {
            add(Holder::Synergy, synergy.id,
                synergy.tag.empty() ? QString() : QStringLiteral("%1/%2").arg(count).arg(synergy.count), isHeld);
        }
    }
    for (const auto& [id, tier] : state.loadout.contracts) {
        add(Holder::Contract, id, QString(tier, 'I'), contains(state.standing, std::pair(Holder::Contract, id)));
    }
    for (const std::string& id : state.build.relics) {
        add(Holder::Relic, id, {}, true);
    }
    for (const std::string& id : slottedCards(data, state.build)) {
        add(Holder::Card, id,
            QStringLiteral("×%1").arg(std::count(state.build.cards.begin(), state.build.cards.end(), id)), true);
    }
    for (Tile& tile : tiles) {
        tile.choose = [] {};
    }
    return tiles;
}

} // namespace

void Menu::addBuild() {
    identity_ = "build";
    const QRectF inner = addSheet();
    backdrop_.emplace_back([inner](Canvas& canvas) {
        canvas.label({inner.topLeft(), QSizeF(inner.width(), 32)}, tr("Your build"), 24, ink::gold, Qt::AlignLeft);
    });
    items_.push_back({{inner.right() - 156, inner.top(), 150, 32},
                      tr("Back (B)"),
                      [&play = play_] { play.showBuildPage(std::nullopt); },
                      Qt::Key_B});
    addPages({{{}, heldTiles(data(), state())}}, inner.adjusted(0, 39, 0, 0), *play_.buildPage(),
             [&play = play_](int page) { play.showBuildPage(page); });
}

} // namespace hs::preview
