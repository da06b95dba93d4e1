// Plays a game on the Verilated ZedBoard top: playback EDGES_FILE CLOCKS. An edge is "CLOCK PORT LEVEL".
// Prints a hash of each frame, then the seconds taken. It shares nothing with our own monitor model.
#include <chrono>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <map>
#include <string>
#include <vector>

#include "Vstonefall_zedboard.h"

int main(int, char** arguments) {
    Vstonefall_zedboard top;
    const std::map<std::string, CData*> ports = {
        {"btn_up", &top.btn_up},       {"btn_down", &top.btn_down},   {"btn_left", &top.btn_left},
        {"btn_right", &top.btn_right}, {"btn_start", &top.btn_start},
    };
    std::ifstream edges(arguments[1]);
    const uint64_t clocks = std::stoull(arguments[2]);
    std::vector<uint32_t> picture(640 * 480);
    uint64_t clock = 0;
    int x = 0, y = -1;  // The beam is unknown until the first vertical sync, which starts line 490.

    const auto samplePins = [&] {
        if (y < 0 && top.vga_vs) return;
        if (y < 0) y = 490;
        if (x < 640 && y < 480) picture[640 * y + x] = 0xff000000 | 17 * (top.vga_r | top.vga_g << 8 | top.vga_b << 16);
        if (x == 640 && y == 479) {
            uint32_t hash = 0x811c9dc5;
            for (const uint32_t pixel : picture) hash = (hash ^ pixel) * 0x01000193;
            std::cout << hash << '\n';
        }
        if (++x == 800) x = 0, y = (y + 1) % 525;
    };
    const auto runTo = [&](uint64_t end) {
        while (clock < end) {
            top.clk = 0;
            top.eval();
            top.clk = 1;
            top.eval();
            if (++clock % 4 == 0) samplePins();
        }
    };

    const auto started = std::chrono::steady_clock::now();
    std::string port;
    for (uint64_t at, level; edges >> at >> port >> level;) {
        runTo(at);
        *ports.at(port) = level;
    }
    runTo(clocks);
    std::cout << std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count() << '\n';
}
