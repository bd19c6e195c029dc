#include "preview/play/notices.h"

#include "core/base/overloaded.h"
#include "core/game/rules/card_text.h"
#include "core/game/rules/parts_text.h"
#include "core/game/run/run.h"
#include "preview/common/art.h"
#include "preview/common/palette.h"
#include "preview/common/text.h"

#include <algorithm>

namespace hs::preview {

namespace {

QString captionOf(const GameData& data, const DropRow& drop) {
    const StatusRow* status = drop.kind == EffectKind::Status ? data.statuses.find(drop.status) : nullptr;
    return onOneLine(!drop.name.empty() ? drop.name : status != nullptr ? status->title() : describePickup(data, drop));
}

} // namespace

void Notices::update(const Run& run) {
    constexpr Tick shownTicks = 4 * ticksPerSec;
    constexpr Tick hurriedTicks = 3 * ticksPerSec / 2;
    constexpr std::size_t mostOfEach = 3;
    const RunState& state = run.state();
    const GameData& data = *run.data();
    const Tick now = state.tick;
    const auto caption = [&](const QString& text, const QColor& color) {
        std::erase_if(captions_, [&](const Caption& shown) { return shown.text == text; });
        captions_.push_back({text, color, now});
    };
    const auto show = Overloaded{
        [&](const event::Dodged&) { caption(HudText::tr("Miss"), QColor(225, 230, 245)); },
        [&](const event::Revived&) { caption(HudText::tr("Revived!"), QColor(255, 214, 102)); },
        [&](const event::Pickup& pickup) {
            const DropRow* drop = pickup.drop ? &state.drops[*pickup.drop] : nullptr;
            // Plain gems and coins come too often to be named.
            if (drop != nullptr && (pickup.kind == OrbKind::Effect || !drop->name.empty())) {
                caption(captionOf(data, *drop), colorOf(data, *drop));
            }
        },
        [&](const event::Used& used) {
            if (used.outcome == event::Used::Outcome::Paid) {
                toasts_.push_back({toQt(used.row.title()), HudText::tr("Gained %1").arg(rewardText(data, used.row)),
                                   spriteOf(data.assets, used.row), now});
            }
        },
        [&](const event::Evolved& evolved) {
            const bool isFromChest = std::ranges::any_of(data.evolutions, [&](const EvolutionRow& recipe) {
                return recipe.fromChest && recipe.into == evolved.into && contains(state.build.evolutions, recipe.id);
            });
            evolutions_.push_back(
                {isFromChest ? HudText::tr("The chest holds an evolution!") : HudText::tr("Evolution!"),
                 {toQt(weaponTitle(data, evolved.into)),
                  HudText::tr("It replaces %1").arg(toQt(weaponTitle(data, evolved.from))),
                  data.weapons.find(evolved.into)->icon, now}});
        },
        [&](const event::Gained& gained) {
            if (gained.holder == Holder::Synergy || gained.holder == Holder::Contract) {
                const Face face = *faceOf(data, gained.holder, gained.id, state.loadout, state.build);
                toasts_.push_back({toQt(face.title), onOneLine(face.text), face.icon, now});
            }
        },
        [&](const event::Announce& line) {
            if (speech_.size() < mostOfEach) {
                speech_.push_back({{}, toQt(line.text), "announcer", now});
            }
        },
        [](const auto&) {},
    };
    for (const Event& happened : run.events()) {
        std::visit(show, happened);
    }
    while (captions_.size() > mostOfEach ||
           (!captions_.empty() && now - captions_.front().born > Caption::shownTicks)) {
        captions_.pop_front();
    }
    while (toasts_.size() > mostOfEach || (!toasts_.empty() && now - toasts_.front().born > shownTicks)) {
        toasts_.pop_front();
    }
    if (!evolutions_.empty() && now - evolutions_.front().notice.born >= EvolutionNotice::shownTicks) {
        evolutions_.pop_front();
        if (!evolutions_.empty()) {
            evolutions_.front().notice.born = now;
        }
    }
    if (!speech_.empty() && now - speech_.front().born >= (speech_.size() > 1 ? hurriedTicks : shownTicks)) {
        speech_.pop_front();
        if (!speech_.empty()) {
            speech_.front().born = now;
        }
    }
}

QString rewardText(const GameData& data, const UsableRow& row) {
    QStringList parts{row.gold > 0 ? HudText::tr("%1 gold").arg(amountText(row.gold)) : "",
                      row.xp > 0 ? HudText::tr("%1 XP").arg(amountText(row.xp)) : "",
                      row.heal > 0 ? HudText::tr("%1 HP").arg(amountText(row.heal)) : "",
                      row.draws > 0 ? HudText::tr("%n draw(s)", nullptr, row.draws) : "",
                      row.relics > 0 ? HudText::tr("%n relic(s)", nullptr, row.relics) : ""};

    for (const std::string& card : row.cards) {
        parts += toQt(cardTitle(data, card));
    }
    return listText(parts).isEmpty() ? HudText::tr("nothing") : listText(parts);
}

} // namespace hs::preview
