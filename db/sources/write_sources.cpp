#include "db/sources/sources.h"

namespace hs::db {

SourceEdits writeSources(const ProjectState& /*state*/) {
    return {};
}

} // namespace hs::db
