# shellcheck shell=bash
# Installs what is missing into .tools/ and node_modules/, and puts it on the PATH. Sourced by ./run.

mkdir -p .tools
TOOLS=$(cd .tools && pwd -P)
IMGUI_COMMIT=45acd5e0e82f4c954432533ae9985ff0e1aad6d5 # v1.92.2b

say() { printf '\n==> %s\n' "$*"; }
fail() {
  printf '%s\n' "$*" >&2
  exit 1
}

# conda_environment NAME LIST: .tools/NAME holds the packages in LIST, and is made anew when LIST changes.
conda_environment() {
  local prefix="$TOOLS/$1" list="$2"
  cmp -s "$list" "$prefix/installed.txt" && return
  command -v micromamba >/dev/null ||
    fail "micromamba is missing, and it installs the compilers. Get it at https://mamba.readthedocs.io, then run this again."
  say "Installing $(xargs <"$list")"
  micromamba create --yes --prefix "$prefix" --channel conda-forge --override-channels --file "$list"
  cp "$list" "$prefix/installed.txt"
}

imgui_from_github() {
  git init --quiet "$1" &&
    git -C "$1" fetch --quiet --depth 1 https://github.com/ocornut/imgui "$IMGUI_COMMIT" &&
    git -C "$1" checkout --quiet FETCH_HEAD
}

# Debian's signed source package holds the same files. A private apt state leaves the system's untouched.
imgui_from_debian() (
  command -v apt-get >/dev/null || return
  work=$(mktemp -d) && trap 'rm -rf "$work"' EXIT && cd "$work" || return
  mkdir -p lists/partial cache/archives/partial
  # shellcheck disable=SC2016 # apt expands $(REPO_URI) itself
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m1 '/debian/$') || return
  echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror forky main" >sources.list
  apt=(apt-get -qq -o "Dir::Etc::sourcelist=$work/sources.list" -o Dir::Etc::sourceparts=-
    -o "Dir::State::lists=$work/lists" -o "Dir::Cache=$work/cache" -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update && "${apt[@]}" source --download-only imgui &&
    tar -xf imgui_1.92*.orig.tar.* -C "$1" --strip-components=1
)

install_imgui() {
  local folder="$TOOLS/imgui"
  [ "$(cat "$folder/installed.txt" 2>/dev/null)" = "$IMGUI_COMMIT" ] && return
  say "Fetching Dear ImGui"
  rm -rf "$folder" && mkdir -p "$folder"
  imgui_from_github "$folder" || imgui_from_debian "$folder" ||
    fail "Dear ImGui could not be fetched from GitHub or from Debian. Check the network, then run this again."
  echo "$IMGUI_COMMIT" >"$folder/installed.txt"
}

install_node_modules() {
  cmp -s package-lock.json node_modules/installed.json && return
  say "Installing the npm packages"
  npm ci --ignore-scripts
  cp package-lock.json node_modules/installed.json
}

find_chromium() {
  local name
  for name in "${CHROMIUM:-}" chromium chromium-browser google-chrome google-chrome-stable \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    CHROMIUM=$(command -v "$name") && export CHROMIUM && return
  done
  unset CHROMIUM
  return 1
}

install_from_debian() {
  [ "$(id -u)" = 0 ] && [ -f /etc/debian_version ] && apt-get update -qq && apt-get install -y -qq "$@"
}

# Sets CHROMIUM to the machine's browser. Left unset, Playwright uses its own download.
install_browser() {
  export PLAYWRIGHT_BROWSERS_PATH="$TOOLS/browsers"
  find_chromium && return
  say "Installing Chromium"
  if install_from_debian chromium; then
    find_chromium
  else
    playwright-core install chromium
  fi
}

# Headless Firefox has no WebGL on Linux, so there it needs a display, real or virtual.
install_firefox() {
  conda_environment firefox tools/packages-firefox.txt
  [ "$(uname)" != Linux ] || [ -n "${DISPLAY:-}" ] || command -v Xvfb >/dev/null ||
    install_from_debian --no-install-recommends xvfb libgl1 libegl1 libgl1-mesa-dri libgtk-3-0 libasound2 ||
    say "Firefox's test will be skipped: it needs a display, or Xvfb"
}

install_toolchain() {
  conda_environment env tools/packages.txt
  # Emscripten's own Binaryen is too old to link at -O3, and the two cannot share a prefix.
  conda_environment binaryen tools/packages-binaryen.txt
  conda_environment cjk tools/packages-cjk.txt
  export PATH="$TOOLS/env/bin:$PWD/node_modules/.bin:$PATH"
  export CONDA_PREFIX="$TOOLS/env" EM_BINARYEN_ROOT="$TOOLS/binaryen"
  export CCACHE_DIR="$TOOLS/ccache" CCACHE_BASEDIR="$PWD"
  install_imgui
  install_node_modules
}
