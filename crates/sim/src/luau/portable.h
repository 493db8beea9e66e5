// Included before each of Luau's source files, so that no result depends on the platform's
// mathematics, on an address or on the clock. portable.rs and portable.luau are the rest.
#pragma once

#include <cmath>
#include <cstdint>
#include <limits>
#include <math.h>
#include <type_traits>

extern "C" {
double tamayoke_acos(double), tamayoke_asin(double), tamayoke_atan(double), tamayoke_atan2(double, double);
double tamayoke_cos(double), tamayoke_sin(double), tamayoke_tan(double);
double tamayoke_cosh(double), tamayoke_sinh(double), tamayoke_tanh(double);
double tamayoke_exp(double), tamayoke_pow(double, double);
double tamayoke_log(double), tamayoke_log2(double), tamayoke_log10(double);
uintptr_t tamayoke_key_number(const void* object, bool known);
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

// C++ leaves it to the processor what a number too big for an integer becomes. This is x86's answer.
template <class Integer, class Number>
constexpr Integer to_integer(Number number)
{
    constexpr Integer least = std::numeric_limits<Integer>::min();
    if constexpr (std::is_floating_point_v<Number>)
        return number >= least && number < -static_cast<double>(least) ? static_cast<Integer>(number) : least;
    else
        return static_cast<Integer>(number);
}

#if __has_include("lua.h")
#include "lua.h"
#include "../src/lnumutils.h"
#undef luai_num2int
#undef luai_num2unsigned
#define luai_num2int(i, d) ((i) = to_integer<int>(d))
#define luai_num2unsigned(i, n) ((i) = static_cast<unsigned>(to_integer<long long>(n)))
#elif __has_include("luacode.h")
// The compiler works out calls of bit32 on constants.
#define int64_t(x) to_integer<int64_t>(x)
#endif

// A table places a key that is an object by its address, which would decide the order of a loop.
// This overload wins over Luau's own, and places it by a number that it gets when first used as a
// key. A spare bit of its header, clear in a new object, tells it from an earlier one at its address.
union GCObject;
struct LuaNode;

template <class Table, class Object = GCObject>
static LuaNode* hashpointer(const Table* table, GCObject* key)
{
    const uint8_t numbered = 0x80;
    uint8_t& bits = static_cast<Object*>(key)->gch.marked;
    uintptr_t number = tamayoke_key_number(key, bits & numbered);
    bits |= numbered;
    return hashpointer(table, reinterpret_cast<const void*>(number));
}

// Bare pointers are keys only to mlua, a dozen of them, but their order is the collector's too.
template <class Table>
static LuaNode* hashpointer(const Table* table, void*)
{
    return hashpointer(table, static_cast<const void*>(nullptr));
}

// The collector paces itself by the clock, and weak tables and reused slots show when it has run.
// Calls go to this function; lperf.cpp then defines an overload of it that nothing calls.
#if __has_include("lua.h")
inline double stopped_clock(int = 0) { return 0; }
#define lua_clock stopped_clock
#endif
