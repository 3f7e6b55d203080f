#!/usr/bin/env bash
# Checks k8s/ and docker/ on a Linux machine with no Docker engine and no cluster: see docs/running.md.
#   scripts/check-deployment.sh [manifests] [compose] [image]      all three if none is named
# Tools come from conda-forge into TOOLS. Servers listen on loopback, on FIRST_PORT and the three ports after it.
set -euo pipefail
cd "$(dirname "$0")/.."

TOOLS=${TOOLS:-$PWD/.tools/deployment}
FIRST_PORT=${FIRST_PORT:-4115}
work=$(mktemp -d)
started=()

clean_up() {
  local status=$?
  for pid in "${started[@]}"; do
    kill -KILL -- "-$pid" 2>/dev/null && wait "$pid" 2>/dev/null || true
  done
  [ "$status" = 0 ] || tail -n 15 "$work"/*.log 2>/dev/null || true
  rm -rf "$work"
}
trap clean_up EXIT

fail() { echo "FAILED: $*" >&2 && exit 1; }

# start NAME COMMAND...: in a process group of its own, so that its children end with it.
start() {
  setsid "${@:2}" >"$work/$1.log" 2>&1 &
  started+=($!)
}

wait_for() {
  for _ in $(seq 120); do
    "$@" >/dev/null 2>&1 && return
    sleep 0.5
  done
  fail "gave up waiting for: $*"
}

# refuses REASON COMMAND...: shows that a check can fail.
refuses() {
  local output
  output=$("${@:2}" 2>&1) && fail "a fault was let through: $1"
  grep -q "$1" <<<"$output" || fail "expected '$1', but got: $output"
}

install_tools() {
  [ -x "$TOOLS/bin/kube-apiserver" ] ||
    micromamba create -y -q -p "$TOOLS" --override-channels -c conda-forge \
      kubernetes-server=1.34.3 kubernetes-client=1.34.3 etcd docker-compose buildah
}

kube() {
  "$TOOLS/bin/kubectl" --kubeconfig /dev/null --cache-dir "$work/kube" --token "$token" --warnings-as-errors \
    --server "https://127.0.0.1:$((FIRST_PORT + 2))" --certificate-authority "$work/certificates/apiserver.crt" "$@"
}

apply_changed() { kube kustomize k8s | sed "$1" | kube apply --dry-run=server -f -; }

check_manifests() {
  local etcd="http://127.0.0.1:$FIRST_PORT" peer="http://127.0.0.1:$((FIRST_PORT + 1))"
  token=$(openssl rand -hex 16)
  echo "$token,admin,admin,system:masters" >"$work/tokens.csv"
  openssl genrsa -out "$work/accounts.key" 2048 2>/dev/null
  start etcd "$TOOLS/bin/etcd" --data-dir "$work/etcd" --listen-client-urls "$etcd" --advertise-client-urls "$etcd" \
    --listen-peer-urls "$peer" --initial-advertise-peer-urls "$peer" --initial-cluster "default=$peer"
  start apiserver "$TOOLS/bin/kube-apiserver" --etcd-servers "$etcd" --cert-dir "$work/certificates" \
    --bind-address 127.0.0.1 --advertise-address 127.0.0.1 --secure-port $((FIRST_PORT + 2)) \
    --endpoint-reconciler-type none --service-cluster-ip-range 10.96.0.0/24 \
    --token-auth-file "$work/tokens.csv" --authorization-mode RBAC --service-account-issuer https://127.0.0.1 \
    --service-account-key-file "$work/accounts.key" --service-account-signing-key-file "$work/accounts.key"
  wait_for kube get --raw /readyz

  kube apply --validate=strict -k k8s
  refuses 'unknown field' apply_changed 's/readinessProbe/readinesProbe/'
  refuses 'violate PodSecurity' apply_changed 's/allowPrivilegeEscalation: false/allowPrivilegeEscalation: true/'
  echo 'ok: an API server accepts k8s/ at the restricted level, and refuses a misspelt field and a privileged pod'
}

check_compose() {
  "$TOOLS/bin/docker-compose" -f docker/compose.yaml config --quiet
  echo 'ok: the compose file is valid'
}

# A stand-in for the Node image, since none can be pulled: conda-forge's Node 24, and this machine's shell and C library.
make_base_image() {
  local root=$work/base
  [ -x "$TOOLS/node/bin/node" ] || micromamba create -y -q -p "$TOOLS/node" --override-channels -c conda-forge nodejs=24
  mkdir -p "$root"/{usr/local,etc,root} && mkdir -m 1777 "$root/tmp"
  cp -a "$TOOLS/node"/{bin,lib} "$root/usr/local"
  { echo /bin/sh /usr/bin/env && ldd /bin/sh /usr/bin/env "$TOOLS/node/bin/node" | grep -o '\s/[^ ]*' | grep -v "$TOOLS"; } |
    xargs -n 1 | sort -u | xargs cp -L --parents -t "$root"
  printf 'root:x:0:0::/root:/bin/sh\nnode:x:1000:1000::/tmp:/bin/sh\n' >"$root/etc/passwd"
  local container
  container=$("${buildah[@]}" from scratch)
  "${buildah[@]}" add --quiet "$container" "$root" /
  "${buildah[@]}" config --env PATH=/usr/local/bin:/usr/bin:/bin --env npm_config_offline=true \
    --env npm_config_update_notifier=false --env "npm_config_registry=$(npm config get registry)" "$container"
  "${buildah[@]}" commit --quiet --rm --signature-policy "$work/policy.json" "$container" localhost/node-stand-in
}

check_image() {
  [ "$(id -u)" = 0 ] || fail 'building the image in a chroot needs root'
  # buildah will not start without netavark, though nothing here has a network of its own.
  [ -d "$TOOLS/netavark" ] || (cd "$work" && apt-get -qq download netavark && dpkg-deb -x netavark*.deb "$TOOLS/netavark")
  printf '[engine]\nhelper_binaries_dir = ["%s"]\n' "$TOOLS/netavark/usr/lib/podman" >"$work/containers.conf"
  # Unless told, it asks for higher limits than a sandbox may have.
  printf '[containers]\ndefault_ulimits = ["nofile=4096:4096", "nproc=4096:4096"]\n' >>"$work/containers.conf"
  echo '{"default": [{"type": "insecureAcceptAnything"}]}' >"$work/policy.json"
  export CONTAINERS_CONF=$work/containers.conf BUILDAH_ISOLATION=chroot
  buildah=("$TOOLS/bin/buildah" --storage-driver vfs --root "$work/images" --runroot "$work/run")
  chmod 755 "$work"
  make_base_image >"$work/base.log"

  # The build gets its packages from a cache filled out here, so it needs neither the network nor this machine's settings.
  mkdir "$work/npm" && cp package.json package-lock.json "$work/npm"
  (cd "$work/npm" && npm ci --prefer-offline --ignore-scripts --no-audit --no-fund >"$work/npm.log")
  "${buildah[@]}" build --format docker --pull=never --signature-policy "$work/policy.json" \
    --build-arg NODE_IMAGE=localhost/node-stand-in --volume "$(npm config get cache):/root/.npm" \
    -f docker/Dockerfile -t localhost/wargame-umpire . >"$work/build.log" 2>&1

  local port=$((FIRST_PORT + 3)) container entrypoint health_check
  container=$("${buildah[@]}" from --pull=never --signature-policy "$work/policy.json" localhost/wargame-umpire)
  setting() { "${buildah[@]}" inspect --format "{{range .Docker.Config.$1}}{{println .}}{{end}}" "$container" | grep .; }
  mapfile -t entrypoint < <(setting Entrypoint)
  mapfile -t health_check < <(setting Healthcheck.Test | tail -n +2)
  local inside=("${buildah[@]}" run --env HOST=127.0.0.1 --env "PORT=$port" "$container" --)

  [ "$("${inside[@]}" node -p 'process.getuid() + " " + parseInt(process.versions.node)')" = '1000 24' ] ||
    fail 'the image does not run Node 24 as user 1000'
  refuses ECONNREFUSED "${inside[@]}" "${health_check[@]}"
  start umpire "${inside[@]}" "${entrypoint[@]}"
  wait_for "${inside[@]}" "${health_check[@]}"
  local attacker='{"models": 1, "weapons": [{"name": "Rifle", "count": 1}]}'
  curl -fsS "http://127.0.0.1:$port/v1/resolve-attack" \
    -d "{\"attack\": {\"konflikt47\": {\"attacker\": $attacker, \"target\": {\"models\": 1}, \"distance\": 10}}}" |
    grep '"legal":true' >/dev/null || fail 'the image gives no ruling'
  curl -fsS -o /dev/null "http://127.0.0.1:$port/v1/import-roster" -d '<roster gameSystemName="Konflikt_47"/>' ||
    fail 'the image starts no worker'
  curl -fsS -o /dev/null "http://127.0.0.1:$port/" || fail 'the image has no page'
  echo 'ok: the image builds on a stand-in base, runs as user 1000, passes its health check and gives a ruling'
}

install_tools
for part in ${*:-manifests compose image}; do
  declare -F "check_$part" >/dev/null || fail "$part is not one of manifests, compose and image"
  "check_$part"
done
