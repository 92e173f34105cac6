# How a folder becomes a target, and how the direction of includes is enforced.

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
    -Wno-missing-field-initializers)
add_compile_definitions(QT_NO_FOREACH QT_NO_NARROWING_CONVERSIONS_IN_CONNECT)
# What Qt deprecated after 6.4 often has no replacement in 6.4. Later releases call this QT_WARN_DEPRECATED_UP_TO, and
# read both names.
add_compile_definitions(QT_DEPRECATED_WARNINGS_SINCE=0x060400)
# Clang blames us for what libstdc++ 12 does in std::stable_sort.
add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
if(SALTLIFT_WERROR)
    add_compile_options(-Werror)
endif()
if(SALTLIFT_SANITIZE)
    add_compile_options(-fsanitize=${SALTLIFT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${SALTLIFT_SANITIZE})
endif()

# Programs share the libraries' precompiled headers, so both need the same kind of position-independent code.
# CMAKE_POSITION_INDEPENDENT_CODE would give programs -fPIE, and GCC would refuse the headers there.
add_compile_options(-fPIC)

# Parsing Qt's headers is most of the cost of a file, so targets share precompiled sets, with widgets and without.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled.cpp CONTENT "")
function(saltlift_precompiled name module)
    add_library(${name} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/precompiled.cpp)
    set_target_properties(${name} PROPERTIES AUTOMOC OFF)
    target_link_libraries(${name} PRIVATE ${module})
    target_precompile_headers(${name} PRIVATE <algorithm> <chrono> <deque> <functional> <map> <memory>
        <optional> <ranges> <variant> <vector> <QAbstractItemModel> <QCoreApplication> <QDateTime> <QDebug>
        <QDir> <QHash> <QJsonArray> <QJsonDocument> <QJsonObject> <QMap> <QPointer> <QRegularExpression>
        <QSet> <QTimer> ${ARGN})
endfunction()
foreach(sets precompiled precompiled_test)
    saltlift_precompiled(${sets}_core Qt6::Core)
    saltlift_precompiled(${sets}_widgets Qt6::Widgets <QApplication> <QBoxLayout> <QComboBox> <QDialog>
        <QHeaderView> <QLabel> <QLineEdit> <QMainWindow> <QPainter> <QPlainTextEdit> <QPushButton>
        <QStyledItemDelegate> <QTreeWidget>)
endforeach()

# A test's own code takes far longer to optimise than to run. GCC 14 refuses headers that were precompiled at another
# level, so the tests have sets of their own.
set(SALTLIFT_TEST_OPTIONS $<$<CONFIG:Release>:-Og>)
target_compile_options(precompiled_test_core PRIVATE ${SALTLIFT_TEST_OPTIONS})
target_compile_options(precompiled_test_widgets PRIVATE ${SALTLIFT_TEST_OPTIONS})

# saltlift_use_precompiled(TARGET WIDGETS [TEST])
function(saltlift_use_precompiled target widgets)
    set(sets precompiled)
    if("TEST" IN_LIST ARGN)
        set(sets precompiled_test)
    endif()
    if(widgets)
        target_precompile_headers(${target} REUSE_FROM ${sets}_widgets)
    else()
        target_precompile_headers(${target} REUSE_FROM ${sets}_core)
    endif()
endfunction()

# saltlift_layer(NAME [WIDGETS] [FOLDER subfolder] [PUBLIC libs...] [PRIVATE libs...] [SOURCES more...])
#
# Makes the static library saltlift_NAME of the current folder, less its main.cpp. The source root is on no include
# path: a layer exports a private tree that holds only its own folder, so "ui/x.h" is found only by what links ui.
function(saltlift_layer name)
    cmake_parse_arguments(LAYER "WIDGETS" "FOLDER" "PUBLIC;PRIVATE;SOURCES" ${ARGN})
    get_filename_component(root "${CMAKE_CURRENT_SOURCE_DIR}/${LAYER_FOLDER}" ABSOLUTE)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/*.cpp ${root}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(saltlift_${name} STATIC ${sources} ${LAYER_SOURCES})

    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${root})
    set(exported ${PROJECT_BINARY_DIR}/include/${name})
    cmake_path(GET folder PARENT_PATH parent)
    file(MAKE_DIRECTORY ${exported}/${parent})
    file(CREATE_LINK ${root} ${exported}/${folder} SYMBOLIC)
    target_include_directories(saltlift_${name} PUBLIC ${exported})

    target_link_libraries(saltlift_${name} PUBLIC ${LAYER_PUBLIC} PRIVATE ${LAYER_PRIVATE})
    set_target_properties(saltlift_${name} PROPERTIES OPTIMIZE_DEPENDENCIES ON)
    saltlift_use_precompiled(saltlift_${name} ${LAYER_WIDGETS})
endfunction()

# saltlift_tests(LABEL [WIDGETS] [TIMEOUT seconds] LIBS libs...)
#
# Makes a program and a CTest test of each *_test.cpp in the current folder.
function(saltlift_tests label)
    cmake_parse_arguments(TESTS "WIDGETS" "TIMEOUT" "LIBS" ${ARGN})
    if(NOT TESTS_TIMEOUT)
        set(TESTS_TIMEOUT 300)
    endif()
    file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE Qt6::Test ${TESTS_LIBS})
        target_compile_definitions(${name} PRIVATE SALTLIFT_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
            SALTLIFT_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
        set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
        target_compile_options(${name} PRIVATE ${SALTLIFT_TEST_OPTIONS})
        saltlift_use_precompiled(${name} ${TESTS_WIDGETS} TEST)
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES LABELS ${label} TIMEOUT ${TESTS_TIMEOUT}
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_FUNCTION_TIMEOUT=${TESTS_TIMEOUT}000;LC_ALL=C.UTF-8;LANGUAGE=")
    endforeach()
endfunction()

# Adds each subfolder that has a CMakeLists.txt.
function(saltlift_subfolders)
    file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()
