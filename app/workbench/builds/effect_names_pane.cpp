#include "app/workbench/builds/effect_names_pane.h"

#include "app/editing/effect_names.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/common/when_shown.h"

#include <QTableWidget>

namespace hs::ui {

EffectNamesPane::EffectNamesPane(Document& document)
    : document_(document), status_(makeParagraph("text")),
      acceptAll_(makeButton(tr("Take all guesses"), [this] { accept({}); })), list_(new QTableWidget(0, 3)) {
    list_->setObjectName("effectNames");
    list_->setAccessibleName(tr("Effect names"));
    styleAsMessageList(*list_);
    setLayout(makeColumn({makeRow({{status_, 1}, acceptAll_}), {list_, 1}}, {2, 4, 0, 0}));
    connect(&document, &Document::changed, new WhenShown(*this, [this] { refresh(); }), &WhenShown::ask);
    connect(list_, &QTableWidget::cellClicked, this, [this](int row) {
        if (const ReadingRow* reading = app::effectNamesOf(*document_.data())[static_cast<std::size_t>(row)].reading) {
            document_.reveal({nameOf(TableId::EffectReading), reading->row});
        }
    });
}

void EffectNamesPane::accept(const std::string& name) {
    const db::Table& table = document_.state().table(TableId::EffectReading);
    if (const RowId first = table.nextRowId();
        document_.edit([&] { return app::acceptGuesses(document_.state(), *document_.data(), name); })) {
        document_.reveal({nameOf(TableId::EffectReading), first});
    }
}

void EffectNamesPane::refresh() {
    const std::vector<app::EffectName> names = app::effectNamesOf(*document_.data());
    list_->setRowCount(0);

    int open = 0;
    int guessed = 0;
    for (const app::EffectName& named : names) {
        const bool isSet = named.reading != nullptr;
        const QString meaning = isSet ? toQt(named.meaning) : tr("Guess: %1").arg(toQt(named.meaning));
        addMessage(*list_, isSet ? themedIcon("check", &Theme::good) : problemIcon(false), toQt(named.name),
                   isSet || named.isGuessed ? meaning + '\n' + toQt(joined(named.results, "  →  "))
                                            : tr("No guess. Add its row, and pick what it does there."));
        if (!isSet) {
            addRowButton(*list_, named.isGuessed ? tr("Take the guess") : tr("Add its row"),
                         [this, name = named.name] { accept(name); });
            ++open;
            guessed += named.isGuessed ? 1 : 0;
        }
    }
    fitMessageList(*list_);
    acceptAll_->setVisible(guessed > 0);
    status_->setText(
        names.empty() ? tr("No card has a name in its Effect column. A game's own LevelUpCard.csv brings those.")
        : open > 0 ? tr("%1 of %2 names have no meaning yet, so their cards do nothing. Take a guess, and correct it "
                        "in the table above.")
                         .arg(open)
                         .arg(names.size())
                   : tr("Every name has a meaning. Each card's result counts the cards that it requires."));
}

} // namespace hs::ui
