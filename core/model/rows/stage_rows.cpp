#include "core/model/rows/stage_rows.h"

#include "core/base/lists.h"
#include "core/model/rows/wave_rows.h"
#include "core/model/rows/world_rows.h"

#include <map>

namespace hs {

TableId SpawnRow::table() const {
    return isEvent(EventKind::Trial)     ? TableId::Usable
           : isEvent(EventKind::Pursuer) ? TableId::Stage
           : event                       ? TableId::StageEvent
           : isQuota                     ? TableId::StageQuota
           : inWave                      ? TableId::WaveSpawn
                                         : TableId::StageMonster;
}

ColumnHandle SpawnRow::columnFor(ColumnHandle member) const {
    using Columns = std::map<ColumnHandle, ColumnHandle>;
    static const std::map<TableId, Columns> tables{{TableId::WaveSpawn,
                                                    {{&SpawnRow::startSec, &WaveSpawnRow::startSec},
                                                     {&SpawnRow::endSec, &WaveSpawnRow::endSec},
                                                     {&SpawnRow::intervalSec, &WaveSpawnRow::intervalSec},
                                                     {&SpawnRow::intervalMaxSec, &WaveSpawnRow::intervalMaxSec},
                                                     {&SpawnRow::sizeStart, &WaveSpawnRow::amount},
                                                     {&SpawnRow::sizeUpTo, &WaveSpawnRow::amountMax},
                                                     {&SpawnRow::budget, &WaveSpawnRow::budget},
                                                     {&SpawnRow::aliveCap, &WaveSpawnRow::aliveCap},
                                                     {&SpawnRow::minAlive, &WaveSpawnRow::minAlive}}},
                                                   {TableId::StageQuota,
                                                    {{&SpawnRow::startSec, &QuotaRow::fromSec},
                                                     {&SpawnRow::intervalSec, &QuotaRow::intervalSec},
                                                     {&SpawnRow::intervalMaxSec, &QuotaRow::intervalMaxSec},
                                                     {&SpawnRow::sizeStart, &QuotaRow::amount},
                                                     {&SpawnRow::sizeUpTo, &QuotaRow::amountMax},
                                                     {&SpawnRow::minAlive, &QuotaRow::minAlive}}},
                                                   {TableId::StageEvent,
                                                    {{&SpawnRow::startSec, &EventRow::atSec},
                                                     {&SpawnRow::intervalSec, &EventRow::everySec},
                                                     {&SpawnRow::intervalMaxSec, &EventRow::everyMaxSec},
                                                     {&SpawnRow::sizeStart, &EventRow::amount},
                                                     {&SpawnRow::sizeUpTo, &EventRow::amountMax},
                                                     {&SpawnRow::waveCount, &EventRow::times}}}};
    const Columns* columns = entryOf(tables, table());
    const ColumnHandle* column = columns != nullptr ? entryOf(*columns, member) : nullptr;
    return column != nullptr ? *column : member;
}

} // namespace hs
