// Runs report.lua in a scratch folder, with the three functions that it needs from C.
#define SDL_MAIN_HANDLED
#include "bench/growth/jobs.h"

#include <SDL_stdinc.h>
#include <lauxlib.h>
#include <lualib.h>
#include <quarterview/image/image_file.h>

#define FOLDER QV_BINARY_DIR "/scratch/growth_bench"
#define SOURCES QV_SOURCE_DIR "/tests/bench/growth"

// png(path, width, height) writes a speckled ellipse.
static int write_png(lua_State *lua) {
    int width = (int)luaL_checkinteger(lua, 2);
    int height = (int)luaL_checkinteger(lua, 3);
    qv_color *pixels = SDL_malloc((size_t)width * (size_t)height * sizeof *pixels);
    require(pixels, "out of memory");
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            bool inside =
                SDL_pow((x + 0.5) / width - 0.5, 2) + SDL_pow((y + 0.5) / height - 0.5, 2) < 0.25;
            pixels[y * width + x] = qv_rgba((uint32_t)(x * 7919 + y * y), inside ? 255 : 0);
        }
    }
    qv_error error;
    require(qv_png_save(luaL_checkstring(lua, 1), &(qv_pixels){pixels, width, height}, &error),
            error.message);
    SDL_free(pixels);
    return 0;
}

static double call_lua(const void *data) {
    lua_State *lua = (lua_State *)data;
    bool called = lua_pcall(lua, lua_gettop(lua) - 1, 0, 0) == LUA_OK;
    require(called, lua_tostring(lua, -1));
    return 0;
}

// rewrite(writer, ...) empties the folder and calls the writer in another process, whose memory
// then counts against no job.
static int rewrite(lua_State *lua) {
    require(run_apart(run_in_shell, "find '" FOLDER "' -mindepth 1 -delete", &(cost){}) &&
                run_apart(call_lua, lua, &(cost){}),
            "the game's files cannot be written");
    return 0;
}

// measure(feature, way, job, size) gives milliseconds and megabytes, or nothing if the job fails.
static int measure(lua_State *lua) {
    trial asked = {luaL_checkstring(lua, 1), luaL_checkstring(lua, 2), luaL_checkstring(lua, 3),
                   (int)luaL_checkinteger(lua, 4)};
    cost spent;
    bool done = run_apart(time_job, &asked, &spent);
    lua_pushnumber(lua, spent.ms);
    lua_pushnumber(lua, spent.megabytes);
    return done ? 2 : 0;
}

int main(int argc, char **argv) {
    const char *only = argc > 1 ? argv[1] : "";
    int times = argc > 2 ? SDL_atoi(argv[2]) : 1;
    if (argc > 3 || times < 1 || *only == '-') {
        (void)fprintf(stderr,
                      "usage: %s [TEXT [TIMES]]\n"
                      "Runs the rows whose \"feature way\" has that text, at TIMES the size.\n",
                      argv[0]);
        return 2;
    }
    SDL_setenv("QV_THREADS", "1", true);
    SDL_setenv("GALLIUM_NOOP", "1", true); // keeps software GL's rasterising out of the figures
    SDL_setenv("QV_DEMO", QV_SOURCE_DIR "/game/demo", true);
    SDL_setenv("LUA_PATH", SOURCES "/?.lua", false);
    lua_State *lua = luaL_newstate();
    require(lua && qv_folder_create(FOLDER, nullptr) && chdir(FOLDER) == 0, "cannot use " FOLDER);
    luaL_openlibs(lua);
    bool loaded = luaL_loadfile(lua, SOURCES "/report.lua") == LUA_OK;
    require(loaded, lua_tostring(lua, -1));
    lua_register(lua, "png", write_png);
    lua_register(lua, "rewrite", rewrite);
    lua_register(lua, "measure", measure);
    lua_pushstring(lua, only);
    lua_pushinteger(lua, times);
    call_lua(lua);
    lua_close(lua);
    return 0;
}
