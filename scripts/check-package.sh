#!/usr/bin/env bash
# Installs the package outside the checkout, from `npm pack` and from a git URL of the last commit, and uses each
# install as a user would: the command, the service, its workers, its page, and the client from CommonJS, ES modules and TypeScript.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$scratch"' EXIT
version=$(node -p "require('$root/package.json').version")

try() {
  echo "Installing from $1"
  cd "$(mktemp -d "$scratch/app-XXXX")"
  echo '{ "private": true }' >package.json
  npm install --engine-strict --strict-peer-deps --no-audit --no-fund --prefer-offline "$1"
  [ "$(node_modules/.bin/umpire --version)" = "$version" ]
  [[ "$(node_modules/.bin/umpire --help)" == *REDIS_URL* ]]

  env -u REDIS_URL HOST=127.0.0.1 PORT=0 DRAIN_SECONDS=0 NODE_ENV=production node_modules/.bin/umpire >log &
  server=$!
  for _ in $(seq 300); do grep -q listening log && break || sleep 0.1; done
  url=$(grep -o -m 1 'http://127.0.0.1:[0-9]*' log)

  cat >app.mts <<TS
import { Umpire, type Konflikt47UnitInput } from 'wargame-umpire/client';

const umpire = new Umpire({ url: '$url' });
const attacker: Konflikt47UnitInput = { models: 9, weapons: [{ name: 'Rifle', count: 9 }] };
const { odds } = await umpire.resolveAttack({ attack: { konflikt47: { attacker, target: attacker, distance: 10 } } }, { odds: ['HITS'] });
if (Math.abs((odds?.[0]?.mean ?? 0) - 6) > 1e-9) throw new Error('Nine rifles at 3+ should average 6 hits');
if (!(await (await fetch('$url/')).text()).includes('<title>Umpire')) throw new Error('The page is missing');
// A roster is always read by a worker.
const { name } = await umpire.importRoster({ file: { text: '<roster name="Patrol" gameSystemName="Konflikt_47"/>' } });
if (name !== 'Patrol') throw new Error('No worker read the roster');
// @ts-expect-error The types must be real ones.
const wrong: Konflikt47UnitInput = { models: 'nine' };
TS
  "$root/node_modules/.bin/tsc" --strict --module node20 --target es2022 app.mts
  node app.mjs
  echo "import { Umpire } from 'wargame-umpire/client'; new Umpire({ url: '' });" >old.ts
  "$root/node_modules/.bin/tsc" --strict --noEmit --target es2022 --module commonjs --moduleResolution node10 \
    --ignoreDeprecations 6.0 old.ts
  node -e "
    require('wargame-umpire/client');
    const others = Object.keys(require.cache).filter((file) => !file.includes('/dist/client/'));
    if (others.length > 0) throw new Error('The client loads ' + others);"

  kill "$server"
  wait "$server"
  server=
}

(cd "$root" && npm pack --loglevel=error --pack-destination "$scratch" >/dev/null)
try "$scratch/wargame-umpire-$version.tgz"
try "git+file://$root#$(git -C "$root" rev-parse HEAD)"

echo "Installing a built checkout with --omit=dev"
git clone --quiet "$root" "$scratch/checkout"
cd "$scratch/checkout"
tar -xzf "$scratch/wargame-umpire-$version.tgz" --strip-components=1 package/dist
npm ci --omit=dev --no-audit --no-fund --prefer-offline
[ "$(npm start --silent -- --version)" = "$version" ]
[ ! -e node_modules/typescript ]
echo "The package installs and runs in all three ways."
