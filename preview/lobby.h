#pragma once

#include "core/model/fwd.h"
#include "core/model/stage_or_campaign.h"

#include <QObject>

namespace hs::preview {

class PlayController;

/// What a playtest build puts round the game: the title screen, the choice of a stage, the options, and the question
/// at a run's end. Its menus ask the window for all that needs a file or a widget.
class Lobby : public QObject {
    Q_OBJECT

public:
    enum class Page { Game, Title, Stages, Options, Leaving };
    enum class Wish { Note, Name, Language, FullScreen, Results, Quit };

    /// It is the controller's lobby from now on. All of `stages and campaigns` can be played, and there is at least
    /// one.
    Lobby(PlayController& play, GameDataPtr data, std::vector<StageOrCampaign> choices, QString title);

    /// Leaving the game ends the run.
    void show(Page page, int leaf = 0);
    /// To its start, with a new seed.
    void enter(StageOrCampaign played);
    Page page() const { return page_; }
    /// Of a list of stages that is too long for one screen.
    int leaf() const { return leaf_; }
    const std::vector<StageOrCampaign>& choices() const { return choices_; }
    const QString& title() const { return title_; }

    /// How hard the run felt: a number among `feelings`.
    void rate(std::optional<int> felt);
    std::optional<int> felt() const { return felt_; }

    void setTester(const QString& name);
    const QString& tester() const { return tester_; }

signals:
    void wished(hs::preview::Lobby::Wish wish);
    void rated();

private:
    PlayController& play_;
    GameDataPtr data_;
    std::vector<StageOrCampaign> choices_;
    QString title_;
    QString tester_;
    Page page_ = Page::Title;
    int leaf_ = 0;
    std::optional<int> felt_;
};

} // namespace hs::preview
