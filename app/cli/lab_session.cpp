#include "app/cli/lab_session.h"

#include <csignal>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#endif

#ifdef Q_OS_WIN
#include <io.h>
#else
#include "core/model/game_data.h"

#include <unistd.h>
#endif

namespace hs::cli {
namespace {

volatile std::sig_atomic_t interrupted = 0;

bool showsProgress(const Invocation& call) {
#ifdef Q_OS_WIN
    return &call.err == &std::cerr && _isatty(2) != 0;
#else
    return &call.err == &std::cerr && isatty(2) != 0;
#endif
}

lab::Lab::Observer observerOf(const Invocation& call) {
    const auto progress = [&call, last = std::string()](const std::string& task, const Batch& partial,
                                                        int runs) mutable {
        const std::string line =
            task + (runs > 0 ? ": " + std::to_string(partial.runs()) + " of " + std::to_string(runs) + " runs, " +
                                   lab::percentText(partial.winRate().mean) + " won"
                             : "");
        call.err << (std::exchange(last, line) != line ? "\x1B[K" + line + '\r' : "");
    };
    return {showsProgress(call) ? progress : decltype(lab::Lab::Observer::progress)(), [] { return interrupted != 0; }};
}

} // namespace

LabSession::LabSession(const Invocation& call)
    : Lab(call.has("jobs") ? static_cast<int>(call.integer("jobs", 1, 1024)) : 0, observerOf(call)), call_(call),
      earlierHandler_(std::signal(SIGINT, [](int) { interrupted = 1; })) {}

LabSession::~LabSession() {
    std::signal(SIGINT, earlierHandler_);
    interrupted = 0;
    call_.err << (showsProgress(call_) ? "\x1B[K" : "");
}

lab::Trial trialOption(const Invocation& call, const Venue& venue) {
    return {venue.state, setupOption(call, venue), rowNamed(venue.data->bots, call.text("bot"), "bot").id};
}

lab::Plan planOption(const Invocation& call) {
    return {static_cast<int>(call.integer("runs", 1, 100'000'000)),
            static_cast<std::uint64_t>(call.integer("seed", 0, std::numeric_limits<std::int64_t>::max()))};
}

std::optional<double> numberWithin(const Invocation& call, const char* option, double least, double most) {
    const std::optional<double> number =
        numberIn(nullptr, QString::fromStdString(call.text(option)).remove('%').toStdString(), DecimalMark::Point);
    if (call.has(option) && (!number || *number < least || *number > most)) {
        throw UsageError("--" + std::string(option) + " needs a number from " + formatNumber(least) + " to " +
                         formatNumber(most) + ", not " + inQuotes(call.text(option)) + ".");
    }
    return number;
}

std::string sheetsText(const std::vector<lab::Sheet>& sheets) {
    std::string text;
    for (const lab::Sheet& sheet : sheets) {
        text += "\n" + sheet.title + "\n" + formatGrid(sheet.rows);
    }
    return text;
}

std::string findingsText(const lab::Findings& findings) {
    return findings.headline + "\n" + joined(findings.notes, "\n") + (findings.notes.empty() ? "" : "\n") +
           sheetsText(findings.sheets);
}

} // namespace hs::cli
