cmake_minimum_required(VERSION 3.25)
project(Saltlift VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_AUTOMOC ON)
# moc needs no library to be built first.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_AUTORCC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(BUILD_TESTING "Build the tests" ON)
option(SALTLIFT_WERROR "Treat compiler warnings as errors" OFF)
set(SALTLIFT_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
set(CMAKE_INSTALL_DOCDIR share/doc/saltlift CACHE PATH "Where the manual is installed")

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Network Sql Test)
find_package(Qt6Keychain REQUIRED)
find_package(libssh 0.10 REQUIRED)
find_package(LibArchive REQUIRED)
find_package(ZLIB REQUIRED)
find_package(yaml-cpp REQUIRED)
include(GNUInstallDirs)
include(.cmake/layers.cmake)

add_subdirectory(models)
add_subdirectory(ui)
add_subdirectory(app)

include(.cmake/install.cmake)
include(.cmake/package.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
