#include "preview/menus/menu.h"

#include "preview/menus/screens.h"
#include "preview/play/lobby.h"

#include <algorithm>
#include <limits>

namespace hs::preview::menus {
namespace {

using Phase = PlayController::Phase;
using Layout = void (*)(Screen&);

/// Null when no screen is open.
Layout layoutFor(const PlayController& play) {
    if (play.phase() == Phase::Empty || play.loopsAgainstDummy()) {
        return nullptr;
    }
    const Lobby::Page page = play.lobby() != nullptr ? play.lobby()->page() : Lobby::Page::Game;
    const RunState& state = play.run()->state();
    // The first whose condition holds is shown.
    for (const auto& [isShown, layout] : std::initializer_list<std::pair<bool, Layout>>{
             {page == Lobby::Page::Title, layOutTitle},
             {page == Lobby::Page::Stages, layOutStageList},
             {page == Lobby::Page::Options, layOutOptions},
             {page == Lobby::Page::Leaving, layOutLeaving},
             {play.setupPage().has_value(), layOutSetup},
             {play.buildPage().has_value(), layOutBuild},
             {play.phase() == Phase::Over, layOutResult},
             {!state.draw.swapsFor.empty(), layOutSwap},
             {!state.offer.empty(), layOutDraw},
             {play.phase() == Phase::Ready, layOutStart},
             {state.isIn(WavePhase::Summary), layOutWaveReward},
             {state.isShopping(), layOutShop},
             {state.isIn(CampaignPhase::Map), layOutCampaignMap},
             {state.isIn(CampaignPhase::Reward), layOutFightReward},
             {state.isIn(CampaignPhase::Rest), layOutRest},
             {play.phase() == Phase::Paused, layOutPause},
         }) {
        if (isShown) {
            return layout;
        }
    }
    return nullptr;
}

/// All lock buttons have one key, which goes to that of the selected offer.
std::optional<std::size_t> itemOfKey(const std::vector<MenuItem>& items, std::size_t selected, int key) {
    for (std::size_t i = 0; i < items.size() && key != 0; ++i) {
        if (items[i].key == key && (items[i].paint || !items[i].offer || items[i].offer == items[selected].offer)) {
            return i;
        }
    }
    return std::nullopt;
}

/// The item one step from the selected, wrapping round in a row. A step is (±1, 0) or (0, ±1).
std::size_t neighbour(const std::vector<MenuItem>& items, std::size_t selected, QPoint step) {
    constexpr double wrapCost = 1e6;
    const QPointF from = items[selected].box.center();
    std::pair best(std::numeric_limits<double>::max(), selected);
    for (std::size_t i = 0; i < items.size(); ++i) {
        const QPointF offset = items[i].box.center() - from;
        const double ahead = QPointF::dotProduct(offset, step);
        if (step.x() != 0 && qAbs(offset.y()) < 1 && i != selected) {
            best = std::min(best, {ahead + (ahead < 0 ? wrapCost : 0), i});
        } else if (step.y() != 0 && ahead >= 1) {
            best = std::min(best, {ahead * 100 + qAbs(offset.x()), i});
        }
    }
    return best.second;
}

} // namespace

Screen Menu::screen() const {
    Screen screen{play_, QRectF({0, 0}, QSizeF(viewSizePx_()) / Canvas::scaleFor(viewSizePx_()))};
    if (const Layout layOut = layoutFor(play_)) {
        layOut(screen);
    }
    return screen;
}

void Menu::update() {
    const Screen shown = screen();
    QString identity = shown.identity;
    for (const MenuItem& item : shown.items) {
        identity += shown.identity.isEmpty() ? item.label + '\n' : QString();
    }
    if (std::exchange(identity_, identity) != identity || selected_ >= shown.items.size()) {
        selected_ = shown.firstSelected;
    }
}

bool Menu::isInLobby() const {
    return play_.lobby() != nullptr && play_.lobby()->page() != Lobby::Page::Game;
}

std::optional<std::size_t> Menu::itemAt(const Screen& shown, QPointF px) const {
    const QPointF point = px / Canvas::scaleFor(viewSizePx_());
    const auto found =
        std::ranges::find_if(shown.items, [&](const MenuItem& item) { return item.box.contains(point); });
    return found != shown.items.end() ? std::optional<std::size_t>(found - shown.items.begin()) : std::nullopt;
}

bool Menu::hover(QPointF px) {
    const std::size_t item = itemAt(screen(), px).value_or(selected_);
    return std::exchange(selected_, item) != item;
}

bool Menu::click(QPointF px) const {
    const Screen shown = screen();
    const std::optional<std::size_t> item = itemAt(shown, px);
    if (item) {
        shown.items[*item].choose();
    }
    return item.has_value();
}

bool Menu::handleShortcut(int key) {
    if (key == Qt::Key_M) {
        ViewOptions options = play_.presentation().options();
        options.muted = !options.muted;
        play_.presentation().setOptions(options);
    } else if (key == Qt::Key_T && play_.lobby() != nullptr) {
        emit play_.lobby()->requested(Lobby::Request::Note);
    } else if (key == Qt::Key_B || (key == Qt::Key_Escape && play_.buildPage())) {
        play_.showBuildPage(play_.buildPage() ? std::nullopt : std::optional(0));
    } else if (key == Qt::Key_Escape && play_.setupPage()) {
        play_.showSetupPage(std::nullopt);
    } else if (key == Qt::Key_Escape && play_.run() != nullptr && play_.run()->state().world.visiting &&
               play_.run()->state().offer.empty()) {
        play_.choose(command::Proceed{});
    } else if (key == Qt::Key_Q && screen().items.empty() && play_.phase() == Phase::Playing) {
        play_.choose(command::OpenDraw{});
    } else if (key == Qt::Key_Escape && play_.lobby() != nullptr && !play_.run()->canStep() &&
               (play_.phase() == Phase::Playing || play_.phase() == Phase::Paused)) {
        play_.lobby()->show(Lobby::Page::Leaving); // A draw or a shop is open, so no pause screen could offer it.
    } else if (key == Qt::Key_Escape && play_.phase() == Phase::Paused) {
        play_.play();
    } else if (key == Qt::Key_Escape) {
        play_.pause();
    } else {
        return false;
    }
    return true;
}

bool Menu::handleScreenKey(int key) {
    const std::vector<MenuItem> items = screen().items;
    const auto is = [&](int one, int other) { return key == one || key == other ? 1 : 0; };
    const QPoint step(is(Qt::Key_Right, Qt::Key_D) - is(Qt::Key_Left, Qt::Key_A),
                      is(Qt::Key_Down, Qt::Key_S) - is(Qt::Key_Up, Qt::Key_W));
    if (!items.empty() && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_E)) {
        items[selected_].choose();
    } else if (const std::optional<std::size_t> item = itemOfKey(items, selected_, key)) {
        selected_ = items[*item].paint ? *item : selected_;
        items[*item].choose();
    } else if (!items.empty() && !step.isNull()) {
        selected_ = neighbour(items, selected_, step);
    } else {
        return false;
    }
    return true;
}

} // namespace hs::preview::menus
