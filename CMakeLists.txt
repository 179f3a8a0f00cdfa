cmake_minimum_required(VERSION 3.28)
project(smo_playground CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(TOOLS ${CMAKE_SOURCE_DIR}/.tools)

# No fused multiply-add, so that every machine gets the same digits.
add_compile_options(-ffp-contract=off)
if(EMSCRIPTEN)
  add_compile_options(-msimd128 -fno-exceptions -Wno-version-check)
  add_compile_definitions(NDEBUG)
  add_link_options(-Wno-version-check -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
else()
  # The native build exists only to be tested.
  add_compile_options(-O1 -gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined -fuse-ld=lld)
endif()

# A target sees only the folders that it links, each through a directory of its own: a wrong include fails to build.
function(expose target scope name folder)
  set(root ${CMAKE_BINARY_DIR}/include/${target})
  get_filename_component(parent ${root}/${name} DIRECTORY)
  file(MAKE_DIRECTORY ${parent})
  file(CREATE_LINK ${folder} ${root}/${name} SYMBOLIC)
  target_include_directories(${target} ${ARGN} ${scope} ${root})
endfunction()

function(header_library name)
  add_library(${name} INTERFACE)
  expose(${name} INTERFACE ${name} ${TOOLS}/env/include/${name} SYSTEM)
endfunction()

# Each directory compiles as one unit, which keeps the build and clang-tidy quick.
function(add_sources target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  target_sources(${target} PRIVATE ${sources})
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH directory)
    cmake_path(GET directory FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Werror)
endfunction()

# layer(FOLDER OPTIMISATION DEPENDENCIES...): the target for src/FOLDER.
function(layer folder optimisation)
  string(REPLACE "/" "_" target ${folder})
  add_library(${target} STATIC)
  add_sources(${target} src/${folder})
  expose(${target} PUBLIC ${folder} ${CMAKE_SOURCE_DIR}/src/${folder})
  target_link_libraries(${target} PUBLIC ${ARGN})
  if(EMSCRIPTEN)
    target_compile_options(${target} PRIVATE ${optimisation})
  endif()
endfunction()

header_library(xsimd)
header_library(fast_float)
header_library(doctest)

layer(svm -O3 xsimd)
layer(text -Os fast_float)
layer(data -O2 svm text)
layer(scene -Oz data)
layer(classroom -Oz scene)

if(EMSCRIPTEN)
  set(IMGUI ${TOOLS}/imgui)
  add_library(imgui STATIC ${IMGUI}/imgui.cpp ${IMGUI}/imgui_draw.cpp ${IMGUI}/imgui_tables.cpp
                           ${IMGUI}/imgui_widgets.cpp )
  target_include_directories(imgui SYSTEM PUBLIC ${IMGUI})
  target_compile_options(imgui PRIVATE -Oz)
  target_compile_definitions(imgui PUBLIC IMGUI_DEFINE_MATH_OPERATORS ImDrawIdx=unsigned
                             IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_DEFAULT_FONT IMGUI_DISABLE_DEMO_WINDOWS
                             IMGUI_DISABLE_FILE_FUNCTIONS IMGUI_DISABLE_OBSOLETE_FUNCTIONS
                             IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS)

  layer(render -Os svm)
  layer(ui -Oz scene render imgui)
  layer(app -Oz ui)
  layer(bindings/common -Oz data)

  # Each shader becomes a string constant: shaders/field.frag is shaders::field_frag.
  file(GLOB shader_files CONFIGURE_DEPENDS shaders/*)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shader_files})
  foreach(file IN LISTS shader_files)
    cmake_path(GET file FILENAME name)
    string(MAKE_C_IDENTIFIER ${name} name)
    file(READ ${file} glsl)
    string(APPEND constants "constexpr const char* ${name} = R\"glsl(${glsl})glsl\";\n")
  endforeach()
  file(CONFIGURE OUTPUT include/render/shaders.hpp CONTENT "namespace shaders {\n@constants@}\n" @ONLY)

  function(wasm_module name)
    add_executable(${name})
    add_sources(${name} src/bindings/${name})
    expose(${name} PRIVATE bindings/${name} ${CMAKE_SOURCE_DIR}/src/bindings/${name})
    set_target_properties(${name} PROPERTIES SUFFIX .mjs)
    target_compile_options(${name} PRIVATE -Oz)
    target_link_libraries(${name} PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,bindings_common> embind ${ARGN})
    target_link_options(${name} PRIVATE ${LINK_OPTIMISATION} --no-entry -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0
                        -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT -sASSERTIONS=0)
  endfunction()

  # With the WebAssembly inside it, the one file loads alike in Node, a page and a worker.
  wasm_module(library)
  target_link_options(library PRIVATE -sSINGLE_FILE -sENVIRONMENT=web)

  wasm_module(page app classroom)
  target_link_options(page PRIVATE -sENVIRONMENT=web -sUSE_GLFW=3 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
                      -sINCOMING_MODULE_JS_API=canvas,wasmBinary,onAbort)
endif()

add_subdirectory(tests)
