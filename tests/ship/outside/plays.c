// Plays a game whose rules call a function of its own.
#include <lauxlib.h>
#include <quarterview/quarterview.h>

static int twice(lua_State *lua) {
    lua_pushinteger(lua, 2 * luaL_checkinteger(lua, 1));
    return 1;
}

int main(int argc, char **argv) {
    const qv_lua_function functions[] = {{"twice", twice, nullptr}};
    return qv_app_main(argc, argv, &(qv_app_desc){.extensions = {functions, 1}});
}
