#pragma once

#include "app/exchange/files/asset_sources.h"
#include "app/workbench/document/document.h"

#include <QTimer>

namespace hs::ui {

/// Reloads a map, a picture or a sound, as an undo step, when its file is saved again. Like FolderLink it polls,
/// and reads a file only once that has stayed the same between two polls.
class AssetWatch : public QObject {
    Q_OBJECT

public:
    /// While `isTyping` says so, nothing is reloaded.
    AssetWatch(Document& document, std::function<bool()> isTyping);

    void reload(const QStringList& files);

signals:
    void reloaded(const QString& file);
    void failed(const QString& message);
    /// These differ from the project that has just been opened. They are not taken unasked: on another machine they may
    /// be the older ones.
    void foundChanged(const QStringList& files);

private:
    struct Watched {
        app::AssetSource source;
        QString takenStamp;
        QString lastStamp;
    };

    void followSources();
    void lookForEarlierChanges();
    void poll();

    Document& document_;
    std::function<bool()> isTyping_;
    QTimer timer_;
    /// By asset group.
    std::map<std::string, Watched> watched_;
};

} // namespace hs::ui
