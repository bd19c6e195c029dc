#pragma once

// Include this in place of run.h or state.h where a header only passes a run on.

namespace hs {

class RecordedRun;
class Run;
struct BossFight;
struct Moment;
struct Monster;
struct Recording;
struct RunState;

} // namespace hs
