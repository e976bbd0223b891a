# shellcheck shell=bash
# Sourced, from the project's root, by the scripts that need packages or a build.

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# need_packages JOB...: installs what installer/packages.txt lists for those jobs.
need_packages() {
    local job names package wanted=() missing=()
    # An npm from elsewhere will do, and Debian's brings hundreds of packages.
    if [[ " $* " == *" build "* ]] && ! command -v npm >/dev/null; then set -- "$@" console; fi
    while read -r job names; do
        if [[ " $* " == *" $job "* ]]; then read -ra names <<<"$names" && wanted+=("${names[@]}"); fi
    done <installer/packages.txt

    if ! command -v apt-get >/dev/null; then
        no_apt_advice="There is no apt here. Sluice needs your system's equivalents of: ${wanted[*]}"
        for package in c++ cmake ninja pkg-config; do
            command -v "$package" >/dev/null || missing+=("$package")
        done
        [ ${#missing[@]} = 0 ] && return
        printf 'Missing: %s\n%s\n' "${missing[*]}" "$no_apt_advice" >&2
        exit 1
    fi

    for package in "${wanted[@]}"; do
        [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *"ok installed"* ]] || missing+=("$package")
    done
    [ ${#missing[@]} = 0 ] && return
    if [ "$(id -u)" != 0 ] && ! command -v sudo >/dev/null; then
        echo "Missing packages, and no sudo to install them with. As root, run: apt-get install ${missing[*]}" >&2
        exit 1
    fi
    echo "Installing: ${missing[*]}" >&2
    as_root apt-get update -qq >&2
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" \
        </dev/null >&2
}

# configure PRESET [CMAKE_OPTION...]
configure() {
    cmake --preset "$@" --log-level=WARNING >&2 && return
    echo "${no_apt_advice:-}" >&2
    exit 1
}

# build PRESET [TARGET...]
build() {
    local preset=$1
    shift
    configure "$preset"
    cmake --build --preset "$preset" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${@:-all}" >&2
}
