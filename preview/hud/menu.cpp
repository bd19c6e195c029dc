#include "preview/hud/menu.h"

#include "core/balance/batch.h"
#include "core/data/text.h"
#include "core/game/cards/cards.h"

#include <QCoreApplication>
#include <algorithm>
#include <array>

namespace hs::preview {

Menu::Menu(PlayController& play, const QRectF& area) : play_(play), area_(area) {
    using Phase = PlayController::Phase;
    if (play.phase() == Phase::Empty || play.loopsAgainstDummy()) {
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
    if (play.phase() == Phase::Over) {
        addResult();
    } else if (!state.offer.empty()) {
        addCards();
    } else if (state.isIn(WavePhase::Summary)) {
        addSummary();
    } else if (state.isIn(WavePhase::Shop)) {
        addShop();
    } else if (play.phase() == Phase::Ready) {
        panel_ = QRectF(area.center().x() - 290, area.bottom() - 146, 580, 134);
        addButtons({{tr("Play"), playAs("")},
                    {tr("Watch a bot"), hasBot ? std::function<void()>(resume) : playAs("average")}});
    } else if (play.phase() == Phase::Paused) {
        // Low in the view: a pause is for looking at the fight, and for stepping through it.
        title_ = tr("Paused");
        panel_ = QRectF(area.center().x() - 290, area.bottom() - 118, 580, 106);
        addButtons({{tr("Resume"), resume},
                    {tr("Restart"), restart},
                    {hasBot ? tr("Take over") : tr("Let a bot play"), playAs(hasBot ? "" : "average")}});
    }
}

QString Menu::cardName(const CardRow& card) {
    return QString::fromStdString(card.name.empty() ? card.id : card.name);
}

std::function<void()> Menu::commandOf(const Command& command) const {
    return [&play = play_, command] { play.choose(command); };
}

void Menu::addResult() {
    const RunState& state = play_.run()->state();
    const bool won = state.result == RunResult::Clear;
    title_ = won                               ? tr("Stage cleared")
             : state.result != RunResult::Fail ? tr("Out of time")
             : state.player.hp > 0 ? (state.wave ? tr("The boss outlived wave %1").arg(state.wave->row.number)
                                                 : tr("The boss outlived the clock"))
             : state.wave          ? tr("Defeated in wave %1").arg(state.wave->row.number)
                                   : tr("Defeated");
    titleColor_ = won ? ink::green : ink::red;
    detail_ = tr("%1 played · %2 killed · level %3\nseed %4 · digest %5")
                  .arg(QString::fromStdString(formatClock(state.tick / ticksPerSec)))
                  .arg(state.kills)
                  .arg(state.player.level)
                  .arg(static_cast<qulonglong>(state.setup.seed))
                  .arg(QString::fromStdString(digestText(state)));
    panel_ = QRectF(area_.center().x() - 220, area_.bottom() - 176, 440, 164);
    addButtons({{tr("Play again"), [&play = play_] { play.restart(); }},
                {tr("New seed"), [&play = play_] { play.restartWithNewSeed(); }}});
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
    const RunState& state = play_.run()->state();
    const std::vector<std::string>& offer = state.offer;
    kind_ = Kind::Draw;
    title_ = state.offerIsChest ? tr("A chest") : tr("Level %1").arg(state.player.level - state.drawsOwed);
    titleColor_ = ink::gold;
    const auto count = static_cast<double>(offer.size());
    const double pitch = std::min(212.0, (area_.width() - 20) / count);
    QRectF box(area_.center().x() - pitch * count / 2 + 8, std::max(152.0, area_.center().y() - 105), pitch - 16, 244);
    panel_ = QRectF(area_.left(), box.top() - 62, area_.width(), 0);
    for (std::size_t i = 0; i < offer.size(); ++i) {
        const CardRow* card = play_.run()->data()->cards.find(offer[i]);
        items_.push_back(
            {box, cardName(*card), commandOf(command::ChooseCard{i}), Qt::Key_1 + static_cast<int>(i), true, card});
        box.translate(pitch, 0);
    }
}

QString Menu::identity() const {
    QString labels;
    for (const Item& item : items_) {
        labels += item.label + '\n';
    }
    return kind_ == Kind::Shop ? title_ : labels;
}

std::optional<std::size_t> Menu::itemOfKey(int key, std::size_t selected) const {
    for (std::size_t i = 0; i < items_.size() && key != 0; ++i) {
        const Item& item = items_[i];
        if (item.key == key && (item.card != nullptr || !item.offer || item.offer == items_[selected].offer)) {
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
    const auto found =
        std::find_if(items_.begin(), items_.end(), [&](const Item& item) { return item.box.contains(point); });
    return found != items_.end() ? std::optional<std::size_t>(found - items_.begin()) : std::nullopt;
}

void Menu::draw(Canvas& canvas, std::size_t selected) const {
    if (items_.empty()) {
        return;
    }
    const bool showsCards = kind_ == Kind::Draw || kind_ == Kind::Shop;
    if (showsCards) {
        canvas.painter().setCompositionMode(QPainter::CompositionMode_DestinationOver); // Under the HUD.
        canvas.painter().fillRect(area_, QColor(8, 6, 16, 190));
        canvas.painter().setCompositionMode(QPainter::CompositionMode_SourceOver);
    } else {
        canvas.panel(panel_, 14, 0xF0161424, 0x40FFFFFF, 1.5);
    }
    canvas.label({panel_.left(), panel_.top() + 8, panel_.width(), 38}, title_, showsCards ? 34 : 26, titleColor_);
    canvas.paragraph({panel_.left(), panel_.top() + 48, panel_.width(), 52}, detail_, 17, ink::dim);
    if (play_.phase() == PlayController::Phase::Ready) {
        drawControls(canvas);
    } else if (kind_ == Kind::Summary) {
        drawSummary(canvas);
    }
    for (std::size_t i = 0; i < items_.size(); ++i) {
        if (items_[i].card != nullptr) {
            drawCard(canvas, i, i == selected);
        } else {
            canvas.panel(items_[i].box, 10, i == selected && items_[i].enabled ? 0xFFB8741A : 0xFF2E2B44,
                         i == selected ? ink::gold : 0x30FFFFFF);
            canvas.label(items_[i].box.adjusted(8, 0, -8, 0), items_[i].label, items_[i].offer ? 15 : 20,
                         items_[i].enabled ? ink::text : ink::faint);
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
                 std::array{tr("Common"), tr("Rare"), tr("Epic")}[rarity], 14, color, Qt::AlignRight);
    const double across = item.offer ? 68 : 96;
    const QRectF disc(box.center().x() - across / 2, box.top() + (item.offer ? 28 : 34), across, across);
    canvas.panel(disc, across / 2, (color & RGB_MASK) | 0x30000000U);
    canvas.sprite(disc.marginsRemoved(QMarginsF() + across / 8), item.card->icon);
    canvas.label({box.left() + 8, disc.bottom() + 8, box.width() - 16, 28}, item.label, item.offer ? 19 : 21);
    canvas.paragraph({box.left() + 10, disc.bottom() + 42, box.width() - 20, item.offer ? 46.0 : 64.0},
                     QString::fromStdString(describeCard(*play_.run()->data(), *item.card)), 17, ink::green,
                     Qt::AlignHCenter | Qt::AlignTop);
    if (item.offer) {
        drawPrice(canvas, item, box);
    }
}

void Menu::drawControls(Canvas& canvas) const {
    const DollRow& doll = play_.run()->data()->doll();
    std::vector<std::pair<QString, QString>> keys{{"W A S D", tr("or arrows")}};
    const auto addIf = [&](bool exists, const char* key, const QString& action) {
        if (exists) {
            keys.emplace_back(key, action);
        }
    };
    addIf(doll.canSprint, "Shift", tr("sprint"));
    addIf(doll.canRoll, "Space", tr("roll"));
    addIf(doll.canJump, "F", tr("jump"));
    addIf(true, "Esc", tr("pause"));
    addIf(true, "M", tr("mute"));
    constexpr double pitch = 94;
    QRectF box(panel_.center().x() - pitch * static_cast<double>(keys.size()) / 2 + 5, panel_.top() + 14, pitch - 10,
               28);
    for (const auto& [key, action] : keys) {
        canvas.panel(box, 6, 0xFF3A3756, 0x50FFFFFF, 1);
        canvas.label(box, key, 17);
        canvas.paragraph(box.translated(0, 29), action, 17, ink::dim);
        box.translate(pitch, 0);
    }
}

} // namespace hs::preview
