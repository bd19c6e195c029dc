#include "core/game/rules/level_text.h"
#include "preview/menus/screens.h"
#include "preview/menus/tiles.h"

#include <algorithm>
#include <limits>

namespace hs::preview::menus {
namespace {

using Tab = SetupPage::Tab;

/// Lists what each tab offers, and what choosing each thing does.
class SetupTiles {
public:
    explicit SetupTiles(PlayController& play)
        : play_(play), data_(*play.run()->data()), rules_(play.run()->state().deckRules()),
          chosen_(play.run()->state().setup.loadout) {}

    std::vector<Tile> dolls() const {
        std::vector<Tile> tiles;
        for (const DollRow& doll : data_.dolls) {
            const auto titleOf = [&](const HeldWeapon& weapon) { return weaponTitle(data_, weapon.stats.id); };
            const QString line = toQt(joined(transformed(outfitOf(data_, {doll.id}, {}, 0).weapons, titleOf), ", "));
            QString text = Menus::tr("%1 HP · speed %2 · defence %3")
                               .arg(amountText(doll.hp), amountText(doll.moveSpeed), amountText(doll.defence));
            for (const std::string& trait : describeDoll(data_, doll)) {
                text += '\n' + toQt(trait);
            }
            for (const std::string& id : doll.relics) {
                if (const std::optional<Face> relic = faceOf(data_, Holder::Relic, id)) {
                    text += '\n' + toQt(relic->title + ": " + relic->text);
                }
            }
            Tile& tile =
                tiles.emplace_back(Tile{toQt(doll.title()), doll.sprite, line, text, {}, doll.id == chosen_.doll});
            onChoose(tile, [id = doll.id](Loadout& chosen) { chosen.doll = id; });
            lockBy(tile, lockOf(data_, chosen_, doll));
        }
        return tiles;
    }

    std::vector<Tile> decks() const {
        std::vector<Tile> tiles;
        for (const DeckRow& deck : data_.decks) {
            QString text = !deck.desc.empty()    ? toQt(deck.desc)
                           : deck.weapon.empty() ? QString()
                                                 : Menus::tr("Weapon: %1").arg(toQt(weaponTitle(data_, deck.weapon)));
            text += recipeLines(data_, deck.weapon);
            Tile& tile = tiles.emplace_back(Tile{toQt(deck.title()), deck.icon, deckFacts(deck), text,
                                                 chosen_.hasDeck(deck.id) ? "✓" : "", chosen_.hasDeck(deck.id)});
            onChoose(tile, [id = deck.id](Loadout& chosen) {
                if (std::erase(chosen.decks, id) == 0) {
                    chosen.decks.push_back(id);
                }
            });
            if (tile.isOn && contains(rules_.forcedDecks, deck.id)) {
                lock(tile, Menus::tr("Forced here"));
            }
        }
        return tiles;
    }

    /// One group for each deck that is brought.
    std::vector<TileGroup> cards() const {
        std::vector<TileGroup> groups(std::max<std::size_t>(1, chosen_.decks.size()));
        for (std::size_t i = 0; i < chosen_.decks.size(); ++i) {
            const DeckRow& deck = *data_.decks.find(chosen_.decks[i]);
            groups[i].name =
                toQt(deck.title()) +
                (deck.costLimit ? QStringLiteral(" %1/%2").arg(costOfDeck(data_, chosen_, deck.id)).arg(*deck.costLimit)
                                : QString());
        }
        for (const CardRow* card : cardsOfDecks(data_, chosen_)) {
            const Face face = *faceOf(data_, Holder::Card, card->id);
            const int copies = copiesBrought(data_, chosen_, *card);
            Tile tile = tileOf(face);
            tile.isOn = copies > 0;
            tile.badge = QStringLiteral("%1/%2").arg(copies).arg(card->copies);
            tile.note = face.cost ? Menus::tr("cost %1").arg(*face.cost) +
                                        (card->tags.empty() ? "" : " · " + toQt(joined(card->tags)))
                                  : tile.note;
            for (const std::string& id : card->prerequisites) {
                tile.text += '\n' + Menus::tr("Requires %1").arg(toQt(cardTitle(data_, id)));
            }
            onChoose(tile, [id = card->id, next = copies > 0 ? copies - 1 : card->copies](Loadout& chosen) {
                chosen.copies[id] = next;
            });
            lockBy(tile, lockOf(data_, chosen_, *card));
            const auto deck =
                data_.decks.empty() ? 0 : std::ranges::find(chosen_.decks, card->deck) - chosen_.decks.begin();
            groups[static_cast<std::size_t>(deck)].tiles.push_back(std::move(tile));
        }
        return groups;
    }

    std::vector<Tile> contracts() const {
        const Loadout& taken = play_.run()->state().loadout;
        std::vector<Tile> tiles;
        for (const ContractRow& contract : data_.contracts) {
            const int tier = countIn(taken.contracts, contract.id);
            const bool isForced = contains(rules_.forcedContracts, contract.id);
            Tile& tile = tiles.emplace_back(tileOf(*faceOf(data_, Holder::Contract, contract.id, taken)));
            tile.isOn = tier > 0;
            tile.badge = tier > 0
                             ? Menus::tr("%1 · %2 pt").arg(QString(tier, 'I')).arg(tier * contract.points)
                             : Menus::tr("%1 pt").arg(contract.points) +
                                   (contract.maxTier > 1 ? QStringLiteral(" ×%1").arg(contract.maxTier) : QString());
            tile.line = isForced ? Menus::tr("Forced: %1").arg(tile.line) : tile.line;
            tile.note = isForced ? Menus::tr("Forced here") : tile.note;
            onChoose(tile, [id = contract.id, next = tier < contract.maxTier ? tier + 1 : 0](Loadout& chosen) {
                chosen.contracts[id] = next;
            });
            if (const ContractRow* other = conflictOf(data_, taken, contract)) {
                lock(tile, Menus::tr("Conflicts with %1").arg(toQt(other->title())));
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
            const auto [points, diamonds] = price.value_or(Earnings());
            const QString cost = listText({points > 0 ? Menus::tr("%n point(s)", nullptr, points) : "",
                                           diamonds > 0 ? Menus::tr("%n diamond(s)", nullptr, diamonds) : ""});
            tile.line = !price ? Menus::tr("Bought") : cost.isEmpty() ? Menus::tr("Free") : cost;
            tile.isOn = level > 0;
            tile.badge = QStringLiteral("%1/%2").arg(level).arg(upgrade.maxLevel);
            tile.choose = [&play = play_, upgrade] { play.account().buy(upgrade); };
            if (play_.account().isBypassed()) {
                lock(tile, Menus::tr("The profile is bypassed"));
            } else if (price && !canAfford(play_.account().profile(), upgrade)) {
                lock(tile, Menus::tr("Needs %1").arg(tile.line));
            }
        }
        return tiles;
    }

private:
    void onChoose(Tile& tile, const std::function<void(Loadout&)>& change) const {
        tile.choose = [&play = play_, change] {
            Loadout chosen = play.setup().loadout;
            change(chosen);
            play.setLoadout(chosen);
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
            lock(tile, Menus::tr("Unlocked by %1").arg(toQt(upgrade->title())));
        }
    }

    QString deckFacts(const DeckRow& deck) const {
        Loadout alone = chosen_;
        alone.decks = {deck.id};
        return Menus::tr("%n card(s)", nullptr, totalOf(pileOf(data_, {}, alone))) +
               (deck.costLimit
                    ? Menus::tr(" · cost %1/%2").arg(costOfDeck(data_, chosen_, deck.id)).arg(*deck.costLimit)
                    : QString());
    }

    PlayController& play_;
    const GameData& data_;
    const DeckRules& rules_;
    const Loadout& chosen_;
};

/// The tabs that have anything in them, with their names.
std::vector<std::pair<Tab, QString>> tabsOf(const GameData& data) {
    std::vector<std::pair<Tab, QString>> tabs{{Tab::Doll, Menus::tr("Doll")},
                                              {Tab::Decks, data.decks.empty() ? "" : Menus::tr("Decks")},
                                              {Tab::Cards, Menus::tr("Cards")},
                                              {Tab::Contracts, data.contracts.empty() ? "" : Menus::tr("Contracts")},
                                              {Tab::Upgrades, data.upgrades.empty() ? "" : Menus::tr("Upgrades")}};
    std::erase_if(tabs, [](const auto& tab) { return tab.second.isEmpty(); });
    return tabs;
}

/// A tab's tiles, and a line of advice.
std::pair<std::vector<TileGroup>, QString> contentOf(const Screen& screen, Tab tab) {
    const SetupTiles tiles(screen.play);
    const GameData& data = screen.data();
    const Profile& profile = screen.play.account().profile();
    const auto count = [](std::int64_t n) {
        return static_cast<int>(std::min<std::int64_t>(n, std::numeric_limits<int>::max()));
    };
    switch (tab) {
    case Tab::Decks:
        return {{{{}, tiles.decks()}},
                Menus::tr("Bring %1 to %n deck(s). Each is a weapon and its cards.", nullptr, data.settings.maxDecks)
                    .arg(std::min<qsizetype>(data.settings.minDecks, std::ssize(data.decks)))};
    case Tab::Cards:
        return {tiles.cards(), Menus::tr("Choose a card to leave a copy out. Fewer cards bring a combination sooner.")};
    case Tab::Contracts:
        return {{{{}, tiles.contracts()}}, Menus::tr("Choose a contract to raise its tier. A clear pays its points.")};
    case Tab::Upgrades:
        return {{{{}, tiles.upgrades()}},
                Menus::tr("You have %1 and %2.")
                    .arg(Menus::tr("%n point(s)", nullptr, count(profile.points)),
                         Menus::tr("%n diamond(s)", nullptr, count(profile.diamonds)))};
    case Tab::Doll: break;
    }
    return {{{{}, tiles.dolls()}}, Menus::tr("Pick a doll.")};
}

/// "Here: at most 30 cards, the deck Blade forced." Empty when there are no rules.
QString rulesText(const GameData& data, const DeckRules& rules) {
    QStringList parts;
    if (rules.fixedCards || rules.maxCards) {
        parts += rules.fixedCards ? Menus::tr("exactly %n card(s)", nullptr, *rules.fixedCards)
                                  : Menus::tr("at most %n card(s)", nullptr, *rules.maxCards);
    }
    for (const std::string& id : std::set(rules.forcedCards.begin(), rules.forcedCards.end())) {
        parts +=
            Menus::tr("%1 × %2 put in").arg(std::ranges::count(rules.forcedCards, id)).arg(toQt(cardTitle(data, id)));
    }
    for (const DeckRow& deck : data.decks) {
        if (contains(rules.forcedDecks, deck.id)) {
            parts += Menus::tr("the deck %1 forced").arg(toQt(deck.title()));
        }
    }
    return parts.isEmpty() ? QString() : Menus::tr("Here: %1.").arg(parts.join(", "));
}

} // namespace

bool hasChoices(const GameData& data, const DeckRules& rules) {
    return data.dolls.size() > 1 || tabsOf(data).size() > 2 || !data.standInTables.contains(TableId::Card) ||
           rules != DeckRules();
}

void layOutSetup(Screen& screen) {
    const RunState& state = screen.state();
    const GameData& data = screen.data();
    screen.identity = "setup";
    const QRectF inner = addSheet(screen);

    PlayController& play = screen.play;
    const auto tabs = tabsOf(data);
    QStringList names;
    std::size_t current = 0;
    for (const auto& [tab, name] : tabs) {
        current = tab == play.setupPage()->tab ? static_cast<std::size_t>(names.size()) : current;
        names += name;
    }
    const auto showTab = [&play, tabs](int i) {
        play.showSetupPage(SetupPage{tabs[static_cast<std::size_t>(i)].first});
    };
    addTabs(screen, {inner.topLeft(), QSizeF(inner.width(), 32)}, names, static_cast<int>(current), showTab, true);

    const Tab tab = tabs[current].first;
    const auto [groups, advice] = contentOf(screen, tab);
    const QRectF second(inner.left(), inner.top() + 39, inner.width(), 26);
    const bool hasPages = addPages(screen, groups, inner.adjusted(0, 39, 0, -60), play.setupPage()->page,
                                   [&play, tab](int i) { play.showSetupPage(SetupPage{tab, i}); });

    const std::vector<std::string> faults = faultsOf(data, state.deckRules(), state.setup.loadout);
    const QString status = faults.empty() ? toQt(describeLoadout(data, state.deckRules(), state.loadout)) + ". " +
                                                rulesText(data, state.deckRules())
                                          : toQt(faults.front());
    const QRectF start(inner.right() - 156, inner.bottom() - 44, 150, 42);
    screen.backdrop.emplace_back([=, advice = advice, isFaulty = !faults.empty()](Canvas& canvas) {
        canvas.panel({inner.left(), inner.bottom() - 60, inner.width() - 6, 1}, 0, 0x30FFFFFF);
        const QRectF foot(inner.left(), inner.bottom() - 56, start.left() - inner.left() - 10, hasPages ? 38 : 56);
        canvas.paragraph(foot, status, 16, isFaulty ? ink::red : ink::gold, alignLeft);
        canvas.paragraph(hasPages ? QRectF(foot.bottomLeft(), QSizeF(foot.width(), 20)) : second, advice,
                         hasPages ? 14 : 16, ink::dim, alignLeft);
    });
    screen.items.push_back({Menus::tr("Start (N)"), screen.playAs(std::nullopt), Qt::Key_N, faults.empty(), start});
}

} // namespace hs::preview::menus
