#pragma once

// RapidJSON, set up alike wherever it is used.

#include <QtGlobal>

#ifdef Q_PROCESSOR_X86_64
#define RAPIDJSON_SSE2 // It reads up to 15 bytes past a text that is parsed in place.
#endif

#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>
