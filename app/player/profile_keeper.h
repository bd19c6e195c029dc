#pragma once

#include "preview/play/play_controller.h"

#include <QObject>

namespace hs::ui {

/// Keeps a controller's profile and its file in step.
class ProfileKeeper : public QObject {
    Q_OBJECT

public:
    explicit ProfileKeeper(preview::PlayController& play, QObject* parent = nullptr);

    /// A profile that cannot be read is reported, and plays as a new one until it is mended or reset.
    void open(const QString& projectPath);
    void reset();

signals:
    void failed(const QString& message);

private:
    void save();

    preview::PlayController& play_;
    QString path_;
    /// The controller's profile when it was last read or written. Only what has changed since is written, because
    /// another window may play the same game.
    Profile agreed_;
};

} // namespace hs::ui
