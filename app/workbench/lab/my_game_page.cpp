#include "app/workbench/lab/my_game_page.h"

#include "app/lab/calibration/logged_player.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/tables/reference_actions.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableWidget>

namespace hs::ui {

MyGamePage::MyGamePage(Document& document)
    : document_(document), remaining_(makeLabel("heading")), standIns_(new QTableWidget(0, 3)) {
    standIns_->setObjectName("standIns");
    standIns_->setAccessibleName(tr("Stand-ins that remain"));
    styleAsMessageList(*standIns_);
    QLayout* form = makeColumn({makeForm(), spacer});
    setScrolledLayout(*this, makeRow({{form, 2}, {makeColumn({remaining_, {standIns_, 1}}), 3}}, styleMargins, 24));
    connect(&document, &Document::changed, this, &MyGamePage::refresh);
}

QFormLayout* MyGamePage::makeForm() {
    auto* form = new QFormLayout;
    form->setVerticalSpacing(5);
    const auto addNumber = [&](const char* name, const QString& label, const QString& unit,
                               double app::MyGame::* member, double least, double most) {
        auto* box = new QDoubleSpinBox;
        box->setObjectName(name);
        box->setRange(least, most);
        box->setSuffix(unit);
        box->setKeyboardTracking(false);
        form->addRow(label, box);
        connect(box, &QDoubleSpinBox::valueChanged, this,
                [this, member](double value) { change([&](app::MyGame& game) { game.*member = value; }); });
        fillers_.emplace_back([box, member](const app::MyGame& game) {
            const QSignalBlocker quiet(box);
            box->setValue(game.*member);
        });
    };
    const auto addFlag = [&](const QString& text, const std::function<bool(const app::MyGame&)>& read,
                             const std::function<void(app::MyGame&, bool)>& write) {
        auto* box = new QCheckBox(text);
        form->addRow(box);
        connect(box, &QCheckBox::clicked, this,
                [this, write](bool on) { change([&](app::MyGame& game) { write(game, on); }); });
        fillers_.emplace_back([box, read](const app::MyGame& game) { box->setChecked(read(game)); });
    };
    form->addRow(makeLabel("heading", tr("Your game's player")));
    form->addRow(makeHint(
        tr("A win rate says little while it rests on our stand-ins. These go into the Doll, PlayerDps and Setting "
           "tables, and not into your game's files.")));
    addNumber("hp", tr("HP"), {}, &app::MyGame::hp, 0.01, 1e9);
    addNumber("speed", tr("Speed"), tr(" m/s"), &app::MyGame::moveSpeed, 0, 50);
    addNumber("invulnerable", tr("Invulnerable after a hit"), tr(" s"), &app::MyGame::invulnerableSec, 0, 60);
    auto* ring = new QLineEdit;
    ring->setObjectName("spawnRing");
    ring->setPlaceholderText(tr("Ours is 5-8"));
    form->addRow(tr("Monsters appear at, m"), ring);
    connect(ring, &QLineEdit::editingFinished, this, [this, ring] {
        if (ring->isModified()) {
            change([&](app::MyGame& game) { game.spawnRing = app::parseSpawnRing(ring->text().toStdString()); });
        }
    });
    fillers_.emplace_back([ring](const app::MyGame& game) {
        ring->setText(game.spawnRing
                          ? toQt(formatNumber(game.spawnRing->first) + "-" + formatNumber(game.spawnRing->second))
                          : QString());
    });
    for (const auto& [text, move] : {std::pair(tr("It can sprint"), &app::MyGame::canSprint),
                                     {tr("It can roll"), &app::MyGame::canRoll},
                                     {tr("It can jump"), &app::MyGame::canJump}}) {
        addFlag(text, move, [member = move](app::MyGame& game, bool on) { game.*member = on; });
    }
    addLevelRows(*form);
    form->addRow(makeLabel("heading", tr("Neutral rules")));
    form->addRow(makeHint(tr("Tick what is true of your game, to switch our rule off.")));
    for (const app::NeutralRule& rule : app::neutralRules()) {
        addFlag(
            toQt(EditText::tr(rule.title)), [&rule](const app::MyGame& game) { return game.neutral.contains(rule.id); },
            [&rule](app::MyGame& game, bool on) {
                on ? void(game.neutral.insert(rule.id)) : void(game.neutral.erase(rule.id));
            });
    }
    return form;
}

void MyGamePage::addLevelRows(QFormLayout& form) {
    form.addRow(makeLabel("heading", tr("By level, in place of weapons and cards")));
    form.addRow(makeHint(tr("Leave these empty if your weapons and cards are in the tables. DPS is what weapons deal "
                            "if they never miss or wait, which is more than a log shows.")));
    fromLogs_ = makeButton(
        tr("Take them from the logs"), [this] { task_.isRunning() ? task_.cancel() : takeFromLogs(); },
        themedIcon("import"));
    fromLogs_->setObjectName("fromLogs");
    fromLogsStatus_ = makeParagraph("text", "fromLogsStatus");
    fromLogsStatus_->hide();
    form.addRow(makeRow({fromLogs_, spacer}));
    form.addRow(fromLogsStatus_);
    connect(&task_, &LabTask::progressed, fromLogsStatus_, &QLabel::setText);
    connect(&task_, &LabTask::ended, this, [this](bool isDone, const QString& trouble) {
        fromLogs_->setText(tr("Take them from the logs"));
        if (!isDone) {
            fromLogsStatus_->setText(trouble.isEmpty() ? tr("Stopped.") : trouble);
        }
    });
    connect(&document_, &Document::opened, this, [this] {
        task_.abandon();
        fromLogs_->setText(tr("Take them from the logs"));
        fromLogsStatus_->hide();
    });
    auto* dps = new QLineEdit;
    dps->setObjectName("dpsByLevel");
    dps->setPlaceholderText("1=20, 10=85, 30=400");
    form.addRow(tr("DPS"), dps);
    connect(dps, &QLineEdit::editingFinished, this, [this, dps] {
        if (dps->isModified()) {
            change([&](app::MyGame& game) { game.dps = app::parseDpsCurve(dps->text().toStdString()); });
        }
    });
    fillers_.emplace_back([dps](const app::MyGame& game) {
        dps->setText(toQt(app::dpsCurveText(game.dps)));
        dps->setCursorPosition(0);
    });
    for (const auto& [label, column] :
         {std::pair(tr("Full HP"), &PlayerDpsRow::maxHp), {tr("Healing, HP/s"), &PlayerDpsRow::regen}}) {
        auto* curve = new QLineEdit;
        curve->setReadOnly(true);
        curve->setPlaceholderText(tr("From the logs, or the PlayerDps table"));
        form.addRow(label, curve);
        fillers_.emplace_back([this, curve, member = column](const app::MyGame& /*game*/) {
            curve->setText(toQt(app::levelCurveText(*document_.data(), member)));
            curve->setCursorPosition(0);
        });
    }
}

void MyGamePage::takeFromLogs() {
    fromLogs_->setText(tr("Stop"));
    fromLogsStatus_->setText(tr("Starting…"));
    fromLogsStatus_->show();
    const RunSetup setup = lab::setupFor(document_.selection().played().value_or(StageId{1}));
    task_.start([this, state = document_.state(), setup](lab::Lab& lab) -> LabTask::Then {
        return [this, player = lab::playerFromLogs(lab, {state, setup, {}}, std::nullopt)] {
            const bool isKept = document_.edit([&] { return player.keep(document_.state()); });
            fromLogsStatus_->setText(isKept ? toQt(player.findings.headline + " " + joined(player.findings.notes, " "))
                                            : QString());
        };
    });
}

void MyGamePage::change(const std::function<void(app::MyGame&)>& edit) {
    document_.edit([&] {
        app::MyGame game = app::myGameOf(document_.state(), *document_.data());
        edit(game);
        return app::setMyGame(document_.state(), *document_.data(), game);
    });
}

void MyGamePage::refresh() {
    if (!isVisible()) {
        return;
    }
    const app::MyGame game = app::myGameOf(document_.state(), *document_.data());
    for (const auto& fill : fillers_) {
        fill(game);
    }
    const std::vector<app::StandInAdvice> left = app::standInsLeft(document_.state(), *document_.data());
    remaining_->setText(
        left.empty() ? tr("No stand-ins remain. Calibrate, under Game logs, to learn how well bots play your game.")
                     : tr("Stand-ins that remain (%1)").arg(left.size()));
    standIns_->setRowCount(0);
    for (const app::StandInAdvice& standIn : left) {
        addMessage(*standIns_, problemIcon(false), toQt(standIn.name), toQt(standIn.advice));
        const QString text = standIn.key.empty() ? tr("Open %1").arg(toQt(standIn.table)) : tr("Add its row");
        addRowButton(*standIns_, text, [this, standIn] {
            standIn.key.empty() ? document_.reveal({standIn.table})
                                : addMissingRow(document_, {standIn.table, standIn.key});
        });
    }
    fitMessageList(*standIns_);
}

} // namespace hs::ui
