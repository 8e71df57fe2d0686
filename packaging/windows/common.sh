# What `build` and `check` share.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/rarefind-windows
python_version=3.13
version=$(sed -n 's/^__version__ = "\(.*\)"/\1/p' "$root/app/rarefind/__init__.py")
installer=$root/dist/Rarefind-$version-setup.exe
export LC_ALL=C.UTF-8

step() { printf '\n== %s (at %d s)\n' "$1" "$SECONDS"; }
fail() { echo "$1" >&2; exit 1; }

need_debian_packages() {
    dpkg -s "$@" >/dev/null 2>&1 && return
    local as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# install_for_windows FOLDER REQUIREMENT...
# pip would choose the dependencies for Linux, even with --platform.
install_for_windows() {
    if [ ! -x "$cache/tools/bin/uv" ]; then
        python3 -m venv "$cache/tools"
        "$cache/tools/bin/pip" install --quiet uv
    fi
    "$cache/tools/bin/uv" pip install --quiet --link-mode copy --python "$cache/tools/bin/python" \
        --python-platform x86_64-pc-windows-msvc --python-version "$python_version" --target "$@"
}

# The files that git would commit, so that nothing stale or private is shipped.
copy_checkout() {
    mkdir -p "$1"
    git -C "$root" ls-files -z --cached --others --exclude-standard |
        tar -C "$root" --null --ignore-failed-read -T - -cf - | tar -C "$1" -xf -
}
