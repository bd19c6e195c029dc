#include "db/formats/registry.h"

#include "db/formats/csv/csv_format.h"
#include "db/formats/godot/godot_format.h"
#include "db/formats/json/json_format.h"
#include "db/formats/png/png_format.h"
#include "db/formats/tiled/tiled_format.h"
#include "db/formats/toml/toml_format.h"
#include "db/formats/unity/unity_format.h"
#include "db/formats/wav/wav_format.h"
#include "db/formats/xlsx/xlsx_format.h"

namespace hs::db {

std::vector<std::shared_ptr<const FileFormat>>& fileFormats() {
    static std::vector<std::shared_ptr<const FileFormat>> formats{
        std::make_shared<CsvFormat>(),   std::make_shared<XlsxFormat>(), std::make_shared<TiledFormat>(),
        std::make_shared<PngFormat>(),   std::make_shared<WavFormat>(),  std::make_shared<UnityFormat>(),
        std::make_shared<GodotFormat>(), std::make_shared<JsonFormat>(), std::make_shared<TomlFormat>(),
    };
    return formats;
}

} // namespace hs::db
