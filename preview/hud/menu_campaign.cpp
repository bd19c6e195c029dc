// The menus between a campaign's fights: its map, a reward and a rest.
#include "core/base/text.h"
#include "core/game/campaign/campaign_map.h"
#include "core/model/game_data.h"
#include "preview/hud/card_face.h"
#include "preview/hud/hud.h"
#include "preview/hud/menu.h"

#include <algorithm>
#include <array>
#include <tuple>

namespace hs::preview {
namespace {

/// In the order of NodeKind.
constexpr std::array nodeIcons{"node_fight", "node_elite", "node_shop", "node_rest", "node_boss"};

QString nodeName(NodeKind kind) {
    return std::array{Menu::tr("Fight"), Menu::tr("Elite"), Menu::tr("Shop"), Menu::tr("Rest"),
                      Menu::tr("Boss")}[static_cast<std::size_t>(kind)];
}

QString nodeText(const GameData& data, const RunState& state, const CampaignNodeRow& row) {
    if (!row.isFight()) {
        return row.kind == NodeKind::Shop
                   ? Menu::tr("Shop: cards and relics for gold")
                   : Menu::tr("Rest: heal %1%, or pick a card").arg(amountText(state.campaign->row.restHeal * 100));
    }
    const StageRow& stage = *data.stages.find(*row.stage);
    QStringList pays;
    for (const auto& [amount, one, many] : {std::tuple(row.gold, Menu::tr("1 gold"), Menu::tr("%1 gold")),
                                            {row.draws, Menu::tr("a card"), Menu::tr("%1 cards")},
                                            {row.relics, Menu::tr("a relic"), Menu::tr("%1 relics")},
                                            {row.diamonds, Menu::tr("a diamond"), Menu::tr("%1 diamonds")}}) {
        if (amount > 0) {
            pays += amount == 1 ? one : many.arg(amountText(amount));
        }
    }
    const bool isLast = row.kind == NodeKind::Boss && state.act >= state.campaign->row.acts;
    return nodeName(row.kind) + ": " +
           (stage.name.empty() ? Menu::tr("Stage %1").arg(static_cast<int>(stage.id))
                               : QString::fromStdString(stage.name)) +
           (isLast           ? Menu::tr(" · the last fight")
            : pays.isEmpty() ? QString()
                             : Menu::tr(" · pays %1").arg(pays.join(", ")));
}

/// A plain fight goes by its stage's name.
QString nodeLabel(const GameData& data, const CampaignNodeRow& row) {
    const std::string name = row.kind == NodeKind::Fight ? data.stages.find(*row.stage)->name : "";
    return name.empty() ? nodeName(row.kind) : QString::fromStdString(name);
}

void drawNode(Canvas& canvas, const QRectF& box, NodeKind kind, const QString& label, QRgb edge, bool isFaded) {
    canvas.panel(box, box.width() / 2, 0xFF211E36, edge, edge == ink::gold ? 4 : 2);
    canvas.painter().setOpacity(isFaded ? 0.3 : 1);
    canvas.sprite(box.marginsRemoved(QMarginsF() + box.width() / 7), nodeIcons[static_cast<std::size_t>(kind)]);
    canvas.painter().setOpacity(1);
    canvas.label({box.center().x() - 40, box.bottom() + 1, 80, 15}, label, 13, isFaded ? ink::faint : ink::text);
}

/// The ways first, then the nodes that cannot be chosen now.
void drawMap(Canvas& canvas, const GameData& data, const CampaignState& campaign, const std::vector<QRectF>& boxes,
             const std::string& doll) {
    const std::vector<std::size_t> open = openNodes(campaign);
    std::set<std::size_t> ahead(open.begin(), open.end());
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        const bool isHere = !campaign.path.empty() && campaign.path.back() == i;
        for (const std::size_t next : campaign.map[i].next) {
            const bool walked = contains(campaign.path, i) && contains(campaign.path, next);
            canvas.painter().setPen(QPen(QColor::fromRgba(walked              ? ink::green
                                                          : isHere            ? ink::gold
                                                          : ahead.contains(i) ? ink::dim
                                                                              : 0x28FFFFFF),
                                         walked || isHere ? 3 : 2, walked ? Qt::SolidLine : Qt::DotLine));
            canvas.painter().drawLine(boxes[i].center(), boxes[next].center());
            if (ahead.contains(i)) {
                ahead.insert(next);
            }
        }
    }
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        if (!contains(open, i)) {
            drawNode(canvas, boxes[i], campaign.map[i].row.kind, nodeLabel(data, campaign.map[i].row),
                     contains(campaign.path, i) ? ink::green
                     : ahead.contains(i)        ? ink::faint
                                                : 0x28FFFFFF,
                     !ahead.contains(i));
        }
    }
    if (!campaign.path.empty()) {
        canvas.sprite(boxes[campaign.path.back()].marginsRemoved(QMarginsF() + 2), doll);
    }
}

} // namespace

void Menu::addMap() {
    const CampaignState& campaign = *state().campaign;
    QRectF frame(0, 0, std::min(area_.width() - 24, 900.0), std::min(area_.height() - 156, 400.0));
    frame.moveCenter(area_.center() + QPointF(0, 18));
    addVeil(campaign.row.name.empty() ? tr("Choose a way") : QString::fromStdString(campaign.row.name),
            frame.top() - 50);
    addPanel(frame);
    const int lanes =
        std::ranges::max_element(campaign.map, [](const MapNode& a, const MapNode& b) { return a.lane < b.lane; })
            ->lane +
        1;
    const QSizeF cell((frame.width() - 20) / (campaign.map.back().floor + 1), (frame.height() - 44) / lanes);
    std::vector<QRectF> boxes;
    for (const MapNode& node : campaign.map) {
        const bool isBoss = node.row.kind == NodeKind::Boss;
        const double across =
            std::min({cell.width() - 8, cell.height() * (isBoss ? lanes : 1) - 22, isBoss ? 84.0 : 58.0});
        boxes.emplace_back(0, 0, across, across)
            .moveCenter(frame.topLeft() + QPointF(10 + cell.width() * (node.floor + 0.5),
                                                  2 + cell.height() * (isBoss ? lanes / 2.0 : node.lane + 0.5)));
    }
    backdrop_.emplace_back([&tables = data(), &campaign, boxes, doll = state().doll.sprite](Canvas& canvas) {
        drawMap(canvas, tables, campaign, boxes, doll);
    });
    std::vector<std::size_t> open = openNodes(campaign);
    std::sort(open.begin(), open.end());
    for (const std::size_t node : open) {
        const CampaignNodeRow& row = campaign.map[node].row;
        const int number = static_cast<int>(items_.size()) + 1;
        items_.push_back(
            {boxes[node], nodeName(row.kind), commandOf(command::ChooseNode{node}), Qt::Key_0 + number, true,
             [box = boxes[node], kind = row.kind, label = nodeLabel(data(), row), number, frame,
              text = nodeText(data(), state(), row)](Canvas& canvas, bool selected) {
                 drawNode(canvas, box, kind, label, selected ? ink::gold : ink::text, false);
                 canvas.label({box.left() - 14, box.top() - 2, 16, 16}, QString::number(number), 15, ink::gold);
                 if (selected) {
                     canvas.label({frame.left() + 12, frame.bottom() - 32, frame.width() - 24, 24}, text, 17,
                                  ink::gold);
                 }
             }});
    }
    if (const int banked = state().drawsOwed + state().chestsOwed; banked > 0) {
        items_.push_back({{frame.right() - 204, frame.top() + 6, 196, 28},
                          tr("Draws banked: %1 (Q)").arg(banked),
                          commandOf(command::OpenDraw{}),
                          Qt::Key_Q});
    }
}

void Menu::addReward() {
    const CampaignState& campaign = *state().campaign;
    const CampaignNodeRow& row = campaign.node().row;
    const auto count = [](int number) { return number > 0 ? QStringLiteral("+%1").arg(number) : QString(); };
    std::vector<RewardLine> lines{{tr("Gold"), campaign.goldWon > 0 ? "+" + amountText(campaign.goldWon) : QString()},
                                  {tr("Cards to pick"), count(state().drawsOwed + state().chestsOwed)}};
    if (row.diamonds > 0) {
        lines.push_back({tr("Diamonds"), count(row.diamonds)});
    }
    for (const std::string& id : campaign.relicsWon) {
        if (const std::optional<Face> relic = faceOf(data(), Holder::Relic, id)) {
            lines.push_back({tr("Relic"), QString::fromStdString(relic->title)});
            lines.push_back({QString::fromStdString(relic->text).replace('\n', "; "), " "});
        }
    }
    addRewardPanel(row.kind == NodeKind::Boss ? tr("Act %1 cleared").arg(state().act) : tr("Fight won"), lines, false);
}

void Menu::addRest() {
    const Player& player = state().player;
    const double healed = std::min(player.maxHp - player.hp, player.maxHp * state().campaign->row.restHeal);
    const std::vector<QRectF> boxes = layOutCards(2, tr("Rest"));
    firstSelected_ = healed > 0 ? 0 : 1;
    const std::array faces{
        Face{
            tr("Sleep").toStdString(), "node_rest", tr("Heal %1 HP").arg(amountText(healed)).toStdString(), {}, {}, {}},
        Face{tr("Train").toStdString(), "icon_deck", tr("Pick a card").toStdString(), {}, {}, {}}};
    for (std::size_t i = 0; i < faces.size(); ++i) {
        items_.push_back({boxes[i], QString::fromStdString(faces[i].title), commandOf(command::ChooseRest{i == 1}),
                          Qt::Key_1 + static_cast<int>(i), true,
                          [box = boxes[i], face = faces[i], i](Canvas& canvas, bool selected) {
                              drawFace(canvas, box.translated(0, selected ? -6 : 0), face,
                                       {.selected = selected, .key = QString::number(i + 1)});
                          }});
    }
}

} // namespace hs::preview
