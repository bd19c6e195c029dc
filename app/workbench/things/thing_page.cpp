#include "app/workbench/things/thing_page.h"

#include "app/workbench/common/fitted_splitter.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/common/when_shown.h"
#include "app/workbench/document/titles.h"
#include "app/workbench/forms/parts_form.h"
#include "core/game/rehearsal/rehearsal.h"
#include "core/model/game_data.h"
#include "db/edit/references.h"

#include <QButtonGroup>

#include <algorithm>
#include <utility>

namespace hs::ui {

ThingPage::ThingPage(Document& document, TableId table, std::vector<TableId> parts)
    : document_(document), thing_{nameOf(table)}, parts_(std::move(parts)), icon_(new QLabel),
      title_(makeClippedLabel("heading")), sentences_(makeParagraph("text", "sentences")),
      loops_(new QButtonGroup(this)), loopRow_(makeRow({makeLabel("hint", tr("Loop"))}, {}, 2)),
      form_(new PartsForm(document)), whenShown_(new WhenShown(*this, [this] { refresh(); })) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    form_->setObjectName("parts" + toQt(nameOf(table)));
    sentences_->setContentsMargins(4, 0, 4, 4);
    connect(loops_, &QButtonGroup::idClicked, this, &ThingPage::rehearsalChanged);
    connect(&document, &Document::changed, whenShown_, &WhenShown::ask);
}

void ThingPage::addLoop(int id, const QString& text, const QString& tip) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setToolTip(tip);
    button->setProperty("role", "tab");
    button->setStyleSheet("padding: 2px 5px");
    button->setCheckable(true);
    button->setChecked(loops_->buttons().isEmpty());
    loops_->addButton(button, id);
    loopRow_->addWidget(button);
}

int ThingPage::loop() const {
    return loops_->checkedId();
}

void ThingPage::layOut(QWidget* tools, const QString& toTable, QWidget* right) {
    addLoop(loopOff, tr("Off"), tr("The preview shows the stage"));
    if (tools != nullptr) {
        loopRow_->addWidget(tools);
    }
    auto* sides = new FittedSplitter(Qt::Horizontal, [](int room) { return std::min(420, room * 40 / 100); });
    sides->addWidget(form_);
    sides->addWidget(right);
    sides->setMemory(form_->objectName());
    QToolButton* all = makeToolButton(toTable, [this] { emit tableRequested(); }, themedIcon("table"));
    setLayout(
        makeColumn({makeRow({icon_, {title_, 1}, loopRow_, all}, {2, 2, 0, 0}, 6), sentences_, {sides, 1}}, {}, 2));
}

QToolButton* ThingPage::makeAddButton(const QString& text, const std::function<std::vector<app::Starter>()>& starters,
                                      TableId table, const std::function<db::ChangeSet(db::NamedCells)>& add) {
    QToolButton* button = makeMenuButton("add", text);
    button->setObjectName("add" + toQt(nameOf(table)));
    QMenu* menu = button->menu();
    connect(menu, &QMenu::aboutToShow, this, [this, menu, starters, table, add] {
        menu->clear();
        for (const app::Starter& starter : starters()) {
            menu->addAction(toQt(starter.title), this, [this, starter, table, add] {
                const RowId added = document_.state().table(table).nextRowId();
                if (document_.edit([&] { return add(starter.cells); })) {
                    revealPart({nameOf(table), added});
                }
            });
        }
    });
    return button;
}

void ThingPage::setRow(RowId row) {
    if (!isVisible() && loop() == loopOff) {
        loops_->buttons().front()->setChecked(true);
    }
    thing_.row = row;
    whenShown_->ask();
}

std::string ThingPage::id() const {
    const db::Row* row = document_.row(thing_);
    return row != nullptr ? document_.table(thing_.table)->keyOf(*row) : std::string();
}

std::optional<RowId> ThingPage::ownerOf(const CellRef& cell) const {
    const db::Row* row = document_.row(cell);
    if (row == nullptr || cell.table == thing_.table) {
        return row != nullptr ? cell.row : std::nullopt;
    }
    const db::Row* owner =
        contains(parts_, cell.table)
            ? db::findTarget(document_.state(), {thing_.table, document_.table(cell.table)->ownerOf(*row)})
            : nullptr;
    return owner != nullptr ? std::optional(owner->id) : std::nullopt;
}

void ThingPage::reveal(const CellRef& cell) {
    refresh();
    cell.table == thing_.table ? form_->goTo(cell) : revealPart(cell);
}

bool ThingPage::isSound() const {
    Rehearsal named;
    (thing_.table == TableId::Weapon ? named.weapon : named.monster) = id();
    return canRehearse(*document_.data(), named);
}

std::optional<Rehearsal> ThingPage::rehearsal() const {
    return loop() != loopOff && isSound() ? std::optional(shown()) : std::nullopt;
}

bool ThingPage::loopIsBlocked() const {
    return loop() != loopOff && !isSound();
}

void ThingPage::stopLoop() {
    loops_->button(loopOff)->click();
}

void ThingPage::refresh() {
    form_->showRow(thing_);
    const db::Row* row = document_.row(thing_);
    if (row == nullptr) {
        return;
    }
    const db::Table& table = *document_.table(thing_.table);
    icon_->setPixmap(rowIcon(document_, table, *row).pixmap(QSize(22, 22), devicePixelRatioF()));
    title_->setText(toQt(id()));
    const std::string* fault = document_.data()->faultOf(table.schema()->id, id());
    sentences_->setText(isSound()          ? sentences()
                        : fault != nullptr ? toQt(*fault)
                                           : tr("It cannot be played until the errors in Problems are fixed."));
    showParts();
}

} // namespace hs::ui
