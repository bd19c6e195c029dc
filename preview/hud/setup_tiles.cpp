#include "preview/hud/setup_tiles.h"

#include "core/base/text.h"
#include "core/model/game_data.h"
#include "preview/hud/hud.h"

#include <QCoreApplication>

namespace hs::preview {
namespace {

QString textOf(const std::string& text) {
    return QString::fromStdString(text);
}

class TileMaker {
    Q_DECLARE_TR_FUNCTIONS(Setup)

public:
    explicit TileMaker(PlayController& play)
        : play_(play), data_(*play.run()->data()), rules_(play.run()->state().deckRules()),
          wish_(play.run()->state().setup.loadout) {}

    std::vector<Tile> dolls() const {
        std::vector<Tile> tiles;
        for (const DollRow& doll : data_.dolls) {
            QStringList carries;
            for (const HeldWeapon& weapon : outfitOf(data_, {doll.id}, {}, 0).weapons) {
                carries += textOf(weaponTitle(data_, weapon.stats.id));
            }
            const QString line = carries.join(", ");
            QString text = tr("%1 HP · speed %2 · defence %3")
                               .arg(amountText(doll.hp), amountText(doll.moveSpeed), amountText(doll.defence));
            for (const std::string& id : doll.relics) {
                if (const std::optional<Face> relic = faceOf(data_, Holder::Relic, id)) {
                    text += '\n' + textOf(relic->title + ": " + relic->text);
                }
            }
            Tile& tile =
                tiles.emplace_back(Tile{textOf(doll.title()), doll.sprite, line, text, {}, doll.id == wish_.doll});
            edits(tile, [id = doll.id](Loadout& wish) { wish.doll = id; });
            lockBy(tile, lockOf(data_, wish_, doll));
        }
        return tiles;
    }

    std::vector<Tile> decks() const {
        std::vector<Tile> tiles;
        for (const DeckRow& deck : data_.decks) {
            QString text = !deck.desc.empty()    ? textOf(deck.desc)
                           : deck.weapon.empty() ? QString()
                                                 : tr("Weapon: %1").arg(textOf(weaponTitle(data_, deck.weapon)));
            for (const EvolutionRow& recipe : data_.evolutions) {
                text += recipe.weapon == deck.weapon ? '\n' + tr("%1 from %2")
                                                                  .arg(textOf(weaponTitle(data_, recipe.into)),
                                                                       textOf(describeRecipe(data_, recipe)))
                                                     : QString();
            }
            Tile& tile = tiles.emplace_back(Tile{textOf(deck.title()), deck.icon, deckFacts(deck), text,
                                                 wish_.hasDeck(deck.id) ? "✓" : "", wish_.hasDeck(deck.id)});
            edits(tile, [id = deck.id](Loadout& wish) {
                if (std::erase(wish.decks, id) == 0) {
                    wish.decks.push_back(id);
                }
            });
            if (tile.isOn && contains(rules_.forcedDecks, deck.id)) {
                lock(tile, tr("Forced here"));
            }
        }
        return tiles;
    }

    std::vector<TileGroup> cards() const {
        std::vector<TileGroup> groups(std::max<std::size_t>(1, wish_.decks.size()));
        for (std::size_t i = 0; i < wish_.decks.size(); ++i) {
            const DeckRow& deck = *data_.decks.find(wish_.decks[i]);
            groups[i].name =
                textOf(deck.title()) +
                (deck.costLimit ? QStringLiteral(" %1/%2").arg(costOfDeck(data_, wish_, deck.id)).arg(*deck.costLimit)
                                : QString());
        }
        for (const CardRow* card : cardsOfDecks(data_, wish_)) {
            const Face face = *faceOf(data_, Holder::Card, card->id);
            const int copies = copiesBrought(data_, wish_, *card);
            Tile tile = tileOf(face);
            tile.isOn = copies > 0;
            tile.badge = QStringLiteral("%1/%2").arg(copies).arg(card->copies);
            tile.note = face.cost ? tr("cost %1").arg(*face.cost) +
                                        (card->tags.empty() ? "" : " · " + textOf(joined(card->tags)))
                                  : tile.note;
            for (const std::string& id : card->prerequisites) {
                tile.text += '\n' + tr("Requires %1").arg(textOf(cardTitle(data_, id)));
            }
            edits(tile, [id = card->id, next = copies > 0 ? copies - 1 : card->copies](Loadout& wish) {
                wish.copies[id] = next;
            });
            lockBy(tile, lockOf(data_, wish_, *card));
            groups[data_.decks.empty()
                       ? 0
                       : static_cast<std::size_t>(std::find(wish_.decks.begin(), wish_.decks.end(), card->deck) -
                                                  wish_.decks.begin())]
                .tiles.push_back(std::move(tile));
        }
        return groups;
    }

    std::vector<Tile> contracts() const {
        const Loadout& taken = play_.run()->state().loadout;
        std::vector<Tile> tiles;
        for (const ContractRow& contract : data_.contracts) {
            const int tier = countIn(taken.contracts, contract.id);
            const bool isForced = contains(rules_.forcedContracts, contract.id);
            const Face face = *faceOf(data_, Holder::Contract, contract.id, taken);
            Tile& tile = tiles.emplace_back(tileOf(face));
            tile.isOn = tier > 0;
            tile.badge = tier > 0
                             ? tr("%1 · %2 pt").arg(QString(tier, 'I')).arg(tier * contract.points)
                             : tr("%1 pt").arg(contract.points) +
                                   (contract.maxTier > 1 ? QStringLiteral(" ×%1").arg(contract.maxTier) : QString());
            tile.line = isForced ? tr("Forced: %1").arg(tile.line) : tile.line;
            tile.note = isForced ? tr("Forced here") : tile.note;
            edits(tile, [id = contract.id, next = tier < contract.maxTier ? tier + 1 : 0](Loadout& wish) {
                wish.contracts[id] = next;
            });
            if (const ContractRow* other = conflictOf(data_, taken, contract)) {
                lock(tile, tr("Conflicts with %1").arg(textOf(other->title())));
            }
        }
        return tiles;
    }

    std::vector<Tile> upgrades() const {
        std::vector<Tile> tiles;
        for (const UpgradeRow& upgrade : data_.upgrades) {
            const int level = countIn(play_.account().profile().upgrades, upgrade.id);
            const std::optional<Earnings> price = priceOf(play_.account().profile(), upgrade);
            Tile& tile = tiles.emplace_back(tileOf(*faceOf(data_, Holder::Upgrade, upgrade.id)));
            QStringList parts;
            if (price && price->points > 0) {
                parts += price->points == 1 ? tr("1 point") : tr("%1 points").arg(price->points);
            }
            if (price && price->diamonds > 0) {
                parts += price->diamonds == 1 ? tr("1 diamond") : tr("%1 diamonds").arg(price->diamonds);
            }
            tile.line = !price ? tr("Bought") : parts.isEmpty() ? tr("Free") : parts.join(", ");
            tile.isOn = level > 0;
            tile.badge = QStringLiteral("%1/%2").arg(level).arg(upgrade.maxLevel);
            tile.choose = [&play = play_, upgrade] { play.account().buy(upgrade); };
            if (play_.account().isBypassed() || (price && !canAfford(play_.account().profile(), upgrade))) {
                lock(tile,
                     play_.account().isBypassed() ? tr("The profile is bypassed") : tr("Needs %1").arg(tile.line));
            }
        }
        return tiles;
    }

private:
    void edits(Tile& tile, const std::function<void(Loadout&)>& change) const {
        tile.choose = [&play = play_, change] {
            Loadout wish = play.setup().loadout;
            change(wish);
            play.setLoadout(wish);
        };
    }

    static void lock(Tile& tile, const QString& reason) {
        tile.isLocked = true;
        tile.line = reason;
        tile.note.clear();
        tile.choose = [] {};
    }

    static void lockBy(Tile& tile, const UpgradeRow* upgrade) {
        if (upgrade != nullptr) {
            lock(tile, tr("Unlocked by %1").arg(textOf(upgrade->title())));
        }
    }

    QString deckFacts(const DeckRow& deck) const {
        Loadout alone = wish_;
        alone.decks = {deck.id};
        return tr("%1 cards").arg(totalOf(pileOf(data_, {}, alone))) +
               (deck.costLimit ? tr(" · cost %1/%2").arg(costOfDeck(data_, wish_, deck.id)).arg(*deck.costLimit)
                               : QString());
    }

    PlayController& play_;
    const GameData& data_;
    const DeckRules& rules_;
    const Loadout& wish_;
};

} // namespace

Tile tileOf(const Face& face) {
    Tile tile{textOf(face.title), face.icon, textOf(face.text).replace('\n', "; "), textOf(face.text)};
    tile.note = textOf(face.note);
    return tile;
}

std::vector<SetupPage::Tab> setupTabs(const GameData& data) {
    using enum SetupPage::Tab;
    std::vector tabs{Doll, Decks, Cards, Contracts, Upgrades};
    std::erase_if(tabs, [&](SetupPage::Tab tab) {
        return tab == Decks       ? data.decks.empty()
               : tab == Contracts ? data.contracts.empty()
                                  : tab == Upgrades && data.upgrades.empty();
    });
    return tabs;
}

bool hasChoices(const GameData& data, const DeckRules& rules) {
    return data.dolls.size() > 1 || setupTabs(data).size() > 2 || !data.standInTables.contains(TableId::Card) ||
           rules != DeckRules();
}

std::vector<TileGroup> setupTiles(PlayController& play, SetupPage::Tab tab) {
    using enum SetupPage::Tab;
    const TileMaker maker(play);
    return tab == Cards ? maker.cards()
                        : std::vector<TileGroup>{{{},
                                                  tab == Doll        ? maker.dolls()
                                                  : tab == Decks     ? maker.decks()
                                                  : tab == Contracts ? maker.contracts()
                                                                     : maker.upgrades()}};
}

QString rulesText(const GameData& data, const DeckRules& rules) {
    QStringList parts;
    if (rules.fixedCards || rules.maxCards) {
        parts += rules.fixedCards ? TileMaker::tr("exactly %1 cards").arg(*rules.fixedCards)
                                  : TileMaker::tr("at most %1 cards").arg(*rules.maxCards);
    }
    for (const std::string& id : std::set(rules.forcedCards.begin(), rules.forcedCards.end())) {
        parts += TileMaker::tr("%1 × %2 put in")
                     .arg(std::count(rules.forcedCards.begin(), rules.forcedCards.end(), id))
                     .arg(textOf(cardTitle(data, id)));
    }
    for (const DeckRow& deck : data.decks) {
        if (contains(rules.forcedDecks, deck.id)) {
            parts += TileMaker::tr("the deck %1 forced").arg(textOf(deck.title()));
        }
    }
    return parts.isEmpty() ? QString() : TileMaker::tr("Here: %1.").arg(parts.join(", "));
}

} // namespace hs::preview
