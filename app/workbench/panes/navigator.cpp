#include "app/workbench/panes/navigator.h"

#include "app/editing/map_edits.h"
#include "app/workbench/common/theme.h"
#include "app/workbench/document/titles.h"
#include "core/model/game_data.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace hs::ui {

Navigator::Navigator(Document& document, DesignPage& page) : document_(document), page_(page) {
    setHeaderHidden(true);
    setIndentation(12);
    setAccessibleName(tr("Navigator"));
    // Room for the longest name. Qt narrows all docks alike with the window, and this one has nothing to give.
    setMinimumWidth(160);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setStretchLastSection(true);
    connect(this, &QTreeWidget::currentItemChanged, this, &Navigator::open);
    connect(this, &QTreeWidget::itemClicked, this, &Navigator::open);
    connect(&document, &Document::changed, this, &Navigator::refresh);
    connect(&page, &DesignPage::subjectChanged, this, &Navigator::refresh);
}

std::vector<Navigator::Entry> Navigator::listEntries() const {
    std::set<std::string> faulty;
    for (const Problem& problem : document_.analysis().problems()) {
        faulty.insert(problem.isError() ? problem.table : "");
    }
    std::vector<Entry> entries;
    // A page is marked if one of its tables has an error.
    const auto page = [&](const QString& text, const char* icon, const Subject& subject,
                          std::initializer_list<TableId> tables) {
        const bool hasError = std::ranges::any_of(tables, [&](TableId id) { return faulty.contains(nameOf(id)); });
        entries.push_back({text, icon, subject, {}, false, hasError});
    };
    const auto table = [&](const QString& text, const char* icon, TableId id) {
        page(text, icon, {Subject::Kind::Table, nameOf(id)}, {id});
    };
    const auto family = [&](const QString& text, const char* icon, TableId head, TableId parts) {
        page(text, icon, {Subject::Kind::Family, nameOf(head)}, {head, parts});
    };
    const auto child = [&](const QString& text, const Subject& subject, bool hasError = false) -> Entry& {
        return entries.emplace_back(Entry{text, nullptr, subject, {}, true, hasError});
    };
    const GameData& data = *document_.data();
    table(tr("Stages"), "stage", TableId::Stage);
    for (const auto& [stage, row] : document_.stageRows()) {
        const QString label = numberAndName(document_, stage);
        child(label.contains(' ') ? label : stageTitle(document_, stage), {}, data.blockedStages.contains(stage))
            .stage = stage;
    }
    page(tr("Maps"), "map", {Subject::Kind::Map}, {TableId::Biome, TableId::MapSetting});
    for (const std::string& map : app::mapsOf(document_.state(), data)) {
        child(toQt(map), {Subject::Kind::Map, {}, map});
    }
    table(tr("Monsters"), "monster", TableId::Monster);
    table(tr("Pools"), "pool", TableId::MonsterPool);
    page(tr("Bosses"), "boss", {Subject::Kind::Boss}, {TableId::Boss, TableId::BossPhase, TableId::BossPattern});
    for (const db::Table& bosses = document_.state().table(TableId::Boss); const db::Row& row : bosses.rows()) {
        child(toQt(bosses.keyOf(row)), {Subject::Kind::Boss}).boss = bosses.keyOf(row);
    }
    family(tr("Boss moves"), "step", TableId::BossMove, TableId::BossStep);
    family(tr("Elites"), "level", TableId::Affix, TableId::AffixEffect);
    family(tr("Squads"), "wave", TableId::Squad, TableId::SquadMember);
    table(tr("Dolls"), "doll", TableId::Doll);
    table(tr("Weapons"), "weapon", TableId::Weapon);
    family(tr("Decks"), "deck", TableId::Deck, TableId::Deck);
    family(tr("Cards"), "card", TableId::Card, TableId::CardEffect);
    if (document_.state().table(TableId::EffectReading).isInUse() ||
        std::ranges::any_of(data.cards, [](const CardRow& card) { return !card.effectName.empty(); })) {
        family(tr("Effect names"), "formula", TableId::EffectReading, TableId::EffectReading);
    }
    family(tr("Relics"), "relic", TableId::Relic, TableId::RelicEffect);
    family(tr("Synergies"), "link", TableId::Synergy, TableId::SynergyEffect);
    table(tr("Evolutions"), "weapon", TableId::Evolution);
    family(tr("Contracts"), "contract", TableId::Contract, TableId::ContractEffect);
    family(tr("Upgrades"), "shop", TableId::Upgrade, TableId::UpgradeEffect);
    family(tr("Campaigns"), "campaign", TableId::Campaign, TableId::CampaignNode);
    for (const auto& [campaign, row] : document_.campaignRows()) {
        const QString label = numberAndName(document_, campaign);
        Entry& entry = child(label.contains(' ') ? label : campaignTitle(document_, campaign),
                             {Subject::Kind::Family, nameOf(TableId::Campaign)}, !data.isPlayable(campaign));
        entry.campaign = campaign;
    }
    table(tr("Things to use"), "usable", TableId::Usable);
    table(tr("Announcer"), "announcer", TableId::AnnouncerLine);
    table(tr("Levels"), "level", TableId::LevelXP);
    table(tr("Bots"), "bot", TableId::Bot);
    table(tr("Targets"), "bot", TableId::Target);
    table(tr("Constants"), "formula", TableId::Constant);
    page(tr("Settings"), "settings", {Subject::Kind::Settings}, {TableId::Setting});
    page(tr("All tables"), "table", {Subject::Kind::Table}, {});
    for (const db::Table* raw : document_.state().tableOrder()) {
        child(toQt(raw->name()), {Subject::Kind::Table, raw->name()}, faulty.contains(raw->name()));
    }
    return entries;
}

std::vector<Place> Navigator::places() {
    std::vector<Place> places;
    for (const Entry& entry : entries_) {
        const bool isRawTable = entry.nested && !entry.stage && entry.subject.kind == Subject::Kind::Table;
        if (isRawTable || (!entry.nested && entry.subject != Subject{Subject::Kind::Table})) {
            places.push_back({themedIcon(isRawTable ? "table" : entry.icon),
                              isRawTable ? tr("Table %1").arg(entry.text) : entry.text,
                              [this, entry] { showEntry(entry); }});
        }
    }
    return places;
}

void Navigator::refresh() {
    const QScopedValueRollback following(following_, true);
    if (std::vector<Entry> entries = listEntries(); entries != entries_) {
        const bool tablesWereOpen = topLevelItemCount() > 0 && topLevelItem(topLevelItemCount() - 1)->isExpanded();
        entries_ = std::move(entries);
        items_.clear();
        clear();
        for (const Entry& entry : entries_) {
            auto* item =
                entry.nested ? new QTreeWidgetItem(topLevelItem(topLevelItemCount() - 1)) : new QTreeWidgetItem(this);
            item->setText(0, entry.text);
            item->setToolTip(0, tooltip(entry.text));
            if (entry.hasError || entry.icon != nullptr) {
                item->setIcon(0, entry.hasError ? problemIcon(true) : themedIcon(entry.icon, &Theme::dimText));
            }
            items_.push_back(item);
        }
        expandAll();
        topLevelItem(topLevelItemCount() - 1)->setExpanded(tablesWereOpen);
    }
    // A table may be listed twice. The entry that is current stays so while it fits.
    QTreeWidgetItem* shown = nullptr;
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        const bool fits =
            (entries_[i].subject == page_.subject() ||
             (entries_[i].subject == Subject{Subject::Kind::Map} && page_.subject().kind == Subject::Kind::Map &&
              !app::mapsOf(document_.state(), *document_.data()).contains(page_.subject().map))) &&
            (!entries_[i].stage || entries_[i].stage == document_.stage()) &&
            (!entries_[i].campaign || entries_[i].campaign == document_.selection().campaign()) &&
            (page_.subject().kind != Subject::Kind::Boss || entries_[i].boss == page_.bosses()->boss());
        shown = fits && (shown == nullptr || items_[i] == currentItem()) ? items_[i] : shown;
    }
    setCurrentItem(shown != nullptr ? shown : topLevelItem(0));
}

void Navigator::showEntry(const Entry& entry) {
    if (entry.stage) {
        document_.selection().setStage(*entry.stage);
    }
    if (entry.subject.kind == Subject::Kind::Boss &&
        (page_.subject() != entry.subject || (entry.nested && entry.boss != page_.bosses()->boss()))) {
        page_.bosses()->setBoss(entry.nested ? entry.boss : std::string(page_.bosses()->boss()));
    }
    page_.setSubject(entry.subject);
}

void Navigator::open(QTreeWidgetItem* item) {
    const auto found = std::find(items_.begin(), items_.end(), item);
    if (following_ || found == items_.end()) {
        return;
    }
    const Entry entry = entries_[static_cast<std::size_t>(found - items_.begin())];
    if (entry.subject == Subject{Subject::Kind::Table}) {
        item->setExpanded(true);
        return;
    }
    showEntry(entry);
    for (const auto& [campaign, row] : document_.campaignRows()) {
        if (campaign == entry.campaign) {
            page_.reveal({nameOf(TableId::Campaign), row}, false);
            setFocus();
            const QScopedValueRollback following(following_, true);
            setCurrentItem(item);
        }
    }
}

} // namespace hs::ui
