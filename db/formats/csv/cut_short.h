#pragma once

#include "db/model/table.h"

namespace hs::db {

/// Throws Error, with `place`, if the file stops in the middle of its last line, as far as that can be told from what
/// it was before.
void refuseIfCutShort(const std::string& place, const Table& now, const std::string& bytes, const Table& before,
                      const std::string& bytesBefore);

} // namespace hs::db
