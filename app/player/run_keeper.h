#pragma once

#include "app/replay/replay.h"
#include "preview/play/lobby.h"
#include "preview/play/play_controller.h"

#include <QThreadPool>

namespace hs::ui {

/// Writes each of a tester's runs as a replay: at each note, at its end, at its rating, and when it is left.
class RunKeeper : public QObject {
    Q_OBJECT

public:
    /// `game` is the `gameJson` of what is played, and `folder` must exist.
    RunKeeper(preview::PlayController& play, lab::Json game, QString folder);

    /// At the tick that the run has reached.
    void addNote(const QString& text);
    /// Writes the run as it stands, and waits for the disk.
    void flush();

signals:
    void failed(const QString& message);

private:
    void save();

    preview::PlayController& play_;
    const lab::Json game_;
    const QString folder_;
    /// The feedback and the file of the current run. The path is empty until it is first written.
    lab::Feedback feedback_;
    QString path_;
    /// The tick and the length of the log that were last written.
    std::pair<Tick, std::size_t> written_{};
    /// Writing plays the whole run through for its checksums, which takes seconds. One thread keeps the order.
    /// It is the last member, so that it ends before those that it reads.
    QThreadPool writer_;
};

} // namespace hs::ui
