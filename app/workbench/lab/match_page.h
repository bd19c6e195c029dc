#pragma once

#include "app/lab/calibration/match_logs.h"
#include "app/workbench/lab/lab_page.h"

#include <memory>
#include <optional>
#include <string>

namespace hs::ui {

/// A page that sets real runs against the bots, and calibrates a bot to them.
class MatchPage : public LabPage {
    Q_OBJECT

public:
    using Matcher = lab::BotMatch (*)(lab::Lab&, const lab::Trial&, const lab::MatchRequest&);

    MatchPage(Document& document, const RunBar& runBar, Matcher matcher, QString hint);

    void begin() override { startMatch(false); }

protected:
    /// Call it after the page's own controls have been added.
    void addCalibrateButtons();
    /// Which version of the data the real runs are to be of. None leaves that to the use case.
    virtual std::optional<std::string> version() const { return std::nullopt; }
    void forget() override { offerNearest(nullptr); }

private:
    void startMatch(bool calibrates);
    /// `keeps`: the calibration in it, if there is one, goes into the project.
    void showMatch(const std::shared_ptr<const lab::BotMatch>& match, bool keeps);
    void offerNearest(std::shared_ptr<const lab::BotMatch> match);

    Matcher matcher_;
    QPushButton* keep_ = nullptr;
    /// The last calibration, if no bot matched and it has not been kept.
    std::shared_ptr<const lab::BotMatch> nearest_;
};

} // namespace hs::ui
