// One HTML file for a lead who never opens the workbench.
#pragma once

#include "app/lab/runs/lab.h"

namespace hs::lab {

struct ReportRequest {
    std::string title;
    /// With none: each stage that can be played, and all targets.
    std::vector<RunSetup> setups;
    std::string bot;
    Plan plan;
    /// What each is compared with, and its name.
    std::optional<db::ProjectState> base{};
    std::string baseName{};
};

/// Throws Cancelled and db::Error.
std::string makeReport(Lab& lab, const db::ProjectState& state, const ReportRequest& request);

} // namespace hs::lab
