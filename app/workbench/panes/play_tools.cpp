#include "app/workbench/panes/play_tools.h"

#include "app/present/describe.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/document/titles.h"
#include "core/balance/batch.h"
#include "core/base/limits.h"
#include "core/game/rules/card_text.h"
#include "core/model/rows/monster_row.h"
#include "preview/common/art.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSlider>
#include <QTimeEdit>

#include <algorithm>

namespace hs::ui {

using preview::PlayController;
using preview::ViewOptions;

PlayTools::PlayTools(PlayController& play, const QList<QAction*>& transport)
    : play_(play), player_(new QComboBox), speed_(new QComboBox), cards_(new QComboBox), seed_(new QSpinBox),
      startWave_(new QSpinBox), bossPhase_(new QSpinBox), act_(new QSpinBox), startAt_(new QTimeEdit),
      typicalBuild_(new QCheckBox(tr("Typical build"))), lateStart_(makeParagraph("hint", "lateStart")),
      invulnerable_(new QCheckBox(tr("Invulnerable"))), status_(makeParagraph("hint", "runStatus")),
      profile_(makeParagraph("hint", "profile")) {
    auto* form = new QFormLayout;
    form->setContentsMargins(4, 2, 8, 4);
    auto* buttons = new QGridLayout;
    for (int i = 0; i < transport.size(); ++i) {
        QToolButton* button = makeActionButton(transport[i], Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        buttons->addWidget(button, i / 2, i % 2);
    }
    form->addRow(buttons);
    addRunTools(*form);
    addProfileTools(*form);
    addViewTools(*form);

    status_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    form->addRow(status_);
    setScrolledLayout(*this, form);
    setFocusPolicy(Qt::NoFocus);
    connect(&play, &PlayController::changed, this, &PlayTools::refresh);
    refresh();
}

void PlayTools::addRunTools(QFormLayout& form) {
    for (const double speed : {0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0}) {
        speed_->addItem(QStringLiteral("%1×").arg(speed), speed);
    }
    seed_->setRange(0, std::numeric_limits<int>::max());
    seed_->setKeyboardTracking(false);
    const auto setUpCounter = [this](QSpinBox* box, int most, const auto& set, const QString& tip) {
        box->setRange(1, most);
        box->setKeyboardTracking(false);
        box->setToolTip(tip);
        connect(box, &QSpinBox::valueChanged, &play_, set);
    };
    setUpCounter(startWave_, limits::waveNumber, &PlayController::setStartWave, tr("Starts the stage at this wave."));
    setUpCounter(bossPhase_, 100, &PlayController::setBossPhase,
                 tr("Bosses start in this phase, with the HP at which it begins."));
    setUpCounter(act_, limits::acts, &PlayController::setAct,
                 tr("A stage has this act's scaling, and a campaign starts in it."));
    startAt_->setDisplayFormat("H:mm:ss");
    startAt_->setKeyboardTracking(false);
    startAt_->setCurrentSection(QDateTimeEdit::MinuteSection);
    startAt_->setToolTip(tr("Starts the stage or wave at this time, with the budgets of earlier firings spent."));
    cards_->setPlaceholderText(tr("A card or relic…"));
    typicalBuild_->setObjectName("typicalBuild");
    typicalBuild_->setToolTip(tr("A later time, wave or act starts with the level and cards that the average bot "
                                 "typically has there. Without this, only skipped waves pay their plain rewards."));
    // A click must not take the keyboard from the game, which would pause it.
    invulnerable_->setFocusPolicy(Qt::TabFocus);
    typicalBuild_->setFocusPolicy(Qt::TabFocus);
    form.addRow(makeLabel("heading", tr("Run")));
    for (const auto& [label, field] :
         std::initializer_list<std::pair<QString, QWidget*>>{{tr("Player"), player_},
                                                             {tr("Speed"), speed_},
                                                             {tr("Seed"), seed_},
                                                             {tr("Act"), act_},
                                                             {tr("Start wave"), startWave_},
                                                             {tr("Boss phase"), bossPhase_},
                                                             {tr("Start at"), startAt_},
                                                             {tr("Grant"), cards_}}) {
        field->setAccessibleName(label);
        form.addRow(label, field);
        if (field == startAt_) {
            form.addRow(typicalBuild_);
            form.addRow(lateStart_);
        }
    }
    form.addRow(invulnerable_);

    connect(player_, &QComboBox::activated, this,
            [this] { play_.setBot(player_->currentData().toString().toStdString()); });
    connect(speed_, &QComboBox::activated, this, [this] { play_.setSpeed(speed_->currentData().toDouble()); });
    connect(cards_, &QComboBox::activated, this, [this] {
        const std::string id = cards_->currentData().toString().toStdString();
        play_.grant(std::cmp_less(cards_->currentIndex(), listedData_->cards.size()) ? Command(command::GrantCard{id})
                                                                                     : command::GrantRelic{id});
    });
    for (QComboBox* list : {player_, speed_, cards_}) {
        list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(list, &QComboBox::activated, this, &PlayTools::used);
    }
    connect(seed_, &QSpinBox::valueChanged, this,
            [this](int seed) { play_.setSeed(Seed{static_cast<std::uint64_t>(seed)}); });
    connect(startAt_, &QTimeEdit::timeChanged, this,
            [this](QTime time) { play_.setStartSec(QTime(0, 0).secsTo(time)); });
    connect(typicalBuild_, &QCheckBox::clicked, &play_, &PlayController::setWantsTypicalBuild);
    connect(invulnerable_, &QCheckBox::clicked, &play_, &PlayController::setInvulnerable);
}

void PlayTools::addProfileTools(QFormLayout& form) {
    auto* bypass = new QCheckBox(tr("Bypass"));
    bypass->setFocusPolicy(Qt::TabFocus);
    bypass->setToolTip(
        tr("From the next start: all dolls and cards are unlocked, no upgrade applies, and nothing is paid."));
    QPushButton* reset = makeButton(tr("Reset"), [this] { emit profileResetRequested(); });
    reset->setToolTip(tr("Starts your profile afresh. The old file is kept beside it, as .bak."));

    form.addRow(makeLabel("heading", tr("Your profile")));
    form.addRow(profile_);
    form.addRow(bypass, reset);
    connect(bypass, &QCheckBox::toggled, &play_.account(), &preview::ProfileAccount::setBypassed);
}

void PlayTools::listData(const GameDataPtr& data) {
    listedData_ = data;
    player_->clear();
    player_->addItem(tr("You"), QString());
    for (const BotRow& bot : data->bots) {
        player_->addItem(tr("%1 bot").arg(toQt(bot.id)), toQt(bot.id));
    }
    cards_->clear();
    const auto add = [&](Holder holder, const std::string& id, const QString& text) {
        cards_->addItem(spriteIcon(*data, iconOf(*data, holder, id)), text, toQt(id));
    };
    for (const CardRow& card : data->cards) {
        add(Holder::Card, card.id,
            !card.levels ? cardLabel(*data, card)
                         : (card.levels->first == Holder::Weapon ? tr("Weapon: %1") : tr("Passive: %1"))
                               .arg(toQt(card.title())));
    }
    for (const RelicRow& relic : data->relics) {
        add(Holder::Relic, relic.id, tr("Relic: %1").arg(toQt(relic.title())));
    }
}

void PlayTools::addViewTools(QFormLayout& form) {
    const auto set = [this](auto option, auto value) {
        ViewOptions options = play_.presentation().options();
        options.*option = value;
        play_.presentation().setOptions(options);
    };
    const auto add = [&](const QString& text, bool ViewOptions::* option) {
        auto* box = new QCheckBox(text);
        box->setFocusPolicy(Qt::TabFocus);
        box->setChecked(play_.presentation().options().*option);
        connect(box, &QCheckBox::toggled, this, [set, option](bool on) { set(option, on); });
        connect(&play_.presentation(), &preview::Presentation::optionsChanged, box,
                [this, box, option] { box->setChecked(play_.presentation().options().*option); });
        form.addRow(box);
    };
    form.addRow(makeLabel("heading", tr("Overlays")));
    add(tr("Colliders"), &ViewOptions::colliders);
    add(tr("Spawn ring"), &ViewOptions::spawnRing);
    add(tr("Frame cost"), &ViewOptions::frameCost);
    form.addRow(makeLabel("heading", tr("Comfort")));
    add(tr("Camera shake"), &ViewOptions::shake);
    add(tr("Hit flashes"), &ViewOptions::flashes);
    add(tr("Mute"), &ViewOptions::muted);
    auto* volume = new QSlider(Qt::Horizontal);
    volume->setRange(0, 100);
    volume->setValue(play_.presentation().options().volumePercent);
    volume->setFocusPolicy(Qt::TabFocus);
    volume->setAccessibleName(tr("Volume"));
    connect(volume, &QSlider::valueChanged, this, [set](int percent) { set(&ViewOptions::volumePercent, percent); });
    form.addRow(tr("Volume"), volume);
}

void PlayTools::refresh() {
    const Run* run = play_.run();
    widget()->setEnabled(run != nullptr);
    if (run == nullptr) {
        status_->clear();
        return;
    }
    if (run->data() != listedData_) {
        listData(run->data());
    }
    const RunState& state = run->state();
    auto* form = static_cast<QFormLayout*>(widget()->layout());
    act_->setValue(play_.setup().act);
    const Profile& profile = play_.account().profile();
    profile_->setText(tr("%n point(s)", nullptr, static_cast<int>(profile.points)) + " · " +
                      tr("%n diamond(s)", nullptr, static_cast<int>(profile.diamonds)) + " · " +
                      tr("%1 bought").arg(totalOf(profile.upgrades)));
    form->setRowVisible(startAt_, !state.campaign);
    if (const QTime start = QTime(0, 0).addSecs(play_.startSec()); start != startAt_->time()) {
        startAt_->setTime(start);
    }
    typicalBuild_->setChecked(play_.wantsTypicalBuild());
    lateStart_->setText(play_.lateStart().note);
    form->setRowVisible(typicalBuild_, !lateStart_->text().isEmpty());
    form->setRowVisible(lateStart_, !lateStart_->text().isEmpty());
    // These belong to the next run, and would be read as the replay's.
    for (QWidget* field : std::initializer_list<QWidget*>{player_, seed_, act_}) {
        form->setRowVisible(field, !play_.playback());
    }
    cards_->setCurrentIndex(-1);
    player_->setCurrentIndex(std::max(0, player_->findData(toQt(play_.botName()))));
    speed_->setCurrentIndex(speed_->findData(play_.pacer().speed()));
    seed_->setValue(static_cast<int>(play_.setup().seed));
    startWave_->setValue(play_.setup().startWave);
    form->setRowVisible(startWave_, state.wave && !state.campaign);
    bossPhase_->setValue(play_.setup().bossPhase);
    form->setRowVisible(bossPhase_, !state.setup.rehearsal() &&
                                        (state.wave || std::ranges::any_of(state.kinds, [&](const MonsterRow& kind) {
                                             return run->data()->bossOf(kind) != nullptr;
                                         })));
    invulnerable_->setChecked(play_.setup().invulnerable);

    QStringList lines;

    const auto isSpent = [&](const Spawner& spawner) {
        return isExhausted(spawner.rule, state.fight(), spawner.next, spawner.spent);
    };
    if (!state.campaign && state.setup.startTick > 0 && state.tick <= play_.setup().startTick + 1 &&
        std::ranges::all_of(state.spawners, isSpent)) {
        lines += tr("Every spawner has finished by this time, so nothing comes. Start earlier.");
    }
    if (play_.phase() != PlayController::Phase::Playing) {
        lines += tr("Tick %1\nDigest %2").arg(state.tick).arg(toQt(digestText(state)));
    }
    if (const std::vector<std::string> standIns = app::standInsOf(*run->data(), state.stage.id); !standIns.empty()) {
        lines += tr("Rests on stand-ins: %1.").arg(toQt(joined(standIns)));
    }
    status_->setText(lines.join("\n\n"));
}

} // namespace hs::ui
