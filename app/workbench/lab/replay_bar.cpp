#include "app/workbench/lab/replay_bar.h"

#include "app/workbench/common/stock_widgets.h"
#include "preview/play/playback.h"

#include <QFileInfo>
#include <QProxyStyle>
#include <QSlider>

namespace hs::ui {
namespace {

/// A click on a slider's groove goes there.
class JumpingStyle : public QProxyStyle {
public:
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        return hint == SH_Slider_AbsoluteSetButtons ? static_cast<int>(Qt::LeftButton)
                                                    : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

/// The last note up to that tick, or else the first, between links to its neighbours' moments.
QString notesHtml(const std::vector<lab::Feedback::Note>& notes, Tick tick) {
    constexpr std::ptrdiff_t reach = 3;
    const auto next = std::ranges::find_if(notes, [&](const lab::Feedback::Note& note) { return note.at.tick > tick; });
    const Tick current = next == notes.begin() ? next->at.tick : std::prev(next)->at.tick;
    QStringList parts;
    for (auto note = notes.begin(); note != notes.end(); ++note) {
        if (note->at.tick == current || std::abs(note - next) <= reach) {
            parts += QStringLiteral("<a href=\"%1\">%2</a> %3")
                         .arg(QString::number(note - notes.begin()), toQt(formatClock(note->at.tick / ticksPerSec)),
                              note->at.tick == current ? "<b>" + toQt(note->text).toHtmlEscaped() + "</b>" : QString());
        }
    }
    return ReplayBar::tr("Notes: %1").arg(parts.join(" · "));
}

} // namespace

ReplayBar::ReplayBar(Document& document, preview::PlayController& play)
    : document_(document), play_(play), caption_(makeLabel("heading")),
      warnings_(makeParagraph("hint", "replayWarnings")), notes_(makeLinkParagraph("replayNotes")),
      clock_(makeLabel("text")), slider_(new QSlider(Qt::Horizontal)),
      takeOver_(new QPushButton(themedIcon("play", &Theme::accent), tr("Take over"))) {
    setProperty("role", "banner");
    caption_->setObjectName("replayCaption");
    connect(notes_, &QLabel::linkActivated, this, [this](const QString& index) {
        play_.seek(replay_->feedback.notes.at(index.toUInt()).at);
        play_.pause();
        emit gameWanted();
    });
    auto* style = new JumpingStyle;
    style->setParent(slider_);
    slider_->setStyle(style);
    slider_->setObjectName("seek");
    slider_->setAccessibleName(tr("Time in the replay"));
    slider_->setSingleStep(ticksPerSec);
    slider_->setPageStep(10 * ticksPerSec);
    QPushButton* leave = makeButton(tr("Leave"), [this] { play_.leaveReplay(); }, themedIcon("close"));
    for (QWidget* widget : std::initializer_list<QWidget*>{slider_, takeOver_, leave}) {
        widget->setFocusPolicy(Qt::TabFocus); // A click leaves the keyboard with the game.
    }
    setLayout(
        makeColumn({makeRow({caption_, {slider_, 1}, clock_, takeOver_, leave}), notes_, warnings_}, {12, 4, 6, 4}, 0));
    hide();
    connect(slider_, &QSlider::valueChanged, this, [this](Tick tick) { play_.seek({tick}); });
    connect(takeOver_, &QPushButton::clicked, this, [this] {
        play_.takeOver();
        emit gameWanted();
    });
    connect(&play, &preview::PlayController::changed, this, &ReplayBar::refresh);
    connect(&play, &preview::PlayController::ticked, this, &ReplayBar::followTick);
    connect(&document, &Document::edited, this, [this] {
        if (replay_) {
            warnings_->setText(toQt(joined(replay_->warnings(&document_.state()), " ")));
        }
        refresh();
    });
}

void ReplayBar::watch(const std::shared_ptr<const lab::Replay>& replay, Moment from, ReplayStart start) {
    emit gameWanted();
    caption_->setText(toQt(replay->caption()));
    warnings_->setText(
        toQt(joined(replay->warnings(document_.project() != nullptr ? &document_.state() : nullptr), " ")));
    const QSignalBlocker quiet(slider_);
    slider_->setRange(replay->recording.setup.campaign() != nullptr ? 0 : replay->recording.setup.startTick,
                      replay->endTick);
    play_.watch({replay->recording, replay->endTick}, from);
    replay_ = replay;
    if (start == ReplayStart::TakenOver) {
        play_.takeOver();
    }
    if (start != ReplayStart::Playing) {
        play_.pause();
    }
    refresh();
}

void ReplayBar::open(const QString& path) {
    watch(readPlayableReplay(QFileInfo(path).fileName(), db::readFile(path), document_.state()), {0},
          ReplayStart::Playing);
}

void ReplayBar::save(const QString& path) const {
    const auto gameOf = [&](const GameDataPtr& data) {
        const std::map<GameDataPtr, lab::Json>& known = replay_ ? replay_->games : games_;
        if (!known.contains(data)) {
            throw db::Error(tr("Replay").toStdString(),
                            tr("This run plays tables that have been edited since, so it cannot be saved. Fix the "
                               "errors in Problems, and restart it.")
                                .toStdString());
        }
        return known.at(data);
    };
    db::writeFile(path, lab::replayBytes(play_.recording(), play_.run()->state().tick,
                                         play_.isWatching() ? replay_->player : play_.botName(), gameOf));
}

void ReplayBar::setGameIsShown(bool isShown) {
    gameIsShown_ = isShown;
    if (replay_ && !isShown) {
        play_.pause();
    }
    refresh();
}

/// Remembers the tables for save(), but only while a run is under way, so that editing costs nothing otherwise.
void ReplayBar::keepTables() {
    using Phase = preview::PlayController::Phase;
    if (play_.phase() == Phase::Empty || play_.phase() == Phase::Ready || play_.playback() || play_.rehearsal()) {
        games_.clear();
        return;
    }
    // A version that only this map still holds is in no recording.
    std::erase_if(games_, [](const auto& entry) { return entry.first.use_count() == 1; });
    if (!games_.contains(document_.data())) {
        games_[document_.data()] = lab::gameJson(document_.state());
    }
}

void ReplayBar::refresh() {
    keepTables();
    replay_ = play_.playback() ? replay_ : nullptr;
    setVisible(replay_ && gameIsShown_);
    warnings_->setVisible(!warnings_->text().isEmpty());
    takeOver_->setEnabled(play_.isWatching());
    takeOver_->setText(play_.isWatching() ? tr("Take over") : tr("You have the controls"));
    followTick();
}

void ReplayBar::followTick() {
    if (replay_ && play_.run() != nullptr) {
        const Tick tick = play_.run()->state().tick;
        notes_->setVisible(!replay_->feedback.notes.empty());
        notes_->setText(replay_->feedback.notes.empty() ? QString() : notesHtml(replay_->feedback.notes, tick));
        const QSignalBlocker quiet(slider_);
        slider_->setValue(slider_->isSliderDown() ? slider_->value() : tick);
        clock_->setText(toQt(formatClock(tick / ticksPerSec) + " / " + formatClock(replay_->endTick / ticksPerSec)));
    }
}

} // namespace hs::ui
