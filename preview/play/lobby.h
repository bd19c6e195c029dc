#pragma once

#include "core/model/fwd.h"
#include "core/model/stage_or_campaign.h"

#include <QObject>

namespace hs::preview {

class PlayController;

/// What a playtest build puts round the game: the title screen, the choice of a stage, the options, and the question
/// at a run's end. Whatever needs a file or a widget is a Request to the window.
class Lobby : public QObject {
    Q_OBJECT

public:
    enum class Page { Game, Title, Stages, Options, Leaving };
    enum class Request { Note, Name, Language, FullScreen, Results, Quit };

    /// Becomes the controller's lobby. There must be at least one choice, and all must be playable.
    Lobby(PlayController& play, GameDataPtr data, std::vector<StageOrCampaign> choices, QString title);

    /// Leaving the game ends the run.
    void show(Page page, int listPage = 0);
    /// Goes to the start of that stage or campaign, with a new seed.
    void enter(StageOrCampaign played);
    Page page() const { return page_; }
    /// The page of a list of stages that is too long for one screen.
    int listPage() const { return listPage_; }
    const std::vector<StageOrCampaign>& choices() const { return choices_; }
    const QString& title() const { return title_; }

    /// How hard the run felt: from 1 to `feelingCount`.
    void rate(std::optional<int> felt);
    std::optional<int> felt() const { return felt_; }

    void setTester(const QString& name);
    const QString& tester() const { return tester_; }

signals:
    void requested(hs::preview::Lobby::Request request);
    void rated();

private:
    PlayController& play_;
    GameDataPtr data_;
    std::vector<StageOrCampaign> choices_;
    QString title_;
    QString tester_;
    Page page_ = Page::Title;
    int listPage_ = 0;
    std::optional<int> felt_;
};

} // namespace hs::preview
