#include "app/workbench/lab/match_page.h"

#include <QPushButton>

#include <utility>

namespace hs::ui {

MatchPage::MatchPage(Document& document, const RunBar& runBar, Matcher matcher, QString hint)
    : LabPage(document, runBar, tr("Set against the bots"), std::move(hint)), matcher_(matcher) {}

void MatchPage::addCalibrateButtons() {
    keep_ = addButton(nullptr, tr("Keep the nearest fit"), [this] { showMatch(std::shared_ptr(nearest_), true); });
    keep_->setObjectName("keepNearest");
    keep_->setToolTip(tr("Makes it the default bot although it does not match. Its results give the direction only."));
    keep_->hide();
    QPushButton* calibrate = addButton("bot", tr("Calibrate"), [this] { startMatch(true); });
    calibrate->setObjectName("calibrate");
    calibrate->setToolTip(
        tr("Fits the bot calibrated to the runs of this stage, and makes it the default. It takes a few minutes."));
}

void MatchPage::startMatch(bool calibrates) {
    offerNearest(nullptr);
    const TrialOrder wanted = order();
    start([this, matcher = matcher_, wanted,
           request = lab::MatchRequest{wanted.plan, calibrates, {}, version()}](lab::Lab& lab) -> LabTask::Then {
        const auto match = std::make_shared<const lab::BotMatch>(matcher(lab, wanted.trial(), request));
        return [this, match] { showMatch(match, match->match != lab::Match::No); };
    });
}

void MatchPage::showMatch(const std::shared_ptr<const lab::BotMatch>& match, bool keeps) {
    lab::Findings findings = match->findings;
    present(findings);
    offerReplays(match->trial.value(), std::make_shared<const Batch>(match->batch));
    if (!match->keep) {
        return;
    }
    const bool wasUpToDate = !isOutdated();
    const bool isKept = keeps && document().edit([&] { return match->keep(document().state()); });
    findings.advice.push_back(lab::keptText(isKept));
    present(findings);
    if (wasUpToDate) {
        markUpToDate();
    }
    offerNearest(isKept ? nullptr : match);
}

void MatchPage::offerNearest(std::shared_ptr<const lab::BotMatch> match) {
    nearest_ = std::move(match);
    keep_->setVisible(nearest_ != nullptr);
}

} // namespace hs::ui
