#pragma once

#include "core/balance/bot.h"
#include "preview/play/play_controller.h"
#include "preview/play/playback.h"
