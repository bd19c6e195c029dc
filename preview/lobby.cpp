#include "preview/lobby.h"

#include "preview/play_controller.h"

namespace hs::preview {

Lobby::Lobby(PlayController& play, GameDataPtr data, std::vector<Course> courses, QString title)
    : play_(play), data_(std::move(data)), courses_(std::move(courses)), title_(std::move(title)) {
    play.setLobby(this);
    enter(courses_.front());
    show(Page::Title);
}

void Lobby::show(Page page, int leaf) {
    if ((page_ == Page::Game || page_ == Page::Leaving) && (page == Page::Title || page == Page::Courses)) {
        play_.backToStart();
    }
    page_ = page;
    leaf_ = leaf;
    emit play_.changed();
}

void Lobby::enter(const Course& course) {
    page_ = Page::Game;
    play_.load(data_, course.campaign ? std::nullopt : std::optional(course.stage), course.campaign);
    play_.restartWithNewSeed();
}

void Lobby::rate(std::optional<int> felt) {
    felt_ = felt;
    if (felt) {
        emit rated();
        emit play_.changed();
    }
}

void Lobby::setTester(const QString& name) {
    tester_ = name;
    emit play_.changed();
}

} // namespace hs::preview
