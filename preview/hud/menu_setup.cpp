// The set-up screen: tabs, a grid of tiles, and the loadout as it stands.
#include "core/model/game_data.h"
#include "preview/hud/menu.h"
#include "preview/hud/setup_tiles.h"

#include <algorithm>
#include <array>

namespace hs::preview {

void Menu::addSetup() {
    using Tab = SetupPage::Tab;
    identity_ = "setup";
    const QRectF inner = addSheet();

    const std::vector<Tab> tabs = setupTabs(data());
    const Tab tab =
        std::count(tabs.begin(), tabs.end(), play_.setupPage()->tab) > 0 ? play_.setupPage()->tab : Tab::Doll;
    QStringList names;
    for (const Tab each : tabs) {
        names += std::array{tr("Doll"), tr("Decks"), tr("Cards"), tr("Contracts"),
                            tr("Upgrades")}[static_cast<std::size_t>(each)];
    }
    addTabs(
        {inner.topLeft(), QSizeF(inner.width(), 32)}, names,
        static_cast<int>(std::find(tabs.begin(), tabs.end(), tab) - tabs.begin()),
        [&play = play_, tabs](int i) { play.showSetupPage(SetupPage{tabs[static_cast<std::size_t>(i)]}); }, true);

    const QRectF second(inner.left(), inner.top() + 39, inner.width(), 26);
    const bool hasPages = addPages(setupTiles(play_, tab), inner.adjusted(0, 39, 0, -60), play_.setupPage()->page,
                                   [&play = play_, tab](int i) { play.showSetupPage(SetupPage{tab, i}); });

    const Settings& settings = data().settings;
    const QString advice = std::array{tr("Pick a doll."),
                                      tr("Bring %1 to %2 decks. Each is a weapon and its cards.")
                                          .arg(std::min<qsizetype>(settings.minDecks, std::ssize(data().decks)))
                                          .arg(settings.maxDecks),
                                      tr("Choose a card to leave a copy out. Fewer cards bring a combination sooner."),
                                      tr("Choose a contract to raise its tier. A clear pays its points."),
                                      tr("You have %1 points and %2 diamonds.")
                                          .arg(play_.account().profile().points)
                                          .arg(play_.account().profile().diamonds)}[static_cast<std::size_t>(tab)];
    const std::vector<std::string> faults = faultsOf(data(), state().deckRules(), state().setup.loadout);
    const QString status = faults.empty()
                               ? QString::fromStdString(describeLoadout(data(), state().deckRules(), state().loadout)) +
                                     ". " + rulesText(data(), state().deckRules())
                               : QString::fromStdString(faults.front());
    const QRectF start(inner.right() - 156, inner.bottom() - 44, 150, 42);
    backdrop_.emplace_back([=, isFaulty = !faults.empty()](Canvas& canvas) {
        canvas.panel({inner.left(), inner.bottom() - 60, inner.width() - 6, 1}, 0, 0x30FFFFFF);
        const QRectF foot(inner.left(), inner.bottom() - 56, start.left() - inner.left() - 10, hasPages ? 38 : 56);
        canvas.paragraph(foot, status, 16, isFaulty ? ink::red : ink::gold, Qt::AlignLeft | Qt::AlignVCenter);
        canvas.paragraph(hasPages ? QRectF(foot.bottomLeft(), QSizeF(foot.width(), 20)) : second, advice,
                         hasPages ? 14 : 16, ink::dim, Qt::AlignLeft | Qt::AlignVCenter);
    });
    items_.push_back({start, tr("Start (N)"), playAs(nullptr), Qt::Key_N, faults.empty()});
}

} // namespace hs::preview
