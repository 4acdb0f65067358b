# Sourced by the other scripts: makes .venv, and installs the checkout into it unless that is already done.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv="$root/.venv"

install() { # the first argument names the set of packages; the second is pip's extras
  if ! cmp -s "$root/pyproject.toml" "$venv/installed-$1"; then
    echo "Installing cardproof into $venv ..." >&2
    "${PYTHON:-python3}" -m venv "$venv"
    "$venv/bin/python" -m pip install --quiet --disable-pip-version-check --editable "$root${2:-}" >&2
    cp "$root/pyproject.toml" "$venv/installed-$1"
  fi
  export PATH="$venv/bin:$PATH"
}
