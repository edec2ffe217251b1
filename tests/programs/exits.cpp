// Ends in the way that its argument names.
#include <windows.h>

#include <cassert>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

int main(int, char **arguments) {
    std::string way = arguments[1];
    assert(way != "assert");
    if (way == "exception") return std::vector<int>().at(1);
    // The code with which Windows ends a program whose heap is damaged. Wine does not look for that.
    if (way == "heap") ExitProcess(STATUS_HEAP_CORRUPTION);
    if (way == "pause") return puts("8") < 0 || system("pause") < 0;
    if (way == "loader") ExitProcess(STATUS_DLL_NOT_FOUND);
}
