#include "preview/playback.h"

namespace hs::preview {

RecordedRun Playback::seek(Moment moment) {
    RecordedRun run(recording_, {std::min(moment.tick, endTick_), moment.commandsDone});
    nextCommand_ = run.recording().log.size();
    return run;
}

std::optional<Command> Playback::nextCommand(RecordedRun& run) {
    const std::vector<LoggedCommand>& log = recording_.log;
    while (*nextCommand_ < log.size() && log[*nextCommand_].tick == run.run().state().tick) {
        const Command& command = log[(*nextCommand_)++].command;
        if (!std::holds_alternative<Input>(command)) {
            return command;
        }
        run.apply(command);
    }
    return std::nullopt;
}

} // namespace hs::preview
