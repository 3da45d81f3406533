# Lua comes with no CMake build. windows-libraries.sh copies this into its source.
cmake_minimum_required(VERSION 4.4)
project(Lua C)

file(GLOB sources src/*.c)
list(FILTER sources EXCLUDE REGEX "/luac?\\.c$")
# Debian's luaconf.h includes this, for a module path that the engine does not use.
file(WRITE ${PROJECT_SOURCE_DIR}/src/lua5.4-deb-multiarch.h "#define DEB_HOST_MULTIARCH \"\"\n")
add_library(lua STATIC ${sources})
install(TARGETS lua)
install(FILES src/lua.h src/luaconf.h src/lualib.h src/lauxlib.h src/lua5.4-deb-multiarch.h
    TYPE INCLUDE)
