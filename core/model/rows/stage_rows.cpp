#include "core/model/rows/stage_rows.h"

#include "core/model/rows/wave_rows.h"
#include "core/model/rows/world_rows.h"

namespace hs {

TableId SpawnRow::table() const {
    return isEvent(EventKind::Trial)     ? TableId::Usable
           : isEvent(EventKind::Pursuer) ? TableId::Stage
           : event                       ? TableId::StageEvent
           : isQuota                     ? TableId::StageQuota
           : inWave                      ? TableId::WaveSpawn
                                         : TableId::StageMonster;
}

ColumnHandle SpawnRow::startColumn() const {
    return event     ? &EventRow::atSec
           : isQuota ? &QuotaRow::fromSec
           : inWave  ? &WaveSpawnRow::startSec
                     : ColumnHandle(&SpawnRow::startSec);
}

ColumnHandle SpawnRow::intervalColumn() const {
    return event     ? &EventRow::everySec
           : isQuota ? &QuotaRow::intervalSec
           : inWave  ? &WaveSpawnRow::intervalSec
                     : ColumnHandle(&SpawnRow::intervalSec);
}

} // namespace hs
