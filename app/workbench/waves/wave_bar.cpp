#include "app/workbench/waves/wave_bar.h"

#include "app/editing/map_edits.h"
#include "app/editing/wave_edits.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/document/causes.h"
#include "app/workbench/waves/wave_strip.h"
#include "core/model/game_data.h"

namespace hs::ui {
namespace {

/// "3 every 0.5 s from 40 s".
QString templateSummary(const GameData& data, const std::string& id) {
    QStringList steps;
    for (const WaveTemplateRow& row : data.waveTemplates) {
        if (row.id == id) {
            const QString who = row.isBoss ? WaveBar::tr("boss") : QString::number(row.amount);
            steps += row.intervalSec == 0 ? WaveBar::tr("%1 at %2 s").arg(who).arg(row.startSec)
                     : row.startSec > 0
                         ? WaveBar::tr("%1 every %2 s from %3 s").arg(who).arg(row.intervalSec).arg(row.startSec)
                         : WaveBar::tr("%1 every %2 s").arg(who).arg(row.intervalSec);
        }
    }
    return steps.mid(0, 2).join(", ") + (steps.size() > 2 ? ", …" : "");
}

} // namespace

WaveBar::WaveBar(Document& document) : document_(document) {
    QAction* next = commands_.add({"addWave", tr("Add wave"), "add"}, [this] { addWaves({}, {}); });
    next->setToolTip(tr("Adds the next wave, with the length, cap, monsters and frequency that fit its number"));
    QToolButton* more = makeMenuButton("more", {}, tr("Fill out the stage, or add another kind of wave"));
    fillAddMenu(*more->menu());
    QToolButton* inserter = makeMenuButton("wave", tr("Insert"), tr("Adds a timing template or a squad to this wave"));
    insertMenu_ = inserter->menu();
    connect(insertMenu_, &QMenu::aboutToShow, this, &WaveBar::fillInsertMenu);

    const auto editWave = [this](auto make) {
        return document_.edit([&] { return make(document_.state(), *document_.stage(), *document_.wave()); });
    };
    const auto duplicate = [this, editWave] {
        if (editWave(app::duplicateWave)) {
            document_.selection().setWave(*document_.wave() + 1);
        }
    };
    waveActions_ = {
        commands_.add({"playWave", tr("Play this wave"), "play"}, [this] { emit playRequested(*document_.wave()); }),
        commands_.add({"duplicateWave", tr("Duplicate this wave"), "duplicate"}, duplicate),
        commands_.add({"deleteWave", tr("Delete this wave"), "delete"}, [editWave] { editWave(app::deleteWave); })};
    waveActions_[0]->setToolTip(tr("Starts the preview at this wave, with the typical build of that moment"));
    waveActions_[1]->setToolTip(tr("Duplicate this wave. Later waves move up by one."));
    waveActions_[2]->setToolTip(tr("Delete this wave and its rows. Later waves move down by one."));

    QAction* propose = commands_.add({"proposeSpawns", tr("Propose spawns"), "dice"}, [this] { proposeSpawns(); });
    propose->setIconText(tr("Propose"));
    propose->setToolTip(tr("Gives spawn rows to the waves that have none, or offers other rows for this wave"));
    waveActions_ += propose;

    QLayout* upper = makeRow({makeActionButton(next, Qt::ToolButtonTextBesideIcon), more, inserter});
    QLayout* lower = makeRow({makeActionButton(waveActions_[0], Qt::ToolButtonTextBesideIcon),
                              makeActionButton(propose, Qt::ToolButtonTextBesideIcon), spacer,
                              makeActionButton(waveActions_[1]), makeActionButton(waveActions_[2])});
    auto* strip = new WaveStrip(document);
    auto* spike = new QAction(themedIcon("warning", &Theme::error), tr("Go to the worst spike"), this);
    QToolButton* spikeButton = makeActionButton(spike);
    spikeButton->setObjectName("worstSpike");
    spike->setEnabled(false);
    upper->addWidget(spikeButton);
    connect(spike, &QAction::triggered, this, [this, strip] {
        revealDanger(document_, document_.forecasts().stageOutlook(), {strip->spikeWave().value_or(0)});
    });
    connect(strip, &WaveStrip::spikeChanged, spike, [spike](const QString& text) {
        spike->setEnabled(!text.isEmpty());
        spike->setToolTip(text.isEmpty() ? text : tooltip(text));
    });
    setLayout(makeRow({{strip, 1}, makeColumn({upper, lower}, {}, 0)}, {0, 2, 0, 0}, 6));
    setFocusProxy(strip);
    connect(&document, &Document::changed, this, [this, inserter] {
        inserter->setEnabled(document_.wave().has_value());
        refresh();
    });
}

void WaveBar::fillAddMenu(QMenu& menu) {
    fill_ = commands_.add({"fillWaves", tr("Fill out to %1 waves").arg(app::wavesInArena)},
                          [this] { addWaves(app::wavesInArena, {}); });
    menu.addAction(fill_);
    menu.addSeparator();
    for (const auto& [text, kind] : {std::pair(tr("Add a normal wave"), WaveKind::Normal),
                                     {tr("Add a boss wave"), WaveKind::Boss},
                                     {tr("Add a bonus wave"), WaveKind::Bonus},
                                     {tr("Add a survival wave"), WaveKind::Survival}}) {
        menu.addAction(commands_.add({"", text}, [this, chosen = kind] { addWaves({}, chosen); }));
    }
}

void WaveBar::addWaves(std::optional<int> upTo, std::optional<WaveKind> kind) {
    const StageId stage = *document_.stage();
    if (document_.edit([&] { return app::addWaves(document_.state(), stage, upTo, kind); })) {
        document_.selection().setWave(app::waveRowsOf(document_.state(), stage).back().first);
    }
}

void WaveBar::proposeSpawns() {
    const StageId stage = *document_.stage();
    const int wave = *document_.wave();
    if (const std::vector<int> empty = app::wavesWithoutSpawns(document_.state(), stage); empty.empty()) {
        emit document_.asked(tr("Every wave has spawn rows. Replace those of wave %1 with proposed ones?").arg(wave),
                             tr("Replace"), [this, stage, wave] {
                                 document_.edit([&] {
                                     return app::proposeSpawns(document_.state(), stage, wave, app::OwnSpawns::Replace);
                                 });
                             });
    } else if (document_.edit([&] { return app::proposeSpawns(document_.state(), stage, {}, app::OwnSpawns::Keep); })) {
        document_.selection().setWave(contains(empty, wave) ? wave : empty.front());
    }
}

void WaveBar::insert(const std::function<db::ChangeSet()>& make) {
    const RowId first = document_.state().table(TableId::WaveSpawn).nextRowId();
    if (document_.edit(make)) {
        // The last and then the first, so that as many of the new rows as fit are in view.
        document_.reveal({nameOf(TableId::WaveSpawn),
                          RowId{static_cast<long long>(document_.state().table(TableId::WaveSpawn).nextRowId()) - 1}});
        document_.reveal({nameOf(TableId::WaveSpawn), first});
    }
}

void WaveBar::fillInsertMenu() {
    const GameData& data = *document_.data();
    const CellRef& selected = document_.selection().cell();
    const std::string monster = selected.table == TableId::WaveSpawn ? app::templateMonster(data, selected.row) : "";
    const auto escaped = [](std::string_view text) { return toQt(text).replace("&", "&&"); };
    insertMenu_->clear();
    insertMenu_
        ->addAction(monster.empty() ? tr("Timing, for the chaser (or select a row's monster first)")
                                    : tr("Timing, for %1").arg(escaped(monster)))
        ->setEnabled(false);
    for (const std::string& id : app::templateIds(data)) {
        insertMenu_->addAction(escaped(id) + '\t' + templateSummary(data, id), this, [this, id, monster] {
            insert([&] {
                return app::insertTemplate(document_.state(), *document_.stage(), *document_.wave(), id, monster);
            });
        });
    }
    insertMenu_->addSeparator();
    insertMenu_->addAction(tr("Squads"))->setEnabled(false);
    for (const SquadRow& squad : data.squads) {
        const QString text = escaped(squad.name.empty() ? squad.id : squad.name) + '\t' +
                             tr("from wave %1, threat %2").arg(squad.firstWave).arg(squad.threat);
        insertMenu_->addAction(text, this, [this, id = squad.id] {
            insert([&] { return app::insertSquad(document_.state(), *document_.stage(), *document_.wave(), id, {}); });
        });
    }
}

void WaveBar::refresh() {
    for (QAction* action : actions()) {
        action->setEnabled(document_.selection().hasWaves() && (document_.wave() || !waveActions_.contains(action)));
    }
    if (document_.selection().hasWaves()) {
        const std::vector<std::pair<int, RowId>> waves = app::waveRowsOf(document_.state(), *document_.stage());
        fill_->setEnabled(waves.empty() || waves.back().first < app::wavesInArena);
        waveActions_[0]->setEnabled(document_.forecasts().current() != nullptr);
    }
}

void addArena(Document& document) {
    const StageId stage = app::nextStageId(document.state());
    if (document.edit([&] { return app::addWaves(document.state(), stage, app::wavesInArena); })) {
        document.selection().setStage(stage);
    }
}

} // namespace hs::ui
