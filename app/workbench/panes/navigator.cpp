#include "app/workbench/panes/navigator.h"

#include "app/editing/map_edits.h"
#include "app/editing/view_changes.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/panes/stage_tabs.h"
#include "app/workbench/panes/thing_bar.h"
#include "core/model/game_data.h"
#include "db/edit/references.h"

#include <QLineEdit>
#include <QScopedValueRollback>
#include <QShortcut>
#include <QTreeWidget>

#include <algorithm>

namespace hs::ui {
namespace {

QString pathOf(const QTreeWidgetItem* item) {
    return item == nullptr ? QString() : pathOf(item->parent()) + '\n' + item->text(0);
}

} // namespace

Navigator::Navigator(Document& document, DesignPage& page)
    : document_(document), page_(page), filter_(makeFilterField(tr("Find a table"))), tree_(new QTreeWidget),
      things_(new ThingBar(document, page, *tree_)) {
    filter_->setObjectName("outlineFilter");
    tree_->setObjectName("outline");
    tree_->setHeaderHidden(true);
    tree_->setIndentation(12);
    tree_->setTextElideMode(Qt::ElideMiddle);
    tree_->setAccessibleName(tr("Navigator"));
    setFocusProxy(tree_);
    // Room for the longest name. Qt narrows all docks alike with the window, and this one has nothing to give.
    setMinimumWidth(160);
    setLayout(makeColumn({things_, filter_, {tree_, 1}}, {}, 2));
    connect(filter_, &QLineEdit::textChanged, this, &Navigator::filter);
    connect(tree_, &QTreeWidget::currentItemChanged, this, &Navigator::open);
    connect(tree_, &QTreeWidget::itemClicked, this, &Navigator::open);
    for (const auto signal : {&QTreeWidget::itemExpanded, &QTreeWidget::itemCollapsed}) {
        connect(tree_, signal, this, [this](const QTreeWidgetItem* item) {
            if (!following_) {
                opened_[pathOf(item)] = item->isExpanded();
            }
        });
    }
    connect(&document, &Document::closing, this, [this] {
        opened_.clear();
        cameFrom_ = {};
        filter_->clear();
    });
    connect(&document, &Document::changed, this, &Navigator::refresh);
    connect(&page, &DesignPage::subjectChanged, this, &Navigator::refresh);
    connect(&document, &Document::selectionChanged, this, &Navigator::follow);
    new QShortcut(Qt::CTRL | Qt::Key_PageDown, &page, this, [this] { turnPage(1); }, Qt::WidgetWithChildrenShortcut);
    new QShortcut(Qt::CTRL | Qt::Key_PageUp, &page, this, [this] { turnPage(-1); }, Qt::WidgetWithChildrenShortcut);
    tree_->addAction(themedIcon("beside"), tr("Open beside"), this, &Navigator::openBeside)
        ->setObjectName("openBeside");
}

/// The right click has opened the entry's page, so the page that it replaced comes back.
void Navigator::openBeside() {
    const std::string table = page_.subject().kind == Subject::Kind::Settings ? nameOf(TableId::Setting)
                              : page_.subject().kind == Subject::Kind::Thing  ? page_.subject().table
                              : page_.subject().kind == Subject::Kind::Boss   ? nameOf(TableId::BossPattern)
                                                                              : page_.ownEditor().scope().table;
    if (cameFrom_.table.empty() || document_.table(cameFrom_.table) != nullptr) {
        page_.setSubject(cameFrom_);
    }
    page_.openBeside(table);
}

std::vector<Place> Navigator::places() {
    std::vector<Place> places;
    for (const auto& [item, entry] : items_) {
        const bool isRawTable = item->parent() == tree_->topLevelItem(tree_->topLevelItemCount() - 1);
        if (isRawTable || (entry->icon != nullptr && entry->subject)) {
            places.push_back({themedIcon(isRawTable ? "table" : entry->icon),
                              isRawTable ? tr("Table %1").arg(entry->text) : entry->text,
                              [this, copy = *entry] { showEntry(copy); }});
        }
    }
    return places;
}

void Navigator::addItems(QTreeWidgetItem* parent, const std::vector<OutlineEntry>& entries) {
    for (const OutlineEntry& entry : entries) {
        auto* item = new QTreeWidgetItem(parent, {entry.text});
        const bool isTable = entry.icon == nullptr && entry.subject && entry.subject->kind == Subject::Kind::Table;
        item->setToolTip(0, tooltip(isTable ? toQt(entry.subject->table) : entry.text));
        if (entry.hasError || entry.icon != nullptr) {
            item->setIcon(0, entry.hasError ? problemIcon(true) : themedIcon(entry.icon, &Theme::dimText));
        }
        items_.emplace_back(item, &entry);
        addItems(item, entry.children);
    }
}

bool Navigator::applyFilter(QTreeWidgetItem* item, bool isInMatch) {
    const bool matches = isInMatch || item->text(0).contains(filter_->text().trimmed(), Qt::CaseInsensitive);
    bool stays = matches;
    for (int c = 0; c < item->childCount(); ++c) {
        stays = applyFilter(item->child(c), matches) || stays;
    }
    item->setHidden(!stays);
    return stays;
}

void Navigator::filter() {
    const QScopedValueRollback following(following_, true);
    for (int top = 0; top < tree_->topLevelItemCount(); ++top) {
        applyFilter(tree_->topLevelItem(top), false);
    }
    for (const auto& [item, entry] : items_) {
        if (!entry->children.empty()) {
            const bool* chosen = entryOf(opened_, pathOf(item));
            item->setExpanded(!filter_->text().trimmed().isEmpty() ||
                              (chosen != nullptr ? *chosen : entry->isOpenAtFirst));
        }
    }
}

bool Navigator::isShown(const OutlineEntry& entry) const {
    const Subject& subject = page_.subject();
    if (subject.kind == Subject::Kind::Thing) { // The table's entry stands for a row that has none in sight.
        return entry.subject == subject ||
               (entry.icon != nullptr && entry.subject == Subject{Subject::Kind::Table, subject.table});
    }
    return (entry.subject == subject ||
            (entry.subject == Subject{Subject::Kind::Map} && subject.kind == Subject::Kind::Map &&
             !app::mapsOf(document_.state(), *document_.data()).contains(subject.map))) &&
           (!entry.row ||
            (document_.selection().cell().table == subject.table && document_.selection().cell().row == entry.row)) &&
           (!entry.stage || entry.stage == document_.stage()) &&
           (!entry.campaign || entry.campaign == document_.selection().campaign()) &&
           (subject.kind != Subject::Kind::Boss || entry.boss == page_.bosses()->boss());
}

void Navigator::refresh() {
    constexpr std::size_t mostWithoutFilter = 15;
    const QScopedValueRollback following(following_, true);
    if (std::vector<OutlineEntry> entries = outlineOf(document_); entries != entries_) {
        items_.clear();
        tree_->clear();
        entries_ = std::move(entries);
        addItems(tree_->invisibleRootItem(), entries_);
        filter_->setVisible(app::tablesOfGame(document_.state()).size() > mostWithoutFilter ||
                            !filter_->text().isEmpty());
        filter();
    }
    follow();
}

void Navigator::follow() {
    const QScopedValueRollback following(following_, true);
    // A table may be listed twice. The entry that is current stays so while it fits.
    // A row's entry takes over from its page's, unless the keys have just gone to that.
    QTreeWidgetItem* shown = nullptr;
    const QTreeWidgetItem* chosen = tree_->hasFocus() ? tree_->currentItem() : nullptr;
    for (const auto& [item, entry] : items_) {
        const bool fits = entry->row ? item->parent() == shown && shown->isExpanded() && shown != chosen
                                     : shown == nullptr || item == tree_->currentItem();
        shown = fits && isShown(*entry) ? item : shown;
        if (shown == item && page_.thingPage() != nullptr && !opened_.contains(pathOf(item))) {
            item->setExpanded(true);
        }
    }
    const auto* stages = findIf(items_, [](const auto& each) {
        return each.second->icon != nullptr &&
               each.second->subject == Subject{Subject::Kind::Table, nameOf(TableId::Stage)};
    });
    if (stages == nullptr) {
        return;
    }
    const auto* current = findIf(items_, [&](const auto& each) { return each.first == shown; });
    tree_->setCurrentItem((current != nullptr ? current : stages)->first);
    things_->setThing(thingOf(*(current != nullptr ? current : stages)->second));
}

CellRef Navigator::thingOf(const OutlineEntry& entry) const {
    const auto withKey = [&](TableId table, const std::string& key) {
        const db::Row* row = db::findTarget(document_.state(), {nameOf(table), key});
        return CellRef{nameOf(table), row != nullptr ? std::optional(row->id) : std::nullopt};
    };
    const CellRef selected = page_.thingPage() != nullptr ? CellRef{page_.subject().table, page_.subject().row}
                                                          : document_.selection().cell();
    const std::string& table = entry.subject->table;
    return entry.stage      ? withKey(TableId::Stage, toText(*entry.stage))
           : entry.campaign ? withKey(TableId::Campaign, toText(*entry.campaign))
           : entry.subject->kind == Subject::Kind::Boss
               ? withKey(TableId::Boss, page_.bosses()->boss())
               : CellRef{table, selected.table == table ? selected.row : std::nullopt};
}

void Navigator::showEntry(const OutlineEntry& entry) {
    if (entry.stage) {
        document_.selection().setStage(*entry.stage);
    }
    const bool isOneBoss = entry.icon == nullptr;
    if (entry.subject->kind == Subject::Kind::Boss &&
        (page_.subject() != entry.subject || (isOneBoss && entry.boss != page_.bosses()->boss()))) {
        page_.bosses()->setBoss(isOneBoss ? entry.boss : std::string(page_.bosses()->boss()));
    }
    cameFrom_ = page_.subject() != entry.subject || entry.stage ? page_.subject() : cameFrom_;
    page_.setSubject(*entry.subject);
}

void Navigator::turnPage(int step) {
    page_.setFocus(); // Ends an entry.
    if (!page_.findChild<StageTabs*>()->turn(step)) {
        QTreeWidgetItem* item = tree_->currentItem();
        const auto isOtherPage = [&](const auto& each) {
            return each.first == item && each.second->subject && !each.second->row && !isShown(*each.second);
        };
        while (item != nullptr && (item == tree_->currentItem() || std::ranges::none_of(items_, isOtherPage))) {
            item = step > 0 ? tree_->itemBelow(item) : tree_->itemAbove(item);
        }
        if (item != nullptr) {
            tree_->setCurrentItem(item);
        }
    }
    QWidget* grid = page_.activeEditor().view();
    (grid->isVisible() ? grid : &page_)->setFocus();
}

void Navigator::open(QTreeWidgetItem* item) {
    const auto* found = findIf(items_, [&](const auto& each) { return each.first == item; });
    if (following_ || found == nullptr) {
        return;
    }
    const OutlineEntry entry = *found->second;
    if (!entry.subject) {
        item->setExpanded(true);
        things_->setThing({});
        return;
    }
    showEntry(entry);
    if (const CellRef thing = entry.row ? CellRef{entry.subject->table, entry.row} : thingOf(entry);
        entry.row || entry.campaign) {
        page_.reveal(thing, false);
        setFocus();
        const QScopedValueRollback following(following_, true);
        tree_->setCurrentItem(item);
        things_->setThing(thing);
    }
}

} // namespace hs::ui
