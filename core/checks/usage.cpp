#include "core/checks/usage.h"

#include "core/game/rules/stats.h"
#include "core/model/game_data.h"
#include "core/model/levels.h"
#include "core/model/rows/monster_row.h"
#include "core/model/tables/built_in_schemas.h"
#include "core/schema/list_cell.h"
#include "core/schema/row_cells.h"

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <span>
#include <string_view>

namespace hs {
namespace {

/// What some stages share, and no row stands for.
Used sharedPart(const char* name) {
    return {TableId::Own, name};
}
constexpr const char* shopCards = "shop cards";
constexpr const char* bossItems = "boss items";
constexpr const char* offeredRelics = "offered relics";
constexpr const char* rolledAffixes = "rolled affixes";
constexpr const char* waveDefaults = "wave defaults";
constexpr const char* largestDecks = "largest decks";

Used usedAs(StageId stage) {
    return {TableId::Stage, toText(stage)};
}

Used usedAs(CampaignId campaign) {
    return {TableId::Campaign, toText(campaign)};
}

/// An effect's name is found in any letter case.
std::string usedKey(TableId table, std::string_view key) {
    return table == TableId::EffectReading ? lowercase(key) : std::string(key);
}

/// False for a condition, a label, and the name of what the row belongs to.
bool bringsWhatItNames(const Column& column) {
    const std::array<ColumnHandle, 11> others{&CardRow::deck,          &CardRow::prerequisites, &SynergyRow::hand,
                                              &EvolutionRow::weapon,   &EvolutionRow::cards,    &EvolutionRow::relics,
                                              &UpgradeRow::dolls,      &UpgradeRow::cards,      &WaveSpawnRow::squad,
                                              &CampaignNodeRow::stage, &EvolutionRow::passives};
    return !contains(others, *column.handle);
}

std::vector<std::string_view> namesInCell(const Column& column, std::string_view text) {
    std::vector<std::string_view> names = column.type == CellType::List ? listItems(text) : std::vector{text};
    if (column.mayMix && text.find('|') != std::string_view::npos) {
        append(names, transformed(mixItems(text), &MixItem::name));
    }
    return names;
}

} // namespace

TableId ownerTableOf(TableId table) {
    if (table == TableId::Drop) {
        return table; // Its first cell may be a tag, which is no monster's key.
    }
    return table == TableId::Biome ? TableId::MapSetting
                                   : enumNamed<TableId>(schemaOf(table).columns.front().references).value_or(table);
}

std::size_t Usage::rowCount(TableId table) const {
    return tables_(schemaOf(table)).rowCount();
}

std::string Usage::valueAt(TableId table, std::size_t row, ColumnHandle column) const {
    const TableSchema& schema = schemaOf(table);
    const TableText& text = tables_(schema);
    const std::size_t index = schema.indexOf(column);
    return toText(effectiveValue(schema.columns[index], text.cell(row, index), text.decimalMark()));
}

Used Usage::ownerOf(TableId table, std::size_t row) const {
    return {ownerTableOf(table), usedKey(table, valueAt(table, row, *schemaOf(table).columns.front().handle))};
}

std::vector<std::string> Usage::keysOf(TableId table) const {
    std::vector<std::string> keys(rowCount(table));
    for (std::size_t r = 0; r < keys.size(); ++r) {
        keys[r] = ownerOf(table, r).second;
    }
    return keys;
}

const Usage::Users& Usage::usersOf(TableId table) {
    const auto [entry, isNew] = users_.try_emplace(table);
    if (isNew) {
        addNamed(table, entry->second);
        addUnnamed(table, entry->second);
    }
    return entry->second;
}

void Usage::addNamed(TableId table, Users& users) const {
    for (const TableSchema& schema : builtInSchemas()) {
        const TableText& text = tables_(schema);
        for (std::size_t c = 1; c < schema.columns.size(); ++c) {
            const Column& column = schema.columns[c];
            const bool namesIt = column.references == table || (table == TableId::MonsterPool && column.mayMix);
            for (std::size_t r = 0; namesIt && r < text.rowCount(); ++r) {
                const std::string_view cell = trimmed(text.cell(r, c));
                if (cell.empty() || !bringsWhatItNames(column) || !cellsOf(schema, text, r).isRead(column)) {
                    continue;
                }
                for (const std::string_view name : namesInCell(column, cell)) {
                    users[usedKey(table, name)].push_back(ownerOf(schema.id, r));
                }
            }
        }
    }
}

void Usage::addUnnamed(TableId table, Users& users) const {
    const auto useAll = [&](const Used& user, std::optional<ColumnHandle> weight = {}) {
        for (std::size_t r = 0; r < rowCount(table); ++r) {
            if (!weight || valueAt(table, r, *weight) != "0") {
                users[ownerOf(table, r).second].push_back(user);
            }
        }
    };
    switch (table) {
    case TableId::Own: addSharedParts(users); break;
    case TableId::Card: addCards(users); break;
    case TableId::Deck: addDecks(users); break;
    case TableId::Weapon: addWeapons(users); break;
    case TableId::Drop: addDrops(users); break;
    case TableId::Passive:
        useAll(everyStage(), &Item::weight);
        for (const std::string& passive : keysOf(table)) {
            users[passive].emplace_back(TableId::Card, levelCardId(Holder::Passive, passive));
        }
        break;
    case TableId::Synergy: addSynergies(users); break;
    case TableId::Usable: addMapMarkers(users); break;
    case TableId::Setting: useAll(everyFight()); break;
    case TableId::LevelXP:
    case TableId::PlayerDps: useAll(everyStage()); break;
    case TableId::WaveDefault: useAll(sharedPart(waveDefaults)); break;
    case TableId::Relic: useAll(sharedPart(offeredRelics), &Item::weight); break;
    case TableId::Affix:
        useAll(sharedPart(rolledAffixes),
               data_.standInTables.contains(table) ? std::nullopt : std::optional<ColumnHandle>(&AffixRow::weight));
        break;
    case TableId::Doll: {
        const std::vector<std::string> dolls = keysOf(table);
        const bool isFirst = !dolls.empty() && (data_.settings.doll.empty() || !contains(dolls, data_.settings.doll));
        users[dolls.empty() ? data_.doll().id : isFirst ? dolls.front() : data_.settings.doll].push_back(everyFight());
        break;
    }
    case TableId::Evolution:
        for (std::size_t r = 0; r < rowCount(table); ++r) {
            if (const std::string weapon = valueAt(table, r, &EvolutionRow::weapon); !weapon.empty()) {
                users[ownerOf(table, r).second].emplace_back(TableId::Weapon, weapon);
            }
        }
        break;
    case TableId::MapSetting:
        for (const StageRow& stage : data_.stages) {
            if (!stage.tilemap.empty()) {
                users[data_.assets.mapName(stage.tilemap)].push_back(usedAs(stage.id));
            }
        }
        break;
    case TableId::Stage:
        for (const CampaignNodeRow& node : data_.campaignNodes) {
            if (node.isFight() && node.stage && node.weight > 0) {
                users[toText(*node.stage)].push_back(usedAs(node.campaign));
            }
        }
        break;
    default: break;
    }
}

void Usage::addSharedParts(Users& users) const {
    const auto useIf = [&](bool isUsed, const std::string& part, const Used& user) {
        if (isUsed) {
            users[part].push_back(user);
        }
    };
    const auto shopIf = [&](bool hasShop, const Used& user) {
        useIf(hasShop && data_.settings.shopOffers > 0, shopCards, user);
        useIf(hasShop && data_.settings.shopOffers > 0 && data_.settings.shopRelics > 0, offeredRelics, user);
    };
    users[everyFight().second].push_back(everyStage());
    for (const StageRow& stage : data_.stages) {
        const Used user = usedAs(stage.id);
        users[everyStage().second].push_back(user);
        useIf(stage.rules.fixedCards.has_value(), largestDecks, user);
        useIf(stage.affixes.empty() && stage.elitePercent > 0, rolledAffixes, user);
        const std::span<const WavePlan> plans = data_.wavesOf(stage.id);
        for (const WavePlan& plan : plans) {
            const WaveRow& wave = plan.wave;
            shopIf(&plan != &plans.back() && wave.breakAfter, user);
            useIf(wave.kind == WaveKind::Boss && data_.settings.bossItemPercent > 0, bossItems, user);
            useIf(stage.affixes.empty() && plan.fight.elitePercent > 0, rolledAffixes, user);
            useIf(!wave.maxAlive || (!wave.durationSec && wave.kind == WaveKind::Normal), waveDefaults, user);
        }
    }
    for (const EventRow& event : data_.events) {
        const StageRow* stage = event.part.kind == EventKind::Elite ? data_.stages.find(event.stage) : nullptr;
        useIf(stage != nullptr && stage->affixes.empty() && data_.affixes.find(event.affix) == nullptr, rolledAffixes,
              usedAs(event.stage));
    }
    for (const UsableRow& usable : data_.usables) {
        shopIf(usable.kind == UsableKind::Shop, {TableId::Usable, usable.id});
        useIf(usable.relics > 0, offeredRelics, {TableId::Usable, usable.id});
    }
    for (const CampaignRow& campaign : data_.campaigns) {
        useIf(campaign.rules.fixedCards.has_value(), largestDecks, usedAs(campaign.id));
    }
    for (const CampaignNodeRow& node : data_.campaignNodes) {
        shopIf(node.kind == NodeKind::Shop && node.weight > 0, usedAs(node.campaign));
        useIf(node.isFight() && node.relics > 0 && node.weight > 0, offeredRelics, usedAs(node.campaign));
    }
}

void Usage::addCards(Users& users) const {
    const bool hasDecks = rowCount(TableId::Deck) > 0;
    const auto offer = [&](const std::string& card, CardSource source, const std::string& deck) {
        if (source == CardSource::None) {
            return;
        }
        if (hasDecks && !deck.empty()) {
            users[card].emplace_back(TableId::Deck, deck);
        } else if (!hasDecks && (source == CardSource::Any || source == CardSource::Draw)) {
            users[card].push_back(everyStage());
        } else if (source != CardSource::Draw) {
            users[card].push_back(sharedPart(source == CardSource::Boss ? bossItems : shopCards));
        }
    };
    for (std::size_t r = 0; r < rowCount(TableId::Card); ++r) {
        const auto cell = [&](ColumnHandle column) { return valueAt(TableId::Card, r, column); };
        if (cell(&CardRow::copies) != "0") {
            offer(ownerOf(TableId::Card, r).second,
                  enumNamed<CardSource>(cell(&CardRow::source)).value_or(CardSource::Any), cell(&CardRow::deck));
        }
    }
    const bool areStandIns = data_.standInTables.contains(TableId::Card);
    for (const CardRow& card : data_.cards) {
        if (card.levels) {
            users[card.id].emplace_back(tableOf(card.levels->first), card.levels->second);
        } else if (areStandIns) {
            offer(card.id, card.source, card.deck);
        }
    }
}

void Usage::addDrops(Users& users) const {
    for (const MonsterRow& monster : data_.monsters) {
        std::vector<std::string> names = monster.tags;
        names.insert(names.end(), {monster.id, std::string(monsterTag)});
        names.insert(names.end(), monster.isBoss() ? 1 : 0, std::string(bossTag));
        for (const std::string& name : names) {
            users[name].emplace_back(TableId::Monster, monster.id);
        }
    }
    std::vector<Used>& elites = users[std::string(eliteTag)];
    append(elites, transformed(data_.affixes, [](const AffixRow& affix) { return Used(TableId::Affix, affix.id); }));
    elites.push_back(sharedPart(rolledAffixes));
}

void Usage::addDecks(Users& users) const {
    const std::vector<std::string> decks = keysOf(TableId::Deck);
    const std::set<std::string> declared(decks.begin(), decks.end());
    for (const std::string& deck : decks) {
        // With no deck left, all cards would form one pool.
        users[deck].push_back(data_.decks.empty() ? everyStage() : sharedPart(largestDecks));
    }
    const auto fillUp = [&](const auto& rows) {
        for (const auto& row : rows) {
            std::set<std::string> brought(row.rules.forcedDecks.begin(), row.rules.forcedDecks.end());
            std::erase_if(brought, [&](const std::string& deck) { return !declared.contains(deck); });
            for (std::size_t i = 0; i < decks.size() && std::ssize(brought) < data_.settings.minDecks; ++i) {
                brought.insert(decks[i]);
                users[decks[i]].push_back(usedAs(row.id));
            }
        }
    };
    fillUp(data_.stages);
    fillUp(data_.campaigns);
}

void Usage::addWeapons(Users& users) const {
    const std::vector<std::string> weapons = keysOf(TableId::Weapon);
    const std::set<std::string> declared(weapons.begin(), weapons.end());
    // Built-in dolls and cards have no cells that would name theirs.
    for (const DollRow& doll : data_.dolls) {
        for (const std::string& weapon : doll.weapons) {
            users[weapon].emplace_back(TableId::Doll, doll.id);
        }
        if (std::ranges::none_of(doll.weapons, [&](const std::string& id) { return declared.contains(id); })) {
            users[weapons.empty() ? data_.weapons.front().id : weapons.front()].emplace_back(TableId::Doll, doll.id);
        }
    }
    if (data_.standInTables.contains(TableId::Card)) {
        for (const EffectRow& effect : data_.effectRows.front()) {
            if (!effect.weapon.empty()) {
                users[effect.weapon].emplace_back(TableId::Card, effect.owner);
            }
        }
    }
}

void Usage::addSynergies(Users& users) const {
    Users holdersOfTag;
    const auto addHolders = [&](TableId table, const auto& rows) {
        for (const Item& item : rows) {
            for (const std::string& tag : item.tags) {
                holdersOfTag[tag].emplace_back(table, item.id);
            }
        }
    };
    addHolders(TableId::Card, data_.cards);
    addHolders(TableId::Relic, data_.relics);
    addHolders(TableId::Passive, data_.passives);
    for (std::size_t r = 0; r < rowCount(TableId::Synergy); ++r) {
        std::vector<Used>& own = users[ownerOf(TableId::Synergy, r).second];
        // A hand needs all its cards, so nobody holds it who cannot have the first.
        if (const std::string hand = valueAt(TableId::Synergy, r, &SynergyRow::hand); !listItems(hand).empty()) {
            own.emplace_back(TableId::Card, listItems(hand).front());
        } else {
            append(own, listAt(holdersOfTag, valueAt(TableId::Synergy, r, &SynergyRow::tag)));
        }
    }
}

void Usage::addMapMarkers(Users& users) const {
    std::vector<std::string> usables = keysOf(TableId::Usable);
    append(usables, transformed(data_.usables, &UsableRow::id));
    for (const std::string& usable : std::set(usables.begin(), usables.end())) {
        const std::string name = foldedName(usable);
        for (const auto& [id, map] : data_.assets.maps) {
            if (!name.empty() &&
                std::ranges::any_of(map->markers, [&](const Marker& marker) { return marker.isCalled(name); })) {
                users[usable].emplace_back(TableId::MapSetting, id);
            }
        }
    }
}

} // namespace hs
