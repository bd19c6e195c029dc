#pragma once

#include "preview/play/lobby.h"
