#include "app/workbench/balance/conditions_bar.h"

#include "app/workbench/common/stock_widgets.h"
#include "core/base/limits.h"
#include "core/game/rules/card_text.h"
#include "core/model/game_data.h"

#include <QAbstractItemView>

namespace hs::ui {

ConditionsBar::ConditionsBar(Document& document)
    : document_(document), act_(makeSpinBox(tr("Act"), 1, limits::acts)), doll_(new SteadyComboBox),
      contracts_(makeMenuButton("contract", tr("Contracts"))), loadout_(makeParagraph("hint")) {
    act_->setObjectName("forecastAct");
    act_->setPrefix(tr("Act %1").section("%1", 0, 0));
    act_->setSuffix(tr("Act %1").section("%1", 1));
    contracts_->setObjectName("forecastContracts");
    doll_->setObjectName("forecastDoll");
    doll_->setAccessibleName(tr("Doll"));
    doll_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(doll_, &QComboBox::activated, this, [this] {
        conditions_.loadout.doll = doll_->currentData().toString().toStdString();
        refresh();
        emit changed();
    });
    setLayout(makeRow({act_, doll_, contracts_, {loadout_, 1}}));
    connect(contracts_->menu(), &QMenu::aboutToShow, this, &ConditionsBar::fillMenu);
    connect(act_, &QSpinBox::valueChanged, this, [this](int act) {
        conditions_.act = act;
        emit changed();
    });
    connect(&document, &Document::closing, this, [this] {
        conditions_ = {};
        chosen_.clear();
        act_->setValue(1);
    });
}

DeckRules ConditionsBar::rules() const {
    const StageRow* stage = document_.stage() ? document_.data()->stages.find(*document_.stage()) : nullptr;
    return conditions_.rules.value_or(stage != nullptr ? stage->rules : DeckRules());
}

void ConditionsBar::listDolls() {
    const GameData& data = *document_.data();
    doll_->clear();
    for (const DollRow& doll : data.dolls) {
        // The usual doll goes unnamed, so that its runs are those that Design shows.
        doll_->addItem(toQt(doll.title()), doll.id == data.doll().id ? toQt("") : toQt(doll.id));
    }
    if (doll_->findData(toQt(conditions_.loadout.doll)) < 0) {
        conditions_.loadout.doll.clear();
    }
    doll_->setCurrentIndex(doll_->findData(toQt(conditions_.loadout.doll)));
    doll_->setVisible(doll_->count() > 1);
}

void ConditionsBar::refresh() {
    if (!doll_->view()->isVisible()) { // Runs may land while its list is open.
        listDolls();
    }
    const GameData& data = *document_.data();
    contracts_->setVisible(!data.contracts.empty());
    const CampaignRow* campaign =
        document_.selection().campaign() ? data.campaigns.find(*document_.selection().campaign()) : nullptr;
    conditions_.rules = campaign != nullptr ? std::optional(campaign->rules) : std::nullopt;
    QString refused;
    conditions_.loadout.contracts.clear();
    for (const auto& [id, tier] : chosen_) {
        if (const auto reason = tier > 0 ? whyUnusable(data, TableId::Contract, id) : std::nullopt) {
            refused += toQt(*reason) + ' ';
        } else if (tier > 0) {
            conditions_.loadout.contracts[id] = tier;
        }
    }
    const Loadout loadout = fitLoadout(data, rules(), conditions_.loadout);
    loadout_->setText(
        refused + tr("The player: %1.").arg(toQt(describeLoadout(data, rules(), loadout))) +
        (loadout.contracts.empty() ? QString() : tr(" The score leaves out defence, speed, attack rate and sight.")));
}

void ConditionsBar::fillMenu() {
    const GameData& data = *document_.data();
    const Loadout taken = fitLoadout(data, rules(), conditions_.loadout);
    QMenu* menu = contracts_->menu();
    qDeleteAll(menu->findChildren<QMenu*>());
    menu->clear();
    menu->addAction(tr("None"), this, [this] {
        chosen_.clear();
        refresh();
        emit changed();
    });
    for (const ContractRow& contract : data.contracts) {
        const ContractRow* other = conflictOf(data, taken, contract);
        QMenu* tiers =
            menu->addMenu(toQt(contract.title()).replace("&", "&&") +
                          (other != nullptr ? tr(" (conflicts with %1)").arg(toQt(other->title())) : QString()));
        tiers->setEnabled(other == nullptr);
        tiers->setIcon(countIn(taken.contracts, contract.id) > 0 ? themedIcon("check", &Theme::good) : QIcon());
        for (int tier = contains(rules().forcedContracts, contract.id) ? std::min(rules().forcedTier, contract.maxTier)
                                                                       : 0;
             tier <= contract.maxTier; ++tier) {
            const QString text =
                toQt(faceOf(data, Holder::Contract, contract.id, {.contracts = {{contract.id, tier}}})->text)
                    .replace('\n', "; ");
            QAction* action = tiers->addAction(tier == 0 ? tr("Off") : tr("Tier %1: %2").arg(tier).arg(text), this,
                                               [this, id = contract.id, tier] {
                                                   chosen_[id] = tier;
                                                   refresh();
                                                   emit changed();
                                               });
            action->setCheckable(true);
            action->setChecked(tier == countIn(taken.contracts, contract.id));
        }
    }
}

} // namespace hs::ui
