#include "app/player/profile_keeper.h"

#include "app/player/qt_text.h"
#include "app/playtest/profile_store.h"

namespace hs::ui {

ProfileKeeper::ProfileKeeper(preview::PlayController& play, QObject* parent) : QObject(parent), play_(play) {
    connect(&play.account(), &preview::ProfileAccount::profileChanged, this, &ProfileKeeper::save);
}

void ProfileKeeper::open(const QString& projectPath) {
    path_ = app::profilePath(projectPath);
    agreed_ = {};
    try {
        agreed_ = app::loadProfile(path_);
    } catch (const db::Error& error) {
        emit failed(describe(error));
    }
    play_.account().setProfile(agreed_);
}

void ProfileKeeper::reset() {
    try {
        app::resetProfile(path_);
        play_.account().setProfile(agreed_ = {});
    } catch (const db::Error& error) {
        emit failed(describe(error));
    }
}

void ProfileKeeper::save() {
    try {
        const Profile& now = play_.account().profile();
        Profile stored = app::loadProfile(path_);
        stored.points += now.points - agreed_.points;
        stored.diamonds += now.diamonds - agreed_.diamonds;
        for (const auto& [id, level] : now.upgrades) {
            stored.upgrades[id] += level - countIn(agreed_.upgrades, id);
        }
        app::saveProfile(path_, stored);
        agreed_ = now;
    } catch (const db::Error& error) {
        emit failed(describe(error));
    }
}

} // namespace hs::ui
