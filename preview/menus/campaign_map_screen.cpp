#include "core/game/campaign/campaign_map.h"
#include "preview/menus/screens.h"

#include <algorithm>

namespace hs::preview::menus {
namespace {

QString nodeName(NodeKind kind) {
    switch (kind) {
    case NodeKind::Elite: return Menus::tr("Elite");
    case NodeKind::Shop: return Menus::tr("Shop");
    case NodeKind::Rest: return Menus::tr("Rest");
    case NodeKind::Boss: return Menus::tr("Boss");
    case NodeKind::Fight: break;
    }
    return Menus::tr("Fight");
}

QString nodeText(const GameData& data, const RunState& state, const CampaignNodeRow& row) {
    if (!row.isFight()) {
        return row.kind == NodeKind::Shop
                   ? Menus::tr("Shop: cards and relics for gold")
                   : Menus::tr("Rest: heal %1%, or pick a card").arg(amountText(state.campaign->row.restHeal * 100));
    }
    const StageRow& stage = *data.stages.find(*row.stage);
    const QString pays = listText({row.gold > 0 ? Menus::tr("%1 gold").arg(amountText(row.gold)) : "",
                                   row.draws > 0 ? Menus::tr("%n card(s)", nullptr, row.draws) : "",
                                   row.relics > 0 ? Menus::tr("%n relic(s)", nullptr, row.relics) : "",
                                   row.diamonds > 0 ? Menus::tr("%n diamond(s)", nullptr, row.diamonds) : ""});
    const bool isLast = row.kind == NodeKind::Boss && state.act >= state.campaign->row.acts;
    return nodeName(row.kind) + ": " +
           (stage.name.empty() ? Menus::tr("Stage %1").arg(static_cast<int>(stage.id)) : toQt(stage.name)) +
           (isLast           ? Menus::tr(" · the last fight")
            : pays.isEmpty() ? QString()
                             : Menus::tr(" · pays %1").arg(pays));
}

/// A plain fight is labelled with its stage's name.
QString nodeLabel(const GameData& data, const CampaignNodeRow& row) {
    const std::string name = row.kind == NodeKind::Fight ? data.stages.find(*row.stage)->name : "";
    return name.empty() ? nodeName(row.kind) : toQt(name);
}

void drawNode(Canvas& canvas, const QRectF& box, NodeKind kind, const QString& label, QRgb edge, bool isFaded) {
    canvas.panel(box, box.width() / 2, 0xFF211E36, edge, edge == ink::gold ? 4 : 2);
    canvas.sprite(box.marginsRemoved(QMarginsF() + box.width() / 7), "node_" + lowercase(nameOf(kind)),
                  isFaded ? 0.3 : 1);
    canvas.label({box.center().x() - 40, box.bottom() + 1, 80, 15}, label, 13, isFaded ? ink::faint : ink::text);
}

/// Draws the paths, and the nodes that cannot be chosen now. The others are items, and draw themselves.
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

void layOutCampaignMap(Screen& screen) {
    const RunState& state = screen.state();
    const GameData& data = screen.data();
    const CampaignState& campaign = *state.campaign;
    const QRectF frame = screen.centredBox({900, 400}, {24, 156}, 18);
    screen.addVeil(campaign.row.name.empty() ? Menus::tr("Choose a way") : toQt(campaign.row.name), frame.top() - 50);
    screen.addPanel(frame);
    const int lanes = std::ranges::max_element(campaign.map, {}, &MapNode::lane)->lane + 1;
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
    screen.backdrop.emplace_back(
        [&, boxes](Canvas& canvas) { drawMap(canvas, data, campaign, boxes, state.doll.sprite); });
    std::vector<std::size_t> open = openNodes(campaign);
    std::sort(open.begin(), open.end());
    for (const std::size_t node : open) {
        const CampaignNodeRow& row = campaign.map[node].row;
        const int number = static_cast<int>(screen.items.size()) + 1;
        const QRectF box = boxes[node];
        const auto paint = [&, box, number, frame](Canvas& canvas, bool selected) {
            drawNode(canvas, box, row.kind, nodeLabel(data, row), selected ? ink::gold : ink::text, false);
            canvas.label({box.left() - 14, box.top() - 2, 16, 16}, QString::number(number), 15, ink::gold);
            canvas.label({frame.left() + 12, frame.bottom() - 32, frame.width() - 24, 24},
                         selected ? nodeText(data, state, row) : "", 17, ink::gold);
        };
        screen.items.push_back(
            {nodeName(row.kind), screen.commandOf(command::ChooseNode{node}), Qt::Key_0 + number, true, box, paint});
    }
    if (const int banked = state.drawsOwed + state.chestsOwed; banked > 0) {
        screen.items.push_back({Menus::tr("Draws banked: %1 (Q)").arg(banked), screen.commandOf(command::OpenDraw{}),
                                Qt::Key_Q, true, QRectF(frame.right() - 204, frame.top() + 6, 196, 28)});
    }
}

} // namespace hs::preview::menus
