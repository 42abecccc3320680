# Sourced by the other scripts. `prepare_environment EXTRAS [DEBIAN_PACKAGE...]` installs whatever is missing.

project_directory=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv="$project_directory/.venv"
python_version=$(cat "$project_directory/.python-version")

install_debian_packages() {
    command -v apt-get >/dev/null || return 0
    local missing_packages=() installed_packages package
    installed_packages=$(dpkg-query -W -f '${db:Status-Abbrev}${Package}\n' | sed -n 's/^.i //p')
    for package in "$@"; do
        # Newer releases add t64 to some names.
        grep -qxF -e "$package" -e "${package}t64" <<<"$installed_packages" || missing_packages+=("$package")
    done
    [ ${#missing_packages[@]} -gt 0 ] || return 0
    echo "Installing system packages: ${missing_packages[*]}" >&2
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    [ "$(id -u)" -eq 0 ] || apt=(sudo "${apt[@]}")
    "${apt[@]}" update >&2 || true
    "${apt[@]}" install -y --no-install-recommends "${missing_packages[@]}" >/dev/null ||
        echo "The installation failed. As root, run: apt-get install ${missing_packages[*]}" >&2
}

is_supported_python() {
    "$1" -c "import sys; sys.exit(sys.version_info < (${python_version/./, }))" 2>/dev/null
}

# The exact version is preferred, because on a newer one pip has to compile some libraries.
find_python() {
    local name
    for name in ${PYTHON:+"$PYTHON"} "python$python_version" python3; do
        if is_supported_python "$name"; then
            echo "$name"
            return
        fi
    done
    echo "Word2Vec Explorer needs Python $python_version. Install it, or set PYTHON to its path." >&2
    return 1
}

# gensim, against which results are checked, has no wheel for this Python, and the C files in its source archive are
# too old to compile. Once they are removed, Cython regenerates them. `fastss` is left out: word2vec does not use it.
install_gensim() (
    pip=("$venv/bin/python" -m pip --quiet)
    "${pip[@]}" install --only-binary gensim 'gensim>=4.4' 2>/dev/null && return
    install_debian_packages g++
    build_directory=$(mktemp -d)
    trap 'rm -rf "$build_directory"' EXIT
    cd "$build_directory"
    "${pip[@]}" download --no-deps gensim==4.4.0
    tar --extract --strip-components 1 --exclude '*.c' --exclude '*.cpp' --file gensim-4.4.0.tar.gz
    sed -i.old '/fastss/d; /\.levenshtein/d' setup.py gensim/similarities/__init__.py
    printf '[build_ext]\nparallel = 4\n' >setup.cfg
    "${pip[@]}" install .
)

prepare_environment() {
    local extras=$1 python stamp
    shift
    install_debian_packages $(cat "$project_directory/resources/w2v_resources/debian-packages.txt") "$@"
    stamp="$project_directory $(cksum <"$project_directory/pyproject.toml")"
    if [ "$(cat "$venv/installed-$extras" 2>/dev/null)" != "$stamp" ]; then
        if ! is_supported_python "$venv/bin/python" || ! "$venv/bin/python" -m pip --version >/dev/null 2>&1; then
            python=$(find_python)
            "$python" -c 'import ensurepip' 2>/dev/null || install_debian_packages "${python##*/}-venv"
            "$python" -m venv --clear "$venv"
        fi
        echo "Installing Python packages into .venv. The first time, this takes a few minutes." >&2
        [[ $extras != *dev* ]] || install_gensim >&2
        (cd "$project_directory" && "$venv/bin/python" -m pip install --quiet --editable ".[$extras]") >&2
        echo "$stamp" >"$venv/installed-$extras"
    fi
    export PATH="$venv/bin:$PATH"
}
