#include "app/player/run_keeper.h"

#include "app/player/qt_text.h"

#include <QDateTime>
#include <QRegularExpression>

namespace hs::ui {

RunKeeper::RunKeeper(preview::PlayController& play, lab::Json game, QString folder)
    : play_(play), game_(std::move(game)), folder_(std::move(folder)) {
    writer_.setMaxThreadCount(1);
    connect(play.lobby(), &preview::Lobby::rated, this, &RunKeeper::save);
    connect(&play, &preview::PlayController::changed, this, [this] {
        if (play_.phase() == preview::PlayController::Phase::Over) {
            save();
        }
    });
    connect(&play, &preview::PlayController::runEnding, this, [this] {
        save();
        feedback_ = {};
        path_.clear();
        written_ = {};
        play_.lobby()->rate(std::nullopt);
    });
}

void RunKeeper::addNote(const QString& text) {
    feedback_.notes.push_back({{play_.run()->state().tick, play_.recording().log.size()}, text.toStdString()});
    written_ = {-1, 0};
    save();
}

void RunKeeper::flush() {
    save();
    writer_.waitForDone();
}

void RunKeeper::save() {
    const preview::Lobby& lobby = *play_.lobby();
    const Tick tick = play_.run()->state().tick;
    const std::pair reached(tick, play_.recording().log.size());
    if ((reached == written_ && feedback_.felt == lobby.felt()) || (tick == 0 && feedback_.notes.empty())) {
        return;
    }
    written_ = reached;
    feedback_.felt = lobby.felt();
    feedback_.tester = lobby.tester().toStdString();
    if (path_.isEmpty()) {
        const QDateTime now = QDateTime::currentDateTime();
        feedback_.playedAt = now.toUTC().toString(Qt::ISODate).toStdString();
        static const QRegularExpression unsafe(R"([^\w-]+)", QRegularExpression::UseUnicodePropertiesOption);
        path_ = QStringLiteral("%1/%2_%3_%4%5")
                    .arg(folder_, lobby.tester().left(24).replace(unsafe, "_"), now.toString("yyyy-MM-dd_HHmmss"),
                         QString::number(static_cast<qulonglong>(play_.recording().setup.seed)), lab::replaySuffix);
    }
    writer_.start([this, path = path_, recording = play_.recording(), tick, feedback = feedback_] {
        try {
            db::writeFile(
                path, lab::replayBytes(recording, tick, "", [this](const GameDataPtr&) { return game_; }, feedback));
        } catch (const db::Error& error) {
            emit failed(describe(error));
        }
    });
}

} // namespace hs::ui
