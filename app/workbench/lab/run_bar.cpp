#include "app/workbench/lab/run_bar.h"

#include "app/workbench/balance/conditions_bar.h"
#include "app/workbench/common/stock_widgets.h"

#include <QComboBox>

#include <utility>

namespace hs::ui {

RunBar::RunBar(Document& document, const ConditionsBar& conditions)
    : document_(document), conditions_(conditions), bot_(new QComboBox),
      runs_(makeSpinBox(tr("Runs"), 2, 1'000'000, 200)), seed_(makeSpinBox(tr("First seed"), 0, 999'999, 1)) {
    bot_->setAccessibleName(tr("Bot"));
    bot_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    bot_->setToolTip(tr("Bots play through the same controls as a person. The Bot table has their skills."));
    runs_->setObjectName("runs");
    runs_->setSingleStep(100);
    runs_->setSuffix(tr(" runs"));
    seed_->setPrefix(tr("from seed "));
    setLayout(makeRow({bot_, runs_, seed_}));
    connect(&document, &Document::changed, this, &RunBar::listBots);
    listBots();
}

void RunBar::listBots() {
    // A new default is taken up at once, and otherwise the choice stays.
    const QString byDefault = toQt(document_.data()->defaultBot());
    const QVariant chosen = std::exchange(default_, byDefault) != byDefault ? byDefault : bot_->currentData();
    bot_->clear();
    for (const BotRow& bot : document_.data()->bots) {
        bot_->addItem(tr("%1 bot").arg(toQt(bot.id)), toQt(bot.id));
    }
    bot_->setCurrentIndex(bot_->findData(bot_->findData(chosen) >= 0 ? chosen : byDefault));
}

TrialOrder RunBar::order() const {
    RunSetup setup = lab::setupFor(document_.selection().played().value_or(StageId{1}));
    setup.act = setup.campaign() != nullptr ? 1 : conditions_.conditions().act;
    setup.loadout = conditions_.conditions().loadout;
    return {document_.state(),
            setup,
            bot_->currentData().toString().toStdString(),
            {runs_->value(), static_cast<std::uint64_t>(seed_->value())}};
}

} // namespace hs::ui
