#pragma once

#include "app/workbench/lab/match_page.h"

#include <optional>
#include <string>

namespace hs::ui {

/// The real game's logs, beside the closest bot.
class LogsPage : public MatchPage {
    Q_OBJECT

public:
    LogsPage(Document& document, const RunBar& runBar);

    /// Imports them as one undo step, and then starts the page. A `version` replaces what the files say.
    void import(const QStringList& files, const QString& version = {});

private:
    void refresh() override;
    std::optional<std::string> version() const override;
    QStringList chooseLogs();
    void importAsVersion();
    void addLoggerButton();

    QLabel* count_;
    QComboBox* versions_;
    QPushButton* clear_;
};

} // namespace hs::ui
