# The programs that the tests need beside Python: Chromium, a speech synthesiser, and PostgreSQL with pgvector.
# Expects $scratch, a folder that is removed afterwards.

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }

# PostgreSQL refuses to run as root.
unprivileged() {
  if [ "$(id -u)" = 0 ]; then (cd / && setpriv --reuid=65534 --regid=65534 --clear-groups "$@"); else "$@"; fi
}

install_programs() {
  local missing=()
  for program in chromium espeak-ng; do
    command -v "$program" >/dev/null || missing+=("$program")
  done
  if [ "${#missing[@]}" -gt 0 ]; then
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
      fonts-dejavu-core "${missing[@]}"
  fi
  # Debian has no pgvector, so the server comes from conda-forge.
  micromamba create -q -y -p "$scratch/postgres" -c conda-forge postgresql pgvector
}

start_postgres() {
  local port
  port=$(python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])')
  mkdir "$scratch/data"
  [ "$(id -u)" != 0 ] || chown 65534:65534 "$scratch/data"
  unprivileged "$scratch/postgres/bin/initdb" -A trust -U postgres -E UTF8 -D "$scratch/data" >/dev/null
  unprivileged "$scratch/postgres/bin/pg_ctl" -D "$scratch/data" -l "$scratch/data/log" -w \
    -o "-h 127.0.0.1 -p $port -k $scratch/data -c fsync=off" start
  export MANSARD_TEST_POSTGRES="postgresql://postgres@127.0.0.1:$port/postgres"
  export MANSARD_TEST_POSTGRES_BIN="$scratch/postgres/bin"
}

stop_postgres() {
  [ ! -f "$scratch/data/postmaster.pid" ] || unprivileged "$scratch/postgres/bin/pg_ctl" -D "$scratch/data" -m fast stop
}
