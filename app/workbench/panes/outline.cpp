#include "app/workbench/panes/outline.h"

#include "app/editing/map_edits.h"
#include "app/editing/view_changes.h"
#include "app/workbench/document/titles.h"
#include "core/model/game_data.h"

#include <QCoreApplication>

#include <algorithm>
#include <set>
#include <utility>

namespace hs::ui {
namespace {

struct OutlineText {
    Q_DECLARE_TR_FUNCTIONS(Outline)
};

using Entries = std::vector<OutlineEntry>;
/// Names of tables.
using TableNames = std::set<std::string>;

/// The table with the lists that are in it.
OutlineEntry entryOfTable(const db::Table& table, const std::vector<const db::Table*>& all, const TableNames& faulty,
                          const TableNames& read) {
    const std::string& parent = table.layout().parentTable;
    const bool isNamedAfterParent = !parent.empty() && table.name().starts_with(parent + ".");
    OutlineEntry entry{toQt(table.name().substr(isNamedAfterParent ? parent.size() + 1 : 0)), nullptr,
                       Subject{Subject::Kind::Table, table.name()}, faulty.contains(table.name()), false};
    for (const db::Table* list : all) {
        if (list->layout().parentTable == table.name()) {
            const OutlineEntry& child = entry.children.emplace_back(entryOfTable(*list, all, faulty, read));
            entry.isOpenAtFirst = entry.isOpenAtFirst || child.isOpenAtFirst || read.contains(list->name());
        }
    }
    return entry;
}

/// Those that the charts rest on come first. The rest are folded away, if they are many.
OutlineEntry entryOfGame(const db::ProjectState& state, const TableNames& faulty) {
    constexpr std::size_t mostUnfolded = 6;
    const std::vector<const db::Table*> tables = app::tablesOfGame(state);
    TableNames read;
    for (const db::Table* table : tables) {
        if (table->schema() != nullptr || !app::viewsReading(state, *table).empty()) {
            read.insert(table->name());
        }
    }
    OutlineEntry game{OutlineText::tr("Your tables"), "folder"};
    Entries others;
    for (const db::Table* table : tables) {
        if (!state.tables().contains(table->layout().parentTable)) {
            OutlineEntry entry = entryOfTable(*table, tables, faulty, read);
            (read.contains(table->name()) || entry.isOpenAtFirst ? game.children : others).push_back(std::move(entry));
        }
    }
    if (others.size() <= mostUnfolded || game.children.empty()) {
        append(game.children, others);
        game.isOpenAtFirst = others.size() <= 4 * mostUnfolded; // Or the stages would be far out of sight.
    } else {
        game.children.push_back({.text = OutlineText::tr("%1 more").arg(others.size()),
                                 .isOpenAtFirst = false,
                                 .children = std::move(others)});
    }
    return game;
}

/// Each page, and whether the project has anything on it.
std::vector<std::pair<OutlineEntry, bool>> pagesOf(const Document& document, const TableNames& faulty) {
    std::vector<std::pair<OutlineEntry, bool>> pages;
    const auto page = [&](const QString& text, const char* icon, const Subject& subject,
                          std::initializer_list<TableId> tables) {
        const bool hasError = std::ranges::any_of(tables, [&](TableId id) { return faulty.contains(nameOf(id)); });
        pages.emplace_back(OutlineEntry{text, icon, subject, hasError}, std::ranges::any_of(tables, [&](TableId id) {
                               return document.state().table(id).rowCount() > 0 || id == TableId::Stage ||
                                      id == TableId::Monster || id == TableId::Setting;
                           }));
    };
    const auto table = [&](const QString& text, const char* icon, TableId id) {
        page(text, icon, {Subject::Kind::Table, nameOf(id)}, {id});
    };
    const auto family = [&](const QString& text, const char* icon, TableId head, TableId parts) {
        page(text, icon, {Subject::Kind::Family, nameOf(head)}, {head, parts});
    };
    const auto child = [&](const QString& text, const Subject& subject, bool hasError = false) -> OutlineEntry& {
        return pages.back().first.children.emplace_back(OutlineEntry{text, nullptr, subject, hasError});
    };
    const GameData& data = *document.data();
    const auto listRows = [&](TableId id) {
        constexpr std::size_t mostListed = 300; // More are easier to find in their grid, and would slow each edit.
        const db::Table& things = document.state().table(id);
        Subject subject = *pages.back().first.subject;
        pages.back().first.isOpenAtFirst = false;
        if (things.rowCount() > mostListed) {
            return;
        }
        for (const db::Row& row : things.rows()) {
            subject =
                subject.kind == Subject::Kind::Family ? subject : Subject{Subject::Kind::Thing, nameOf(id), {}, row.id};
            child(toQt(things.keyOf(row)), subject, data.faultOf(id, things.keyOf(row)) != nullptr).row = row.id;
        }
    };
    table(OutlineText::tr("Stages"), "stage", TableId::Stage);
    for (std::size_t i = 0; i < document.stages().rows().size(); ++i) {
        const StageId stage = document.stages().rows()[i].first;
        child(document.stages().titles()[i].brief, {}, data.blockedStages.contains(stage)).stage = stage;
    }
    page(OutlineText::tr("Maps"), "map", {Subject::Kind::Map}, {TableId::Biome, TableId::MapSetting});
    for (const std::string& map : app::mapsOf(document.state(), data)) {
        child(toQt(map), {Subject::Kind::Map, {}, map});
    }
    pages.back().second = pages.back().second || !pages.back().first.children.empty();
    page(OutlineText::tr("Monsters"), "monster", {Subject::Kind::Table, nameOf(TableId::Monster)},
         {TableId::Monster, TableId::MonsterAttack});
    listRows(TableId::Monster);
    table(OutlineText::tr("Drops"), "drop", TableId::Drop);
    table(OutlineText::tr("Pools"), "pool", TableId::MonsterPool);
    page(OutlineText::tr("Bosses"), "boss", {Subject::Kind::Boss},
         {TableId::Boss, TableId::BossPhase, TableId::BossPattern});
    for (const db::Table& bosses = document.state().table(TableId::Boss); const db::Row& row : bosses.rows()) {
        child(toQt(bosses.keyOf(row)), {Subject::Kind::Boss}).boss = bosses.keyOf(row);
    }
    family(OutlineText::tr("Boss moves"), "step", TableId::BossMove, TableId::BossStep);
    family(OutlineText::tr("Elites"), "level", TableId::Affix, TableId::AffixEffect);
    family(OutlineText::tr("Squads"), "wave", TableId::Squad, TableId::SquadMember);
    family(OutlineText::tr("Dolls"), "doll", TableId::Doll, TableId::DollLevel);
    page(OutlineText::tr("Weapons"), "weapon", {Subject::Kind::Table, nameOf(TableId::Weapon)},
         {TableId::Weapon, TableId::WeaponLevel});
    listRows(TableId::Weapon);
    family(OutlineText::tr("Passives"), "passive", TableId::Passive, TableId::PassiveLevel);
    table(OutlineText::tr("Statuses"), "status", TableId::Status);
    family(OutlineText::tr("Decks"), "deck", TableId::Deck, TableId::Deck);
    listRows(TableId::Deck);
    family(OutlineText::tr("Cards"), "card", TableId::Card, TableId::CardEffect);
    if (document.state().table(TableId::EffectReading).isInUse() ||
        std::ranges::any_of(data.cards, [](const CardRow& card) { return !card.effectName.empty(); })) {
        family(OutlineText::tr("Effect names"), "formula", TableId::EffectReading, TableId::EffectReading);
        pages.back().second = true;
    }
    family(OutlineText::tr("Relics"), "relic", TableId::Relic, TableId::RelicEffect);
    family(OutlineText::tr("Synergies"), "link", TableId::Synergy, TableId::SynergyEffect);
    table(OutlineText::tr("Evolutions"), "weapon", TableId::Evolution);
    family(OutlineText::tr("Contracts"), "contract", TableId::Contract, TableId::ContractEffect);
    family(OutlineText::tr("Upgrades"), "shop", TableId::Upgrade, TableId::UpgradeEffect);
    family(OutlineText::tr("Campaigns"), "campaign", TableId::Campaign, TableId::CampaignNode);
    for (const auto& [campaign, row] : document.campaignRows()) {
        const QString label = numberAndName(document, campaign);
        OutlineEntry& entry = child(label.contains(' ') ? label : campaignTitle(document, campaign),
                                    {Subject::Kind::Family, nameOf(TableId::Campaign)}, !data.isPlayable(campaign));
        entry.campaign = campaign;
    }
    table(OutlineText::tr("Things to use"), "usable", TableId::Usable);
    table(OutlineText::tr("Announcer"), "announcer", TableId::AnnouncerLine);
    table(OutlineText::tr("Levels"), "level", TableId::LevelXP);
    table(OutlineText::tr("Bots"), "bot", TableId::Bot);
    table(OutlineText::tr("Targets"), "bot", TableId::Target);
    table(OutlineText::tr("Constants"), "formula", TableId::Constant);
    page(OutlineText::tr("Settings"), "settings", {Subject::Kind::Settings}, {TableId::Setting});
    return pages;
}

} // namespace

std::vector<OutlineEntry> outlineOf(const Document& document) {
    const db::ProjectState& state = document.state();
    TableNames faulty;
    for (const Problem& problem : document.analysis().problems()) {
        faulty.insert(problem.isError() ? problem.table : "");
    }
    const bool isTheirs = state.properties.contains(db::property::gameFolder) || state.viewResults;
    Entries entries;
    if (OutlineEntry game = entryOfGame(state, faulty); !game.children.empty()) {
        entries.push_back(std::move(game));
    }
    OutlineEntry unused{.text = OutlineText::tr("Unused pages"), .icon = "more", .isOpenAtFirst = false};
    for (auto& [page, isUsed] : pagesOf(document, faulty)) {
        (isUsed || !isTheirs ? entries : unused.children).push_back(std::move(page));
    }
    if (!unused.children.empty()) {
        entries.push_back(std::move(unused));
    }
    OutlineEntry& all = entries.emplace_back(
        OutlineEntry{.text = OutlineText::tr("All tables"), .icon = "table", .isOpenAtFirst = false});
    for (const db::Table* raw : state.tableOrder()) {
        all.children.push_back(
            {toQt(raw->name()), nullptr, Subject{Subject::Kind::Table, raw->name()}, faulty.contains(raw->name())});
    }
    return entries;
}

} // namespace hs::ui
