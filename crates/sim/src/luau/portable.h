// Included before each of Luau's source files, so that no result depends on the platform's
// mathematics, on an address or on the clock. portable.rs is the other half.
#pragma once

#include <cmath>
#include <cstdint>
#include <math.h>

extern "C" {
double tamayoke_acos(double), tamayoke_asin(double), tamayoke_atan(double), tamayoke_atan2(double, double);
double tamayoke_cos(double), tamayoke_sin(double), tamayoke_tan(double);
double tamayoke_cosh(double), tamayoke_sinh(double), tamayoke_tanh(double);
double tamayoke_exp(double), tamayoke_pow(double, double);
double tamayoke_log(double), tamayoke_log2(double), tamayoke_log10(double);
uint32_t tamayoke_next_key();
}

namespace std {
using ::tamayoke_log2;
}

#define acos(x) tamayoke_acos(x)
#define asin(x) tamayoke_asin(x)
#define atan(x) tamayoke_atan(x)
#define atan2(y, x) tamayoke_atan2(y, x)
#define cos(x) tamayoke_cos(x)
#define sin(x) tamayoke_sin(x)
#define tan(x) tamayoke_tan(x)
#define cosh(x) tamayoke_cosh(x)
#define sinh(x) tamayoke_sinh(x)
#define tanh(x) tamayoke_tanh(x)
#define exp(x) tamayoke_exp(x)
#define pow(x, y) tamayoke_pow(x, y)
#define log(x) tamayoke_log(x)
#define log2(x) tamayoke_log2(x)
#define log10(x) tamayoke_log10(x)

// A table places a key that is an object by its address, which would decide the order of a loop.
// This overload wins over Luau's own, and places it by a number that it gets when first used as a
// key. The number lives in the object's header: in `memcat`, which only statistics read, and in
// the four bits of `marked` that the collector leaves alone. Objects may share one.
union GCObject;
struct LuaNode;

template <class Table, class Object = GCObject>
static LuaNode* hashpointer(const Table* table, GCObject* key)
{
    auto& header = static_cast<Object*>(key)->gch;
    if (header.memcat == 0) {
        uint32_t number = tamayoke_next_key();
        header.memcat = uint8_t(1 + number % 255);
        header.marked |= uint8_t(number / 255 << 4);
    }
    return hashpointer(table, reinterpret_cast<const void*>(uintptr_t(header.marked >> 4 << 8 | header.memcat)));
}

// The collector paces itself by the clock, and weak tables and reused slots show when it has run.
// Calls go to this function; lperf.cpp then defines an overload of it that nothing calls.
#if __has_include("lua.h")
#include "lua.h"
inline double stopped_clock(int = 0) { return 0; }
#define lua_clock stopped_clock
#endif
