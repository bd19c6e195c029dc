#include "preview/play/lobby.h"

#include "preview/play/play_controller.h"

#include <utility>

namespace hs::preview {

Lobby::Lobby(PlayController& play, GameDataPtr data, std::vector<StageOrCampaign> choices, QString title)
    : play_(play), data_(std::move(data)), choices_(std::move(choices)), title_(std::move(title)) {
    play.setLobby(this);
    enter(choices_.front());
    show(Page::Title);
}

void Lobby::show(Page page, int listPage) {
    if ((page_ == Page::Game || page_ == Page::Leaving) && (page == Page::Title || page == Page::Stages)) {
        play_.backToStart();
    }
    page_ = page;
    listPage_ = listPage;
    emit play_.changed();
}

void Lobby::enter(StageOrCampaign played) {
    page_ = Page::Game;
    play_.load(data_, played);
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
