// The files that simulate and report write.
#pragma once

#include "app/cli/invocation.h"
#include "app/report/guarded_output.h"

namespace hs::cli {

/// With the command's --force, which never reaches a project. Throws UsageError and db::Error.
lab::GuardedOutput guardOutput(const Invocation& call, const QString& file, lab::OutputKind kind);

/// Says where the copy of a replaced file is, and gives the path to write. Throws db::Error.
QString makeRoomFor(const Invocation& call, const lab::GuardedOutput& output);

} // namespace hs::cli
