# Sourced by the other scripts: goes to the project's root, checks Python and Node, and sets $python.
cd "$(dirname "$0")/.." || exit

fail() {
  echo "$1" >&2
  exit 1
}

python=
for candidate in python3 python python3.14 python3.13 python3.12 python3.11; do
  if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    python=$candidate
    break
  fi
done
[ -n "$python" ] || fail "Python 3.11 or later was not found. Install it from https://www.python.org."
node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null ||
  fail "Node.js 20 or later was not found. Install it, with npm, from https://nodejs.org."
command -v npm >/dev/null || fail "npm was not found. Install it with Node.js, from https://nodejs.org."
