# Sourced by the other scripts: makes .venv, and installs the checkout into it unless that is already done.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv="$root/.venv"
case "$OSTYPE" in
  msys* | cygwin*) python=${PYTHON:-python} bin="$venv/Scripts" ;; # Git Bash, with a Python for Windows
  *) python=${PYTHON:-python3} bin="$venv/bin" ;;
esac

install() { # the first argument names the set of packages; the second is pip's extras
  if ! cmp -s "$root/pyproject.toml" "$venv/installed-$1"; then
    echo "Installing cardproof into $venv ..." >&2
    "$python" -m venv "$venv"
    (cd "$root" && "$bin/python" -m pip install --quiet --disable-pip-version-check --editable ".${2:-}" >&2)
    cp "$root/pyproject.toml" "$venv/installed-$1"
  fi
  export PATH="$bin:$PATH"
}
