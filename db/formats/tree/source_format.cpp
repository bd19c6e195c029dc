#include "db/formats/tree/source_format.h"

#include "db/formats/tree/source_limits.h"

namespace hs::db {

void SourceFolder::inherit(const SourceText& file, std::size_t offset, std::size_t values) {
    if (values > limits::inheritedValues - inheritedValues) {
        file.refuse(offset, FileText::tr("Instances bring more than %1 objects and values in all. Import only the "
                                         "folders that hold the game's data.")
                                .arg(limits::inheritedValues));
    }
    inheritedValues += values;
}

} // namespace hs::db
