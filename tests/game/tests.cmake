include(${CMAKE_CURRENT_LIST_DIR}/games.cmake)
