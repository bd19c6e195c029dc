#include "app/workbench/builds/deck_view.h"

#include "app/present/deck_report.h"
#include "app/workbench/charts/chart_card.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/document/titles.h"
#include "core/checks/reach.h"
#include "core/game/rules/card_text.h"
#include "core/model/game_data.h"
#include "preview/common/art.h"

#include <QComboBox>
#include <QHeaderView>
#include <QScrollBar>
#include <QTreeWidget>

namespace hs::ui {
namespace {

constexpr int thinColumn = 2;
constexpr int chartedDraws = 25;

} // namespace

DeckView::DeckView(Document& document)
    : document_(document), combinations_(new QComboBox), cards_(new QTreeWidget), chart_(new ChartCard),
      facts_(makeParagraph("hint", "oddsFacts")) {
    combinations_->setPlaceholderText(tr("The ticked cards"));
    combinations_->setAccessibleName(tr("Combination"));
    combinations_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    cards_->setObjectName("deckCards");
    cards_->setHeaderLabels({tr("Decks and wanted cards"), tr("Full"), tr("Thin")});
    cards_->setToolTip(tr("Tick the decks that are brought and the cards that are wanted. A double click on Thin, or "
                          "F2, changes its copies; one on a name opens the card."));
    cards_->setIndentation(12);
    cards_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    cards_->header()->setStretchLastSection(false);
    cards_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    cards_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    cards_->setFixedWidth(290);
    chart_->setObjectName("odds");
    chart_->putLegendBelow();
    chart_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);

    setLayout(
        makeRow({makeColumn({combinations_, {cards_, 1}}), {makeColumn({{chart_, 1}, facts_}), 1}}, {0, 2, 0, 0}));

    connect(&document, &Document::changed, this, &DeckView::refresh);
    connect(&document, &Document::closing, this, [this] { deck_.reset(); });
    connect(chart_, &ChartCard::failed, &document, &Document::editRefused);
    connect(cards_, &QTreeWidget::itemChanged, this, &DeckView::follow);
    connect(combinations_, &QComboBox::activated, this,
            [this] { want(splitList(combinations_->currentData().toStringList().join('|').toStdString(), "|")); });
    connect(cards_, &QTreeWidget::itemDoubleClicked, this, [this](QTreeWidgetItem* item, int column) {
        const CardRow* card = item->parent() != nullptr
                                  ? document_.data()->cards.find(item->data(0, Qt::UserRole).toString().toStdString())
                                  : nullptr;
        if (card != nullptr && column == 0) {
            document_.reveal({nameOf(TableId::Card), card->row});
        } else if (card != nullptr) {
            cards_->editItem(item, thinColumn);
        }
    });
    cards_
        ->addAction(tr("Change the thin deck's copies"), Qt::Key_F2, this,
                    [this] { cards_->editItem(cards_->currentItem(), thinColumn); })
        ->setShortcutContext(Qt::WidgetShortcut);
}

void DeckView::showDeck(const std::string& deck) {
    if (std::exchange(deck_, deck) == deck) {
        return;
    }
    const GameData& data = *document_.data();
    const CardRow* rarest = nullptr;
    for (const CardRow* card : cardsOfDecks(data, {.decks = {deck}})) {
        rarest = rarest == nullptr || card->rarity > rarest->rarity ? card : rarest;
    }
    const DeckRow* row = data.decks.find(deck);
    const EvolutionRow* recipe = findIf(data.evolutions, [&](const EvolutionRow& any) {
        return row != nullptr && any.weapon == row->weapon && !any.cards.empty();
    });
    want(recipe != nullptr   ? cardsOfRecipe(data, *recipe)
         : rarest != nullptr ? std::vector{rarest->id}
                             : std::vector<std::string>());
}

void DeckView::want(const std::vector<std::string>& cards) {
    wanted_ = cards;
    thinned_.clear();
    decks_ = decksOfCards(*document_.data(), cards);
    decks_.push_back(deck_.value_or(""));
    decks_ = fitLoadout(*document_.data(), {}, {.decks = decks_}).decks;
    refresh();
}

void DeckView::follow(const QTreeWidgetItem* item, int column) {
    const std::string id = item->data(0, Qt::UserRole).toString().toStdString();
    if (column == thinColumn) {
        thinned_[id] = item->data(thinColumn, Qt::EditRole).toInt();
    } else {
        std::vector<std::string>& list = item->parent() != nullptr ? wanted_ : decks_;
        std::erase(list, id);
        if (item->checkState(0) == Qt::Checked) {
            list.insert(list.begin(), id);
        }
    }
    // Later, since it replaces the item whose change is being reported.
    QMetaObject::invokeMethod(this, &DeckView::refresh, Qt::QueuedConnection);
}

void DeckView::listCombinations() {
    const GameData& data = *document_.data();
    combinations_->clear();
    for (const EvolutionRow& recipe : data.evolutions) {
        if (!cardsOfRecipe(data, recipe).empty()) {
            combinations_->addItem(tr("Evolution: %1").arg(toQt(weaponTitle(data, recipe.into))),
                                   toQtList(cardsOfRecipe(data, recipe)));
        }
    }
    for (const SynergyRow& synergy : data.synergies) {
        if (!synergy.hand.empty()) {
            combinations_->addItem(tr("Hand: %1").arg(toQt(synergy.title())), toQtList(synergy.hand));
        }
    }
    combinations_->setCurrentIndex(combinations_->findData(toQtList(wanted_)));
    combinations_->setVisible(combinations_->count() > 0);
}

/// The decks that are brought come first.
void DeckView::listCards(const Loadout& full, const Loadout& thin) {
    const GameData& data = *document_.data();
    const QSignalBlocker filling(cards_);
    const int scrolled = cards_->verticalScrollBar()->value();
    const QVariant current =
        cards_->currentItem() != nullptr ? cards_->currentItem()->data(0, Qt::UserRole) : QVariant();
    cards_->clear();
    std::vector<std::string> decks = data.decks.empty() ? std::vector<std::string>(1) : full.decks;
    for (const DeckRow& deck : data.decks) {
        decks.insert(decks.end(), full.hasDeck(deck.id) ? 0 : 1, deck.id);
    }
    const auto mark = [&](QTreeWidgetItem* item, const std::string& id, bool isTicked, int ofFull, int ofThin) {
        item->setData(0, Qt::UserRole, toQt(id));
        item->setCheckState(0, isTicked ? Qt::Checked : Qt::Unchecked);
        item->setData(1, Qt::EditRole, ofFull);
        item->setData(thinColumn, Qt::EditRole, ofThin);
        if (current == toQt(id)) {
            cards_->setCurrentItem(item);
        }
    };
    for (const std::string& id : decks) {
        const DeckRow* deck = data.decks.find(id);
        auto* head = new QTreeWidgetItem(cards_, {deck == nullptr ? tr("The one pool") : toQt(deck->title())});
        std::pair sums(0, 0);
        for (const CardRow* card : cardsOfDecks(data, {.decks = {full.hasDeck(id) ? id : ""}})) {
            auto* item = new QTreeWidgetItem(head, {cardLabel(data, *card)});
            item->setIcon(0, spriteIcon(data, iconOf(data, Holder::Card, card->id)));
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            mark(item, card->id, contains(wanted_, card->id), copiesBrought(data, full, *card),
                 copiesBrought(data, thin, *card));
            sums = {sums.first + copiesBrought(data, full, *card), sums.second + copiesBrought(data, thin, *card)};
        }
        mark(head, id, deck == nullptr || full.hasDeck(id), sums.first, sums.second);
    }
    cards_->expandAll();
    cards_->doItemsLayout();
    cards_->verticalScrollBar()->setValue(scrolled);
}

void DeckView::refresh() {
    if (!isVisible()) {
        return;
    }
    const GameData& data = *document_.data();
    std::erase_if(wanted_, [&](const std::string& id) { return data.cards.find(id) == nullptr; });
    Loadout wish{.decks = decks_};
    wish.unlocksAll = std::ranges::any_of(
        wanted_, [&](const std::string& id) { return lockOf(data, wish, *data.cards.find(id)) != nullptr; });
    const Loadout full = fitLoadout(data, {}, wish);
    Loadout thin = thinnedFor(data, {}, wish, wanted_);
    for (const auto& [id, copies] : thinned_) {
        thin.copies[id] = copies;
    }
    thin = fitLoadout(data, {}, thin);
    listCombinations();
    listCards(full, thin);

    const QStringList names = toQtList(std::set(wanted_.begin(), wanted_.end()),
                                       [&](const std::string& id) { return toQt(cardTitle(data, id)); });
    app::Chart chart{tr("Offered by draw").toStdString(), tr("% of runs").toStdString(), app::Chart::Axis::Draws};
    chart.quantity = app::Chart::Quantity::Percent;
    for (int draw = 1; draw <= chartedDraws; ++draw) {
        chart.positions.push_back(draw);
    }
    if (wanted_.empty()) {
        chart_->setData(chart);
        facts_->setText(tr("Tick a card, or several for a combination."));
        return;
    }
    const app::OddsReport odds = app::reportOdds(data, {{}, thin, wanted_, chartedDraws});
    const auto addLine = [&](const QString& name, const DrawOdds& line, int color) {
        chart.add({name.toStdString(), app::ChartSeries::Style::Line, color,
                   app::seriesValues(line.offeredBy, [](double chance) { return std::round(chance * 1000) / 10; })});
        const auto median = line.medianDraw();
        return median ? tr("by draw %1").arg(*median) : tr("not within %1 draws").arg(chartedDraws);
    };
    const QString whenFull = addLine(tr("Full, %n card(s)", nullptr, odds.full.cards), odds.full, 1);
    const QString whenThin = addLine(tr("Thin, %n card(s)", nullptr, odds.thin.cards), odds.thin, 0);
    chart_->setData(chart);
    const QString facts = tr("Half of all runs have been offered %1: %2 with full decks, %3 with thin ones. From %4 "
                             "deals to a player who goes for it%5.")
                              .arg(names.join(" + "), whenFull, whenThin, QString::number(oddsDeals),
                                   wish.unlocksAll ? tr(", with all cards unlocked") : QString());
    facts_->setText(odds.whyMissing.empty() ? facts : toQt(odds.whyMissing));
}

} // namespace hs::ui
