#include "app/workbench/lab/lab_page.h"

#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/lab/cell_field.h"
#include "db/edit/assignment.h"
#include "db/edit/references.h"

#include <QComboBox>
#include <QProgressBar>

namespace hs::ui {
namespace {

std::string versionOf(const Document& document) {
    return lab::fingerprintOf(document.state()) + lab::calibrationHash(document.state());
}

} // namespace

LabPage::LabPage(Document& document, const RunBar& runBar, const QString& button, QString hint)
    : document_(document), runBar_(runBar), buttonText_(button), hint_(std::move(hint)),
      rows_{new QHBoxLayout, new QHBoxLayout}, button_(new QPushButton(themedIcon("play", &Theme::accent), button)),
      progress_(new QProgressBar), status_(makeParagraph("text", "labStatus")),
      outdated_(makeLabel("heading", tr("Outdated: the data has been edited since these runs. Run them again."))),
      view_(new FindingsView) {
    button_->setObjectName("go");
    button_->setMinimumWidth(110);
    setFocusProxy(button_);
    progress_->setFixedSize(180, 10);
    progress_->setTextVisible(false);
    outdated_->setObjectName("outdated");
    rows_[0]->addWidget(button_);
    rows_[0]->addStretch(0);
    body_ = makeRow({{view_, 1}});
    setLayout(
        makeColumn({rows_[0], rows_[1], makeRow({progress_, {status_, 1}}), outdated_, {body_, 1}}, {8, 4, 4, 0}, 4));

    const auto idle = [this] {
        progress_->hide();
        button_->setText(buttonText_);
        button_->setIcon(themedIcon("play", &Theme::accent));
    };
    const auto clear = [this, idle] {
        task_.abandon();
        replayTask_.abandon();
        idle();
        setStatus({});
        shownFor_.clear();
        trial_.reset();
        outdated_->hide();
        view_->setFindings({"", {hint_.toStdString()}});
    };
    clear();
    connect(&document, &Document::opened, this, [this, clear] {
        clear();
        forget();
    });
    connect(&document, &Document::edited, this, &LabPage::followEdits);
    connect(&document, &Document::changed, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
    connect(button_, &QPushButton::clicked, this, [this] { isBusy() ? task_.cancel() : begin(); });
    connect(&task_, &LabTask::progressed, this, [this](const QString& what, int done, int runs) {
        progress_->setRange(0, runs);
        progress_->setValue(done);
        setStatus(runs > 0 ? tr("%1: %2 of at most %3 runs").arg(what).arg(done).arg(runs) : what);
    });
    connect(&task_, &LabTask::ended, this, [this, idle](bool isDone, const QString& trouble) {
        idle();
        if (!isDone) {
            setStatus(trouble.isEmpty() ? tr("Stopped.") : trouble, !trouble.isEmpty());
        }
    });
    connect(&replayTask_, &LabTask::ended, this,
            [this](bool /*isDone*/, const QString& trouble) { setStatus(trouble, !trouble.isEmpty()); });
    connect(view_, &FindingsView::picked, this, &LabPage::openReplayAt);
    connect(view_, &FindingsView::rowActivated, this, &LabPage::revealNamed);
    connect(view_, &FindingsView::failed, &document, &Document::editRefused);
}

void LabPage::addControl(QWidget* widget, int stretch) {
    isOnSecondRow_ ? rows_[1]->addWidget(widget, stretch)
                   : rows_[0]->insertWidget(rows_[0]->indexOf(button_), widget, stretch);
}

QLabel* LabPage::addLabel(const QString& text) {
    QLabel* label = makeLabel("text", text);
    addControl(label);
    return label;
}

QPushButton* LabPage::addButton(const char* icon, const QString& text, const std::function<void()>& onClick) {
    QPushButton* button = makeButton(text, onClick, icon != nullptr ? themedIcon(icon) : QIcon());
    addControl(button);
    return button;
}

QComboBox* LabPage::addChoice(const QString& accessibleName, const QStringList& items) {
    auto* choice = new QComboBox;
    choice->setAccessibleName(accessibleName);
    choice->addItems(items);
    addControl(choice);
    return choice;
}

CellField* LabPage::addCellField(const char* objectName, const QString& name, const QString& example) {
    auto* field = new CellField(document_, name, example);
    field->setObjectName(objectName);
    connect(field, &QLineEdit::returnPressed, this, &LabPage::begin);
    addControl(field, 1);
    return field;
}

void LabPage::setStatus(const QString& text, bool isTrouble) {
    status_->setText(text);
    status_->setVisible(!text.isEmpty());
    status_->setStyleSheet(isTrouble ? "color: " + theme().error.name() : QString());
}

void LabPage::start(LabTask::Work work) {
    startedWith_ = versionOf(document_);
    startAside(std::move(work));
}

void LabPage::startAside(LabTask::Work work) {
    button_->setText(tr("Stop"));
    button_->setIcon(themedIcon("close"));
    progress_->setRange(0, 0);
    progress_->show();
    setStatus(tr("Starting…"));
    task_.start([this, work = std::move(work)](lab::Lab& lab) -> LabTask::Then {
        return [this, then = work(lab)] {
            setStatus({});
            then();
        };
    });
}

LabTask::Then LabPage::showing(lab::Findings findings, const std::function<void()>& andThen) {
    return [this, findings = std::move(findings), andThen] {
        present(findings);
        if (andThen) {
            andThen();
        }
    };
}

void LabPage::present(const lab::Findings& findings) {
    shownFor_ = startedWith_;
    view_->setFindings(findings);
    followEdits();
}

bool LabPage::isOutdated() const {
    return !shownFor_.empty() && shownFor_ != versionOf(document_);
}

void LabPage::markUpToDate() {
    shownFor_ = versionOf(document_);
    followEdits();
}

void LabPage::showEvent(QShowEvent* /*event*/) {
    followEdits();
    refresh();
}

void LabPage::followEdits() {
    if (isVisible()) {
        setStatus(status_->text(), !status_->styleSheet().isEmpty()); // In the colours of the theme as it is now.
        outdated_->setStyleSheet("color: " + theme().warning.name());
        outdated_->setVisible(isOutdated());
        if (outdated_->isVisible() && !isBusy()) {
            setStatus({});
        }
    }
}

void LabPage::offerReplays(const lab::Trial& trial, std::shared_ptr<const Batch> batch) {
    trial_ = trial;
    batch_ = std::move(batch);
}

void LabPage::openReplayAt(const lab::Chart& chart, double position) {
    if (!trial_ || chart.subject == lab::Chart::Subject::None || isBusy()) {
        return;
    }
    const bool isDeath = chart.subject == lab::Chart::Subject::Deaths;
    const RunRecord* run = isDeath ? batch_->deathNear(position) : batch_->typicalAt(position);
    const bool isWave = chart.axis == lab::Chart::Axis::Waves;
    if (isWave) {
        const auto isLostThere = [&](const RunRecord& any) { return any.isLost() && any.wave == qRound(position); };
        run = isDeath ? findIf(batch_->records(), isLostThere) : batch_->typicalIn(qRound(position));
    }
    if (run == nullptr) {
        setStatus(isDeath ? tr("No run was lost there.") : tr("No run lasted that long."));
        return;
    }
    openReplay([trial = *trial_, seed = run->seed] { return lab::botReplayBytes(trial, seed); }, trial_->state(),
               {isDeath  ? shortlyBeforeEnd(*run)
                : isWave ? run->waveStarts.at(qRound(position))
                         : tickAt(position)},
               isDeath ? ReplayStart::Playing : ReplayStart::TakenOver);
}

void LabPage::openReplay(std::function<std::string()> bytes, db::ProjectState state, Moment from, ReplayStart start) {
    setStatus(tr("Playing that run again"));
    replayTask_.start([=, this, bytes = std::move(bytes), state = std::move(state)](lab::Lab&) -> LabTask::Then {
        const auto replay = readPlayableReplay(tr("Replay"), bytes(), state);
        return [=, this] { emit replayRequested(replay, from, start); };
    });
}

void LabPage::revealNamed(const QString& name) {
    const std::optional<db::Assignment> cell = db::parseAssignment(name.toStdString() + "=");
    const db::Table* table = cell ? document_.table(cell->table) : nullptr;
    if (table != nullptr) {
        const std::vector<std::string> keys = table->rowAddresses();
        if (const auto key = std::find(keys.begin(), keys.end(), cell->key); key != keys.end()) {
            document_.reveal({table->name(), table->rowId(static_cast<std::size_t>(key - keys.begin())),
                              table->findColumn(cell->column)});
        }
        return;
    }
    using enum TableId;
    for (const TableId table : {Target, Monster, Weapon, Card, Relic, Synergy, Contract, Upgrade}) {
        const std::string& where = nameOf(table);
        if (const db::Row* row = db::findTarget(document_.state(), {where, name.section(": ", 0, 0).toStdString()})) {
            document_.reveal({where, row->id});
            return;
        }
    }
}

} // namespace hs::ui
