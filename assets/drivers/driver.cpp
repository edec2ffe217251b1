// Calls a solution that is only a function with the JSON arguments on standard input, and prints its result as JSON.
#include <algorithm>
#include <array>
#include <bitset>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
using namespace std;

#include "MAZELENS_FILE"

namespace mazelens {

// The first character of the next value, past any comma and any name.
int peek() {
    while (isspace(std::cin.peek()) || std::cin.peek() == ',') std::cin.get();
    if (!isalpha(std::cin.peek())) return std::cin.peek();
    std::cin.ignore(256, '=');
    return peek();
}

template <class Number> void read(Number& number) {
    peek();
    std::cin >> number;
}

void read(std::string& text) {
    peek();
    std::cin.get();
    std::getline(std::cin, text, '"');
}

void read(char& symbol) {
    std::string text;
    read(text);
    symbol = text[0];
}

template <class Item> void read(std::vector<Item>& list) {
    peek();
    std::cin.get();
    while (peek() != ']' && std::cin) {
        list.emplace_back();
        read(list.back());
    }
    std::cin.get();
}

template <class Value> Value next() {
    Value value{};
    read(value);
    return value;
}

template <class Value> void print(const Value& value) { std::cout << std::boolalpha << value; }

void print(const std::string& text) { std::cout << '"' << text << '"'; }

template <class Item> void print(const std::vector<Item>& list) {
    std::cout << '[';
    for (size_t index = 0; index < list.size(); index++) {
        if (index > 0) std::cout << ',';
        print(list[index]);
    }
    std::cout << ']';
}

template <class... Parameter, class Function> void call_with(Function function) {
    // Braces read the arguments in order.
    std::tuple<std::decay_t<Parameter>...> arguments{next<std::decay_t<Parameter>>()...};
    print(std::apply(function, arguments));
    std::cout << '\n';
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

}

int main() { mazelens::call(MAZELENS_CALL); }
