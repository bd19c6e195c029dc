#include "app/editing/new_thing.h"

#include "app/editing/boss_edits.h"
#include "app/editing/edit_chain.h"
#include "app/editing/free_names.h"
#include "app/editing/map_edits.h"
#include "app/editing/row_edits.h"
#include "app/editing/thing_parts.h"
#include "core/base/translation.h"
#include "core/game/rules/stat_owners.h"
#include "core/game/rules/stats.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"
#include "db/edit/assignment.h"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace hs::app {
namespace {

class ThingMaker : public EditChain {
public:
    using EditChain::EditChain;

    /// Gives the new row's id.
    RowId addWithKey(const std::string& name, const std::string& key) {
        const db::Table before = state().tables().at(name);
        const db::NamedCells keys = key.empty() ? db::NamedCells() : before.keyCells(key, before.keyCount());
        RowContext context;
        if (!keys.empty() && before.schema() != nullptr) {
            context.owner =
                joined(transformed(std::span(keys).first(before.ownerKeyCount()), &db::NamedCell::text), ",");
        }
        const bool copiesLast = before.layout().fromSources && !before.rows().empty();
        add(addRow(state(), *game(), before, context,
                   copiesLast ? std::optional(before.rows().back().id) : std::nullopt));
        write(name, before.nextRowId(), keys);
        return before.nextRowId();
    }

    void write(const std::string& name, RowId row, const db::NamedCells& cells) {
        const db::Table& in = state().tables().at(name);
        add(db::setCells(in, transformed(cells, [&](const db::NamedCell& cell) {
                             return db::CellEdit{row, db::requireColumn(in, cell.column), cell.text};
                         })));
    }

    void adopt(TableId id) {
        if (game()->standInTables.contains(id)) {
            add(adoptStandIns(state(), *game(), table(id)));
        }
    }

    bool endsStandInCards() {
        return game()->standInTables.contains(TableId::Card) && table(TableId::Card).rows().empty() &&
               table(TableId::Passive).rowCount() + table(TableId::WeaponLevel).rowCount() > 0;
    }

    void complete(TableId id, RowId row, const std::string& key) {
        switch (id) {
        case TableId::Stage: completeStage(row, key); break;
        case TableId::Deck: completeDeck(key); break;
        case TableId::Weapon: completeWeapon(key); break;
        case TableId::Campaign: addNodes(key); break;
        case TableId::Doll: break; // It needs no levels.
        case TableId::Card:
            write(nameOf(id), row, {{&CardRow::deck, game()->decks.empty() ? "" : game()->decks.front().id}});
            addEffect(id, key);
            break;
        case TableId::Synergy:
            write(nameOf(id), row, {{&SynergyRow::hand, game()->cards.empty() ? "" : game()->cards.front().id}});
            addEffect(id, key);
            break;
        case TableId::Status: completeStatus(row, key); break;
        case TableId::Drop:
            write(nameOf(id), row,
                  {{&EffectRow::kind, EffectKind::Heal}, {&EffectRow::value, "10"}, {&EffectRow::chancePercent, "5"}});
            break;
        case TableId::WeaponLevel:
        case TableId::PassiveLevel:
        case TableId::DollLevel:
            write(nameOf(id), row, {{&EffectRow::op, ModifierOp::Multiply}, {&EffectRow::value, "1.1"}});
            break;
        case TableId::Passive:
        case TableId::Relic:
        case TableId::Contract:
        case TableId::Upgrade: addEffect(id, key); break;
        default:
            if (const Family* family = familyOf(nameOf(id)); family != nullptr && family->head == id) {
                addPart(family->parts, key, {});
            }
        }
    }

private:
    /// As it was before any edit.
    const GameDataPtr& game() {
        game_ = game_ ? game_ : data();
        return game_;
    }

    void addPart(TableId id, const std::string& owner, const db::NamedCells& cells) {
        const RowId row = table(id).nextRowId();
        add(addRow(state(), *game(), table(id), {owner}, std::nullopt));
        write(nameOf(id), row, cells);
    }

    /// A tenth more attack, or for a contract a tenth more of the monsters' HP.
    void addEffect(TableId holder, const std::string& key) {
        const bool isContract = holder == TableId::Contract;
        addPart(familyOf(nameOf(holder))->parts, key,
                {{&EffectRow::kind, EffectKind::Stat},
                 {&EffectRow::target, isContract ? "monster" : "player"},
                 {&EffectRow::stat, isContract ? Stat::MaxHp : Stat::Attack},
                 {&EffectRow::op, ModifierOp::Multiply},
                 {&EffectRow::value, "1.1"}});
    }

    /// A slow, which any monster may drop as a pick-up until a weapon is given it.
    void completeStatus(RowId row, const std::string& key) {
        write(nameOf(TableId::Status), row, {{&StatusRow::slow, "0.3"}});
        addPart(TableId::Drop, std::string(monsterTag),
                {{&EffectRow::kind, EffectKind::Status}, {&EffectRow::status, key}, {&EffectRow::chancePercent, "1"}});
    }

    /// A game's loader may need a map's name, so it gets that of the last stage in the game's file.
    void completeStage(RowId row, const std::string& key) {
        const db::Table& stages = table(TableId::Stage);
        if (const std::size_t place = stages.findRow(row).value(); isTheGames(TableId::Stage) && place > 0) {
            const std::size_t map = stages.columnOf(&StageRow::tilemap);
            write(stages.name(), row, {{&StageRow::tilemap, stages.rows()[place - 1].cells[map]}});
        }
        if (game()->monsters.empty()) {
            addWithKey(nameOf(TableId::Monster), "Monster");
        }
        add(addFirstSpawnRule(state(), *game(), key));
    }

    /// The first deck ends the one pool, whose cards would then never be offered.
    void completeDeck(const std::string& key) {
        const bool isFirst = table(TableId::Deck).rowCount() == 1;
        adopt(TableId::Card);
        const db::Table& cards = table(TableId::Card);
        std::vector<db::CellEdit> edits;
        for (const db::Row& card : cards.rows()) {
            const std::string source = cards.keyPart(card, cards.columnOf(&CardRow::source));
            if (isFirst && (source.empty() || source == CardSource::Any || source == CardSource::Draw)) {
                edits.push_back({card.id, cards.columnOf(&CardRow::deck), key});
            }
        }
        add(db::setCells(cards, edits));
        if (edits.empty() && !isTheGames(TableId::Card)) {
            addEffect(TableId::Card, addCard(key, {{&CardRow::deck, key}, {&CardRow::copies, "5"}}));
        }
    }

    std::string addCard(const std::string& like, const db::NamedCells& cells) {
        std::string id = FreeNames(state()).key(table(TableId::Card), like + "Card");
        write(nameOf(TableId::Card), addWithKey(nameOf(TableId::Card), id), cells);
        return id;
    }

    /// Among weapons that have level tables, it gets one too.
    void completeWeapon(const std::string& key) {
        addCardGiving(key);
        if (!table(TableId::WeaponLevel).rows().empty() && !isTheGames(TableId::WeaponLevel)) {
            addPart(TableId::WeaponLevel, key, {{&EffectRow::op, ModifierOp::Multiply}, {&EffectRow::value, "1.1"}});
        }
    }

    /// Some stand-in cards are for the stand-in weapons, which a game with weapons of its own lacks.
    void adoptCardsThatAct() {
        if (!game()->standInTables.contains(TableId::Card)) {
            return;
        }
        adopt(TableId::Card);
        std::vector<RowId> idle;
        for (const db::Row& card : table(TableId::Card).rows()) {
            if (!std::ranges::all_of(game()->effects.of(Holder::Card, table(TableId::Card).keyOf(card)),
                                     [&](const EffectRow& effect) { return canAct(*game(), effect); })) {
                idle.push_back(card.id);
            }
        }
        if (!idle.empty()) {
            add(deleteThings(state(), table(TableId::Card), idle).changes);
        }
    }

    /// It is sold in shops, or drawn where there are no decks.
    void addCardGiving(const std::string& weapon) {
        if (!isTheGames(TableId::Card)) {
            adoptCardsThatAct();
            const CardSource source = table(TableId::Deck).rows().empty() ? CardSource::Any : CardSource::Shop;
            addPart(TableId::CardEffect, addCard(weapon, {{&CardRow::source, source}}),
                    {{&EffectRow::kind, EffectKind::GrantWeapon}, {&EffectRow::weapon, weapon}});
        }
    }

    void addNodes(const std::string& campaign) {
        const GameData& data = *game();
        const auto firstOf = [&](bool isBoss) {
            return findIf(data.stages, [&](const StageRow& stage) {
                return data.isPlayable(stage.id) && stage.mode != StageMode::Endless &&
                       (!isBoss || stage.mode == StageMode::Boss);
            });
        };
        std::string fight = firstOf(false) != nullptr ? toText(firstOf(false)->id) : "";
        if (fight.empty()) {
            fight = toText(nextStageId(state()));
            completeStage(addWithKey(nameOf(TableId::Stage), fight), fight);
        }
        const std::string boss = firstOf(true) != nullptr ? toText(firstOf(true)->id) : fight;
        for (const auto& [kind, stage] : {std::pair(NodeKind::Fight, fight), {NodeKind::Boss, boss}}) {
            addPart(TableId::CampaignNode, campaign,
                    {{&CampaignNodeRow::kind, kind}, {&CampaignNodeRow::stage, stage}});
        }
    }

    GameDataPtr game_;
};

} // namespace

MadeThings newThing(const db::ProjectState& state, const db::Table& table, const std::string& key,
                    const db::NamedCells& cells) {
    const std::string& name = table.name();
    const TableId id = table.schema() != nullptr ? table.schema()->id : TableId::Own;
    ThingMaker maker(state, {});
    maker.adopt(familyOf(name) != nullptr ? familyOf(name)->head : id);
    const db::Table now = maker.state().tables().at(name);
    const bool isThing = holdsThings(state, table) && table.keyCount() == 1;
    const std::string taken = !key.empty() && table.hasUniqueKey() ? requireFreeKey(maker.state(), now, key)
                              : key.empty() && isThing             ? FreeNames(maker.state()).key(now, "New" + name)
                                                                   : key;
    RowId row = now.nextRowId();
    if (id == TableId::Boss) {
        maker.add(addBoss(maker.state(), taken));
    } else {
        row = maker.addWithKey(name, taken);
        maker.complete(id, row, taken);
    }
    maker.write(name, row, cells);
    MadeThings made{maker.finish(), {}, previewOnlyNotice(state, table)};
    if (maker.endsStandInCards()) {
        made.notice = EditText::tr("Your game now has levels of its own to offer, so draws no longer offer the "
                                   "stand-in cards. To keep those, copy them in the Card table.");
    }
    const db::Table& after = maker.state().tables().at(name);
    made.changes.label = EditText::tr("Add %1 %2").arg(name, after.keyOf(after.row(row)));
    made.keys = {after.keyOf(after.row(row))};
    return made;
}

} // namespace hs::app
