// A worker process, which plays runs and never opens a project. Box2D has globals and asserts, so runs get processes
// and not threads.
//
// It reads lines of JSON. {"game", "setup", "bot", "events"} begins a job, and is answered by {"ready": true}.
// {"run", "seed"} plays one run of that job, and is answered by {"record", "events", "profile"}.
// {"stop": true} drops the runs that were asked for before it, also one under way, and is answered by {"stopped":
// true}.
#pragma once

#include <iosfwd>

namespace hs::lab {

/// Answers requests until its input ends.
void serveAsWorker(std::istream& in, std::ostream& out);

} // namespace hs::lab
