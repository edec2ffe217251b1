// Calls a solution that is only a function with the JSON arguments on standard input, and writes its result to a file
// as JSON. What the solution prints is its own debugging, and is dropped.
//
// It includes little of its own, so that names such as `map` and `y1` stay free where the judge leaves them so.
#include <cctype>
#include <cstdio>
#include <string>
#include <tuple>
#include <vector>
#if MAZELENS_IMPORTS
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <unordered_map>
#include <unordered_set>
#endif
using namespace std;
#endif

namespace mazelens {

std::string result;

// The first character of the next value, past any comma and any name.
int peek() {
    int next = std::getchar();
    while (std::isspace(next) || next == ',') next = std::getchar();
    if (!std::isalpha(next)) return std::ungetc(next, stdin);
    while (next != '=' && next != EOF) next = std::getchar();
    return peek();
}

template <class Number> void read(Number& number) {
    long long value = 0;
    peek();
    std::scanf("%lld", &value);
    number = value;
}

void read(std::string& text) {
    peek();
    std::getchar();
    for (int next = std::getchar(); next != '"' && next != EOF; next = std::getchar()) text += char(next);
}

void read(char& symbol) {
    std::string text;
    read(text);
    symbol = text[0];
}

template <class Item> void read(std::vector<Item>& list) {
    peek();
    std::getchar();
    while (peek() != ']' && !std::feof(stdin)) {
        list.emplace_back();
        read(list.back());
    }
    std::getchar();
}

template <class Value> Value next() {
    Value value{};
    read(value);
    return value;
}

template <class Number> void print(const Number& number) { result += std::to_string(number); }

void print(bool truth) { result += truth ? "true" : "false"; }

void print(const std::string& text) { result += '"' + text + '"'; }

template <class Item> void print(const std::vector<Item>& list) {
    result += '[';
    for (std::size_t index = 0; index < list.size(); index++) {
        if (index > 0) result += ',';
        print(list[index]);
    }
    result += ']';
}

template <class... Parameter, class Function> void call_with(Function function) {
    // Braces read the arguments in order.
    std::tuple<std::decay_t<Parameter>...> arguments{next<std::decay_t<Parameter>>()...};
    std::freopen("MAZELENS_NOWHERE", "w", stdout);
    print(std::apply(function, arguments));
    std::FILE* file = std::fopen("MAZELENS_RESULT", "w");
    std::fprintf(file, "%s\n", result.c_str());
    std::fclose(file);
}

template <class Result, class... Parameter> void call(Result (*function)(Parameter...)) {
    call_with<Parameter...>(function);
}

template <class Result, class Owner, class... Parameter> void call(Result (Owner::*method)(Parameter...)) {
    call_with<Parameter...>([=](auto&... arguments) { return ((new Owner())->*method)(arguments...); });
}

template <class Result, class Owner, class... Parameter> void call(Result (Owner::*method)(Parameter...) const) {
    call_with<Parameter...>([=](auto&... arguments) { return ((new Owner())->*method)(arguments...); });
}

// Of several functions of one name, the one with these parameters.
template <class Signature> struct Overload;
template <class... Parameter> struct Overload<void(Parameter...)> {
    template <class Result> static auto of(Result (*function)(Parameter...)) { return function; }
    template <class Result, class Owner> static auto of(Result (Owner::*method)(Parameter...)) { return method; }
};

}

// The solution comes last, so that its macros change nothing above.
#define main mazelens_self_test
#include "MAZELENS_FILE"
#undef main

signed main() { mazelens::call(MAZELENS_CALL); }
