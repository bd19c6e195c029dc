#include "preview/hud/menu.h"

#include "core/balance/batch.h"
#include "core/data/text.h"
#include "core/game/cards/cards.h"

#include <QCoreApplication>

namespace hs::preview {
namespace {

struct MenuText {
    Q_DECLARE_TR_FUNCTIONS(Menu)
};

} // namespace

Menu::Menu(PlayController& play, const QRectF& area) : play_(play), area_(area) {
    using Phase = PlayController::Phase;
    if (play.phase() == Phase::Empty) {
        return;
    }
    const RunState& state = play.run()->state();
    const auto resume = [&play] { play.play(); };
    const auto restart = [&play] { play.restart(); };
    const auto playAs = [&play](const char* bot) {
        return [&play, bot] {
            play.setBot(bot);
            play.play();
        };
    };
    const bool hasBot = !play.botName().empty();
    if (!state.offer.empty()) {
        title_ = MenuText::tr("Level %1").arg(state.player.level - state.drawsOwed);
        titleColor_ = ink::gold;
        addCards();
    } else if (play.phase() == Phase::Ready) {
        panel_ = QRectF(area.center().x() - 290, area.bottom() - 146, 580, 134);
        addButtons({{MenuText::tr("Play"), playAs("")},
                    {MenuText::tr("Watch a bot"), hasBot ? std::function<void()>(resume) : playAs("average")}});
    } else if (play.phase() == Phase::Paused) {
        // Low in the view: a pause is for looking at the fight, and for stepping through it.
        title_ = MenuText::tr("Paused");
        panel_ = QRectF(area.center().x() - 290, area.bottom() - 118, 580, 106);
        addButtons(
            {{MenuText::tr("Resume"), resume},
             {MenuText::tr("Restart"), restart},
             {hasBot ? MenuText::tr("Take over") : MenuText::tr("Let a bot play"), playAs(hasBot ? "" : "average")}});
    } else if (play.phase() == Phase::Over) {
        const bool won = state.result == RunResult::Clear;
        title_ = won                               ? MenuText::tr("Stage cleared")
                 : state.result == RunResult::Fail ? MenuText::tr("Defeated")
                                                   : MenuText::tr("Out of time");
        titleColor_ = won ? ink::green : ink::red;
        detail_ = MenuText::tr("%1 played · %2 killed · level %3\nseed %4 · digest %5")
                      .arg(QString::fromStdString(formatClock(state.tick / ticksPerSec)))
                      .arg(state.kills)
                      .arg(state.player.level)
                      .arg(static_cast<qulonglong>(state.setup.seed))
                      .arg(QString::fromStdString(digestText(state)));
        panel_ = QRectF(area.center().x() - 220, area.bottom() - 176, 440, 164);
        addButtons({{MenuText::tr("Play again"), restart},
                    {MenuText::tr("New seed"), [&play] { play.restartWithNewSeed(); }}});
    }
}

void Menu::addButtons(const std::vector<std::pair<QString, std::function<void()>>>& buttons) {
    constexpr double pitch = 182;
    QRectF box(panel_.center().x() - pitch * static_cast<double>(buttons.size()) / 2 + 6, panel_.bottom() - 56,
               pitch - 12, 42);
    for (const auto& [label, choose] : buttons) {
        items_.push_back({box, label, choose});
        box.translate(pitch, 0);
    }
}

void Menu::addCards() {
    const std::vector<std::string>& offer = play_.run()->state().offer;
    const auto count = static_cast<double>(offer.size());
    const double pitch = std::min(212.0, (area_.width() - 20) / count);
    QRectF box(area_.center().x() - pitch * count / 2 + 8, std::max(152.0, area_.center().y() - 105), pitch - 16, 244);
    panel_ = QRectF(area_.left(), box.top() - 62, area_.width(), 0);
    for (std::size_t i = 0; i < offer.size(); ++i) {
        const CardRow* card = play_.run()->data()->cards.find(offer[i]);
        const auto take = [&play = play_, i] {
            play.chooseCard(i);
            play.play();
        };
        items_.push_back({box, QString::fromStdString(card->name.empty() ? card->id : card->name), take, card});
        box.translate(pitch, 0);
    }
}

std::optional<std::size_t> Menu::itemAt(QPointF point) const {
    const auto found =
        std::find_if(items_.begin(), items_.end(), [&](const Item& item) { return item.box.contains(point); });
    return found != items_.end() ? std::optional<std::size_t>(found - items_.begin()) : std::nullopt;
}

void Menu::draw(Canvas& canvas, std::size_t selected) const {
    if (items_.empty()) {
        return;
    }
    if (isDraw()) {
        canvas.painter().setCompositionMode(QPainter::CompositionMode_DestinationOver); // Under the HUD.
        canvas.painter().fillRect(area_, QColor(8, 6, 16, 190));
        canvas.painter().setCompositionMode(QPainter::CompositionMode_SourceOver);
    } else {
        canvas.panel(panel_, 14, 0xF0161424, 0x40FFFFFF, 1.5);
    }
    canvas.label({panel_.left(), panel_.top() + 8, panel_.width(), 38}, title_, isDraw() ? 34 : 26, titleColor_);
    canvas.paragraph({panel_.left(), panel_.top() + 48, panel_.width(), 52}, detail_, 17, ink::dim);
    if (play_.phase() == PlayController::Phase::Ready) {
        drawControls(canvas);
    }
    for (std::size_t i = 0; i < items_.size(); ++i) {
        if (isDraw()) {
            drawCard(canvas, i, i == selected);
        } else {
            canvas.panel(items_[i].box, 10, i == selected ? 0xFFB8741A : 0xFF2E2B44,
                         i == selected ? ink::gold : 0x30FFFFFF);
            canvas.label(items_[i].box.adjusted(8, 0, -8, 0), items_[i].label, 20);
        }
    }
}

void Menu::drawCard(Canvas& canvas, std::size_t index, bool selected) const {
    const Item& item = items_[index];
    const auto rarity = static_cast<std::size_t>(item.card->rarity);
    const QRgb color = std::array<QRgb, 3>{ink::dim, ink::blue, 0xFFD48CFF}[rarity];
    const QRectF box = item.box.translated(0, selected ? -8 : 0);
    canvas.panel(box, 14, selected ? 0xFF322D4E : 0xFF211E36, selected ? ink::gold : color, selected ? 4 : 2);
    canvas.label({box.left() + 12, box.top() + 8, 30, 22}, QString::number(index + 1), 16, ink::dim, Qt::AlignLeft);
    canvas.label({box.left(), box.top() + 8, box.width() - 12, 22},
                 std::array{MenuText::tr("Common"), MenuText::tr("Rare"), MenuText::tr("Epic")}[rarity], 14, color,
                 Qt::AlignRight);
    const QRectF disc(box.center().x() - 48, box.top() + 34, 96, 96);
    canvas.panel(disc, 48, (color & RGB_MASK) | 0x30000000U);
    canvas.sprite(disc.adjusted(12, 12, -12, -12), item.card->icon);
    canvas.label({box.left() + 8, disc.bottom() + 8, box.width() - 16, 28}, item.label, 21);
    canvas.paragraph({box.left() + 10, disc.bottom() + 42, box.width() - 20, 64},
                     QString::fromStdString(describeCard(*play_.run()->data(), *item.card)), 17, ink::green,
                     Qt::AlignHCenter | Qt::AlignTop);
}

void Menu::drawControls(Canvas& canvas) const {
    const DollRow& doll = play_.run()->data()->doll();
    std::vector<std::pair<QString, QString>> keys{{"W A S D", MenuText::tr("or arrows")}};
    const auto addIf = [&](bool exists, const char* key, const QString& action) {
        if (exists) {
            keys.emplace_back(key, action);
        }
    };
    addIf(doll.canSprint, "Shift", MenuText::tr("sprint"));
    addIf(doll.canRoll, "Space", MenuText::tr("roll"));
    addIf(doll.canJump, "F", MenuText::tr("jump"));
    addIf(true, "Esc", MenuText::tr("pause"));
    constexpr double pitch = 110;
    QRectF box(panel_.center().x() - pitch * static_cast<double>(keys.size()) / 2 + 8, panel_.top() + 14, pitch - 16,
               28);
    for (const auto& [key, action] : keys) {
        canvas.panel(box, 6, 0xFF3A3756, 0x50FFFFFF, 1);
        canvas.label(box, key, 17);
        canvas.paragraph(box.translated(0, 29), action, 17, ink::dim);
        box.translate(pitch, 0);
    }
}

} // namespace hs::preview
