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

if(EMSCRIPTEN)
  layer(bindings/common -Os data)

  function(wasm_module name)
    add_executable(${name})
    add_sources(${name} src/bindings/${name})
    expose(${name} PRIVATE bindings/${name} ${CMAKE_SOURCE_DIR}/src/bindings/${name})
    set_target_properties(${name} PROPERTIES SUFFIX .mjs)
    target_compile_options(${name} PRIVATE -Os)
    target_link_libraries(${name} PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,bindings_common> embind ${ARGN})
    target_link_options(${name} PRIVATE ${LINK_OPTIMISATION} --no-entry -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0
                        -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT -sASSERTIONS=0)
  endfunction()

  # With the WebAssembly inside it, the one file loads alike in Node, a page and a worker.
  wasm_module(library)
  target_link_options(library PRIVATE -sSINGLE_FILE -sENVIRONMENT=web)
endif()

add_subdirectory(tests)
