// What the commands that let bots play have in common.
#pragma once

#include "app/cli/run_options.h"
#include "app/lab/runs/lab.h"
#include "app/present/findings.h"

namespace hs::cli {

/// The lab of one command, with progress on a terminal. While it lives, Ctrl-C makes it throw lab::Cancelled.
class LabSession : public lab::Lab {
public:
    explicit LabSession(const Invocation& call);
    ~LabSession();
    LabSession(const LabSession&) = delete;
    LabSession& operator=(const LabSession&) = delete;

private:
    const Invocation& call_;
    void (*earlierHandler_)(int);
};

/// The session ends, and its progress line with it, before the result is printed.
template <class Work>
auto withLab(const Invocation& call, const Work& work) {
    LabSession session(call);
    return work(session);
}

lab::Trial trialOption(const Invocation& call, const Venue& venue);
/// From --runs and --seed.
lab::Plan planOption(const Invocation& call);
/// Nothing without the option. Throws UsageError.
std::optional<double> numberWithin(const Invocation& call, const char* option, double least, double most);

std::string sheetsText(const std::vector<lab::Sheet>& sheets);
std::string findingsText(const lab::Findings& findings);

} // namespace hs::cli
