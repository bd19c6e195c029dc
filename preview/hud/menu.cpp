#include "preview/hud/menu.h"

#include "core/game/rules/card_text.h"
#include "preview/hud/setup_tiles.h"
#include "preview/lobby.h"

#include <algorithm>

namespace hs::preview {
namespace {

void drawControls(Canvas& canvas, const QRectF& panel, const DollRow& doll, bool takesNotes) {
    std::vector<std::pair<QString, QString>> keys{{"W A S D", Menu::tr("or arrows")}};
    const auto addIf = [&](bool exists, const char* key, const QString& action) {
        if (exists) {
            keys.emplace_back(key, action);
        }
    };
    addIf(doll.canSprint, "Shift", Menu::tr("sprint"));
    addIf(doll.canRoll, "Space", Menu::tr("roll"));
    addIf(doll.canJump, "F", Menu::tr("jump"));
    addIf(true, "E", Menu::tr("use"));
    addIf(true, "Esc", Menu::tr("pause"));
    addIf(true, "B", Menu::tr("build"));
    addIf(true, takesNotes ? "T" : "M", takesNotes ? Menu::tr("note") : Menu::tr("mute"));
    constexpr double pitch = 80;
    QRectF box(panel.center().x() - pitch * static_cast<double>(keys.size()) / 2 + 5, panel.top() + 14, pitch - 8, 28);
    for (const auto& [key, action] : keys) {
        canvas.panel(box, 6, 0xFF3A3756, 0x50FFFFFF, 1);
        canvas.label(box, key, 17);
        canvas.paragraph(box.translated(0, 29), action, 16, ink::dim);
        box.translate(pitch, 0);
    }
}

} // namespace

Menu::Menu(PlayController& play, const QRectF& area) : play_(play), area_(area) {
    if (play.phase() == PlayController::Phase::Empty || play.loopsAgainstDummy()) {
        return;
    }
    switch (play.lobby() != nullptr ? play.lobby()->page() : Lobby::Page::Game) {
    case Lobby::Page::Game: addGameMenu(); break;
    case Lobby::Page::Title: addTitle(); break;
    case Lobby::Page::Stages: addCourses(); break;
    case Lobby::Page::Options: addOptions(); break;
    case Lobby::Page::Leaving: addLeaving(); break;
    }
}

void Menu::addGameMenu() {
    using Phase = PlayController::Phase;
    const RunState& now = state();
    if (play_.setupPage()) {
        addSetup();
    } else if (play_.buildPage()) {
        addBuild();
    } else if (play_.phase() == Phase::Over) {
        addResult();
    } else if (!now.draw.swapsFor.empty()) {
        addSwap();
    } else if (!now.offer.empty()) {
        addDraw();
    } else if (play_.phase() == Phase::Ready) {
        addStart();
    } else if (now.isIn(WavePhase::Summary)) {
        addSummary();
    } else if (now.isShopping()) {
        addShop();
    } else if (now.isIn(CampaignPhase::Map)) {
        addMap();
    } else if (now.isIn(CampaignPhase::Reward)) {
        addReward();
    } else if (now.isIn(CampaignPhase::Rest)) {
        addRest();
    } else if (play_.phase() == Phase::Paused) {
        addPause();
    }
}

std::function<void()> Menu::commandOf(const Command& command) const {
    return [&play = play_, command] { play.choose(command); };
}

/// Null keeps the bot that is set.
std::function<void()> Menu::playAs(const char* bot) const {
    return [&play = play_, bot] {
        play.setBot(bot != nullptr ? bot : play.botName());
        play.play();
    };
}

Menu::Button Menu::buildButton() const {
    return {tr("Build (B)"), [&play = play_] { play.showBuildPage(0); }, Qt::Key_B};
}

Menu::Button Menu::setupButton() const {
    return {tr("Set up (U)"), [&play = play_] { play.openSetup(); }, Qt::Key_U};
}

void Menu::addStart() {
    const bool hasSetup = !state().setup.rehearsal() && hasChoices(data(), state().deckRules());
    const QRectF panel(area_.center().x() - 330, area_.bottom() - (hasSetup ? 168 : 146), 660, hasSetup ? 156 : 134);
    addPanel(panel);
    backdrop_.emplace_back(
        [panel, doll = state().doll, takesNotes = play_.lobby() != nullptr,
         loadout = hasSetup ? describeLoadout(data(), state().deckRules(), state().loadout) : ""](Canvas& canvas) {
            drawControls(canvas, panel, doll, takesNotes);
            canvas.paragraph({panel.left() + 10, panel.top() + 72, panel.width() - 20, 24},
                             QString::fromStdString(loadout), 16, ink::gold);
        });
    std::vector<Button> buttons{{tr("Play"), playAs("")},
                                play_.lobby() != nullptr
                                    ? titleButton()
                                    : Button{tr("Watch a bot"), playAs(play_.botName().empty() ? "average" : nullptr)}};
    if (hasSetup) {
        buttons.push_back(setupButton());
    }
    addButtons(buttons, panel.bottom());
}

/// Low in the view: a pause is for looking at the fight, and for stepping through it.
void Menu::addPause() {
    const QRectF panel(area_.center().x() - 340, area_.bottom() - 118, 680, 106);
    const bool hasBot = !play_.botName().empty();
    addPanel(panel, tr("Paused"));
    if (Lobby* lobby = play_.lobby()) {
        addButtons({{tr("Resume"), playAs(nullptr)},
                    noteButton(),
                    buildButton(),
                    {tr("Options"), [lobby] { lobby->show(Lobby::Page::Options); }},
                    {tr("Leave"), [lobby] { lobby->show(Lobby::Page::Leaving); }}},
                   panel.bottom(), 132);
        return;
    }
    addButtons({{tr("Resume"), playAs(nullptr)},
                {tr("Restart"), [&play = play_] { play.restart(); }},
                {hasBot ? tr("Take over") : tr("Let a bot play"), playAs(hasBot ? "" : "average")},
                buildButton()},
               panel.bottom(), 164);
}

void Menu::addButtons(const std::vector<Button>& buttons, double bottom, double pitch) {
    QRectF box(area_.center().x() - pitch * static_cast<double>(buttons.size()) / 2 + 6, bottom - 54, pitch - 12, 40);
    for (const Button& button : buttons) {
        items_.push_back({box, button.label, button.choose, button.key, button.enabled});
        box.translate(pitch, 0);
    }
}

void Menu::addPanel(const QRectF& panel, const QString& title, QRgb color) {
    backdrop_.emplace_back([=](Canvas& canvas) {
        canvas.panel(panel, 14, 0xF0161424, 0x40FFFFFF, 1.5);
        canvas.label({panel.left() + 10, panel.top() + 8, panel.width() - 20, 38}, title, 26, color);
    });
}

void Menu::addVeil(const QString& title, double top) {
    backdrop_.emplace_back([area = area_, title, top](Canvas& canvas) {
        canvas.painter().setCompositionMode(QPainter::CompositionMode_DestinationOver);
        canvas.painter().fillRect(area, QColor(8, 6, 16, 200));
        canvas.painter().setCompositionMode(QPainter::CompositionMode_SourceOver);
        // Between the HUD's two corners, if it is that high.
        const double width = top < 84 ? area.width() - 450 : area.width() - 40;
        canvas.label({area.center().x() - width / 2, top, width, 38}, title, 32, ink::gold);
    });
}

void Menu::addRewardPanel(const QString& title, const std::vector<RewardLine>& lines, bool hasTotal) {
    constexpr double lineHeight = 27;
    QRectF panel(0, 0, 480, 124 + lineHeight * static_cast<double>(lines.size()));
    panel.moveCenter(area_.center() + QPointF(0, 24));
    addPanel(panel, title, ink::green);
    backdrop_.emplace_back([=](Canvas& canvas) {
        QRectF box(panel.left() + 26, panel.top() + 54, panel.width() - 52, lineHeight);
        for (const RewardLine& line : lines) {
            const bool isEarned = !line.amount.isEmpty();
            if (hasTotal && &line == &lines.back()) {
                canvas.panel({box.left(), box.top(), box.width(), 1}, 0, 0x50FFFFFF);
                box.translate(0, 3);
            }
            canvas.paragraph(box, line.name, 18, isEarned ? ink::text : ink::faint, Qt::AlignLeft | Qt::AlignVCenter);
            canvas.label(box, isEarned ? line.amount : QStringLiteral("–"), 18, isEarned ? ink::gold : ink::faint,
                         Qt::AlignRight);
            box.translate(0, lineHeight);
        }
    });
    addButtons({{tr("Continue"), commandOf(command::Proceed{})}}, panel.bottom());
}

QString Menu::identity() const {
    QString labels;
    for (const Item& item : items_) {
        labels += item.label + '\n';
    }
    return identity_.isEmpty() ? labels : identity_;
}

std::optional<std::size_t> Menu::itemOfKey(int key, std::size_t selected) const {
    for (std::size_t i = 0; i < items_.size() && key != 0; ++i) {
        const Item& item = items_[i];
        if (item.key == key && (item.paint || !item.offer || item.offer == items_[selected].offer)) {
            return i;
        }
    }
    return std::nullopt;
}

std::size_t Menu::neighbour(std::size_t selected, QPoint step) const {
    constexpr double wrapCost = 1e6;
    const QPointF from = items_[selected].box.center();
    std::pair best(std::numeric_limits<double>::max(), selected);
    for (std::size_t i = 0; i < items_.size(); ++i) {
        const QPointF offset = items_[i].box.center() - from;
        const double ahead = QPointF::dotProduct(offset, step);
        if (step.x() != 0 && qAbs(offset.y()) < 1 && i != selected) {
            best = std::min(best, {ahead + (ahead < 0 ? wrapCost : 0), i});
        } else if (step.y() != 0 && ahead >= 1) {
            best = std::min(best, {ahead * 100 + qAbs(offset.x()), i});
        }
    }
    return best.second;
}

std::optional<std::size_t> Menu::itemAt(QPointF point) const {
    const auto found = std::ranges::find_if(items_, [&](const Item& item) { return item.box.contains(point); });
    return found != items_.end() ? std::optional<std::size_t>(found - items_.begin()) : std::nullopt;
}

void Menu::draw(Canvas& canvas, std::size_t selected) const {
    canvas.painter().setOpacity(opacity_);
    for (const auto& paint : backdrop_) {
        paint(canvas);
    }
    for (std::size_t i = 0; i < items_.size(); ++i) {
        if (const Item& item = items_[i]; item.paint) {
            item.paint(canvas, i == selected);
        } else {
            canvas.panel(item.box, 10, i == selected && item.enabled ? 0xFFB8741A : 0xFF2E2B44,
                         i == selected ? ink::gold : 0x30FFFFFF);
            canvas.label(item.box.adjusted(8, 0, -8, 0), item.label, item.offer ? 15 : 20,
                         item.enabled ? ink::text : ink::faint);
        }
    }
}

} // namespace hs::preview
