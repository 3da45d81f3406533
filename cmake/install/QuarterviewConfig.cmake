# Defines Quarterview::engine, and Quarterview::core for programs that only draw.
cmake_policy(VERSION 4.4)
include(${CMAKE_CURRENT_LIST_DIR}/Dependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/QuarterviewTargets.cmake)
